"""Inputs that the user brings, and the reference's answers to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge.decoding import MAX_INPUT_BYTES, decode, refuse_oversize
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import read_text
from judge.grading.suite import Test, solved_test
from judge.json_values import Rows, json_of
from judge.kit import InvalidInput

Input = Path | str | bytes
"""A file; or the input itself, as text or as the bytes that a file would hold."""


@dataclass(frozen=True)
class Answer:
    file: str
    """``-`` for an input that is no file."""
    answer: str | None = None
    error: str | None = None
    """Why there is no answer."""

    def to_json(self) -> dict[str, Any]:
        return json_of(self, "file error" if self.error else "file answer")


def valid_input(guarded: GuardedProblem, given: Input) -> str:
    """Its clean form. An invalid one is a `RequestError`."""
    if isinstance(given, Path):
        name, text = str(given), read_text(given)
    else:
        data = given.encode(errors="replace") if isinstance(given, str) else given
        refuse_oversize(data, "stdin", MAX_INPUT_BYTES)
        name, text = "stdin", decode(data, "stdin")
    try:
        return guarded.clean(text)
    except InvalidInput as error:
        raise RequestError(f"{name}: {error}", "invalid-input") from None


def given_test(guarded: GuardedProblem, given: Input, *, with_answer: bool = True) -> Test:
    name, text = given.name if isinstance(given, Path) else "-", valid_input(guarded, given)
    if with_answer and guarded.problem.can("solve"):
        return solved_test(guarded, name, text, guarded.answer(text))
    return Test(name, text.encode, None)


def solvable_inputs(engine: Engine, problem: str, inputs: Sequence[Input]) -> list[str]:
    guarded = engine.problem(problem)
    guarded.require("solve")
    return [valid_input(guarded, given) for given in inputs]


def answers(engine: Engine, problem: str, inputs: Sequence[Input]) -> Rows[Answer]:
    guarded, found = engine.problem(problem), Rows[Answer]()
    guarded.require("solve")
    for given in inputs:
        file = str(given) if isinstance(given, Path) else "-"
        try:
            found.append(Answer(file, guarded.answer(valid_input(guarded, given))))
        except RequestError as error:
            found.append(Answer(file, error=str(error)))
    return found
