"""The table of problems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from judge.pages.excerpts import shortened
from judge.pages.inert import inert
from judge.pages.labels import level_name, slot_name, tag_name, technique_name
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import ProblemEntry

MARKS = {"solved": ("✓", "green"), "tried": ("✗", "red"), "new": (" ", "")}
_WIDEST, _NARROWEST = 34, 14


def problem_lines(entries: Sequence[ProblemEntry], width: int) -> Iterator[Text]:
    """Laid out by hand, since a table of thousands of rows takes rich several seconds."""
    headings = (
        "id",
        tr("Number", "번호"),
        tr("Title", "제목"),
        tr("Level", "난이도"),
        tr("Exam", "출제"),
        tr("Techniques, or tags", "기법·태그"),
    )
    rows = [headings, *map(_cells, entries)]
    widths = [min(_WIDEST, max(map(cell_len, column))) for column in zip(*rows, strict=True)]
    widths[-1] = max(_NARROWEST, width - sum(widths[:-1]) - 2 * len(widths))
    while len(widths) > 3 and sum(widths) + 2 * len(widths) > width:
        widths.pop()
    widths[2] = max(8, min(widths[2], width - 6 - sum(widths[:2])))
    for row, entry in zip(rows, (None, *entries), strict=True):
        sized = zip(row[1:], widths[1:], strict=False)
        cells = (set_cell_size(shortened(cell, size), size) for cell, size in sized)
        line = "  ".join((row[0].ljust(widths[0]), *cells)).rstrip()
        mark = MARKS[entry.status if entry else "new"]
        yield Text.assemble(mark, " ", (line, "" if entry else "bold"))


def _cells(listing: ProblemEntry) -> tuple[str, ...]:
    number = next((alias for alias in listing.aliases if alias.isdigit()), "")
    tags = (tag_name(tag) for tag in listing.tags if tag != "implementation")
    subjects = ", ".join(map(technique_name, listing.techniques) if listing.techniques else tags)
    level, exam = level_name(listing.level), slot_name(listing.exam)
    cells = (listing.id, number, str(listing.title), level, exam, subjects)
    return tuple(inert(cell).replace("\n", " ") for cell in cells)
