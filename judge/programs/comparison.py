"""The ``[compare]`` table: token comparison with the options of Kattis's default validator."""

import re
from dataclasses import dataclass
from typing import Literal

from judge.kit import ExactLines, Mismatch, Tokens
from judge.kit.checkers import close

_TOKEN = r"[^ \t\n\r\f\v]+"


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
        tolerances = self.absolute_tolerance, self.relative_tolerance
        if tolerances != (None, None) and close(want, got, *(each or 0 for each in tolerances)):
            return True
        return not self.case_sensitive and want.encode().lower() == got.encode().lower()
