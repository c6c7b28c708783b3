"""The two ways in which grading treats a problem made of programs unlike any other."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from judge.decoding import plain_spaces
from judge.kit import Ability, InvalidInput, PlainText


class ExactText(PlainText):
    """A text that reaches a solution unchanged: a tab or a trailing space may be part of it."""

    def parse(self, text: str) -> str:
        return text

    def first_valid(self, text: str, validate: Callable[[str], object]) -> str:
        """The text if it is valid, or else a tidier form: validators are strict about spaces."""
        try:
            validate(text)
        except InvalidInput:
            tidier = super().parse(text)
            if tidier == text:
                tidier = super().parse(plain_spaces(text)).lstrip("\n")
            if tidier == text:
                raise
            return self.first_valid(tidier, validate)
        return text


@runtime_checkable
class BuiltOnUse(Protocol):
    def build(self, *abilities: Ability) -> None:
        """Build the programs behind these abilities now, rather than during a timed search."""
