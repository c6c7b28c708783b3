"""One submission in full."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.history import one_line
from judge.cli.views.terminal import console, table, text, verdict_text
from judge.cli.views.verdicts import evidence, headline, indented, stream
from judge.pages.labels import circumstances, memory, passed, problem_name, when
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Listing, Result, Submission


def heading_view(submission: Submission, titles: Mapping[str, Listing]) -> Iterator[RenderableType]:
    summary, report = submission.summary, submission.report
    named = replace(report, problem=problem_name(summary.problem, titles))
    yield headline(named, summary.language, summary.id)
    facts = table("", "")
    submitted = " · ".join([when(summary.submitted_at), *circumstances(summary)])
    for label, value, style in (
        (tr("Submitted", "제출 시각"), submitted, ""),
        (tr("File", "파일"), one_line(summary.file), ""),
        (tr("Toolchain", "실행 환경"), report.toolchain, ""),
        (tr("Note", "메모"), summary.note, "cyan"),
        *((tr("Warning", "주의"), warning, "yellow") for warning in report.warnings),
    ):
        if value:
            facts.add_row(text(label, "dim"), text(value, style))
    yield Text()
    yield indented(facts)
    yield Text()


def results_view(submission: Submission) -> Iterator[RenderableType]:
    report = submission.report
    if report.results:
        yield Text()
        yield indented(text(tr("Tests", "테스트"), "bold"))
        yield indented(_in_columns(report.results, console().width - 2))
    if len(submission.judgements) > 1:
        yield Text()
        yield indented(text(tr("Judgements, oldest first", "채점 이력 (오래된 순)"), "bold"))
        rows = table("", "", "", "", "", right=(2, 3))
        for each in submission.judgements:
            rows.add_row(
                when(each.judged_at),
                verdict_text(each.report.verdict),
                passed(each.report),
                f"{each.report.time_ms} ms",
                text(each.report.toolchain, "dim"),
            )
        yield indented(rows)
    if report.failure:
        yield from evidence(report.failure, submission.text, submission.summary.file)
    elif report.stderr:
        yield from stream("stderr", report.stderr, 5)


def _in_columns(results: Sequence[Result], width: int) -> Text:
    """As many abreast as fit, so that fifty tests do not push the code off the screen."""
    rows = [(one_line(r.title), f"{r.time_ms} ms", memory(r.memory_kb)) for r in results]
    name, time, size = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    cells = [
        Text.assemble(
            row[0] + " " * (name - cell_len(row[0]) + 1),
            verdict_text(result.verdict),
            " " * (3 - len(result.verdict or "?")),
            (f" {row[1]:>{time}}  {row[2]:>{size}}", "dim"),
        )
        for row, result in zip(rows, results, strict=True)
    ]
    abreast = max(1, (width + 4) // (cells[0].cell_len + 4))
    height = -(-len(cells) // abreast)
    return Text("\n").join(Text("    ").join(cells[at::height]) for at in range(height))
