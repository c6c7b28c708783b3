"""Where a step ends in the solution's own run, and the line that wrote a wrong cell."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

from judge.diagnosis.following.followers import Follower, Walk
from judge.diagnosis.following.log import Place
from judge.diagnosis.following.printed import PRINTED
from judge.diagnosis.following.series import Index, Series
from judge.diagnosis.following.truth import Truth

_MOST_EXAMPLES = 40
_MOST_CHANGES = 3000
_MOST_UNSEEN = 4


@dataclass(frozen=True)
class Habits:
    """How the solution carries out one step when it gets it right."""

    writers: frozenset[Place]
    """The statements that change the variable."""
    afterwards: frozenset[str]
    """The lines that run once the step is done, and never in the middle of it."""


def habits(follower: Follower, step: str) -> Habits:
    writers: set[Place] = set()
    during: set[str] = set()
    after, examples = Counter[str](), 0
    for walk in follower.walks if not follower.variable.startswith(PRINTED) else ():
        log, starts = walk.run.log, [0, *(time for _, time in walk.hits)]
        for (truth, end), start in zip(walk.hits, starts, strict=False):
            # From time 0, the reading of the input would count as part of the step.
            apart = start or truth.number == 1
            if truth.step == step and end > start and apart and examples < _MOST_EXAMPLES:
                later = walk.series.times_after(start)
                own = [time for time in later if time <= end]
                writers.update(log.places[time] for time in own if time in log.places)
                during |= log.lines_run(own[0], end)
                after.update(log.lines_run(end, later[len(own)] if later[len(own) :] else inf))
                examples += 1
    usual = {line for line, count in after.items() if count >= 0.7 * examples}
    return Habits(frozenset(writers), frozenset(usual - during))


def step_end(follower: Follower, walk: Walk, truth: Truth) -> int | None:
    """When the solution has finished the step that it missed, if its habits show that."""
    own, log = habits(follower, truth.step), walk.run.log
    if not follower.rank or not own.afterwards or not follower.proves(truth.step):
        return None
    others = {p for step in follower.steps for p in habits(follower, step).writers} - own.writers
    times = walk.series.times_after(walk.time)[:_MOST_CHANGES]
    if not times or log.places.get(times[0]) in others:
        return None
    return _until(own.afterwards, walk, times)


def _until(lines: frozenset[str], walk: Walk, times: list[int]) -> int | None:
    """The last of these changes before one of the lines runs, unless unseen ones may follow."""
    unseen = walk.series.cut or times[-1] != walk.series.times[-1]
    spans = pairwise(times if unseen else [*times, inf])
    return next((int(a) for a, b in spans if walk.run.log.lines_run(int(a), b) & lines), None)


def overshoot(follower: Follower, walk: Walk) -> tuple[Walk, Truth, int] | None:
    """A step that passed through its right state and went on, with the time at which it ended."""
    log, times = walk.run.log, walk.series.times_after(walk.time)[:_MOST_CHANGES]
    for count, (truth, time) in enumerate(walk.hits if times and follower.rank else ()):
        afterwards = habits(follower, truth.step).afterwards if time == walk.time else None
        if afterwards and not log.lines_run(time, times[0]) & afterwards:
            end = _until(afterwards, walk, times)
            if end and follower.lens.differing(walk.series, truth, end):
                return replace(walk, hits=walk.hits[:count], missed=truth), truth, end
    return None


def closest(follower: Follower, walk: Walk, truth: Truth) -> tuple[int, int]:
    """The time of the variable's nearest state, and how many cells differ then.

    Of two as near, the one that lasts longer is more likely to be the end of a step.
    """
    lens, start = follower.lens, walk.time
    if not follower.rank:
        times, values = walk.series.timelines.get((), ([0], [0]))
        later = [(t, lens.coding.read(v)) for t, v in zip(times, values, strict=True) if t > start]
        return next((t for t, _ in later), start), 1
    states = list(_distances(follower, walk, truth))
    ends = [time for time, _ in states[1:]] + [len(walk.run.log.places) + 1]
    ranked = [(far, time - end, time) for (time, far), end in zip(states, ends, strict=True)]
    far, _, time = min(ranked)
    return time, far


def nearest_unseen(follower: Follower, walk: Walk, truth: Truth) -> tuple[Truth, int] | None:
    """A step just before the missed one that the variable comes at least as near to, and when.

    A step that is always wrong looks like one that is merged with the next.
    """
    between = [t for t in walk.run.truths[follower.state] if walk.step < t.number < truth.number]
    if not follower.rank or not between:
        return None
    found, least = None, closest(follower, walk, truth)[1]
    for each in reversed([t for t in between if t.telling][-_MOST_UNSEEN:]):
        time, far = closest(follower, walk, each)
        if not far:
            break
        if far <= least:
            found, least = (each, time), far
    return found


def _distances(follower: Follower, walk: Walk, truth: Truth) -> Iterator[tuple[int, int]]:
    lens, start, count = follower.lens, walk.time, 0
    wanted = {lens.index(cell): lens.wanted(value) for cell, value in truth.cells.items()}
    wrong = set(map(lens.index, lens.differing(walk.series, truth, start)))
    yield start, len(wrong)
    for time, writes in walk.series.changes():
        if time > start and (count := count + 1) <= _MOST_CHANGES:
            for _, index, value in writes:
                if index in wanted:
                    right = lens.coding.read(value or 0) == wanted[index]
                    (wrong.discard if right else wrong.add)(index)
            yield time, len(wrong)


def last_writer(
    follower: Follower, walk: Walk, truth: Truth, end: int
) -> tuple[Index, Place] | None:
    """A wrong cell that the step wrote, and where: in the original, if it was only copied."""
    if follower.variable.startswith(PRINTED):
        return None
    lens, found = follower.lens, []
    indices = [lens.index(cell) for cell in truth.cells]
    sources = [walk.series, *_originals(walk, indices, end)]
    for cell in lens.differing(walk.series, truth, end):
        times = [each.last_change(lens.index(cell), end)[0] for each in sources]
        if written := [time for time in times if time > walk.time and time in walk.run.log.places]:
            # A cell that was only blanked on the way says less than one that was given a value.
            blank = not walk.series.last_change(lens.index(cell), end)[1]
            found.append((blank, min(written), cell))
    if not found:
        return None
    _, time, cell = min(found)
    return cell, walk.run.log.places[time]


def writers_until(walk: Walk, end: int) -> set[Place]:
    """The statements that have changed the variable since it was last right."""
    places = {} if walk.series.name.startswith(PRINTED) else walk.run.log.places
    return {places[t] for t in walk.series.times_after(walk.time) if t <= end and t in places}


def _originals(walk: Walk, indices: list[Index], end: int) -> Iterator[Series]:
    """The other variables that hold just the same when the step ends."""
    own = walk.series
    for other in walk.run.series.values() if own.rank else ():
        alike = other is not own and other.rank == own.rank and not other.name.startswith(PRINTED)
        if alike and all(
            other.last_change(at, end)[1] == own.last_change(at, end)[1] for at in indices
        ):
            yield other
