"""A die steers itself over a map and scores the regions that it lands on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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


def table(
    board: list[list[int]], region: list[Cell], cell: Cell, heading: Direction, die: Die, score: int
) -> Scene:
    marks: dict[Cell, Look | Tone] = dict.fromkeys(region, Tone.YELLOW)
    marks[cell] = Look(f"{board[cell[0]][cell[1]]}{ARROWS[heading]}", Tone.BLUE)
    return Scene(
        [
            Board(board, marks=marks, title=Text("Map", "지도"), base=1),
            Board(die.net(), marks={(3, 1): Tone.BLUE}, title=Text("Die", "주사위"), base=None),
        ],
        values={
            Text("bottom", "바닥면"): die.bottom,
            Text("heading", "방향"): COMPASS_NAMES[heading],
            Text("score", "점수"): score,
        },
        states=[
            State(Text("the die's row", "주사위의 행"), cell[0] + 1),
            State(Text("the die's column", "주사위의 열"), cell[1] + 1),
            State(Text("the bottom face", "바닥면"), die.bottom),
            State(Text("the die's net", "주사위의 전개도"), die.net()),
            State(
                Text(
                    "the faces (top, north, east, west, south, bottom)",
                    "주사위의 면(위, 북, 동, 서, 남, 바닥)",
                ),
                [die.top, die.north, die.east, die.west, die.south, die.bottom],
            ),
        ],
    )


def scored(
    board: list[list[int]], region: list[Cell], cell: Cell, heading: Direction, die: Die, score: int
) -> Scene:
    return replace(
        table(board, region, cell, heading, die, score),
        states=[State(Text("the score", "점수"), score)],
        caption=describe(die.bottom, board[cell[0]][cell[1]], len(region)),
    )


def describe(bottom: int, value: int, area: int) -> Text:
    if bottom > value:
        sign, en, ko = ">", "turn clockwise", "시계 방향 회전"
    elif bottom < value:
        sign, en, ko = "<", "turn anticlockwise", "반시계 방향 회전"
    else:
        sign, en, ko = "=", "keep going", "방향 유지"
    return Text(
        f"Move {{number}}: score {value} × {area}; {bottom} {sign} {value}, so {en}",
        f"{{number}}번째 이동: {value} × {area}점을 얻습니다. {bottom} {sign} {value}, {ko}",
    )


START = Step(
    "start",
    Text("The die starts out heading east", "주사위는 동쪽을 향해 출발합니다"),
    rule=Text(
        "The die starts at (1, 1), heading east, with 1 on top, 2 to the north and 3 to the east.",
        "주사위는 1행 1열에서 동쪽을 향해 출발합니다. 윗면은 1, 북쪽 면은 2, 동쪽 면은 3입니다.",
    ),
    scene=table,
)
ROLL = Step(
    "roll",
    Text("Move {number}: roll {way}", "{number}번째 이동: {way}으로 구릅니다"),
    rule=Text(
        "The die rolls one cell ahead, reversing first if that is off the map. After each roll "
        "its heading turns clockwise if the bottom face is greater than the cell, and "
        "anticlockwise if it is less.",
        "주사위는 진행 방향으로 한 칸 구르며, 앞이 지도 밖이면 먼저 방향을 반대로 바꿉니다. 구른 "
        "뒤에는 바닥면이 칸의 수보다 크면 시계 방향으로, 작으면 반시계 방향으로 진행 방향을 "
        "돌립니다.",
    ),
    scene=table,
)
SCORE = Step(
    "score",
    Text("Move {number}: score the region", "{number}번째 이동: 점수를 얻습니다"),
    rule=Text(
        "Score the cell's number times the size of its region: all the cells, itself included, "
        "that can be reached from it over that same number.",
        "도착한 칸의 수에 영역의 크기를 곱한 만큼 점수를 얻습니다. 영역은 같은 수가 적힌 칸만 "
        "거쳐 갈 수 있는 모든 칸이며, 그 칸 자신도 포함합니다.",
    ),
    scene=scored,
)
BOUNCE = Rule(
    "bounce",
    Text(
        "At the edge the heading itself is reversed, and the next turn starts from the new one.",
        "지도의 끝에서는 진행 방향 자체가 반대로 바뀌고, 다음 회전도 바뀐 방향을 기준으로 합니다.",
    ),
)
STRAIGHT_ON = Rule(
    "straight-on",
    Text(
        "If the bottom face equals the cell, the heading stays as it is.",
        "바닥면의 수와 칸의 수가 같으면 진행 방향을 그대로 둡니다.",
    ),
)
SCORES_AGAIN = Rule(
    "scores-again",
    Text(
        "A region scores every time that the die lands on it.",
        "이미 점수를 얻은 영역에서도 도착할 때마다 다시 점수를 얻습니다.",
    ),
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
    techniques = ("dice", "flood-fill")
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
        visited: set[Cell] = set()
        trace.after(START, board, [], cell, heading, die, score)
        for number in range(1, case.k + 1):
            way = bounce(board, cell, heading)
            cell, die = moved(cell, way), die.rolled(way)
            trace.after(
                ROLL, board, [], cell, way, die, score, number=number, way=COMPASS_NAMES[way]
            )
            value, region = board[cell[0]][cell[1]], region_of[cell]
            score += value * len(region)
            if trace:
                trace.rule(BOUNCE, when=way != heading)
                trace.rule(STRAIGHT_ON, when=die.bottom == value)
                trace.rule(SCORES_AGAIN, when=cell in visited)
                visited.update(region)
            heading = steer(way, die.bottom, value)
            trace.after(SCORE, board, region, cell, heading, die, score, number=number)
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
