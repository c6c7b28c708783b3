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
    Rule,
    Scene,
    State,
    Step,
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


def office(board: list[list[int]], views: dict[Cell, View]) -> Scene:
    """Solutions try the views in any order, so only the office as it was read is a state."""
    legend: Legend = {FLOOR: Look(".", Tone.FAINT), WALL: Look("#", Tone.DARK)}
    seen = {cell for camera, view in views.items() for cell in watched_floor(board, camera, view)}
    marks = dict.fromkeys(seen, Look("*", Tone.YELLOW)) | dict.fromkeys(views, Tone.BLUE)
    values: dict[Text, object] = {
        Text("blind spots", "사각지대"): len(find(board, FLOOR)) - len(seen)
    }
    values |= {Text(f"camera {at}", f"CCTV {at}"): arrows(view) for at, view in views.items()}
    return Scene(
        [Board(board, legend, marks=marks)],
        values=values,
        states=[] if views else [State(Text("the office", "사무실"), board, base=0)],
    )


def arrows(view: View) -> str:
    return "".join(ARROWS[direction] for direction in view)


START = Step(
    "start",
    Text("No camera is on yet", "아직 켜진 CCTV가 없습니다"),
    rule=Text(
        "In the input 0 is floor, 6 is a wall, and 1 to 5 are the types of camera.",
        "입력에서 0은 빈 바닥, 6은 벽, 1부터 5까지는 CCTV의 종류입니다.",
    ),
    scene=office,
)
WATCH = Step(
    "watch",
    Text(
        "In the best choice, the type {kind} camera at {at} looks {arrows}",
        "최선의 배치에서 {at}의 {kind}번 CCTV는 {arrows} 방향을 봅니다",
    ),
    rule=Text(
        "In each of its directions a camera watches every cell up to a wall or the edge. Other "
        "cameras do not block it.",
        "CCTV는 바라보는 방향마다 벽이나 사무실의 끝을 만날 때까지 모든 칸을 감시합니다. 다른 "
        "CCTV는 시야를 가리지 않습니다.",
    ),
    scene=office,
)
NO_CAMERA = Rule(
    "no-camera", Text("There may be no camera at all.", "CCTV가 한 대도 없을 수 있습니다.")
)
SEES_PAST = Rule(
    "sees-past", Text("A camera sees past other cameras.", "CCTV는 다른 CCTV 너머까지 감시합니다.")
)
OVERLAP = Rule(
    "overlap",
    Text(
        "Several cameras may watch one cell, which stays watched when one of them turns away.",
        "한 칸을 여러 CCTV가 감시할 수 있고, 그중 하나가 방향을 돌려도 그 칸은 여전히 감시됩니다.",
    ),
)


def replay(trace: Trace, board: list[list[int]], best: dict[Cell, View]) -> None:
    views: dict[Cell, View] = {}
    watched: set[Cell] = set()
    trace.after(START, board, views)
    trace.rule(NO_CAMERA, when=not best)
    for (r, c), view in best.items():
        views[r, c] = view
        trace.after(WATCH, board, views, kind=board[r][c], at=(r, c), arrows=arrows(view))
        seen = watched_floor(board, (r, c), view)
        blocked = [[WALL if held else FLOOR for held in row] for row in board]
        blocked[r][c] = board[r][c]
        trace.rule(SEES_PAST, when=seen != watched_floor(blocked, (r, c), view))
        trace.rule(OVERLAP, when=seen & watched)
        watched |= seen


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
    techniques = ("choice-tree",)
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
            replay(trace, case.board, dict(zip(cameras, views, strict=True)))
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
