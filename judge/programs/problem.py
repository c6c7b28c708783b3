"""The problem that a ``problem.toml`` describes."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from judge.decoding import MAX_INPUT_BYTES, decode
from judge.errors import JudgeError
from judge.kit import Ability, InvalidInput, Mismatch, Problem, Rng, Tokens, Trace
from judge.programs.manifest import Manifest, Part
from judge.programs.traits import ExactText
from judge.text import tr

if TYPE_CHECKING:
    from judge.programs.helper import Helper

_DRAWS_FOR_A_SIZE = 4
_ENOUGH_DRAWN = 1 << 20
_MOST_REFUSALS = 30
_EXACT = ExactText()


class ProgramProblem(Problem[str]):
    """Listing one loads nothing that builds or runs, and nothing is built until it is called."""

    format = _EXACT
    sweep_tests = 0  # Each input would cost three runs of other people's programs, of any size.

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.manifest, self._folder = manifest, folder
        self.id, self.title, self.limits = manifest.id, manifest.title, manifest.limits
        self.aliases, self.tags = manifest.aliases, manifest.tags
        self.level, self.exam, self.techniques = manifest.level, manifest.exam, manifest.techniques
        self.random_tests = manifest.random_tests
        self.checker = manifest.compare or Tokens()
        self._parts: dict[Ability, tuple[Part, ...]] = {
            "validate": manifest.validators,
            "generate": manifest.generators,
            "solve": (manifest.reference,) if manifest.reference else (),
            "check": (manifest.checker,) if manifest.checker else (),
        }
        self._helpers: dict[Part, Helper] = {}
        self._valid: set[bytes] = set()

    @property
    def folder(self) -> Path:
        return self._folder

    def can(self, ability: Ability) -> bool:
        return bool(self._parts[ability])

    def build(self, *abilities: Ability) -> None:
        for ability in abilities:
            for part in self._parts[ability]:
                self._helper(part).build()

    def statement(self, locale: str) -> str:
        written, link = super().statement(locale), self.manifest.link
        if written or not link:
            return written
        return f"문제 설명: <{link}>" if locale == "ko" else f"The statement is at <{link}>."

    def validate(self, case: str) -> None:
        key = hashlib.sha256(case.encode()).digest()
        if key in self._valid or not self.manifest.validators:
            return
        from judge.programs.calling import refusal

        for part in self.manifest.validators:
            if reason := refusal(self._helper(part), case):
                raise InvalidInput(reason)
        self._valid.add(key)

    def generate(self, rng: Rng, size: float) -> str:
        refusals = 0
        while True:
            part, args, text = self._draw(rng, size)
            try:
                return self._accepted(text)
            except InvalidInput as error:
                refusals += 1
                if not part.skip_invalid or refusals == _MOST_REFUSALS:
                    raise _invalid(part, args, error) from None
                # Perhaps it is only the inputs of that size that are refused.
                size = size if refusals < 3 else rng.random()

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, str]]:
        for part in self.manifest.edge_cases:
            text = self._helper(part).output(part.args, limit=MAX_INPUT_BYTES)
            name = part.name or "-".join((PurePosixPath(part.source).stem, *part.args))
            try:
                yield name, self._accepted(text)
            except InvalidInput as error:
                raise _invalid(part, part.args, error) from None

    def solve(self, case: str, trace: Trace) -> str:
        [part] = self._parts["solve"]
        return self._helper(part).output(part.args, case)

    def check(self, case: str, expected: str, actual: str) -> Mismatch | None:
        if not (part := self.manifest.checker):
            return self.checker(expected, actual)
        from judge.programs.calling import rejection

        checker = self._helper(part)
        # A Kattis answer file may hold hints for the checker rather than an output. Then the
        # reference's answer cannot stand in for it, and the checker need not accept it.
        if part.convention == "kattis" and (stored := self._stored_answer(case)) is not None:
            return rejection(checker, case, stored, actual)
        mismatch = rejection(checker, case, expected, actual)
        if mismatch and (own := rejection(checker, case, expected, expected)):
            raise JudgeError(
                tr(
                    f"{part.source} rejects even the problem's own answer. {own.message}",
                    f"{part.source}: 문제의 정답까지 오답으로 판정합니다. {own.message}",
                )
            )
        return mismatch

    def _draw(self, rng: Rng, size: float) -> tuple[Part, tuple[str, ...], str]:
        """With no size dial, a few inputs are made and the size picks among them."""
        drawn: list[tuple[Part, tuple[str, ...], str]] = []
        while len(drawn) < _DRAWS_FOR_A_SIZE and sum(len(d[2]) for d in drawn) < _ENOUGH_DRAWN:
            part, seed = rng.choice(self.manifest.generators), str(rng.randint(1, 999_999_999))
            args = tuple(
                a.replace("{seed}", seed).replace("{size}", f"{size:f}") for a in part.args
            )
            drawn.append((part, args, self._helper(part).output(args, limit=MAX_INPUT_BYTES)))
            if any("{size}" in arg for arg in part.args):
                return drawn[-1]
        drawn.sort(key=lambda each: len(each[2]))
        return drawn[min(int(size * len(drawn)), len(drawn) - 1)]

    def _accepted(self, text: str) -> str:
        return _EXACT.first_valid(text, self.validate)

    def _stored_answer(self, case: str) -> str | None:
        size = len(case.encode())
        # Its file may have a byte order mark, longer line ends or no final one.
        sizes = range(size - 1, size + case.count("\n") + 4)
        for file_size, text, answer in self._answered:
            if file_size in sizes and _read(text) == case:
                lines = (line.rstrip(" \t") for line in _read(answer).split("\n"))
                return "\n".join(lines).rstrip("\n")
        return None

    @cached_property
    def _answered(self) -> list[tuple[int, Path, Path]]:
        tests = self.stored_tests()
        return [(t.input.stat().st_size, t.input, t.answer) for t in tests if t.answer]

    def _helper(self, part: Part) -> "Helper":
        from judge.programs.helper import Helper

        if part not in self._helpers:
            self._helpers[part] = Helper(self._folder, part, self.limits)
        return self._helpers[part]


def _read(path: Path) -> str:
    return decode(path.read_bytes(), str(path))


def _invalid(part: Part, args: tuple[str, ...], error: InvalidInput) -> JudgeError:
    command = " ".join((part.source, *args))
    return JudgeError(
        tr(
            f"{command} made an invalid input: {error}",
            f"{command}: 잘못된 입력을 만들었습니다: {error}",
        )
    )
