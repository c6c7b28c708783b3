"""Running stored sources on today's tests, each under the rules that it was submitted with."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from judge import clock
from judge.building.source import source_from_bytes
from judge.engine.request import Request
from judge.errors import JudgeError, RequestError
from judge.grading.results import Verdict
from judge.history import quick_reads
from judge.history.database import driver_of
from judge.history.recording import add_case
from judge.history.records import Summary
from judge.history.rejudges import begin_rejudge, end_rejudge, rules_of, select_submissions
from judge.history.submissions import add_judgement, load_source
from judge.json_values import Rows, json_of
from judge.solving.catalogue import lookup
from judge.solving.jobs import Job, Judged
from judge.solving.submitting import tests_digest
from judge.study.batches import BatchRow, Skip, SkipReason, judge_all, settling
from judge.study.browsing import problem_named
from judge.study.exam_clock import running_exam
from judge.study.records import find_submission
from judge.text import tr


@dataclass
class Rejudged(BatchRow):
    """One submission. `report` is kept only for a verdict that this run changed."""

    summary: Summary
    before: Verdict
    verdict: Verdict | None = None
    resumed: bool = False
    """An interrupted run had done it."""

    @property
    def changed(self) -> bool:
        return self.verdict not in (None, self.before)

    def to_json(self) -> dict[str, Any]:
        own = json_of(self, "verdict changed", previous_verdict=self.before)
        return json_of(self.summary, "id problem language") | own | super().to_json()


def rejudge(request: Request, names: Sequence[str], ids: Sequence[int]) -> Rows[Rejudged]:
    scope, rows = _plan(request, names, ids)
    if not _waiting(rows):
        return rows
    with settling(rows, partial(_waiting, rows)):
        resumed, waiting = _resume(request, scope, rows), _waiting(rows)
        label, total = tr("Rejudging", "다시 채점 중"), resumed + len(waiting)
        with closing(
            judge_all(request, _jobs(request, waiting), label, resumed, total)
        ) as finished:
            for row, judged in finished:
                _record(request, row, judged)
        with request.database.writing() as connection:
            end_rejudge(connection, scope)
    return rows


def _waiting(rows: list[Rejudged]) -> list[Rejudged]:
    return [row for row in rows if not row.verdict and not row.skip]


def _plan(request: Request, names: Sequence[str], ids: Sequence[int]) -> tuple[str, Rows[Rejudged]]:
    """A name that is a problem's number means the problem, whatever ids there are.

    The scope is what was asked for, by which an interrupted run is known again.
    """
    problems, numbers, warnings = set(), set(ids), []
    for name in names:
        numeric = name.isascii() and name.isdigit() and len(name) < 19
        if numeric and not request.ask(lookup, name):
            numbers.add(int(name))
            continue
        problems.add(problem := problem_named(request, name))
        if numeric and _selected(request, set(), {int(name)}):
            warnings.append(
                tr(
                    f"{name} was taken as the problem {problem}. For the submission: --id {name}",
                    f"{name}: {problem} 문제로 보았습니다. 제출 번호라면 --id {name}",
                )
            )
    for number in numbers:
        find_submission(request, number)
    rows = [Rejudged(summary, summary.verdict) for summary in _selected(request, problems, numbers)]
    in_exam = cache(running_exam)
    for row in rows:
        if in_exam(row.summary.problem):
            row.skip = Skip.for_exam(row.summary.problem)
    scope = " ".join([*sorted(problems), *(f"#{number}" for number in sorted(numbers))])
    return scope, Rows(rows, warnings)


def _selected(request: Request, problems: set[str], ids: set[int]) -> list[Summary]:
    if not request.database.exists():
        return []
    with request.database.reading() as connection:
        return select_submissions(connection, problems, ids)


def _resume(request: Request, scope: str, rows: list[Rejudged]) -> int:
    """Take over what an interrupted run did, unless the tests have changed since."""
    todays_digest = cache(lambda problem: request.ask(tests_digest, problem))
    with request.database.writing(thorough=True) as connection:
        earlier = begin_rejudge(connection, scope)
    for row in _waiting(rows):
        with suppress(KeyError, RequestError, JudgeError):
            done = earlier[row.summary.id]
            if done.tests_digest == todays_digest(row.summary.problem):
                row.before, row.verdict, row.resumed = done.before, row.summary.verdict, True
    return sum(row.resumed for row in rows)


def _jobs(request: Request, rows: Sequence[Rejudged]) -> Iterator[tuple[Rejudged, Job]]:
    cases = cache(partial(quick_reads.saved_inputs, request.database.path))
    for row in rows:
        summary = row.summary
        with request.database.reading() as connection:
            content, profile = load_source(connection, summary.id), rules_of(connection, summary.id)
        if not content:
            lost = tr(
                "Its code was lost when the history was damaged.",
                "기록이 손상되어 코드가 남아 있지 않습니다.",
            )
            row.skip = Skip(SkipReason.UNREADABLE, lost)
            continue
        try:
            source = source_from_bytes(summary.file, content)
        except RequestError as error:
            row.skip = Skip(SkipReason.UNREADABLE, str(error))
            continue
        saved = cases(summary.problem) if summary.exam_id is None else ()
        yield (
            row,
            Job(summary.problem, source, summary.language, saved, profile, style=summary.style),
        )


def _record(request: Request, row: Rejudged, judged: Judged) -> None:
    now, changed = clock.now(), judged.report.verdict is not row.before
    with request.database.writing() as connection:
        add_judgement(connection, row.summary.id, judged.report, now)
        if changed and judged.case:  # An old failure's case is there, unless the user removed it.
            add_case(driver_of(connection), row.summary.problem, judged.case, "rejudge", now)
    row.verdict, row.report = judged.report.verdict, judged.report if changed else None
