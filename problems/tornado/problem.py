"""Follow a tornado along its spiral and add up the sand that it blows off the grid."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Rule,
    Scene,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import (
    ARROWS,
    DIRECTION_NAMES,
    FOUR,
    Cell,
    Direction,
    filled,
    inside,
    moved,
    spiral,
    turned_left,
    without,
)

MAX_SIDE, MAX_SAND = 499, 1000

# The percentage for each cell, placed by its steps ahead of the tornado and to the tornado's left.
SHARES = {
    (2, 0): 5,
    (1, 1): 10,
    (1, -1): 10,
    (0, 1): 7,
    (0, -1): 7,
    (0, 2): 2,
    (0, -2): 2,
    (-1, 1): 1,
    (-1, -1): 1,
}

Pattern = list[tuple[int, int, int]]
"""A row offset, a column offset and a percentage for each share."""


@dataclass(frozen=True)
class Desert:
    n: int
    sand: list[list[int]]


def pattern_facing(direction: Direction) -> Pattern:
    return [
        (*moved(moved((0, 0), direction, ahead), turned_left(direction), aside), percent)
        for (ahead, aside), percent in SHARES.items()
    ]


def drop(sand: list[list[int]], r: int, c: int, amount: int) -> int:
    """Add sand to a cell, and return how much is lost because the cell is off the grid."""
    if 0 <= r < len(sand) and 0 <= c < len(sand):
        sand[r][c] += amount
        return 0
    return amount


def scatter(sand: list[list[int]], cell: Cell, direction: Direction, pattern: Pattern) -> int:
    """Empty a cell, and return how much of its sand is lost."""
    r, c = cell
    amount = remainder = sand[r][c]
    sand[r][c] = lost = 0
    for dr, dc, percent in pattern:
        share = amount * percent // 100
        remainder -= share
        lost += drop(sand, r + dr, c + dc, share)
    return lost + drop(sand, *moved(cell, direction), remainder)


def dunes(sand: list[list[int]], passed: list[Cell], sign: str, total: int) -> Scene:
    r, c = passed[-1]
    return Scene(
        [Board(sand, {0: Tone.FAINT}, marks={(r, c): Look(sign, Tone.BLUE)})],
        values={Text("sand lost", "밖으로 나간 모래"): total},
        states=[
            State(Text("the sand", "모래의 양"), sand, base=0),
            # The tornado never comes back, so some solutions do not empty the cells that it leaves.
            State(
                Text("the sand still ahead", "아직 지나지 않은 칸의 모래"),
                without(sand, passed),
                base=0,
            ),
            State(Text("the sand lost", "밖으로 나간 모래"), total),
            State(Text("the tornado's row", "토네이도의 행"), r),
            State(Text("the tornado's column", "토네이도의 열"), c),
        ],
    )


START = Step(
    "start",
    Text("The tornado starts at the centre", "토네이도가 한가운데에서 출발합니다"),
    rule=Text(
        "The input gives each cell's sand. The tornado starts on the centre cell.",
        "입력에는 칸마다 모래의 양이 주어집니다. 토네이도는 한가운데 칸에서 출발합니다.",
    ),
    scene=dunes,
)
SCATTER = Step(
    "scatter",
    Text(
        "Move {way} to {cell} and scatter its sand; {lost} leaves the grid",
        "{way}의 {cell} 칸으로 가서 모래를 흩날립니다. 밖으로 나간 양은 {lost}입니다",
    ),
    rule=Text(
        "The tornado moves one cell along its spiral and scatters all the sand there. Nine cells, "
        "turned to match the move, get their shares, each rounded down. The cell ahead gets what "
        "is left after all nine, even those that fall off the grid.",
        "토네이도가 소용돌이를 따라 한 칸 가서 그 칸의 모래를 모두 흩날립니다. 이동 방향에 맞춘 "
        "아홉 칸에는 비율만큼(소수점 버림) 날아가고, 격자 밖에 떨어진 것까지 아홉 몫을 모두 뺀 "
        "나머지는 바로 앞 칸으로 갑니다.",
    ),
    scene=dunes,
)
LOST_SHARE = Rule(
    "lost-share",
    Text(
        "A share that falls off the grid is still taken away from the remainder.",
        "격자 밖에 떨어지는 몫도 나머지를 구할 때 뺍니다.",
    ),
)
LAST_MOVE = Rule(
    "last-move",
    Text(
        "The last move, onto the top left cell, scatters sand too.",
        "왼쪽 위 칸으로 가는 마지막 이동에서도 모래가 흩날립니다.",
    ),
)


def desert(sand: list[list[int]]) -> Desert:
    middle = len(sand) // 2
    sand[middle][middle] = 0
    return Desert(len(sand), sand)


def piles(side: int, amounts: dict[Cell, int]) -> Desert:
    sand = filled(side, side, 0)
    for (r, c), amount in amounts.items():
        sand[r][c] = amount
    return desert(sand)


class Tornado(Problem[Desert]):
    id = "tornado"
    aliases = ("20057", "마법사 상어와 토네이도")
    title = Text("Sand tornado", "마법사 상어와 토네이도")
    level = "Gold III"
    tags = ("implementation", "simulation")
    techniques = ("spiral", "shapes")
    exam = "2020 H2 PM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 3, MAX_SIDE)),
        Grid(Int("sand", 0, MAX_SAND), "n", "n"),
        into=Desert,
    )

    def validate(self, case: Desert) -> None:
        require(case.n % 2 == 1, "n must be odd", "n은 홀수여야 합니다", at="n")
        middle = case.n // 2
        require(
            case.sand[middle][middle] == 0,
            "the centre cell must be 0",
            "한가운데 칸은 0이어야 합니다",
            at=f"sand[{middle}][{middle}]",
        )

    def solve(self, case: Desert, trace: Trace) -> int:
        patterns = {direction: pattern_facing(direction) for direction in FOUR}
        sand, passed, total = case.sand, [(case.n // 2, case.n // 2)], 0
        trace.after(START, sand, passed, "@", total)
        for cell, direction in spiral(case.n):
            lost = scatter(sand, cell, direction, patterns[direction])
            total += lost
            if trace:  # a quarter of a million moves: even naming them would slow the solver
                passed.append(cell)
                way, arrow = DIRECTION_NAMES[direction], ARROWS[direction]
                trace.after(SCATTER, sand, passed, arrow, total, way=way, cell=cell, lost=lost)
                trace.rule(LOST_SHARE, when=lost and inside(sand, moved(cell, direction)))
                trace.rule(LAST_MOVE, when=lost and cell == (0, 0))
        return total

    def generate(self, rng: Rng, size: float) -> Desert:
        # The work grows with the square of the side, so only the top of the dial is large.
        rings = max(rng.scaled(size, 1, 8), rng.scaled(size * size * size, 1, MAX_SIDE // 2))
        side = 2 * rings + 1
        shape = rng.choice(("uniform", "narrow range", "a few piles", "near a rounding step"))
        if shape == "a few piles":
            spots = rng.grid(rng.randint(1, side), 2, 0, side - 1)
            return piles(side, {(r, c): rng.randint(1, MAX_SAND) for r, c in spots})
        if shape == "near a rounding step":
            amounts = dict.fromkeys((0, 9, 10, 14, 15, 19, 20, 49, 50, 99, 100, 999, 1000), 1)
            return desert([rng.weighted(amounts, side) for _ in range(side)])
        low, high = rng.band(0, MAX_SAND) if shape == "narrow range" else (0, MAX_SAND)
        return desert(rng.grid(side, side, low, high))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Desert]]:
        yield "no-sand", piles(3, {})
        yield "only-the-first-step", piles(3, {(1, 0): 1000})
        yield "only-the-last-step", piles(5, {(0, 0): 1000})
        yield "only-the-last-run", piles(7, {(0, 5): 777})
        yield "every-share-rounds-to-zero", piles(5, {(2, 1): 9})
        yield "going-down-the-edge", piles(5, {(2, 0): 999})
        yield "going-right-along-the-edge", piles(5, {(4, 2): 999})
        yield "going-up-the-edge", piles(5, {(2, 4): 999})
        yield "one-grain", piles(7, {(3, 2): 1})
        yield "single-grains", desert(filled(9, 9, 1))
        yield "smallest-and-full", desert(filled(3, 3, MAX_SAND))
        yield "large-and-full", desert(filled(151, 151, MAX_SAND))
        yield "n-499", desert(rng.grid(MAX_SIDE, MAX_SIDE, 0, MAX_SAND))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Desert:
        return desert(rng.grid(sizes["n"], sizes["n"], 0, MAX_SAND))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Desert]]:
        yield "few-grains", self.drawn(rng, n=(3, 5), sand=(0, 0, 1, 9, 10, 20))
        side = rng.choice((3, 5, 15))
        yield (
            "one-pile-blown-about",
            piles(side, {(side // 2, side // 2 - 1): rng.randint(1, MAX_SAND)}),
        )


@hookimpl
def judge_problems() -> list[Tornado]:
    return [Tornado()]
