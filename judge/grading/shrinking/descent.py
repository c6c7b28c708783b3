"""The loop that takes one successful move after another."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from judge.grading.results import token_count
from judge.grading.shrinking.structure import Move, structural_moves
from judge.grading.shrinking.textual import textual_moves
from judge.kit import Format, InputFormat

FirstFailure = Callable[[Iterable[str]], str | None]
"""The first of some candidates that is valid and fails. It may look ahead, to run them at once."""


def size_of(text: str) -> tuple[int, int]:
    return token_count(text), len(text)


def shrink(format: InputFormat[Any], text: str, first_failure: FirstFailure) -> str:
    """A failing input that no single move improves.

    This ends because no input is visited twice and none is larger than the one before. Only the
    first failure in order is ever taken, so the result does not depend on how many run at once.
    """
    visited, resume = {text}, 0
    while True:
        positions: dict[str, int] = {}
        found = first_failure(_candidates(format, text, resume, visited, positions))
        if found is None:
            return text
        visited.add(found)
        # Moves before this one have just been tried on nearly the same input, so they go last.
        text, resume = found, positions[found]


def _candidates(
    format: InputFormat[Any], text: str, resume: int, visited: set[str], positions: dict[str, int]
) -> Iterator[str]:
    size = size_of(text)
    later = islice(enumerate(_moves(format, text)), resume, None)
    for position, move in chain(later, islice(enumerate(_moves(format, text)), resume)):
        made = move()
        if made and made not in visited and made not in positions and size_of(made) <= size:
            positions[made] = position
            yield made


def _moves(format: InputFormat[Any], text: str) -> Iterator[Move]:
    return structural_moves(format, text) if isinstance(format, Format) else textual_moves(text)
