"""Send each child to one of two slides, so that the last is down soonest."""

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
from judge.kit.grid import cells, filled, find, manhattan
from judge.kit.rules import require_count

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows


def finishes(walks: list[int], length: int) -> list[int]:
    done = [0, 0, 0]
    for walk in sorted(walks):
        done.append(max(walk + 1, done[-3]) + length)
    return done


def run(board: Rows, trace: Trace) -> int:
    children, slides = find(board, 1), find(board, *range(2, 11))
    best = 10**9
    for choice in range(1 << len(children)):
        last = 0
        for side, (r, c) in enumerate(slides):
            own = [each for at, each in enumerate(children) if choice >> at & 1 == side]
            last = max(last, finishes([manhattan(each, (r, c)) for each in own], board[r][c])[-1])
        if last < best:
            best = last
            trace.after(SLIDE, board, choice, time=best)
    return best


def shown(board: Rows, choice: int) -> Scene:
    marks = {cell: Look("ab"[choice >> at & 1]) for at, cell in enumerate(find(board, 1))}
    for name, (r, c) in zip("AB", find(board, *range(2, 11)), strict=True):
        marks[r, c] = Look(f"{name}{board[r][c]}", Tone.BLUE)
    return Scene([Board(board, {0: Look(".", Tone.FAINT)}, marks=marks, base=1)])


SLIDE = Step(
    "slide",
    Text(
        "With each a going to A and each b to B, all are down at {time}",
        "a는 A로, b는 B로 가면 시각 {time}에 모두 내려옵니다",
    ),
    rule=Text(
        "A slide holds at most 3 children at once, and the others wait. When one is down at "
        "time t, a child who arrived before t can get on at that same time t.",
        "한 미끄럼틀에는 동시에 3명까지만 오를 수 있고 나머지는 기다립니다. 한 아이가 시각 "
        "t에 다 내려오면, t보다 먼저 도착해 있던 아이가 바로 그 시각 t에 오를 수 있습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    board = filled(n, n, 0)
    values = [*rng.ints(2, 2, rng.choice((3, 10))), *[1] * rng.randint(1, 10)]
    for (r, c), value in zip(rng.sample(cells(n, n), len(values)), values, strict=True):
        board[r][c] = value
    return Case(board)


class LunchStairs(Problem[Case]):
    id = "lunch-stairs"
    aliases = ("swea-2383", "점심 식사시간", "두 미끄럼틀")
    title = Text("Two water slides", "두 미끄럼틀")
    level = "Gold III"
    tags = ("mock", "brute-force", "simulation")
    techniques = ("combinations",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(Line(Int("n", 4, 10)), Grid(Int("board", 0, 10), "n", "n"), into=Case)
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_count(
            case.board,
            [1],
            "there must be 1 to 10 children",
            "아이는 1명 이상 10명 이하여야 합니다",
            least=1,
            most=10,
            at="board",
        )
        require_count(
            case.board,
            range(2, 11),
            "there must be two slides",
            "미끄럼틀은 두 개여야 합니다",
            least=2,
            most=2,
            at="board",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 10)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "long-queue", Case([[10, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 10]])
        yield "one-child", Case([[1, 10, 0, 0], [0] * 4, [0] * 4, [0, 0, 0, 2]])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-park", built(rng, 4)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(LunchStairs())]
