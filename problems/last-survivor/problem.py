"""Count the cells that have water, mountain and grass around them, and no barren land."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Legend,
    Limits,
    Line,
    Look,
    Problem,
    Records,
    Rng,
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import EIGHT, Cell, cells, filled, neighbours, transposed

BARREN, WATER, MOUNTAIN, GRASS = 0, 1, 2, 3
NEEDED = (WATER, MOUNTAIN, GRASS)
NAMES = {WATER: Text("water", "물"), MOUNTAIN: Text("mountain", "산"), GRASS: Text("grass", "초원")}
MAP, SITES = Text("map", "지도"), Text("sites", "후보지")


@dataclass(frozen=True)
class Map:
    board: list[list[int]]


@dataclass(frozen=True)
class Survey:
    maps: list[Map]


def surroundings(board: list[list[int]], cell: Cell) -> list[Cell]:
    return [cell, *neighbours(board, cell, EIGHT)]


def terrain_around(board: list[list[int]], cell: Cell) -> set[int]:
    return {board[r][c] for r, c in surroundings(board, cell)}


def is_site(terrain: set[int]) -> bool:
    return BARREN not in terrain and all(kind in terrain for kind in NEEDED)


def count_sites(board: list[list[int]], number: int, trace: Trace) -> int:
    sites: list[Cell] = []
    trace.after(READ, board, number, number=number)
    for cell in cells(len(board), len(board)):
        if is_site(terrain_around(board, cell)):
            sites.append(cell)
        trace.after(LOOK, board, number, sites, cell, cell=cell)
        if trace:
            note_rules(trace, board, cell)
    trace.after(COUNT, board, number, sites, number=number, count=len(sites))
    return len(sites)


def note_rules(trace: Trace, board: list[list[int]], cell: Cell) -> None:
    site, around = is_site(terrain_around(board, cell)), neighbours(board, cell, EIGHT)
    cross = [cell, *neighbours(board, cell)]
    trace.rule(ITSELF, when=site != is_site({board[r][c] for r, c in around}))
    trace.rule(DIAGONALS, when=site != is_site({board[r][c] for r, c in cross}))
    trace.rule(BORDER, when=site and len(around) < len(EIGHT))


def describe(cell: Cell, terrain: set[int]) -> Text:
    if BARREN in terrain:
        return Text(f"{cell} has barren land around it", f"{cell} 주변에는 불모지가 있습니다")
    if missing := [NAMES[kind] for kind in NEEDED if kind not in terrain]:
        return Text(
            f"{cell} has no {' or '.join(name.en for name in missing)} around it",
            f"{cell} 주변에는 {'과 '.join(name.ko for name in missing)}이 없습니다",
        )
    return Text(
        f"{cell} has water, mountain and grass around it, and no barren land: a site (*)",
        f"{cell} 주변에는 불모지 없이 물, 산, 초원이 모두 있으므로 후보지(*)입니다",
    )


def land_scene(
    board: list[list[int]], number: int, sites: list[Cell], marks: dict[Cell, Look | Tone]
) -> Scene:
    legend: Legend = {BARREN: Tone.DARK}
    starred = {(r, c): Look(f"{board[r][c]}*", Tone.GREEN) for r, c in sites}
    return Scene(
        [Board(board, legend, marks=marks | starred)], values={MAP: number, SITES: len(sites)}
    )


def map_scene(board: list[list[int]], number: int) -> Scene:
    return replace(land_scene(board, number, [], {}), states=[State(MAP, board, base=0)])


def cell_scene(board: list[list[int]], number: int, sites: list[Cell], cell: Cell) -> Scene:
    """No state: the count so far depends on the order in which the cells are tried."""
    marks: dict[Cell, Look | Tone] = dict.fromkeys(surroundings(board, cell), Tone.YELLOW)
    scene = land_scene(board, number, sites, marks | {cell: Tone.BLUE})
    return replace(scene, caption=describe(cell, terrain_around(board, cell)))


def count_scene(board: list[list[int]], number: int, sites: list[Cell]) -> Scene:
    return replace(land_scene(board, number, sites, {}), states=[State(SITES, len(sites))])


SITE = Text(
    "A site has no barren land, and at least one each of water, mountain and grass, among itself "
    "and the cells of the map that touch it by a side or a corner.",
    "자신과, 변이나 꼭짓점이 닿은 지도 안의 칸 가운데 불모지가 없고 물, 산, 초원이 모두 있는 칸이 "
    "후보지입니다.",
)
READ = Step(
    "read",
    Text("Map {number}: look at each cell", "{number}번 지도의 칸을 하나씩 살펴봅니다"),
    rule=Text(
        "Each map gives its own n, then its cells: 0 barren, 1 water, 2 mountain, 3 grass.",
        "지도마다 n과 각 칸의 지형(0 불모지, 1 물, 2 산, 3 초원)이 주어집니다.",
    ),
    scene=map_scene,
)
LOOK = Step(
    "look", Text("Look around {cell}", "{cell} 주변을 살펴봅니다"), rule=SITE, scene=cell_scene
)
COUNT = Step(
    "count",
    Text("Sites (*) on map {number}: {count}", "{number}번 지도의 후보지(*)는 {count}칸입니다"),
    rule=SITE,
    scene=count_scene,
    prints=1,
)
ITSELF = Rule(
    "itself", Text("A cell is part of its own surroundings.", "주변에는 그 칸 자신도 들어갑니다.")
)
DIAGONALS = Rule(
    "diagonals",
    Text(
        "The surroundings include the diagonal neighbours.",
        "주변에는 대각선으로 닿은 칸도 들어갑니다.",
    ),
)
BORDER = Rule(
    "border",
    Text(
        "A cell on the border can be a site: the outside is ignored.",
        "지도 바깥은 따지지 않으므로 가장자리 칸도 후보지가 될 수 있습니다.",
    ),
)


def striped(side: int) -> list[list[int]]:
    """Diagonal stripes, which put all three kinds around every cell, even a corner."""
    return [[NEEDED[(r + c) % 3] for c in range(side)] for r in range(side)]


def random_map(rng: Rng, side: int) -> Map:
    shape = rng.choice(("fertile", "fertile", "one kind is rare", "stripes", "uniform"))
    if shape == "uniform":
        return Map(rng.grid(side, side, BARREN, GRASS))
    if shape == "stripes":
        board = striped(side)
    else:
        weights = dict.fromkeys(NEEDED, 6)
        if shape == "one kind is rare":
            weights[rng.choice(NEEDED)] = 1
        board = [rng.weighted(weights, side) for _ in range(side)]
    for r, c in rng.sample(cells(side, side), rng.randint(0, side - 2)):
        board[r][c] = BARREN
    return Map(board)


class LastSurvivor(Problem[Survey]):
    id = "last-survivor"
    aliases = ("마지막 생존자",)
    title = Text("City sites", "마지막 생존자")
    level = "Silver IV"  # our own estimate: the problem has no published level
    style = "cases"
    tags = ("implementation", "brute-force")
    techniques = ("shapes",)
    exam = "SDS pre-test"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("t", 1, 20)),
        Records("maps", "t", Line(Int("n", 3, 10)), Grid(Int("board", 0, 3), "n", "n"), into=Map),
        into=Survey,
    )

    def solve(self, case: Survey, trace: Trace) -> list[str]:
        return [
            f"#{number} {count_sites(land.board, number, trace)}"
            for number, land in enumerate(case.maps, 1)
        ]

    def generate(self, rng: Rng, size: float) -> Survey:
        count = rng.scaled(size, 1, 20)
        return Survey([random_map(rng, rng.scaled(size, 3, 10)) for _ in range(count)])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Survey]]:
        yield "all-barren", Survey([Map(filled(3, 3, BARREN))])
        yield "one-kind-each", Survey([Map(filled(4, 4, kind)) for kind in NEEDED])
        pairs = ((WATER, MOUNTAIN), (WATER, GRASS), (MOUNTAIN, GRASS))
        yield "one-kind-missing", Survey([Map([[a, b, a], [b, a, b], [a, b, a]]) for a, b in pairs])
        yield "only-water-is-itself", Survey([Map([[2, 3, 2], [3, 1, 3], [2, 3, 2]])])
        yield "barren-centre", Survey([Map([[1, 2, 3], [3, 0, 1], [2, 1, 2]])])
        yield "needs-the-diagonals", Survey([Map([[1, 3, 3], [3, 3, 3], [3, 3, 2]])])
        yield "barren-on-a-diagonal", Survey([Map([[3, 1, 0], [2, 3, 2], [3, 1, 3]])])
        far_side = [[1, 3, 3, 2] for _ in range(4)]
        yield "no-wrapping-round", Survey([Map(far_side), Map(transposed(far_side))])
        yield "small-after-barren", Survey([Map(filled(10, 10, BARREN)), Map(striped(3))])
        yield "small-after-fertile", Survey([Map(striped(10)), Map(filled(3, 3, GRASS))])
        yield "shrinking-maps", Survey([random_map(rng, side) for side in range(10, 2, -1)])
        yield "every-cell-is-a-site", Survey([Map(striped(10)) for _ in range(20)])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Survey]]:
        yield "many-small-maps", self.drawn(rng, t=20, n=3, board=NEEDED)
        yield (
            "hardly-a-site",
            self.drawn(rng, t=20, n=(3, 4), board=(BARREN, WATER, MOUNTAIN, *[GRASS] * 6)),
        )


@hookimpl
def judge_problems() -> list[LastSurvivor]:
    return [LastSurvivor()]
