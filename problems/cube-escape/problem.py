"""Lead an ant down a cube and across a table, ahead of running drips."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Choice,
    Format,
    Grid,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
    SizeBounds,
    Sizes,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import DOWN, LEFT, RIGHT, UP, Cell, cells, distances, find, inside, moved
from judge.kit.rules import require_count, require_distinct

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    table: Rows
    faces: Rows
    drips: list[tuple[int, int, int, int]]


Point = tuple[int, int, int]


def cube_cells(m: int, top: int, left: int) -> list[Point]:
    """Each face's cells as points in space, in the order of the input.

    The scale is doubled: a cell's centre is odd along its face, and even across it.
    """
    north, south, west, east = 2 * top, 2 * (top + m), 2 * left, 2 * (left + m)
    spots = [(2 * i + 1, 2 * j + 1) for i, j in cells(m, m)]
    return (
        [(south - j, east, 2 * m - i) for i, j in spots]
        + [(north + j, west, 2 * m - i) for i, j in spots]
        + [(south, west + j, 2 * m - i) for i, j in spots]
        + [(north, east - j, 2 * m - i) for i, j in spots]
        + [(north + i, west + j, 2 * m) for i, j in spots]
    )


def sides(point: Point) -> list[Point]:
    """The middles of a cell's four sides. Two cells are neighbours if they share one."""
    y, x, z = point
    steps = ((y % 2, 0, 0), (0, x % 2, 0), (0, 0, z % 2))
    return [(y + s * a, x + s * b, z + s * c) for a, b, c in steps if a + b + c for s in (1, -1)]


def on_table(cell: Cell) -> Point:
    return 2 * cell[0] + 1, 2 * cell[1] + 1, 0


def wet_from(table: Rows, drips: list[tuple[int, int, int, int]]) -> dict[Point, int]:
    wet: dict[Point, int] = {}
    for r, c, d, v in drips:
        cell, time = (r, c), 0
        while inside(table, cell) and not table[cell[0]][cell[1]]:
            wet[on_table(cell)] = min(time, wet.get(on_table(cell), time))
            cell, time = moved(cell, (RIGHT, LEFT, DOWN, UP)[d]), time + v
    return wet


def run(
    m: int, table: Rows, faces: Rows, drips: list[tuple[int, int, int, int]], trace: Trace
) -> int:
    values = [value for row in faces for value in row]
    cube = cube_cells(m, *find(table, 3)[0])
    free = [point for point, value in zip(cube, values, strict=True) if value != 1]
    touching = defaultdict(list)
    for point in free + [on_table(cell) for cell in find(table, 0, 4)]:
        for side in sides(point):
            touching[side].append(point)
    wet, goal = wet_from(table, drips), on_table(find(table, 4)[0])
    ring, time = {cube[values.index(2)]}, 0
    seen = set(ring)
    trace.after(START, table, faces, cube, wet, seen, time)
    while ring and goal not in ring:
        time += 1
        around = {near for point in ring for side in sides(point) for near in touching[side]}
        ring = {near for near in around - seen if near not in wet or wet[near] > time}
        seen |= ring
        trace.after(MOVE, table, faces, cube, wet, seen, time, time=time)
    return time if ring else -1


def shown(
    table: Rows, faces: Rows, cube: list[Point], wet: dict[Point, int], seen: set[Point], time: int
) -> Scene:
    legend = {
        0: Look(".", Tone.FAINT),
        1: Look("#", Tone.DARK),
        3: Look("C"),
        4: Look("H", Tone.RED),
    }
    ant, m = Look("a", Tone.GREEN), len(faces[0])
    marks = {cell: ant for cell in find(table, 0, 4) if on_table(cell) in seen}
    marks |= {
        cell: Look("~", Tone.BLUE)
        for cell in find(table, 0)
        if wet.get(on_table(cell), time + 1) <= time
    }
    row: list[list[Look | None]] = [[] for _ in range(m)]
    for at, (i, j) in enumerate(cells(5 * m, m)):
        row[i % m] += [ant if cube[at] in seen else legend[faces[i][j]], *[None] * (j == m - 1)]
    title = Text("East, west, south, north, top", "동, 서, 남, 북, 윗면")
    return Scene([Board(table, legend, marks=marks), Board(row, title=title, base=None)])


START = Step(
    "start",
    Text(
        "The table: C is the cube, H the hole and ~ wet",
        "식탁입니다. C는 각설탕, H는 개미굴, ~는 젖은 칸입니다",
    ),
    rule=Text(
        "A table has n rows from north to south and n columns from west to east, counted from "
        "0. A sugar cube of side m stands on it, and its five visible faces have m × m cells "
        "each. Every cell of the table or a face is free or blocked. An ant on the top face "
        "wants to get to its hole in the table.",
        "식탁이 북쪽부터 n행, 서쪽부터 n열로 나뉘어 있고 행과 열은 0부터 셉니다. 그 위에 한 "
        "변이 m인 각설탕이 놓여 있고, 보이는 다섯 면은 각각 m × m칸입니다. 식탁과 각 면의 "
        "칸은 비어 있거나 막혀 있습니다. 윗면에 있는 개미가 식탁의 개미굴로 가려고 합니다.",
    ),
    scene=shown,
)
MOVE = Step(
    "move",
    Text(
        "Second {time}: the ant can have reached each a",
        "{time}초: 개미가 갈 수 있었던 칸은 a입니다",
    ),
    rule=Text(
        "In each second from 1 on, the drips run first. Then the ant moves to a neighbour "
        "that is neither blocked nor wet. It does no harm if the cell that it leaves gets wet "
        "in that second. It cannot go under the cube.",
        "1초부터 매초 물방울이 먼저 흐릅니다. 그다음 개미가 막히지도 젖지도 않은 이웃 칸으로 "
        "움직입니다. 떠나는 칸이 그때 젖는 것은 괜찮습니다. 각설탕 밑으로는 갈 수 없습니다.",
    ),
    scene=shown,
)


def rim(m: int, top: int, left: int) -> list[Cell]:
    around = [(top + r - 1, left + c - 1) for r, c in cells(m + 2, m + 2)]
    return [(r, c) for r, c in around if not (top <= r < top + m and left <= c < left + m)]


def foot(m: int, top: int, left: int, gate: Cell) -> Cell | None:
    """Where in the faces the cell beside `gate` is."""
    beside = (
        at
        for at, point in enumerate(cube_cells(m, top, left))
        if {*sides(point)} & {*sides(on_table(gate))}
    )
    return next((divmod(at, m) for at in beside), None)


def built(rng: Rng, n: int, m: int, f: int) -> Case:
    while True:
        top, left = rng.ints(2, 1, n - m - 1)
        share = rng.choice((0, 0.08, 0.2))
        table = [rng.weighted({0: 1 - share, 1: share}, n) for _ in range(n)]
        faces = [rng.weighted({0: 0.8 - share, 1: 0.1 + share}, m) for _ in range(5 * m)]
        for r, c in rim(m, top, left):
            table[r][c] = 1
        for r, c in cells(m, m):
            table[top + r][left + c] = 3
        gate, free = rng.choice(rim(m, top, left)), find(table, 0)
        if (below := foot(m, top, left, gate)) and len(free) >= 2:
            table[gate[0]][gate[1]] = faces[below[0]][below[1]] = 0
            if len(distances(table, [gate], lambda value: not value)) > 1:
                break
    faces[4 * m + rng.randint(0, m - 1)][rng.randint(0, m - 1)] = 2
    (r, c), *spots = rng.sample(free, min(len(free), f + 1))
    table[r][c] = 4
    slowest = rng.choice((4, 15, 1000))
    return Case(
        table, faces, [(r, c, rng.randint(0, 3), rng.randint(1, slowest)) for r, c in spots]
    )


class CubeEscape(Problem[Case]):
    id = "cube-escape"
    aliases = ("escape-unknown-space", "미지의 공간 탈출", "각설탕 위의 개미")
    title = Text("Ant on a sugar cube", "각설탕 위의 개미")
    level = "Gold I"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("dice", "bfs-distance", "many-phases")
    exam = "2024 H2 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 5, 20), Int("m", 2, "min(n-2, 10)"), Int("f", 1, 10)),
        Grid(Choice("table", (0, 1, 3, 4)), "n", "n"),
        Grid(Int("faces", 0, 2), "5*m", "m"),
        Table(
            "drips",
            "f",
            Index("r", "n", base=0),
            Index("c", "n", base=0),
            Int("d", 0, 3),
            Int("v", 1, 1000),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(m=(2, "min(n-3, 10)"), f=(1, "min(n, 10)"))
    random_tests = 24

    def validate(self, case: Case) -> None:
        table, m, n = case.table, len(case.faces[0]), len(case.table)
        under = find(table, 3)
        top, left = min(under, default=(0, 0))
        square = under == [(top + r, left + c) for r, c in cells(m, m)]
        require(
            square and min(top, left) > 0 and max(top, left) + m < n,
            "the 3s must be a square of side m, off the border",
            "3은 가장자리에 닿지 않는 한 변이 m인 정사각형이어야 합니다",
        )
        require_count(
            table,
            [4],
            "there must be one hole",
            "개미굴은 하나여야 합니다",
            least=1,
            most=1,
            at="table",
        )
        ants = find(case.faces, 2)
        require(
            len(ants) == 1 and ants[0][0] >= 4 * m,
            "there must be one ant, on the top face",
            "개미는 윗면에 한 마리 있어야 합니다",
        )
        gates = [(r, c) for r, c in rim(m, top, left) if table[r][c] != 1]
        below = foot(m, top, left, gates[0]) if len(gates) == 1 else None
        clear = below and not table[gates[0][0]][gates[0][1]] and not case.faces[below[0]][below[1]]
        require(
            clear,
            "just one free cell must lead from the cube to the table",
            "각설탕에서 식탁으로 이어지는 빈칸은 하나뿐이어야 합니다",
        )
        require_distinct(
            (drip[:2] for drip in case.drips),
            "two drips start on one cell",
            "두 물방울의 시작 칸이 같습니다",
            at="drips[{}]",
        )
        for at, (r, c, _, _) in enumerate(case.drips):
            free = not table[r][c] and (r, c) != gates[0]
            require(
                free,
                "a drip must start on a free cell, away from the cube",
                "물방울은 각설탕에 닿지 않는 빈칸에서 시작해야 합니다",
                at=f"drips[{at}]",
            )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.faces[0]), case.table, case.faces, case.drips, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 5, 20)
        m = rng.scaled(size, 2, min(n - 3, 10))
        f = rng.scaled(size, 1, min(n, 10))
        return built(rng, n, m, f)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "many-drips", built(rng, 8, 2, 10)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-table", built(rng, rng.randint(6, 8), rng.randint(2, 3), rng.randint(1, 3))


@hookimpl
def judge_problems() -> list[CubeEscape]:
    return [CubeEscape()]
