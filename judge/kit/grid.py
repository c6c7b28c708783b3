"""What grid simulations have in common. A cell is ``(row, column)`` from 0, row 0 on top."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from judge.text import Text

T = TypeVar("T")

Cell = tuple[int, int]
Direction = tuple[int, int]

UP: Direction = (-1, 0)
RIGHT: Direction = (0, 1)
DOWN: Direction = (1, 0)
LEFT: Direction = (0, -1)
UP_RIGHT: Direction = (-1, 1)
DOWN_RIGHT: Direction = (1, 1)
DOWN_LEFT: Direction = (1, -1)
UP_LEFT: Direction = (-1, -1)

FOUR = (UP, RIGHT, DOWN, LEFT)
"""Clockwise from up."""
EIGHT = (UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT)
"""Clockwise from up."""
EIGHT_FROM_LEFT = (LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT)
"""Clockwise from left."""

ARROWS = dict(zip(EIGHT, "↑↗→↘↓↙←↖", strict=True))
DIRECTION_NAMES = {
    UP: Text("up", "위쪽"),
    UP_RIGHT: Text("up-right", "오른쪽 위"),
    RIGHT: Text("right", "오른쪽"),
    DOWN_RIGHT: Text("down-right", "오른쪽 아래"),
    DOWN: Text("down", "아래쪽"),
    DOWN_LEFT: Text("down-left", "왼쪽 아래"),
    LEFT: Text("left", "왼쪽"),
    UP_LEFT: Text("up-left", "왼쪽 위"),
}
COMPASS_NAMES = {
    UP: Text("north", "북쪽"),
    RIGHT: Text("east", "동쪽"),
    DOWN: Text("south", "남쪽"),
    LEFT: Text("west", "서쪽"),
}


def moved(cell: Cell, direction: Direction, steps: int = 1) -> Cell:
    return cell[0] + direction[0] * steps, cell[1] + direction[1] * steps


def turned_left(direction: Direction) -> Direction:
    return -direction[1], direction[0]


def turned_right(direction: Direction) -> Direction:
    return direction[1], -direction[0]


def opposite(direction: Direction) -> Direction:
    return -direction[0], -direction[1]


def manhattan(a: Cell, b: Cell) -> int:
    """The steps between two cells when nothing is in the way."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def filled(rows: int, columns: int, value: T) -> list[list[T]]:
    return [[value] * columns for _ in range(rows)]


def copied(grid: Iterable[Iterable[T]]) -> list[list[T]]:
    return [list(row) for row in grid]


def without(grid: Iterable[Iterable[T]], left_out: Iterable[Cell]) -> list[list[T | None]]:
    """A copy with None in those cells: for a `State`, where solutions may keep anything there."""
    copy: list[list[T | None]] = [list(row) for row in grid]
    for r, c in left_out:
        copy[r][c] = None
    return copy


def framed(grid: Sequence[Sequence[T]], value: T) -> list[list[T]]:
    """A copy of the grid with a border of `value`, one cell thick, added around it."""
    edge = [value] * len(grid[0])
    return [[value, *row, value] for row in (edge, *grid, edge)]


def winding(side: int, floor: T, wall: T) -> list[list[T]]:
    """A square with one long corridor from the top left: right along row 0, left along row 2...

    The odd rows are wall, but for a gap at the end where the corridor turns.
    """
    grid = filled(side, side, floor)
    for r in range(1, side, 2):
        grid[r] = [wall] * side
        grid[r][-1 if r % 4 == 1 else 0] = floor
    return grid


def transposed(grid: Iterable[Iterable[T]]) -> list[list[T]]:
    return [list(column) for column in zip(*grid, strict=True)]


def rotated(grid: Sequence[Sequence[T]], turns: int = 1) -> list[list[T]]:
    """The grid after `turns` quarter turns clockwise; negative turns go the other way."""
    result = copied(grid)
    for _ in range(turns % 4):
        result = transposed(result[::-1])
    return result


def cells(rows: int, columns: int) -> list[Cell]:
    """Every cell, in reading order."""
    return [(r, c) for r in range(rows) for c in range(columns)]


def find(grid: Sequence[Sequence[T]], *values: T) -> list[Cell]:
    """The cells that hold one of `values`, in reading order."""
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def inside(grid: Sequence[Sequence[object]], cell: Cell) -> bool:
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])


def neighbours(
    grid: Sequence[Sequence[object]], cell: Cell, directions: Iterable[Direction] = FOUR
) -> list[Cell]:
    """The cells next to `cell` that lie on the grid, in the order of `directions`."""
    (r, c), rows, columns = cell, len(grid), len(grid[0])
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def distances(
    grid: Sequence[Sequence[T]], starts: Iterable[Cell], passable: Callable[[T], bool]
) -> dict[Cell, int]:
    """Steps from the nearest start to each cell reached over `passable` values, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        cell = queue.popleft()
        for near in neighbours(grid, cell):
            if near not in steps and passable(grid[near[0]][near[1]]):
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def regions(grid: Sequence[Sequence[T]], joined: Callable[[T, T], bool]) -> Iterator[list[Cell]]:
    """Split the grid into groups, linking side neighbours whose values are `joined`."""
    seen: set[Cell] = set()
    for start in cells(len(grid), len(grid[0])):
        if start in seen:
            continue
        seen.add(start)
        region = [start]
        for r, c in region:
            for near in neighbours(grid, (r, c)):
                if near not in seen and joined(grid[r][c], grid[near[0]][near[1]]):
                    seen.add(near)
                    region.append(near)
        yield region


def spiral(side: int) -> Iterator[tuple[Cell, Direction]]:
    """Each step out from the centre of an odd square (left, down, right, up) to the top left.

    Gives the cell that is entered and the direction of the step.
    """
    (r, c), direction = (side // 2, side // 2), LEFT
    for run in range(2 * side - 1):
        for _ in range(min(run // 2 + 1, side - 1)):
            r, c = r + direction[0], c + direction[1]
            yield (r, c), direction
        direction = turned_left(direction)


class Die(NamedTuple):
    """The faces of a die that stands on a grid, north being up."""

    top: int
    bottom: int
    north: int
    south: int
    east: int
    west: int

    def rolled(self, direction: Direction) -> "Die":
        top, bottom, north, south, east, west = self
        if direction == RIGHT:
            return Die(west, east, north, south, top, bottom)
        if direction == LEFT:
            return Die(east, west, north, south, bottom, top)
        if direction == UP:
            return Die(south, north, top, bottom, east, west)
        return Die(north, south, bottom, top, east, west)

    def net(self) -> list[list[int | None]]:
        """The die unfolded, to draw: the top in the middle of the cross, the bottom at its foot."""
        return [
            [None, self.north, None],
            [self.west, self.top, self.east],
            [None, self.south, None],
            [None, self.bottom, None],
        ]
