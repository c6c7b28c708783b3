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


def hunt(school: School, path: tuple[Cell, ...], marks: dict[Cell, int], now: int) -> int:
    """Catch the fish on the path, mark the cells that held any, and say how many there were."""
    caught = 0
    for cell, d in list(school):
        if cell in path:
            caught += school.pop((cell, d))
            marks[cell] = now
    return caught


def fade(marks: dict[Cell, int], now: int) -> dict[Cell, int]:
    return {cell: left for cell, left in marks.items() if now - left < 2}


def populations(pond: Pond, trace: Trace) -> Iterator[int]:
    """The number of fish after each round."""
    school: School = Counter(((x, y), d) for x, y, d in pond.fish)
    hunter = (pond.hx, pond.hy)
    marks: dict[Cell, int] = {}  # the round in which each was left
    trace.after(START, school, hunter, marks)
    for now in range(1, pond.s + 1):
        copies, allowed = school, GRID - {hunter, *marks}
        school = swim(school, allowed)
        trace.after(SWIM, school, hunter, marks, now=now)
        if trace:
            trace.rule(TRAPPED, when=any(next_place(*at, allowed) == at for at in copies))
            trace.rule(OLD_MARK, when=swim(copies, GRID - {hunter, *fade(marks, now)}) != school)
        path = best_path(school, hunter)
        hunter, caught = path[-1], hunt(school, path, marks, now)
        trace.after(HUNT, school, hunter, marks, now=now, path=path, caught=caught)
        trace.rule(REVISIT, when=path[0] == path[2])
        trace.rule(NO_CATCH, when=not caught)
        marks = fade(marks, now)
        trace.after(FADE, school, hunter, marks, now=now)
        school.update(copies)
        trace.after(APPEAR, school, hunter, marks, now=now)
        yield school.total()


def pond_scene(school: School, hunter: Cell, marks: dict[Cell, int]) -> Scene:
    def fish_in(cell: Cell) -> int:
        return sum(school[cell, d] for d in DIRECTIONS)

    def shoal(cell: Cell) -> Look:
        count = fish_in(cell)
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
    counts = [[fish_in(cell) for cell in row] for row in rows]
    marked = [[cell in marks for cell in row] for row in rows]
    return Scene(
        [
            Board(rows, shoal, title=Text("Fish", "물고기"), base=1),
            Board(rows, danger, title=Text("Marks, by round", "흔적을 남긴 라운드"), base=1),
        ],
        values={Text("fish", "물고기 수"): school.total()},
        states=[
            State(Text("the fish in each cell", "칸별 물고기 수"), counts),
            State(Text("the marked cells", "흔적이 있는 칸"), marked),
            State(Text("the hunter's row", "사냥꾼의 행"), hunter[0]),
            State(Text("the hunter's column", "사냥꾼의 열"), hunter[1]),
        ],
    )


START = Step(
    "start",
    Text("Start: H is the hunter", "시작: H는 사냥꾼입니다"),
    rule=Text(
        "The input gives each fish's row, column and direction, and then the hunter's cell. There "
        "are no marks yet.",
        "입력에는 물고기마다 행, 열, 방향이 주어지고, 이어서 사냥꾼의 위치가 주어집니다. 흔적은 "
        "아직 없습니다.",
    ),
    scene=pond_scene,
)
SWIM = Step(
    "swim",
    Text("Round {now}: the fish swim", "{now}라운드: 물고기가 움직입니다"),
    rule=Text(
        "Each fish turns anticlockwise, 45 degrees at a time, until it faces a cell of the pond "
        "with no mark and no hunter, moves there and keeps that direction. If there is none, it "
        "stays as it was.",
        "물고기는 흔적도 사냥꾼도 없는 연못 안의 칸이 나올 때까지 반시계 방향으로 45도씩 돈 뒤 한 "
        "칸 움직이고, 그 방향을 유지합니다. 갈 칸이 없으면 위치와 방향이 그대로입니다.",
    ),
    scene=pond_scene,
)
HUNT = Step(
    "hunt",
    Text(
        "Round {now}: the hunter enters {path[0]} → {path[1]} → {path[2]} and catches {caught}",
        "{now}라운드: 사냥꾼이 {path[0]} → {path[1]} → {path[2]} 순서로 움직여 {caught}마리를 "
        "잡습니다",
    ),
    rule=Text(
        "The hunter takes the three steps that catch the most fish, the first in the order up, "
        "left, down, right on a tie, and may enter a cell twice. Only the cells where it catches "
        "fish get a new mark.",
        "사냥꾼은 물고기를 가장 많이 잡는 경로로 세 번 움직입니다. 같은 칸에 다시 들어가도 되고, "
        "경로가 여럿이면 위, 왼쪽, 아래, 오른쪽 순으로 앞선 것을 고릅니다. 물고기를 잡은 칸에만 새 "
        "흔적이 남습니다.",
    ),
    scene=pond_scene,
)
FADE = Step(
    "fade",
    Text(
        "Round {now}: marks from two rounds ago vanish",
        "{now}라운드: 두 라운드 전의 흔적이 사라집니다",
    ),
    rule=Text(
        "A mark left two rounds ago vanishes. Only the cells where fish were caught in this round "
        "or the last keep one.",
        "두 라운드 전에 남은 흔적이 사라집니다. 이번 라운드나 바로 전 라운드에 물고기가 잡힌 "
        "칸에만 흔적이 남습니다.",
    ),
    scene=pond_scene,
)
APPEAR = Step(
    "appear",
    Text("Round {now}: the copies appear", "{now}라운드: 복제된 물고기가 나타납니다"),
    rule=Text(
        "A copy of each fish appears, with the cell and direction that it had when the round "
        "began, even on a mark or the hunter.",
        "라운드를 시작할 때의 위치와 방향 그대로 복제된 물고기가 나타납니다. 흔적이나 사냥꾼이 "
        "있는 칸에도 나타납니다.",
    ),
    scene=pond_scene,
)
TRAPPED = Rule(
    "trapped",
    Text(
        "A fish with nowhere to swim keeps its cell and its direction.",
        "갈 칸이 없는 물고기는 위치와 방향이 그대로입니다.",
    ),
)
OLD_MARK = Rule(
    "old-mark",
    Text(
        "A mark blocks the fish for two rounds.", "흔적은 생긴 뒤 두 라운드 동안 물고기를 막습니다."
    ),
)
REVISIT = Rule(
    "revisit",
    Text(
        "The hunter may enter a cell twice, but catches its fish only once.",
        "사냥꾼은 같은 칸에 다시 들어갈 수 있지만, 그 칸의 물고기는 한 번만 잡습니다.",
    ),
)
NO_CATCH = Rule(
    "no-catch",
    Text(
        "The hunter moves even when it can catch nothing.",
        "사냥꾼은 한 마리도 잡을 수 없어도 움직입니다.",
    ),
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
    techniques = ("shared-cells", "choice-tree", "many-phases")
    exam = "2021 H2 PM"
    limits = Limits(seconds=2, memory_mb=1024)
    sweep_tests = 200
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
