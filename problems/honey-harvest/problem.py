"""Choose two separate runs of cells, and from each the best load under a cap."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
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
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, cells, filled

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    m: int
    c: int
    board: Rows


def worth(weights: list[int], cap: int) -> int:
    loads = [(0, 0)]
    for each in weights:
        loads += [(load + each, paid + each * each) for load, paid in loads if load + each <= cap]
    return max(paid for _, paid in loads)


def run(n: int, m: int, c: int, board: Rows, trace: Trace) -> int:
    values = [[worth(row[x : x + m], c) for x in range(n - m + 1)] for row in board]
    trace.after(WORTH, values)
    starts = cells(n, n - m + 1)
    total, _first, _second = max(
        (values[r][x] + values[s][y], (r, x), (s, y))
        for r, x in starts
        for s, y in starts
        if r < s or (r == s and x + m <= y)
    )
    trace.after(PAIR, board, m, [_first, _second], total=total)
    return total


def shown(values: Rows) -> Scene:
    return Scene(
        [Board(values, base=1)], states=[State(Text("each run's worth", "구간별 값"), values)]
    )


def chosen(board: Rows, m: int, pair: list[Cell]) -> Scene:
    marks = {
        (r, x + i): Look(f"[{board[r][x + i]}]", Tone.GREEN) for r, x in pair for i in range(m)
    }
    return Scene([Board(board, marks=marks, base=1)])


WORTH = Step(
    "worth",
    Text("The worth of the run that starts at each cell", "각 칸에서 시작하는 구간의 값입니다"),
    rule=Text(
        "Each diver takes any of the pearls in their own run, neighbours or not, that weigh "
        "at most c together. A pearl is worth the square of its weight.",
        "각자 자기 구간에서 무게의 합이 c 이하가 되도록 진주를 골라 줍습니다. 이웃한 진주가 "
        "아니어도 됩니다. 진주의 값은 무게의 제곱입니다.",
    ),
    scene=shown,
)
PAIR = Step(
    "pair",
    Text("The best two runs are worth {total}", "가장 좋은 두 구간의 값은 {total}입니다"),
    rule=Text(
        "The two runs may be in the same row, and may touch, but may not share a cell, even "
        "one whose pearl nobody takes.",
        "두 구간은 같은 행에 있어도 되고 맞닿아도 되지만, 진주를 줍지 않는 칸이라도 겹치면 안 "
        "됩니다.",
    ),
    scene=chosen,
)


def built(rng: Rng, n: int, m: int, c: int) -> Case:
    board = rng.grid(n, n, 1, rng.choice((3, 6, 9, 9)))
    board[rng.randint(0, n - 1)] = rng.ints(n, rng.randint(1, 7), 9)
    return Case(m, c, board)


class HoneyHarvest(Problem[Case]):
    id = "honey-harvest"
    aliases = ("swea-2115", "벌꿀채취", "두 진주잡이")
    title = Text("Two pearl divers", "두 진주잡이")
    level = "Silver I"
    tags = ("mock", "brute-force")
    techniques = ("combinations",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 3, 10), Int("m", 1, "min(5, n)"), Int("c", 10, 30)),
        Grid(Int("board", 1, 9), "n", "n"),
        into=Case,
    )
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.m, case.c, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 3, 10)
        m = rng.scaled(size, 1, min(5, n))
        c = rng.scaled(size, 10, 30)
        return built(rng, n, m, c)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "both-in-one-row", Case(2, 18, [[9] * 4, *filled(3, 4, 1)])
        yield "heaviest-is-not-best", Case(3, 12, [[7, 6, 6], [1, 1, 1], [1, 1, 1]])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-bed", built(rng, 4, rng.randint(2, 4), rng.randint(10, 16))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(HoneyHarvest())]
