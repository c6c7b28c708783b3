"""Draw dragon curves on a lattice, and count the squares with all four corners on a curve."""

from collections.abc import Iterator
from dataclasses import dataclass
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
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, filled, moved

LAST = 100
DIRECTIONS = (RIGHT, UP, LEFT, DOWN)


class Curve(NamedTuple):
    x: int
    y: int
    d: int
    g: int


@dataclass(frozen=True)
class Drawing:
    curves: list[Curve]


def unfold(first: int, generation: int) -> list[int]:
    """The turned copy is walked backwards from the end, so its steps come in reverse order."""
    steps = [first]
    for _ in range(generation):
        steps += [(step + 1) % 4 for step in reversed(steps)]
    return steps


def walk(curve: Curve) -> list[Cell]:
    """The curve's points in order, as (y, x): y is the row."""
    points = [(curve.y, curve.x)]
    for step in unfold(curve.d, curve.g):
        points.append(moved(points[-1], DIRECTIONS[step]))
    return points


def full_squares(marked: set[Cell]) -> list[Cell]:
    """The top left corner of each square that counts."""
    return [(y, x) for y, x in marked if {(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= marked]


def draw(trace: Trace, curves: list[Curve], marked: set[Cell]) -> None:
    rows, columns = (max(axis) + 1 for axis in zip(*marked, strict=True))
    lattice = filled(rows, columns, Look(".", Tone.FAINT))
    title = Text("Points (x across, y down)", "격자점 (가로 x, 세로 y)")
    if trace.step():
        caption = Text("No point is marked yet", "아직 표시한 점이 없습니다")
        trace.show(caption, Board(lattice, title=title, focus=min(marked)))
    for number, curve in enumerate(curves, 1):
        points, steps = walk(curve), unfold(curve.d, curve.g)
        for generation in range(curve.g + 1):
            end = 2**generation
            for y, x in points[: end + 1]:
                lattice[y][x] = Look("o", Tone.BLUE)
            if trace.step():
                marks = {
                    points[at]: Look(ARROWS[DIRECTIONS[steps[at]]], Tone.YELLOW)
                    for at in range(end // 2, end)
                }
                caption = Text(
                    f"Curve {number} reaches generation {generation}; arrows show its new steps",
                    f"{number}번 커브의 {generation}세대입니다. 화살표가 새로 그린 부분입니다",
                )
                board = Board(lattice, marks=marks, title=title, focus=points[end])
                trace.show(
                    caption, board, values={Text("end (x, y)", "끝점 (x, y)"): points[end][::-1]}
                )
    if trace.step():
        marks = dict.fromkeys(sorted(full_squares(marked)), Look("#", Tone.GREEN))
        caption = Text(
            "Each # is the top left corner of a square with four marked corners",
            "네 꼭짓점이 모두 표시된 정사각형마다 왼쪽 위 꼭짓점을 #으로 나타냈습니다",
        )
        board = Board(lattice, marks=marks, title=title, focus=min(marks or marked))
        trace.show(caption, board, values={Text("squares", "정사각형"): len(marks)})


def placed(rng: Rng, d: int, g: int, near: Cell, jitter: int = 0) -> Curve:
    """A curve that starts about at `near`, pushed back inside the lattice if it sticks out."""
    y, x = (
        max(-min(axis), min(at + rng.randint(-jitter, jitter), LAST - max(axis)))
        for at, axis in zip(near, zip(*walk(Curve(0, 0, d, g)), strict=True), strict=True)
    )
    return Curve(x, y, d, g)


class DragonCurve(Problem[Drawing]):
    id = "dragon-curve"
    aliases = ("15685", "드래곤 커브")
    title = Text("Dragon curves", "드래곤 커브")
    level = "Gold III"
    tags = ("implementation", "simulation")
    exam = "2018 H1 PM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 1, 20)),
        Table(
            "curves",
            "n",
            Int("x", 0, LAST),
            Int("y", 0, LAST),
            Int("d", 0, 3),
            Int("g", 0, 10),
            into=Curve,
        ),
        into=Drawing,
    )

    def validate(self, case: Drawing) -> None:
        for at, curve in enumerate(case.curves):
            require(
                all(0 <= y <= LAST and 0 <= x <= LAST for y, x in walk(curve)),
                "the curve leaves the lattice: x and y must stay in 0..100",
                "커브가 격자를 벗어납니다. x와 y는 항상 0..100 범위여야 합니다",
                at=f"curves[{at}].x",
            )

    def solve(self, case: Drawing, trace: Trace) -> int:
        marked = {point for curve in case.curves for point in walk(curve)}
        if trace:
            draw(trace, case.curves, marked)
        return len(full_squares(marked))

    def generate(self, rng: Rng, size: float) -> Drawing:
        count, oldest = rng.scaled(size, 1, 20), rng.scaled(size, 2, 10)
        shape = rng.choice(("cluster", "corner", "scattered", "young cluster"))
        near = rng.randint(0, LAST), rng.randint(0, LAST)
        if shape == "corner":
            near = rng.choice((0, LAST)), rng.choice((0, LAST))
        jitter = {"scattered": LAST // 2, "young cluster": 2}.get(shape, oldest)
        generations = [oldest, *rng.ints(count - 1, 0, 2 if shape == "young cluster" else oldest)]
        return Drawing(
            [placed(rng, rng.randint(0, 3), g, near, jitter) for g in rng.shuffled(generations)]
        )

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Drawing]]:
        yield "one-step", Drawing([Curve(0, 0, 0, 0)])
        yield "three-corners", Drawing([Curve(0, 1, 0, 1)])
        yield "sides-not-drawn", Drawing([Curve(0, 0, 0, 0), Curve(1, 1, 2, 0)])
        yield "last-square", Drawing([Curve(LAST, LAST, 1, 0), Curve(99, 99, 3, 0)])
        yield "same-curve-twice", Drawing([Curve(5, 5, 2, 4)] * 2)
        yield (
            "opposite-borders",
            Drawing(
                [Curve(0, 7, 3, 0), Curve(LAST, 7, 3, 0), Curve(7, 0, 0, 0), Curve(7, LAST, 0, 0)]
            ),
        )
        corners = [(0, 0), (0, LAST), (LAST, 0), (LAST, LAST)]
        yield "every-corner", Drawing([placed(rng, d, 4, at) for at in corners for d in range(4)])
        yield "four-from-one-point", Drawing([Curve(50, 50, d, 10) for d in range(4)])
        yield "one-of-generation-10", Drawing([placed(rng, 1, 10, (LAST, LAST))])
        yield (
            "twenty-of-generation-10",
            Drawing([placed(rng, d % 4, 10, (50, 50), 50) for d in range(20)]),
        )

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Drawing]]:
        corner = (rng.choice((0, LAST)), rng.choice((0, LAST)))
        for name, count, oldest in (("many-single-steps", 20, 0), ("two-young-curves", 2, 3)):
            curves = [placed(rng, d, oldest, corner, jitter=2) for d in rng.ints(count, 0, 3)]
            yield name, Drawing(curves)


@hookimpl
def judge_problems() -> list[DragonCurve]:
    return [DragonCurve()]
