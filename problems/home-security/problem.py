"""Reach the most houses with a diamond that pays for itself."""

from collections import Counter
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
from judge.kit.grid import Cell, cells, filled, find, manhattan
from judge.kit.rules import require_count

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    m: int
    board: Rows


def run(n: int, m: int, board: Rows, trace: Trace) -> int:
    houses, best = find(board, 1), 0
    for r, c in cells(n, n):
        at_distance = Counter(abs(r - y) + abs(c - x) for y, x in houses)
        reached = 0
        for k in range(1, n + 2):
            reached += at_distance[k - 1]
            if reached > best and reached * m >= k * k + (k - 1) * (k - 1):
                best = reached
                trace.after(REACH, board, (r, c), k, k=k, count=best, r=r + 1, c=c + 1)
    return best


def shown(board: Rows, centre: Cell, k: int) -> Scene:
    near = (cell for cell in cells(len(board), len(board)) if manhattan(cell, centre) < k)
    marks = {(r, c): Look("[H]" if board[r][c] else "[.]", Tone.GREEN) for r, c in near}
    return Scene([Board(board, {0: Look(".", Tone.FAINT), 1: Look("H")}, marks=marks, base=1)])


REACH = Step(
    "reach",
    Text(
        "Best so far: power {k} at ({r}, {c}) reaches {count}",
        "지금까지의 최선: ({r}, {c})에서 출력 {k}, 집 {count}채",
    ),
    rule=Text(
        "It reaches every cell that is at most K − 1 side steps away. It costs K² + (K − 1)², "
        "even if part of that area lies outside the village. Each house that is reached pays "
        "m, and the payments must be at least the cost.",
        "방송은 상하좌우로 K − 1걸음 안에 있는 모든 칸에 닿습니다. 비용은 그 범위가 마을 "
        "밖으로 나가더라도 K² + (K − 1)²입니다. 방송이 닿는 집마다 m을 내며, 낸 돈의 합이 "
        "비용 이상이어야 합니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int) -> Case:
    share = rng.choice((0.05, 0.15, 0.3, 0.6))
    board = [rng.weighted({0: 1 - share, 1: share}, n) for _ in range(n)]
    board[rng.randint(0, n - 1)][rng.randint(0, n - 1)] = 1
    return Case(m, board)


class HomeSecurity(Problem[Case]):
    id = "home-security"
    aliases = ("swea-2117", "홈 방범 서비스", "마을 방송")
    title = Text("Village broadcast", "마을 방송")
    level = "Silver I"
    tags = ("mock", "brute-force")
    techniques = ("shapes", "bfs-distance")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 5, 20), Int("m", 1, 10)), Grid(Int("board", 0, 1), "n", "n"), into=Case
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_count(
            case.board,
            [1],
            "there must be a house",
            "집이 하나는 있어야 합니다",
            least=1,
            at="board",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.m, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 5, 20)
        m = rng.scaled(size, 1, 10)
        return built(rng, n, m)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "every-cell", Case(10, filled(20, 20, 1))
        yield "even-side", Case(3, filled(6, 6, 1))
        yield "breaks-even", Case(1, filled(5, 5, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-village", built(rng, rng.randint(5, 6), rng.randint(1, 10))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(HomeSecurity())]
