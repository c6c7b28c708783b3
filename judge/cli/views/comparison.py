"""What changed between two submissions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.code import guttered
from judge.cli.views.history import one_line
from judge.cli.views.terminal import table, text, verdict_text
from judge.cli.views.verdicts import banner, evidence
from judge.pages.code import changes, highlighted
from judge.pages.labels import memory, passed, problem_name, submission_name, when
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Comparison, Listing, Submission, Summary

_TESTS_SHOWN = 8


def figures_view(comparison: Comparison, titles: Mapping[str, Listing]) -> Iterator[RenderableType]:
    old, new = comparison.old, comparison.new
    rows = table("", f"- {submission_name(old.id)}", f"+ {submission_name(new.id)}")
    labels = tr(
        "Problem,Submitted,Verdict,Passed,Language,Time,Memory,Note",
        "문제,제출 시각,결과,통과,언어,시간,메모리,메모",
    ).split(",")
    columns = (_figures(each.summary, titles) for each in (old, new))
    for label, *cells in zip(labels, *columns, strict=True):
        if any(cells):
            rows.add_row(text(label, "dim"), *cells)
    tests = comparison.changed_tests
    if tests:
        rows.add_row()
    for before, after in tests[:_TESTS_SHOWN]:
        cells = [
            Text.assemble(verdict_text(r.verdict), f" {r.time_ms} ms") for r in (before, after)
        ]
        rows.add_row(text(after.title, "dim"), *cells)
    yield rows
    if (more := len(tests) - _TESTS_SHOWN) > 0:
        yield text(
            tr(f"… and {more} more that changed", f"… 결과가 바뀐 테스트 {more}개 더"), "dim"
        )
    yield Text()


def diff_lines(old: Submission, new: Submission, width: int | None) -> Iterator[Text]:
    found = list(changes(highlighted(old), highlighted(new)))
    if not found:
        yield text(
            tr("The code is the same.", "코드가 같습니다.")
            if old.source == new.source
            else tr(
                "The code differs only in its encoding, tabs or line endings.",
                "인코딩, 탭, 줄바꿈 문자만 다르고 코드는 같습니다.",
            )
        )
        return
    digits = len(str(max(max(c.old_number or 0, c.new_number or 0) for c in found)))
    for sign, before, after, line in found:
        colour = {"-": "red", "+": "green"}.get(sign)
        gutter = Text(f"{before or '':>{digits}} {after or '':>{digits}} {sign} ", colour or "dim")
        yield from guttered(gutter, Text(line.plain, colour or ""), width)


def failures_view(old: Submission, new: Submission) -> Iterator[RenderableType]:
    """The evidence against each, once if it is the same."""
    for each in (old,) if old.report.failure == new.report.failure else (old, new):
        if each.report.failure:
            yield Text()
            yield banner(each.report.verdict, submission_name(each.id))
            yield from evidence(each.report.failure, each.text, each.summary.file)


def _figures(summary: Summary, titles: Mapping[str, Listing]) -> list[Text]:
    ran = summary.verdict != "CE"
    return [
        text(problem_name(summary.problem, titles)),
        text(when(summary.submitted_at)),
        verdict_text(summary.verdict),
        text(passed(summary) if ran else ""),
        text(summary.language),
        text(f"{summary.time_ms} ms" if ran else ""),
        text(memory(summary.memory_kb) if ran else ""),
        text(one_line(summary.note), "cyan"),
    ]
