"""Set off the top firework of a column, a few times, to leave as few as possible."""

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
    require,
)
from judge.kit.grid import cells, filled, transposed

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    n: int
    board: Rows


def fired(columns: Rows, first: int) -> Rows:
    """Each column is listed from the bottom up, so what is left has fallen already."""
    left = [column[:] for column in columns]
    lit = [(first, len(left[first]) - 1, left[first][-1])]
    left[first][-1] = 0
    for x, y, power in lit:
        for far in range(1, power):
            for a, b in ((x - far, y), (x + far, y), (x, y - far), (x, y + far)):
                if 0 <= a < len(left) and 0 <= b < len(left[a]) and left[a][b]:
                    lit.append((a, b, left[a][b]))
                    left[a][b] = 0
    return [[power for power in column if power] for column in left]


def fewest(columns: Rows, shots: int) -> tuple[int, list[int]]:
    best: tuple[int, list[int]] = (sum(map(len, columns)), [])
    for x, column in enumerate(columns):
        if shots and column and best[0]:
            count, later = fewest(fired(columns, x), shots - 1)
            if count < best[0]:
                best = (count, [x, *later])
    return best


def run(n: int, board: Rows, trace: Trace) -> int:
    columns = [[power for power in column if power] for column in zip(*board[::-1], strict=True)]
    count, shots = fewest(columns, n)
    if trace:
        trace.after(START, columns, len(board))
        for x in shots:
            columns = fired(columns, x)
            trace.after(FIRE, columns, len(board), x=x + 1)
    return count


def shown(columns: Rows, h: int) -> Scene:
    rows = [[[*column, *[0] * h][y] for column in columns] for y in reversed(range(h))]
    board = Board(rows, {0: Look(".", Tone.FAINT)}, base=1)
    return Scene([board], states=[State(Text("the shelf", "선반"), rows)])


START = Step(
    "start",
    Text("The shelf at the start", "처음의 선반입니다"),
    rule=Text(
        "A shelf has h rows and w columns. Each cell is empty, or holds a firework with a "
        "power from 1 to 9. You have n matches, and use them one after another.",
        "h행 w열의 선반이 있습니다. 각 칸은 비어 있거나, 세기가 1부터 9까지인 폭죽이 하나 "
        "놓여 있습니다. 성냥 n개를 하나씩 차례로 씁니다.",
    ),
    scene=shown,
)
FIRE = Step(
    "fire",
    Text("A best play lights column {x}", "최선의 방법에서는 {x}열에 불을 붙입니다"),
    rule=Text(
        "A lit firework of power p lights every firework within p − 1 cells straight up, "
        "down, left or right, whatever lies between. Those light others in turn, and nothing "
        "moves meanwhile.",
        "불이 붙은 세기 p의 폭죽은 상하좌우로 p − 1칸 안에 있는 모든 폭죽에 불을 붙입니다. "
        "사이에 무엇이 있든 상관없습니다. 불은 계속 옮겨 붙고, 그동안 폭죽은 움직이지 "
        "않습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, w: int, h: int) -> Case:
    powers = rng.choice(({1: 9, 2: 2}, {1: 8, 2: 3, 3: 2, 9: 1}, dict.fromkeys(range(1, 10), 1)))
    tall = [rng.randint(1, h), *rng.ints(w - 1, 0, h + 1)]
    columns = [([0] * h + rng.weighted(powers, each))[-h:] for each in rng.shuffled(tall)]
    return Case(n, transposed(columns))


class BrickBreaker(Problem[Case]):
    id = "brick-breaker"
    aliases = ("swea-5656", "벽돌 깨기", "폭죽 선반")
    title = Text("Firework shelves", "폭죽 선반")
    level = "Gold III"
    tags = ("mock", "simulation", "backtracking")
    techniques = ("choice-tree", "gravity")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 1, 4), Int("w", 2, 12), Int("h", 2, 15)),
        Grid(Int("board", 0, 9), "h", "w"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            any(map(any, case.board)), "there must be a firework", "폭죽이 하나는 있어야 합니다"
        )
        for r, c in cells(len(case.board) - 1, len(case.board[0])):
            rests = case.board[r + 1][c] or not case.board[r][c]
            require(
                rests,
                "a firework is above a gap",
                "폭죽 아래가 비어 있습니다",
                at=f"board[{r}][{c}]",
            )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.n, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 1, 4)
        w = rng.scaled(size, 2, 12)
        h = rng.scaled(size, 2, 15)
        return built(rng, n, w, h)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "cleared-early", Case(4, [[0, 0], [0, 1]])
        yield "across-a-gap", Case(1, [[0, 0, 0], [3, 0, 1]])
        yield "no-chains", Case(3, filled(15, 12, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "narrow", built(rng, rng.randint(1, 2), 3, rng.randint(3, 9))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(BrickBreaker(), full=4)]
