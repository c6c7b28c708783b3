"""Drop each piece into two wells, clearing full rows and pushing out what overflows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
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
    require,
)
from judge.kit.grid import Cell, cells, filled, without

HEIGHT, WIDTH, OVERFLOW_ROWS = 6, 4, 2
SINGLE, FLAT, UPRIGHT = 1, 2, 3
SHAPES = {SINGLE: ((0, 0),), FLAT: ((0, 0), (0, 1)), UPRIGHT: ((0, 0), (1, 0))}
TRANSPOSED = {SINGLE: SINGLE, FLAT: UPRIGHT, UPRIGHT: FLAT}
SCORE = Text("score", "점수")

Well = list[list[bool]]


class Piece(NamedTuple):
    t: int
    x: int
    y: int


@dataclass(frozen=True)
class Game:
    pieces: list[Piece]


def drop(well: Well, shape: int, column: int) -> list[Cell]:
    """Gives the cells in which the piece comes to rest."""
    tiles = [(r, column + c) for r, c in SHAPES[shape]]
    while not any(r + 1 == HEIGHT or well[r + 1][c] for r, c in tiles):
        tiles = [(r + 1, c) for r, c in tiles]
    for r, c in tiles:
        well[r][c] = True
    return tiles


def keep_rows(well: Well, kept: Well) -> int:
    """Let the kept rows settle on the floor, and say how many rows went."""
    gone = HEIGHT - len(kept)
    well[:] = filled(gone, WIDTH, False) + kept
    return gone


def clear_full_rows(well: Well) -> int:
    return keep_rows(well, [row for row in well if not all(row)])


def push_out_overflow(well: Well) -> int:
    used = sum(map(any, well[:OVERFLOW_ROWS]))
    return keep_rows(well, well[: HEIGHT - used])


def count_tiles(wells: list[Well]) -> int:
    return sum(sum(row) for well in wells for row in well)


def note_rules(trace: Trace, well: Well, tiles: list[Cell]) -> None:
    """For a well in which a piece has just landed."""
    full, used = sum(map(all, well)), sum(map(any, well[:OVERFLOW_ROWS]))
    lower = [[(r + by, c) for r, c in tiles] for by in range(1, HEIGHT - tiles[-1][0])]
    trace.rule(OVERHANG, when=any(not any(well[r][c] for r, c in spot) for spot in lower))
    trace.rule(TWO_FULL_ROWS, when=full > 1)
    trace.rule(CLEAR_FIRST, when=full and used)
    trace.rule(TWO_OVERFLOW, when=used - full > 1)


def well_states(number: int, well: Well) -> list[State]:
    """Many solutions keep the 4 × 4 area and a well, or both wells, on one board."""
    below_area = without(filled(WIDTH, WIDTH, False) + well, cells(WIDTH, WIDTH))
    joined = Text(f"well {number}, below the 4 × 4 area", f"4 × 4 영역 아래의 {number}번 통")
    return [
        State(Text(f"well {number}", f"{number}번 통"), well, base=0),
        State(joined, below_area, base=0),
    ]


def wells_scene(wells: list[Well], score: int, landed: list[list[Cell]]) -> Scene:
    styles = (Text("Well 1", "1번 통"), Tone.GREEN), (Text("Well 2", "2번 통"), Tone.BLUE)
    boards = []
    for well, (title, tone), tiles in zip(wells, styles, landed, strict=True):
        looks = [
            [
                Look("#", tone) if tile else Look("-" if r < OVERFLOW_ROWS else ".", Tone.FAINT)
                for tile in row
            ]
            for r, row in enumerate(well)
        ]
        boards.append(Board(looks, marks=dict.fromkeys(tiles, Look("@", Tone.YELLOW)), title=title))
    return Scene(
        boards,
        values={SCORE: score, Text("tiles", "타일"): count_tiles(wells)},
        states=[*well_states(1, wells[0]), *well_states(2, wells[1]), State(SCORE, score)],
    )


def settled_scene(wells: list[Well], score: int) -> Scene:
    return wells_scene(wells, score, [[], []])


def clear_scene(wells: list[Well], score: int, cleared: int) -> Scene:
    idle = Text("Piece {number}: no row is full", "{number}번째 블록: 가득 찬 행이 없습니다")
    return replace(settled_scene(wells, score), caption="" if cleared else idle)


def overflow_scene(wells: list[Well], score: int, pushed: int) -> Scene:
    idle = Text("Piece {number}: neither well overflows", "{number}번째 블록: 넘치는 통이 없습니다")
    return replace(settled_scene(wells, score), caption="" if pushed else idle)


START = Step(
    "start",
    Text("Both wells start empty", "두 통 모두 비어 있습니다"),
    rule=Text(
        "Each well has 6 rows and 4 columns, and starts empty.",
        "통은 6행 4열이고 처음에는 비어 있습니다.",
    ),
    scene=settled_scene,
)
DROP = Step(
    "drop",
    Text(
        "Piece {number} (t={t}, x={x}, y={y}) lands at @",
        "{number}번째 블록(t={t}, x={x}, y={y})이 @ 자리에 멈춥니다",
    ),
    rule=Text(
        "The piece falls whole from the top until it meets a tile or the floor: in well 1 as it "
        "is, and in well 2 with its rows and columns swapped.",
        "블록은 모양을 유지한 채 맨 위에서 떨어지다가 타일이나 바닥에 닿으면 멈춥니다. 1번 통에는 "
        "그대로, 2번 통에는 행과 열이 뒤바뀐 채로 들어갑니다.",
    ),
    scene=wells_scene,
)
CLEAR = Step(
    "clear",
    Text(
        "Piece {number}: full rows are cleared, scoring {cleared}",
        "{number}번째 블록: 가득 찬 행을 지우고 {cleared}점을 얻습니다",
    ),
    rule=Text(
        "Before any overflow, every full row is cleared and scores 1. The other rows come down "
        "whole, by the number of rows cleared below them.",
        "넘침을 처리하기 전에 가득 찬 행을 모두 지우고 한 행에 1점씩 얻습니다. 남은 행은 자기보다 "
        "아래에서 지워진 행의 수만큼 통째로 내려옵니다.",
    ),
    scene=clear_scene,
)
OVERFLOW = Step(
    "overflow",
    Text(
        "Piece {number}: tiles in rows 0 and 1 push bottom rows out, {pushed} in all",
        "{number}번째 블록: 0행이나 1행에 타일이 있어 맨 아래 행을 모두 {pushed}개 밀어냅니다",
    ),
    rule=Text(
        "For each of rows 0 and 1 that holds a tile, the bottom row goes and the rest come down. "
        "This scores nothing.",
        "0행과 1행 중 타일이 있는 행의 수만큼 맨 아래 행을 없애고 나머지를 내립니다. 점수는 얻지 "
        "않습니다.",
    ),
    scene=overflow_scene,
)
OVERHANG = Rule(
    "overhang",
    Text(
        "A piece stops on the first tile that it meets, even with room further down.",
        "더 아래에 빈자리가 있어도 블록은 처음 만나는 타일 위에 멈춥니다.",
    ),
)
TWO_FULL_ROWS = Rule(
    "two-full-rows",
    Text(
        "Two rows that fill at once are both cleared.", "두 행이 한꺼번에 가득 차면 둘 다 지웁니다."
    ),
)
CLEAR_FIRST = Rule(
    "clear-first",
    Text(
        "Full rows are cleared before rows 0 and 1 are looked at.",
        "가득 찬 행을 먼저 지운 뒤에 0행과 1행을 확인합니다.",
    ),
)
TWO_OVERFLOW = Rule(
    "two-overflow",
    Text(
        "Tiles in both row 0 and row 1 push out two rows.",
        "0행과 1행에 모두 타일이 있으면 맨 아래 두 행을 없앱니다.",
    ),
)


def transposed(piece: Piece) -> Piece:
    return Piece(TRANSPOSED[piece.t], piece.y, piece.x)


def any_piece(rng: Rng, shape: int, last: int = 3) -> Piece:
    """A piece within rows and columns 0 to `last`."""
    x, y = rng.randint(0, last - (shape == UPRIGHT)), rng.randint(0, last - (shape == FLAT))
    return Piece(shape, x, y)


def layer(rng: Rng) -> list[Piece]:
    """Pieces that fill one or two whole rows of a well, if they land on level ground."""
    parts = rng.choice(
        (
            [(UPRIGHT, 0), (UPRIGHT, 1), (UPRIGHT, 2), (UPRIGHT, 3)],
            [(UPRIGHT, 0), (FLAT, 1), (FLAT, 1), (UPRIGHT, 3)],
            [(SINGLE, 0), (FLAT, 1), (SINGLE, 3)],
            [(FLAT, 0), (FLAT, 2)],
        )
    )
    pieces = [any_piece(rng, shape)._replace(y=y) for shape, y in rng.shuffled(parts)]
    return pieces if rng.chance(0.5) else [transposed(piece) for piece in pieces]


class Monominodomino(Problem[Game]):
    id = "monominodomino"
    aliases = ("20061", "모노미노도미노 2")
    title = Text("Dominoes in two wells", "모노미노도미노 2")
    level = "Gold II"
    tags = ("implementation", "simulation")
    techniques = ("gravity",)
    exam = "2020 H1 AM"
    limits = Limits(seconds=1, memory_mb=512, extra_time=False)
    format = Format(
        Line(Int("n", 1, 10_000)),
        Table("pieces", "n", Int("t", 1, 3), Int("x", 0, 3), Int("y", 0, 3), into=Piece),
        into=Game,
    )

    def validate(self, case: Game) -> None:
        for at, (t, x, y) in enumerate(case.pieces):
            require(
                all(max(x + r, y + c) < WIDTH for r, c in SHAPES[t]),
                "a piece must lie within rows and columns 0..3",
                "블록은 0..3행, 0..3열 안에 있어야 합니다",
                at=f"pieces[{at}]",
            )

    def solve(self, case: Game, trace: Trace) -> list[int]:
        first, second = wells = [filled(HEIGHT, WIDTH, False), filled(HEIGHT, WIDTH, False)]
        score = 0
        trace.after(START, wells, score)
        for number, (t, x, y) in enumerate(case.pieces, 1):
            landed = [drop(first, t, y), drop(second, TRANSPOSED[t], x)]
            trace.after(DROP, wells, score, landed, number=number, t=t, x=x, y=y)
            if trace:
                for well, tiles in zip(wells, landed, strict=True):
                    note_rules(trace, well, tiles)
            cleared = clear_full_rows(first) + clear_full_rows(second)
            score += cleared
            trace.after(CLEAR, wells, score, cleared, number=number, cleared=cleared)
            pushed = push_out_overflow(first) + push_out_overflow(second)
            trace.after(OVERFLOW, wells, score, pushed, number=number, pushed=pushed)
        return [score, count_tiles(wells)]

    def generate(self, rng: Rng, size: float) -> Game:
        count = rng.scaled(size * (1 + size) / 2, 1, 10_000)
        shape = rng.choice(("any", "dominoes", "layers", "layers and strays", "one corner"))
        layers = {"layers": 0.9, "layers and strays": 0.4, "one corner": 0.1}.get(shape, 0)
        least, last = FLAT if shape == "dominoes" else SINGLE, 2 if shape == "one corner" else 3
        pieces: list[Piece] = []
        while len(pieces) < count:
            if rng.chance(layers):
                pieces += layer(rng)
            else:
                pieces.append(any_piece(rng, rng.randint(least, UPRIGHT), last))
        return Game(pieces[:count])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        def game(pieces: str) -> Game:
            return Game([Piece(*map(int, digits)) for digits in pieces.split()])

        yield "one-piece", game("133")
        yield "two-rows-at-once", game("300 301 302 303")
        yield "two-rows-in-well-2", game("200 210 220 230")
        yield "both-wells-score", game("100 111 122 133")
        yield "overflow-by-one-row", game("100 100 100 100 100")
        yield "overflow-by-two-rows", game("300 300 300")
        yield "flat-piece-overflows", game("300 300 200")
        yield "clearing-prevents-overflow", game("300 300 301 101 201 303 103 303")
        yield "blocked-by-an-overhang", game("100 200 202 101")
        yield "tile-hangs-after-a-clear", game("300 200 101 102 302 303 103 101")
        yield "largest-never-scores", Game([Piece(UPRIGHT, 2, 3)] * 10_000)
        yield "largest-always-scores", Game([Piece(UPRIGHT, y % 2 * 2, y) for y in range(4)] * 2500)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        pair = [any_piece(rng, shape) for shape in rng.ints(2, SINGLE, UPRIGHT)]
        yield "two-pieces-over-and-over", Game([rng.choice(pair) for _ in range(1000)])
        diagonals = [
            Piece(SINGLE, *at) for _ in range(100) for at in enumerate(rng.shuffled(range(WIDTH)))
        ]
        yield "wells-keep-emptying", Game(diagonals + pair[: rng.randint(0, 2)])


@hookimpl
def judge_problems() -> list[Monominodomino]:
    return [Monominodomino()]
