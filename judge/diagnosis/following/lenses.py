"""The ways in which a variable may hold a state: shifted, transposed, or in another coding."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product

from judge.diagnosis.following.series import Index, Series
from judge.diagnosis.following.truth import Truth
from judge.text import Text

_OFFSETS: dict[int, list[Index]] = {
    0: [()],
    1: [(0,), (1,)],
    2: [(0, 0), (1, 1), (1, 0), (0, 1), (2, 2)],
}
_MOST_MARKS = 6
_UNWRITTEN = ([0], [0])


@dataclass(frozen=True)
class Coding:
    note: Text | None
    """How the solution's values were read, if not as they are."""
    read: Callable[[int], int] = field(compare=False)
    exact: bool = True
    """False if it tells only which cells are filled."""


def _shifted(by: int) -> Coding:
    note = Text(f"each value {-by:+}", f"값마다 {-by:+}")
    return Coding(note, lambda value: value - by)


def _marked(mark: int) -> Coding:
    note = Text(f"1 where it holds {mark}", f"값이 {mark}인 칸을 1로")
    return Coding(note, lambda value: value == mark, exact=False)


_DIGITS = Text("digits as numbers", "숫자 문자를 수로")
_EXACT = (
    Coding(None, int),
    _shifted(1),
    _shifted(-1),
    Coding(Text("negative values as 0", "음수는 0으로"), lambda value: max(value, 0)),
    Coding(_DIGITS, lambda value: value - 48),
)
_FILLED = (
    Coding(Text("1 where it is not 0", "0이 아닌 칸을 1로"), bool, exact=False),
    Coding(Text("1 where it is above 0", "양수인 칸을 1로"), lambda v: v > 0, exact=False),
)


@dataclass(frozen=True)
class Lens:
    offset: Index
    transposed: bool
    coding: Coding

    def index(self, cell: Index) -> Index:
        """Where the variable keeps a cell of the state."""
        if len(cell) == 2:
            r, c = cell[::-1] if self.transposed else cell
            return r + self.offset[0], c + self.offset[1]
        return (cell[0] + self.offset[0],) if cell else ()

    def wanted(self, value: int) -> int:
        return value if self.coding.exact else bool(value)

    def is_bare(self, truth: Truth) -> bool:
        """A row or a grid that is so plain that many a variable holds it by chance."""
        few = len(truth.cells) < (3 if self.coding.exact else 5)
        return bool(self.offset) and (few or len(set(map(self.wanted, truth.cells.values()))) < 2)

    def cells(self, series: Series, truth: Truth, time: int) -> dict[Index, int]:
        """What the variable holds at a time, in the state's own terms."""
        read = self.coding.read
        return {at: int(read(series.last_change(self.index(at), time)[1])) for at in truth.cells}

    def differing(self, series: Series, truth: Truth, time: int) -> list[Index]:
        held = self.cells(series, truth, time)
        return sorted(at for at, value in truth.cells.items() if held[at] != self.wanted(value))

    def find(self, series: Series, truth: Truth, time: int = 0) -> int | None:
        """The first time, from this one on, at which the variable holds the state.

        Each cell in turn moves the time on to when it is next right, until none does.
        """
        timelines, read, exact = series.timelines, self.coding.read, self.coding.exact
        while True:
            start = time
            for cell, value in truth.cells.items():
                times, values = timelines.get(self.index(cell), _UNWRITTEN)
                wanted, at = value if exact else bool(value), bisect_right(times, time) - 1
                while read(values[at]) != wanted:
                    at += 1
                    if at == len(times):
                        return None
                    time = times[at]
            if time == start:
                return time


def lenses(series: Series, truth: Truth) -> Iterator[Lens]:
    """The plainest first."""
    codings: list[Coding] = list(_EXACT if series.rank else _EXACT[:3])
    if series.rank and isinstance(next(iter(truth.cells.values())), bool):
        marks = {value or 0 for _, _, value in series.writes}
        codings = [*_FILLED, *map(_marked, sorted(marks) if len(marks) <= _MOST_MARKS else ())]
    elif series.rank == 2:
        codings += _FILLED
    turns = (False, True) if series.rank == 2 else (False,)
    for coding, turned, offset in product(codings, turns, _OFFSETS[series.rank]):
        yield Lens(offset, turned, coding)
