"""Count the puddles in a yard, and measure the largest."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import eq

from judge.kit import (
    Board,
    CharGrid,
    Format,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, regions

DRY, WET = ".", "~"


@dataclass(frozen=True)
class Yard:
    ground: list[str]


def puddle(ground: list[str], region: list[Cell], sizes: list[int]) -> Scene:
    """The count rises by one at each puddle, in whatever order a solution finds them."""
    return Scene(
        [Board(ground, marks=dict.fromkeys(region, Look("*", Tone.BLUE)))],
        states=[State(Text("the puddles so far", "지금까지 찾은 물웅덩이 수"), len(sizes))],
    )


FOUND = Step(
    "found",
    Text("Puddle {number}", "{number}번째 물웅덩이"),
    rule=Text(
        "Wet cells that share a side are in one puddle.",
        "변을 맞댄 젖은 칸들은 하나의 물웅덩이입니다.",
    ),
    scene=puddle,
)


class Puddles(Problem[Yard]):
    id = "puddles"
    aliases = ("물웅덩이",)
    title = Text("Puddles", "물웅덩이")
    tags = ("bfs",)
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 1, 50), Int("m", 1, 50)),
        CharGrid("ground", DRY + WET, "n", "m"),
        into=Yard,
    )
    random_tests = 10

    def solve(self, case: Yard, trace: Trace) -> list[list[int]]:
        sizes = []
        for region in regions(case.ground, eq):
            r, c = region[0]
            if case.ground[r][c] == WET:
                sizes.append(len(region))
                trace.after(FOUND, case.ground, region, sizes, number=len(sizes))
        return [[len(sizes), max(sizes, default=0)]]

    def generate(self, rng: Rng, size: float) -> Yard:
        n, m, rain = rng.scaled(size, 1, 50), rng.scaled(size, 1, 50), rng.choice((0.2, 0.5, 0.7))
        return Yard(["".join(rng.weighted({DRY: 1 - rain, WET: rain}, m)) for _ in range(n)])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Yard]]:
        yield "dry", Yard([DRY])
        yield "flooded", Yard([WET * 50] * 50)


@hookimpl
def judge_problems() -> list[Puddles]:
    return [Puddles()]
