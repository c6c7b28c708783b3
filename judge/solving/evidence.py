"""Making a failure as useful as it can be. None of this changes a verdict."""

from dataclasses import dataclass, replace
from typing import Protocol

from judge.building.selection import find_language
from judge.engine.engine import Workbench
from judge.errors import JudgeError, RequestError
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task, prepare
from judge.grading.lock import confirm_reference
from judge.grading.results import Failure, Verdict, token_count
from judge.text import tr


class OnProgress(Protocol):
    def __call__(self, label: str, done: int | None = None, total: int | None = None) -> None: ...


def quietly(label: str, done: int | None = None, total: int | None = None) -> None:
    """An `OnProgress` for when nobody is watching."""


@dataclass(frozen=True)
class Evidence:
    failure: Failure
    interrupted: bool = False
    warnings: tuple[str, ...] = ()


def can_shrink(attempt: Attempt) -> bool:
    """A small input says nothing about a time-out or a memory overrun."""
    return attempt.verdict in (Verdict.WA, Verdict.RE) and not attempt.outcome.exceeded


def find_evidence(
    bench: Workbench,
    guarded: GuardedProblem,
    grader: Grader,
    failed: Attempt,
    *,
    seconds: float,
    progress: OnProgress = quietly,
) -> Evidence:
    """Shrink and diagnose. Ctrl-C, or a fault of the problem's, keeps the best so far."""
    from judge.grading.counterexample import Counterexample

    search = Counterexample(guarded, grader, failed)

    def show() -> None:
        size = token_count(search.text)
        progress(
            tr(f"Shrinking: {size:,} values; runs:", f"반례 줄이는 중: 값 {size:,}개, 실행"),
            search.runs,
        )

    search.on_run = show
    try:
        show()
        confirm_reference(guarded)
        search.shrink(seconds * bench.settings.time_scale)
        progress(tr("Looking for the cause", "원인을 찾는 중"))
        search.diagnose(bench.settings)
    except KeyboardInterrupt:
        return Evidence(search.failure(), interrupted=True)
    except JudgeError as error:
        stopped = tr(f"Shrinking stopped early. {error}", f"반례 줄이기를 중단했습니다. {error}")
        return Evidence(search.failure(), warnings=(stopped,))
    return Evidence(search.failure())


def with_pypy_advice(bench: Workbench, task: Task, failed: Attempt, failure: Failure) -> Failure:
    """For a time-out under CPython: say so if PyPy passes that test."""
    if task.language.id != "python" or failed.verdict is not Verdict.TLE:
        return failure
    try:
        pypy = find_language("pypy", bench.registry.languages(built_in_only=True))
        grader = prepare(replace(task, language=pypy), bench.runner, bench.settings)
        if not isinstance(grader, Grader) or (again := grader.attempt(failed.test)).failed:
            return failure
    except (RequestError, JudgeError):
        return failure
    advice = tr(
        f"PyPy passes this test in {again.outcome.cpu_ms} ms. Try: --lang pypy",
        f"PyPy로는 이 테스트를 {again.outcome.cpu_ms} ms에 통과합니다. "
        "--lang pypy로 제출해 보세요.",
    )
    return replace(failure, message=f"{failure.message}\n{advice}")
