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
    SizeBounds,
    Sizes,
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
)
from judge.kit.rules import require_border

FLOOR, WALL = 0, 1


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


def draw(
    trace: Trace, caption: Text, room: Room, dirty: set[Cell], cell: Cell, heading: Direction
) -> None:
    legend: Legend = {FLOOR: Look("*", Tone.ORANGE), WALL: Look("#", Tone.DARK)}
    cleaned = [spot for spot in find(room.board, FLOOR) if spot not in dirty]
    marks = dict.fromkeys(cleaned, Look(".", Tone.FAINT))
    marks[cell] = Look(ARROWS[heading], Tone.BLUE)
    trace.show(
        caption,
        Board(room.board, legend, marks=marks, focus=cell),
        values={Text("cleaned", "청소한 칸"): len(cleaned)},
    )


def describe(cell: Cell, towards_dirt: Direction | None) -> Text:
    if towards_dirt is None:
        return Text(
            f"No neighbour is dirty: back up to {cell}",
            f"주변에 더러운 칸이 없어 {cell} 칸으로 후진합니다",
        )
    way = COMPASS_NAMES[towards_dirt]
    return Text(
        f"Turn left until facing {way.en}, advance to {cell} and clean it",
        f"{way.ko}을 볼 때까지 왼쪽으로 돌고, {cell} 칸으로 전진해 청소합니다",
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
        if trace.step():
            caption = Text("The robot cleans its starting cell", "출발하는 칸을 청소합니다")
            draw(trace, caption, case, dirty, cell, heading)
        while True:
            if towards_dirt := turn_to_dirt(dirty, cell, heading):
                heading = towards_dirt
                cell = moved(cell, heading)
                dirty.remove(cell)
            elif behind := back_up(floor, cell, heading):
                cell = behind
            else:
                break
            if trace.step():
                draw(trace, describe(cell, towards_dirt), case, dirty, cell, heading)
        if trace.step():
            caption = Text(
                "No neighbour is dirty and a wall is behind: stop",
                "주변에 더러운 칸이 없고 뒤가 벽이라 멈춥니다",
            )
            draw(trace, caption, case, dirty, cell, heading)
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
