"""Rotate square blocks of an ice field, melting the cells that have too few icy neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Row,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, cells, filled, regions

SAFE_NEIGHBOURS = 3

Ice = list[list[int]]


@dataclass(frozen=True)
class Storm:
    n: int
    ice: Ice
    levels: list[int]


def rotate_blocks(ice: Ice, side: int) -> Ice:
    """Row i of a rotated block is its old column i, read from the bottom up."""
    turned = []
    for top in range(0, len(ice), side):
        columns = list(zip(*reversed(ice[top : top + side]), strict=True))
        turned += [list(chain(*columns[i::side])) for i in range(side)]
    return turned


def melt(ice: Ice) -> Ice:
    """Neighbours are counted on the old grid, which gets a rim of bare cells."""
    rim = [0] * len(ice)
    icy = [rim, *([1 if amount else 0 for amount in row] for row in ice), rim]
    return [
        [
            amount - 1 if amount and up + down + left + right < SAFE_NEIGHBOURS else amount
            for amount, up, down, left, right in zip(
                row, icy[r - 1], icy[r + 1], [0, *icy[r][:-1]], [*icy[r][1:], 0], strict=True
            )
        ]
        for r, row in enumerate(ice, 1)
    ]


def largest_sheet(ice: Ice) -> list[Cell]:
    groups = regions(ice, lambda one, other: one > 0 and other > 0)
    sheets = ([(r, c) for r, c in group if ice[r][c] > 0] for group in groups)
    return max(sheets, key=len)


def draw(trace: Trace, caption: Text, ice: Ice, marks: dict[Cell, Look | Tone]) -> None:
    board = Board(ice, {0: Tone.FAINT}, marks=marks, focus=min(marks, default=(0, 0)))
    trace.show(caption, board, values={Text("total ice", "얼음의 합"): sum(map(sum, ice))})


def draw_rotation(trace: Trace, number: int, ice: Ice, side: int) -> None:
    caption = Text(
        f"Storm {number}: each {side}×{side} block turns clockwise",
        f"{number}번째 폭풍: {side}×{side} 구역을 각각 시계 방향으로 돌립니다",
    )
    shaded = [(r, c) for r, c in cells(len(ice), len(ice)) if (r // side + c // side) % 2 == 0]
    draw(trace, caption, ice, dict.fromkeys(shaded, Tone.CYAN))


def draw_starred(trace: Trace, caption: Text, ice: Ice, starred: list[Cell], tone: Tone) -> None:
    draw(trace, caption, ice, {(r, c): Look(f"{ice[r][c]}*", tone) for r, c in starred})


class Firestorm(Problem[Storm]):
    id = "firestorm"
    aliases = ("20058", "마법사 상어와 파이어스톰")
    title = Text("Firestorm", "마법사 상어와 파이어스톰")
    level = "Gold III"
    tags = ("implementation", "simulation", "bfs", "dfs")
    exam = "2020 H2 PM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 6), Int("q", 1, 1000)),
        Grid(Int("ice", 0, 100), "2**n", "2**n"),
        Row(Int("levels", 0, "n"), "q"),
        into=Storm,
    )

    def solve(self, case: Storm, trace: Trace) -> list[int]:
        ice = case.ice
        if trace.step():
            draw(trace, Text("The ice at the start", "처음 상태입니다"), ice, {})
        for number, level in enumerate(case.levels, 1):
            turned = rotate_blocks(ice, 2**level)
            if trace.step():
                draw_rotation(trace, number, turned, 2**level)
            ice = melt(turned)
            if trace.step():
                caption = Text(
                    f"Storm {number}: cells with fewer than 3 icy neighbours (*) lose 1",
                    f"{number}번째 폭풍: 얼음이 있는 이웃이 3칸 미만인 칸(*)이 1씩 녹습니다",
                )
                melted = [(r, c) for r, c in cells(len(ice), len(ice)) if ice[r][c] < turned[r][c]]
                draw_starred(trace, caption, ice, melted, Tone.RED)
        sheet = largest_sheet(ice)
        if trace.step():
            caption = Text(
                f"The largest sheet (*) has size {len(sheet)}",
                f"가장 큰 덩어리(*)는 {len(sheet)}칸입니다",
            )
            draw_starred(trace, caption, ice, sheet, Tone.BLUE)
        return [sum(map(sum, ice)), len(sheet)]

    def generate(self, rng: Rng, size: float) -> Storm:
        n, count = rng.scaled(size * size, 2, 6), rng.scaled(size * size, 1, 1000)
        if size < 1:  # past a few hundred storms, a large field has nearly always melted away
            count = min(count + rng.randint(0, 2), 9600 >> n, 250)
        side, shape = 2**n, rng.choice(("thin", "thick", "holes", "islands"))
        top = 100 if shape == "thick" else min(100, 2 * count + 2)
        ice = rng.grid(side, side, 1, top)
        holes = {"holes": 0.08, "islands": 0.4}.get(shape, 0.01)
        for r, c in rng.sample(cells(side, side), int(holes * side * side)):
            ice[r][c] = 0
        highest = rng.choice((1, n, n, n))
        return Storm(n, ice, rng.ints(count, 0, highest))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Storm]]:
        yield "no-ice", Storm(2, filled(4, 4, 0), [0])
        yield "corners-do-not-cascade", Storm(2, filled(4, 4, 1), [0])
        yield "melts-away", Storm(2, filled(4, 4, 1), [2, 1, 0, 2, 1])
        yield "one-cell-left", Storm(2, [[0] * 4, [0, 2, 0, 0], [0] * 4, [0] * 4], [1])
        chequered = [[5 * ((r + c) % 2) for c in range(8)] for r in range(8)]
        yield "diagonals-do-not-join", Storm(3, chequered, [3, 0])
        heavy = [[100, 0, 2, 2], [100, 0, 2, 2], [0, 0, 2, 2], [0] * 4]
        yield "largest-is-not-heaviest", Storm(2, heavy, [0])
        yield "only-level-0", Storm(3, rng.grid(8, 8, 0, 9), [0] * 6)
        yield "every-level", Storm(6, rng.grid(64, 64, 0, 8), [0, 1, 2, 3, 4, 5, 6, 5, 3])
        yield "one-sheet-of-4096", Storm(6, filled(64, 64, 100), [6])
        yield "thousand-storms", Storm(4, filled(16, 16, 100), rng.weighted({0: 1, 4: 1}, 1000))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Storm]]:
        yield "melts-away", self.drawn(rng, n=(2, 3), q=1000, ice=range(4))
        yield "last-cells", self.drawn(rng, n=2, q=range(90, 100), ice=(0, 1, 95, 100))
        yield "scattered-cells", self.drawn(rng, n=2, q=(1, 2, 3), ice=(0, 0, 0, 2, 4))
        yield (
            "thick-ice-wears-down",
            self.drawn(rng, n=(2, 3), q=range(120, 220), ice=range(60, 101)),
        )


@hookimpl
def judge_problems() -> list[Firestorm]:
    return [Firestorm()]
