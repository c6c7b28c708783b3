"""Aim a lamp through mirrors to grow plants, in a greenhouse whose rings revolve."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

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
from judge.kit.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, cells, filled, moved, neighbours

EMPTY, SLASH, BACKSLASH = 0, -1, -2
MAX_SIDE, MAX_TURNS = 15, 100

Beds = list[list[int]]


@dataclass(frozen=True)
class Greenhouse:
    h: int
    t: int
    board: Beds


class Beam(NamedTuple):
    window: int
    path: list[Cell]
    lit: list[Cell]
    bounces: list[Cell]


def windows(n: int) -> list[tuple[Cell, Direction]]:
    """The first cell and the direction of the light from each window, clockwise from top left."""
    return [
        *(((0, i), DOWN) for i in range(n)),
        *(((i, n - 1), LEFT) for i in range(n)),
        *(((n - 1, i), UP) for i in reversed(range(n))),
        *(((i, 0), RIGHT) for i in reversed(range(n))),
    ]


def shine(board: Beds, window: int, cell: Cell, direction: Direction) -> Beam:
    """The light always leaves: its path can be retraced, so it cannot enter a loop."""
    beam, tallest, n = Beam(window, [], [], []), 0, len(board)
    (r, c), (dr, dc) = cell, direction
    while 0 <= r < n and 0 <= c < n:
        beam.path.append((r, c))
        if board[r][c] in (SLASH, BACKSLASH):
            beam.bounces.append((r, c))
            dr, dc = (-dc, -dr) if board[r][c] == SLASH else (dc, dr)
        elif board[r][c] > tallest:
            beam.lit.append((r, c))
            tallest = board[r][c]
        r, c = r + dr, c + dc
    return beam


def aim(board: Beds, previous: int | None) -> Beam:
    beams = (
        shine(board, window, *entry)
        for window, entry in enumerate(windows(len(board)), 1)
        if window != previous
    )
    return min(beams, key=lambda beam: (-len(beam.lit), len(beam.bounces), beam.window))


def grow(board: Beds, lit: list[Cell], ripe_height: int) -> list[Cell]:
    """Gives the cells that were harvested. They are emptied last, so no seed lands on one."""
    for r, c in lit:
        board[r][c] += 1
    ripe = [(r, c) for r, c in lit if board[r][c] == ripe_height]
    for cell in ripe:
        for r, c in neighbours(board, cell):
            if board[r][c] == EMPTY:
                board[r][c] = 1
    for r, c in ripe:
        board[r][c] = EMPTY
    return ripe


def wilt(board: Beds, lit: list[Cell]) -> list[Cell]:
    shaded = [
        (r, c)
        for r, c in cells(len(board), len(board))
        if board[r][c] > EMPTY
        and (r, c) not in lit
        and sum(board[y][x] > board[r][c] for y, x in neighbours(board, (r, c))) >= 2
    ]
    for r, c in shaded:
        board[r][c] -= 1
    return shaded


def flip_mirrors(board: Beds, bounces: list[Cell]) -> None:
    for r, c in set(bounces):
        board[r][c] = BACKSLASH if board[r][c] == SLASH else SLASH


def ring_through(n: int, cell: Cell) -> list[Cell]:
    """The cells of that ring, clockwise. The centre of an odd board gives none: it never moves."""
    depth = min(*cell, n - 1 - max(cell))
    ring = []
    cell = depth, depth
    for direction in (RIGHT, DOWN, LEFT, UP):
        for _ in range(n - 1 - 2 * depth):
            ring.append(cell)
            cell = moved(cell, direction)
    return ring


def revolve(board: Beds, ring: list[Cell], steps: int) -> None:
    contents = [board[r][c] for r, c in ring]
    for at, (r, c) in enumerate(ring):
        board[r][c] = contents[(at - steps) % len(ring)]


def look(value: int) -> Look | Tone:
    fixed = {
        EMPTY: Look(".", Tone.FAINT),
        SLASH: Look("/", Tone.CYAN),
        BACKSLASH: Look("\\", Tone.CYAN),
    }
    return fixed.get(value, Tone.GREEN)


def draw(
    trace: Trace, caption: Text, board: Beds, harvest: int, changed: Iterable[Cell] = ()
) -> None:
    picture = Board(board, look, marks=dict.fromkeys(changed, Tone.ORANGE), base=1)
    trace.show(caption, picture, values={Text("harvested", "수확"): harvest})


def draw_beam(trace: Trace, turn: int, board: Beds, harvest: int, beam: Beam) -> None:
    marks: dict[Cell, Look | Tone] = {
        (r, c): Look("+", Tone.YELLOW) for r, c in beam.path if board[r][c] == EMPTY
    }
    marks |= dict.fromkeys(beam.bounces, Tone.YELLOW)
    marks |= {(r, c): Look(f"{board[r][c]}*", Tone.YELLOW) for r, c in beam.lit}
    caption = Text(
        f"Turn {turn}: the lamp shines from window {beam.window}; * marks the lit plants",
        f"{turn}번째 턴: {beam.window}번 창에서 비춥니다. *는 빛을 받은 식물입니다",
    )
    values = {Text("harvested", "수확"): harvest, Text("bounces", "반사"): len(beam.bounces)}
    trace.show(caption, Board(board, look, marks=marks, base=1), values=values)


def planted(rng: Rng, n: int, h: int, empty: float, mirrors: float, plants: float) -> Beds:
    weights = {EMPTY: empty, SLASH: mirrors / 2, BACKSLASH: mirrors / 2}
    weights |= dict.fromkeys(range(1, h), plants / (h - 1))
    return [rng.weighted(weights, n) for _ in range(n)]


class MirrorGreenhouse(Problem[Greenhouse]):
    id = "mirror-greenhouse"
    aliases = ("거울 온실",)
    title = Text("Mirror greenhouse", "거울 온실")
    level = "Gold I"
    tags = ("original", "implementation", "simulation", "brute-force")
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, MAX_SIDE), Int("h", 2, 9), Int("t", 1, MAX_TURNS)),
        Grid(Int("board", -2, "h-1"), "n", "n"),
        into=Greenhouse,
    )

    def solve(self, case: Greenhouse, trace: Trace) -> list[list[int]]:
        board, harvest, previous = case.board, 0, None
        if trace.step():
            draw(
                trace, Text("The greenhouse at the start", "온실의 처음 모습입니다"), board, harvest
            )
        for turn in range(1, case.t + 1):
            beam = aim(board, previous)
            previous = beam.window
            if trace.step():
                draw_beam(trace, turn, board, harvest, beam)
            ripe = grow(board, beam.lit, case.h)
            harvest += len(ripe)
            if beam.lit and trace.step():
                caption = Text(
                    f"The lit plants grow; ripe and harvested: {len(ripe)}",
                    f"빛을 받은 식물이 자라고, 다 자란 {len(ripe)}포기를 수확합니다",
                )
                draw(trace, caption, board, harvest, beam.lit)
            shaded = wilt(board, beam.lit)
            if shaded and trace.step():
                caption = Text("The shaded plants wilt", "그늘에 가린 식물이 시듭니다")
                draw(trace, caption, board, harvest, shaded)
            flip_mirrors(board, beam.bounces)
            if beam.bounces and trace.step():
                caption = Text("The mirrors that were hit flip", "빛이 닿은 거울이 방향을 바꿉니다")
                draw(trace, caption, board, harvest, beam.bounces)
            if beam.lit:
                ring = ring_through(len(board), beam.lit[-1])
                revolve(board, ring, len(beam.lit))
                if ring and trace.step():
                    depth, steps = ring[0][0] + 1, len(beam.lit)
                    caption = Text(
                        f"Ring {depth} moves clockwise by {steps}",
                        f"{depth}번 고리가 시계 방향으로 {steps}칸 돕니다",
                    )
                    draw(trace, caption, board, harvest, ring)
        return [[harvest], *board]

    def generate(self, rng: Rng, size: float) -> Greenhouse:
        n, h = rng.scaled(size, 2, MAX_SIDE), rng.choice((2, 3, 4, 4, 5, 6, 7, 8, 9))
        shapes = {
            "mixed": (2, 2, 4),
            "hall of mirrors": (1, 5, 3),
            "thicket": (0, 1, 6),
            "sparse": (5, 2, 2),
        }
        board = planted(rng, n, h, *shapes[rng.choice(list(shapes))])
        return Greenhouse(h, rng.scaled(size, 1, MAX_TURNS), board)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Greenhouse]]:
        yield "smallest", Greenhouse(2, 1, filled(2, 2, EMPTY))
        yield "only-mirrors", Greenhouse(2, 15, planted(rng, 4, 2, 0, 1, 0))
        yield "no-mirrors", Greenhouse(5, 20, planted(rng, 5, 5, 1, 0, 3))
        yield "centre-stays", Greenhouse(9, 3, [[0, 0, 0], [0, 1, 0], [0, 0, -1]])
        yield "equal-heights", Greenhouse(4, 5, filled(3, 3, 3))
        yield "wilt-together", Greenhouse(9, 1, [[1, 2, 3], [3, 2, 1], [2, 3, 2]])
        winding = [[0, 1, -1, 3], [1, 5, -2, 1], [2, 0, 4, 2], [-2, 3, -1, -2]]
        yield "more-than-once-round-a-ring", Greenhouse(9, 1, winding)
        yield "mirror-hit-on-both-faces", Greenhouse(9, 1, [[4, -1, -2], [-1, -2, 6], [-2, 5, -1]])
        stairs = [[min(8, 1 + min(r, c)) for c in range(MAX_SIDE)] for r in range(MAX_SIDE)]
        yield "eight-plants-lit", Greenhouse(9, 10, stairs)
        yield "largest-quick-crop", Greenhouse(2, MAX_TURNS, planted(rng, MAX_SIDE, 2, 3, 1, 1))
        yield (
            "largest-hall-of-mirrors",
            Greenhouse(9, MAX_TURNS, planted(rng, MAX_SIDE, 9, 1, 6, 4)),
        )

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Greenhouse]]:
        yield "few-plants", self.drawn(rng, n=(2, 3), t=MAX_TURNS, board=(EMPTY, EMPTY, SLASH, 1))
        yield "mostly-mirrors", self.drawn(rng, n=(2, 3), t=MAX_TURNS, board=(SLASH, BACKSLASH, 1))
        yield "small-and-mixed", self.drawn(rng, n=(2, 3), t=MAX_TURNS)


@hookimpl
def judge_problems() -> list[MirrorGreenhouse]:
    return [MirrorGreenhouse()]
