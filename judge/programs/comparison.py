"""The ``[compare]`` table: token comparison with the options of Kattis's default validator."""

import re
from dataclasses import dataclass
from typing import Literal

from judge.kit import ExactLines, Mismatch, Tokens

_TOKEN = r"[^ \t\n\r\f\v]+"
_NUMBER = r"[-+]?([0-9]{1,400}(\.[0-9]{0,2000})?|\.[0-9]{1,2000})([eE][-+]?[0-9]{1,3})?"


@dataclass(frozen=True)
class Comparison:
    case_sensitive: bool = True
    spaces: Literal["warn", "ignore", "exact"] = "warn"
    absolute_tolerance: float | None = None
    relative_tolerance: float | None = None

    def __call__(self, expected: str, actual: str) -> Mismatch | None:
        if expected == actual:
            return None
        wanted = iter(re.findall(_TOKEN, expected))

        def respelt(token: re.Match[str]) -> str:
            want = next(wanted, token[0])
            return want if want == token[0] or self._as_good(want, token[0]) else token[0]

        # Each token that is good enough becomes the answer's own, so only real differences remain.
        actual = re.sub(_TOKEN, respelt, actual)
        if self.spaces == "exact":
            return ExactLines()(expected, actual)
        mismatch = Tokens()(*(re.sub(r"[\r\f\v]", " ", text) for text in (expected, actual)))
        return None if mismatch and mismatch.layout_only and self.spaces == "ignore" else mismatch

    def _as_good(self, want: str, got: str) -> bool:
        tolerant = (self.absolute_tolerance, self.relative_tolerance) != (None, None)
        if tolerant and re.fullmatch(_NUMBER, want) and re.fullmatch(_NUMBER, got):
            from fractions import Fraction

            # Exact arithmetic, so that an error of just the tolerance is not rounded over it.
            absolute = Fraction(str(self.absolute_tolerance or 0))
            relative = Fraction(str(self.relative_tolerance or 0)) * abs(Fraction(want))
            return abs(Fraction(want) - Fraction(got)) <= max(absolute, relative)
        return not self.case_sensitive and want.encode().lower() == got.encode().lower()
