"""Recording the reference solution at work."""

from dataclasses import dataclass

from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import stored_inputs
from judge.kit import InvalidInput, Trace
from judge.kit.trace import Frame
from judge.text import tr

DEFAULT_STEPS = 500


@dataclass(frozen=True)
class Recording:
    input: str
    answer: str
    frames: tuple[Frame, ...]
    steps: int
    """How many there were in all, recorded or not."""


def record(
    guarded: GuardedProblem,
    text: str,
    *,
    first: int = 1,
    steps: int = DEFAULT_STEPS,
    window: int = 25,
) -> Recording:
    trace = Trace(frames=steps, first=first, window=window)
    try:
        answer = guarded.answer(text, trace)
    except InvalidInput as error:  # a stored input, from before the problem changed
        raise RequestError(str(error)) from None
    return Recording(text, answer, tuple(trace.frames), trace.steps)


def first_sample(guarded: GuardedProblem) -> str:
    for sample in stored_inputs(guarded, samples_only=True):
        return sample.input
    raise RequestError(
        tr(
            f"{guarded.id} has no sample. Give an input.",
            f"{guarded.id} 문제에는 예제가 없습니다. 입력을 주세요.",
        )
    )


def stored_input(
    bench: Workbench, guarded: GuardedProblem, submission: int | None, case: int | None
) -> str | None:
    """The failing input of a submission, or a saved case; None if neither is asked for."""
    if submission is not None:
        from judge.study.records import find_submission

        report = find_submission(bench, submission).report
        problem, text = report.problem, report.failure.input if report.failure else None
    elif case is not None:
        from judge.study.cases import find_cases

        [saved] = find_cases(bench, [case])
        problem, text = saved.problem, saved.input
    else:
        return None
    if problem != guarded.id:
        raise RequestError(
            tr(
                f"That input is of {problem}, not {guarded.id}.",
                f"{guarded.id} 문제가 아니라 {problem} 문제의 입력입니다.",
            )
        )
    if not text:
        raise RequestError(
            tr(
                f"Submission {submission} has no failing input.",
                f"{submission}번 제출에는 틀린 입력이 없습니다.",
            )
        )
    return text
