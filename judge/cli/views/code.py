"""Source code in a terminal: numbered, and folded to fit."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from rich.cells import chop_cells
from rich.text import Text

from judge.pages.code import highlighted

if TYPE_CHECKING:
    from judge.api.results import Submission


def guttered(gutter: Text, line: Text, width: int | None) -> Iterator[Text]:
    """A line beside its gutter, folded under itself where it is wider than `width`."""
    room = max(10, width - gutter.cell_len) if width else None
    parts = [line]
    if room and line.cell_len > room:
        parts = list(line.divide(list(accumulate(map(len, chop_cells(line.plain, room))))[:-1]))
    for at, part in enumerate(parts):
        whole = Text.assemble(" " * gutter.cell_len if at else gutter, part)
        whole.rstrip()
        yield whole


def source_lines(submission: Submission, width: int | None) -> Iterator[Text]:
    """With the line at fault marked."""
    lines, failure = highlighted(submission), submission.report.failure
    digits = len(str(len(lines)))
    for number, line in enumerate(lines, 1):
        mark, style = ("›", "bold red") if failure and failure.line == number else (" ", "dim")
        yield from guttered(Text(f"{mark} {number:{digits}} │ ", style), line, width)
