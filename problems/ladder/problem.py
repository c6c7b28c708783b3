"""Add at most three rungs so that every token finishes on the line where it started."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Cutoff,
    Format,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Rule,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import filled

MOST_ADDED = 3


class Rung(NamedTuple):
    a: int
    b: int


@dataclass(frozen=True)
class Ladder:
    n: int
    h: int
    rungs: list[Rung]


class Slot(NamedTuple):
    """Room for a rung, and the lines on which the two tokens that pass it finish."""

    rung: Rung
    left: int
    right: int


def touches(rung: Rung, others: set[Rung]) -> bool:
    return any((rung.a, rung.b + shift) in others for shift in (-1, 0, 1))


def swapped(items: list[int], i: int, j: int) -> list[int]:
    result = items.copy()
    result[i], result[j] = items[j], items[i]
    return result


def survey(ladder: Ladder) -> tuple[list[int], list[Slot]]:
    """Climb the ladder, to learn where each token finishes and what a rung in each slot would do.

    Lines count from 0 here. The slots come out in reading order.
    """
    rungs, finish, slots = set(ladder.rungs), list(range(ladder.n)), []
    for a in range(ladder.h, 0, -1):
        for b in range(ladder.n - 1, 0, -1):
            if (a, b) in rungs:
                finish = swapped(finish, b - 1, b)
            elif not touches(Rung(a, b), rungs):
                slots.append(Slot(Rung(a, b), finish[b - 1], finish[b]))
    return finish, slots[::-1]


def swaps_needed(arrivals: list[int]) -> int:
    """The fewest swaps that sort the tokens. A rung makes one swap, so no fewer rungs will do."""
    count = 0
    for line in range(len(arrivals)):
        if arrivals[line] != line:
            arrivals = swapped(arrivals, line, arrivals.index(line))
            count += 1
    return count


def add_rungs(arrivals: list[int], slots: list[Slot], count: int) -> list[Rung] | None:
    """Exactly `count` rungs that bring every token home, if there are any.

    They are added from the top down, so the way below a slot is still as it was surveyed, and a
    rung there just swaps the tokens that arrive on the slot's two finishing lines.
    """
    needed = swaps_needed(arrivals)
    if needed > count or (count - needed) % 2:  # spare swaps can only be spent in pairs
        return None
    if count == 0:
        return []
    for at, (rung, left, right) in enumerate(slots, 1):
        later = slots[at:]
        if later and touches(later[0].rung, {rung}):
            later = later[1:]
        rest = add_rungs(swapped(arrivals, left, right), later, count - 1)
        if rest is not None:
            return [rung, *rest]
    return None


def arrivals_of(finish: list[int]) -> list[int]:
    """The token that arrives at the foot of each line."""
    return [finish.index(line) for line in range(len(finish))]


def ladder_scene(ladder: Ladder, added: list[Rung]) -> Scene:
    """No state: other rungs may do as well, and a solution need never try these."""
    n = ladder.n
    arrivals = arrivals_of(survey(Ladder(n, ladder.h, ladder.rungs + added))[0])
    rows: list[list[Look | None]] = [[None] * (2 * n) for _ in range(ladder.h + 2)]
    rows[0][1::2] = [Look(str(line + 1)) for line in range(n)]
    for a in range(1, ladder.h + 1):
        rows[a][0], rows[a][1::2] = Look(str(a), Tone.FAINT), [Look("|")] * n
    rows[-1][1::2] = [
        Look(str(token + 1), Tone.GREEN if token == line else Tone.RED)
        for line, token in enumerate(arrivals)
    ]
    for a, b in ladder.rungs + added:
        rows[a][2 * b] = Look("++", Tone.YELLOW) if (a, b) in added else Look("--")
    home = sum(token == line for line, token in enumerate(arrivals))
    return Scene(
        [Board(rows, base=None, focus=(added[-1].a if added else ladder.h, 0))],
        values={
            Text("rungs added", "추가한 가로선"): len(added),
            Text("tokens home", "제자리에 온 말"): f"{home}/{n}",
        },
    )


def given_scene(ladder: Ladder) -> Scene:
    return ladder_scene(ladder, [])


def start_scene(ladder: Ladder) -> Scene:
    rungs, ends = filled(ladder.h, ladder.n - 1, False), filled(ladder.h, ladder.n, False)
    for a, b in ladder.rungs:
        rungs[a - 1][b - 1] = ends[a - 1][b - 1] = ends[a - 1][b] = True
    states = [
        State(Text("the rungs", "가로선"), rungs),
        State(Text("the rungs' ends", "가로선의 양 끝"), ends),
    ]
    return replace(given_scene(ladder), states=states)


START = Step(
    "start",
    Text(
        "The bottom row shows the token that finishes on each line",
        "맨 아랫줄은 각 세로선에 도착하는 말입니다",
    ),
    rule=Text(
        "The input gives n, m and h, in that order. A rung (a, b) joins lines b and b + 1 at level "
        "a.",
        "입력에는 n, m, h가 이 순서대로 주어집니다. 가로선 (a, b)는 a번 층에서 b번과 b + 1번 "
        "세로선을 잇습니다.",
    ),
    scene=start_scene,
)
ADD = Step(
    "add",
    Text(
        "Add a rung between lines {b} and {right} at level {a}",
        "{a}번 층에서 {b}번과 {right}번 세로선을 잇습니다",
    ),
    rule=Text(
        "A new rung goes in an empty place, and may not share an end with any other rung, old or "
        "new.",
        "새 가로선은 빈자리에만 놓을 수 있고, 원래 있던 것이든 새로 놓은 것이든 다른 가로선과 끝이 "
        "맞닿으면 안 됩니다.",
    ),
    scene=ladder_scene,
)
GIVE_UP = Step(
    "give-up",
    Text(
        "No choice of up to 3 rungs brings every token home",
        "가로선 3개 이하로는 모든 말을 제자리에 보낼 수 없습니다",
    ),
    rule=Text(
        "If more than 3 rungs are needed, or no number will do, the answer is -1.",
        "가로선이 3개보다 많이 필요하거나 아예 불가능하면 답은 -1입니다.",
    ),
    scene=given_scene,
)
NONE_NEEDED = Rule(
    "none-needed",
    Text(
        "If every token already gets home, the answer is 0.",
        "처음부터 모든 말이 제자리에 도착하면 답은 0입니다.",
    ),
)
EXACTLY_THREE = Rule(
    "exactly-three",
    Text("As many as 3 rungs may be added.", "가로선은 3개까지 추가할 수 있습니다."),
)
TOO_MANY = Rule("too-many", GIVE_UP.rule)


def replay(trace: Trace, ladder: Ladder, added: list[Rung]) -> None:
    for count, (a, b) in enumerate(added, 1):
        trace.after(ADD, ladder, added[:count], a=a, b=b, right=b + 1)
    trace.rule(NONE_NEEDED, when=not added)
    trace.rule(EXACTLY_THREE, when=len(added) == MOST_ADDED)


def random_level(rng: Rng, n: int, density: float) -> list[int]:
    level: list[int] = []
    for b in rng.shuffled(range(1, n)):
        if b - 1 not in level and b + 1 not in level and rng.chance(density):
            level.append(b)
    return level


def undoing(rng: Rng, n: int, levels: list[list[int]]) -> list[list[int]]:
    """Levels that sort the tokens again after `levels`, mostly by another way than they came."""
    tokens = list(range(n))
    for b in (b for level in levels for b in level):
        tokens = swapped(tokens, b - 1, b)
    more: list[list[int]] = []
    while tokens != sorted(tokens):
        more.append([])
        for b in rng.shuffled(range(1, n)):
            if tokens[b - 1] > tokens[b] and b - 1 not in more[-1] and b + 1 not in more[-1]:
                tokens = swapped(tokens, b - 1, b)
                more[-1].append(b)
    return more


def stacked(n: int, levels: list[list[int]]) -> Ladder:
    return Ladder(n, len(levels), [Rung(a, b) for a, bs in enumerate(levels, 1) for b in bs])


def damaged(rng: Rng, n: int, h: int, density: float, missing: int) -> Ladder:
    """A ladder that brings every token home, less some rungs: at most that many are needed."""
    levels = [random_level(rng, n, density) for _ in range(h)]
    while len(levels) + len(rest := undoing(rng, n, levels)) > h:
        levels.pop()
    levels += rest
    while len(levels) < h:
        levels.insert(rng.randint(0, len(levels)), [])
    rungs = stacked(n, levels).rungs
    return Ladder(n, h, rng.sample(rungs, max(0, len(rungs) - missing)))


class Gap(Index):
    """The line to the left of a rung, which cannot be the last line."""

    def __init__(self, name: str, of: str) -> None:
        super().__init__(name, of)
        self.high = f"{of}-1"


class LadderProblem(Problem[Ladder]):
    id = "ladder"
    aliases = ("15684", "사다리 조작")
    title = Text("Rigged ladder", "사다리 조작")
    level = "Gold III"
    tags = ("implementation", "brute-force", "backtracking")
    techniques = ("combinations", "pruning")
    exam = "2018 H1 AM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 10), Int("m", 0, "(n-1)*30"), Int("h", 1, 30)),
        Table("rungs", "m", Index("a", "h"), Gap("b", "n"), into=Rung),
        into=Ladder,
    )
    checker = Cutoff(MOST_ADDED)
    size_bounds = SizeBounds(m=None)  # n and h decide how many rungs fit

    def validate(self, case: Ladder) -> None:
        earlier: set[Rung] = set()
        for i, rung in enumerate(case.rungs):
            require(
                not touches(rung, earlier),
                "two rungs on one level may not share an end",
                "같은 층의 두 가로선은 끝이 맞닿거나 겹칠 수 없습니다",
                at=f"rungs[{i}]",
            )
            earlier.add(rung)

    def solve(self, case: Ladder, trace: Trace) -> int:
        trace.after(START, case)
        finish, slots = survey(case)
        tries = (add_rungs(arrivals_of(finish), slots, count) for count in range(MOST_ADDED + 1))
        added = next((rungs for rungs in tries if rungs is not None), None)
        if added is None:
            trace.after(GIVE_UP, case)
            trace.rule(TOO_MANY)
            return -1
        if trace:
            replay(trace, case, added)
        return len(added)

    def generate(self, rng: Rng, size: float) -> Ladder:
        n, h = rng.scaled(size, rng.randint(2, 5), 10), rng.scaled(size, rng.randint(1, 6), 30)
        density = rng.choice((0.4, 0.7, 1))
        if rng.chance(0.2):
            return stacked(n, [random_level(rng, n, density) for _ in range(h)])
        return damaged(rng, n, h, density, missing=rng.choice((0, 1, 2, 2, 3, 3, 3, 4)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Ladder]]:
        yield "smallest", stacked(2, [[]])
        yield "no-room", stacked(2, [[1]])
        yield "only-the-last-slot", stacked(4, [[3], [1], [1]])
        yield "blocked-from-the-left", stacked(3, [[1], [2], [1], [2], [1]])
        yield "blocked-from-the-right", stacked(3, [[2], [1], [2], [1], [2]])
        yield "added-rungs-would-touch", stacked(3, [[2], [1], []])
        yield "added-rungs-would-touch-mirrored", stacked(3, [[1], [2], []])
        yield "three-on-one-level", stacked(6, [[1, 3, 5], []])
        yield "four-are-needed", stacked(8, [[1, 3, 5, 7], []])
        yield "later-rungs-further-left", stacked(4, [[1], [2], [3], [], [], []])
        # Every token gets home here, although each gap holds an odd number of rungs.
        yield "odd-gaps-need-nothing", stacked(6, [[1, 4], [2, 5]] * 3)
        yield "odd-gaps-need-one", stacked(6, [[1, 4], [2, 5]] * 2 + [[1, 4], [2]])
        # Not the full size: accepted searches that go on after finding 0 would run out of time.
        yield "wide-and-empty", Ladder(10, 15, [])
        yield "tall-and-empty", Ladder(5, 30, [])
        yield "most-rungs", stacked(10, [[1, 3, 5, 7, 9]] * 30)
        yield "largest-needs-three", damaged(rng, 10, 30, 0.5, missing=3)
        # The one test that makes a plain search try nearly every triple: it rejects trying each
        # triple in every order. Fewer rungs would only be harder on correct solutions.
        yield "largest-and-hopeless", Ladder(10, 30, [Rung(3 * b, b) for b in range(1, 10)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Ladder:
        return damaged(rng, sizes["n"], sizes["h"], density=0.7, missing=2)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Ladder]]:
        yield (
            "two-lines",
            stacked(2, [random_level(rng, 2, 0.9) for _ in range(rng.randint(29, 30))]),
        )
        yield "three-lines", damaged(rng, 3, 30, density=1, missing=rng.randint(1, 3))
        n = rng.randint(3, 10)
        yield "two-levels", stacked(n, rng.shuffled([random_level(rng, n, 0.6), []]))


@hookimpl
def judge_problems() -> list[LadderProblem]:
    return [LadderProblem()]
