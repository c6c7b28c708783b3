"""Roll a die over a map, trading numbers with the cells that it lands on."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Row,
    Rule,
    Scene,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import COMPASS_NAMES, DOWN, LEFT, RIGHT, UP, Cell, Die, filled, inside, moved

DIRECTIONS = {1: RIGHT, 2: LEFT, 3: UP, 4: DOWN}


@dataclass(frozen=True)
class Game:
    x: int
    y: int
    board: list[list[int]]
    commands: list[int]


def trade_numbers(board: list[list[int]], cell: Cell, die: Die) -> Die:
    r, c = cell
    if board[r][c] == 0:
        board[r][c] = die.bottom
        return die
    die = die._replace(bottom=board[r][c])
    board[r][c] = 0
    return die


def table(board: list[list[int]], cell: Cell, die: Die) -> Scene:
    return Scene(
        [
            Board(
                board,
                {0: Look("0", Tone.FAINT)},
                marks={cell: Tone.BLUE},
                title=Text("Map", "지도"),
            ),
            Board(die.net(), marks={(1, 1): Tone.YELLOW}, title=Text("Die", "주사위"), base=None),
        ],
        values={
            Text("position", "위치"): cell,
            Text("top", "윗면"): die.top,
            Text("bottom", "바닥면"): die.bottom,
        },
        states=[
            State(Text("the map", "지도"), board, base=0),
            State(Text("the die's row", "주사위의 행"), cell[0]),
            State(Text("the die's column", "주사위의 열"), cell[1]),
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
        touches=[cell],
    )


START = Step(
    "start",
    Text("Every face starts at 0", "모든 면이 0인 채로 시작합니다"),
    rule=Text(
        "The die starts in row x, column y, counted from 0, with 0 on every face.",
        "주사위는 여섯 면이 모두 0인 채로 x행 y열에서 시작합니다. 행과 열은 0부터 셉니다.",
    ),
    scene=table,
)
ROLL = Step(
    "roll",
    Text(
        "Command {number}: roll {way} and print {top}",
        "{number}번째 명령: {way}으로 굴리고 윗면의 수({top})를 출력합니다",
    ),
    rule=Text(
        "The die rolls one cell (1 east, 2 west, 3 north, 4 south). A cell that holds 0 gets a "
        "copy of the bottom face; any other cell's number goes onto the bottom face, and the "
        "cell becomes 0.",
        "주사위를 한 칸 굴립니다(1은 동쪽, 2는 서쪽, 3은 북쪽, 4는 남쪽). 도착한 칸이 0이면 "
        "바닥면의 수를 칸에 적고, 아니면 칸의 수를 바닥면에 적은 뒤 칸을 0으로 만듭니다.",
    ),
    scene=table,
    prints=1,
)
IGNORE = Step(
    "ignore",
    Text(
        "Command {number}: {way} is off the map, so nothing happens",
        "{number}번째 명령: {way}은 지도 밖이라 무시합니다",
    ),
    rule=Text(
        "A command that would leave the map is ignored: the die does not move or turn, and "
        "nothing is printed.",
        "지도 밖으로 나가는 명령은 무시합니다. 주사위는 움직이지도 돌지도 않고, 출력도 하지 "
        "않습니다.",
    ),
    scene=table,
)
OFF_THE_MAP = Rule("off-the-map", IGNORE.rule)
BOTTOM_KEPT = Rule(
    "bottom-kept",
    Text(
        "When the bottom face is copied into a cell that holds 0, the face keeps its number.",
        "0인 칸에 바닥면의 수를 옮겨 적어도 바닥면의 수는 그대로 남습니다.",
    ),
)


def placed(rng: Rng, board: list[list[int]], commands: list[int]) -> Game:
    x, y = rng.randint(0, len(board) - 1), rng.randint(0, len(board[0]) - 1)
    board[x][y] = 0
    return Game(x, y, board, commands)


class DiceRolling(Problem[Game]):
    id = "dice-rolling"
    aliases = ("14499", "주사위 굴리기")
    title = Text("Rolling die", "주사위 굴리기")
    level = "Gold IV"
    tags = ("implementation", "simulation")
    techniques = ("grid-walk", "dice")
    exam = "2016 H2"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(
            Int("n", 1, 20),
            Int("m", 1, 20),
            Index("x", "n", base=0),
            Index("y", "m", base=0),
            Int("k", 1, 1000),
        ),
        # One edition of the problem allows 10. The tests stay within 0..9, which suits both.
        Grid(Int("board", 0, 10), "n", "m"),
        Row(Int("commands", 1, 4), "k"),
        into=Game,
    )

    def validate(self, case: Game) -> None:
        require(
            case.board[case.x][case.y] == 0,
            "the starting cell must be 0",
            "주사위를 놓는 칸의 수는 0이어야 합니다",
            at=f"board[{case.x}][{case.y}]",
        )

    def solve(self, case: Game, trace: Trace) -> list[int]:
        board, cell, die = case.board, (case.x, case.y), Die(0, 0, 0, 0, 0, 0)
        tops = []
        trace.after(START, board, cell, die)
        for number, command in enumerate(case.commands, 1):
            direction = DIRECTIONS[command]
            way = COMPASS_NAMES[direction]
            if not inside(board, moved(cell, direction)):
                trace.after(IGNORE, board, cell, die, number=number, way=way)
                trace.rule(OFF_THE_MAP)
                continue
            cell = moved(cell, direction)
            die = trade_numbers(board, cell, die.rolled(direction))
            tops.append(die.top)
            trace.after(ROLL, board, cell, die, number=number, way=way, top=die.top)
            trace.rule(BOTTOM_KEPT, when=board[cell[0]][cell[1]])
        return tops

    def generate(self, rng: Rng, size: float) -> Game:
        rows, columns = rng.scaled(size, 1, 20), rng.scaled(size, 1, 20)
        count = rng.scaled(size, 1, 1000)
        zeros = rng.choice((0, 3, 20))
        values = {0: zeros, **dict.fromkeys(range(1, 10), 1)}
        shape = rng.choice(("wander", "long runs", "drift into a wall"))
        if shape == "long runs":
            runs = ([command] * rng.randint(2, 6) for command in rng.ints(count, 1, 4))
            commands = [command for run in runs for command in run][:count]
        elif shape == "drift into a wall":
            commands = rng.weighted({1: 1, 2: 1, 3: 1, 4: 1, rng.randint(1, 4): 3}, count)
        else:
            commands = rng.ints(count, 1, 4)
        return placed(rng, [rng.weighted(values, columns) for _ in range(rows)], commands)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "never-moves", Game(0, 0, [[0]], [1, 2, 3, 4])
        yield "pushed-at-a-corner", Game(0, 0, [[0, 7], [8, 9]], [2, 3, 2, 3])
        yield "one-row", placed(rng, rng.grid(1, 20, 1, 9), rng.ints(80, 1, 4))
        yield "one-column", placed(rng, rng.grid(20, 1, 1, 9), rng.ints(80, 1, 4))
        yield "all-zeros", placed(rng, filled(5, 5, 0), rng.ints(30, 1, 4))
        yield "round-and-round", Game(0, 0, [[0, 1], [2, 3]], [1, 4, 2, 3] * 12)
        border = ([1] * 20 + [4] * 20 + [2] * 20 + [3] * 20) * 13
        yield "along-the-border", placed(rng, rng.grid(20, 20, 1, 9), border[:1000])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Game:
        return self.drawn(rng, **sizes, board=range(10))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "small-map", self.drawn(rng, n=2, m=(2, 3), k=1000, board=range(10))
        yield "one-short-row", self.drawn(rng, n=1, m=(2, 3, 5), k=1000, board=range(10))
        yield "one-short-column", self.drawn(rng, n=(2, 3, 5), m=1, k=1000, board=range(10))
        yield "nearly-blank", self.drawn(rng, n=(2, 3), m=(2, 3), k=1000, board=(0, 0, 0, 9))


@hookimpl
def judge_problems() -> list[DiceRolling]:
    return [DiceRolling()]
