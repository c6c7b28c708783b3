"""Fly fireballs over a grid that wraps round; those that meet merge and split in four."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Sizes,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import ARROWS, EIGHT, Cell, cells, filled
from judge.kit.rules import require_distinct

STRAIGHT, DIAGONAL = (0, 2, 4, 6), (1, 3, 5, 7)


class Launch(NamedTuple):
    row: int
    column: int
    mass: int
    speed: int
    direction: int


@dataclass(frozen=True)
class Spell:
    n: int
    k: int
    fireballs: list[Launch]


class Ball(NamedTuple):
    mass: int
    speed: int
    direction: int


Sky = dict[Cell, list[Ball]]
"""The fireballs in each cell, with cells counted from 0."""


def fly(sky: Sky, n: int) -> Sky:
    landed: Sky = defaultdict(list)
    for (r, c), balls in sky.items():
        for ball in balls:
            dr, dc = EIGHT[ball.direction]
            landed[(r + dr * ball.speed) % n, (c + dc * ball.speed) % n].append(ball)
    return landed


def merge_and_split(balls: list[Ball]) -> list[Ball]:
    mass = sum(ball.mass for ball in balls) // 5
    if mass == 0:
        return []
    speed = sum(ball.speed for ball in balls) // len(balls)
    same_parity = len({ball.direction % 2 for ball in balls}) == 1
    return [Ball(mass, speed, direction) for direction in (STRAIGHT if same_parity else DIAGONAL)]


def total_mass(sky: Sky) -> int:
    return sum(ball.mass for balls in sky.values() for ball in balls)


def draw(trace: Trace, caption: Text, sky: Sky, n: int) -> None:
    looks = filled(n, n, Look(".", Tone.FAINT))
    listed: list[tuple[object, ...]] = [("r", "c", "m", "s", "d")]
    for (r, c), balls in sorted(sky.items()):
        for mass, speed, direction in balls:
            arrow = ARROWS[EIGHT[direction]]
            looks[r][c] = Look(f"{mass}{arrow}", Tone.ORANGE)
            listed.append((r + 1, c + 1, mass, speed, arrow))
        if len(balls) > 1:
            looks[r][c] = Look(f"x{len(balls)}", Tone.RED)
    busiest = max(sky, key=lambda cell: len(sky[cell]), default=None)
    trace.show(
        caption,
        Board(looks, focus=busiest, base=1),
        Board(listed, title=Text("m: mass, s: speed", "m: 질량, s: 속력"), base=None),
        values={
            Text("fireballs", "파이어볼"): len(listed) - 1,
            Text("total mass", "질량의 합"): total_mass(sky),
        },
    )


def scattered(rng: Rng, n: int, count: int, heaviest: int, fastest: int) -> list[Launch]:
    return [
        Launch(r + 1, c + 1, rng.randint(1, heaviest), rng.randint(1, fastest), rng.randint(0, 7))
        for r, c in rng.sample(cells(n, n), count)
    ]


def aimed(rng: Rng, n: int, count: int, heaviest: int, fastest: int) -> list[Launch]:
    """Up to `count` fireballs, in groups that each land on one cell in the first round."""
    launches: dict[Cell, Launch] = {}
    for r, c in rng.sample(cells(n, n), count // 3 + 1):
        for direction in rng.sample(rng.choice((STRAIGHT, DIAGONAL, range(8))), rng.randint(2, 4)):
            (dr, dc), speed = EIGHT[direction], rng.randint(1, fastest)
            start = (r - dr * speed) % n + 1, (c - dc * speed) % n + 1
            launches[start] = Launch(*start, rng.randint(1, heaviest), speed, direction)
    return list(launches.values())[:count]


class Fireballs(Problem[Spell]):
    id = "fireballs"
    aliases = ("20056", "마법사 상어와 파이어볼")
    title = Text("Fireballs", "마법사 상어와 파이어볼")
    level = "Gold IV"
    tags = ("implementation", "simulation")
    exam = "2020 H2 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 4, 50), Int("m", 0, "n**2"), Int("k", 1, 1000)),
        Table(
            "fireballs",
            "m",
            Index("row", "n"),
            Index("column", "n"),
            Int("mass", 1, 1000),
            Int("speed", 1, 1000),
            Int("direction", 0, 7),
            into=Launch,
        ),
        into=Spell,
    )

    def validate(self, case: Spell) -> None:
        require_distinct(
            ((launch.row, launch.column) for launch in case.fireballs),
            "two fireballs may not start on the same cell",
            "두 파이어볼이 같은 칸에서 시작할 수 없습니다",
            at="fireballs[{}]",
        )

    def solve(self, case: Spell, trace: Trace) -> int:
        sky = {(r - 1, c - 1): [Ball(m, s, d)] for r, c, m, s, d in case.fireballs}
        if trace.step():
            caption = Text(
                "A cell shows mass and direction; x2 is two fireballs",
                "칸에는 질량과 방향을 표시합니다. x2는 파이어볼이 둘이라는 뜻입니다",
            )
            draw(trace, caption, sky, case.n)
        for number in range(1, case.k + 1):
            sky = fly(sky, case.n)
            if trace.step():
                caption = Text(f"Round {number}: all fly", f"{number}라운드: 모두 이동합니다")
                draw(trace, caption, sky, case.n)
            crowded = [cell for cell, balls in sky.items() if len(balls) > 1]
            for cell in crowded:
                sky[cell] = merge_and_split(sky[cell])
            if crowded and trace.step():
                caption = Text(
                    f"Round {number}: those that met split in four, or vanish at mass 0",
                    f"{number}라운드: 만난 파이어볼은 넷으로 나뉘고, 질량이 0이면 사라집니다",
                )
                draw(trace, caption, sky, case.n)
        return total_mass(sky)

    def generate(self, rng: Rng, size: float) -> Spell:
        n = rng.scaled(size, 4, 50)
        count = rng.scaled(size, 2, n * n)
        rounds = rng.scaled(size * size, 1, 1000) + (rng.randint(0, 3) if size < 0.9 else 0)
        heaviest, fastest = rng.choice((6, 40, 1000, 1000)), rng.choice((3, 2 * n, 1000))
        place = scattered if size >= 1 else rng.choice((scattered, aimed, aimed))
        return Spell(n, rounds, place(rng, n, count, heaviest, fastest))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Spell]]:
        def head_on(first: int, second: int) -> list[Launch]:
            return [Launch(1, 1, first, 1, 2), Launch(1, 3, second, 1, 6)]

        yield "no-fireballs", Spell(4, 1, [])
        yield "lone-and-light", Spell(4, 1000, [Launch(1, 1, 1, 1000, 7)])
        yield "mass-four-vanishes", Spell(4, 1, head_on(2, 2))
        yield "mass-five-survives", Spell(4, 1, head_on(2, 3))
        yield "pass-on-the-way", Spell(5, 1, [Launch(1, 1, 9, 1, 2), Launch(1, 2, 9, 1, 6)])
        yield "meet-over-the-corner", Spell(7, 1, [Launch(1, 1, 9, 995, 7), Launch(7, 6, 8, 1, 2)])
        mixed = [Launch(3, 1, 90, 1, 1), Launch(1, 1, 80, 1, 3), Launch(2, 1, 70, 1, 2)]
        yield "mixed-parity-even-sum", Spell(5, 2, [*mixed, Launch(3, 3, 7, 5, 0)])
        yield "pieces-meet-again", Spell(4, 9, head_on(1000, 1000))
        star = [Launch(3 - r, 3 - c, 1000, 1, d) for d, (r, c) in enumerate(EIGHT)]
        yield "eight-meet", Spell(6, 4, star)
        yield "small-and-full", Spell(4, 6, scattered(rng, 4, 16, 1000, 1000))
        yield "sparse-and-long", Spell(50, 1000, scattered(rng, 50, 40, 1000, 1000))
        yield "full-and-brief", Spell(50, 5, scattered(rng, 50, 2500, 1000, 1000))
        yield "largest", Spell(50, 1000, scattered(rng, 50, 2500, 1000, 1000))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Spell:
        return Spell(sizes["n"], sizes["k"], scattered(rng, sizes["n"], sizes["m"], 1000, 1000))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Spell]]:
        n = rng.randint(4, 5)
        yield "burns-out", Spell(n, 1000, aimed(rng, n, rng.randint(2, 6), 9, 3))
        yield "full-sky-thins-out", Spell(n, 1000, scattered(rng, n, n * n, 1000, 1000))
        yield "last-embers", Spell(4, rng.randint(10, 40), scattered(rng, 4, 16, 1000, 5))
        yield "one-or-two", Spell(n, 1000, scattered(rng, n, rng.randint(1, 2), 1000, 1000))


@hookimpl
def judge_problems() -> list[Fireballs]:
    return [Fireballs()]
