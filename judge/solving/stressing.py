"""Searching for a counterexample, shrinking it, and keeping it."""

import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, replace

from judge.engine.engine import Workbench
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task, compile_report, layout_warning, prepare
from judge.grading.results import Failure, Verdict
from judge.grading.suite import Suite, Test
from judge.history.records import HistoryError
from judge.solving.evidence import OnProgress, can_shrink, find_evidence, quietly, with_pypy_advice
from judge.text import tr

_PATIENCE = 10
"""Stress may shrink this many times longer than submit, so that a seed gives one result."""


@dataclass(frozen=True)
class Search:
    verdict: Verdict
    cases_tried: int = 0
    seconds: float = 0
    failure: Failure | None = None
    warnings: tuple[str, ...] = ()
    case_id: int | None = None
    interrupted: bool = False


def stress(
    bench: Workbench,
    guarded: GuardedProblem,
    task: Task,
    tests: Iterable[Test],
    seconds: float,
    progress: OnProgress = quietly,
) -> Search:
    progress(tr("Building", "컴파일 중"))
    grader = prepare(task, bench.runner, bench.settings)
    if not isinstance(grader, Grader):
        report = compile_report(task, grader, Suite(()))
        return Search(Verdict.CE, failure=report.failure, warnings=report.warnings)
    search, failed = _hunt(grader, tests, seconds, progress)
    if failed is None:
        return search
    grader.confirm(failed, passed_any=search.cases_tried > 1)
    if can_shrink(failed):
        budget = _PATIENCE * bench.settings.shrink_seconds
        found = find_evidence(bench, guarded, grader, failed, seconds=budget, progress=progress)
        warnings = (*search.warnings, *found.warnings)
        search = replace(
            search, failure=found.failure, warnings=warnings, interrupted=found.interrupted
        )
    else:
        search = replace(
            search, failure=with_pypy_advice(bench, task, failed, grader.failure(failed))
        )
    return _kept(bench, guarded, search)


def _hunt(
    grader: Grader, tests: Iterable[Test], seconds: float, progress: OnProgress
) -> tuple[Search, Attempt | None]:
    start, tried, failed, interrupted = time.monotonic(), 0, None, False
    layout: tuple[str, ...] = ()
    label = tr("Cases tried:", "시도한 케이스:")
    try:
        with closing(grader.attempts(tests)) as attempts:
            for attempt in attempts:
                tried += 1
                progress(label, tried)
                failed = attempt if attempt.failed else None
                if attempt.mismatch and not failed and not layout:
                    layout = (layout_warning(attempt.mismatch),)
                if failed or time.monotonic() - start >= seconds:
                    break
    except KeyboardInterrupt:
        failed, interrupted = None, True
        if not tried:
            raise
    verdict = failed.verdict if failed and failed.verdict else Verdict.AC
    spent, warnings = time.monotonic() - start, (*grader.program.warnings, *layout)
    return Search(verdict, tried, spent, warnings=warnings, interrupted=interrupted), failed


def _kept(bench: Workbench, guarded: GuardedProblem, search: Search) -> Search:
    from judge.study.cases import save_inputs

    assert search.failure is not None and search.failure.input is not None
    try:
        [case_id] = save_inputs(bench, guarded.id, [search.failure.input], "stress")
    except HistoryError as error:
        warning = tr(
            f"The counterexample was not saved. {error}", f"반례는 저장되지 않았습니다. {error}"
        )
        return replace(search, warnings=(*search.warnings, warning))
    return replace(search, case_id=case_id)
