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
    Sizes,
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
    moved,
    spiral,
    turned_left,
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


def describe(cell: Cell, direction: Direction, lost: int) -> Text:
    way = DIRECTION_NAMES[direction]
    return Text(
        f"Move {way.en} to {cell} and scatter its sand; {lost} leaves the grid",
        f"{way.ko}의 {cell} 칸으로 가서 모래를 흩날립니다. 밖으로 나간 양은 {lost}입니다",
    )


def draw(
    trace: Trace, caption: Text, sand: list[list[int]], cell: Cell, sign: str, total: int
) -> None:
    marks = {cell: Look(sign, Tone.BLUE)}
    board = Board(sand, {0: Tone.FAINT}, marks=marks, focus=cell)
    trace.show(caption, board, values={Text("sand lost", "밖으로 나간 모래"): total})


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
        total = 0
        if trace.step():
            caption = Text("The tornado starts at the centre", "토네이도가 한가운데에서 출발합니다")
            draw(trace, caption, case.sand, (case.n // 2, case.n // 2), "@", total)
        for cell, direction in spiral(case.n):
            lost = scatter(case.sand, cell, direction, patterns[direction])
            total += lost
            if trace.step():
                caption = describe(cell, direction, lost)
                draw(trace, caption, case.sand, cell, ARROWS[direction], total)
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
