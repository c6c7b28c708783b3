"""Build three walls so that the infection reaches as few empty cells as possible."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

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
from judge.kit.grid import Cell, cells, distances, filled, find, rotated, without
from judge.kit.rules import require_count

EMPTY, WALL, SOURCE = 0, 1, 2
NEW_WALLS = 3
MIN_SOURCES, MAX_SOURCES = 2, 10
NEW_WALL, INFECTED, SAFE = Look("W", Tone.BLUE), Look("v", Tone.ORANGE), Look("S", Tone.GREEN)

ROW = 9
"""A set of cells is one number, with this many bits for each row.

That is more than any row needs, so a shift sideways cannot carry a cell into the next row.
"""


@dataclass(frozen=True)
class Lab:
    board: list[list[int]]


def bit(cell: Cell) -> int:
    r, c = cell
    return 1 << (r * ROW + c)


def safe_cells(empty: int, sources: int) -> int:
    """Spread the infection until it stops, and count the empty cells that are left."""
    fresh = sources
    while fresh:
        fresh = (fresh << 1 | fresh >> 1 | fresh << ROW | fresh >> ROW) & empty
        empty -= fresh
    return empty.bit_count()


def best_walls(board: list[list[int]], count: int) -> tuple[int, list[Cell]]:
    """Try every choice of new walls, and give the most safe cells and the walls that save them."""
    spots = {bit(cell): cell for cell in find(board, EMPTY)}
    empty, sources = sum(spots), sum(map(bit, find(board, SOURCE)))
    safe, walls = max(
        (safe_cells(empty - sum(walls), sources), walls) for walls in combinations(spots, count)
    )
    return safe, [spots[wall] for wall in walls]


def lab_scene(board: list[list[int]], marks: dict[Cell, Look]) -> Scene:
    """No state: other walls may do as well, and a solution need never try these."""
    legend: Legend = {
        EMPTY: Look(".", Tone.FAINT),
        WALL: Look("#", Tone.DARK),
        SOURCE: Look("V", Tone.RED),
    }
    clean = sum(marks.get(cell, SAFE) == SAFE for cell in find(board, EMPTY))
    return Scene(
        [Board(board, legend, marks=marks)],
        values={Text("uninfected", "감염되지 않은 빈칸"): clean},
    )


def start_scene(board: list[list[int]]) -> Scene:
    return replace(lab_scene(board, {}), states=[State(Text("the map", "지도"), board, base=0)])


START = Step(
    "start",
    Text("The sources are marked V", "V는 감염원입니다"),
    rule=Text(
        "In the input, 0 is an empty cell, 1 a wall and 2 a source.",
        "입력에서 0은 빈칸, 1은 벽, 2는 감염원입니다.",
    ),
    scene=start_scene,
)
BUILD = Step(
    "build",
    Text("The best walls are at {where}", "{where}에 벽을 세우는 것이 최선입니다"),
    rule=Text(
        "Build exactly three walls, on different empty cells.",
        "서로 다른 빈칸에 새 벽을 정확히 3개 세웁니다.",
    ),
    scene=lab_scene,
)
SPREAD = Step(
    "spread",
    Text("The infection spreads: step {step}", "{step}단계: 감염이 번집니다"),
    rule=Text(
        "The infection spreads from every source and infected cell to the empty cells that share a "
        "side with it.",
        "모든 감염원과 감염된 칸에서 상하좌우로 이웃한 빈칸으로 감염이 번집니다.",
    ),
    scene=lab_scene,
)
COUNT = Step(
    "count",
    Text("It spreads no further: S is safe", "더 번질 곳이 없습니다. S는 안전한 칸입니다"),
    rule=Text(
        "The empty cells that are never infected are safe. The new walls do not count.",
        "끝까지 감염되지 않은 빈칸이 안전한 칸입니다. 새로 벽을 세운 칸은 세지 않습니다.",
    ),
    scene=lab_scene,
)
ALL_THREE = Rule(
    "all-three",
    Text(
        "All three walls must be built, even if fewer would do.",
        "더 적은 벽으로 충분하더라도 3개를 모두 세워야 합니다.",
    ),
)
APART = Rule(
    "apart",
    Text("The safe cells need not be connected.", "안전한 칸들이 서로 이어져 있지 않아도 됩니다."),
)


def reach(board: list[list[int]], starts: list[Cell], walls: list[Cell]) -> dict[Cell, int]:
    return distances(without(board, walls), starts, lambda held: held == EMPTY)


def replay(trace: Trace, board: list[list[int]], walls: list[Cell]) -> None:
    marks = dict.fromkeys(walls, NEW_WALL)
    trace.after(BUILD, board, marks, where=", ".join(map(str, walls)))
    steps = reach(board, find(board, SOURCE), walls)
    for step in range(1, max(steps.values()) + 1):
        marks |= {cell: INFECTED for cell in steps if steps[cell] == step}
        trace.after(SPREAD, board, marks, step=step)
    safe = [cell for cell in find(board, EMPTY) if cell not in marks]
    trace.after(COUNT, board, marks | dict.fromkeys(safe, SAFE))
    trace.rule(APART, when=len(reach(board, safe[:1], walls)) < len(safe))
    trace.rule(ALL_THREE, when=any(best_walls(board, n)[0] > len(safe) for n in range(NEW_WALLS)))


def infected_at(rng: Rng, board: list[list[int]], sources: list[Cell]) -> Lab:
    """Add the sources, then knock down walls if there is no room for the new ones."""
    for r, c in sources:
        board[r][c] = SOURCE
    for r, c in rng.sample(find(board, WALL), max(0, NEW_WALLS - len(find(board, EMPTY)))):
        board[r][c] = EMPTY
    return Lab(board)


def rooms(rng: Rng, rows: int, columns: int) -> list[list[int]]:
    """A cross of walls, with a few doors in it."""
    row, column = rng.randint(1, rows - 2), rng.randint(1, columns - 2)
    board = [[int(r == row or c == column) for c in range(columns)] for r in range(rows)]
    for r, c in rng.sample(find(board, WALL), rng.randint(2, 5)):
        board[r][c] = EMPTY
    return board


def pictured(picture: str) -> Lab:
    return Lab([[".#V".index(sign) for sign in row] for row in picture.split()])


class Laboratory(Problem[Lab]):
    id = "laboratory"
    aliases = ("14502", "연구소")
    title = Text("Three walls", "연구소")
    level = "Gold IV"
    tags = ("implementation", "brute-force", "bfs")
    techniques = ("combinations", "flood-fill")
    exam = "2017 H1 PM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 3, 8), Int("m", 3, 8)),
        Grid(Int("board", 0, 2), "n", "m"),
        into=Lab,
    )

    def validate(self, case: Lab) -> None:
        en, ko = "there must be 2 to 10 sources", "감염원은 2개 이상 10개 이하여야 합니다"
        require_count(case.board, [SOURCE], en, ko, least=MIN_SOURCES, most=MAX_SOURCES, at="board")
        en, ko = "there must be at least 3 empty cells", "빈칸은 3개 이상이어야 합니다"
        require_count(case.board, [EMPTY], en, ko, least=NEW_WALLS, at="board")

    def solve(self, case: Lab, trace: Trace) -> int:
        trace.after(START, case.board)
        safe, walls = best_walls(case.board, NEW_WALLS)
        if trace:
            replay(trace, case.board, walls)
        return safe

    def generate(self, rng: Rng, size: float) -> Lab:
        rows, columns = rng.scaled(size, 3, 8), rng.scaled(size, 3, 8)
        count = rng.randint(MIN_SOURCES, min(MAX_SOURCES, rows * columns // 4))
        shape = rng.choice(("scattered", "one outbreak", "rooms"))
        if shape == "rooms":
            board = rooms(rng, rows, columns)
        else:
            walls = rng.choice((0.1, 0.25, 0.4))
            board = [rng.weighted({EMPTY: 1 - walls, WALL: walls}, columns) for _ in range(rows)]
        spots = rng.shuffled(cells(rows, columns))
        if shape != "scattered":
            spots = list(distances(board, spots[:1], lambda _: True))[: 2 * count]
        return infected_at(rng, board, rng.sample(spots, count))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Lab]]:
        yield "only-three-empty-cells", pictured("V#. #.# .#V")
        yield "nothing-can-be-saved", pictured(".V. V.V .V.")
        yield "already-sealed", pictured("VV#. ##.. ....")
        yield "one-wall-is-enough", pictured("V#... V.... V#...")
        yield "two-safe-rooms", pictured("..#V#.. ...V... ..#.#..")
        yield "no-diagonal-spread", pictured("V#.. #... ...# ..#V")
        yield "rows-do-not-wrap", pictured("......#V ......#V ......## ........")
        diagonal = pictured("VV... V.... ..... .....").board
        for turns, corner in enumerate(("top-left", "top-right", "bottom-right", "bottom-left")):
            yield f"cut-off-the-{corner}", Lab(rotated(diagonal, turns))
        yield "walls-in-one-column", pictured("V.... V#### V.... V#### V....")
        yield "walls-in-one-row", pictured("VVVVV .#.#. .#.#.")
        yield (
            "long-way-round",
            pictured("V....... #######. ........ .####### ........ #######. V......."),
        )
        yield "widest", infected_at(rng, filled(3, 8, EMPTY), [(0, 5), (2, 7)])
        yield "tallest", infected_at(rng, filled(8, 3, EMPTY), [(5, 0), (7, 2)])
        yield "open-floor", infected_at(rng, filled(8, 8, EMPTY), [(7, 6), (7, 7)])
        yield "ten-sources", infected_at(rng, rooms(rng, 8, 8), rng.sample(cells(4, 8), 10))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Lab]]:
        yield (
            "few-empty-cells",
            self.drawn(rng, n=(3, 4), m=3, board=(EMPTY, EMPTY, WALL, WALL, SOURCE)),
        )
        yield "many-sources", self.drawn(rng, n=(3, 4), m=4, board=(EMPTY, EMPTY, SOURCE))


@hookimpl
def judge_problems() -> list[Laboratory]:
    return [Laboratory()]
