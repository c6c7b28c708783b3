"""Inputs that the user brings, and the reference's answers to them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from judge.decoding import MAX_INPUT_BYTES, decode, refuse_oversize
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import read_text
from judge.grading.outputs import digest
from judge.grading.suite import Suite, Test, solved_test
from judge.json_values import Rows, json_of
from judge.kit import InvalidInput
from judge.solving.styles import in_style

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


def in_either_style(
    engine: Engine, guarded: GuardedProblem, given: Input
) -> tuple[GuardedProblem, str]:
    """`valid_input`, for where there is no solution to tell the style: T cases will do too."""
    try:
        return guarded, valid_input(guarded, given)
    except RequestError:
        with suppress(RequestError):
            grouped = in_style(engine, guarded, "cases")
            return grouped, valid_input(grouped, given)
        raise


def given_test(guarded: GuardedProblem, given: Input, *, with_answer: bool = True) -> Test:
    name, text = given.name if isinstance(given, Path) else "-", valid_input(guarded, given)
    if with_answer and guarded.problem.can("solve"):
        return solved_test(guarded, name, text, guarded.answer(text))
    return Test(name, text.encode, None)


def solvable_inputs(engine: Engine, problem: str, inputs: Sequence[Input]) -> list[str]:
    guarded = engine.problem(problem)
    guarded.require("solve")
    return [in_either_style(engine, guarded, given)[1] for given in inputs]


def answers(engine: Engine, problem: str, inputs: Sequence[Input]) -> Rows[Answer]:
    guarded, found = engine.problem(problem), Rows[Answer]()
    guarded.require("solve")
    for given in inputs:
        file = str(given) if isinstance(given, Path) else "-"
        try:
            reading, text = in_either_style(engine, guarded, given)
            found.append(Answer(file, reading.answer(text)))
        except RequestError as error:
            found.append(Answer(file, error=str(error)))
    return found


def saved_tests(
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
        yield replace(test, name=f"saved-{case_id}", name_ko="")
