"""Recording the reference solution at work."""

from contextlib import suppress
from dataclasses import dataclass

from judge.engine.engine import Engine
from judge.errors import JudgeError, RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import stored_inputs
from judge.kit import Trace
from judge.kit.trace import Frame
from judge.programs.traits import BuiltOnUse
from judge.solving.inputs import Input, in_either_style
from judge.text import tr


@dataclass(frozen=True)
class Recording:
    title: str
    """The problem's."""
    input: str
    answer: str
    frames: tuple[Frame, ...]
    steps: int
    """How many there were in all, recorded or not."""


def record(
    guarded: GuardedProblem, text: str, first: int = 1, steps: int = 500, window: int = 25
) -> Recording:
    trace = Trace(frames=steps, first=first, window=window)
    answer = guarded.answer(text, trace)
    return Recording(str(guarded.problem.title), text, answer, tuple(trace.frames), trace.steps)


def draws(guarded: GuardedProblem) -> bool:
    """Whether the reference draws any step of a sample. One that is a program cannot."""
    if guarded.problem.can("solve") and not isinstance(guarded.problem, BuiltOnUse):
        with suppress(JudgeError):  # A suggestion is not worth an error.
            samples = stored_inputs(guarded, samples_only=True)
            return any(record(guarded, sample.input, steps=1).frames for sample in samples)
    return False


def drawing(engine: Engine, problem: str) -> bool:
    return draws(engine.problem(problem))


def trace(
    engine: Engine, problem: str, given: Input | None, first: int, steps: int, window: int
) -> Recording:
    guarded = engine.problem(problem)
    guarded.require("solve")
    if given is None:
        text = _first_sample(guarded)
    else:
        guarded, text = in_either_style(engine, guarded, given)
    recording = record(guarded, text, first, steps, window)
    if not recording.frames:
        total = recording.steps
        raise RequestError(
            tr(f"This trace has only {total:,} steps.", f"이 과정은 {total:,}단계뿐입니다.")
            if total
            else tr(f"{problem} draws no trace.", f"{problem} 문제는 과정을 그리지 않습니다."),
            "bad-request" if total else "unsupported",
        )
    return recording


def _first_sample(guarded: GuardedProblem) -> str:
    for sample in stored_inputs(guarded, samples_only=True):
        return sample.input
    raise RequestError(
        tr(
            f"{guarded.id} has no sample. Give an input.",
            f"{guarded.id} 문제에는 예제가 없습니다. 입력을 주세요.",
        )
    )
