"""Drift clouds over a wrapping field, where they rain and form again."""

from collections.abc import Iterator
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
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import (
    ARROWS,
    DOWN_LEFT,
    DOWN_RIGHT,
    EIGHT_FROM_LEFT,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    filled,
    neighbours,
)

DIRECTIONS = EIGHT_FROM_LEFT
DIAGONALS = (UP_LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT)

Water = list[list[int]]


class Wind(NamedTuple):
    d: int
    s: int


@dataclass(frozen=True)
class Field:
    water: Water
    winds: list[Wind]


def drift(clouds: set[Cell], wind: Wind, n: int) -> set[Cell]:
    dr, dc = DIRECTIONS[wind.d - 1]
    return {((r + dr * wind.s) % n, (c + dc * wind.s) % n) for r, c in clouds}


def rain(water: Water, rained: set[Cell]) -> None:
    for r, c in rained:
        water[r][c] += 1


def gain_from_diagonals(water: Water, rained: set[Cell]) -> None:
    """Safe in place: the only cells that change are already wet."""
    for r, c in rained:
        water[r][c] += len([y for y, x in neighbours(water, (r, c), DIAGONALS) if water[y][x]])


def form_clouds(water: Water, rained: set[Cell]) -> set[Cell]:
    clouds = set()
    for r, row in enumerate(water):
        for c, amount in enumerate(row):
            if amount >= 2 and (r, c) not in rained:
                row[c] -= 2
                clouds.add((r, c))
    return clouds


def field(water: Water, marked: set[Cell], style: Look, name: Text) -> Scene:
    marks = {(r, c): Look(style.text.format(water[r][c]), style.tone) for r, c in marked}
    flags = [[(r, c) in marked for c in range(len(water))] for r in range(len(water))]
    return Scene(
        [Board(water, {0: Tone.FAINT}, marks=marks, focus=min(marked, default=(0, 0)), base=1)],
        values={Text("total water", "물의 총량"): sum(map(sum, water))},
        states=[State(Text("the water", "물의 양"), water), State(name, flags)],
    )


def cloudy(water: Water, clouds: set[Cell]) -> Scene:
    return field(water, clouds, Look("({})", Tone.CYAN), Text("the clouds", "구름이 있는 칸"))


def drifted(water: Water, clouds: set[Cell]) -> Scene:
    """The water has not changed, and most solutions let each cloud rain as soon as it arrives."""
    scene = cloudy(water, clouds)
    return replace(scene, states=scene.states[1:])


def rainy(water: Water, rained: set[Cell]) -> Scene:
    name = Text("the cells that were rained on", "비가 내린 칸")
    return field(water, rained, Look("[{}]", Tone.BLUE), name)


START = Step(
    "start",
    Text("Clouds start on the cells in ( )", "처음에 구름은 ( ) 칸에 있습니다"),
    rule=Text(
        "The input gives each cell's water. The first clouds are over the bottom left 2 × 2 cells.",
        "입력에는 칸마다 물의 양이 주어집니다. 처음 구름은 왼쪽 아래의 2 × 2칸 위에 있습니다.",
    ),
    scene=cloudy,
)
DRIFT = Step(
    "drift",
    Text(
        "Wind {number}: the clouds drift {s} {arrow}",
        "{number}번째 바람: 구름이 {arrow} 방향으로 {s}칸 움직입니다",
    ),
    rule=Text(
        "Every cloud moves s cells in direction d. The field's opposite edges are joined.",
        "모든 구름이 d 방향으로 s칸 움직입니다. 이때 들판의 양 끝은 이어져 있습니다.",
    ),
    scene=drifted,
)
RAIN = Step(
    "rain",
    Text(
        "Wind {number}: it rains on the cells in [ ]", "{number}번째 바람: [ ] 칸에 비가 내립니다"
    ),
    rule=Text(
        "Each cloud adds 1 to the water of the cell that it has drifted to, and vanishes.",
        "구름마다 도착한 칸의 물을 1 늘리고 사라집니다.",
    ),
    scene=rainy,
)
GAIN = Step(
    "gain",
    Text(
        "Wind {number}: each [ ] cell gains 1 for each wet diagonal neighbour",
        "{number}번째 바람: [ ] 칸은 물이 있는 대각선 이웃의 수만큼 물이 늘어납니다",
    ),
    rule=Text(
        "After all the rain has fallen, each cell that it fell on gains 1 for each diagonal "
        "neighbour with water. The edges are not joined here.",
        "비가 모두 내린 뒤, 비가 내린 칸마다 물이 있는 대각선 이웃의 수만큼 물이 늘어납니다. "
        "이때는 양 끝이 이어지지 않습니다.",
    ),
    scene=rainy,
)
FORM = Step(
    "form",
    Text(
        "Wind {number}: other cells with 2 or more give up 2 to form a cloud: {count} in all",
        "{number}번째 바람: 물이 2 이상인 나머지 {count}칸에서 물이 2 줄고 구름이 생깁니다",
    ),
    rule=Text(
        "Every cell with 2 or more water loses 2 and forms a cloud, except the cells that it has "
        "just rained on.",
        "방금 비가 내린 칸을 빼고, 물이 2 이상인 모든 칸에서 물이 2 줄고 구름이 생깁니다.",
    ),
    scene=cloudy,
)
MANY_LAPS = Rule(
    "many-laps",
    Text(
        "A wind may be stronger than the field is wide, and carry a cloud round it more than once.",
        "바람의 세기가 들판의 크기보다 커서 구름이 들판을 한 바퀴 넘게 돌 수도 있습니다.",
    ),
)
RAIN_FIRST = Rule(
    "rain-first",
    Text(
        "A diagonal neighbour counts even if its only water is the rain that has just fallen.",
        "방금 내린 비로 처음 물이 생긴 칸도 물이 있는 대각선 이웃으로 셉니다.",
    ),
)
RAINED_BEFORE = Rule(
    "rained-before",
    Text(
        "Only this wind's rain keeps a cloud from forming. A cell that an earlier wind rained on "
        "may form one.",
        "구름이 생기지 않는 곳은 이번 바람에 비가 내린 칸뿐입니다. 그 전에 비가 내린 칸에는 "
        "구름이 생길 수 있습니다.",
    ),
)


def newly_wet_diagonal(water: Water, rained: set[Cell]) -> bool:
    fresh = (cell for cell in rained if water[cell[0]][cell[1]] == 1)
    return any(rained.intersection(neighbours(water, cell, DIAGONALS)) for cell in fresh)


def gusts(rng: Rng, count: int, longest: int = 50) -> list[Wind]:
    return [Wind(rng.randint(1, 8), rng.randint(1, longest)) for _ in range(count)]


class RainClouds(Problem[Field]):
    id = "rain-clouds"
    aliases = ("21610", "마법사 상어와 비바라기")
    title = Text("Rain clouds", "마법사 상어와 비바라기")
    level = "Gold V"
    tags = ("implementation", "simulation")
    techniques = ("wrap-around", "simultaneous-moves")
    exam = "2021 H1 PM"
    limits = Limits(seconds=1, memory_mb=1024, extra_time=False)
    format = Format(
        Line(Int("n", 2, 50), Int("m", 1, 100)),
        Grid(Int("water", 0, 100), "n", "n"),
        Table("winds", "m", Int("d", 1, 8), Int("s", 1, 50), into=Wind),
        into=Field,
    )

    def solve(self, case: Field, trace: Trace) -> int:
        water, n = case.water, len(case.water)
        clouds = {(r, c) for r in (n - 2, n - 1) for c in (0, 1)}
        rained: set[Cell] = set()
        trace.after(START, water, clouds)
        for number, wind in enumerate(case.winds, 1):
            earlier, rained = rained, drift(clouds, wind, n)
            arrow = ARROWS[DIRECTIONS[wind.d - 1]]
            trace.after(DRIFT, water, rained, number=number, s=wind.s, arrow=arrow)
            trace.rule(MANY_LAPS, when=clouds and wind.s > n)
            rain(water, rained)
            trace.after(RAIN, water, rained, number=number)
            trace.rule(RAIN_FIRST, when=trace and newly_wet_diagonal(water, rained))
            gain_from_diagonals(water, rained)
            trace.after(GAIN, water, rained, number=number)
            clouds = form_clouds(water, rained)
            trace.after(FORM, water, clouds, number=number, count=len(clouds))
            trace.rule(RAINED_BEFORE, when=trace and clouds & earlier)
        return sum(map(sum, water))

    def generate(self, rng: Rng, size: float) -> Field:
        n, count = rng.scaled(size, 2, 50), rng.scaled(size, 1, 100)
        shape = rng.choice(("any amount", "nearly dry", "puddles", "whole laps"))
        if shape == "puddles":
            water = [rng.weighted({0: 6, 1: 1, 2: 1, 9: 1, 100: 1}, n) for _ in range(n)]
        else:
            water = rng.grid(n, n, 0, 100 if shape == "any amount" else rng.randint(2, 5))
        winds = gusts(rng, count, rng.choice((n, 50)))
        if shape == "whole laps":
            lap = n * rng.randint(1, 50 // n)
            winds = [Wind(d, lap if rng.chance(0.5) else s) for d, s in winds]
        return Field(water, winds)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Field]]:
        yield "smallest", Field(filled(2, 2, 0), [Wind(1, 1)])
        yield "no-clouds-left", Field(filled(4, 4, 0), gusts(rng, 5))
        yield "wet-corners", Field([[1, 0, 1], [0, 0, 0], [1, 0, 1]], [Wind(8, 1)])
        yield "exactly-two", Field(filled(4, 4, 2), [Wind(3, 1), Wind(5, 2)])
        yield "lands-where-it-was", Field(rng.grid(5, 5, 0, 4), [Wind(d, 50) for d in range(1, 9)])
        yield "many-laps-backwards", Field(rng.grid(3, 3, 0, 9), [Wind(2, 49), Wind(1, 50)] * 3)
        yield "every-direction", Field(rng.grid(7, 7, 0, 5), [Wind(d, 2) for d in range(1, 9)])
        yield "small-and-long", Field(rng.grid(3, 3, 90, 100), gusts(rng, 100))
        yield "largest-dry", Field(filled(50, 50, 0), gusts(rng, 100))
        yield "largest-full", Field(filled(50, 50, 100), gusts(rng, 100))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Field]]:
        yield "dries-up", self.drawn(rng, n=(2, 3, 4), m=100, water=(0, 0, 1, 2))
        yield "one-puddle", self.drawn(rng, n=3, m=100, water=(*[0] * 7, 100))
        yield "small-and-wet", self.drawn(rng, n=(2, 3), m=(99, 100))


@hookimpl
def judge_problems() -> list[RainClouds]:
    return [RainClouds()]
