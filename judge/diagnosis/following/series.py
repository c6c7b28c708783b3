"""The history of one variable's cells."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import itemgetter

Index = tuple[int, ...]
Write = tuple[int, Index, int | None]
"""The time, the cell and its new value; None if it is gone."""


@dataclass
class Series:
    """A cell that holds nothing reads as 0, as it does in a fixed array."""

    name: str
    rank: int
    writes: list[Write] = field(default_factory=list)
    cut: bool = False
    """It went on changing unseen."""
    derived: bool = False

    @cached_property
    def timelines(self) -> dict[Index, tuple[list[int], list[int]]]:
        """For each cell, the times of its changes and its value from each on."""
        found: dict[Index, tuple[list[int], list[int]]] = {}
        for time, index, value in self.writes:
            times, values = found.get(index) or found.setdefault(index, ([0], [0]))
            if times[-1] == time:
                values[-1] = value or 0
            elif values[-1] != (value or 0):
                times.append(time)
                values.append(value or 0)
        return found

    @cached_property
    def times(self) -> list[int]:
        """Those at which a cell takes another value."""
        return sorted({time for times, _ in self.timelines.values() for time in times[1:]})

    def times_after(self, time: int) -> list[int]:
        return self.times[bisect_right(self.times, time) :]

    def last_change(self, index: Index, time: int) -> tuple[int, int]:
        """When a cell last changed, up to `time`, and to what."""
        times, values = self.timelines.get(index, ([0], [0]))
        at = bisect_right(times, time) - 1
        return times[at], values[at]

    def changes(self) -> Iterator[tuple[int, Iterator[Write]]]:
        return groupby(self.writes, itemgetter(0))
