"""A problem's statement in a terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.markdown import Markdown
from rich.text import Text

from judge.cli.views.boards import figure_lines
from judge.cli.views.terminal import console, text
from judge.cli.views.verdicts import beside, indented
from judge.grading.lock import Fixed
from judge.inert import inert
from judge.kit import Problem
from judge.kit.figures import split_statement
from judge.pages.excerpts import excerpt
from judge.text import tr

_READING_WIDTH = 96


def facts(problem: Problem[Any]) -> list[str]:
    """The lines under a problem's title."""
    limits = problem.limits
    seconds = tr(f"{limits.seconds:g} s", f"{limits.seconds:g}초")
    own = [tr(f"{name} {s:g} s", f"{name} {s:g}초") for name, s in limits.language_seconds.items()]
    if limits.extra_time:
        own.append(tr("slower languages get extra time", "느린 언어는 추가 시간 있음"))
    else:
        own.append(
            tr("no extra time for other languages", "그 밖의 언어별 추가 시간 없음")
            if own
            else tr("no extra time for any language", "언어별 추가 시간 없음")
        )
    names = (problem.id, *(alias for alias in problem.aliases if alias != str(problem.title)))
    return [
        " · ".join(filter(None, (*names, problem.level, problem.exam, ", ".join(problem.tags)))),
        f"{tr('Limits', '제한')}: {seconds}, {limits.memory_mb} MB ({'; '.join(own)})",
    ]


def statement_view(
    problem: Problem[Any], markdown: str, samples: Sequence[Fixed]
) -> Iterator[RenderableType]:
    width = min(console().width, _READING_WIDTH)
    yield text(problem.title, "bold")
    yield from (text(line, "dim") for line in facts(problem))
    for piece in split_statement(markdown):
        yield Text()
        if isinstance(piece, str):
            yield Constrain(Markdown(inert(piece), hyperlinks=False), width)
        else:
            yield indented(Group(*figure_lines(piece, width - 2)))
    if bounds := problem.format.bounds():
        yield Text()
        yield Markdown(f"## {tr('Bounds', '제한 조건')}")
        yield Text()
        yield from (indented(text(line)) for line in bounds)
    for number, sample in enumerate(samples, 1):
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
