"""A die steers itself over a map and scores the regions that it lands on."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import eq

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
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import (
    ARROWS,
    COMPASS_NAMES,
    RIGHT,
    Cell,
    Die,
    Direction,
    cells,
    filled,
    inside,
    moved,
    neighbours,
    opposite,
    regions,
    turned_left,
    turned_right,
)


@dataclass(frozen=True)
class Game:
    k: int
    board: list[list[int]]


def bounce(board: list[list[int]], cell: Cell, heading: Direction) -> Direction:
    return heading if inside(board, moved(cell, heading)) else opposite(heading)


def steer(heading: Direction, bottom: int, value: int) -> Direction:
    if bottom > value:
        return turned_right(heading)
    if bottom < value:
        return turned_left(heading)
    return heading


def draw(
    trace: Trace,
    caption: Text,
    board: list[list[int]],
    region: list[Cell],
    cell: Cell,
    heading: Direction,
    die: Die,
    score: int,
) -> None:
    marks: dict[Cell, Look | Tone] = dict.fromkeys(region, Tone.YELLOW)
    marks[cell] = Look(f"{board[cell[0]][cell[1]]}{ARROWS[heading]}", Tone.BLUE)
    trace.show(
        caption,
        Board(board, marks=marks, title=Text("Map", "지도"), base=1),
        Board(die.net(), marks={(3, 1): Tone.BLUE}, title=Text("Die", "주사위"), base=None),
        values={
            Text("bottom", "바닥면"): die.bottom,
            Text("heading", "방향"): COMPASS_NAMES[heading],
            Text("score", "점수"): score,
        },
    )


def describe(number: int, way: Direction, bottom: int, value: int, area: int) -> Text:
    if bottom > value:
        en, ko = f"{bottom} > {value}, so turn clockwise", f"{bottom} > {value}, 시계 방향 회전"
    elif bottom < value:
        en, ko = (
            f"{bottom} < {value}, so turn anticlockwise",
            f"{bottom} < {value}, 반시계 방향 회전",
        )
    else:
        en, ko = f"{bottom} = {value}, so keep going", f"{bottom} = {value}, 방향 유지"
    name = COMPASS_NAMES[way]
    return Text(
        f"Move {number}: roll {name.en} and score {value} × {area}; {en}",
        f"{number}번째 이동: {name.ko}으로 굴러 {value} × {area}점을 얻습니다. {ko}",
    )


def patchy(rng: Rng, rows: int, columns: int) -> list[list[int]]:
    board = rng.grid(rows, columns, 1, 7)
    for r, c in cells(rows, columns):
        y, x = rng.choice(neighbours(board, (r, c)))
        board[r][c] = board[y][x]
    return board


def paved(rng: Rng, board: list[list[int]], moves: int, straight: float) -> Game:
    """Make cells on the way equal the bottom face, so that the die leaves its corner."""
    cell, heading, die = (0, 0), RIGHT, Die(1, 6, 2, 5, 3, 4)
    visited = set()
    for _ in range(moves):
        heading = bounce(board, cell, heading)
        (r, c), die = (cell := moved(cell, heading)), die.rolled(heading)
        if cell not in visited and rng.chance(straight):
            board[r][c] = die.bottom
        visited.add(cell)
        heading = steer(heading, die.bottom, board[r][c])
    return Game(moves, board)


class DiceRolling2(Problem[Game]):
    id = "dice-rolling-2"
    aliases = ("23288", "주사위 굴리기 2")
    title = Text("Self-steering die", "주사위 굴리기 2")
    level = "Gold III"
    tags = ("implementation", "simulation", "bfs")
    exam = "2021 H2 AM"
    limits = Limits(seconds=2, memory_mb=1024)
    format = Format(
        Line(Int("n", 2, 20), Int("m", 2, 20), Int("k", 1, 1000)),
        Grid(Int("board", 1, 9), "n", "m"),
        into=Game,
    )

    def solve(self, case: Game, trace: Trace) -> int:
        board = case.board
        region_of = {cell: region for region in regions(board, eq) for cell in region}
        cell, heading, score = (0, 0), RIGHT, 0
        die = Die(top=1, bottom=6, north=2, south=5, east=3, west=4)
        if trace.step():
            start = Text("The die starts out heading east", "주사위는 동쪽을 향해 출발합니다")
            draw(trace, start, board, [], cell, heading, die, score)
        for move in range(case.k):
            way = bounce(board, cell, heading)
            cell, die = moved(cell, way), die.rolled(way)
            value, region = board[cell[0]][cell[1]], region_of[cell]
            score += value * len(region)
            heading = steer(way, die.bottom, value)
            if trace.step():
                caption = describe(move + 1, way, die.bottom, value, len(region))
                draw(trace, caption, board, region, cell, heading, die, score)
        return score

    def generate(self, rng: Rng, size: float) -> Game:
        rows, columns = rng.scaled(size, 2, 20), rng.scaled(size, 2, 20)
        moves = rng.scaled(size, 1, 1000)
        shape = rng.choice(("any value", "two values", "patches", "straight roads"))
        if shape == "two values":
            low = rng.randint(1, 5)
            return Game(moves, rng.grid(rows, columns, low, low + 1))
        if shape == "patches":
            return paved(rng, patchy(rng, rows, columns), moves, straight=0.2)
        if shape == "straight roads":
            return paved(rng, rng.grid(rows, columns, 1, 6), moves, straight=0.7)
        return Game(moves, rng.grid(rows, columns, 1, 9))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "one-move", Game(1, [[9, 1], [1, 1]])
        yield "start-is-scored-on-return", Game(2, [[9, 3], [1, 2]])
        yield "diagonals-do-not-join", Game(12, [[2, 5, 2], [5, 2, 5], [2, 5, 2]])
        yield "ring-region", Game(20, [[4, 4, 4], [4, 1, 4], [4, 4, 4]])
        yield "smallest-map-longest-walk", Game(1000, [[5, 2], [3, 4]])
        yield "never-turns", paved(rng, rng.grid(3, 20, 1, 9), 100, straight=1)
        yield "two-rows", paved(rng, patchy(rng, 2, 20), 300, straight=0.6)
        yield "two-columns", paved(rng, patchy(rng, 20, 2), 300, straight=0.6)
        yield "all-ones", Game(999, filled(6, 9, 1))
        yield "largest-score", Game(1000, filled(20, 20, 9))
        yield "across-the-largest-map", paved(rng, patchy(rng, 20, 20), 1000, straight=0.8)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "small-map", self.drawn(rng, n=(2, 3), m=(2, 3), k=1000, board=range(1, 7))
        yield (
            "two-values",
            self.drawn(rng, n=2, m=(2, 3, 4), k=(999, 1000), board=rng.ints(2, 1, 9)),
        )


@hookimpl
def judge_problems() -> list[DiceRolling2]:
    return [DiceRolling2()]
