"""Let moss sleep, bloom and spread over an endless wall."""

from collections import defaultdict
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
from judge.kit.grid import Cell, filled, find

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    k: int
    board: Rows


def run(k: int, board: Rows, trace: Trace) -> int:
    moss: dict[Cell, tuple[int, int]] = {}
    spreading = defaultdict(list)

    def sprout(cell: Cell, x: int, time: int) -> None:
        moss[cell] = (x, time + 2 * x)
        spreading[time + x + 1].append((x, cell))

    for r, c in find(board, *range(1, 11)):
        sprout((r, c), board[r][c], 0)
    trace.after(START, moss, 0)
    for time in range(1, k + 1):
        for x, (r, c) in sorted(spreading.pop(time, ()), reverse=True):
            for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if near not in moss:
                    sprout(near, x, time)
        trace.after(SPREAD, moss, time, time=time)
    return sum(k < end for _, end in moss.values())


def shown(moss: dict[Cell, tuple[int, int]], time: int) -> Scene:
    def look(x: int, end: int) -> Look:
        if time >= end:
            return Look("#", Tone.DARK) if x else Look(".", Tone.FAINT)
        return Look(f"{x}*", Tone.GREEN) if time >= end - x else Look(str(x))

    rs, cs = (range(min(axis), max(axis) + 1) for axis in zip(*moss, strict=True))
    rows = [[look(*moss.get((r, c), (0, 0))) for c in cs] for r in rs]
    alive = sum(time < end for _, end in moss.values())
    return Scene(
        [Board(rows, base=None)],
        values={Text("alive", "살아 있는 이끼"): alive},
        states=[State(Text("the living moss", "살아 있는 이끼의 수"), alive)],
    )


START = Step(
    "start",
    Text("The moss at time 0", "시각 0의 이끼입니다"),
    rule=Text(
        "Moss grows on an endless wall of square cells, at most one tuft to a cell. Each tuft "
        "has a vigour X. Those that are given sprout at time 0.",
        "정사각형 칸으로 나뉜 끝없는 벽에 이끼가 자랍니다. 한 칸에는 한 포기만 자라고, "
        "포기마다 생명력 X가 있습니다. 처음 주어진 이끼는 시각 0에 돋아납니다.",
    ),
    scene=shown,
)
SPREAD = Step(
    "spread",
    Text(
        "Time {time}: * is in bloom, and # is dead",
        "시각 {time}: *는 꽃이 핀 이끼, #은 죽은 이끼입니다",
    ),
    rule=Text(
        "It spreads once, at time b + X + 1: a tuft of the same vigour sprouts on each of its "
        "four side neighbours that has never had moss. With X = 1, that is the very time at "
        "which it dies. If several spread to one cell at the same time, the greatest vigour "
        "takes it.",
        "이끼는 시각 b + X + 1에 한 번 번집니다. 이때 상하좌우 칸 중 이끼가 난 적 없는 칸마다 "
        "생명력이 같은 이끼가 돋아납니다. X = 1이면 죽는 바로 그 시각에 번집니다. 여러 포기가 "
        "같은 시각에 한 칸으로 번지면 생명력이 가장 큰 것이 차지합니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    top, empty = rng.choice((2, 4, 10)), rng.choice((1, 10))
    board = [rng.weighted({0: empty, **dict.fromkeys(range(1, top + 1), 1)}, m) for _ in range(n)]
    board[rng.randint(0, n - 1)][rng.randint(0, m - 1)] = rng.randint(1, top)
    return Case(k, board)


class StemCells(Problem[Case]):
    id = "stem-cells"
    aliases = ("swea-5653", "줄기세포배양", "번지는 이끼")
    title = Text("Creeping moss", "번지는 이끼")
    level = "Gold III"
    tags = ("mock", "simulation", "bfs")
    techniques = ("simultaneous-moves", "bfs-distance")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 1, 50), Int("m", 1, 50), Int("k", 1, 300)),
        Grid(Int("board", 0, 10), "n", "m"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(any(map(any, case.board)), "there must be some moss", "이끼가 하나는 있어야 합니다")

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.k, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 1, 50, usual=12)
        m = rng.scaled(size, 1, 50, usual=12)
        k = rng.scaled(size, 1, 300, usual=40)
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "fastest-growth", Case(300, filled(50, 50, 1))
        yield "nothing-alive", Case(2, [[0, 9, 0], [9, 1, 9], [0, 9, 0]])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "one-row", built(rng, 1, 4, rng.randint(3, 14))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(StemCells(), full=8)]
