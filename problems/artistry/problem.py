"""Score a quilt's patches before and after each of three turnings."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Scene,
    Sizes,
    State,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import DOWN, RIGHT, cells, filled, neighbours, regions, rotated

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows


def score(board: Rows) -> int:
    size = {cell: len(patch) for patch in regions(board, int.__eq__) for cell in patch}
    return sum(
        (size[r, c] + size[y, x]) * board[r][c] * board[y][x]
        for r, c in size
        for y, x in neighbours(board, (r, c), (DOWN, RIGHT))
        if board[r][c] != board[y][x]
    )


def turned(board: Rows) -> Rows:
    half = len(board) // 2
    after = rotated(board, -1)
    for top in (0, half + 1):
        for left in (0, half + 1):
            for i, j in cells(half, half):
                after[top + j][left + half - 1 - i] = board[top + i][left + j]
    return after


def run(board: Rows, trace: Trace) -> int:
    total = score(board)
    trace.after(SCORE, board, total)
    for _turn in range(3):
        board = turned(board)
        trace.after(TURN, board, total, turn=_turn + 1)
        total += score(board)
        trace.after(SCORE, board, total)
    return total


def shown(board: Rows, total: int) -> Scene:
    states = [
        State(Text("the quilt", "조각보"), board),
        State(Text("the total", "점수의 합"), total),
    ]
    return Scene([Board(board, base=1)], values={Text("total", "점수의 합"): total}, states=states)


SCORE = Step(
    "score",
    Text("The quilt is scored", "조각보의 점수를 더합니다"),
    rule=Text(
        "Each pair of different patches A and B scores (squares in A + squares in B) × colour "
        "of A × colour of B × the number of unit sides that they share. The quilt's score is "
        "the sum over all pairs, each counted once.",
        "서로 다른 두 조각 A, B의 점수는 (A의 칸 수 + B의 칸 수) × A의 색 × B의 색 × 둘이 "
        "맞댄 변의 수입니다. 조각보의 점수는 모든 쌍의 점수를 한 번씩 더한 것입니다.",
    ),
    scene=shown,
)
TURN = Step(
    "turn",
    Text("Turning {turn}", "{turn}번째로 돌립니다"),
    rule=Text(
        "In a turning, the cross of the middle row and the middle column turns 90 degrees "
        "anticlockwise about the centre. At the same time, each of the four corner blocks "
        "turns 90 degrees clockwise in its own place.",
        "조각보를 한 번 돌리면, 가운데 행과 가운데 열로 이루어진 십자는 중심을 기준으로 "
        "반시계 방향으로 90도 돕니다. 동시에 네 귀퉁이의 정사각형은 각자 제자리에서 시계 "
        "방향으로 90도 돕니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    return Case(rng.grid(n | 1, n | 1, *rng.band(1, 10)))


class Artistry(Problem[Case]):
    id = "artistry"
    aliases = ("예술성", "돌아가는 조각보")
    title = Text("Turning quilt", "돌아가는 조각보")
    level = "Gold III"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("flood-fill", "rotating-block")
    exam = "2022 H1 AM"
    limits = Limits(seconds=1, memory_mb=80)
    format = Format(Line(Int("n", 3, 29)), Grid(Int("board", 1, 10), "n", "n"), into=Case)
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(len(case.board) % 2, "n must be odd", "n은 홀수여야 합니다", at="n")

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 3, 29)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "one-colour", Case(filled(29, 29, 10))
        yield "chequered", Case([[9 + (r + c) % 2 for c in range(29)] for r in range(29)])
        yield "stripes", Case([[9 + r % 2] * 29 for r in range(29)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-quilt", Case(rng.grid(5, 5, 1, 3))


@hookimpl
def judge_problems() -> list[Artistry]:
    return [Artistry()]
