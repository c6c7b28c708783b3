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
    Rule,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, cells, filled, neighbours, without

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


def picture(sea: Sea, sharks: list[Shark], scents: Scents, aged: int) -> list[Board]:
    tones = (Tone.RED, Tone.BLUE, Tone.GREEN, Tone.YELLOW, Tone.PURPLE, Tone.CYAN, Tone.ORANGE)
    side = len(sea.board)
    owners, lives = (filled(side, side, Look(".", Tone.FAINT)) for _ in range(2))
    for (r, c), (owner, gone) in scents.items():
        if gone > aged:
            tone = tones[(owner - 1) % len(tones)]
            owners[r][c], lives[r][c] = Look(str(owner), tone), Look(str(gone - aged), tone)
    for number, (r, c), facing in sharks:
        arrow = ARROWS[DIRECTIONS[facing]]
        owners[r][c] = Look(f"{number}{arrow}", tones[(number - 1) % len(tones)])
    return [
        Board(owners, title=Text("Sharks (arrows) and scents", "상어(화살표)와 냄새의 주인")),
        Board(lives, title=Text("Life of the scent", "냄새의 남은 시간")),
    ]


def shark_states(sea: Sea, sharks: list[Shark]) -> list[State]:
    board = filled(len(sea.board), len(sea.board), 0)
    table: list[list[int | None]] = filled(3, len(sea.facings), None)
    rows, columns, facings = table
    for number, (r, c), facing in sharks:
        board[r][c] = number
        rows[number - 1], columns[number - 1], facings[number - 1] = r, c, facing
    return [
        State(Text("the sharks on the grid", "격자 위의 상어"), board, base=0),
        State(Text("each shark's row", "각 상어의 행"), rows),
        State(Text("each shark's column", "각 상어의 열"), columns),
        State(Text("each shark's direction", "각 상어의 방향"), facings),
    ]


def moved_sharks(
    sea: Sea, arrivals: list[Shark], sharks: list[Shark], scents: Scents, second: int
) -> Scene:
    return Scene(
        picture(sea, sharks, scents, second - 1),
        values={Text("second", "초"): second, Text("sharks", "상어"): len(sharks)},
        states=shark_states(sea, sharks),
        caption=describe(second, arrivals, sharks),
    )


def scented(sea: Sea, sharks: list[Shark], scents: Scents, second: int) -> Scene:
    side = range(len(sea.board))
    owners = [[scents[r, c][0] for c in side] for r in side]
    lives = [[max(scents[r, c][1] - second, 0) for c in side] for r in side]
    # Some solutions clear the owner of a scent that has gone, and others leave it.
    faded = [cell for cell, (owner, gone) in scents.items() if owner and gone <= second]
    return Scene(
        picture(sea, sharks, scents, second),
        values={Text("second", "초"): second, Text("sharks", "상어"): len(sharks)},
        states=[
            State(Text("the scents' owners", "냄새의 주인"), without(owners, faded), base=0),
            State(Text("the scents' lives", "냄새의 남은 시간"), lives, base=0),
            *(shark_states(sea, sharks) if second == 0 else ()),
        ],
    )


START = Step(
    "start",
    Text("Each shark scents its cell", "상어마다 자기 칸에 냄새를 남깁니다"),
    rule=Text(
        "At first each shark leaves a scent of life k in its cell.",
        "처음에 모든 상어가 자기 칸에 남은 시간이 k인 냄새를 남깁니다.",
    ),
    scene=scented,
)
MOVE = Step(
    "move",
    Text("Second {second}: the sharks move", "{second}초: 상어가 움직입니다"),
    rule=Text(
        "All sharks at once move to the first cell with no scent, in the order for the way they "
        "face, or else to the first with their own scent, and then face the way they moved. "
        "Where several meet, only the lowest number stays.",
        "모든 상어가 동시에, 지금 보는 방향의 우선순위에서 가장 앞선 냄새 없는 칸으로, 그런 칸이 "
        "없으면 가장 앞선 자기 냄새 칸으로 움직이고 그 방향을 봅니다. 한 칸에 여러 마리가 모이면 "
        "번호가 가장 작은 상어만 남습니다.",
    ),
    scene=moved_sharks,
)
SCENT = Step(
    "scent",
    Text(
        "Second {second}: the scents fade, and the sharks leave new ones",
        "{second}초: 냄새가 옅어지고, 상어가 새 냄새를 남깁니다",
    ),
    rule=Text(
        "Every scent's life falls by 1, and at 0 it is gone. Then each shark that is left puts a "
        "scent of life k in its cell, over any that was there.",
        "모든 냄새의 남은 시간이 1 줄고, 0이 된 냄새는 사라집니다. 그다음 남은 상어가 자기 칸에 "
        "남은 시간이 k인 냄새를 덮어씁니다.",
    ),
    scene=scented,
)
RETREAT = Rule(
    "retreat",
    Text(
        "A shark with no scentless neighbour goes to its own scent, by the same order of "
        "preference, and turns to face that way.",
        "냄새 없는 이웃 칸이 없는 상어는 같은 우선순위에 따라 자기 냄새가 있는 칸으로 가고, 그 "
        "방향을 보게 됩니다.",
    ),
)
LOSERS_SCENT = Rule(
    "losers-scent",
    Text(
        "The scents of a shark that was driven out stay until they fade.",
        "쫓겨난 상어가 남긴 냄새도 시간이 다 될 때까지는 그대로 있습니다.",
    ),
)
LAST_SECOND = Rule(
    "last-second",
    Text(
        "Second 1000 still counts; the answer is -1 only if other sharks are left after it.",
        "1000초째까지는 답이 됩니다. 1000초가 지나고도 다른 상어가 남아 있을 때만 -1입니다.",
    ),
)


def note_rules(trace: Trace, sea: Sea, arrivals: list[Shark], scents: Scents, second: int) -> None:
    present = {shark.number for shark in arrivals}
    owners = {
        scents[near][0]
        for shark in arrivals
        for near in neighbours(sea.board, shark.cell)
        if scents[near][1] > second
    }
    trace.rule(RETREAT, when=any(scents[shark.cell][1] >= second for shark in arrivals))
    trace.rule(LOSERS_SCENT, when=owners - present)
    trace.rule(LAST_SECOND, when=second == MAX_SECONDS)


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
    techniques = ("simultaneous-moves", "tie-breaks")
    exam = "2020 H1 PM"
    limits = Limits(seconds=1, memory_mb=512)
    sweep_tests = 150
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
        trace.after(START, case, sharks, scents, 0)
        for second in range(1, MAX_SECONDS + 1):
            arrivals = [swim(shark, case, scents, second) for shark in sharks]
            sharks = lowest_of_each_cell(arrivals)
            trace.after(MOVE, case, arrivals, sharks, scents, second, second=second)
            if trace:
                note_rules(trace, case, arrivals, scents, second)
            if len(sharks) == 1:
                return second
            leave_scents(sharks, scents, second + case.k)
            trace.after(SCENT, case, sharks, scents, second, second=second)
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
