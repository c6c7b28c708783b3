"""Judging a solution on the full tests, and recording it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from judge import clock, home
from judge.building.source import Source
from judge.engine.engine import Workbench
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task, compile_report, grade, prepare
from judge.grading.outputs import digest
from judge.grading.results import Failure, Report
from judge.grading.suite import Suite, Test, fixed_suite, solved_test
from judge.history import quick_reads
from judge.history.records import Exam, HistoryError
from judge.history.scribe import Scribe
from judge.kit import InvalidInput
from judge.settings import ExamProfile
from judge.solving.evidence import OnProgress, can_shrink, find_evidence, quietly, with_pypy_advice
from judge.solving.solution import make_task
from judge.study import exam_rules
from judge.text import tr

if TYPE_CHECKING:
    from sqlalchemy import Connection


@dataclass(frozen=True)
class Options:
    language: str | None = None
    every_test: bool = False
    shrink: bool = True
    strict: bool = False


@dataclass(frozen=True)
class Receipt:
    id: int | None
    """None if it could not be saved; a warning says why."""
    task: Task
    report: Report
    exam: Exam | None = None
    interrupted: bool = False


def open_scribe() -> Scribe:
    return Scribe(home.database_file())


def submit(
    bench: Workbench,
    scribe: Scribe,
    guarded: GuardedProblem,
    source: Source,
    options: Options,
    progress: OnProgress = quietly,
) -> Iterator[Receipt]:
    """Gives the verdict as soon as it is recorded, and then again with the full evidence."""
    now = clock.now()
    unfinished = exam_rules.open_exam(guarded.id)
    exam = unfinished if unfinished and unfinished.running(now) else None
    if exam:
        with suppress(HistoryError):  # Recording the submission will say what is wrong.
            exam_rules.refuse_over_limit(exam, guarded.id)
    profile = exam.profile if exam else bench.settings.exam if options.strict else None
    task = make_task(bench, guarded, source, options.language, profile)

    runner = bench.runner
    progress(tr("Preparing the tests", "테스트 준비 중"))
    saved, unreadable = [], None
    try:
        saved = [] if exam else quick_reads.saved_inputs(home.database_file(), guarded.id)
    except HistoryError as error:
        unreadable = error
    suite = full_suite(guarded, saved)
    scribe.get_ready()
    progress(tr("Building", "컴파일 중"))
    grader, failed = prepare(task, runner, bench.settings), None
    if isinstance(grader, Grader):
        done, label = count(1), tr("Judging", "채점 중")
        progress(label, 0, len(suite.tests))
        report, failed = grade(
            task,
            grader,
            suite,
            every_test=options.every_test,
            on_attempt=lambda _: progress(label, next(done), len(suite.tests)),
        )
    else:
        report = compile_report(task, grader, suite)

    receipt = _record(scribe, Receipt(None, task, report, exam), profile, now)
    if unreadable and receipt.id is not None:
        untried = tr("Your saved cases were not tried.", "저장된 케이스는 돌려 보지 못했습니다.")
        receipt = _warned(receipt, f"{untried} {unreadable}")
    if unfinished and not exam:
        late = tr(
            "The exam's time is up, so this does not count for it. See the debrief: "
            "judge exam finish",
            "시험 시간이 끝나 이 제출은 시험에 반영되지 않습니다. 결과 보기: judge exam finish",
        )
        receipt = _warned(receipt, late)
    yield _visible(receipt)
    if failed and isinstance(grader, Grader):
        receipt = _with_evidence(bench, scribe, guarded, grader, failed, receipt, options, progress)
    yield _visible(receipt)


def full_suite(guarded: GuardedProblem, saved: Iterable[tuple[int, str]]) -> Suite:
    """The user's saved cases, given by id and text, and then the fixed tests."""
    fixed = fixed_suite(guarded)
    return replace(fixed, tests=(*_saved_tests(guarded, saved, fixed), *fixed.tests))


def _saved_tests(
    guarded: GuardedProblem, saved: Iterable[tuple[int, str]], fixed: Suite
) -> Iterator[Test]:
    """One that repeats a fixed test has that test's answer, which may not be the reference's."""
    twins = {test.input_hash: test for test in fixed.tests}
    for case_id, text in saved if guarded.problem.can("solve") else ():
        try:
            clean = guarded.clean(text)
        except InvalidInput:
            continue  # The problem has changed since, and nobody may fail on an invalid input.
        test = twins.get(digest(clean)) or solved_test(guarded, "", clean)
        yield replace(test, name=f"saved-{case_id}")


def _record(
    scribe: Scribe, receipt: Receipt, profile: ExamProfile | None, now: datetime
) -> Receipt:
    task, exam_id = receipt.task, receipt.exam.id if receipt.exam else None
    try:
        number = scribe.write(
            partial(_add, task.source, receipt.report, now, task.rules.strict, profile, exam_id)
        )
    except HistoryError as error:
        return _warned(
            receipt,
            tr(
                f"This submission was not saved. {error}", f"이 제출은 저장되지 않았습니다. {error}"
            ),
        )
    return replace(receipt, id=number)


def _add(
    source: Source,
    report: Report,
    at: datetime,
    strict: bool,
    profile: ExamProfile | None,
    exam_id: int | None,
    connection: "Connection",
) -> int:
    from judge.history.submissions import add_submission

    return add_submission(
        connection, source, report, at, strict=strict, profile=profile, exam_id=exam_id
    )


def _with_evidence(
    bench: Workbench,
    scribe: Scribe,
    guarded: GuardedProblem,
    grader: Grader,
    failed: Attempt,
    receipt: Receipt,
    options: Options,
    progress: OnProgress,
) -> Receipt:
    first = receipt.report.failure
    assert first is not None
    if can_shrink(failed) and options.shrink:
        if receipt.exam:  # The running size of the counterexample would be a hint.
            progress(tr("Preparing the debrief", "시험 후 해설 준비 중"))
            progress = quietly
        seconds = bench.settings.shrink_seconds
        found = find_evidence(bench, guarded, grader, failed, seconds=seconds, progress=progress)
        receipt = replace(_warned(receipt, *found.warnings), interrupted=found.interrupted)
        failure = found.failure
    else:
        failure = with_pypy_advice(bench, receipt.task, failed, first)
    if failure is first:
        return receipt
    receipt = replace(receipt, report=replace(receipt.report, failure=failure))
    return _store_evidence(scribe, guarded, receipt, failure)


def _store_evidence(
    scribe: Scribe, guarded: GuardedProblem, receipt: Receipt, failure: Failure
) -> Receipt:
    if receipt.id is None:
        return receipt
    case_of = guarded.id if failure.shrunk_from and guarded.problem.can("solve") else None
    try:
        scribe.write(partial(_add_evidence, receipt.id, failure, case_of))
    except HistoryError as error:
        return _warned(
            receipt,
            tr(
                f"The counterexample was not saved. {error}", f"반례는 저장되지 않았습니다. {error}"
            ),
        )
    return receipt


def _add_evidence(
    submission_id: int, failure: Failure, case_of: str | None, connection: "Connection"
) -> None:
    """`case_of` is the problem to save the failing input for."""
    from judge.history.cases import add_case
    from judge.history.submissions import replace_failure

    replace_failure(connection, submission_id, failure)
    if case_of and failure.input:
        add_case(connection, case_of, failure.input, "submit", clock.now())


def _warned(receipt: Receipt, *warnings: str) -> Receipt:
    report = replace(receipt.report, warnings=(*receipt.report.warnings, *warnings))
    return replace(receipt, report=report)


def _visible(receipt: Receipt) -> Receipt:
    return replace(receipt, report=exam_rules.withheld(receipt.report)) if receipt.exam else receipt
