"""The last step before AC: a search of the problem's sweep, warm where it can be."""

import time
from contextlib import closing
from dataclasses import replace

from judge.engine.engine import Engine
from judge.errors import JudgeError
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Graded
from judge.grading.sweep import sweep_tests
from judge.grading.warm_search import WarmSearch
from judge.text import tr

_MOST_SECONDS = 30


def swept(engine: Engine, guarded: GuardedProblem, graded: Graded) -> Graded:
    """An input that fails counts as one more test. Those that pass are only counted."""
    report, grader, passed = graded.report, graded.grader, 0
    if grader is None or graded.failed:
        return graded
    label, warnings = tr("Trying small inputs:", "작은 입력으로 확인 중:"), []
    give_up = time.monotonic() + _MOST_SECONDS * max(1.0, engine.settings.time_scale)
    try:
        with WarmSearch(grader) as search, closing(search.attempts(sweep_tests(guarded))) as tried:
            for attempt in tried:
                if attempt.failed:
                    grader.confirm(attempt, passed_any=True)
                    return _failing(replace(graded, swept=passed), grader, attempt)
                engine.progress(label, passed := passed + 1)
                if time.monotonic() > give_up:
                    warnings.append(_too_slow(passed))
                    break
    except JudgeError as error:  # The problem's fault must not take away what the tests have shown.
        stopped = tr(
            "The small inputs were not all tried. ", "작은 입력을 다 확인하지 못했습니다. "
        )
        warnings.append(stopped + error.message)
    return replace(graded, report=report.warned(*warnings), swept=passed)


def _failing(graded: Graded, grader: Grader, attempt: Attempt) -> Graded:
    assert attempt.verdict
    report = replace(
        graded.report,
        verdict=attempt.verdict,
        results=(*graded.report.results, attempt.result),
        tests_total=graded.report.tests_total + 1,
        failure=grader.failure(attempt),
    )
    return replace(graded, report=report, failed=attempt)


def _too_slow(passed: int) -> str:
    return tr(
        f"Only {passed} of the small inputs were tried, as each took so long. For more: "
        "judge stress",
        f"실행이 오래 걸려 작은 입력은 {passed}개만 확인했습니다. 더 확인하려면: judge stress",
    )
