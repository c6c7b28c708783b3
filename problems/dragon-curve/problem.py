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
    Rule,
    Scene,
    State,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, moved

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


def lattice(corner: Cell, marked: set[Cell], marks: dict[Cell, Look], focus: Cell) -> Board:
    """The points from (0, 0) to `corner`."""
    legend = {False: Look(".", Tone.FAINT), True: Look("o", Tone.BLUE)}
    title = Text("Points (x across, y down)", "격자점 (가로 x, 세로 y)")
    return Board(flags(corner, marked), legend, marks=marks, title=title, focus=focus)


def flags(corner: Cell, marked: set[Cell]) -> list[list[bool]]:
    return [[(y, x) in marked for x in range(corner[1] + 1)] for y in range(corner[0] + 1)]


def drawn(corner: Cell, marked: set[Cell], focus: Cell) -> Scene:
    return Scene(
        [lattice(corner, marked, {}, focus)],
        states=[State(Text("the marked points", "표시한 점"), flags(corner, marked), base=0)],
    )


def grown(corner: Cell, marked: set[Cell], curve: Curve) -> Scene:
    points, steps = walk(curve), unfold(curve.d, curve.g)
    new = range(len(steps) // 2, len(steps))
    marks = {points[at]: Look(ARROWS[DIRECTIONS[steps[at]]], Tone.YELLOW) for at in new}
    return Scene(
        [lattice(corner, marked.union(points), marks, points[-1])],
        values={Text("end (x, y)", "끝점 (x, y)"): points[-1][::-1]},
        states=[State(Text("the curve's directions", "커브가 나아가는 방향"), steps)],
    )


def counted(corner: Cell, marked: set[Cell]) -> Scene:
    marks = dict.fromkeys(sorted(full_squares(marked)), Look("#", Tone.GREEN))
    return Scene(
        [lattice(corner, marked, marks, min(marks or marked))],
        values={Text("squares", "정사각형"): len(marks)},
        states=[State(Text("the number of squares", "정사각형의 수"), len(marks))],
    )


START = Step(
    "start",
    Text("No point is marked yet", "아직 표시한 점이 없습니다"),
    rule=Text(
        "The lattice has x and y from 0 to 100. x grows to the right, and y downward.",
        "격자의 x와 y는 0부터 100까지입니다. x는 오른쪽으로, y는 아래쪽으로 갈수록 커집니다.",
    ),
    scene=drawn,
)
GROW = Step(
    "grow",
    Text(
        "Curve {number} reaches generation {generation}; arrows show its new steps",
        "{number}번 커브의 {generation}세대입니다. 화살표가 새로 그린 부분입니다",
    ),
    rule=Text(
        "Generation 0 is one step in direction d. Each next one adds a copy of the whole curve, "
        "turned 90 degrees clockwise about its end, and walked from that end.",
        "0세대는 d 방향으로 그은 길이 1의 선분입니다. 다음 세대는 커브 전체의 복사본을 끝점을 "
        "중심으로 시계 방향으로 90도 돌려 끝점에 이은 것입니다.",
    ),
    scene=grown,
)
MARK = Step(
    "mark",
    Text(
        "Every point of curve {number} is marked", "{number}번 커브가 지나는 점을 모두 표시했습니다"
    ),
    rule=Text(
        "Mark every point of the curve, both ends included. Direction 0 is x + 1, 1 is y - 1, 2 "
        "is x - 1 and 3 is y + 1. Each generation adds a copy turned clockwise about the end.",
        "양 끝을 포함해 커브가 지나는 점을 모두 표시합니다. 방향 0은 x + 1, 1은 y - 1, 2는 x - "
        "1, 3은 y + 1입니다. 세대마다 끝점을 중심으로 시계 방향으로 돌린 복사본을 잇습니다.",
    ),
    scene=drawn,
)
COUNT = Step(
    "count",
    Text(
        "Each # is the top left corner of a square with four marked corners",
        "네 꼭짓점이 모두 표시된 정사각형마다 왼쪽 위 꼭짓점을 #으로 나타냈습니다",
    ),
    rule=Text(
        "Count the 1×1 squares whose four corners are all marked, by any of the curves.",
        "네 꼭짓점이 모두 표시된 1×1 정사각형을 셉니다. 꼭짓점이 서로 다른 커브에 속해도 됩니다.",
    ),
    scene=counted,
)
FAR_EDGE = Rule(
    "far-edge",
    Text(
        "Coordinates go up to 100, so there are 101 points each way.",
        "좌표는 100까지이므로 가로와 세로에 점이 101개씩 있습니다.",
    ),
)
STARTING_POINT = Rule(
    "starting-point", Text("A curve's starting point is marked too.", "커브의 시작점도 표시합니다.")
)
SHARED_SQUARE = Rule(
    "shared-square",
    Text(
        "A square's corners may belong to different curves.",
        "정사각형의 꼭짓점이 서로 다른 커브에 속해도 됩니다.",
    ),
)


def replay(trace: Trace, curves: list[Curve], points: set[Cell]) -> None:
    corner = max(y for y, _ in points), max(x for _, x in points)
    marked: set[Cell] = set()
    trace.after(START, corner, marked, min(points))
    for number, curve in enumerate(curves, 1):
        for g in range(curve.g + 1):
            trace.after(GROW, corner, marked, curve._replace(g=g), number=number, generation=g)
        marked.update(walk(curve))
        trace.after(MARK, corner, marked, (curve.y, curve.x), number=number)
    trace.after(COUNT, corner, marked)


def note_rules(trace: Trace, curves: list[Curve], marked: set[Cell]) -> None:
    squares, walks = set(full_squares(marked)), [walk(curve) for curve in curves]
    entered = {point for points in walks for point in points[1:]}
    trace.rule(FAR_EDGE, when=any(LAST in point for point in marked))
    trace.rule(STARTING_POINT, when=squares.difference(full_squares(entered)))
    trace.rule(SHARED_SQUARE, when=squares.difference(*(full_squares({*each}) for each in walks)))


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
    techniques = ("grid-walk",)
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
            replay(trace, case.curves, marked)
            note_rules(trace, case.curves, marked)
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
