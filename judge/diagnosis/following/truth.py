"""One input: the reference's states on it, beside what the solution did."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from judge.diagnosis.following.derived import with_derived
from judge.diagnosis.following.log import Log, split_log
from judge.diagnosis.following.printed import printed_series
from judge.diagnosis.following.series import Index, Series
from judge.kit.steps import State
from judge.kit.trace import Moment
from judge.text import wordings


@dataclass(frozen=True, eq=False)
class Truth:
    """One state after one step."""

    moment: Moment
    state: State
    cells: dict[Index, int]
    """Those that hold something come first: they rule out a wrong variable soonest."""
    telling: bool
    """It has just changed and is not blank, so that finding it is no accident."""
    novel: bool
    """It is telling, and the run has not had it before."""

    @property
    def step(self) -> str:
        return self.moment.step.id

    @property
    def number(self) -> int:
        return self.moment.frame.step

    @cached_property
    def rank(self) -> int:
        return len(next(iter(self.cells)))


class Run:
    def __init__(
        self, moments: Sequence[Moment], stdout: bytes, stderr: bytes, *, passed: bool, whole: bool
    ) -> None:
        """`whole` is false if the solution crashed or was stopped."""
        self.moments, self.passed, self.whole = moments, passed, whole
        self.truths = _truths(moments)
        """By the state's name."""
        self.log: Log
        own, self.log = split_log(stderr)
        truths = [truth for each in self.truths.values() for truth in each]
        shapes = {_shape(each.cells) for each in truths if each.rank == 2}
        printed = printed_series((own + b"\n\n" + stdout).decode(errors="replace"), shapes)
        self.series: dict[str, Series] = {each.name: each for each in printed}
        if truths:
            self.series |= with_derived(self.log.series, {each.rank for each in truths})


def _truths(moments: Sequence[Moment]) -> dict[str, list[Truth]]:
    found: dict[str, list[Truth]] = defaultdict(list)
    seen = set()
    for moment in moments:
        for state in moment.states:
            numbers = [(at, ord(v) if isinstance(v, str) else v) for at, v in state.cells.items()]
            if not numbers:
                continue
            name, cells = wordings(state.name).en, dict(sorted(numbers, key=lambda c: not c[1]))
            before = found[name][-1].cells if found[name] else {}
            changed = any(before.get(at, 0) != value for at, value in numbers)
            telling = changed and any(cells.values())
            novel = telling and (name, state.value) not in seen
            seen.add((name, state.value))
            found[name].append(Truth(moment, state, cells, telling, novel))
    return dict(found)


def _shape(cells: dict[Index, int]) -> tuple[int, int]:
    return 1 + max(r for r, _ in cells), 1 + max(c for _, c in cells)
