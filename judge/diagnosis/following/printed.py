"""The boards that a solution prints, as one more variable."""

import re
from collections.abc import Iterator
from itertools import groupby

from judge.diagnosis.following.series import Index, Series

PRINTED = "<printed>"
_MOST_LINES = 5000
_NUMBERS = re.compile(r"[-\d\s,|\[\](){}]*\d[\s,|\[\](){}]*")


def printed_series(output: str, shapes: set[tuple[int, int]]) -> list[Series]:
    """`shapes` are those of the true grids, to part boards that have no line between them."""
    lines = output.splitlines()
    rows = [_row(line) for line in lines[:_MOST_LINES]]
    blocks = [list(block) for width, block in groupby(rows, len) if width > 1]
    grids = [grid for block in blocks for grid in _grids(block, shapes) if len(grid) > 1]
    states: dict[int, list[dict[Index, int]]] = {
        1: [{(c,): value for c, value in enumerate(row)} for row in rows if len(row) > 1],
        2: [{(r, c): v for r, row in enumerate(g) for c, v in enumerate(row)} for g in grids],
    }
    found = []
    for rank, shown in states.items():
        series = Series(PRINTED + "[]" * rank, rank, cut=len(lines) > _MOST_LINES)
        for time, (before, cells) in enumerate(zip([{}, *shown], shown, strict=False), 1):
            series.writes += [(time, index, cells.get(index)) for index in before | cells]
        found += [series] if shown else []
    return found


def _row(line: str) -> list[int]:
    words = line.split()
    if _NUMBERS.fullmatch(line) and len(numbers := re.findall(r"-?\d{1,18}", line)) > 1:
        return list(map(int, numbers))
    if len(words) == 1 or all(len(word) == 1 for word in words):
        return list(map(ord, "".join(words)))
    return []


def _grids(block: list[list[int]], shapes: set[tuple[int, int]]) -> Iterator[list[list[int]]]:
    width = len(block[0])
    heights = sorted(rows + width - columns for rows, columns in shapes if 0 <= width - columns < 3)
    height = next((each for each in heights if len(block) % each == 0), len(block))
    for top in range(0, len(block), height):
        yield block[top : top + height]
