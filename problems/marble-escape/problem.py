"""Tilt a board so that the red marble drops into the hole and the blue one does not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    CharGrid,
    Cutoff,
    Format,
    Int,
    Legend,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Rule,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import (
    ARROWS,
    DIRECTION_NAMES,
    FOUR,
    Cell,
    Direction,
    cells,
    filled,
    find,
    framed,
    moved,
    rotated,
    without,
)
from judge.kit.rules import require_border, require_count

FLOOR, WALL, HOLE, RED, BLUE = ".", "#", "O", "R", "B"
MAX_MOVES = 10


@dataclass(frozen=True)
class Maze:
    board: list[str]


class Marbles(NamedTuple):
    """Where the marbles are. None is a marble that has dropped into the hole."""

    red: Cell | None
    blue: Cell | None


def starting_marbles(board: list[str]) -> Marbles:
    return Marbles(find(board, RED)[0], find(board, BLUE)[0])


def slide(
    board: list[str], marble: Cell | None, other: Cell | None, direction: Direction
) -> Cell | None:
    while marble is not None:
        r, c = ahead = moved(marble, direction)
        if board[r][c] == WALL or ahead == other:
            break
        marble = None if board[r][c] == HOLE else ahead
    return marble


def tilt(board: list[str], marbles: Marbles, direction: Direction) -> Marbles:
    """Red slides a second time, in case blue was in front of it and has now moved on."""
    red = slide(board, marbles.red, marbles.blue, direction)
    blue = slide(board, marbles.blue, red, direction)
    return Marbles(slide(board, red, blue, direction), blue)


def shortest_escape(board: list[str], trace: Trace) -> list[Direction] | None:
    """Search breadth first over the places of both marbles."""
    routes: dict[Marbles, list[Direction]] = {starting_marbles(board): []}
    frontier = list(routes)
    for _ in range(MAX_MOVES):
        reached = []
        for marbles in frontier:
            for direction in FOUR:
                after = tilt(board, marbles, direction)
                trace.rule(BOTH_DROP, when=after == (None, None))
                if after.blue is None or after in routes:
                    continue
                routes[after] = [*routes[marbles], direction]
                if after.red is None:
                    return routes[after]
                reached.append(after)
        frontier = reached
    trace.rule(TEN_MOVES, when=frontier)
    return None


def maze_scene(board: list[str], marbles: Marbles, arrows: str) -> Scene:
    """No state: other routes may be as short, and a solution need never try this one."""
    floor = Look(FLOOR, Tone.FAINT)
    legend: Legend = {FLOOR: floor, RED: floor, BLUE: floor, WALL: Tone.DARK, HOLE: Tone.YELLOW}
    looks = {marbles.red: Look(RED, Tone.RED), marbles.blue: Look(BLUE, Tone.BLUE)}
    marks = {cell: look for cell, look in looks.items() if cell is not None}
    values = {Text("moves", "기울인 횟수"): f"{len(arrows)} {arrows}".strip()}
    return Scene([Board(board, legend, marks=marks)], values=values)


def start_scene(board: list[str]) -> Scene:
    # Some solutions leave the marbles on the board, and others take them off.
    fixed = without(board, find(board, RED, BLUE))
    walls = [[held == WALL for held in row] for row in board]
    states = [
        State(Text("the board", "판"), fixed, base=0),
        State(Text("the walls", "벽"), walls, base=0),
    ]
    return replace(maze_scene(board, starting_marbles(board), ""), states=states)


START = Step(
    "start",
    Text("The board at the start", "판의 처음 모습입니다"),
    rule=Text(
        "In the input, # is a wall, O the hole, and R and B the marbles, which stand on ordinary "
        "empty cells.",
        "입력에서 #은 벽, O는 구멍, R과 B는 구슬입니다. 구슬이 처음 놓인 칸도 보통의 빈칸입니다.",
    ),
    scene=start_scene,
)
TILT = Step(
    "tilt",
    Text("On a shortest way, tilt {way}", "가장 짧은 방법을 따라 {way}으로 기울입니다"),
    rule=Text(
        "Both marbles roll until a wall or the other marble stops them. One that reaches the hole "
        "drops at once, and blocks nothing.",
        "두 구슬은 벽이나 다른 구슬에 막힐 때까지 굴러갑니다. 구멍에 닿은 구슬은 곧바로 빠져서 "
        "다른 구슬을 막지 않습니다.",
    ),
    scene=maze_scene,
)
ESCAPE = replace(
    TILT,
    id="escape",
    caption=Text(
        "Tilt {way}: only the red marble drops into the hole",
        "{way}으로 기울이면 빨간 구슬만 구멍에 빠집니다",
    ),
)
GIVE_UP = Step(
    "give-up",
    Text(
        "No sequence of at most 10 moves drops the red marble alone",
        "10번 이내로 기울여서는 빨간 구슬만 빼낼 수 없습니다",
    ),
    rule=Text(
        "If 10 moves are not enough, the answer is -1.",
        "10번 이내에 성공할 수 없으면 답은 -1입니다.",
    ),
    scene=maze_scene,
)
BOTH_DROP = Rule(
    "both-drop",
    Text(
        "A tilt that drops the blue marble fails, even if the red one drops too.",
        "파란 구슬이 빠지면 빨간 구슬이 함께 빠졌어도 실패입니다.",
    ),
)
BEHIND = Rule(
    "behind",
    Text(
        "The marble that follows stops in the cell just behind the other.",
        "뒤따르던 구슬은 앞 구슬의 바로 뒤 칸에 멈춥니다.",
    ),
)
TEN_MOVES = Rule(
    "ten-moves",
    Text("Ten moves are allowed, but not eleven.", "10번까지는 기울일 수 있지만 11번은 안 됩니다."),
)


def replay(trace: Trace, board: list[str], route: list[Direction]) -> None:
    marbles, arrows = starting_marbles(board), ""
    for direction in route:
        alone = tuple(slide(board, marble, None, direction) for marble in marbles)
        marbles, arrows = tilt(board, marbles, direction), arrows + ARROWS[direction]
        step = ESCAPE if marbles.red is None else TILT
        trace.after(step, board, marbles, arrows, way=DIRECTION_NAMES[direction])
        trace.rule(BEHIND, when=marbles != alone)


def walled(inner: list[str] | list[list[str]], turns: int = 0) -> Maze:
    return Maze(["".join(row) for row in rotated(framed(inner, WALL), turns)])


def scattered(rng: Rng, rows: int, columns: int, walls: float, in_line: bool) -> Maze:
    inner = [rng.weighted({FLOOR: 1 - walls, WALL: walls}, columns) for _ in range(rows)]
    spots = cells(rows, columns)
    if in_line and columns >= 3:
        r = rng.randint(0, rows - 1)
        inner[r], spots = [FLOOR] * columns, [(r, c) for c in range(columns)]
    for (r, c), piece in zip(rng.sample(spots, 3), (RED, BLUE, HOLE), strict=True):
        inner[r][c] = piece
    return walled(inner, rng.randint(0, 3))


def staircase(moves: int) -> Maze:
    """Red needs one move for each stair, while blue is walled in."""
    inner = filled(8, 8, WALL)
    for stair, piece in enumerate(RED + FLOOR * (moves - 1) + HOLE):
        inner[stair // 2][(stair + 1) // 2] = piece
    inner[7][0] = BLUE
    return walled(inner)


class MarbleEscape(Problem[Maze]):
    id = "marble-escape"
    aliases = ("13460", "구슬 탈출 2")
    title = Text("Marble escape", "구슬 탈출 2")
    level = "Gold I"
    tags = ("implementation", "simulation", "bfs")
    techniques = ("state-search", "gravity")
    exam = "2015 H2"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 3, 10), Int("m", 3, 10)),
        CharGrid("board", ".#ORB", "n", "m"),
        into=Maze,
    )
    random_tests = 26
    checker = Cutoff(MAX_MOVES)
    size_bounds = SizeBounds(m=("max(3, 8-n)", 10))  # the marbles and the hole need three cells

    def validate(self, case: Maze) -> None:
        require_border(
            case.board,
            WALL,
            "every cell on the border must be #",
            "가장자리 칸은 모두 #이어야 합니다",
            at="board",
        )
        for piece in (HOLE, RED, BLUE):
            en, ko = f"there must be exactly one {piece}", f"{piece} 문자는 정확히 하나여야 합니다"
            require_count(case.board, [piece], en, ko, least=1, most=1, at="board")

    def solve(self, case: Maze, trace: Trace) -> int:
        trace.after(START, case.board)
        route = shortest_escape(case.board, trace)
        if route is None:
            trace.after(GIVE_UP, case.board, starting_marbles(case.board), "")
            return -1
        if trace:
            replay(trace, case.board, route)
        trace.rule(TEN_MOVES, when=len(route) == MAX_MOVES)
        return len(route)

    def generate(self, rng: Rng, size: float) -> Maze:
        rows = rng.scaled(size, 1, 8)
        columns = rng.scaled(size, 2 if rows > 1 else 3, 8)
        shape = rng.choice(("any", "in one line", "long way out", "long way out", "long way out"))
        # Most random boards take a move or two or cannot be solved, so keep the longest of many.
        tries = {"any": 1, "in one line": 4, "long way out": rng.randint(4, 30)}[shape]
        mazes = [
            scattered(rng, rows, columns, rng.choice((0.1, 0.2, 0.3)), shape == "in one line")
            for _ in range(tries)
        ]
        return max(mazes, key=lambda maze: len(shortest_escape(maze.board, Trace()) or ()))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Maze]]:
        yield "hole-between-the-marbles", walled(["ROB"])
        yield "blue-is-in-front", walled(["RBO"])
        for turns, way in enumerate(("right", "down", "left", "up")):
            yield f"blue-follows-{way}", walled(["B.R.O."], turns)
        yield "hole-in-mid-slide", walled(["R.O..", "####B"])
        yield "hole-walled-off", walled(["R.#O", ".B##"])
        yield "neither-can-move", walled(["R#O#B"])
        yield "no-inner-walls", walled(["R......B", *[FLOOR * 8] * 3, "...O....", *[FLOOR * 8] * 3])
        for moves in (9, 10, 11):
            yield f"staircase-of-{moves}", staircase(moves)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Maze:
        inner = filled(sizes["n"] - 2, sizes["m"] - 2, FLOOR)
        spots = rng.sample(cells(len(inner), len(inner[0])), 3)
        for (r, c), piece in zip(spots, (RED, BLUE, HOLE), strict=True):
            inner[r][c] = piece
        return walled(inner)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Maze]]:
        yield "four-cells", scattered(rng, 2, 2, walls=0, in_line=False)
        yield "six-cells", scattered(rng, 2, 3, walls=0.2, in_line=False)
        yield "nine-cells", scattered(rng, 3, 3, walls=0.2, in_line=False)


@hookimpl
def judge_problems() -> list[MarbleEscape]:
    return [MarbleEscape()]
