"""Find the longest descent from a summit, digging one cell lower if it helps."""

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
from judge.kit.grid import Cell, cells, find, neighbours
from judge.kit.rules import require_count

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    k: int
    board: Rows


def longest(board: Rows, path: list[Cell], height: int, depth: int) -> list[Cell]:
    """`depth` is how far one may still dig."""
    best = path
    for r, c in neighbours(board, path[-1]):
        if (r, c) in path:
            continue
        if board[r][c] < height:
            best = max(best, longest(board, [*path, (r, c)], board[r][c], depth), key=len)
        elif board[r][c] - depth < height:
            best = max(best, longest(board, [*path, (r, c)], height - 1, 0), key=len)
    return best


def run(k: int, board: Rows, trace: Trace) -> int:
    top, best = max(map(max, board)), 0
    for summit in find(board, top):
        path = longest(board, [summit], top, k)
        best = max(best, len(path))
        trace.after(RUN, board, path, best, r=summit[0] + 1, c=summit[1] + 1, count=len(path))
    return best


def shown(board: Rows, path: list[Cell], best: int) -> Scene:
    marks = {(r, c): Look(f"[{board[r][c]}]", Tone.GREEN) for r, c in path}
    return Scene([Board(board, marks=marks, base=1)], values={Text("best", "최대"): best})


RUN = Step(
    "run",
    Text(
        "The longest run from ({r}, {c}) has {count} cells",
        "({r}, {c})에서 출발하는 가장 긴 코스는 {count}칸입니다",
    ),
    rule=Text(
        "A sledge run starts on a summit, and goes on through cells that share a side, each "
        "strictly lower than the one before. Beforehand you may dig at most one cell lower, "
        "by a whole amount from 1 to k, even to a height of 0 or less.",
        "썰매 코스는 정상에서 출발해 변을 맞댄 칸으로 이어지며, 매번 앞 칸보다 낮은 칸으로 "
        "가야 합니다. 코스를 내기 전에 최대 한 칸을 골라 1 이상 k 이하의 정수만큼 파낼 수 "
        "있고, 높이가 0 이하가 되어도 됩니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, k: int) -> Case:
    top = rng.choice((3, 6, 9, 20))
    board = rng.grid(n, n, 1, top - 1)
    for r, c in rng.sample(cells(n, n), rng.randint(1, 5)):
        board[r][c] = top
    return Case(k, board)


class HikingTrail(Problem[Case]):
    id = "hiking-trail"
    aliases = ("swea-1949", "등산로 조성", "썰매 코스")
    title = Text("Sledge run", "썰매 코스")
    level = "Gold IV"
    tags = ("mock", "dfs", "backtracking")
    techniques = ("choice-tree",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 3, 8), Int("k", 1, 5)), Grid(Int("board", 1, 20), "n", "n"), into=Case
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        top = [max(map(max, case.board))]
        require_count(
            case.board,
            top,
            "there may be at most 5 summits",
            "정상은 5곳 이하여야 합니다",
            most=5,
            at="board",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.k, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 3, 8)
        k = rng.scaled(size, 1, 5)
        return built(rng, n, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "dig-to-zero", Case(1, [[2, 1, 1], [1, 1, 1], [1, 1, 1]])
        yield "even-slope", Case(5, [[20 - r - c for c in range(8)] for r in range(8)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-hill", built(rng, 3, rng.randint(1, 5))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(HikingTrail())]
