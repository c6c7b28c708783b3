"""Judging one job of a batch, inside a worker process."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from judge.engine.engine import Workbench
from judge.errors import JudgeError, RequestError
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task, compile_report, grade, prepare
from judge.grading.results import Report, Verdict
from judge.grading.suite import Suite
from judge.solving.batch.jobs import Job, Judged
from judge.solving.evidence import can_shrink, find_evidence
from judge.solving.solution import make_task
from judge.solving.submitting import full_suite
from judge.text import tr


class _Graded(NamedTuple):
    report: Report
    grader: Grader | None = None
    failed: Attempt | None = None


def judge_job(bench: Workbench, job: Job, *, alone: bool) -> Judged:
    """Unless `alone`, a time-out in the result is only a suspicion."""
    guarded = bench.problem(job.problem)
    suite = full_suite(guarded, job.saved)
    task = make_task(bench, guarded, job.source, job.language, job.profile)
    graded = _graded(bench, task, suite, job.suspect)
    timed_out = graded.report.verdict is Verdict.TLE
    if timed_out and alone and job.pypy_may_stand_in and task.language.id == "python":
        with suppress(RequestError, JudgeError):  # Without a working PyPy, the time-out stands.
            pypy = _graded(bench, make_task(bench, guarded, job.source, "pypy"), suite)
            # A crash or a memory overrun could be PyPy's own doing.
            if pypy.report.verdict in (Verdict.AC, Verdict.WA):
                note = tr(
                    "Too slow under CPython, so it was judged under PyPy.",
                    "CPython에서는 시간 초과여서 PyPy로 채점했습니다.",
                )
                graded = pypy._replace(report=_warned(pypy.report, note))
    return _with_evidence(bench, guarded, graded)


def _graded(bench: Workbench, task: Task, suite: Suite, suspect: Report | None = None) -> _Graded:
    grader = prepare(task, bench.runner, bench.settings)
    if not isinstance(grader, Grader):
        return _Graded(compile_report(task, grader, suite))
    if suspect and suspect.tests_digest == suite.digest:
        slow = suite.tests[len(suspect.results) - 1]
        if grader.attempt(slow).verdict is Verdict.TLE:
            return _Graded(suspect)
    report, failed = grade(task, grader, suite)
    return _Graded(report, grader, failed)


def _with_evidence(bench: Workbench, guarded: GuardedProblem, graded: _Graded) -> Judged:
    report, grader, failed = graded
    if not (grader and failed and can_shrink(failed)):
        return Judged(report)
    found = find_evidence(bench, guarded, grader, failed, seconds=bench.settings.shrink_seconds)
    if found.interrupted:
        raise KeyboardInterrupt
    report = _warned(replace(report, failure=found.failure), *found.warnings)
    return Judged(report, found.failure.input if guarded.problem.can("solve") else None)


def _warned(report: Report, *warnings: str) -> Report:
    return replace(report, warnings=(*report.warnings, *warnings))
