"""Recording the reference solution at work."""

from dataclasses import dataclass

from judge.errors import RequestError
from judge.grading.lock import stored_inputs
from judge.grading.oracle import Oracle
from judge.kit import InvalidInput, Trace
from judge.kit.trace import Frame
from judge.practice.workbench import Workbench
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
    oracle: Oracle, text: str, *, first: int = 1, steps: int = DEFAULT_STEPS, window: int = 25
) -> Recording:
    trace = Trace(frames=steps, first=first, window=window)
    try:
        answer = oracle.answer(text, trace)
    except InvalidInput as error:  # a stored input, from before the problem changed
        raise RequestError(str(error)) from None
    return Recording(text, answer, tuple(trace.frames), trace.steps)


def first_sample(oracle: Oracle) -> str:
    for sample in stored_inputs(oracle, samples_only=True):
        return sample.input
    raise RequestError(
        tr(
            f"{oracle.id} has no sample. Give an input.",
            f"{oracle.id} 문제에는 예제가 없습니다. 입력을 주세요.",
        )
    )


def stored_input(
    bench: Workbench, oracle: Oracle, submission: int | None, case: int | None
) -> str | None:
    """The failing input of a submission, or a saved case; None if neither is asked for."""
    if submission is not None:
        from judge.practice.records import find_submission

        report = find_submission(bench, submission).report
        problem, text = report.problem, report.failure.input if report.failure else None
    elif case is not None:
        from judge.practice.cases import find_cases

        [saved] = find_cases(bench, [case])
        problem, text = saved.problem, saved.input
    else:
        return None
    if problem != oracle.id:
        raise RequestError(
            tr(
                f"That input is of {problem}, not {oracle.id}.",
                f"{oracle.id} 문제가 아니라 {problem} 문제의 입력입니다.",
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
