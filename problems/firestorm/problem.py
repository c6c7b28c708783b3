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
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, cells, filled, regions

SAFE_NEIGHBOURS = 3
TOTAL = Text("total ice", "얼음의 합")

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


def bare_cells(ice: Ice) -> int:
    return sum(row.count(0) for row in ice)


def field(ice: Ice, marks: dict[Cell, Look | Tone], *more: State) -> Scene:
    return Scene(
        [Board(ice, {0: Tone.FAINT}, marks=marks, focus=min(marks, default=(0, 0)))],
        values={TOTAL: sum(map(sum, ice))},
        states=[State(Text("the ice", "얼음의 양"), ice, base=0), *more],
    )


def starred(ice: Ice, chosen: list[Cell], tone: Tone) -> dict[Cell, Look | Tone]:
    return {(r, c): Look(f"{ice[r][c]}*", tone) for r, c in chosen}


def start_scene(ice: Ice) -> Scene:
    return field(ice, {})


def rotation_scene(ice: Ice, side: int) -> Scene:
    shaded = [(r, c) for r, c in cells(len(ice), len(ice)) if (r // side + c // side) % 2 == 0]
    return field(ice, dict.fromkeys(shaded, Tone.CYAN))


def melting_scene(before: Ice, ice: Ice) -> Scene:
    melted = [(r, c) for r, c in cells(len(ice), len(ice)) if ice[r][c] < before[r][c]]
    return field(ice, starred(ice, melted, Tone.RED))


def sheet_scene(ice: Ice, sheet: list[Cell]) -> Scene:
    size = State(Text("the largest sheet's size", "가장 큰 덩어리의 크기"), len(sheet))
    return field(ice, starred(ice, sheet, Tone.BLUE), State(TOTAL, sum(map(sum, ice))), size)


START = Step(
    "start",
    Text("The ice at the start", "처음 상태입니다"),
    rule=Text(
        "The input gives the ice in each cell of a square of side 2^n.",
        "입력에는 한 변이 2^n칸인 얼음판의 칸마다 얼음의 양이 주어집니다.",
    ),
    scene=start_scene,
)
ROTATE = Step(
    "rotate",
    Text(
        "Storm {number}: each {side}×{side} block turns clockwise",
        "{number}번째 폭풍: {side}×{side} 구역을 각각 시계 방향으로 돌립니다",
    ),
    rule=Text(
        "A storm of level L splits the field into square blocks of side 2^L, and turns the "
        "contents of each 90 degrees clockwise.",
        "레벨이 L인 폭풍은 얼음판을 한 변이 2^L칸인 구역으로 나누고, 구역마다 그 안의 내용을 시계 "
        "방향으로 90도 돌립니다.",
    ),
    scene=rotation_scene,
)
MELT = Step(
    "melt",
    Text(
        "Storm {number}: cells with fewer than 3 icy neighbours (*) lose 1",
        "{number}번째 폭풍: 얼음이 있는 이웃이 3칸 미만인 칸(*)이 1씩 녹습니다",
    ),
    rule=Text(
        "All at once, each icy cell with fewer than 3 icy neighbours loses 1, even at level 0. A "
        "cell with no ice stays at 0.",
        "얼음이 있는 이웃이 3칸 미만인 칸은 모두 동시에 얼음이 1 줄어듭니다. 레벨이 0일 때도 녹고, "
        "양이 0인 칸은 그대로 0입니다.",
    ),
    scene=melting_scene,
)
MEASURE = Step(
    "measure",
    Text("The largest sheet (*) has size {size}", "가장 큰 덩어리(*)는 {size}칸입니다"),
    rule=Text(
        "Add up the ice that is left, and count the cells of the largest sheet: icy cells joined "
        "by their sides. With no ice, its size is 0.",
        "남은 얼음의 합과, 얼음이 있는 칸끼리 상하좌우로 이어진 덩어리 중 가장 큰 것의 칸 수를 "
        "구합니다. 얼음이 없으면 크기는 0입니다.",
    ),
    scene=sheet_scene,
)
LEVEL_ZERO = Rule(
    "level-zero",
    Text(
        "A storm of level 0 moves nothing, but still melts ice.",
        "레벨이 0인 폭풍에서는 아무것도 움직이지 않지만 얼음은 녹습니다.",
    ),
)
AT_ONCE = Rule(
    "at-once",
    Text(
        "A cell that melts to 0 still counts as icy for its neighbours in that storm.",
        "녹아서 0이 되는 칸도 그 폭풍에서는 얼음이 있는 이웃으로 셉니다.",
    ),
)
NO_ICE = Rule(
    "no-ice",
    Text(
        "With no ice left, the largest sheet has size 0.",
        "남은 얼음이 없으면 가장 큰 덩어리의 크기는 0입니다.",
    ),
)


class Firestorm(Problem[Storm]):
    id = "firestorm"
    aliases = ("20058", "마법사 상어와 파이어스톰")
    title = Text("Firestorm", "마법사 상어와 파이어스톰")
    level = "Gold III"
    tags = ("implementation", "simulation", "bfs", "dfs")
    techniques = ("rotating-block", "simultaneous-moves", "flood-fill")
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
        trace.after(START, ice)
        for number, level in enumerate(case.levels, 1):
            side = 2**level
            turned = rotate_blocks(ice, side)
            trace.after(ROTATE, turned, side, number=number, side=side)
            ice = melt(turned)
            trace.after(MELT, turned, ice, number=number)
            if trace:
                trace.rule(LEVEL_ZERO, when=level == 0 and ice != turned)
                trace.rule(AT_ONCE, when=bare_cells(ice) > bare_cells(turned))
        sheet = largest_sheet(ice)
        trace.after(MEASURE, ice, sheet, size=len(sheet))
        trace.rule(NO_ICE, when=not sheet)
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
