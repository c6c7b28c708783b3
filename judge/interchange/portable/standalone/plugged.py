"""A problem written in Python, as validator, checker and reference."""

from functools import cached_property
from importlib import import_module
from typing import Any

from judge.grading.outputs import answer_text, normalised, readable
from judge.kit import InvalidInput, Problem, Trace


class Plugged:
    def __init__(self, source: Problem[Any] | tuple[str, str]) -> None:
        """A problem, or the name of the module whose hook returns it and the problem's id."""
        self._source = source

    @cached_property
    def _problem(self) -> Problem[Any]:
        if isinstance(self._source, Problem):
            return self._source
        module, id = self._source
        problems: list[Problem[Any]] = list(import_module(module).judge_problems())
        return next(problem for problem in problems if problem.id == id)

    def solve(self, case: bytes) -> str:
        return answer_text(self._problem.solve(self._problem.format.parse(case.decode()), Trace()))

    def refusal(self, case: bytes) -> str | None:
        problem, text = self._problem, readable(case)
        try:
            problem.validate(problem.format.parse(text))
        except InvalidInput as error:
            return str(error)
        if problem.format.write(problem.format.parse(text)).encode() != case:
            return "The values are valid, but not their spacing, line ends or spelling."
        return None

    def rejection(self, case: bytes, expected: bytes, actual: bytes) -> str | None:
        problem, texts = self._problem, (normalised(readable(each)) for each in (expected, actual))
        if problem.can("check"):
            mismatch = problem.check(problem.format.parse(case.decode()), *texts)
        else:
            mismatch = problem.checker(*texts)
        return str(mismatch.message) if mismatch and not mismatch.layout_only else None
