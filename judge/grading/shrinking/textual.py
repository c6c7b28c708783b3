"""Smaller inputs with no declared format: fewer lines and tokens, then lower numbers.

Deleting things usually has to go with lowering the count of them, which is somewhere above. So each
deletion is also tried with each of the nearest earlier numbers lowered by as much.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from judge.grading.shrinking.structure import Move

_Lines = list[list[str]]
_COUNTS_TRIED = 5


def textual_moves(text: str) -> Iterator[Move]:
    lines = [line.split() for line in text.rstrip("\n").split("\n")]
    for start, width in _runs(len(lines)):
        for count in _counts(lines, start, 0, width):
            yield partial(_without_lines, lines, start, width, count)
    for top, bottom in _tables(lines):
        for start, width in _runs(len(lines[top])):
            for count in _counts(lines, top, start if bottom == top + 1 else 0, width):
                yield partial(_without_columns, lines, range(top, bottom), start, width, count)
                if bottom - top == len(lines[top]):
                    yield partial(_without_cross, lines, range(top, bottom), start, width, count)
    for rows, count in _counted_strings(lines):
        length = len(lines[rows[0]][0])
        for start, width in _runs(length):
            yield partial(_without_characters, lines, rows, start, width, count, False)
            if len(rows) == length:
                yield partial(_without_characters, lines, rows, start, width, count, True)
    for r, line in enumerate(lines):
        for c, word in enumerate(line):
            for lower in _lower(word):
                yield partial(_replaced, lines, r, c, lower)


def _runs(count: int) -> Iterator[tuple[int, int]]:
    width = 1 << max(0, count.bit_length() - 1)
    while width:
        yield from ((start, width) for start in range(count - width, -1, -width))
        width //= 2


def _tables(lines: _Lines) -> Iterator[tuple[int, int]]:
    """Each run of lines of one width, with and without its first line, which may be a header."""
    top = 0
    for r in range(1, len(lines) + 1):
        if r == len(lines) or len(lines[r]) != len(lines[top]):
            yield from ((first, r) for first in (top, top + 1) if first < r)
            top = r


def _counts(lines: _Lines, row: int, column: int, width: int) -> list[tuple[int, int] | None]:
    """The places, before this one, of numbers that may be counting what is deleted; then None."""
    above = next(
        (r for r in range(row - 1, max(-1, row - 200), -1) if len(lines[r]) != len(lines[row])), 0
    )
    places = [
        (r, c)
        for r in dict.fromkeys((0, above, row - 1))
        if 0 <= r < row
        for c in range(min(4, len(lines[r])))
    ]
    places += [(row, 0)] if column else []
    large = [(r, c) for r, c in places if _is_number(lines[r][c]) and int(lines[r][c]) >= width]
    return [*large[:_COUNTS_TRIED], None]


def _counted_strings(lines: _Lines) -> Iterator[tuple[range, tuple[int, int]]]:
    """A string, or a grid of characters, with each earlier number that equals its width."""
    top = 0
    for length, run in groupby(len(line[0]) if len(line) == 1 else 0 for line in lines):
        rows = range(top, top := top + sum(1 for _ in run))
        for r in dict.fromkeys((0, rows[0] - 1)) if length > 1 and rows[0] else ():
            places = (c for c, word in enumerate(lines[r][:4]) if word == str(length))
            yield from ((rows, (r, c)) for c in places)


def _is_number(word: str) -> bool:
    return re.fullmatch(r"-?[0-9]{1,30}", word) is not None


def _lower(word: str) -> list[str]:
    if not _is_number(word):
        parts = (word[: len(word) // 2], word[len(word) // 2 :], word[:-1], word[1:])
        return [part for part in dict.fromkeys(parts) if 0 < len(part) < len(word)]
    value = int(word)
    steps = (abs(value) // 2, abs(value) // 8, abs(value) // 64, 1)
    sizes = sorted({0, 1, *(abs(value) - step for step in steps)})
    return [str(size if value > 0 else -size) for size in sizes if 0 <= size < abs(value)]


def _counted_down(lines: _Lines, count: tuple[int, int] | None, by: int) -> _Lines:
    lines = [line[:] for line in lines]
    if count:
        lines[count[0]][count[1]] = str(int(lines[count[0]][count[1]]) - by)
    return lines


def _without_lines(lines: _Lines, start: int, width: int, count: tuple[int, int] | None) -> str:
    lines = _counted_down(lines, count, width)
    return _text(lines[:start] + lines[start + width :])


def _without_columns(
    lines: _Lines, rows: range, start: int, width: int, count: tuple[int, int] | None
) -> str:
    lines = _counted_down(lines, count, width)
    for r in rows:
        del lines[r][start : start + width]
    return _text(lines)


def _without_cross(
    lines: _Lines, rows: range, start: int, width: int, count: tuple[int, int] | None
) -> str:
    narrower = _without_columns(lines, rows, start, width, count)
    return _without_lines(
        [line.split() for line in narrower.split("\n")[:-1]], rows[start], width, None
    )


def _without_characters(
    lines: _Lines, rows: range, start: int, width: int, count: tuple[int, int], square: bool
) -> str:
    lines = _counted_down(lines, count, width)
    for r in rows:
        lines[r] = [lines[r][0][:start] + lines[r][0][start + width :]]
    if square:
        del lines[rows[start] : rows[start] + width]
    return _text(lines)


def _replaced(lines: _Lines, r: int, c: int, word: str) -> str:
    return _text([*lines[:r], [*lines[r][:c], word, *lines[r][c + 1 :]], *lines[r + 1 :]])


def _text(lines: _Lines) -> str:
    return "".join(" ".join(line) + "\n" for line in lines)
