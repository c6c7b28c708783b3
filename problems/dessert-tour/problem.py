"""Find the longest tilted rectangle whose outline has no value twice."""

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
from judge.kit.grid import Cell, cells, filled

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows


def outline(r: int, c: int, a: int, b: int) -> list[Cell]:
    loop = []
    for dr, dc, steps in ((1, 1, a), (1, -1, b), (-1, -1, a), (-1, 1, b)):
        for _ in range(steps):
            r, c = r + dr, c + dc
            loop.append((r, c))
    return loop


def run(n: int, board: Rows, trace: Trace) -> int:
    best = -1
    trace.after(START, board, [], best)
    for r, c in cells(n, n):
        for a in range(1, n - c):
            for b in range(1, min(c + 1, n - r - a)):
                if 2 * (a + b) > best:
                    loop = outline(r, c, a, b)
                    if len({board[y][x] for y, x in loop}) == len(loop):
                        best = len(loop)
                        trace.after(LOOP, board, loop, best, count=best)
    return best


def shown(board: Rows, loop: list[Cell], best: int) -> Scene:
    marks = {(r, c): Look(f"[{board[r][c]}]", Tone.GREEN) for r, c in loop}
    return Scene([Board(board, marks=marks, base=1)], values={Text("best", "최대"): best})


START = Step(
    "start",
    Text("The booths", "부스의 도장입니다"),
    rule=Text(
        "The booths of a fair stand in n rows and n columns, and each gives one kind of "
        "stamp. The paths run only diagonally.",
        "박람회의 부스가 n행 n열로 늘어서 있고, 부스마다 도장을 한 종류 찍어 줍니다. 길은 "
        "대각선으로만 나 있습니다.",
    ),
    scene=shown,
)
LOOP = Step(
    "loop",
    Text(
        "The longest route so far has {count} booths", "지금까지 가장 긴 길은 부스 {count}개입니다"
    ),
    rule=Text(
        "A route is a tilted rectangle. From its top booth it goes a steps down-right, b "
        "steps down-left, a steps up-left and b steps up-right, where a and b are at least 1. "
        "It must stay inside the fair, and its 2 × (a + b) booths must all give different "
        "stamps.",
        "한 바퀴 도는 길은 기울어진 직사각형입니다. 맨 위 부스에서 오른쪽 아래로 a칸, 왼쪽 "
        "아래로 b칸, 왼쪽 위로 a칸, 오른쪽 위로 b칸 갑니다. a와 b는 1 이상입니다. 박람회장을 "
        "벗어나면 안 되고, 지나는 부스 2 × (a + b)개의 도장이 모두 달라야 합니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    low, high = rng.choice(((1, 4), (1, 9), (1, 30), (1, 100), (90, 100)))
    return Case(rng.grid(n, n, low, high))


class DessertTour(Problem[Case]):
    id = "dessert-tour"
    aliases = ("swea-2105", "디저트 카페", "도장 모으기")
    title = Text("Stamp rally", "도장 모으기")
    level = "Gold IV"
    tags = ("mock", "brute-force")
    techniques = ("shapes", "combinations")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(Line(Int("n", 4, 20)), Grid(Int("board", 1, 100), "n", "n"), into=Case)
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 20)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "all-the-same", Case(filled(4, 4, 100))
        yield "all-different", Case([list(range(r, r + 10)) for r in range(1, 101, 10)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-stamps", Case(rng.grid(5, 5, 1, 7))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(DessertTour(), full=25)]
