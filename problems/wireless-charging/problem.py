"""Let two bees on fixed routes share out the flowers within reach."""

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
    Row,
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
from judge.kit.grid import Cell, cells, manhattan, moved
from judge.kit.rules import require_distinct


@dataclass(frozen=True)
class Case:
    first: list[int]
    second: list[int]
    flowers: list[tuple[int, int, int, int]]


WAYS = ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0))


def route(start: Cell, moves: list[int]) -> list[Cell]:
    places = [start]
    for move in moves:
        places.append(moved(places[-1], WAYS[move]))
    return places


def run(
    first: list[int], second: list[int], flowers: list[tuple[int, int, int, int]], trace: Trace
) -> int:
    total = 0
    for bees in zip(route((1, 1), first), route((10, 10), second), strict=True):
        ones, others = (
            [None, *(each for each in flowers if manhattan(bee, each[:2]) <= each[2])]
            for bee in bees
        )
        gain = max(
            sum(each[3] for each in {one, other} if each) for one in ones for other in others
        )
        total += gain
        trace.after(FEED, flowers, bees, total, gain=gain)
    return total


def shown(flowers: list[tuple[int, int, int, int]], bees: tuple[Cell, Cell], total: int) -> Scene:
    reach = [
        [sum(manhattan((x, y), each[:2]) <= each[2] for each in flowers) for x in range(1, 11)]
        for y in range(1, 11)
    ]
    marks = {
        (y - 1, x - 1): Look(name, Tone.YELLOW) for name, (x, y) in zip("AB", bees, strict=True)
    }
    title = Text("Flowers within reach of each cell", "칸마다 닿는 꽃의 수")
    board = Board(reach, {0: Look(".", Tone.FAINT)}, marks=marks, title=title, base=1)
    return Scene(
        [board], values={Text("total", "합"): total}, states=[State(Text("the total", "합"), total)]
    )


FEED = Step(
    "feed",
    Text("Bees A and B get {gain} together", "꿀벌 A와 B가 합쳐서 {gain}만큼 얻습니다"),
    rule=Text(
        "At each time from 0 to m, before the first move and after every move, each bee may "
        "feed on one flower within reach. A bee that has a flower to itself gets p. If both "
        "choose the same flower, each gets half.",
        "시각 0부터 m까지, 즉 처음 움직이기 전과 매번 움직인 뒤에, 각 꿀벌은 범위 안의 꽃 "
        "하나를 골라 꿀을 먹을 수 있습니다. 혼자 고른 꽃에서는 p를, 둘이 같은 꽃을 고르면 "
        "절반씩을 얻습니다.",
    ),
    scene=shown,
)


def flight(rng: Rng, start: Cell, m: int) -> list[int]:
    moves: list[int] = []
    while len(moves) < m:
        move = rng.choice((0, 1, 2, 3, 4, *((2, 3) if sum(start) < 11 else (1, 4))))
        if all(1 <= each <= 10 for each in moved(start, WAYS[move])):
            start = moved(start, WAYS[move])
            moves.append(move)
    return moves


def built(rng: Rng, m: int, a: int) -> Case:
    top = rng.choice((7, 250))
    flowers = [
        (x + 1, y + 1, rng.randint(1, 4), 2 * rng.randint(5, top))
        for x, y in rng.sample(cells(10, 10), a)
    ]
    return Case(flight(rng, (1, 1), m), flight(rng, (10, 10), m), flowers)


class WirelessCharging(Problem[Case]):
    id = "wireless-charging"
    aliases = ("swea-5644", "무선 충전", "두 마리 꿀벌")
    title = Text("Two bees", "두 마리 꿀벌")
    level = "Gold IV"
    tags = ("mock", "simulation", "brute-force")
    techniques = ("grid-walk", "combinations")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("m", 20, 100), Int("a", 1, 8)),
        Row(Int("first", 0, 4), "m"),
        Row(Int("second", 0, 4), "m"),
        Table("flowers", "a", Int("x", 1, 10), Int("y", 1, 10), Int("c", 1, 4), Int("p", 10, 500)),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        for name, start, moves in (
            ("first", (1, 1), case.first),
            ("second", (10, 10), case.second),
        ):
            for at, place in enumerate(route(start, moves)[1:]):
                within = all(1 <= each <= 10 for each in place)
                require(
                    within,
                    "a bee leaves the meadow",
                    "꿀벌이 꽃밭을 벗어납니다",
                    at=f"{name}[{at}]",
                )
        require_distinct(
            (each[:2] for each in case.flowers),
            "two flowers share a cell",
            "두 꽃이 같은 칸에 있습니다",
            at="flowers[{}]",
        )
        for at, flower in enumerate(case.flowers):
            require(
                flower[3] % 2 == 0, "p must be even", "p는 짝수여야 합니다", at=f"flowers[{at}].p"
            )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.first, case.second, case.flowers, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        m = rng.scaled(size, 20, 100)
        a = rng.scaled(size, 1, 8)
        return built(rng, m, a)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "both-at-rest", Case([0] * 20, [0] * 20, [(1, 1, 1, 10), (10, 9, 1, 500)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "short-flight", built(rng, 20, rng.randint(3, 8))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(WirelessCharging())]
