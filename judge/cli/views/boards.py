"""Drawing a trace's frames and a statement's figures in a terminal or a pipe."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from judge.cli.views.terminal import text
from judge.inert import inert
from judge.kit import Look, Tone
from judge.kit.trace import Frame, Panel
from judge.solving.tracing import Recording
from judge.text import tr

# Both colours are set, so that a cell reads on light and on dark terminals.
_STYLES = {
    Tone.PLAIN: "",
    Tone.FAINT: "dim",
    Tone.DARK: "color(252) on color(240)",
    Tone.RED: "color(16) on color(210)",
    Tone.ORANGE: "color(16) on color(215)",
    Tone.YELLOW: "color(16) on color(228)",
    Tone.GREEN: "color(16) on color(114)",
    Tone.CYAN: "color(16) on color(116)",
    Tone.BLUE: "color(16) on color(111)",
    Tone.PURPLE: "color(16) on color(183)",
}
_CHANGED = "not dim bold underline"
_GAP = 4

Cells = set[tuple[int, int]]


def changes(frame: Frame, before: Frame | None) -> list[Cells]:
    """For each panel, the cells whose text differs from the frame before."""
    result: list[Cells] = []
    for at, panel in enumerate(frame.panels):
        earlier = before.panels[at] if before and at < len(before.panels) else None
        was = _texts(earlier) if earlier and earlier.title == panel.title else {}
        top, left = panel.origin
        now = _texts(panel).items()
        result.append(
            {(r - top, c - left) for (r, c), shown in now if was.get((r, c), shown) != shown}
        )
    return result


def _texts(panel: Panel) -> dict[tuple[int, int], str]:
    top, left = panel.origin
    return {
        (r, c): look.text if look else ""
        for r, row in enumerate(panel.cells, top)
        for c, look in enumerate(row, left)
    }


def panel_title(panel: Panel) -> str:
    """With the part of the board that is shown, if it was cropped."""
    if not panel.full_size:
        return panel.title
    top, left = (start + (panel.base or 0) for start in panel.origin)
    rows = f"{top}..{top + len(panel.cells) - 1}"
    columns = f"{left}..{left + max(map(len, panel.cells)) - 1}"
    whole = "×".join(map(str, panel.full_size))
    part = tr(
        f"(only rows {rows}, columns {columns} of {whole})",
        f"({whole} 중 {rows}행, {columns}열만 표시)",
    )
    return f"{panel.title} {part}".lstrip()


def left_out(recording: Recording) -> str:
    """What a bounded trace does not show, and how to see it; empty if it is whole."""
    first, last = recording.frames[0].step, recording.frames[-1].step
    if first == 1 and last >= recording.steps:
        return ""
    total = recording.steps
    return tr(
        f"Only steps {first:,} to {last:,} of {total:,} are shown; the rest are left out. "
        "--from STEP starts elsewhere.",
        f"전체 {total:,}단계 중 {first:,}~{last:,}단계만 보여 주고 나머지는 생략했습니다. "
        "다른 부분은 --from STEP으로 봅니다.",
    )


def frame_lines(recording: Recording, at: int, width: int, *, plain: bool) -> Iterator[Text]:
    """A `plain` frame has bare grids, one under another, to compare with one's own debug output."""
    frame = recording.frames[at]
    step = tr(f"Step {frame.step} of {recording.steps}", f"{frame.step}/{recording.steps}단계")
    yield Text.assemble(text(step, "bold"), ": ", text(frame.caption))
    if plain:
        for panel in frame.panels:
            yield from _panel_lines(panel, set(), plain=True)
    else:
        yield Text()
        changed = changes(frame, recording.frames[at - 1] if at else None)
        yield from figure_lines(frame.panels, width, changed)
        yield Text()
    if frame.values:
        pairs = (
            Text.assemble(text(f"{name} = ", "dim"), text(value, "bold"))
            for name, value in frame.values
        )
        yield Text("   ").join(pairs)


def figure_lines(
    panels: Sequence[Panel], width: int, changed: Sequence[Cells] = ()
) -> Iterator[Text]:
    """Panels side by side, going on below when the width runs out."""
    row: list[list[Text]] = []
    for at, panel in enumerate(panels):
        lines = list(_panel_lines(panel, changed[at] if changed else set(), plain=False))
        if row and sum(_width(block) + _GAP for block in row) + _width(lines) > width:
            yield from _side_by_side(row)
            yield Text()
            row = []
        row.append(lines)
    yield from _side_by_side(row)


def _width(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def _side_by_side(blocks: list[list[Text]]) -> Iterator[Text]:
    widths = [_width(block) + _GAP for block in blocks]
    for at in range(max(map(len, blocks), default=0)):
        line = Text(no_wrap=True, overflow="ellipsis")
        for number, block in enumerate(blocks):
            if at < len(block):
                line.append(" " * (sum(widths[:number]) - line.cell_len))
                line.append(block[at])
        yield line


def _panel_lines(panel: Panel, changed: Cells, *, plain: bool) -> Iterator[Text]:
    if title := panel_title(panel):
        yield text(title, "bold")
    size = max(
        (cell_len(inert(look.text)) for row in panel.cells for look in row if look), default=1
    )
    if plain:
        yield from (
            Text(" ".join(_padded(look, size) for look in row).rstrip()) for row in panel.cells
        )
        return
    margin = 0
    if panel.base is not None and panel.cells:
        top, left = (start + panel.base for start in panel.origin)
        numbers = range(left, left + max(map(len, panel.cells)))
        size, margin = max(size, len(str(numbers.stop - 1))), len(str(top + len(panel.cells) - 1))
        yield Text(" " * (margin + 1) + "".join(f"{c:>{size}} " for c in numbers), "dim cyan")
    for r, row in enumerate(panel.cells):
        line = Text()
        if panel.base is not None:
            line.append(f"{panel.origin[0] + panel.base + r:>{margin}} ", "dim cyan")
        for c, look in enumerate(row):
            style = _STYLES[look.tone] if look else ""
            line.append(_padded(look, size), f"{style} {_CHANGED}" if (r, c) in changed else style)
            line.append(" ", style)
        yield line


def _padded(look: Look | None, size: int) -> str:
    shown = inert(look.text).replace("\n", " ") if look else ""
    return " " * (size - cell_len(shown)) + shown
