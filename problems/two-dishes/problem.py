"""Split singers into two equal choirs that sound as nearly alike as possible."""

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
    require,
)
from judge.kit.grid import cells

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows


def run(n: int, board: Rows, trace: Trace) -> int:
    """In a difference, the pairs across the choirs cancel: each singer counts on their own."""
    weights = [sum(board[i]) + sum(row[i] for row in board) for i in range(n)]
    choirs = [(weights[0], [0])]
    for i in range(1, n):
        choirs += [(total + weights[i], [*own, i]) for total, own in choirs if len(own) < n // 2]
    whole = sum(map(sum, board))
    gap, _own = min((abs(total - whole), own) for total, own in choirs if len(own) == n // 2)
    trace.after(SPLIT, board, _own, gap=gap, own=[each + 1 for each in _own])
    return gap


def shown(board: Rows, own: list[int]) -> Scene:
    pairs = [
        (r, c) for r, c in cells(len(board), len(board)) if r != c and (r in own) == (c in own)
    ]
    marks = {
        (r, c): Look(f"[{board[r][c]}]", Tone.GREEN)
        if r in own
        else Look(f"({board[r][c]})", Tone.BLUE)
        for r, c in pairs
    }
    return Scene([Board(board, marks=marks, base=1)])


SPLIT = Step(
    "split",
    Text(
        "With singers {own} in one choir, [ ] and ( ) differ by {gap}",
        "{own}번이 한 합창단이면 [ ]의 합과 ( )의 합의 차는 {gap}입니다",
    ),
    rule=Text(
        "A choir's sound is the sum of S(i, j) over all its ordered pairs of different "
        "singers. So singers i and j in one choir add both S(i, j) and S(j, i).",
        "합창단의 점수는 서로 다른 단원의 모든 순서쌍에 대한 S(i, j)의 합입니다. 즉 i번과 "
        "j번이 같은 합창단이면 S(i, j)와 S(j, i)를 모두 더합니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    n -= n % 2
    top = rng.choice((9, 99, 20000)) if n < 8 else 20000
    return Case([[rng.randint(1, top) * (r != c) for c in range(n)] for r in range(n)])


class TwoDishes(Problem[Case]):
    id = "two-dishes"
    aliases = ("swea-4012", "요리사", "두 합창단")
    title = Text("Two choirs", "두 합창단")
    level = "Silver I"
    tags = ("mock", "brute-force")
    techniques = ("combinations",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(Line(Int("n", 4, 16)), Grid(Int("board", 0, 20000), "n", "n"), into=Case)
    random_tests = 24

    def validate(self, case: Case) -> None:
        n = len(case.board)
        require(n % 2 == 0, "n must be even", "n은 짝수여야 합니다", at="n")
        for r, c in cells(n, n):
            fits = (case.board[r][c] == 0) == (r == c)
            require(
                fits,
                "just the diagonal must be 0",
                "대각선의 값만 0이어야 합니다",
                at=f"board[{r}][{c}]",
            )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 16)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "one-star",
            Case([[(r != c) * (1 if r and c else 20000) for c in range(16)] for r in range(16)]),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "six-singers", built(rng, 6)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(TwoDishes())]
