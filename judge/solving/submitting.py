"""Judging a solution on the full tests, for a submission, an import or a rejudge."""

from dataclasses import replace

from judge.engine.engine import Engine
from judge.engine.events import Decided
from judge.grading.results import Verdict
from judge.grading.suite import Suite, fixed_suite
from judge.solving.evidence import find_evidence, under_pypy
from judge.solving.inputs import saved_tests
from judge.solving.jobs import Job, Judged
from judge.solving.solution import judge_task
from judge.solving.styles import styled_task
from judge.solving.sweeping import swept
from judge.solving.tracing import draws
from judge.text import tr


def judge_job(engine: Engine, job: Job) -> Judged:
    guarded, task = styled_task(
        engine, job.problem, job.source, job.language, job.style, job.profile
    )
    engine.runner  # noqa: B018 (its first worker starts while the tests are read)
    engine.progress(tr("Preparing the tests", "테스트 준비 중"))
    suite = fixed_suite(guarded, lazily=True)
    suite = replace(suite, tests=(*saved_tests(guarded, job.saved, suite), *suite.tests))
    in_the_suite = job.suspect and job.suspect.tests_total == len(suite.tests)
    if job.suspect and in_the_suite and job.suspect.tests_digest == suite.digest:
        slow = Suite((suite.tests[len(job.suspect.results) - 1],))
        graded = judge_task(engine, task, slow)
        if graded.report.verdict is Verdict.TLE:
            graded = replace(graded, report=job.suspect)
        else:
            graded = judge_task(engine, task, suite)
    else:
        graded = judge_task(engine, task, suite, every_test=job.every_test)
    if job.sweep:
        graded = swept(engine, guarded, graded)
    if graded.report.verdict is Verdict.TLE and not job.alone:
        return Judged(graded.report)
    if graded.report.verdict is Verdict.TLE and job.pypy_may_stand_in:
        pypy = under_pypy(engine, task, suite)
        # A crash or a memory overrun could be PyPy's own doing.
        if not pypy or pypy.report.verdict not in (Verdict.AC, Verdict.WA):
            return Judged(graded.report)
        note = tr(
            "Too slow under CPython, so it was judged under PyPy.",
            "CPython에서는 시간 초과여서 PyPy로 채점했습니다.",
        )
        graded = swept(engine, guarded, replace(pypy, report=pypy.report.warned(note)))
    engine.emit(Decided(graded.report, task.language.name, swept=graded.swept))
    traceable = graded.report.worth_tracing and draws(guarded)
    if not job.shrink and graded.report.verdict is not Verdict.TLE:
        return Judged(graded.report, traceable=traceable)
    found = find_evidence(engine, task, graded, guarded, engine.settings.shrink_seconds)
    failure = found.report.failure
    case = (
        failure.input if failure and failure.shrunk_from and guarded.problem.can("solve") else None
    )
    return Judged(found.report, case, traceable, found.interrupted)


def tests_digest(engine: Engine, problem: str) -> str:
    return fixed_suite(engine.problem(problem)).digest
