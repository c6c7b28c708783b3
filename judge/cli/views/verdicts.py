"""A verdict and its evidence, on one screen."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from judge.cli.views.terminal import console, table, text, verbatim, verdict_style, verdict_text
from judge.pages.excerpts import excerpt
from judge.pages.labels import (
    VERDICT_NAMES,
    memory,
    outcomes,
    style_name,
    submission_name,
    sweep_passed,
)
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Failure, Report, Result, Verdict

_HEIGHT = 14


def banner(verdict: Verdict, *details: str, success: str | None = None) -> Text:
    """`success` is said in place of "Accepted"."""
    name = (
        f"✓ {success or VERDICT_NAMES[verdict]}"
        if verdict == "AC"
        else f"✗ {VERDICT_NAMES[verdict]}"
    )
    title = text(name, f"bold {verdict_style(verdict)}")
    return Text.assemble(title, "   ", text(" · ".join(detail for detail in details if detail)))


def headline(
    report: Report,
    language: str,
    submission_id: int | None = None,
    *,
    success: str | None = None,
    swept: int = 0,
) -> RenderableType:
    ran = bool(report.results)
    figures = (
        [
            tr(
                f"{report.time_ms} ms of {report.time_limit_ms}",
                f"{report.time_ms} ms (제한 {report.time_limit_ms})",
            ),
            tr(
                f"{memory(report.memory_kb)} of {report.memory_limit_kb >> 10}",
                f"{memory(report.memory_kb)} (제한 {report.memory_limit_kb >> 10})",
            ),
        ]
        if ran
        else []
    )
    if swept and report.verdict == "AC":
        figures.append(sweep_passed(swept))
    if submission_id is not None:
        figures.append(submission_name(submission_id))
    first = banner(
        report.verdict,
        report.problem or "",
        language,
        style_name(report.style),
        outcomes(report) if ran else "",
        success=success,
    )
    if report.unchecked:
        title = text(tr("? Ran, but was not checked", "? 실행만 하고 채점하지 않았습니다"), "bold")
        first = Text.assemble(title, "   ", text(f"{report.problem} · {language}"))
    return Group(first, *([indented(text(" · ".join(figures), "dim"))] if figures else []))


def indented(item: RenderableType) -> Padding:
    return Padding(item, (0, 0, 0, 2), expand=False)


def evidence(failure: Failure, source: str, file: str) -> Iterator[RenderableType]:
    """`source` is the text of the solution, to quote the line at fault from."""
    width = max(20, console().width - 2)
    yield Text()
    if failure.input is not None:
        yield from _comparison(failure, width)
        yield Text()
    yield indented(text(failure.message[:2000]))
    lines = source.split("\n")
    if failure.line and failure.line <= len(lines):
        yield indented(text(f"{file}:{failure.line}", "dim"))
        yield indented(
            Text.assemble(
                "  ", excerpt(lines[failure.line - 1].strip(), width - 2, 1, style="bold")
            )
        )
    if failure.stderr.strip():
        if failure.input is None:
            yield from stream(tr("Compiler output", "컴파일러 출력"), failure.stderr)
        else:  # A traceback ends with what matters.
            yield from stream("stderr", failure.stderr, 5, around=failure.stderr.count("\n"))


def stream(
    title: str, content: str, height: int = _HEIGHT, around: int | None = None
) -> Iterator[RenderableType]:
    yield Text()
    yield indented(text(title, "bold"))
    yield indented(excerpt(content, max(20, console().width - 2), height, around=around))


def result_table(results: Sequence[Result]) -> RenderableType:
    rows = table(
        tr("Test", "테스트"),
        tr("Verdict", "결과"),
        tr("Time", "시간"),
        tr("Memory", "메모리"),
        right=(2, 3),
    )
    for result in results:
        rows.add_row(
            text(result.title),
            verdict_text(result.verdict),
            f"{result.time_ms} ms",
            memory(result.memory_kb),
        )
    return indented(rows)


def _comparison(failure: Failure, width: int) -> Sequence[RenderableType]:
    around = failure.output_line
    parts: list[tuple[str, str, int | None, str]] = [
        (_input_title(failure), failure.calls or failure.input or "", None, "")
    ]
    if failure.expected is not None:
        parts.append((tr("Expected", "정답"), failure.expected, around, "green" if around else ""))
    parts.append((tr("Yours", "내 출력"), failure.actual or "", around, "red" if around else ""))

    def blocks(height: int) -> list[Text]:
        return [
            Text.assemble(
                text(title, "bold"),
                "\n",
                excerpt(
                    content,
                    width,
                    height,
                    around=line,
                    grid=not at and failure.free_spacing and not failure.calls,
                    tabs=not at,
                    style=style,
                ),
            )
            for at, (title, content, line, style) in enumerate(parts)
        ]

    # A small counterexample is there to be worked through, so it is shown whole.
    small = failure.shrunk_from is not None and (failure.input or "").count("\n") <= 2 * _HEIGHT
    tall = blocks(_HEIGHT)
    tall[0] = blocks(2 * _HEIGHT)[0] if small else tall[0]
    if not failure.free_spacing:
        outputs = beside(tall[1:], width) or Group(*blocks(5)[1:])
        return [verbatim(tall[0]), Text(), outputs]
    if side_by_side := beside(tall, width):
        return [indented(side_by_side)]
    short = blocks(5)
    outputs = beside(short[1:], width) or Group(*short[1:])
    return [indented(Group(tall[0] if small else blocks(8)[0], Text(), outputs))]


def beside(blocks: list[Text], width: int) -> RenderableType | None:
    widths = [max(map(cell_len, block.plain.split("\n"))) for block in blocks]
    if sum(widths) + 4 * (len(blocks) - 1) > width:
        return None
    row = table(*[""] * len(blocks))
    row.padding = (0, 2)
    row.add_row(*blocks)
    return row


def _input_title(failure: Failure) -> str:
    if failure.calls and failure.shrunk_from is not None:
        return tr("Shortest failing calls", "가장 짧은 호출 순서")
    if failure.shrunk_from is None:
        return tr("Input", "입력") + ("" if failure.test == "-" else f" ({failure.title})")
    if failure.shrunk_from > failure.size:
        return tr(
            f"Smallest failing input (from {failure.shrunk_from:,} values)",
            f"가장 작은 반례 (값 {failure.shrunk_from:,}개에서 줄임)",
        )
    return tr("Smallest failing input", "가장 작은 반례")


def file_arguments(file: Path, language: str | None) -> str:
    return shlex.join([file.as_posix(), *(["--lang", language] if language else [])])


def why_hint(arguments: str) -> str:
    command = f"judge why {arguments}"
    return tr(
        f"  See where it goes wrong:        {command}", f"  어디서 틀리는지 보기:     {command}"
    )


def rerun_hint(file: Path, language: str | None, stored: str) -> str:
    command = f"judge run {file_arguments(file, language)} {stored}"
    return tr(
        f"  Try your fix on this input:     {command}", f"  고친 코드를 이 입력으로:  {command}"
    )


def trace_hint(arguments: str) -> str:
    command = f"judge trace {arguments}"
    return tr(
        f"  Watch the right answer unfold:  {command}", f"  정답이 나오는 과정 보기:  {command}"
    )
