"""Remove the best group of blocks, let the rest fall, turn the board, and repeat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Legend,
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
from judge.kit.grid import Cell, cells, distances, filled, find, rotated, without

EMPTY, FIXED, WILD = None, -1, 0

Blocks = list[list[int | None]]


@dataclass(frozen=True)
class Game:
    m: int
    board: list[list[int]]


class Group(NamedTuple):
    """The fields are in order of priority, so the group to remove is the greatest."""

    size: int
    wildcards: int
    anchor: Cell
    members: list[Cell]


def grow_group(board: Blocks, anchor: Cell) -> Group:
    colour = board[anchor[0]][anchor[1]]
    members = list(distances(board, [anchor], lambda block: block in (colour, WILD)))
    return Group(len(members), sum(board[r][c] == WILD for r, c in members), anchor, members)


def find_groups(board: Blocks) -> Iterator[Group]:
    """In reading order, the first coloured block met in a group is its anchor."""
    seen: set[Cell] = set()
    for r, c in cells(len(board), len(board)):
        if board[r][c] not in (EMPTY, FIXED, WILD) and (r, c) not in seen:
            group = grow_group(board, (r, c))
            seen.update(group.members)
            if group.size >= 2:
                yield group


def apply_gravity(board: Blocks) -> None:
    for c in range(len(board)):
        landing = len(board) - 1
        for r in reversed(range(len(board))):
            if board[r][c] == FIXED:
                landing = r - 1
            elif board[r][c] is not EMPTY:
                board[r][c], board[landing][c] = EMPTY, board[r][c]
                landing -= 1


def picture(board: Blocks, members: list[Cell]) -> Board:
    colours = (Tone.RED, Tone.GREEN, Tone.BLUE, Tone.ORANGE, Tone.PURPLE)
    legend: Legend = {
        ".": Tone.FAINT,
        FIXED: Look("#", Tone.DARK),
        WILD: Look("*", Tone.CYAN),
        **dict(enumerate(colours, 1)),
    }
    rows = [["." if block is EMPTY else block for block in row] for row in board]
    marks = {(r, c): Look(f"[{board[r][c] or '*'}]", Tone.YELLOW) for r, c in members}
    return Board(rows, legend, marks=marks, base=1)


def blocks(board: Blocks, score: int) -> Scene:
    # In a state 0 is an empty cell, which each solution codes its own way, but here 0 is also a
    # wildcard. So one coding leaves out the wildcards, and the other the empty cells.
    tame = without([[block or 0 for block in row] for row in board], find(board, WILD))
    return Scene(
        [picture(board, [])],
        values={Text("score", "점수"): score},
        states=[
            State(Text("the board, but for the wildcards", "만능 블록을 뺀 판"), tame),
            State(Text("the blocks", "블록"), board),
        ],
    )


def removal(before: Blocks, group: Group, board: Blocks, score: int) -> Scene:
    size, wildcards, (r, c), members = group
    scene = blocks(board, score)
    return replace(
        scene,
        boards=[picture(before, members)],
        states=[*scene.states, State(Text("the score", "점수"), score)],
        caption=Text(
            f"Remove the group anchored at ({r + 1}, {c + 1}): {size} blocks, {wildcards} wild",
            f"기준 블록이 ({r + 1}, {c + 1})인 그룹을 없앱니다: "
            f"블록 {size}개, 만능 블록 {wildcards}개",
        ),
    )


FALLING = Text(
    "Coloured blocks and wildcards fall until they meet a block or the floor. Fixed blocks "
    "stay, and nothing passes through them.",
    "색 블록과 만능 블록은 다른 블록이나 바닥에 닿을 때까지 떨어집니다. 고정 블록은 떨어지지 "
    "않고, 다른 블록이 뚫고 지나갈 수도 없습니다.",
)
START = Step(
    "start",
    Text("Start: # is fixed, * is a wildcard", "시작: #은 고정 블록, *는 만능 블록"),
    rule=Text(
        "In the input -1 is a fixed block, 0 a wildcard, and 1 to m are colours.",
        "입력에서 -1은 고정 블록, 0은 만능 블록, 1부터 m까지는 색 블록입니다.",
    ),
    scene=blocks,
)
REMOVE = Step(
    "remove",
    Text("Remove the best group", "가장 앞서는 그룹을 없앱니다"),
    rule=Text(
        "Remove the largest group, and score the square of its size. Ties go to the most "
        "wildcards, then to the anchor with the largest row, then the largest column.",
        "블록이 가장 많은 그룹을 없애고 그 개수의 제곱만큼 점수를 얻습니다. 여럿이면 만능 블록이 "
        "가장 많은 그룹, 그다음 기준 블록의 행이 가장 큰 그룹, 그다음 열이 가장 큰 그룹입니다.",
    ),
    scene=removal,
)
FALL = Step(
    "fall",
    Text("The blocks fall", "블록이 떨어집니다"),
    rule=FALLING,
    scene=blocks,
)
TURN = Step(
    "turn",
    Text("Turn the board anticlockwise", "판을 반시계 방향으로 돌립니다"),
    rule=Text(
        "The whole board, fixed blocks included, turns 90 degrees anticlockwise.",
        "고정 블록까지 포함해 판 전체를 반시계 방향으로 90도 돌립니다.",
    ),
    scene=blocks,
)
FALL_AGAIN = Step(
    "fall-again",
    Text("The blocks fall again", "블록이 다시 떨어집니다"),
    rule=FALLING,
    scene=blocks,
)
WILDCARD_TIE = Rule(
    "wildcard-tie",
    Text(
        "Of groups of one size, the one with the most wildcards goes first.",
        "크기가 같은 그룹 중에서는 만능 블록이 가장 많은 그룹을 고릅니다.",
    ),
)
ANCHOR_TIE = Rule(
    "anchor-tie",
    Text(
        "Of groups that still tie, take the anchor with the largest row, then the largest "
        "column. The anchor is a group's first coloured block in reading order, never a "
        "wildcard.",
        "그래도 같으면 기준 블록의 행, 그다음 열이 가장 큰 그룹을 고릅니다. 기준 블록은 색 블록 "
        "중 행, 그다음 열이 가장 작은 것이며 만능 블록은 될 수 없습니다.",
    ),
)
SHARED_WILDCARD = Rule(
    "shared-wildcard",
    Text(
        "One wildcard may belong to groups of several colours.",
        "만능 블록 하나가 여러 색의 그룹에 함께 속할 수 있습니다.",
    ),
)


def note_rules(trace: Trace, best: Group, groups: list[Group]) -> None:
    for other in groups:
        if other is not best:
            tied = other.size == best.size
            trace.rule(WILDCARD_TIE, when=tied and other.wildcards < best.wildcards)
            trace.rule(ANCHOR_TIE, when=tied and other.wildcards == best.wildcards)
            trace.rule(SHARED_WILDCARD, when=set(other.members) & set(best.members))


def scattered(rng: Rng, n: int, m: int, fixed: float, wild: float) -> Game:
    weights = {FIXED: fixed, WILD: wild} | dict.fromkeys(range(1, m + 1), (1 - fixed - wild) / m)
    return Game(m, [rng.weighted(weights, n) for _ in range(n)])


def tiled(rng: Rng, n: int, m: int, length: int) -> Game:
    """Bars of one length, some with a wildcard, so that many groups tie."""
    board = filled(n, n, FIXED)
    for r, c in rng.shuffled(cells(n, n)):
        down = rng.randint(0, 1)
        bar = [(r + k * down, c + k * (1 - down)) for k in range(length)]
        if all(y < n and x < n and board[y][x] == FIXED for y, x in bar):
            colour = rng.randint(1, m)
            for y, x in bar:
                board[y][x] = WILD if rng.chance(0.12) else colour
    return Game(m, board)


class BlockGroups(Problem[Game]):
    id = "block-groups"
    aliases = ("21609", "상어 중학교")
    title = Text("Block groups", "상어 중학교")
    level = "Gold I"
    tags = ("implementation", "simulation", "bfs")
    techniques = ("flood-fill", "tie-breaks", "gravity", "rotating-block", "many-phases")
    exam = "2021 H1 AM"
    limits = Limits(seconds=1, memory_mb=1024, extra_time=False)
    format = Format(
        Line(Int("n", 1, 20), Int("m", 1, 5)),
        Grid(Int("board", -1, "m"), "n", "n"),
        into=Game,
    )

    def solve(self, case: Game, trace: Trace) -> int:
        board: Blocks = [[*row] for row in case.board]
        score = 0
        trace.after(START, board, score)
        while groups := list(find_groups(board)):
            group = max(groups)
            if trace:
                note_rules(trace, group, groups)
            score += group.size * group.size
            before, board = board, without(board, group.members)
            trace.after(REMOVE, before, group, board, score)
            apply_gravity(board)
            trace.after(FALL, board, score)
            board = rotated(board, -1)
            trace.after(TURN, board, score)
            apply_gravity(board)
            trace.after(FALL_AGAIN, board, score)
        return score

    def generate(self, rng: Rng, size: float) -> Game:
        n, m = rng.scaled(size, 1, 20), rng.choice((1, 2, 3, 3, 4, 5, 5))
        shape = rng.choice(("mixed", "shared wildcards", "ledges", "equal bars", "mirrored"))
        if shape == "shared wildcards":
            return scattered(rng, n, max(m, 3), fixed=0.1, wild=0.3)
        if shape == "ledges":
            return scattered(rng, n, m, fixed=0.35, wild=0.1)
        if shape == "equal bars" and n > 2:
            return tiled(rng, n, max(m, 3), rng.randint(2, 3))
        game = scattered(rng, n, m, fixed=0.12, wild=0.12)
        if shape == "mirrored":
            return Game(m, [[row[min(c, n - 1 - c)] for c in range(n)] for row in game.board])
        return game

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "one-block", Game(1, [[1]])
        yield "only-wildcards", Game(2, filled(3, 3, WILD))
        yield "only-fixed", Game(1, filled(2, 2, FIXED))
        yield "wildcards-walled-off", Game(1, [[0, 0, 0], [-1, -1, -1], [1, 1, -1]])
        yield "wildcard-serves-two-colours", Game(2, [[1, 0, 2], [-1, -1, 2], [1, -1, 2]])
        yield "checkerboard", Game(2, [[1 + (r + c) % 2 for c in range(6)] for r in range(6)])
        yield "one-colour-fills-the-board", Game(1, filled(20, 20, 1))
        lone = filled(20, 20, WILD)
        lone[19][19] = 5
        yield "one-block-among-wildcards", Game(5, lone)
        yield "nothing-fixed", scattered(rng, 8, 5, fixed=0, wild=0.1)
        for length in (2, 3):
            yield f"tied-bars-of-{length}", tiled(rng, 7, 5, length)
        yield "largest-five-colours", scattered(rng, 20, 5, fixed=0.14, wild=0.14)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "cleared-to-nothing", self.drawn(rng, n=(2, 3), m=2, board=(WILD, 1, 2))
        yield "few-loose-blocks", self.drawn(rng, n=(3, 4), m=2, board=(FIXED, FIXED, WILD, 1, 2))
        yield "pair-by-pair", self.drawn(rng, n=(4, 5), m=4, board=(1, 2, 3, 4))
        yield (
            "mostly-wildcards",
            self.drawn(rng, n=(2, 3), m=3, board=(FIXED, WILD, WILD, WILD, 1, 3)),
        )


@hookimpl
def judge_problems() -> list[BlockGroups]:
    return [BlockGroups()]
