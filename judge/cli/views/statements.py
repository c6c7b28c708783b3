"""A problem's statement in a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.markdown import Markdown
from rich.text import Text

from judge.cli.views.boards import figure_lines
from judge.cli.views.terminal import console, text
from judge.cli.views.verdicts import beside, indented
from judge.pages.excerpts import excerpt
from judge.pages.inert import inert
from judge.pages.labels import facts
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Statement

_READING_WIDTH = 96


def statement_view(statement: Statement) -> Iterator[RenderableType]:
    width = min(console().width, _READING_WIDTH)
    yield text(statement.problem.title, "bold")
    yield from (text(line, "dim") for line in facts(statement))
    for piece in statement.pieces:
        yield Text()
        if isinstance(piece, str):
            yield Constrain(Markdown(inert(piece), hyperlinks=False), width)
        else:
            yield indented(Group(*figure_lines(piece, width - 2)))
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
            Text.assemble(text(title, "bold"), "\n", excerpt(content, 10_000, 200))
            for title, content in zip(titles, (sample.input, sample.answer or ""), strict=True)
        ]
        yield Text()
        # One under the other in a pipe, so that the input can be copied.
        yield (console().is_terminal and beside(blocks, width)) or Group(*blocks)
