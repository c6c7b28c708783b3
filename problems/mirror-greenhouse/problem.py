"""Aim a lamp through mirrors to grow plants, in a greenhouse whose rings revolve."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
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
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, cells, filled, moved, neighbours

EMPTY, SLASH, BACKSLASH = 0, -1, -2
MAX_SIDE, MAX_TURNS = 15, 100
HARVEST = Text("harvested", "수확")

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


def beams(board: Beds) -> list[Beam]:
    return [shine(board, window, *entry) for window, entry in enumerate(windows(len(board)), 1)]


def aim(board: Beds, previous: int | None) -> Beam:
    allowed = (beam for beam in beams(board) if beam.window != previous)
    return min(allowed, key=lambda beam: (-len(beam.lit), len(beam.bounces), beam.window))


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


def note_aim(trace: Trace, board: Beds, previous: int | None, beam: Beam) -> None:
    earlier = [other for other in beams(board)[: beam.window - 1] if other.window != previous]
    trace.rule(NEW_WINDOW, when=aim(board, None) != beam)
    trace.rule(FEWEST_BOUNCES, when=any(len(other.lit) == len(beam.lit) for other in earlier))
    trace.rule(HIT_TWICE, when=len(set(beam.bounces)) < len(beam.bounces))


def touching(board: Beds, chosen: list[Cell]) -> bool:
    return any(near in chosen for cell in chosen for near in neighbours(board, cell))


def greenhouse(board: Beds, harvest: int, changed: Iterable[Cell] = ()) -> Scene:
    plants = [[max(value, EMPTY) for value in row] for row in board]
    return Scene(
        [Board(board, look, marks=dict.fromkeys(changed, Tone.ORANGE), base=1)],
        values={HARVEST: harvest},
        states=[
            State(Text("the greenhouse", "온실"), board),
            State(Text("the plants' heights", "식물의 키"), plants),
            State(HARVEST, harvest),
        ],
    )


def start_scene(board: Beds) -> Scene:
    return greenhouse(board, 0)


def beam_scene(board: Beds, harvest: int, beam: Beam) -> Scene:
    marks: dict[Cell, Look | Tone] = {
        (r, c): Look("+", Tone.YELLOW) for r, c in beam.path if board[r][c] == EMPTY
    }
    marks |= dict.fromkeys(beam.bounces, Tone.YELLOW)
    marks |= {(r, c): Look(f"{board[r][c]}*", Tone.YELLOW) for r, c in beam.lit}
    lit = [[(r, c) in beam.lit for c in range(len(board))] for r in range(len(board))]
    return Scene(
        [Board(board, look, marks=marks, base=1)],
        values={HARVEST: harvest, Text("bounces", "반사"): len(beam.bounces)},
        states=[
            *greenhouse(board, harvest).states,
            State(Text("the chosen window", "고른 창"), beam.window),
            State(Text("the lit plants", "빛을 받은 식물"), lit),
        ],
    )


def changes(idle: Text) -> Callable[[Beds, int, list[Cell]], Scene]:
    """The scene of a step that changes some cells, with the caption `idle` if there are none."""

    def scene(board: Beds, harvest: int, changed: list[Cell]) -> Scene:
        return replace(greenhouse(board, harvest, changed), caption="" if changed else idle)

    return scene


START = Step(
    "start",
    Text("The greenhouse at the start", "온실의 처음 모습입니다"),
    rule=Text(
        "In the input, 0 is empty, -1 is the mirror /, -2 is the other mirror, and a positive "
        "number is a plant of that height.",
        "입력에서 0은 빈칸, -1은 거울 /, -2는 반대 모양의 거울이고, 양수는 그 키의 식물입니다.",
    ),
    scene=start_scene,
)
AIM = Step(
    "aim",
    Text(
        "Turn {turn}: the lamp shines from window {window}; * marks the lit plants",
        "{turn}번째 턴: {window}번 창에서 비춥니다. *는 빛을 받은 식물입니다",
    ),
    rule=Text(
        "A beam lights each plant that is taller than all it has passed. Of the windows other than "
        "last turn's, choose by most plants lit, then fewest bounces, then lowest number.",
        "빛이 앞서 지나온 어느 식물보다도 키가 큰 식물만 빛을 받습니다. 바로 전 턴의 창을 빼고, "
        "빛을 받는 식물이 가장 많은 창, 같으면 반사가 가장 적은 창, 그것도 같으면 번호가 가장 작은 "
        "창을 고릅니다.",
    ),
    scene=beam_scene,
)
GROW = Step(
    "grow",
    Text(
        "Turn {turn}: the lit plants grow; ripe and harvested: {ripe}",
        "{turn}번째 턴: 빛을 받은 식물이 자라고, 다 자란 {ripe}포기를 수확합니다",
    ),
    rule=Text(
        "Each plant lit from the chosen window grows by 1. One that reaches h seeds a plant of "
        "height 1 in each empty cell beside it, and is then harvested.",
        "고른 창의 빛을 받은 식물은 키가 1씩 자랍니다. 키가 h가 된 식물은 변을 맞댄 빈칸마다 키 "
        "1인 새 식물을 퍼뜨린 뒤 수확됩니다.",
    ),
    scene=changes(Text("Turn {turn}: no plant grows", "{turn}번째 턴: 자라는 식물이 없습니다")),
)
WILT = Step(
    "wilt",
    Text("Turn {turn}: the shaded plants wilt", "{turn}번째 턴: 그늘에 가린 식물이 시듭니다"),
    rule=Text(
        "All at once, each unlit plant with taller plants on two or more sides loses 1, and dies "
        "at 0. New plants count as unlit.",
        "빛을 받지 않았고 변을 맞댄 칸 중 두 곳 이상에 더 큰 식물이 있는 식물은 동시에 키가 1씩 "
        "줄고, 0이 되면 죽습니다. 새 식물은 빛을 받지 않은 것으로 봅니다.",
    ),
    scene=changes(Text("Turn {turn}: no plant wilts", "{turn}번째 턴: 시드는 식물이 없습니다")),
)
FLIP = Step(
    "flip",
    Text(
        "Turn {turn}: the mirrors that were hit flip",
        "{turn}번째 턴: 빛이 닿은 거울이 방향을 바꿉니다",
    ),
    rule=Text(
        "Each mirror that the beam hit takes the other shape, once, even if it was hit twice.",
        "빛이 닿은 거울은 모두 다른 쪽 모양으로 바뀝니다. 두 번 닿았더라도 한 번만 바뀝니다.",
    ),
    scene=changes(
        Text("Turn {turn}: no mirror was hit", "{turn}번째 턴: 빛이 닿은 거울이 없습니다")
    ),
)
REVOLVE = Step(
    "revolve",
    Text(
        "Turn {turn}: ring {depth} moves clockwise by {steps}",
        "{turn}번째 턴: {depth}번 고리가 시계 방향으로 {steps}칸 돕니다",
    ),
    rule=Text(
        "If any plant was lit, the ring of the last one moves clockwise, by as many cells as there "
        "were lit plants. Mirrors keep their shape, and a ring of one cell stays.",
        "빛을 받은 식물이 있었다면, 마지막으로 빛을 받은 식물의 칸이 속한 고리가 빛을 받은 식물의 "
        "수만큼 시계 방향으로 돕니다. 거울의 모양은 바뀌지 않고, 한 칸짜리 고리는 그대로 있습니다.",
    ),
    scene=changes(Text("Turn {turn}: no ring moves", "{turn}번째 턴: 도는 고리가 없습니다")),
)
NEW_WINDOW = Rule(
    "new-window",
    Text("Last turn's window may not be chosen.", "바로 전 턴에 고른 창은 고를 수 없습니다."),
)
FEWEST_BOUNCES = Rule(
    "fewest-bounces",
    Text(
        "Among windows that light equally many plants, fewer bounces go before a lower number.",
        "빛을 받는 식물의 수가 같으면 창의 번호보다 반사 횟수를 먼저 비교합니다.",
    ),
)
HIT_TWICE = Rule(
    "hit-twice",
    Text(
        "A mirror that is hit twice counts as two bounces, but flips only once.",
        "두 번 닿은 거울은 반사를 두 번으로 세지만, 모양은 한 번만 바뀝니다.",
    ),
)
WILT_AT_ONCE = Rule(
    "wilt-at-once",
    Text(
        "Shade is judged by the heights before any plant wilts.",
        "어느 식물이 시드는지는 시들기를 시작할 때의 키로 판정합니다.",
    ),
)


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
    techniques = ("ring-shift", "tie-breaks", "simultaneous-moves", "many-phases")
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, MAX_SIDE), Int("h", 2, 9), Int("t", 1, MAX_TURNS)),
        Grid(Int("board", -2, "h-1"), "n", "n"),
        into=Greenhouse,
    )

    def solve(self, case: Greenhouse, trace: Trace) -> list[list[int]]:
        board, harvest, previous = case.board, 0, None
        trace.after(START, board)
        for turn in range(1, case.t + 1):
            beam = aim(board, previous)
            trace.after(AIM, board, harvest, beam, turn=turn, window=beam.window)
            if trace:
                note_aim(trace, board, previous, beam)
            previous = beam.window
            ripe = grow(board, beam.lit, case.h)
            harvest += len(ripe)
            trace.after(GROW, board, harvest, beam.lit, turn=turn, ripe=len(ripe))
            shaded = wilt(board, beam.lit)
            trace.after(WILT, board, harvest, shaded, turn=turn)
            trace.rule(WILT_AT_ONCE, when=trace and touching(board, shaded))
            flip_mirrors(board, beam.bounces)
            trace.after(FLIP, board, harvest, beam.bounces, turn=turn)
            ring = ring_through(len(board), beam.lit[-1]) if beam.lit else []
            depth, steps = ring[0][0] + 1 if ring else None, len(beam.lit)
            revolve(board, ring, steps)
            trace.after(REVOLVE, board, harvest, ring, turn=turn, depth=depth, steps=steps)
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
