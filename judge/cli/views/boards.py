"""Drawing a trace's frames and a statement's figures in a terminal or a pipe."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from judge.cli.views.terminal import text
from judge.pages.boards import Cells, changes, panel_title
from judge.pages.inert import inert
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Look, Panel, Recording

# Both colours are set, so that a cell reads on light and on dark terminals.
_STYLES = {
    "plain": "",
    "faint": "dim",
    "dark": "color(252) on color(240)",
    "red": "color(16) on color(210)",
    "orange": "color(16) on color(215)",
    "yellow": "color(16) on color(228)",
    "green": "color(16) on color(114)",
    "cyan": "color(16) on color(116)",
    "blue": "color(16) on color(111)",
    "purple": "color(16) on color(183)",
}
_CHANGED = "not dim bold underline"
_GAP = 4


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
            style = _STYLES[look.tone.value] if look else ""
            line.append(_padded(look, size), f"{style} {_CHANGED}" if (r, c) in changed else style)
            line.append(" ", style)
        yield line


def _padded(look: Look | None, size: int) -> str:
    shown = inert(look.text).replace("\n", " ") if look else ""
    return " " * (size - cell_len(shown)) + shown
