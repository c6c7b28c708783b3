"""What a page and a terminal both say of a trace."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Frame, Panel, Recording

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
