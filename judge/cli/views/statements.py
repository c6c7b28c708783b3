"""A problem's statement in a terminal."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.markdown import Markdown
from rich.text import Text

from judge.cli.views.boards import figure_lines
from judge.cli.views.terminal import console, text, verbatim
from judge.cli.views.verdicts import beside, indented
from judge.pages.excerpts import excerpt
from judge.pages.labels import facts
from judge.pages.prose import terminal_prose
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Figure, Statement

_READING_WIDTH = 96


def statement_view(statement: Statement) -> Iterator[RenderableType]:
    width = min(console().width, _READING_WIDTH)
    yield text(statement.problem.title, "bold")
    yield from (text(line, "dim") for line in facts(statement))
    yield from prose_view(statement.pieces)
    if statement.images:
        command = f"judge show {statement.problem.id} --open"
        yield text(tr(f"\nTo see the figures: {command}", f"\n그림 보기: {command}"), "dim")
    if bounds := statement.bounds:
        yield Text()
        yield Markdown(f"## {tr('Bounds', '제한 조건')}")
        yield Text()
        yield from (indented(text(line)) for line in bounds)
    for number, sample in enumerate(statement.samples, 1):
        titles = (
            tr(f"Sample input {number}", f"예제 입력 {number}"),
            tr(f"Sample output {number}", f"예제 출력 {number}"),
        )
        blocks = [
            Text.assemble(text(title, "bold"), "\n", excerpt(content, 10_000, 200, tabs=True))
            for title, content in zip(titles, (sample.input, sample.answer or ""), strict=True)
        ]
        yield Text()
        # One under the other in a pipe, or where spacing shows, so that the input can be copied.
        plain = console().is_terminal and not re.search(r"\t| \n", sample.input)
        row = beside(blocks, width) if plain else None
        yield from [row] if row else map(verbatim, blocks)
        yield from prose_view(statement.notes.get(sample.name, ()))


def prose_view(pieces: Iterable[str | Figure]) -> Iterator[RenderableType]:
    width = min(console().width, _READING_WIDTH)
    for piece in pieces:
        yield Text()
        if isinstance(piece, str):
            yield Constrain(terminal_prose(piece), width)
        else:
            yield indented(Group(*figure_lines(piece, width - 2)))
