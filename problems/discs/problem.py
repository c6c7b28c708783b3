"""Turn rings of numbers, erasing equal neighbours or else nudging all towards the mean."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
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
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, filled

BLANK = 0  # no number falls to 0: only one that is above the mean, so above 1, is lowered
CLOCKWISE = 0

Rings = list[list[int]]


class Spin(NamedTuple):
    x: int
    d: int
    k: int


@dataclass(frozen=True)
class Puzzle:
    rings: Rings
    commands: list[Spin]


def rotate(rings: Rings, spin: Spin) -> None:
    cut = -spin.k if spin.d == CLOCKWISE else spin.k
    for i in range(spin.x - 1, len(rings), spin.x):
        rings[i] = rings[i][cut:] + rings[i][:cut]


def equal_neighbours(rings: Rings) -> set[Cell]:
    marked = set()
    for i, ring in enumerate(rings):
        for j, number in enumerate(ring):
            if number == BLANK:
                continue
            if number == ring[j - 1]:
                marked |= {(i, j), (i, (j - 1) % len(ring))}
            if i > 0 and number == rings[i - 1][j]:
                marked |= {(i, j), (i - 1, j)}
    return marked


def erase(rings: Rings, marked: set[Cell]) -> None:
    for i, j in marked:
        rings[i][j] = BLANK


def nudge_towards_mean(rings: Rings) -> Fraction:
    """Gives the mean. Comparing number × count with the total avoids any rounding."""
    numbers = [number for ring in rings for number in ring if number != BLANK]
    total, count = sum(numbers), len(numbers)
    for ring in rings:
        for j, number in enumerate(ring):
            if number * count > total:
                ring[j] -= 1
            elif number != BLANK and number * count < total:
                ring[j] += 1
    return Fraction(total, count)


def marked_rings(rings: Rings, marks: dict[Cell, Look | Tone]) -> Scene:
    title = Text("A row is a ring, clockwise", "한 행이 원판 하나(시계 방향 순)")
    legend = {BLANK: Look(".", Tone.FAINT)}
    return Scene(
        [Board(rings, legend, marks=marks, title=title, focus=min(marks, default=None), base=1)],
        values={Text("sum", "합"): sum(map(sum, rings))},
        states=[State(Text("the rings", "원판"), rings)],
    )


def plain(rings: Rings) -> Scene:
    return marked_rings(rings, {})


def turned(rings: Rings, spin: Spin) -> Scene:
    moving = range(spin.x - 1, len(rings), spin.x)
    return marked_rings(rings, {(i, j): Tone.CYAN for i in moving for j in range(len(rings[i]))})


def erased(rings: Rings, marked: set[Cell]) -> Scene:
    return marked_rings(rings, dict.fromkeys(marked, Look("x", Tone.RED)))


WAYS = (Text("clockwise", "시계"), Text("anticlockwise", "반시계"))
START = Step(
    "start",
    Text("The rings at the start", "처음 상태입니다"),
    rule=Text(
        "The input gives each ring's numbers clockwise, from the innermost ring.",
        "입력에는 안쪽 원판부터, 원판마다 수가 시계 방향으로 주어집니다.",
    ),
    scene=plain,
)
ROTATE = Step(
    "rotate",
    Text(
        "Command {number}: rings that are multiples of {spin.x} turn {way} by {spin.k}",
        "{number}번째 명령: 번호가 {spin.x}의 배수인 원판을 {way} 방향으로 {spin.k}칸 돌립니다",
    ),
    rule=Text(
        "Every ring whose number is a multiple of x turns by k places: clockwise, from place j "
        "to j + k, if d is 0, and anticlockwise if d is 1.",
        "번호가 x의 배수인 원판을 모두 k칸 돌립니다. d가 0이면 시계 방향이어서 j번 자리의 수가 j "
        "+ k번 자리로 가고, 1이면 반시계 방향입니다.",
    ),
    scene=turned,
)
ERASE = Step(
    "erase",
    Text(
        "{count} numbers have an equal neighbour and are erased (x)",
        "같은 수와 이웃한 수 {count}개를 지웁니다(x)",
    ),
    rule=Text(
        "All numbers that have an equal neighbour are erased at once. Places m and 1 of a ring "
        "are neighbours, but rings n and 1 are not.",
        "같은 수가 이웃에 있는 수를 모두 한꺼번에 지웁니다. 한 원판의 m번 자리와 1번 자리는 "
        "이웃이지만, n번 원판과 1번 원판은 이어지지 않습니다.",
    ),
    scene=erased,
)
NUDGE = Step(
    "nudge",
    Text(
        "No neighbours are equal, so numbers move by 1 towards the mean, {mean}",
        "이웃한 같은 수가 없어 평균 {mean} 쪽으로 1씩 조정합니다",
    ),
    rule=Text(
        "Only if nothing was erased, numbers above the exact mean of those left fall by 1, and "
        "numbers below it rise by 1. Blanks stay blank.",
        "지운 수가 없을 때만, 남은 수의 정확한 평균보다 큰 수는 1 줄이고 작은 수는 1 늘립니다. "
        "빈자리는 그대로 둡니다.",
    ),
    scene=plain,
)
SEAM = Rule(
    "seam",
    Text("Places m and 1 of a ring are neighbours.", "한 원판의 m번 자리와 1번 자리는 이웃입니다."),
)
FIRST_AND_LAST = Rule(
    "first-and-last",
    Text(
        "The innermost ring is not a neighbour of the outermost, unless there are only two.",
        "원판이 둘뿐인 경우가 아니라면 1번 원판과 n번 원판은 이웃이 아닙니다.",
    ),
)
EXACT_MEAN = Rule(
    "exact-mean",
    Text(
        "The mean is not rounded: a number just below it rises.",
        "평균은 반올림하거나 버리지 않습니다. 평균보다 조금이라도 작은 수는 1 늘립니다.",
    ),
)
NOTHING_LEFT = Rule(
    "nothing-left",
    Text(
        "When no number is left, there is no mean to take.",
        "남은 수가 하나도 없으면 평균을 구하지 않습니다.",
    ),
)


def note_rules(trace: Trace, rings: Rings) -> None:
    """Just after a rotation."""
    numbers = [number for ring in rings for number in ring if number != BLANK]
    marked = equal_neighbours(rings)
    trace.rule(SEAM, when=any(ring[0] == ring[-1] != BLANK for ring in rings if len(ring) > 2))
    for j, number in enumerate(rings[0]):
        spared = not {(0, j), (len(rings) - 1, j)} <= marked
        trace.rule(FIRST_AND_LAST, when=number == rings[-1][j] != BLANK and spared)
    trace.rule(NOTHING_LEFT, when=not numbers)
    if numbers and not marked:
        floor, rest = divmod(sum(numbers), len(numbers))
        trace.rule(EXACT_MEAN, when=rest and floor in numbers)


def with_commands(rng: Rng, rings: Rings, count: int) -> Puzzle:
    widest = rng.choice((min(3, len(rings)), len(rings)))
    spins = [
        Spin(rng.randint(2, widest), rng.randint(0, 1), rng.randint(1, len(rings[0]) - 1))
        for _ in range(count)
    ]
    return Puzzle(rings, spins)


class Discs(Problem[Puzzle]):
    id = "discs"
    aliases = ("17822", "원판 돌리기")
    title = Text("Spinning discs", "원판 돌리기")
    level = "Gold II"
    tags = ("implementation", "simulation")
    techniques = ("ring-shift", "simultaneous-moves")
    exam = "2019 H2 PM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 50), Int("m", 2, 50), Int("t", 1, 50)),
        Grid(Int("rings", 1, 1000), "n", "m"),
        Table("commands", "t", Int("x", 2, "n"), Int("d", 0, 1), Int("k", 1, "m-1"), into=Spin),
        into=Puzzle,
    )

    def solve(self, case: Puzzle, trace: Trace) -> int:
        rings = case.rings
        trace.after(START, rings)
        for number, spin in enumerate(case.commands, 1):
            rotate(rings, spin)
            trace.after(ROTATE, rings, spin, number=number, spin=spin, way=WAYS[spin.d])
            if trace:
                note_rules(trace, rings)
            if marked := equal_neighbours(rings):
                erase(rings, marked)
                trace.after(ERASE, rings, marked, count=len(marked))
            elif any(map(any, rings)):
                mean = nudge_towards_mean(rings)
                trace.after(NUDGE, rings, mean=mean)
        return sum(map(sum, rings))

    def generate(self, rng: Rng, size: float) -> Puzzle:
        rows, slots = rng.scaled(size, 2, 50), rng.scaled(size, 2, 50)
        count = rows * slots
        shape = rng.choice(("some matches", "few matches", "whole mean", "band"))
        if shape == "whole mean":
            mean = rng.randint(2, min(500, 2 * count))
            gaps = rng.ints((count - 1) // 2, 1, mean - 1)
            numbers = [mean + sign * gap for gap in gaps for sign in (1, -1)]
            numbers = rng.shuffled([*numbers, mean, mean][:count])
        elif shape == "band":
            numbers = rng.ints(count, *rng.band(1, 1000))
        else:
            spread = count if shape == "some matches" else 6 * count
            numbers = rng.ints(count, 1, min(1000, spread))
        rings = [numbers[at : at + slots] for at in range(0, count, slots)]
        return with_commands(rng, rings, rng.scaled(size, 1, 50))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Puzzle]]:
        spin = Spin(2, 0, 1)
        yield "smallest", Puzzle([[1, 2], [3, 4]], [spin])
        yield "nothing-left", Puzzle(filled(2, 2, 7), [spin] * 3)
        yield "one-number-left", Puzzle([[5, 5], [5, 9]], [spin] * 3)
        yield "equal-to-the-mean", Puzzle([[1, 4, 2], [9, 5, 3]], [spin])
        yield "just-below-the-mean", Puzzle([[1, 4, 2], [9, 5, 6]], [spin])
        yield "first-and-last-slot", Puzzle([[7, 1, 2, 7], [3, 4, 5, 6]], [spin])
        yield "first-and-last-ring", Puzzle([[7, 1, 2], [3, 4, 5], [7, 8, 9]], [spin])
        yield "three-in-a-row", Puzzle([[1, 6, 6, 6, 2], [3, 4, 5, 7, 8]], [spin])
        yield "equal-across-blanks", Puzzle([[4, 1, 1, 4, 9], [2, 3, 5, 6, 7]], [spin] * 2)
        yield "two-slots", with_commands(rng, rng.grid(50, 2, 1, 40), 50)
        yield "two-rings", with_commands(rng, rng.grid(2, 50, 1, 200), 50)
        yield "largest-all-equal", with_commands(rng, filled(50, 50, 1000), 50)
        stripes = [[(1000, 800)[i % 2] - j for j in range(50)] for i in range(50)]
        yield "largest-slow-to-match", with_commands(rng, stripes, 50)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Puzzle]]:
        yield "erased-early", self.drawn(rng, n=(2, 3), m=(2, 3), t=50, rings=(1, 2, 3))
        yield "erased-slowly", self.drawn(rng, n=(2, 3, 4), m=(2, 3, 4), t=50, rings=range(1, 40))
        yield "odd-one-out", self.drawn(rng, n=3, m=3, t=50, rings=(1, 1, 1, 2, 60, 1000))
        yield "far-apart", self.drawn(rng, n=(2, 3), m=2, t=50)


@hookimpl
def judge_problems() -> list[Discs]:
    return [Discs()]
