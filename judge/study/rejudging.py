"""Running stored sources on today's tests, each under the rules that it was submitted with."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial

from judge import clock
from judge.building.source import source_from_bytes
from judge.engine.engine import Workbench
from judge.errors import JudgeError, RequestError
from judge.grading.results import Report, Verdict
from judge.grading.suite import fixed_suite
from judge.history import quick_reads
from judge.history.cases import add_case
from judge.history.records import Summary
from judge.history.rejudges import begin_rejudge, end_rejudge, rules_of, select_submissions
from judge.history.submissions import add_judgement, load_source
from judge.solving.batch.jobs import Job, Judged, Reason, Skip
from judge.solving.batch.pool import judge_all
from judge.solving.evidence import OnProgress
from judge.study.browsing import problem_named
from judge.study.exam_rules import running_exam
from judge.study.records import find_submission
from judge.text import tr


@dataclass
class Rejudged:
    """One submission. With neither `verdict` nor `skip`, it is still to judge."""

    summary: Summary
    before: Verdict
    verdict: Verdict | None = None
    skip: Skip | None = None
    report: Report | None = None
    """Kept only for a verdict that this run changed."""

    @property
    def changed(self) -> bool:
        return self.verdict not in (None, self.before)


@dataclass
class Rejudge:
    scope: str
    """What was asked for, by which an interrupted run is known again."""
    rows: list[Rejudged]
    resumed: int = 0
    """How many an interrupted run had done."""
    warnings: list[str] = field(default_factory=list)

    @property
    def waiting(self) -> list[Rejudged]:
        return [row for row in self.rows if not row.verdict and not row.skip]


def plan_rejudge(bench: Workbench, names: Sequence[str], ids: Sequence[int]) -> Rejudge:
    """A name that is a problem's number means the problem, whatever ids there are."""
    problems, numbers, warnings = set(), set(ids), []
    for name in names:
        numeric = name.isascii() and name.isdigit() and len(name) < 19
        if numeric and not bench.registry.lookup(name):
            numbers.add(int(name))
            continue
        problems.add(problem := problem_named(bench, name))
        if numeric and _selected(bench, set(), {int(name)}):
            warnings.append(
                tr(
                    f"{name} was taken as the problem {problem}. For the submission: --id {name}",
                    f"{name}: {problem} 문제로 보았습니다. 제출 번호라면 --id {name}",
                )
            )
    for number in numbers:
        find_submission(bench, number)
    rows = [Rejudged(summary, summary.verdict) for summary in _selected(bench, problems, numbers)]
    in_exam = cache(running_exam)
    for row in rows:
        if in_exam(row.summary.problem):
            row.skip = Skip.for_exam(row.summary.problem)
    scope = " ".join([*sorted(problems), *(f"#{number}" for number in sorted(numbers))])
    return Rejudge(scope, rows, warnings=warnings)


def carry_out(bench: Workbench, rejudge: Rejudge, progress: OnProgress) -> None:
    """Fills in the rows, so that they tell what was done even if this raises."""
    if not rejudge.waiting:
        return
    label = tr("Rejudging", "다시 채점 중")
    try:
        _resume(bench, rejudge)
        waiting = rejudge.waiting
        total = rejudge.resumed + len(waiting)
        progress(label, rejudge.resumed, total)
        jobs = _jobs(bench, waiting)
        with closing(judge_all(jobs, len(waiting), bench.settings.jobs)) as finished:
            for done, (job, result) in enumerate(finished, rejudge.resumed + 1):
                row = waiting[job.key]
                if running_exam(job.problem):  # It has begun since the plan was made.
                    row.skip = Skip.for_exam(job.problem)
                elif isinstance(result, Skip):
                    row.skip = result
                else:
                    _record(bench, row, result)
                progress(label, done, total)
        with bench.database.writing() as connection:
            end_rejudge(connection, rejudge.scope)
    finally:
        for row in rejudge.waiting:
            row.skip = Skip.stopped()


def _selected(bench: Workbench, problems: set[str], ids: set[int]) -> list[Summary]:
    if not bench.database.exists():
        return []
    with bench.database.reading() as connection:
        return select_submissions(connection, problems, ids)


def _resume(bench: Workbench, rejudge: Rejudge) -> None:
    """Take over what an interrupted run did, unless the tests have changed since."""

    @cache
    def todays_digest(problem: str) -> str | None:
        try:
            return fixed_suite(bench.problem(problem)).digest
        except (RequestError, JudgeError):
            return None

    with bench.database.writing(thorough=True) as connection:
        earlier = begin_rejudge(connection, rejudge.scope)
    for row in rejudge.waiting:
        done = earlier.get(row.summary.id)
        if done and done.tests_digest == todays_digest(row.summary.problem):
            row.before, row.verdict = done.before, row.summary.verdict
            rejudge.resumed += 1


def _jobs(bench: Workbench, rows: Sequence[Rejudged]) -> Iterator[Job]:
    cases = cache(partial(quick_reads.saved_inputs, bench.database.path))
    for key, row in enumerate(rows):
        summary = row.summary
        with bench.database.reading() as connection:
            content, profile = load_source(connection, summary.id), rules_of(connection, summary.id)
        try:
            source = source_from_bytes(summary.file, content)
        except RequestError as error:
            row.skip = Skip(Reason.UNREADABLE, str(error))
            continue
        saved = cases(summary.problem) if summary.exam_id is None else ()
        yield Job(key, summary.problem, source, summary.language, saved, profile)


def _record(bench: Workbench, row: Rejudged, judged: Judged) -> None:
    now, changed = clock.now(), judged.report.verdict is not row.before
    with bench.database.writing() as connection:
        add_judgement(connection, row.summary.id, judged.report, now)
        if changed and judged.case:  # An old failure's case is there, unless the user removed it.
            add_case(connection, row.summary.problem, judged.case, "rejudge", now)
    row.verdict, row.report = judged.report.verdict, judged.report if changed else None
