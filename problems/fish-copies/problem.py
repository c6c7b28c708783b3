"""Fish swim, a hunter takes its best three steps, and copies of the fish appear."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    SizeBounds,
    Sizes,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import (
    ARROWS,
    DOWN,
    EIGHT_FROM_LEFT,
    LEFT,
    RIGHT,
    UP,
    Cell,
    moved,
)

DIRECTIONS = dict(enumerate(EIGHT_FROM_LEFT, 1))
LINES = (1, 2, 3, 4)
GRID = frozenset((r, c) for r in LINES for c in LINES)
MAX_FISH = 1_000_000

School = Counter[tuple[Cell, int]]
"""How many fish there are with each cell and direction: too many to move one by one."""


class Fish(NamedTuple):
    x: int
    y: int
    d: int


@dataclass(frozen=True)
class Pond:
    s: int
    fish: list[Fish]
    hx: int
    hy: int


def next_place(cell: Cell, d: int, allowed: frozenset[Cell]) -> tuple[Cell, int]:
    for _ in DIRECTIONS:
        if (target := moved(cell, DIRECTIONS[d])) in allowed:
            return target, d
        d = d - 1 or 8
    return cell, d


def swim(school: School, allowed: frozenset[Cell]) -> School:
    after: School = Counter()
    for (cell, d), count in school.items():
        after[next_place(cell, d, allowed)] += count
    return after


def steps(cell: Cell) -> list[Cell]:
    return [near for way in (UP, LEFT, DOWN, RIGHT) if (near := moved(cell, way)) in GRID]


def best_path(school: School, hunter: Cell) -> tuple[Cell, Cell, Cell]:
    """The paths are listed in tie-break order, and `max` keeps the first of the best."""
    prey = dict.fromkeys(GRID, 0)
    for (cell, _), count in school.items():
        prey[cell] += count
    paths = [(a, b, c) for a in steps(hunter) for b in steps(a) for c in steps(b)]
    return max(paths, key=lambda path: sum(prey[cell] for cell in set(path)))


def populations(pond: Pond, trace: Trace) -> Iterator[int]:
    """The number of fish after each round."""
    school: School = Counter(((x, y), d) for x, y, d in pond.fish)
    hunter = (pond.hx, pond.hy)
    marks: dict[Cell, int] = {}  # the round in which each was left
    if trace.step():
        draw(
            trace,
            Text("Start: H is the hunter", "시작: H는 사냥꾼입니다"),
            0,
            school,
            hunter,
            marks,
        )
    for now in range(1, pond.s + 1):
        copies = school
        school = swim(school, GRID - {hunter, *marks})
        if trace.step():
            draw(trace, Text("The fish swim", "물고기가 움직입니다"), now, school, hunter, marks)
        path = best_path(school, hunter)
        hunter, caught = path[-1], 0
        for cell, d in list(school):
            if cell in path:
                caught += school.pop((cell, d))
                marks[cell] = now
        if trace.step():
            draw(trace, describe(path, caught), now, school, hunter, marks)
        marks = {cell: left for cell, left in marks.items() if now - left < 2}
        school.update(copies)
        if trace.step():
            caption = Text(
                "Marks from two rounds ago vanish, and the copies appear",
                "두 라운드 전의 흔적이 사라지고 복제된 물고기가 나타납니다",
            )
            draw(trace, caption, now, school, hunter, marks)
        yield school.total()


def draw(
    trace: Trace, caption: Text, now: int, school: School, hunter: Cell, marks: dict[Cell, int]
) -> None:
    def shoal(cell: Cell) -> Look:
        count = sum(school[cell, d] for d in DIRECTIONS)
        if count > 4:
            return Look(str(count) if count < 100_000 else f"{count // 1000}k", Tone.CYAN)
        arrows = "".join(ARROWS[way] * school[cell, d] for d, way in DIRECTIONS.items())
        return Look(arrows, Tone.CYAN) if arrows else Look(".", Tone.FAINT)

    def danger(cell: Cell) -> Look:
        mark = str(marks.get(cell, ""))
        if cell == hunter:
            return Look(f"H{mark}", Tone.RED)
        return Look(mark, Tone.ORANGE) if mark else Look(".", Tone.FAINT)

    rows = [[(r, c) for c in LINES] for r in LINES]
    trace.show(
        caption,
        Board(rows, shoal, title=Text("Fish", "물고기"), base=1),
        Board(rows, danger, title=Text("Marks, by round", "흔적을 남긴 라운드"), base=1),
        values={Text("round", "라운드"): now, Text("fish", "물고기 수"): school.total()},
    )


def describe(path: tuple[Cell, ...], caught: int) -> Text:
    route = " → ".join(map(str, path))
    return Text(
        f"The hunter enters {route} and catches {caught}",
        f"사냥꾼이 {route} 순서로 움직여 {caught}마리를 잡습니다",
    )


def capped(pond: Pond, most: int) -> Pond:
    """The same pond, stopped before it holds more than `most` fish."""
    counts = takewhile(lambda count: count <= most, populations(pond, Trace()))
    return replace(pond, s=len(list(counts)))


def kept_down(rng: Rng, count: int, rounds: int) -> Pond:
    """A pond in which the hunter keeps the fish few for that many rounds."""
    while True:
        fish = [Fish(rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 8)) for _ in range(count)]
        pond = Pond(rounds, fish, *rng.ints(2, 1, 4))
        if capped(pond, 2000) == pond:
            return pond


class FishCopies(Problem[Pond]):
    id = "fish-copies"
    aliases = ("23290", "마법사 상어와 복제")
    title = Text("Fish copies", "마법사 상어와 복제")
    level = "Gold I"
    tags = ("implementation", "simulation")
    exam = "2021 H2 PM"
    limits = Limits(seconds=2, memory_mb=1024)
    format = Format(
        Line(Int("m", 1, 10), Int("s", 1, 100)),
        Table("fish", "m", Int("x", 1, 4), Int("y", 1, 4), Int("d", 1, 8), into=Fish),
        Line(Int("hx", 1, 4), Int("hy", 1, 4)),
        into=Pond,
    )
    size_bounds = SizeBounds(hx=None, hy=None)

    def validate(self, case: Pond) -> None:
        over = capped(case, MAX_FISH).s + 1
        require(
            over > case.s,
            f"there may be at most 1,000,000 fish, but round {over} ends with more",
            f"물고기는 1,000,000마리를 넘을 수 없는데 {over}라운드가 끝나면 넘습니다",
            at="s",
        )

    def solve(self, case: Pond, trace: Trace) -> int:
        return list(populations(case, trace))[-1]

    def generate(self, rng: Rng, size: float) -> Pond:
        count, rounds = rng.scaled(size, 1, 10), rng.scaled(size, 1, 100) + rng.randint(0, 3)
        hunter = (rng.randint(1, 4), rng.randint(1, 4))
        shape = rng.choice(("scattered", "one cell", "corners", "around the hunter"))
        if shape == "one cell":
            homes = [rng.choice(sorted(GRID))]
        elif shape == "corners":
            homes = [(1, 1), (1, 4), (4, 1), (4, 4)]
        elif shape == "around the hunter":
            homes = [hunter, *steps(hunter)]
        else:
            homes = sorted(GRID)
        fish = [Fish(*rng.choice(homes), rng.randint(1, 8)) for _ in range(count)]
        # Accepted solutions often move each fish alone, so only one edge case nears the limit.
        return capped(Pond(min(rounds, 100), fish, *hunter), MAX_FISH // 10)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Pond]]:
        yield "nothing-in-reach", Pond(3, [Fish(1, 1, 5)], 4, 4)
        yield "starts-under-the-hunter", Pond(2, [Fish(2, 2, 1)], 2, 2)
        yield "ten-alike", Pond(6, [Fish(3, 2, 4)] * 10, 1, 4)
        yield "every-direction", Pond(5, [Fish(2, 3, d) for d in DIRECTIONS], 2, 3)
        yield "all-face-the-edge", Pond(4, [Fish(1, 1, d) for d in (1, 2, 3, 4, 8)], 2, 1)
        trapped = [Fish(3, 2, 6), Fish(1, 4, 7), Fish(2, 2, 5)]
        yield "trapped-fish-keeps-its-direction", Pond(4, trapped, 3, 2)
        # Few starts stay under the limit for 100 rounds, or stop just short of it.
        yield "hundred-rounds-one-fish", Pond(100, [Fish(1, 3, 6)], 4, 1)
        yield "hundred-rounds-slow-growth", Pond(100, [Fish(1, 4, 6), Fish(2, 3, 5)], 4, 4)
        yield "hundred-rounds-ten-fish", Pond(100, [Fish(2, 3, 5)] * 10, 4, 1)
        yield "nearly-a-million", Pond(34, [Fish(2, 2, 8)], 2, 4)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Pond:
        return kept_down(rng, sizes["m"], sizes["s"])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Pond]]:
        yield "one-fish", kept_down(rng, 1, 100)
        yield "two-fish", kept_down(rng, 2, rng.randint(15, 30))


@hookimpl
def judge_problems() -> list[FishCopies]:
    return [FishCopies()]
