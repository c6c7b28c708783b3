"""Knock beads out of a spiral, burst the long runs, and rewrite what is left."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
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
    Sizes,
    State,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, filled, moved, spiral, without

DIRECTIONS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}
BURSTS_AT = 4


class Shot(NamedTuple):
    d: int
    s: int


@dataclass(frozen=True)
class Game:
    board: list[list[int]]
    shots: list[Shot]


def places(n: int) -> dict[Cell, int]:
    """Each cell's place in the list of beads, in spiral order. The centre has none."""
    return {cell: place for place, (cell, _) in enumerate(spiral(n))}


def struck(n: int, place_of: dict[Cell, int], shot: Shot) -> set[int]:
    centre = (n // 2, n // 2)
    return {place_of[moved(centre, DIRECTIONS[shot.d], k)] for k in range(1, shot.s + 1)}


def in_long_runs(beads: list[int]) -> set[int]:
    doomed: set[int] = set()
    start = 0
    for _, run in groupby(beads):
        end = start + len(list(run))
        if end - start >= BURSTS_AT:
            doomed.update(range(start, end))
        start = end
    return doomed


def closed_up(beads: list[int], gone: set[int]) -> list[int]:
    return [bead for place, bead in enumerate(beads) if place not in gone]


def rewritten(beads: list[int]) -> list[int]:
    return [bead for value, run in groupby(beads) for bead in (len(list(run)), value)]


def points(burst: list[int]) -> int:
    """`burst` counts the beads of each value that have burst, from value 1."""
    return sum(value * count for value, count in enumerate(burst, 1))


def laid_out(n: int, beads: list[int]) -> list[list[int]]:
    board = filled(n, n, 0)
    for (r, c), bead in zip(places(n), beads, strict=False):
        board[r][c] = bead
    return board


def picture(
    n: int, beads: list[int], gone: set[int], burst: list[int], states: list[State]
) -> Scene:
    legend: Legend = {0: Look(".", Tone.FAINT), 1: Tone.GREEN, 2: Tone.BLUE, 3: Tone.PURPLE}
    centre, path = (n // 2, n // 2), list(places(n))
    marks = {path[at]: Look(f"[{bead}]", Tone.RED) for at, bead in enumerate(beads) if at in gone}
    marks[centre] = Look("@", Tone.DARK)
    return Scene(
        [Board(laid_out(n, beads), legend, marks=marks, focus=centre, base=1)],
        values={Text("beads", "구슬 수"): len(beads), Text("score", "점수"): points(burst)},
        states=states,
    )


def shot_at(n: int, beads: list[int], gone: set[int], burst: list[int]) -> Scene:
    left = [0 if place in gone else bead for place, bead in enumerate(beads)]
    states = [
        State(Text("the board", "판"), without(laid_out(n, left), [(n // 2, n // 2)])),
        State(Text("the beads along the spiral", "나선을 따라 놓인 구슬"), left),
    ]
    return picture(n, beads, gone, burst, states)


def at_rest(n: int, beads: list[int], burst: list[int]) -> Scene:
    return shot_at(n, beads, set(), burst)


def bursting(n: int, beads: list[int], gone: set[int], burst: list[int]) -> Scene:
    """No board is given: between two bursts some solutions close up, and others skip the gaps."""
    states = [
        State(Text("the score", "점수"), points(burst)),
        State(Text("the beads burst, by value", "값별로 터진 구슬의 수"), burst),
    ]
    return picture(n, beads, gone, burst, states)


START = Step(
    "start",
    Text("The beads wind out from @", "구슬이 @에서부터 나선으로 놓여 있습니다"),
    rule=Text(
        "The spiral leaves the centre to the left and winds anticlockwise to the top left corner.",
        "나선은 가운데에서 왼쪽으로 나와 반시계 방향으로 돌며 왼쪽 위 끝까지 갑니다.",
    ),
    scene=at_rest,
)
SHOOT = Step(
    "shoot",
    Text(
        "Shot {number} goes {s} {arrow} and removes any beads in its way, for no points",
        "{number}번째 발사: {arrow} 방향 {s}칸 안의 구슬을 점수 없이 없앱니다",
    ),
    rule=Text(
        "The beads within s cells of the centre in direction d (1 up, 2 down, 3 left, 4 right) "
        "are removed, for no points.",
        "가운데에서 d 방향(1은 위, 2는 아래, 3은 왼쪽, 4는 오른쪽)으로 s칸 안에 있는 구슬을 "
        "없앱니다. 점수는 얻지 않습니다.",
    ),
    scene=shot_at,
)
BURST = Step(
    "burst",
    Text(
        "The beads close up, and runs of 4 or more burst",
        "구슬을 당기고 나면 4개 이상 이어진 묶음이 터집니다",
    ),
    rule=Text(
        "Once the beads have closed up, all runs of 4 or more burst together, and each bead "
        "scores its value.",
        "구슬을 당긴 뒤 4개 이상인 묶음이 모두 동시에 터지고, 터진 구슬마다 그 값만큼 점수를 "
        "얻습니다.",
    ),
    scene=bursting,
)
SETTLE = Step(
    "settle",
    Text("The beads close up; nothing bursts", "구슬을 당겨도 터질 묶음이 없습니다"),
    rule=Text(
        "The beads close up towards the centre, in order, and all runs of 4 or more burst "
        "together. This repeats until no such run is left.",
        "구슬을 순서대로 가운데 쪽으로 당기고, 4개 이상인 묶음을 모두 동시에 터뜨립니다. 터질 "
        "묶음이 없을 때까지 반복합니다.",
    ),
    scene=at_rest,
)
REWRITE = Step(
    "rewrite",
    Text(
        "Each run becomes two beads: its length, then its value",
        "각 묶음이 길이와 값, 두 개의 구슬로 바뀝니다",
    ),
    rule=Text(
        "Each run in turn becomes two beads, its length and then its value. Beads that do not "
        "fit in the n² - 1 cells are dropped.",
        "각 묶음을 앞에서부터 길이와 값, 두 개의 구슬로 바꿉니다. n² - 1칸에 들어가지 못하는 "
        "구슬은 버립니다.",
    ),
    scene=at_rest,
)
CHAIN = Rule(
    "chain",
    Text(
        "Closing up after a burst can make new runs of 4 or more, which burst too.",
        "터진 뒤에 구슬을 당겨서 새로 생긴 4개 이상의 묶음도 터집니다.",
    ),
)
LAST_RUN = Rule(
    "last-run",
    Text(
        "The run at the very end of the beads bursts like any other.",
        "맨 끝에 있는 묶음도 똑같이 터집니다.",
    ),
)
NO_BEADS = Rule(
    "no-beads",
    Text(
        "The board may be empty, and then it stays empty.",
        "판에 구슬이 하나도 없을 수 있고, 그때는 새 구슬도 생기지 않습니다.",
    ),
)
OVERFLOW = Rule(
    "overflow",
    Text(
        "Only the first n² - 1 new beads are kept: the centre holds none.",
        "새 구슬은 앞의 n² - 1개만 남깁니다. 가운데 칸에는 구슬을 놓지 않습니다.",
    ),
)


def burst_runs(n: int, beads: list[int], burst: list[int], trace: Trace) -> list[int]:
    """Gives the beads that are left, and counts the others in `burst`."""
    at_first = len(beads)
    while gone := in_long_runs(beads):
        for place in gone:
            burst[beads[place] - 1] += 1
        trace.after(BURST, n, beads, gone, burst)
        trace.rule(CHAIN, when=len(beads) < at_first)
        trace.rule(LAST_RUN, when=len(beads) - 1 in gone)
        beads = closed_up(beads, gone)
    return beads


def threaded(rng: Rng, count: int, lengths: dict[int, int]) -> list[int]:
    """`count` beads, in runs whose lengths have these weights."""
    beads: list[int] = []
    value = rng.randint(1, 3)
    for length in rng.weighted(lengths, count):
        value = (value + rng.randint(0, 1)) % 3 + 1
        beads += [value] * length
    return beads[:count]


def primed(rng: Rng, n: int, count: int, shot: Shot, reach: int) -> list[int]:
    """Up to `reach` beads after each one that `shot` hits mirror those before it, and so burst."""
    beads = threaded(rng, count, {1: 1, 2: 6, 3: 3})
    for hit in sorted(struck(n, places(n), shot)):
        for k in range(1, min(hit, count - 1 - hit, rng.randint(2, reach)) + 1):
            beads[hit + k] = beads[hit - k]
            beads[hit] = beads[hit - 1] % 3 + 1
    for at in range(3, count):
        if beads[at - 3 : at] == [beads[at]] * 3:
            beads[at] = beads[at] % 3 + 1
    return beads


def volley(rng: Rng, n: int, count: int) -> list[Shot]:
    return [Shot(rng.randint(1, 4), max(rng.ints(2, 1, n // 2))) for _ in range(count)]


class Blizzard(Problem[Game]):
    id = "blizzard"
    aliases = ("21611", "마법사 상어와 블리자드")
    title = Text("Bead spiral", "마법사 상어와 블리자드")
    level = "Gold I"
    tags = ("implementation", "simulation")
    techniques = ("spiral", "line-scan", "many-phases")
    exam = "2021 H1 PM"
    limits = Limits(seconds=1, memory_mb=1024, extra_time=False)
    format = Format(
        Line(Int("n", 3, 49), Int("m", 1, 100)),
        Grid(Int("board", 0, 3), "n", "n"),
        Table("shots", "m", Int("d", 1, 4), Int("s", 1, "(n-1)//2"), into=Shot),
        into=Game,
    )

    def validate(self, case: Game) -> None:
        n = len(case.board)
        require(n % 2, "n must be odd", "n은 홀수여야 합니다", at="n")
        require(
            case.board[n // 2][n // 2] == 0,
            "the centre must be 0",
            "가운데 칸은 0이어야 합니다",
            at=f"board[{n // 2}][{n // 2}]",
        )
        previous, length = None, 0
        for r, c in places(n):
            bead, at = case.board[r][c], f"board[{r}][{c}]"
            previous, length, gap = bead, length + 1 if bead == previous else 1, previous == 0
            require(
                not (bead and gap),
                "the beads must follow the spiral from the centre with no gaps",
                "구슬은 가운데부터 나선을 따라 빈칸 없이 놓여야 합니다",
                at=at,
            )
            require(
                not bead or length < BURSTS_AT,
                "four equal beads may not be in a row at the start",
                "처음에는 같은 구슬이 4개 이상 이어질 수 없습니다",
                at=at,
            )

    def solve(self, case: Game, trace: Trace) -> int:
        n = len(case.board)
        place_of = places(n)
        beads = [case.board[r][c] for r, c in place_of if case.board[r][c]]
        burst = [0, 0, 0]
        trace.after(START, n, beads, burst)
        for number, shot in enumerate(case.shots, 1):
            gone, arrow = struck(n, place_of, shot), ARROWS[DIRECTIONS[shot.d]]
            trace.after(SHOOT, n, beads, gone, burst, number=number, s=shot.s, arrow=arrow)
            beads = burst_runs(n, closed_up(beads, gone), burst, trace)
            trace.after(SETTLE, n, beads, burst)
            trace.rule(NO_BEADS, when=not beads)
            beads = rewritten(beads)
            trace.rule(OVERFLOW, when=len(beads) > len(place_of))
            del beads[len(place_of) :]
            trace.after(REWRITE, n, beads, burst)
        return points(burst)

    def generate(self, rng: Rng, size: float) -> Game:
        n = 2 * max(rng.scaled(size, 1, 24), rng.randint(1, 2)) + 1
        shots, room = volley(rng, n, rng.scaled(size, 1, 100)), n * n - 1
        count = rng.choice((room, room, rng.randint(room // 3, room)))
        shape = rng.choice(("short runs", "long runs", "one burst each", "chains", "chains"))
        if shape == "short runs":
            beads = threaded(rng, count, {1: 6, 2: 2, 3: 1})
        elif shape == "long runs":
            beads = threaded(rng, count, {1: 2, 2: 2, 3: 3})
        else:
            beads = primed(rng, n, count, shots[0], 16 if shape == "chains" else 3)
        return Game(laid_out(n, beads), shots)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "no-beads", Game(laid_out(3, []), [Shot(1, 1), Shot(3, 1)])
        yield "only-bead-is-shot", Game(laid_out(3, [2]), [Shot(3, 1), Shot(2, 1)])
        yield "everything-bursts", Game(laid_out(3, [3, 3, 1, 3, 3]), [Shot(2, 1), Shot(4, 1)])
        yield "burst-at-the-last-cell", Game(laid_out(3, [1, 3, 2, 2, 1, 2, 2, 2]), [Shot(4, 1)])
        yield "run-of-six", Game(laid_out(5, [1, 2, 1, 3, 3, 3, 1, 3, 3, 3, 2]), [Shot(1, 2)])
        yield "doubles-past-the-end", Game(laid_out(5, [1, 2, 3] * 8), volley(rng, 5, 30))
        # The runs at both hits burst first, so the last 1 joins the other five before they burst.
        together = [1, 1, 2, 3, 1, 3, 3, 3, 2, 2, 2, 1, 1, 1, 2, 2, 2, 3, 2, 1]
        yield "runs-burst-together", Game(laid_out(5, together), [Shot(4, 2)])
        pairs = [1 + k // 2 % 3 for k in range(44)]
        yield "long-chain", Game(laid_out(11, [*pairs, 3, *pairs[::-1]]), [Shot(1, 3)])
        yield "largest-empty", Game(laid_out(49, []), volley(rng, 49, 100))
        shots = [Shot(rng.randint(1, 4), 24) for _ in range(100)]
        yield "largest-full", Game(laid_out(49, primed(rng, 49, 2400, shots[0], 8)), shots)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Game:
        n = sizes["n"]
        beads = threaded(rng, n * n - 1, {1: 2, 2: 2, 3: 1})
        return Game(laid_out(n, beads), volley(rng, n, sizes["m"]))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        a, b = rng.sample((1, 2, 3), 2)
        for name, beads, first in (
            ("shot-empty", [a], Shot(3, 1)),
            ("bursts-empty", [a, a, b, a, a], Shot(2, 1)),
            ("one-bead-left", [a, a, b, a, a, b], Shot(2, 1)),
        ):
            n = rng.choice((5, 7, 9))
            yield name, Game(laid_out(n, beads), [first, *volley(rng, n, 99)])
        beads = threaded(rng, rng.randint(1, 8), {1: 1, 2: 2, 3: 2})
        yield "smallest-board", Game(laid_out(3, beads), volley(rng, 3, 100))


@hookimpl
def judge_problems() -> list[Blizzard]:
    return [Blizzard()]
