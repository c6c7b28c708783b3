"""Drift clouds over a wrapping field, where they rain and form again."""

from collections.abc import Iterator
from dataclasses import dataclass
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


def draw(
    trace: Trace, caption: Text, water: Water, marked: set[Cell], *, wet: bool = False
) -> None:
    text, tone = ("[{}]", Tone.BLUE) if wet else ("({})", Tone.CYAN)
    marks = {(r, c): Look(text.format(water[r][c]), tone) for r, c in marked}
    trace.show(
        caption,
        Board(water, {0: Tone.FAINT}, marks=marks, focus=min(marked, default=(0, 0)), base=1),
        values={Text("total water", "물의 총량"): sum(map(sum, water))},
    )


def describe(number: int, wind: Wind) -> Text:
    arrow = ARROWS[DIRECTIONS[wind.d - 1]]
    return Text(
        f"Wind {number}: the clouds drift {wind.s} {arrow} and rain on the cells in [ ]",
        f"{number}번째 바람: 구름이 {arrow} 방향으로 {wind.s}칸 가서 [ ] 칸에 비를 내립니다",
    )


def gusts(rng: Rng, count: int, longest: int = 50) -> list[Wind]:
    return [Wind(rng.randint(1, 8), rng.randint(1, longest)) for _ in range(count)]


class RainClouds(Problem[Field]):
    id = "rain-clouds"
    aliases = ("21610", "마법사 상어와 비바라기")
    title = Text("Rain clouds", "마법사 상어와 비바라기")
    level = "Gold V"
    tags = ("implementation", "simulation")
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
        if trace.step():
            start = Text("Clouds start on the cells in ( )", "처음에 구름은 ( ) 칸에 있습니다")
            draw(trace, start, water, clouds)
        for number, wind in enumerate(case.winds, 1):
            rained = drift(clouds, wind, n)
            rain(water, rained)
            if trace.step():
                draw(trace, describe(number, wind), water, rained, wet=True)
            gain_from_diagonals(water, rained)
            if trace.step():
                caption = Text(
                    "Each of those cells gains 1 for each wet diagonal neighbour",
                    "비가 내린 칸은 물이 있는 대각선 이웃의 수만큼 물이 늘어납니다",
                )
                draw(trace, caption, water, rained, wet=True)
            clouds = form_clouds(water, rained)
            if trace.step():
                caption = Text(
                    f"Other cells with 2 or more give up 2 to form a cloud: {len(clouds)} in all",
                    f"물이 2 이상인 나머지 {len(clouds)}칸에서 물이 2 줄고 구름이 생깁니다",
                )
                draw(trace, caption, water, clouds)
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
