"""Count the rows and columns whose steps can all be bridged by planks."""

import itertools
from collections.abc import Iterator, Sequence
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
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import filled, rotated

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    x: int
    board: Rows


def passable(line: Sequence[int], x: int) -> bool:
    """`spare` counts the level cells behind. A plank going down borrows from those ahead."""
    spare = 1
    for before, height in itertools.pairwise(line):
        if height == before:
            spare += 1
        elif height == before + 1 and spare >= x:
            spare = 1
        elif height == before - 1 and spare >= 0:
            spare = 1 - x
        else:
            return False
    return spare >= 0


def run(x: int, board: Rows, trace: Trace) -> int:
    rows = [passable(line, x) for line in board]
    trace.after(ROWS, board, rows, count=sum(rows))
    columns = [passable(line, x) for line in zip(*board, strict=True)]
    trace.after(COLUMNS, board, columns, count=sum(columns))
    return sum(rows) + sum(columns)


def shown(board: Rows, passed: list[bool]) -> Scene:
    marks = [Look("o", Tone.GREEN) if each else Look("x", Tone.RED) for each in passed]
    return Scene([Board([[*row, mark] for row, mark in zip(board, marks, strict=True)], base=None)])


def upright(board: Rows, passed: list[bool]) -> Scene:
    marks = [Look("o", Tone.GREEN) if each else Look("x", Tone.RED) for each in passed]
    return Scene([Board([*board, marks], base=None)])


ROWS = Step(
    "rows",
    Text("Rows that can be passed (o): {count}", "지나갈 수 있는 행(o)은 {count}개입니다"),
    rule=Text(
        "A terraced garden has n rows and n columns, each cell with a height. A barrow can "
        "pass along a whole row or column if neighbouring cells never differ by more than 1, "
        "and every difference of 1 has its own plank.",
        "계단식 정원이 n행 n열로 나뉘어 있고 칸마다 높이가 있습니다. 한 행이나 한 열에서 "
        "이웃한 칸의 높이 차가 모두 1 이하이고, 높이 차가 1인 곳마다 널빤지를 하나씩 놓을 수 "
        "있으면 손수레가 그 줄을 지나갈 수 있습니다.",
    ),
    scene=shown,
)
COLUMNS = Step(
    "columns",
    Text("Columns that can be passed (o): {count}", "지나갈 수 있는 열(o)은 {count}개입니다"),
    rule=Text(
        "A terraced garden has n rows and n columns, each cell with a height. A barrow can "
        "pass along a whole row or column if neighbouring cells never differ by more than 1, "
        "and every difference of 1 has its own plank.",
        "계단식 정원이 n행 n열로 나뉘어 있고 칸마다 높이가 있습니다. 한 행이나 한 열에서 "
        "이웃한 칸의 높이 차가 모두 1 이하이고, 높이 차가 1인 곳마다 널빤지를 하나씩 놓을 수 "
        "있으면 손수레가 그 줄을 지나갈 수 있습니다.",
    ),
    scene=upright,
)


def built(rng: Rng, n: int, x: int) -> Case:
    board: Rows = []
    while len(board) < n:
        line = [rng.randint(2, 5)] * rng.randint(1, 2 * x)
        while len(line) < n:
            height = min(6, max(1, line[-1] + rng.choice((-1, -1, -1, 1, 1, 1, 2, -2))))
            line += [height] * rng.randint(x - 1, 2 * x + 1)
        board += [line[:n]] * rng.choice((1, 1, x))
    return Case(x, rotated(board[:n], rng.randint(0, 3)))


class Runways(Problem[Case]):
    id = "runways"
    aliases = ("swea-4014", "활주로 건설", "손수레 길")
    title = Text("Barrow paths", "손수레 길")
    level = "Gold IV"
    tags = ("mock", "simulation")
    techniques = ("line-scan",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 6, 20), Int("x", 2, 4)), Grid(Int("board", 1, 6), "n", "n"), into=Case
    )
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.x, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 6, 20)
        x = rng.scaled(size, 2, 4)
        return built(rng, n, x)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "flat", Case(4, filled(20, 20, 6))
        yield "valley", Case(2, [[2, 1, 1, 1, 1, 2]] * 3 + [[2, 1, 1, 1, 2, 2]] * 3)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-garden", built(rng, 7, 2)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(Runways())]
