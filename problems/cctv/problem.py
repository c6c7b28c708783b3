"""Turn the cameras so that the fewest floor cells go unwatched."""

from collections.abc import Iterator
from dataclasses import dataclass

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
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import (
    ARROWS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    cells,
    filled,
    find,
    inside,
    moved,
    turned_right,
)
from judge.kit.rules import require_count

FLOOR, WALL = 0, 6
MAX_CAMERAS = 8

View = tuple[Direction, ...]
VIEWS: dict[int, View] = {
    1: (RIGHT,),
    2: (LEFT, RIGHT),
    3: (UP, RIGHT),
    4: (LEFT, UP, RIGHT),
    5: (UP, RIGHT, DOWN, LEFT),
}


@dataclass(frozen=True)
class Office:
    board: list[list[int]]


def rotations(view: View) -> Iterator[View]:
    for _ in range(4):
        yield view
        view = tuple(turned_right(direction) for direction in view)


def watched_floor(board: list[list[int]], camera: Cell, view: View) -> frozenset[Cell]:
    """Only walls stop a ray: it passes over other cameras."""
    seen = set()
    for direction in view:
        r, c = camera
        while inside(board, (r, c)) and board[r][c] != WALL:
            if board[r][c] == FLOOR:
                seen.add((r, c))
            r, c = moved((r, c), direction)
    return frozenset(seen)


def best_views(board: list[list[int]], cameras: list[Cell]) -> tuple[frozenset[Cell], list[View]]:
    """Try every combination, keeping one choice of views for each set of watched cells."""
    choices: dict[frozenset[Cell], list[View]] = {frozenset(): []}
    for r, c in cameras:
        options = {watched_floor(board, (r, c), v): v for v in rotations(VIEWS[board[r][c]])}
        choices = {
            watched | more: [*views, view]
            for watched, views in choices.items()
            for more, view in options.items()
        }
    best = max(choices, key=len)
    return best, choices[best]


def draw(trace: Trace, board: list[list[int]], cameras: list[Cell], views: list[View]) -> None:
    legend: Legend = {FLOOR: Look(".", Tone.FAINT), WALL: Look("#", Tone.DARK)}
    marks: dict[Cell, Look | Tone] = {}
    blind = set(find(board, FLOOR))
    values: dict[Text, object] = {Text("blind spots", "사각지대"): len(blind)}
    if trace.step():
        caption = Text("No camera is on yet", "아직 켜진 CCTV가 없습니다")
        trace.show(caption, Board(board, legend), values=values)
    for (r, c), view in zip(cameras, views, strict=True):
        seen = watched_floor(board, (r, c), view)
        blind -= seen
        marks |= dict.fromkeys(seen, Look("*", Tone.YELLOW)) | {(r, c): Tone.BLUE}
        arrows = "".join(ARROWS[direction] for direction in view)
        values[Text("blind spots", "사각지대")] = len(blind)
        values[Text(f"camera ({r}, {c})", f"CCTV ({r}, {c})")] = arrows
        if trace.step():
            caption = Text(
                f"In the best choice, the type {board[r][c]} camera at ({r}, {c}) looks {arrows}",
                f"최선의 배치에서 ({r}, {c})의 {board[r][c]}번 CCTV는 {arrows} 방향을 봅니다",
            )
            trace.show(caption, Board(board, legend, marks=marks), values=values)


def furnished(rng: Rng, rows: int, columns: int, kinds: list[int], walls: float = 0) -> Office:
    board = [rng.weighted({FLOOR: 1 - walls, WALL: walls}, columns) for _ in range(rows)]
    for (r, c), kind in zip(rng.sample(cells(rows, columns), len(kinds)), kinds, strict=True):
        board[r][c] = kind
    return Office(board)


class Cctv(Problem[Office]):
    id = "cctv"
    aliases = ("15683", "감시")
    title = Text("Camera coverage", "감시")
    level = "Gold III"
    tags = ("implementation", "brute-force", "simulation", "backtracking")
    exam = "2018 H1 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 1, 8), Int("m", 1, 8)),
        Grid(Int("board", 0, 6), "n", "m"),
        into=Office,
    )

    def validate(self, case: Office) -> None:
        en, ko = "there may be at most 8 cameras", "CCTV는 8대까지만 놓을 수 있습니다"
        require_count(case.board, VIEWS, en, ko, most=MAX_CAMERAS, at="board")

    def solve(self, case: Office, trace: Trace) -> int:
        cameras = find(case.board, *VIEWS)
        watched, views = best_views(case.board, cameras)
        if trace:
            draw(trace, case.board, cameras, views)
        return len(find(case.board, FLOOR)) - len(watched)

    def generate(self, rng: Rng, size: float) -> Office:
        rows, columns = rng.scaled(size, 1, 8), rng.scaled(size, 1, 8)
        count = min(rng.scaled(size, 1, MAX_CAMERAS), rng.randint(0, rows * columns))
        shape = rng.choice(("mixed", "one kind", "four-way choices"))
        if shape == "one kind":
            kinds = [rng.randint(1, 5)] * count
        elif shape == "four-way choices":
            kinds = rng.weighted({1: 1, 3: 2, 4: 1}, count)
        else:
            kinds = rng.ints(count, 1, 5)
        return furnished(rng, rows, columns, kinds, walls=rng.choice((0, 0.1, 0.3)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Office]]:
        yield "one-cell", Office([[FLOOR]])
        yield "no-camera", furnished(rng, 4, 5, [], walls=0.3)
        yield "no-floor", Office([[WALL, 1], [5, WALL]])
        yield "all-walls", Office(filled(8, 8, WALL))
        yield "camera-behind-camera", Office([[0, 2, 0, 0], [6, 1, 6, 6], [0, 5, 1, 0]])
        yield "up-and-left", Office([[6, 0], [0, 3]])
        yield "one-row", furnished(rng, 1, 8, [1, 3])
        yield "one-column", furnished(rng, 8, 1, [1, 4])
        for kind in (1, 3, 4):
            yield f"eight-cameras-of-type-{kind}", furnished(rng, 8, 8, [kind] * MAX_CAMERAS)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Office]]:
        yield "hardly-any-floor", self.drawn(rng, n=(1, 2, 3), m=(2, 3))
        yield (
            "lone-cameras",
            self.drawn(
                rng, n=(2, 3), m=(1, 2, 3), board=(FLOOR, FLOOR, FLOOR, WALL, rng.randint(1, 5))
            ),
        )
        yield "eight-cameras", furnished(rng, 3, 4, rng.ints(MAX_CAMERAS, 1, 4), walls=0.2)


@hookimpl
def judge_problems() -> list[Cctv]:
    return [Cctv()]
