"""Checks that many validators need. Like `require`, each takes its reason in English and Korean.

`at` names the part of the input as the format does, so that a refusal has a line and a column.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import TypeVar

from judge.kit.formats.invalid import require
from judge.kit.grid import cells, find

__all__ = ["require_border", "require_count", "require_distinct"]

T = TypeVar("T")


def require_distinct(
    values: Iterable[Hashable], en: str, ko: str | None = None, *, at: str
) -> None:
    """Refuse the first value that repeats an earlier one.

    ``{}`` in `at` stands for its position from 0: ``at="sharks[{}].size"``.
    """
    seen: set[Hashable] = set()
    for position, value in enumerate(values):
        require(value not in seen, en, ko, at=at.format(position))
        seen.add(value)


def require_count(
    grid: Sequence[Sequence[T]],
    values: Collection[T],
    en: str,
    ko: str | None = None,
    *,
    least: int = 0,
    most: int | None = None,
    at: str,
) -> None:
    """Refuse the grid named `at` unless `least` to `most` of its cells hold one of `values`.

    The number found is added to the reason. With too many, it points at the first one over.
    """
    found = find(grid, *values)
    spare = [] if most is None else found[most:]
    require(
        len(found) >= least and not spare,
        f"{en}, found {len(found)}",
        ko and f"{ko}. 지금은 {len(found)}칸입니다",
        at="{}[{}][{}]".format(at, *spare[0]) if spare else None,
    )


def require_border(
    grid: Sequence[Sequence[T]], value: T, en: str, ko: str | None = None, *, at: str
) -> None:
    """Refuse the first cell on the border of the grid named `at` that does not hold `value`."""
    rows, columns = len(grid), len(grid[0])
    for r, c in cells(rows, columns):
        if r in (0, rows - 1) or c in (0, columns - 1):
            require(grid[r][c] == value, en, ko, at=f"{at}[{r}][{c}]")
