"""Other views of a solution's variables: one field of its records, sums, and agents on a grid."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter

from judge.diagnosis.following.series import Index, Series

_MOST_FIELDS = 8
_MOST_WRITES = 10_000
_COORDINATES = range(-1, 111)


def with_derived(logged: Sequence[Series], ranks: set[int]) -> dict[str, Series]:
    """Every series that has one of these ranks, by name."""
    light = [each for each in logged if each.rank and len(each.writes) < _MOST_WRITES]
    fields = [field for each in light if each.rank - 2 <= max(ranks) for field in _fields(each)]
    found = [*logged, *fields]
    for each in (*light, *fields):
        if each.rank > 1 and each.rank - 1 in ranks and not each.name.endswith("#"):
            found.append(_summed(each))
    found += (field for each in fields if each.rank == 3 for field in _fields(each, 1))
    if 2 in ranks:
        records = defaultdict(list)
        for each in (*light, *fields):
            if each.rank == 1 and "#" not in each.name and not each.name.endswith("[]"):
                records[each.name.partition("[]")[0]].append(each)
        found += (grid for columns in records.values() for grid in _placed(columns))
    return {each.name: each for each in found if each.rank in ranks}


def _fields(series: Series, most: int = _MOST_FIELDS) -> list[Series]:
    """The last index held fixed, where it is short enough to number a record's fields."""
    if most > 1 and any(index[-1] >= most for _, index, _ in series.writes):
        return []
    head, _, tail = series.name.rpartition("[]")
    found = [
        Series(f"{head}[{at}]{tail}", series.rank - 1, [], series.cut, derived=True)
        for at in range(most)
    ]
    for time, index, value in series.writes:
        if 0 <= index[-1] < most:
            found[index[-1]].writes.append((time, index[:-1], value))
    return [each for each in found if each.writes]


def _summed(series: Series) -> Series:
    total = Series(f"sum({series.name})", series.rank - 1, [], series.cut, derived=True)
    held: dict[Index, int] = {}
    sums = Counter[Index]()
    for time, index, value in series.writes:
        sums[index[:-1]] += (value or 0) - held.get(index, 0)
        held[index] = value or 0
        total.writes.append((time, index[:-1], sums[index[:-1]]))
    return total


def _placed(columns: list[Series]) -> Iterator[Series]:
    """Two neighbouring fields as a row and a column: the count in each cell, and each sum."""
    pairs = [
        pair
        for pair in pairwise(columns)
        if all((value or 0) in _COORDINATES for each in pair for _, _, value in each.writes)
    ]
    for rows, across in pairs[:3]:
        for weight in (None, *columns[:6]):
            if weight is not rows and weight is not across:
                yield _grid(rows, across, weight)


def _grid(rows: Series, across: Series, weight: Series | None) -> Series:
    parts = [rows, across, *([weight] if weight else [])]
    name = f"{'sum' if weight else 'count'}({', '.join(each.name for each in parts)})"
    grid = Series(name, 2, [], any(each.cut for each in parts), derived=True)
    writes = [(*write, at) for at, part in enumerate(parts) for write in part.writes]
    agents: dict[Index, list[int | None]] = defaultdict(lambda: [None, None, 0 if weight else 1])
    sums = Counter[Index]()
    for time, agent, value, at in sorted(writes, key=itemgetter(0)):
        for sign in (-1, 1):
            r, c, amount = agents[agent]
            if r is not None and c is not None and amount:
                sums[r, c] += sign * amount
                grid.writes.append((time, (r, c), sums[r, c]))
            agents[agent][at] = value
    return grid
