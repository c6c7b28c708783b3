"""What changed between two submissions."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.code import guttered, highlighted
from judge.cli.views.history import one_line, when
from judge.cli.views.terminal import memory, table, text, verdict_text
from judge.cli.views.verdicts import banner, evidence
from judge.history.records import Submission, Summary
from judge.study.comparing import changed_tests
from judge.study.records import source_text
from judge.text import tr

_TESTS_SHOWN = 8


class Change(NamedTuple):
    sign: str
    """``-``, ``+``, a space for a line that stayed, or ``…`` for a gap."""
    old_number: int | None
    new_number: int | None
    line: Text


def changes(old: Sequence[Text], new: Sequence[Text]) -> Iterator[Change]:
    matcher = SequenceMatcher(None, [line.plain for line in old], [line.plain for line in new])
    for at, hunk in enumerate(matcher.get_grouped_opcodes(3)):
        if at:
            yield Change("…", None, None, Text())
        for kind, old_from, old_to, new_from, new_to in hunk:
            before, after = range(old_from, old_to), range(new_from, new_to)
            if kind == "equal":
                pairs = zip(before, after, strict=True)
                yield from (Change(" ", i + 1, j + 1, new[j]) for i, j in pairs)
            else:
                yield from (Change("-", i + 1, None, old[i]) for i in before)
                yield from (Change("+", None, j + 1, new[j]) for j in after)


def figures_view(old: Submission, new: Submission) -> Iterator[RenderableType]:
    rows = table("", *(f"{sign} {_name(each)}" for sign, each in (("-", old), ("+", new))))
    labels = tr(
        "Problem,Submitted,Verdict,Passed,Language,Time,Memory,Note",
        "문제,제출 시각,결과,통과,언어,시간,메모리,메모",
    ).split(",")
    for label, *cells in zip(labels, _figures(old.summary), _figures(new.summary), strict=True):
        if any(cells):
            rows.add_row(text(label, "dim"), *cells)
    tests = changed_tests(old.report, new.report)
    if tests:
        rows.add_row()
    for before, after in tests[:_TESTS_SHOWN]:
        cells = [
            Text.assemble(verdict_text(r.verdict), f" {r.time_ms} ms") for r in (before, after)
        ]
        rows.add_row(text(before.test, "dim"), *cells)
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
            yield banner(each.report.verdict, _name(each))
            yield from evidence(each.report.failure, source_text(each), each.summary.file)


def _name(submission: Submission) -> str:
    return tr(f"submission {submission.summary.id}", f"제출 {submission.summary.id}번")


def _figures(summary: Summary) -> list[Text]:
    ran = summary.verdict != "CE"
    return [
        text(summary.problem),
        text(when(summary.submitted_at)),
        verdict_text(summary.verdict),
        text(f"{summary.tests_passed}/{summary.tests_total}" if ran else ""),
        text(summary.language),
        text(f"{summary.time_ms} ms" if ran else ""),
        text(memory(summary.memory_kb) if ran else ""),
        text(one_line(summary.note), "cyan"),
    ]
