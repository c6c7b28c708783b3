"""Move stacks of pieces over a coloured board until four pieces share a cell."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Cutoff,
    Format,
    Grid,
    Index,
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
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, cells, filled, moved, opposite
from judge.kit.rules import require_distinct

WHITE, RED, BLUE = 0, 1, 2
DIRECTIONS = {1: RIGHT, 2: LEFT, 3: UP, 4: DOWN}
CODES = {way: code for code, way in DIRECTIONS.items()}
FINAL_HEIGHT = 4
LAST_TURN = 1000


class Piece(NamedTuple):
    row: int
    column: int
    direction: int


@dataclass(frozen=True)
class Setup:
    board: list[list[int]]
    pieces: list[Piece]


class Game:
    """Cells count from 1, as in the input, and pieces from 0. Stacks are listed bottom first."""

    def __init__(self, setup: Setup) -> None:
        self.side = len(setup.board)
        self.colours = {
            (r, c): colour
            for r, row in enumerate(setup.board, 1)
            for c, colour in enumerate(row, 1)
        }
        self.places = [(piece.row, piece.column) for piece in setup.pieces]
        self.directions = [DIRECTIONS[piece.direction] for piece in setup.pieces]
        self.stacks = defaultdict(list, {cell: [at] for at, cell in enumerate(self.places)})
        self.carried = 0
        """How many pieces the last move took."""

    def ahead(self, piece: int) -> Cell | None:
        """The cell that the piece faces, unless that is blue or off the board."""
        cell = moved(self.places[piece], self.directions[piece])
        return None if self.colours.get(cell, BLUE) == BLUE else cell

    def carry(self, piece: int, target: Cell) -> None:
        stack = self.stacks[self.places[piece]]
        level = stack.index(piece)
        load = stack[level:]
        del stack[level:]
        if self.colours[target] == RED:
            load.reverse()
        self.stacks[target] += load
        self.carried = len(load)
        for carried in load:
            self.places[carried] = target

    def act(self, piece: int) -> Cell | None:
        """Gives the cell that the piece enters, if it moves."""
        target = self.ahead(piece)
        if target is None:
            self.directions[piece] = opposite(self.directions[piece])
            target = self.ahead(piece)
        if target is not None:
            self.carry(piece, target)
        return target


def table(game: Game) -> Scene:
    looks, heights = filled(game.side, game.side, Look("")), filled(game.side, game.side, 0)
    for (r, c), colour in game.colours.items():
        letter, tone = (("", Tone.PLAIN), ("R", Tone.RED), ("B", Tone.BLUE))[colour]
        stack = game.stacks.get((r, c), [])
        text = letter + "".join("123456789X"[piece] for piece in stack)
        looks[r - 1][c - 1] = Look(text, tone) if text else Look(".", Tone.FAINT)
        heights[r - 1][c - 1] = len(stack)
    title = Text("Bottom piece first; X is 10", "아래 말부터 표시, X는 10번")
    facing = " ".join(f"{at}{ARROWS[way]}" for at, way in enumerate(game.directions, 1))
    tallest = max(map(max, heights))
    states = [
        State(Text("the number of pieces on each cell", "칸마다 쌓인 말의 수"), heights),
        State(Text("each piece's row", "각 말의 행"), [r for r, _ in game.places]),
        State(Text("each piece's column", "각 말의 열"), [c for _, c in game.places]),
        State(
            Text("each piece's direction", "각 말의 방향"), [CODES[way] for way in game.directions]
        ),
    ]
    return Scene(
        [Board(looks, title=title, base=1)],
        values={Text("directions", "방향"): facing, Text("tallest stack", "최대 높이"): tallest},
        # A solution may stop partway through the move that ends the game.
        states=states if tallest < FINAL_HEIGHT else (),
    )


def acted(game: Game, target: Cell | None, turned: bool) -> Scene:
    en = "Turn {turn}: piece {piece}" + (" turns round and" if turned else "")
    ko = "{turn}턴: {piece}번 말이" + (" 방향을 바꾸고" if turned else "")
    caption = Text(f"{en} moves to {target}", f"{ko} {target} 칸으로 이동합니다")
    if target is None:
        caption = Text(f"{en} stays, blocked on both sides", f"{ko} 제자리에 머뭅니다(양쪽이 막힘)")
    elif game.colours[target] == RED:
        caption = Text(
            f"{en} moves to red {target}, so its load lands upside down",
            f"{ko} 빨간 칸 {target}에 들어가 옮긴 말의 순서가 뒤집힙니다",
        )
    return replace(table(game), caption=caption)


START = Step(
    "start",
    Text("The start: R is red and B is blue", "시작: R은 빨간 칸, B는 파란 칸"),
    rule=Text(
        "Each piece is given as its row and column, from 1, and its direction: 1 right, 2 left, 3 "
        "up, 4 down.",
        "말마다 1부터 센 행과 열, 그리고 방향이 주어집니다. 방향은 1이 오른쪽, 2가 왼쪽, 3이 "
        "위쪽, 4가 아래쪽입니다.",
    ),
    scene=table,
)
ACT = Step(
    "act",
    Text("Turn {turn}: piece {piece} acts", "{turn}턴: {piece}번 말이 행동합니다"),
    rule=Text(
        "A piece that faces a blue cell or the edge turns round, and stays if that way is blocked "
        "too. Otherwise it takes the pieces above it onto the top of the next cell: in order on "
        "white, and upside down on red.",
        "앞 칸이 파란색이거나 판 밖이면 방향을 반대로 바꾸고, 그쪽도 막혔으면 제자리에 머뭅니다. "
        "갈 수 있으면 위에 쌓인 말과 함께 그 칸의 맨 위에 올라가며, 흰 칸에서는 순서 그대로, 빨간 "
        "칸에서는 뒤집어서 올립니다.",
    ),
    scene=acted,
)
STUCK = Rule(
    "stuck",
    Text(
        "A piece that is blocked on both sides turns round once, and keeps the new direction.",
        "양쪽이 모두 막힌 말은 방향을 한 번만 바꾸고, 바뀐 방향을 유지합니다.",
    ),
)
RED_AFTER_TURNING = Rule(
    "red-after-turning",
    Text(
        "A red cell also turns over a load that enters it after turning round.",
        "방향을 바꾼 뒤에 들어간 칸이 빨간색일 때도 옮긴 말의 순서를 뒤집습니다.",
    ),
)
RED_OCCUPIED = Rule(
    "red-occupied",
    Text(
        "On a red cell, the pieces that were already there keep their order, below the newcomers.",
        "빨간 칸에 원래 있던 말은 순서가 바뀌지 않고, 새로 온 말의 아래에 남습니다.",
    ),
)
MID_TURN = Rule(
    "mid-turn",
    Text(
        "The game ends as soon as a cell has four or more pieces, even in the middle of a turn.",
        "한 칸에 말이 4개 이상 쌓이면 턴 도중이라도 그 순간 게임이 끝납니다.",
    ),
)


def note_rules(trace: Trace, game: Game, target: Cell | None, turned: bool) -> None:
    trace.rule(STUCK, when=target is None)
    if target is not None and game.colours[target] == RED:
        trace.rule(RED_AFTER_TURNING, when=turned and game.carried > 1)
        trace.rule(RED_OCCUPIED, when=len(game.stacks[target]) > game.carried)


def crossroads(rng: Rng, side: int, count: int, colours: dict[int, float], fenced: bool) -> Setup:
    """Pieces that shuttle along one row and one column, so that they keep meeting."""
    board = [rng.weighted(colours, side) for _ in range(side)]
    row, column = rng.randint(1, side), rng.randint(1, side)
    lanes = [Piece(row, c, rng.randint(1, 2)) for c in range(1, side + 1)]
    lanes += [Piece(r, column, rng.randint(3, 4)) for r in range(1, side + 1) if r != row]
    for r, c, _ in [] if fenced else lanes:
        board[r - 1][c - 1] = rng.randint(WHITE, RED)
    return Setup(board, rng.sample(lanes, min(count, len(lanes))))


def alleys(rng: Rng, side: int, count: int) -> Setup:
    """Lanes between blue walls. A piece that faces across its lane is stuck until it is carried."""
    setup = crossroads(rng, side, count, {WHITE: 1, BLUE: 4}, fenced=False)
    pieces = [piece._replace(direction=rng.randint(1, 4)) for piece in setup.pieces]
    return Setup(setup.board, [*setup.pieces[::2], *pieces[1::2]])


def huddle(rng: Rng, side: int, count: int, colours: dict[int, float], reach: int) -> Setup:
    """Pieces within a square of `reach` cells a side, which has a blue rim."""
    board = [rng.weighted(colours, side) for _ in range(side)]
    top, left = rng.ints(2, 0, side - reach)
    for r, c in cells(side, side):
        if r in (top - 1, top + reach) or c in (left - 1, left + reach):
            board[r][c] = BLUE
    starts = rng.sample(cells(reach, reach), count)
    return Setup(board, [Piece(top + r + 1, left + c + 1, rng.randint(1, 4)) for r, c in starts])


class StackingGame(Problem[Setup]):
    id = "stacking-game"
    aliases = ("17837", "새로운 게임 2")
    title = Text("Stacking game", "새로운 게임 2")
    level = "Gold II"
    tags = ("implementation", "simulation")
    techniques = ("shared-cells", "grid-walk")
    exam = "2019 H2 AM"
    limits = Limits(seconds=0.5, memory_mb=512)
    format = Format(
        Line(Int("n", 4, 12), Int("k", 4, 10)),
        Grid(Int("board", 0, 2), "n", "n"),
        Table(
            "pieces",
            "k",
            Index("row", "n"),
            Index("column", "n"),
            Int("direction", 1, 4),
            into=Piece,
        ),
        into=Setup,
    )
    random_tests = 34
    checker = Cutoff(LAST_TURN)

    def validate(self, case: Setup) -> None:
        require_distinct(
            ((piece.row, piece.column) for piece in case.pieces),
            "two pieces may not start on the same cell",
            "두 말이 같은 칸에서 시작할 수 없습니다",
            at="pieces[{}]",
        )

    def solve(self, case: Setup, trace: Trace) -> int:
        game = Game(case)
        trace.after(START, game)
        for turn in range(1, LAST_TURN + 1):
            for piece, facing in enumerate(game.directions):
                target = game.act(piece)
                if trace:
                    turned = game.directions[piece] != facing
                    trace.after(ACT, game, target, turned, turn=turn, piece=piece + 1)
                    note_rules(trace, game, target, turned)
                if target is not None and len(game.stacks[target]) >= FINAL_HEIGHT:
                    trace.rule(MID_TURN, when=any(other > piece for other in game.stacks[target]))
                    return turn
        return -1

    def generate(self, rng: Rng, size: float) -> Setup:
        side = rng.scaled(size, 4, 12)
        count = max(rng.scaled(size, 4, 10), rng.randint(4, 8))
        colours = {WHITE: 1, RED: rng.choice((0.3, 1, 3)), BLUE: rng.choice((0, 0.1, 0.4))}
        shape = rng.choice(("open lanes", "fenced lanes", "alleys", "huddle", "scattered"))
        if size >= 1 or shape == "open lanes":
            return crossroads(rng, side, count, colours, fenced=False)
        if shape == "alleys":
            return alleys(rng, side, count)
        if shape == "fenced lanes":
            return crossroads(rng, side, count, colours, fenced=True)
        return huddle(rng, side, min(10, count + 2), colours, 4 if shape == "huddle" else side)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Setup]]:
        train = [Piece(1, c, 1) for c in range(1, 5)]
        yield "ends-in-turn-1", Setup(filled(4, 4, WHITE), [*train[:3], Piece(1, 4, 4)])
        yield "all-blue", Setup(filled(4, 4, BLUE), train)
        yield "never-meet", Setup(filled(12, 12, WHITE), [Piece(r, r, 1) for r in range(1, 11)])
        yield "all-red", crossroads(rng, 12, 10, {RED: 1}, fenced=True)
        yield "all-white", crossroads(rng, 12, 10, {WHITE: 1}, fenced=True)
        rows = [Piece(2, 1, 1), Piece(2, 2, 1), Piece(2, 5, 2), Piece(2, 4, 2), Piece(2, 3, 3)]
        yield "height-jumps-past-four", Setup(filled(5, 5, WHITE), rows)
        rescued = [Piece(2, 2, 1), Piece(1, 2, 4), Piece(3, 1, 1), Piece(3, 4, 2)]
        yield "starts-on-blue", Setup([[0, 2, 0, 0], [2, 2, 0, 2], [2, 1, 0, 2], [0] * 4], rescued)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Setup]]:
        yield "four-pieces", crossroads(rng, 4, 4, {WHITE: 1, RED: 1}, fenced=True)
        yield "crowded", self.drawn(rng, n=4, k=(8, 9, 10), board=(WHITE, WHITE, RED, RED, BLUE))
        yield "cramped", huddle(rng, 4, rng.randint(4, 6), {WHITE: 1, RED: 1}, reach=3)


@hookimpl
def judge_problems() -> list[StackingGame]:
    return [StackingGame()]
