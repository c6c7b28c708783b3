"""A cursor over an input's lines and words that knows where it is."""

import re
from itertools import islice
from typing import Any

from judge.kit.formats.expressions import Values
from judge.kit.formats.invalid import InvalidInput
from judge.kit.formats.tokens import Token
from judge.text import Text


class Reader:
    """Blank lines and extra spaces are passed over; which line a value is on still matters."""

    def __init__(self, text: str, seeking: str | None = None) -> None:
        self._lines = text.split("\n")
        self._seeking = seeking
        self._line = 0
        self._words: list[str] = []
        self._used = 0
        self.prefix = ""
        """The record being read, such as ``sharks[2].``."""

    def take(self, token: Token, scope: Values) -> Any:
        return self._checked(token, self._next(token.name), scope, token.name)

    def take_many(self, token: Token, count: int, scope: Values, name: str) -> list[Any]:
        if count and not self._seeking:
            self._open_line(f"{name}[0]")
            words = self._words[self._used : self._used + count]
            values = token.convert_all(words, scope) if len(words) == count else None
            if values is not None:
                self._used += count
                return values
        labels = (f"{name}[{at}]" for at in range(count))
        return [self._checked(token, self._next(label), scope, label) for label in labels]

    def take_characters(self, token: Token, count: int, scope: Values, name: str) -> list[Any]:
        word = self._next(name)
        if len(word) != count:
            label = self.prefix + name
            raise self._error(
                f"{label} must be {count} characters with no spaces, found {_quoted(word)}",
                f"{label}: 공백 없는 문자 {count}개가 필요한데 {_quoted(word)}입니다",
            )
        return [
            self._checked(token, character, scope, f"{name}[{at}]", offset=at)
            for at, character in enumerate(word)
        ]

    def end_line(self) -> None:
        if self._used < len(self._words):
            self._used += 1
            extra = _quoted(self._words[self._used - 1])
            raise self._error(
                f"the line should end here, found {extra}",
                f"줄이 여기서 끝나야 하는데 {extra} 값이 더 있습니다",
            )
        self._words, self._used = [], 0

    def end_input(self) -> None:
        if self._advance():
            self._used = 1
            extra = _quoted(self._words[0])
            raise self._error(
                f"the input should end here, found {extra}",
                f"입력이 여기서 끝나야 하는데 {extra} 값이 더 있습니다",
            )

    def _advance(self) -> bool:
        while not self._words and self._line < len(self._lines):
            self._words = self._lines[self._line].split()
            self._line += 1
        return bool(self._words)

    def _open_line(self, name: str) -> None:
        if not self._advance():
            label = self.prefix + name
            reason = Text(f"the input ends before {label}", f"{label} 값 없이 입력이 끝났습니다")
            filled = [number for number, line in enumerate(self._lines, 1) if line.strip()]
            raise InvalidInput(reason, line=max(filled, default=0) + 1, column=1)

    def _next(self, name: str) -> str:
        self._open_line(name)
        if self._used == len(self._words):
            label = self.prefix + name
            reason = Text(f"the line ends before {label}", f"{label} 값 없이 줄이 끝났습니다")
            end = len(self._lines[self._line - 1].rstrip())
            raise InvalidInput(reason, line=self._line, column=end + 1)
        self._used += 1
        return self._words[self._used - 1]

    def _checked(self, token: Token, word: str, scope: Values, name: str, offset: int = 0) -> Any:
        if self._seeking and re.match(re.escape(self._seeking) + r"($|[.\[])", self.prefix + name):
            raise self._error("", "", offset)
        value = token.convert(word, scope)
        if value is None:
            label, wanted = self.prefix + name, token.wanted(scope)
            raise self._error(
                f"{label} must be {wanted.en}, found {_quoted(word)}",
                f"{label}: {wanted.ko} 값이 필요한데 {_quoted(word)}입니다",
                offset,
            )
        return value

    def _error(self, en: str, ko: str, offset: int = 0) -> InvalidInput:
        """An error at the word that was taken last."""
        words = re.finditer(r"\S+", self._lines[self._line - 1])
        start = next(islice(words, self._used - 1, None)).start()
        return InvalidInput(Text(en, ko), line=self._line, column=start + offset + 1)


def _quoted(word: str) -> str:
    return repr(word if len(word) <= 24 else word[:24] + "…")
