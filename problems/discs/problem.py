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


def draw(trace: Trace, caption: Text, rings: Rings, marks: dict[Cell, Look | Tone]) -> None:
    title = Text("A row is a ring, clockwise", "한 행이 원판 하나(시계 방향 순)")
    legend = {BLANK: Look(".", Tone.FAINT)}
    board = Board(rings, legend, marks=marks, title=title, focus=min(marks, default=None), base=1)
    trace.show(caption, board, values={Text("sum", "합"): sum(map(sum, rings))})


def draw_rotation(trace: Trace, rings: Rings, number: int, spin: Spin) -> None:
    en, ko = ("clockwise", "시계") if spin.d == CLOCKWISE else ("anticlockwise", "반시계")
    caption = Text(
        f"Command {number}: rings that are multiples of {spin.x} turn {en} by {spin.k}",
        f"{number}번째 명령: 번호가 {spin.x}의 배수인 원판을 {ko} 방향으로 {spin.k}칸 돌립니다",
    )
    turned = range(spin.x - 1, len(rings), spin.x)
    draw(trace, caption, rings, {(i, j): Tone.CYAN for i in turned for j in range(len(rings[i]))})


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
        if trace.step():
            draw(trace, Text("The rings at the start", "처음 상태입니다"), rings, {})
        for number, spin in enumerate(case.commands, 1):
            rotate(rings, spin)
            if trace.step():
                draw_rotation(trace, rings, number, spin)
            if marked := equal_neighbours(rings):
                erase(rings, marked)
                if trace.step():
                    caption = Text(
                        f"{len(marked)} numbers have an equal neighbour and are erased (x)",
                        f"같은 수와 이웃한 수 {len(marked)}개를 지웁니다(x)",
                    )
                    draw(trace, caption, rings, dict.fromkeys(marked, Look("x", Tone.RED)))
            elif any(map(any, rings)):
                mean = nudge_towards_mean(rings)
                if trace.step():
                    caption = Text(
                        f"No neighbours are equal, so numbers move by 1 towards the mean, {mean}",
                        f"이웃한 같은 수가 없어 평균 {mean} 쪽으로 1씩 조정합니다",
                    )
                    draw(trace, caption, rings, {})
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
