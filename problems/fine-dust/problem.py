"""Let dust spread through a room while a purifier blows it round two loops."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise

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
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import Cell, cells, filled, find, neighbours, without

PURIFIER = -1


@dataclass(frozen=True)
class Room:
    t: int
    board: list[list[int]]


def count_exits(board: list[list[int]]) -> list[list[int]]:
    """How many neighbours each cell can send dust to."""
    exits = filled(len(board), len(board[0]), 0)
    for r, c in cells(len(board), len(board[0])):
        exits[r][c] = sum(board[y][x] != PURIFIER for y, x in neighbours(board, (r, c)))
    return exits


def air_loop(row: int, wall: int, columns: int) -> list[Cell]:
    """The air's way from the purifier cell in `row`, along the row `wall`, and back into it."""
    step, last = 1 if wall > row else -1, columns - 1
    return [
        *((row, c) for c in range(last)),
        *((r, last) for r in range(row, wall, step)),
        *((wall, c) for c in range(last, 0, -1)),
        *((r, 0) for r in range(wall, row, -step)),
    ]


def spread_dust(dust: list[list[int]], exits: list[list[int]], purifier: list[Cell]) -> None:
    """Every share comes from the old amounts. A frame of zeros saves checking for the walls."""
    blank = [0] * len(dust[0])
    shares = [[0, *[amount // 5 for amount in row], 0] for row in (blank, *dust, blank)]
    for r, row in enumerate(dust):
        above, here, below = shares[r : r + 3]
        dust[r] = [
            amount - here[c] * ways + above[c] + below[c] + here[c - 1] + here[c + 1]
            for c, amount, ways in zip(count(1), row, exits[r])
        ]
    # Nobody was charged for a share to the purifier, so it must not receive any.
    for r, c in purifier:
        dust[r][c] = 0


def circulate_air(dust: list[list[int]], loop: list[Cell]) -> None:
    """Pull from the far end: the last cell's dust is lost, and the purifier supplies a 0."""
    for (r, c), (y, x) in pairwise(reversed(loop)):
        dust[r][c] = dust[y][x]


def room(dust: list[list[int]], loops: list[list[Cell]]) -> Scene:
    marks: dict[Cell, Look | Tone] = {}
    for loop, tone in zip(loops, (Tone.YELLOW, Tone.CYAN), strict=True):
        marks |= dict.fromkeys(loop, tone) | {loop[0]: Look("P", Tone.BLUE)}
    # Some solutions keep -1 in the purifier's cells, and others 0.
    amounts = without(dust, [loop[0] for loop in loops])
    return Scene(
        [Board(dust, {0: Look(".", Tone.FAINT)}, marks=marks, base=1)],
        values={Text("total dust", "먼지의 합"): sum(map(sum, dust))},
        states=[State(Text("the dust", "먼지의 양"), amounts)],
    )


START = Step(
    "start",
    Text("The room at first; P is the purifier", "처음 상태입니다. P는 공기청정기입니다"),
    rule=Text(
        "The input gives each cell's dust, and -1 for the purifier's two cells.",
        "입력에는 칸마다 먼지의 양이 주어지고, 공기청정기가 있는 두 칸은 -1입니다.",
    ),
    scene=room,
)
SPREAD = Step(
    "spread",
    Text("Second {second}: the dust spreads", "{second}초: 먼지가 퍼집니다"),
    rule=Text(
        "All cells at once send a fifth of their dust, rounded down, to each neighbour that is in "
        "the room and is not the purifier, and keep the rest.",
        "모든 칸이 동시에, 방 안에 있고 공기청정기가 아닌 이웃 칸마다 먼지의 "
        "5분의 1(소수점 버림)을 보내고 나머지를 남깁니다.",
    ),
    scene=room,
)
BLOW = Step(
    "blow",
    Text(
        "Second {second}: the upper loop turns anticlockwise, the lower clockwise",
        "{second}초: 위쪽 바람은 반시계 방향, 아래쪽 바람은 시계 방향으로 돕니다",
    ),
    rule=Text(
        "The dust on each loop moves one cell along it. What enters the purifier is gone, and the "
        "air that leaves it is clean.",
        "바람이 지나는 칸의 먼지는 바람을 따라 한 칸씩 움직입니다. 공기청정기로 들어간 먼지는 "
        "사라지고, 공기청정기에서 나오는 바람에는 먼지가 없습니다.",
    ),
    scene=room,
)
INTAKE = Rule(
    "intake",
    Text("Dust that is blown into the purifier is gone.", "공기청정기로 들어간 먼지는 사라집니다."),
)


def installed(t: int, board: list[list[int]], top: int) -> Room:
    board[top][0] = board[top + 1][0] = PURIFIER
    return Room(t, board)


def speck(t: int, r: int, c: int, amount: int) -> Room:
    board = filled(6, 6, 0)
    board[r][c] = amount
    return installed(t, board, 2)


class FineDust(Problem[Room]):
    id = "fine-dust"
    aliases = ("17144", "미세먼지 안녕!")
    title = Text("Fine dust", "미세먼지 안녕!")
    level = "Gold IV"
    tags = ("implementation", "simulation")
    techniques = ("simultaneous-moves", "ring-shift")
    exam = "2019 H1 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("r", 6, 50), Int("c", 6, 50), Int("t", 1, 1000)),
        Grid(Int("board", PURIFIER, 1000), "r", "c"),
        into=Room,
    )

    def validate(self, case: Room) -> None:
        purifier = find(case.board, PURIFIER)
        require(purifier, "the purifier (-1) is missing", "공기청정기(-1)가 없습니다")
        top = purifier[0][0]
        wanted = [(top, 0), (top + 1, 0)]
        r, c = next((cell for cell in purifier if cell not in wanted), purifier[0])
        require(
            purifier == wanted,
            "the purifier (-1) must be exactly two cells, one above the other in the first column",
            "공기청정기(-1)는 첫째 열에서 위아래로 붙은 두 칸이어야 합니다",
            at=f"board[{r}][{c}]",
        )
        require(
            2 <= top <= len(case.board) - 4,
            "there must be at least two rows above the purifier and two below it",
            "공기청정기의 위와 아래에는 행이 두 개 이상씩 있어야 합니다",
            at=f"board[{top}][0]",
        )

    def solve(self, case: Room, trace: Trace) -> int:
        rows, columns = len(case.board), len(case.board[0])
        purifier, exits = find(case.board, PURIFIER), count_exits(case.board)
        (upper, _), (lower, _) = purifier
        loops = [air_loop(upper, 0, columns), air_loop(lower, rows - 1, columns)]
        dust = [[max(amount, 0) for amount in row] for row in case.board]
        trace.after(START, dust, loops)
        for second in range(1, case.t + 1):
            spread_dust(dust, exits, purifier)
            trace.after(SPREAD, dust, loops, second=second)
            trace.rule(INTAKE, when=dust[upper - 1][0] or dust[lower + 1][0])
            for loop in loops:
                circulate_air(dust, loop)
            trace.after(BLOW, dust, loops, second=second)
        return sum(map(sum, dust))

    def generate(self, rng: Rng, size: float) -> Room:
        rows, columns = rng.scaled(size, 6, 50), rng.scaled(size, 6, 50)
        t = rng.randint(1, 6) if size < 0.15 else rng.scaled(size * size, 5, 1000)
        shape = rng.choice(("full", "thin", "heaps", "by the walls"))
        board = rng.grid(rows, columns, 0, 11 if shape == "thin" else 1000)
        for r, c in cells(rows, columns):
            inner = 0 < r < rows - 1 and 0 < c < columns - 1
            if (shape == "heaps" and rng.chance(0.85)) or (shape == "by the walls" and inner):
                board[r][c] = 0
        return installed(t, board, rng.choice((2, rows - 4, *rng.ints(2, 2, rows - 4))))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Room]]:
        yield "no-dust", speck(1, 0, 0, 0)
        yield "too-little-to-spread", speck(1, 1, 1, 4)
        yield "just-enough-to-spread", speck(1, 1, 1, 5)
        yield "above-the-purifier", speck(1, 1, 0, 100)
        yield "below-the-purifier", speck(1, 4, 0, 100)
        yield "one-cell-from-the-intake", speck(12, 2, 1, 4)
        yield "just-taken-in", speck(13, 2, 1, 4)
        yield "wide", installed(120, rng.grid(6, 50, 0, 1000), 2)
        yield "tall-purifier-at-the-top", installed(60, rng.grid(50, 6, 0, 1000), 2)
        yield "tall-purifier-at-the-bottom", installed(60, rng.grid(50, 6, 0, 1000), 46)
        yield "largest-total", installed(1, filled(50, 50, 1000), 24)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Room:
        return installed(sizes["t"], rng.grid(sizes["r"], sizes["c"], 0, 1000), 2)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Room]]:
        yield "one-speck", speck(1000, rng.randint(0, 5), rng.randint(1, 5), rng.randint(1, 1000))
        yield (
            "settles",
            installed(1000, rng.grid(6, rng.randint(6, 7), 0, rng.choice((4, 9, 1000))), 2),
        )
        yield (
            "nearly-clean",
            installed(rng.randint(20, 200), rng.grid(7, 6, 0, 200), rng.randint(2, 3)),
        )


@hookimpl
def judge_problems() -> list[FineDust]:
    return [FineDust()]
