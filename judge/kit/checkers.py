"""Ways to compare a solution's output with the answer.

Both texts reach a checker with ``\\n`` line ends and without trailing spaces or final newlines.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from judge.text import Text

_NUMBER = r"[-+]?([0-9]{1,400}(\.[0-9]{0,2000})?|\.[0-9]{1,2000})([eE][-+]?[0-9]{1,3})?"


@dataclass(frozen=True)
class Mismatch:
    """Why an output is not right."""

    message: Text | str
    line: int | None = None
    """The line of the output, from 1, to show first."""
    layout_only: bool = False
    """Right but for spacing: accepted with a warning, and PE under strict rules."""

    def __post_init__(self) -> None:
        if not isinstance(self.message, Text | str):
            raise TypeError(f"a Mismatch's message must be text, not {self.message!r}")
        if self.line is not None and not (type(self.line) is int and self.line >= 1):
            raise TypeError(f"a Mismatch's line must be a number from 1, not {self.line!r}")


Checker = Callable[[str, str], Mismatch | None]
"""Takes the expected and the actual output; gives None if the actual one is right."""


@dataclass(frozen=True)
class Tokens:
    """The same words in the same order."""

    def __call__(self, expected: str, actual: str) -> Mismatch | None:
        return _compare(expected, actual, str.__eq__)


@dataclass(frozen=True)
class Floats:
    """Like `Tokens`, but numbers may differ by `tolerance`, absolutely or relatively."""

    tolerance: float = 1e-6

    def __call__(self, expected: str, actual: str) -> Mismatch | None:
        return _compare(expected, actual, self._close)

    def _close(self, want: str, got: str) -> bool:
        return want == got or close(want, got, self.tolerance, self.tolerance)


@dataclass(frozen=True)
class ExactLines:
    """The same lines, character for character: for outputs in which spaces carry meaning."""

    def __call__(self, expected: str, actual: str) -> Mismatch | None:
        pairs = zip_longest(*(text.split("\n") if text else [] for text in (expected, actual)))
        for line, (want, got) in enumerate(pairs, 1):
            if want != got:
                return _difference(Text(f"Line {line}", f"{line}번째 줄"), want, got, line)
        return None


def close(want: str, got: str, absolute: float, relative: float) -> bool:
    """Whether both are numbers, and within either tolerance of each other."""
    if not (re.fullmatch(_NUMBER, want) and re.fullmatch(_NUMBER, got)):
        return False
    from fractions import Fraction

    # Exact arithmetic, so that an error of just the tolerance is not rounded over it.
    allowed = max(Fraction(str(absolute)), Fraction(str(relative)) * abs(Fraction(want)))
    return abs(Fraction(want) - Fraction(got)) <= allowed


def _compare(expected: str, actual: str, same: Callable[[str, str], bool]) -> Mismatch | None:
    if expected == actual:
        return None
    misplaced: Mismatch | None = None
    for want, got in zip_longest(_words(expected), _words(actual)):
        _, line, number, gap = got or want
        if not (want and got and same(want[0], got[0])):
            where = Text(f"Line {line}, token {number}", f"{line}번째 줄 {number}번째 값")
            return _difference(where, want and want[0], got and got[0], line)
        if not misplaced and gap != want[3]:
            # The first line that differs, which for an extra blank line is before the word's own.
            line -= max(0, gap.count("\n") - want[3].count("\n"))
            message = Text(
                f"The values are right, but the spacing or line breaks differ at line {line}.",
                f"값은 맞지만 {line}번째 줄의 공백이나 줄 바꿈이 다릅니다.",
            )
            misplaced = Mismatch(message, line, layout_only=True)
    return misplaced


def _words(text: str) -> Iterator[tuple[str, int, int, str]]:
    """Each word, with its line, its place on the line, and the space before it."""
    line, number = 1, 0
    for match in re.finditer(r"([ \t\n]*+)([^ \t\n]+)", text):
        breaks = match[1].count("\n")
        line, number = line + breaks, 1 if breaks else number + 1
        yield match[2], line, number, match[1]


def _difference(where: Text, want: str | None, got: str | None, line: int) -> Mismatch:
    if got is None:
        en = f"expected {_quoted(want)}, but the output ends"
        ko = f"{_quoted(want)} 값이 나와야 하는데 출력이 끝났습니다"
    elif want is None:
        en = f"the output should have ended, found {_quoted(got)}"
        ko = f"출력이 끝나야 하는데 {_quoted(got)} 값이 더 있습니다"
    else:
        en = f"expected {_quoted(want)}, found {_quoted(got)}"
        ko = f"정답은 {_quoted(want)}인데 출력은 {_quoted(got)}입니다"
        if near := nearness(want, got):
            en, ko = f"{en}. {near.en}", f"{ko}. {near.ko}"
    return Mismatch(Text(f"{where.en}: {en}.", f"{where.ko}: {ko}."), line)


def nearness(want: str, got: str) -> Text | None:
    """For decimals that agree in their first digits, or of which one is the other rounded."""
    places = [len(part) for word in (want, got) for part in re.findall(r"\.([0-9]+)$", word)]
    rounded = len(places) == 2 and 2 <= min(places) < max(places)
    if not re.search("[.eE]", want + got):
        return None
    if close(want, got, 0, 0):
        same = Text("That is the same number, written differently", "값은 같고 표기만 다릅니다")
        return same if "." in want else None
    if not close(want, got, max(1e-6, 0.5 * 0.1 ** min(places) if rounded else 0), 1e-5):
        return None
    from decimal import Decimal

    gap = f"{abs(Decimal(want) - Decimal(got)):.1e}"
    return Text(
        f"The numbers nearly agree: they differ by {gap}", f"두 수는 거의 같습니다(차이 {gap})"
    )


def _quoted(word: str | None) -> str:
    return repr(word if word is None or len(word) <= 40 else word[:40] + "…")
