"""Move flocks that are halved at the fence and join when they meet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    InCases,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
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
from judge.kit.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, cells, filled
from judge.kit.rules import require_distinct


@dataclass(frozen=True)
class Case:
    n: int
    m: int
    flocks: list[tuple[int, int, int, int]]


WAYS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}


def arrivals(n: int, flocks: list[tuple[int, int, int, int]]) -> dict[Cell, list[tuple[int, int]]]:
    found = defaultdict(list)
    for r, c, size, d in flocks:
        r, c = r + WAYS[d][0], c + WAYS[d][1]
        if r in (0, n - 1) or c in (0, n - 1):
            size, d = size // 2, d + 1 if d % 2 else d - 1
        if size:
            found[r, c].append((size, d))
    return found


def joined(arrived: dict[Cell, list[tuple[int, int]]]) -> list[tuple[int, int, int, int]]:
    return [(r, c, sum(size for size, _ in met), max(met)[1]) for (r, c), met in arrived.items()]


def run(n: int, m: int, flocks: list[tuple[int, int, int, int]], trace: Trace) -> int:
    trace.after(START, n, flocks)
    for _hour in range(m):
        flocks = joined(arrivals(n, flocks))
        trace.after(MOVE, n, flocks, hour=_hour + 1)
    return sum(size for _, _, size, _ in flocks)


def shown(n: int, flocks: list[tuple[int, int, int, int]]) -> Scene:
    sizes = filled(n, n, 0)
    for r, c, size, _ in flocks:
        sizes[r][c] = size
    marks = {(r, c): Look(f"{size}{ARROWS[WAYS[d]]}", Tone.GREEN) for r, c, size, d in flocks}
    board = Board(sizes, {0: Look(".", Tone.FAINT)}, marks=marks)
    return Scene(
        [board], states=[State(Text("the sheep on each cell", "칸별 양의 수"), sizes, base=0)]
    )


START = Step(
    "start",
    Text("The flocks at the start", "처음의 양 떼입니다"),
    rule=Text(
        "A pasture has n rows and n columns, counted from 0. Its outermost cells lie along a "
        "broken fence. There are k flocks of sheep, each with a size and a direction: 1 is "
        "up, 2 down, 3 left and 4 right.",
        "n행 n열의 목장이 있고, 행과 열은 0부터 셉니다. 가장 바깥 칸들은 부서진 울타리에 닿아 "
        "있습니다. 양 떼 k개에는 각각 크기와 방향이 있으며, 방향 1은 위, 2는 아래, 3은 왼쪽, "
        "4는 오른쪽입니다.",
    ),
    scene=shown,
)
MOVE = Step(
    "move",
    Text("After hour {hour}", "{hour}시간 뒤입니다"),
    rule=Text(
        "All the flocks on one cell become one. Its size is their sum, and its direction is "
        "that of the largest of them.",
        "한 칸에 모인 떼는 모두 하나가 됩니다. 크기는 그 합이고, 방향은 그중 가장 컸던 떼의 "
        "방향입니다.",
    ),
    scene=shown,
)


def has_tie(case: Case) -> bool:
    flocks = case.flocks
    for _ in range(case.m):
        arrived = arrivals(case.n, flocks)
        if any(len(dict(met)) < len(met) for met in arrived.values() if len(met) > 1):
            return True
        flocks = joined(arrived)
    return False


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    while True:
        spots = rng.sample(cells(n - 2, n - 2), min(k, (n - 2) ** 2))
        top = rng.choice((30, 99, 10000)) if k < 20 else 10000
        sizes = rng.sample(range(1, top + 1), len(spots))
        flocks = [
            (r + 1, c + 1, s, rng.randint(1, 4)) for (r, c), s in zip(spots, sizes, strict=True)
        ]
        if not has_tie(case := Case(n, m, flocks)):
            return case


class MicrobeColonies(Problem[Case]):
    id = "microbe-colonies"
    aliases = ("swea-2382", "미생물 격리", "양 떼")
    title = Text("Sheep flocks", "양 떼")
    level = "Gold IV"
    tags = ("mock", "simulation")
    techniques = ("simultaneous-moves", "shared-cells")
    limits = Limits(
        seconds=5, memory_mb=256, language_seconds={"java": 5, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 5, 100), Int("m", 1, 1000), Int("k", 5, "min(1000, (n-2)**2)")),
        Table(
            "flocks",
            "k",
            Int("r", 1, "n-2"),
            Int("c", 1, "n-2"),
            Int("s", 1, 10000),
            Int("d", 1, 4),
        ),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        spots = (each[:2] for each in case.flocks)
        require_distinct(
            spots, "two flocks start on one cell", "두 양 떼의 시작 칸이 같습니다", at="flocks[{}]"
        )
        require(
            not has_tie(case), "two flocks of equal size meet", "크기가 같은 두 양 떼가 만납니다"
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.n, case.m, case.flocks, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 5, 100, usual=30)
        m = rng.scaled(size, 1, 1000, usual=60)
        k = rng.scaled(size, 5, min(1000, (n - 2) ** 2), usual=80)
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "largest-leads",
            Case(7, 3, [(1, 2, 5, 2), (2, 1, 6, 4), (2, 3, 8, 3), (5, 5, 1, 2), (5, 1, 3, 3)]),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-field", built(rng, 5, rng.randint(2, 9), rng.randint(5, 9))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(MicrobeColonies(), full=8)]
