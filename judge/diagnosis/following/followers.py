"""Learning, from several runs, which variable follows which state through which steps."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from judge.diagnosis.following.lenses import Lens, lenses
from judge.diagnosis.following.series import Series
from judge.diagnosis.following.truth import Run, Truth

_PROBED_RUNS = 5
_PROBES_IN_A_RUN = 3


@dataclass
class Walk:
    """A variable against a state's values on one run, in order."""

    run: Run
    series: Series
    hits: list[tuple[Truth, int]] = field(default_factory=list)
    """Each with the time at which it first appears."""
    skipped: list[Truth] = field(default_factory=list)
    """They never appear, but a later one does: the solution merges those steps."""
    missed: Truth | None = None
    """The first after which none appears."""

    @property
    def time(self) -> int:
        return self.hits[-1][1] if self.hits else 0

    @property
    def step(self) -> int:
        """The number of the last step at which it is right."""
        return self.hits[-1][0].number if self.hits else 0

    @property
    def stopped(self) -> bool:
        """The variable changes no more after the last hit."""
        return not self.series.times_after(self.time)

    @property
    def cut(self) -> bool:
        return self.series.cut or not self.run.whole


@dataclass(frozen=True)
class Follower:
    state: str
    variable: str
    lens: Lens
    steps: frozenset[str]
    walks: tuple[Walk, ...]

    @cached_property
    def hits(self) -> Counter[str]:
        """For each step, how often its result was found where that is no accident."""
        return self.hits_in(self.walks)

    def hits_in(self, walks: Iterable[Walk]) -> Counter[str]:
        found = (truth for walk in walks for truth, _ in walk.hits if truth.telling)
        return Counter(truth.step for truth in found if not self.lens.is_bare(truth))

    @cached_property
    def skips(self) -> Counter[str]:
        return Counter(truth.step for walk in self.walks for truth in walk.skipped)

    @property
    def rank(self) -> int:
        return len(self.lens.offset)

    @property
    def merit(self) -> tuple[object, ...]:
        derived = self.walks[0].series.derived
        return self.lens.coding.exact, self.rank, self.hits.total(), not derived

    @property
    def strong(self) -> bool:
        """A lone number, or a pattern of filled cells, matches by chance more easily."""
        return self.rank > 0 and self.lens.coding.exact

    @property
    def proof(self) -> int:
        """The hits that it takes to show that it follows a step."""
        return 3 if self.strong else 5

    def proves(self, step: str) -> bool:
        return self.hits[step] >= self.proof

    @cached_property
    def proven(self) -> list[str]:
        """The steps that it surely follows, apart from reading the input."""
        first = {walk.run.moments[0].step.id for walk in self.walks}
        later = {m.step.id for walk in self.walks for m in walk.run.moments[1:]}
        return [step for step in self.hits if self.proves(step) and step not in first - later]


def find_followers(runs: Sequence[Run]) -> list[Follower]:
    """For each state and variable that go together, the lens that fits best. The best first."""
    found = []
    for state in dict.fromkeys(name for run in runs for name in run.truths):
        having = [run for run in runs if state in run.truths]
        for variable, fitting in _candidates(state, having).items():
            tried = [_calibrated(state, variable, lens, having) for lens in fitting]
            kept = [each for each in tried if each.hits.total() >= 3 and _is_no_counter(each)]
            for exact in (True, False):
                if alike := [each for each in kept if each.lens.coding.exact is exact]:
                    found.append(max(alike, key=_fit))
    # A lone number is one thing: a direction is not also a row.
    best = {each.variable: _fit(each) for each in sorted(found, key=_fit)}
    found = [each for each in found if each.rank or _fit(each) == best[each.variable]]
    return sorted(found, key=lambda each: each.merit, reverse=True)


def _fit(follower: Follower) -> float:
    """Another coding has to do clearly better: a total that is one ahead lasts one step longer."""
    return follower.hits.total() * (0.8 if follower.lens.coding.note else 1)


def _candidates(state: str, runs: Sequence[Run]) -> dict[str, list[Lens]]:
    """The lenses through which a variable shows the most of a few telling states."""
    votes: dict[str, Counter[Lens]] = {}
    telling = [run for run in runs if any(truth.telling for truth in run.truths[state])]
    for run in sorted(telling, key=lambda run: not run.passed)[:_PROBED_RUNS]:
        probes = list(_probes(run.truths[state]))
        for series in run.series.values():
            if series.rank == probes[0].rank and series.writes:
                for lens in lenses(series, probes[0]):
                    if seen := sum(lens.find(series, each) is not None for each in probes):
                        votes.setdefault(series.name, Counter())[lens] += seen
    best = {}
    for variable, counts in votes.items():
        ranked = [lens for lens, count in counts.most_common() if count > 1]
        exact = [lens for lens in ranked if lens.coding.exact][:3]
        best[variable] = exact + [lens for lens in ranked if not lens.coding.exact][:2]
    return best


def _probes(truths: Sequence[Truth]) -> Iterator[Truth]:
    """Early ones, as a mistake spoils the rest; of different steps, as some may be merged."""
    telling = [truth for truth in truths if truth.telling]
    firsts = list({truth.step: truth for truth in reversed(telling)}.values())
    others = [truth for truth in telling if truth not in firsts]
    yield from firsts
    yield from others[: max(0, _PROBES_IN_A_RUN - len(firsts))]


def _calibrated(state: str, variable: str, lens: Lens, runs: Sequence[Run]) -> Follower:
    """A step that is often passed over is merged with the next, unless it is the only one left."""
    steps = frozenset(truth.step for run in runs for truth in run.truths[state])
    opening = {run.moments[0].step.id for run in runs}
    while True:
        walks = tuple(_walk(run, state, variable, lens, steps) for run in runs)
        follower = Follower(state, variable, lens, steps, walks)
        merged = [s for s, skips in follower.skips.items() if 8 * skips > follower.hits[s]]
        if not merged:
            return follower
        worst = max(merged, key=lambda s: follower.skips[s] / (1 + follower.hits[s]))
        if follower.strong and steps - opening == {worst}:
            return replace(follower, walks=tuple(map(_to_the_first_miss, walks)))
        steps -= {worst}


def _to_the_first_miss(walk: Walk) -> Walk:
    if not walk.skipped:
        return walk
    hits = [hit for hit in walk.hits if hit[0].number < walk.skipped[0].number]
    return Walk(walk.run, walk.series, hits, missed=walk.skipped[0])


def _walk(run: Run, state: str, variable: str, lens: Lens, steps: frozenset[str]) -> Walk:
    rank = len(lens.offset)
    walk = Walk(run, run.series.get(variable) or Series(variable, rank, cut=True))
    pending: list[Truth] = []
    for truth in run.truths[state]:
        if truth.step not in steps or truth.rank != rank or (pending and not truth.novel):
            continue
        time = lens.find(walk.series, truth, walk.time)
        if time is None:
            pending.append(truth)
            if len(pending) > len(steps) + 1:
                break
        else:
            walk.hits.append((truth, time))
            walk.skipped += pending
            pending = []
    walk.missed = pending[0] if pending else None
    return walk


def _is_no_counter(follower: Follower) -> bool:
    """A number that takes many values takes the right ones too, unless it is a running total."""
    if follower.rank:
        return True
    changes = idle = 0
    rising = True
    for walk in follower.walks:
        if walk.hits:
            times, values = walk.series.timelines.get((), ([0], [0]))
            seen = [value for time, value in zip(times, values, strict=True) if time <= walk.time]
            changes += len(seen) - 2
            truths = [each.cells[()] for each in walk.run.truths[follower.state]]
            rising &= seen == sorted(seen) and truths == sorted(truths)
            idle += not walk.missed and values[-1] != seen[-1]
    tight = changes <= 1.5 * sum(len({time for _, time in walk.hits}) for walk in follower.walks)
    return tight or (rising and not idle)
