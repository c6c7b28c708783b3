"""The exam's usual form: T cases in one input, and ``#x`` before each answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from judge.kit.checkers import Checker, Mismatch
from judge.kit.formats.format import CaseT, Format
from judge.kit.formats.invalid import InvalidInput
from judge.kit.formats.parts import Line, Records
from judge.kit.formats.sizes import Sizes
from judge.kit.formats.tokens import Int
from judge.kit.problem import Ability, Problem, answer_lines, makes_extremes
from judge.kit.rng import Rng
from judge.kit.trace import Trace

_USUAL_CASES = 6
_TINY_CASES = 3
_LIGHT_SIZE = 0.3
_COPIED = (
    "id title limits aliases tags techniques level exam random_tests tiny_tests sweep_tests "
    "sweep_size"
)


@dataclass(frozen=True)
class Cases(Generic[CaseT]):
    cases: list[CaseT]


class InCases(Problem[Cases[CaseT]]):
    """A problem that is written for `one` case, and set with up to `most` in an input.

    Its limits hold for a whole input. A random input has at most `drawn` cases, and only `full` of
    them are large: lower that where the reference is slow.
    """

    style = "cases"

    def __init__(
        self, one: Problem[CaseT], most: int = 50, *, drawn: int = 0, full: int = 0
    ) -> None:
        if not isinstance(one.format, Format) or one.can("check"):
            raise TypeError("InCases needs a problem with a Format, and with no check of its own")
        self.one, self._drawn, self._full = one, drawn or most, full or most
        for name in _COPIED.split():
            setattr(self, name, getattr(one, name))
        block = one.format.block
        records = Records("cases", "T", *block.parts, into=block.into)
        self.format = Format(Line(Int("T", 1, most)), records, into=Cases)
        self.size_bounds = {"T": (1, self._drawn), **(one.size_bounds if records.sized else {})}
        self.checker = _Numbered(one.checker)

    @property
    def folder(self) -> Path:
        return self.one.folder

    def can(self, ability: Ability) -> bool:
        return self.one.can(ability)

    def validate(self, case: Cases[CaseT]) -> None:
        for at, each in enumerate(case.cases):
            try:
                self.one.validate(each)
            except InvalidInput as error:
                error.at = f"cases[{at}]" + (f".{error.at}" if error.at else "")
                raise

    def solve(self, case: Cases[CaseT], trace: Trace) -> list[str]:
        answers = ("\n".join(answer_lines(self.one.solve(each, trace))) for each in case.cases)
        return [numbered(number, answer) for number, answer in enumerate(answers, 1)]

    def generate(self, rng: Rng, size: float) -> Cases[CaseT]:
        count = rng.scaled(size, 1, self._drawn, usual=min(self._drawn, _USUAL_CASES))
        sizes = [size if at < self._full else min(size, _LIGHT_SIZE) for at in range(count)]
        # A case after a larger one finds what that one left behind.
        sizes[1::3] = [each * rng.random() for each in sizes[1::3]]
        return Cases([self.one.generate(rng, each) for each in sizes])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Cases[CaseT]]]:
        return ((name, Cases([case])) for name, case in self.one.edge_cases(rng))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Cases[CaseT]]]:
        rounds = [dict(self.one.tiny_cases(rng)) for _ in range(_TINY_CASES)]
        for name in rounds[0]:
            yield name, Cases([each[name] for each in rounds if name in each])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Cases[CaseT]:
        own = {name: value for name, value in sizes.items() if name != "T"}
        fitting = own and makes_extremes(self.one)
        return Cases(
            [
                self.one.extreme_case(rng, own) if fitting else self.one.generate(rng, 0)
                for _ in range(sizes["T"])
            ]
        )


@dataclass(frozen=True)
class _Numbered:
    """An answer may begin on the line of its ``#x``, or on the next."""

    checker: Checker

    def __call__(self, expected: str, actual: str) -> Mismatch | None:
        mismatch = self.checker(expected, actual)
        joined = (re.sub(r"(?m)^(#\d+)\n(?!#)", r"\1 ", text) for text in (expected, actual))
        return mismatch if mismatch and self.checker(*joined) else None


def numbered(number: int, answer: str) -> str:
    return f"#{number} {answer}".rstrip()


def together(inputs: Sequence[str]) -> str:
    return f"{len(inputs)}\n" + "".join(inputs)


def apart(problem: Problem[Any], text: str) -> list[str]:
    """Each case of a valid input, without the count. Empty unless the problem is in cases."""
    format = problem.format
    if problem.style != "cases" or not isinstance(format, Format) or len(format.block.fields) != 2:
        return []
    records = format.block.fields[1]
    if not isinstance(records, Records):
        return []
    cases = format.read_tree(text)[records.name]
    return ["".join(f"{line}\n" for line in records.blocks[0].write(each)) for each in cases]
