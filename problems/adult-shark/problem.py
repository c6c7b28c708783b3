"""Move sharks that avoid each other's scent, until only shark 1 is left."""

from collections.abc import Iterator
from dataclasses import dataclass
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
    Records,
    Rng,
    Row,
    SizeBounds,
    Sizes,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, cells, filled, neighbours

DIRECTIONS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}
MAX_SECONDS = 1000


class Habits(NamedTuple):
    preferences: list[list[int]]


@dataclass(frozen=True)
class Sea:
    k: int
    board: list[list[int]]
    facings: list[int]
    habits: list[Habits]


class Shark(NamedTuple):
    number: int
    cell: Cell
    facing: int


Scents = dict[Cell, tuple[int, int]]
"""Each cell's owner, and the second at whose end the scent is gone. Nothing needs ageing."""


def starting_sharks(sea: Sea) -> list[Shark]:
    return sorted(
        Shark(number, (r, c), sea.facings[number - 1])
        for r, row in enumerate(sea.board)
        for c, number in enumerate(row)
        if number
    )


def swim(shark: Shark, sea: Sea, scents: Scents, second: int) -> Shark:
    number, (r, c), facing = shark
    retreats = []
    for way in sea.habits[number - 1].preferences[facing - 1]:
        dr, dc = DIRECTIONS[way]
        cell = r + dr, c + dc
        if cell in scents:  # which has every cell of the grid, and no others
            owner, gone = scents[cell]
            if gone < second:
                return Shark(number, cell, way)
            if owner == number:
                retreats.append((cell, way))
    return Shark(number, *retreats[0])


def lowest_of_each_cell(sharks: list[Shark]) -> list[Shark]:
    """The sharks come in order of number, so the first to claim a cell keeps it."""
    holders: dict[Cell, Shark] = {}
    for shark in sharks:
        holders.setdefault(shark.cell, shark)
    return list(holders.values())


def leave_scents(sharks: list[Shark], scents: Scents, gone: int) -> None:
    for shark in sharks:
        scents[shark.cell] = shark.number, gone


def describe(second: int, arrivals: list[Shark], sharks: list[Shark]) -> Text:
    en, ko = f"Second {second}: the sharks move", f"{second}초: 상어가 움직입니다"
    if losers := sorted(shark.number for shark in set(arrivals) - set(sharks)):
        listed = ", ".join(map(str, losers[:8])) + ("…" if len(losers) > 8 else "")
        en += f"; driven out by a lower number: {listed}"
        ko += f". {listed}번은 번호가 더 작은 상어를 만나 쫓겨납니다"
    if second == MAX_SECONDS and len(sharks) > 1:
        en, ko = f"{en}. Time is up", f"{ko}. 제한 시간이 끝났습니다"
    return Text(en, ko)


def draw(
    trace: Trace, caption: Text, sea: Sea, sharks: list[Shark], scents: Scents, second: int
) -> None:
    tones = (Tone.RED, Tone.BLUE, Tone.GREEN, Tone.YELLOW, Tone.PURPLE, Tone.CYAN, Tone.ORANGE)
    side = len(sea.board)
    owners, lives = (filled(side, side, Look(".", Tone.FAINT)) for _ in range(2))
    arrows = {shark.cell: ARROWS[DIRECTIONS[shark.facing]] for shark in sharks}
    for (r, c), (owner, gone) in scents.items():
        if gone > second:
            tone = tones[(owner - 1) % len(tones)]
            owners[r][c] = Look(f"{owner}{arrows.get((r, c), '')}", tone)
            lives[r][c] = Look(str(gone - second), tone)
    trace.show(
        caption,
        Board(owners, title=Text("Sharks (arrows) and scents", "상어(화살표)와 냄새의 주인")),
        Board(lives, title=Text("Life of the scent", "냄새의 남은 시간")),
        values={Text("second", "초"): second, Text("sharks", "상어"): len(sharks)},
    )


def populated(rng: Rng, side: int, k: int, spots: list[Cell], *, alike: bool = False) -> Sea:
    board = filled(side, side, 0)
    for number, (r, c) in enumerate(rng.shuffled(spots), 1):
        board[r][c] = number
    habits = [Habits([rng.shuffled(list(DIRECTIONS)) for _ in DIRECTIONS]) for _ in spots]
    if alike:
        habits = [Habits([habits[0].preferences[0]] * 4)] * len(spots)
    return Sea(k, board, rng.ints(len(spots), 1, 4), habits)


def one_colour(side: int, colour: int) -> list[Cell]:
    """Every move changes a shark's chessboard colour, so only sharks of one colour can meet."""
    return [(r, c) for r, c in cells(side, side) if (r + c) % 2 == colour]


def packed(side: int) -> list[Cell]:
    """About as many cells as can be taken while each keeps an empty neighbour."""
    taken = [[(r + 2 * c) % 5 != 0 for c in range(side)] for r in range(side)]
    for r, c in cells(side, side):
        if all(taken[y][x] for y, x in neighbours(taken, (r, c))):
            taken[r][c] = False
    return [(r, c) for r, c in cells(side, side) if taken[r][c]]


class AdultShark(Problem[Sea]):
    id = "adult-shark"
    aliases = ("19237", "어른 상어")
    title = Text("Adult sharks", "어른 상어")
    level = "Gold I"
    tags = ("implementation", "simulation")
    exam = "2020 H1 PM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 20), Int("m", 2, "n*n"), Int("k", 1, 1000)),
        Grid(Index("board", "m", blank=True), "n", "n"),
        Row(Int("facings", 1, 4), "m"),
        Records("habits", "m", Grid(Int("preferences", 1, 4), 4, 4), into=Habits),
        into=Sea,
    )
    checker = Cutoff(MAX_SECONDS)
    size_bounds = SizeBounds(m=(2, "n*n//2"))  # each shark needs an empty neighbour

    def validate(self, case: Sea) -> None:
        absent = set(range(1, len(case.facings) + 1))
        for number, (r, c), _ in starting_sharks(case):
            require(
                number in absent,
                f"shark {number} is on the board twice",
                f"{number}번 상어가 두 번 나옵니다",
                at=f"board[{r}][{c}]",
            )
            require(
                any(case.board[y][x] == 0 for y, x in neighbours(case.board, (r, c))),
                f"shark {number} must have an empty cell beside it",
                f"{number}번 상어의 상하좌우에 빈칸이 있어야 합니다",
                at=f"board[{r}][{c}]",
            )
            absent.remove(number)
        first = min(absent, default=0)
        require(not absent, f"shark {first} is not on the board", f"{first}번 상어가 없습니다")
        for at, habits in enumerate(case.habits):
            for facing, order in enumerate(habits.preferences):
                require(
                    sorted(order) == list(DIRECTIONS),
                    "an order of preference must have each of 1, 2, 3 and 4 once",
                    "우선순위에는 1, 2, 3, 4가 한 번씩 나와야 합니다",
                    at=f"habits[{at}].preferences[{facing}]",
                )

    def solve(self, case: Sea, trace: Trace) -> int:
        sharks = starting_sharks(case)
        scents: Scents = dict.fromkeys(cells(len(case.board), len(case.board)), (0, 0))
        leave_scents(sharks, scents, case.k)
        if trace.step():
            caption = Text("Each shark scents its cell", "상어마다 자기 칸에 냄새를 남깁니다")
            draw(trace, caption, case, sharks, scents, 0)
        for second in range(1, MAX_SECONDS + 1):
            arrivals = [swim(shark, case, scents, second) for shark in sharks]
            sharks = lowest_of_each_cell(arrivals)
            leave_scents(sharks, scents, second + case.k)
            if trace.step():
                draw(trace, describe(second, arrivals, sharks), case, sharks, scents, second)
            if len(sharks) == 1:
                return second
        return -1

    def generate(self, rng: Rng, size: float) -> Sea:
        side = max(rng.scaled(size, 2, 6), rng.scaled(size * size, 2, 20))
        shape = rng.choice(("duel", "short scent", "long scent", "same habits", "any colour"))
        spots = packed(side) if shape == "any colour" else one_colour(side, rng.randint(0, 1))
        count = 2 if shape == "duel" else rng.scaled(size, 2, len(spots))
        k = rng.scaled(size, 2, 1000) if shape == "long scent" else rng.randint(1, side + 1)
        # Sharks often settle into loops and never meet, so look for a sea in which they do.
        for _ in range(12 if side <= 8 and shape != "any colour" else 0):
            sea = populated(rng, side, k, rng.sample(spots, count), alike=shape == "same habits")
            if self.solve(sea, Trace()) > 1:
                return sea
        return populated(rng, side, k, rng.sample(spots, count), alike=shape == "same habits")

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Sea]]:
        up, down, left, right = (
            Habits([[first, *(way for way in DIRECTIONS if way != first)]] * 4)
            for first in DIRECTIONS
        )
        yield "meet-at-once", Sea(1, [[1, 0], [0, 2]], [1, 1], [right, up])
        yield "side-by-side-never-meet", Sea(1, [[2, 1], [0, 0]], [4, 3], [left, right])
        cross = [[0, 3, 0], [4, 0, 1], [0, 2, 0]]
        yield "four-meet", Sea(1000, cross, [1, 2, 3, 4], [left, up, down, right])
        yield "far-corners", populated(rng, 20, 1, [(0, 19), (19, 0)], alike=True)
        yield "largest-same-habits", populated(rng, 20, 1, one_colour(20, 0), alike=True)
        yield "most-sharks-longest-scent", populated(rng, 20, 1000, packed(20))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Sea:
        n = sizes["n"]
        return populated(rng, n, sizes["k"], rng.sample(one_colour(n, 0), sizes["m"]))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Sea]]:
        side, k = rng.randint(3, 4), rng.choice((1, 2, 3, 5, 1000))
        yield "crowd-thins-out", populated(rng, side, k, one_colour(side, rng.randint(0, 1)))
        yield "duel", populated(rng, side, rng.randint(1, 4), rng.sample(one_colour(side, 0), 2))
        yield "crowd-of-both-colours", populated(rng, side, k, rng.sample(packed(side), 4))
        yield "lasting-scent", populated(rng, 4, 1000, rng.sample(one_colour(4, 1), 3))


@hookimpl
def judge_problems() -> list[AdultShark]:
    return [AdultShark()]
