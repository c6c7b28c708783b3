"""Follow a cleaning robot until it backs into a wall, and count the cells that it cleans."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
    Index,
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
    require,
)
from judge.kit.grid import (
    ARROWS,
    COMPASS_NAMES,
    FOUR,
    Cell,
    Direction,
    cells,
    filled,
    find,
    framed,
    moved,
    opposite,
    turned_left,
    without,
)
from judge.kit.rules import require_border

FLOOR, WALL = 0, 1
CLEANED = 2
"""What most solutions write on a cell that they have cleaned."""


@dataclass(frozen=True)
class Room:
    r: int
    c: int
    d: int
    board: list[list[int]]


def turn_to_dirt(dirty: set[Cell], cell: Cell, heading: Direction) -> Direction | None:
    """Turn left until dirty floor is ahead. The present heading is the last to be tried."""
    for _ in range(4):
        heading = turned_left(heading)
        if moved(cell, heading) in dirty:
            return heading
    return None


def back_up(floor: set[Cell], cell: Cell, heading: Direction) -> Cell | None:
    """The cell behind the robot, unless it is a wall."""
    behind = moved(cell, opposite(heading))
    return behind if behind in floor else None


def plan(room: Room, dirty: set[Cell], cell: Cell, heading: Direction) -> Scene:
    board = [
        [CLEANED if held == FLOOR and (r, c) not in dirty else held for c, held in enumerate(row)]
        for r, row in enumerate(room.board)
    ]
    cleaned = [[held == CLEANED for held in row] for row in board]
    count = sum(map(sum, cleaned))
    legend: Legend = {
        FLOOR: Look("*", Tone.ORANGE),
        WALL: Look("#", Tone.DARK),
        CLEANED: Look(".", Tone.FAINT),
    }
    return Scene(
        [Board(board, legend, marks={cell: Look(ARROWS[heading], Tone.BLUE)})],
        values={Text("cleaned", "청소한 칸"): count},
        states=[
            State(Text("the room (2 is cleaned)", "방(2는 청소한 칸)"), board, base=0),
            State(
                Text("the cleaned cells", "청소한 칸"), without(cleaned, find(board, WALL)), base=0
            ),
            State(Text("the robot's row", "로봇의 행"), cell[0]),
            State(Text("the robot's column", "로봇의 열"), cell[1]),
            State(Text("the robot's direction", "로봇의 방향"), FOUR.index(heading)),
            State(Text("the number of cleaned cells", "청소한 칸의 수"), count),
        ],
    )


START = Step(
    "start",
    Text("The robot cleans its starting cell", "출발하는 칸을 청소합니다"),
    rule=Text(
        "The robot first cleans the cell (r, c), counted from 0. Direction 0 is north, 1 east, 2 "
        "south and 3 west.",
        "로봇은 먼저 (r, c) 칸을 청소합니다. 행과 열은 0부터 세고, 방향은 0이 북쪽, 1이 동쪽, 2가 "
        "남쪽, 3이 서쪽입니다.",
    ),
    scene=plan,
)
ADVANCE = Step(
    "advance",
    Text(
        "Turn left until facing {way}, advance to {cell} and clean it",
        "{way}을 볼 때까지 왼쪽으로 돌고, {cell} 칸으로 전진해 청소합니다",
    ),
    rule=Text(
        "If a neighbour is dirty, the robot turns anticlockwise, at least once, until dirty floor "
        "is ahead. It advances one cell and cleans it.",
        "주변에 더러운 바닥이 있으면, 앞 칸이 더러운 바닥이 될 때까지 반시계 방향으로 적어도 한 "
        "번 돕니다. 그런 다음 한 칸 전진해 청소합니다.",
    ),
    scene=plan,
)
BACK_UP = Step(
    "back-up",
    Text(
        "No neighbour is dirty: back up to {cell}",
        "주변에 더러운 칸이 없어 {cell} 칸으로 후진합니다",
    ),
    rule=Text(
        "If no neighbour is dirty, the robot backs up one cell, even onto cleaned floor, and "
        "keeps its direction.",
        "주변에 더러운 바닥이 없으면 방향은 그대로 둔 채 한 칸 후진합니다. 청소한 칸으로도 후진할 "
        "수 있습니다.",
    ),
    scene=plan,
)
STOP = Step(
    "stop",
    Text(
        "No neighbour is dirty and a wall is behind: stop",
        "주변에 더러운 칸이 없고 뒤가 벽이라 멈춥니다",
    ),
    rule=Text(
        "If no neighbour is dirty and the cell behind is a wall, the robot stops for good.",
        "주변에 더러운 바닥이 없고 뒤 칸이 벽이면 완전히 멈춥니다.",
    ),
    scene=plan,
)
TURN_FIRST = Rule(
    "turn-first",
    Text(
        "The robot turns before it advances, even if it already faces dirty floor.",
        "이미 더러운 바닥을 보고 있더라도 전진하기 전에 먼저 돕니다.",
    ),
)
OVER_CLEANED = Rule(
    "over-cleaned",
    Text(
        "The robot may back onto a cleaned cell. It keeps its direction, and the cell is not "
        "counted again.",
        "청소한 칸으로도 후진할 수 있습니다. 방향은 그대로이고, 그 칸을 다시 세지 않습니다.",
    ),
)
DIRT_LEFT = Rule(
    "dirt-left",
    Text(
        "The robot stops for good when it cannot back up, even if dirty floor is left.",
        "후진할 수 없으면 더러운 바닥이 남아 있어도 완전히 멈춥니다.",
    ),
)


def furnished(rng: Rng, rows: int, columns: int, walls: float) -> list[list[int]]:
    inner = [rng.weighted({FLOOR: 1 - walls, WALL: walls}, columns - 2) for _ in range(rows - 2)]
    return framed(inner, WALL)


def partitioned(rng: Rng, rows: int, columns: int) -> list[list[int]]:
    """An open room with a few straight walls across it."""
    board = furnished(rng, rows, columns, 0)
    for _ in range((rows + columns) // 6):
        start, way = (rng.randint(1, rows - 2), rng.randint(1, columns - 2)), rng.choice(FOUR)
        for step in range(rng.randint(1, max(rows, columns) // 2)):
            r, c = moved(start, way, step)
            if board[r][c] == WALL:
                break
            board[r][c] = WALL
    return board


def corridors(rng: Rng, rows: int, columns: int) -> list[list[int]]:
    """Pillars on every other row and column, which make long straight runs to reverse along."""
    board = furnished(rng, rows, columns, 0.02)
    for r, c in cells(rows, columns):
        if r % 2 == c % 2 == 0:
            board[r][c] = WALL
    return board


def placed(rng: Rng, board: list[list[int]]) -> Room:
    r, c = rng.randint(1, len(board) - 2), rng.randint(1, len(board[0]) - 2)
    board[r][c] = FLOOR
    return Room(r, c, rng.randint(0, 3), board)


def pictured(picture: str) -> Room:
    """A room from its inside, row by row, with the robot drawn as one of ``^>v<``."""
    rows = framed(picture.split(), "#")
    [(r, c)] = find(rows, *"^>v<")
    board = [[WALL if sign == "#" else FLOOR for sign in row] for row in rows]
    return Room(r, c, "^>v<".index(rows[r][c]), board)


class RobotVacuum(Problem[Room]):
    id = "robot-vacuum"
    aliases = ("14503", "로봇 청소기")
    title = Text("Cleaning robot", "로봇 청소기")
    level = "Gold V"
    tags = ("implementation", "simulation")
    techniques = ("grid-walk",)
    exam = "2017 H1 PM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 3, 50), Int("m", 3, 50)),
        Line(Index("r", "n", base=0), Index("c", "m", base=0), Int("d", 0, 3)),
        Grid(Int("board", 0, 1), "n", "m"),
        into=Room,
    )
    size_bounds = SizeBounds(d=None)

    def validate(self, case: Room) -> None:
        en, ko = "every cell on the border must be a wall", "가장자리 칸은 모두 벽이어야 합니다"
        require_border(case.board, WALL, en, ko, at="board")
        require(
            case.board[case.r][case.c] == FLOOR,
            "the robot must start on floor",
            "로봇이 출발하는 칸은 바닥이어야 합니다",
            at=f"board[{case.r}][{case.c}]",
        )

    def solve(self, case: Room, trace: Trace) -> int:
        cell, heading = (case.r, case.c), FOUR[case.d]
        floor = set(find(case.board, FLOOR))
        dirty = floor - {cell}
        trace.after(START, case, dirty, cell, heading)
        while True:
            if towards_dirt := turn_to_dirt(dirty, cell, heading):
                if trace and towards_dirt != heading:
                    trace.rule(TURN_FIRST, when=moved(cell, heading) in dirty)
                heading = towards_dirt
                cell = moved(cell, heading)
                dirty.remove(cell)
                way = COMPASS_NAMES[heading]
                trace.after(ADVANCE, case, dirty, cell, heading, way=way, cell=cell)
            elif behind := back_up(floor, cell, heading):
                cell = behind
                trace.after(BACK_UP, case, dirty, cell, heading, cell=cell)
                trace.rule(OVER_CLEANED)
            else:
                trace.after(STOP, case, dirty, cell, heading)
                trace.rule(DIRT_LEFT, when=dirty)
                return len(floor) - len(dirty)

    def generate(self, rng: Rng, size: float) -> Room:
        rows, columns = (rng.scaled(size, rng.randint(3, 6), 50) for _ in range(2))
        shape = rng.choice(("furniture", "furniture", "partitions", "corridors"))
        if shape == "partitions":
            return placed(rng, partitioned(rng, rows, columns))
        if shape == "corridors":
            return placed(rng, corridors(rng, rows, columns))
        return placed(rng, furnished(rng, rows, columns, rng.choice((0.02, 0.08, 0.2))))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Room]]:
        yield "one-cell", pictured("^")
        yield "walled-in", pictured(".#. #># .#.")
        yield "dirt-only-ahead", pictured(">...")
        yield "dirt-only-behind", pictured("...>")
        yield "backs-up-past-the-start", pictured("...^..")
        yield "stops-with-dirt-left", pictured(".#.. ..^.")
        for d, way in enumerate(FOUR):
            room = pictured("###.## #...## ##.#.# #.^... ##.### #....#")
            yield f"crossroads-facing-{COMPASS_NAMES[way].en}", Room(room.r, room.c, d, room.board)
        yield "one-row", placed(rng, furnished(rng, 3, 50, 0))
        yield "one-column", placed(rng, furnished(rng, 50, 3, 0))
        yield "one-cell-in-solid-wall", placed(rng, filled(50, 50, WALL))
        yield "open-from-the-middle", Room(25, 24, 0, furnished(rng, 50, 50, 0))
        yield "open-from-the-last-corner", Room(48, 48, 2, furnished(rng, 50, 50, 0))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Room:
        return placed(rng, furnished(rng, sizes["n"], sizes["m"], walls=0))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Room]]:
        yield "few-cells", placed(rng, furnished(rng, rng.randint(3, 5), rng.randint(4, 5), 0.2))
        yield (
            "cleans-everything",
            placed(rng, furnished(rng, rng.randint(4, 5), rng.randint(4, 6), 0)),
        )
        rows, columns = rng.shuffled((4, 50))
        yield "narrow-hall", placed(rng, furnished(rng, rows, columns, 0.03))


@hookimpl
def judge_problems() -> list[RobotVacuum]:
    return [RobotVacuum()]
