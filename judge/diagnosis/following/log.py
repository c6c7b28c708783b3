"""Reading the log of a watched run, whose form is in docs/languages.md."""

import re
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from judge.diagnosis.following.series import Index, Series

_MARK = re.compile(rb"\r?\njudge-watch\r?\n")


class Place(NamedTuple):
    line: int
    function: str


@dataclass
class Log:
    """Time is counted in statements that changed something, from 1."""

    series: list[Series] = field(default_factory=list)
    places: dict[int, Place] = field(default_factory=dict)
    ran: list[tuple[int, str]] = field(default_factory=list)
    """The lines that had run, since the entry before, by the change at that time."""

    def lines_run(self, after: int, until: float) -> set[str]:
        first, last = (bisect_right(self.ran, each, key=itemgetter(0)) for each in (after, until))
        return {line for _, lines in self.ran[first:last] for line in lines.split()}


def split_log(stderr: bytes) -> tuple[bytes, Log]:
    """The program's own stderr, and the log. What cannot be read of it counts as cut off."""
    own, *logs = _MARK.split(stderr)
    log, time, whole = Log(), 0, False
    known: dict[str, tuple[Series, set[Index]]] = {}
    with suppress(KeyError, ValueError):
        for record in logs[-1].decode(errors="replace").splitlines() if logs else ():
            kind, _, rest = record.partition(" ")
            if kind == "@":
                line, _, function = rest.partition(" ")
                time += 1
                log.places[time] = Place(int(line), function)
            elif kind == "r":
                log.ran.append((time + 1, rest))
            elif kind == "v":
                number, name = rest.split(" ", 1)
                known[number] = Series(name, name.count("[]")), set()
            elif kind == "lost":
                known[rest][0].cut = True
            elif kind in ("end", "full"):
                whole = kind == "end"
                break
            else:
                _write(*known[kind], time, *rest.split())
    named: dict[str, Series] = {}
    for series, _ in known.values():
        series.cut |= not whole
        # Two blocks of one function may each declare the name.
        if (twin := named.setdefault(series.name, series)) is not series:
            twin.writes = sorted(twin.writes + series.writes, key=itemgetter(0))
            twin.cut |= series.cut
    log.series = list(named.values())
    return own, log


def _write(series: Series, present: set[Index], time: int, value: str = "", *at: str) -> None:
    index = tuple(map(int, at))
    if value != "_":
        if len(index) != series.rank:
            raise ValueError(index)
        present.add(index)
        series.writes.append((time, index, int(value)))
        return
    whole = len(index) == series.rank
    gone = [index] if whole else [each for each in present if each[: len(index)] == index]
    present.difference_update(gone)
    series.writes += [(time, each, None) for each in gone]
