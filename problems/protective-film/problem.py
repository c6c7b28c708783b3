"""Dye the fewest rows so that every column has a long enough stripe."""

import itertools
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
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import cells

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    k: int
    board: Rows


def striped(rows: list[int], k: int, full: int) -> bool:
    """Each row is a bit mask, so all the columns are tested at once."""
    same = [~(above ^ below) for above, below in itertools.pairwise(rows)]
    stripes = [full] * len(rows)
    for far in range(k - 1):
        stripes = [a & b for a, b in zip(stripes, same[far:], strict=False)]
    passed = 0
    for each in stripes:
        passed |= each
    return passed == full


def can_dye(rows: list[int], first: int, left: int, k: int, full: int) -> bool:
    """If it can be done, `rows` is left dyed."""
    if not left:
        return striped(rows, k, full)
    for at in range(first, len(rows)):
        before = rows[at]
        for colour in (0, full):
            rows[at] = colour
            if can_dye(rows, at + 1, left - 1, k, full):
                return True
        rows[at] = before
    return False


def run(w: int, k: int, board: Rows, trace: Trace) -> int:
    rows, count = [int("".join(map(str, row)), 2) for row in board], 0
    trace.after(START, board, rows)
    while count < k and not can_dye(rows, 0, count, k, (1 << w) - 1):
        count += 1
    if trace and count == k:
        rows[:k] = [0] * k
    trace.after(DYE, board, rows, count=count)
    return count


def shown(board: Rows, rows: list[int]) -> Scene:
    now = [[int(bit) for bit in f"{row:0{len(board[0])}b}"] for row in rows]
    changed = (cell for cell in cells(len(now), len(now[0])) if now[cell[0]] != board[cell[0]])
    return Scene(
        [Board(now, marks={(r, c): Look(f"[{now[r][c]}]", Tone.GREEN) for r, c in changed}, base=1)]
    )


START = Step(
    "start",
    Text("The scarf as it is", "처음의 목도리입니다"),
    rule=Text(
        "A scarf is knitted in d rows and w columns, and each stitch has colour 0 or 1. It "
        "passes if every column has a stripe: at least k stitches of one colour, one below "
        "another. Each column may have its stripe in any colour and at any height.",
        "목도리를 d행 w열로 떴고, 각 코의 색은 0 또는 1입니다. 모든 열에 같은 색이 세로로 k개 "
        "이상 이어진 줄무늬가 있으면 합격입니다. 줄무늬의 색과 위치는 열마다 달라도 됩니다.",
    ),
    scene=shown,
)
DYE = Step(
    "dye",
    Text("It passes with {count} dyed", "행 {count}개를 염색하면 합격입니다"),
    rule=Text(
        "You may dye any rows. Dyeing makes a whole row 0, or a whole row 1, and each row may "
        "get either colour.",
        "원하는 행을 골라 염색할 수 있습니다. 염색하면 그 행 전체가 0 또는 1이 되며, 색은 "
        "행마다 따로 고릅니다.",
    ),
    scene=shown,
)


def built(rng: Rng, d: int, w: int, k: int) -> Case:
    board, change = rng.grid(1, w, 0, 1), rng.choice((0.2, 0.35, 0.5, 0.7))
    while len(board) < d:
        board.append([value ^ rng.chance(change) for value in board[-1]])
    return Case(k, board)


class ProtectiveFilm(Problem[Case]):
    id = "protective-film"
    aliases = ("swea-2112", "보호 필름", "줄무늬 목도리")
    title = Text("Striped scarf", "줄무늬 목도리")
    level = "Gold III"
    tags = ("mock", "backtracking")
    techniques = ("choice-tree", "pruning")
    limits = Limits(
        seconds=5, memory_mb=256, language_seconds={"java": 5, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("d", 3, 13), Int("w", 1, 20), Int("k", 1, "d")),
        Grid(Int("board", 0, 1), "d", "w"),
        into=Case,
    )
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.k, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        d = rng.scaled(size, 3, 13)
        return built(rng, d, rng.scaled(size, 2, 20), rng.randint(2, min(d, 7)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "stripes-of-one", Case(1, [[0, 1], [1, 0], [0, 1]])
        yield "chequered", Case(5, [[(r + c) % 2 for c in range(20)] for r in range(13)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "short-scarf", built(rng, 6, rng.randint(2, 5), 3)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(ProtectiveFilm(), full=6)]
