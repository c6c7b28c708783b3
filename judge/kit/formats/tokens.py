"""The single values of an input: each is one word between spaces."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from judge.kit.formats.expressions import Amount, Values, evaluate, names_in, show
from judge.text import Text


class Token(ABC):
    name: str

    @abstractmethod
    def convert(self, word: str, scope: Values) -> Any:
        """The value that `word` spells, or None if it is not allowed."""

    def convert_all(self, words: list[str], scope: Values) -> list[Any] | None:
        values = [self.convert(word, scope) for word in words]
        return None if None in values else values

    def spell(self, values: Iterable[Any]) -> Iterable[str]:
        return map(str, values)

    @abstractmethod
    def wanted(self, scope: Values) -> Text:
        """What is allowed, to follow "must be"."""

    @abstractmethod
    def bound(self, name: str) -> str:
        """What is allowed, as a line of the statement."""

    @abstractmethod
    def simpler(self, value: Any, scope: Values) -> Iterator[Any]:
        """Plainer values than this one, the plainest first."""

    def fit(self, value: Any, scope: Values) -> Any:
        """The nearest value that is allowed now that earlier ones have changed."""
        return value

    def uses(self) -> set[str]:
        return set()


def _is_plain(digits: str) -> bool:
    """``int`` takes underscores and other scripts' digits; a solution's ``scanf`` does not."""
    return digits.isascii() and "_" not in digits


class Int(Token):
    """A whole number from `low` to `high`, both included."""

    def __init__(self, name: str, low: Amount, high: Amount) -> None:
        self.name, self.low, self.high = name, low, high

    def span(self, scope: Values) -> tuple[int, int]:
        return evaluate(self.low, scope), evaluate(self.high, scope)

    def convert(self, word: str, scope: Values) -> int | None:
        try:
            value = int(word)
        except ValueError:
            return None
        within = evaluate(self.low, scope) <= value <= evaluate(self.high, scope)
        return value if within and _is_plain(word) else None

    def convert_all(self, words: list[str], scope: Values) -> list[int] | None:
        if not _is_plain("".join(words)):
            return None
        try:
            values = list(map(int, words))
        except ValueError:
            return None
        low, high = self.span(scope)
        return values if not values or (low <= min(values) and max(values) <= high) else None

    def wanted(self, scope: Values) -> Text:
        low, high = self.span(scope)
        return Text(f"in {low}..{high}", f"{low}..{high} 범위의 정수")

    def bound(self, name: str) -> str:
        return f"{show(self.low)} ≤ {name} ≤ {show(self.high)}"

    def simpler(self, value: int, scope: Values) -> Iterator[int]:
        plainest = self.fit(0, scope)
        gap, sign = abs(value - plainest), 1 if value > plainest else -1
        for left in sorted({0, 1, gap // 2, gap - gap // 8 - 1, gap - 2, gap - 1}):
            if 0 <= left < gap:
                yield plainest + sign * left

    def fit(self, value: int, scope: Values) -> int:
        low, high = self.span(scope)
        return max(low, min(value, high))

    def uses(self) -> set[str]:
        return names_in(self.low, self.high)


class Index(Int):
    """A position among `of` things, counted from `base`: a row, a column or an item's number.

    The shrinker renumbers it when it deletes one of those things. On a square grid, the first
    index of a pair is taken as the row and the second as the column. With `blank`, ``base - 1``
    is allowed too and stands for "none".
    """

    def __init__(self, name: str, of: str, *, base: int = 1, blank: bool = False) -> None:
        super().__init__(name, base - blank, of if base == 1 else f"{of}{base - 1:+}")
        self.of, self.base, self.blank = of, base, blank


class Choice(Token):
    """One of a few numbers or words. List the plainest first: the shrinker moves towards it."""

    def __init__(self, name: str, options: Iterable[int] | Iterable[str]) -> None:
        self.name = name
        self.options = {str(option): option for option in options}

    def convert(self, word: str, scope: Values) -> object:
        return self.options.get(word)

    def wanted(self, scope: Values) -> Text:
        listed = " ".join(self.options)
        return Text(f"one of {listed}", f"{listed} 중 하나")

    def bound(self, name: str) -> str:
        return f"{name} ∈ {{{', '.join(self.options)}}}"

    def simpler(self, value: object, scope: Values) -> Iterator[object]:
        options: list[object] = list(self.options.values())
        return iter(options[: options.index(value)])


class Keyword(Choice):
    """A word that is always there, such as the ``100`` of a first command. No case holds it."""

    def __init__(self, word: str | int) -> None:
        super().__init__(f"word_{word}", [str(word)])
        self.word = str(word)

    def bound(self, name: str) -> str:
        return ""


class Word(Token):
    """A string over `alphabet`, of `shortest` to `longest` characters (default: exactly)."""

    def __init__(
        self, name: str, alphabet: str, shortest: Amount, longest: Amount | None = None
    ) -> None:
        self.name, self.alphabet, self.shortest = name, alphabet, shortest
        self.longest = shortest if longest is None else longest

    def convert(self, word: str, scope: Values) -> str | None:
        fits = evaluate(self.shortest, scope) <= len(word) <= evaluate(self.longest, scope)
        return word if fits and not word.strip(self.alphabet) else None

    def wanted(self, scope: Values) -> Text:
        low, high = evaluate(self.shortest, scope), evaluate(self.longest, scope)
        length = str(low) if low == high else f"{low}..{high}"
        return Text(
            f"{length} characters out of {self.alphabet}",
            f"{self.alphabet} 중의 문자로 된 길이 {length}의 문자열",
        )

    def bound(self, name: str) -> str:
        length = f"{show(self.shortest)} ≤ |{name}| ≤ {show(self.longest)}"
        if self.shortest == self.longest:
            length = f"|{name}| = {show(self.shortest)}"
        steps = groupby(enumerate(self.alphabet), lambda at: (ord(at[1]) - at[0], at[1].isalnum()))
        runs = ("".join(letter for _, letter in run) for _, run in steps)
        letters = "".join(f"{run[0]}-{run[-1]}" if len(run) > 5 else run for run in runs)
        return f"{length}, {name} ∈ [{letters}]*"

    def simpler(self, value: str, scope: Values) -> Iterator[str]:
        width = len(value) - max(1, evaluate(self.shortest, scope))
        while width > 0:
            for start in range(0, len(value) - width + 1, width):
                yield value[:start] + value[start + width :]
            width //= 2
        for at, character in enumerate(value):
            if character != self.alphabet[0]:
                yield value[:at] + self.alphabet[0] + value[at + 1 :]

    def fit(self, value: str, scope: Values) -> str:
        return value[: evaluate(self.longest, scope)]

    def uses(self) -> set[str]:
        return names_in(self.shortest, self.longest)


class Real(Token):
    """A decimal number from `low` to `high`, with at most `digits` places after the point."""

    def __init__(self, name: str, low: float, high: float, *, digits: int = 6) -> None:
        self.name, self.low, self.high, self.digits = name, low, high, digits

    def convert(self, word: str, scope: Values) -> float | None:
        match = re.fullmatch(r"-?[0-9]+(?:\.([0-9]+))?", word)
        if not match or len((match[1] or "").rstrip("0")) > self.digits:
            return None
        return float(word) if self.low <= float(word) <= self.high else None

    def spell(self, values: Iterable[float]) -> Iterable[str]:
        return (f"{value:.{self.digits}f}" for value in values)

    def wanted(self, scope: Values) -> Text:
        return Text(
            f"in {self.low}..{self.high} with at most {self.digits} decimal places",
            f"{self.low}..{self.high} 범위의 소수(소수점 아래 {self.digits}자리 이하)",
        )

    def bound(self, name: str) -> str:
        return f"{self.low} ≤ {name} ≤ {self.high}"

    def simpler(self, value: float, scope: Values) -> Iterator[float]:
        plainest = max(self.low, min(0.0, self.high))
        if value != plainest:
            yield plainest
            yield from (near for near in (float(int(value)), round(value, 1)) if near != value)
