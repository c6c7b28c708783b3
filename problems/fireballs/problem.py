"""Fly fireballs over a grid that wraps round; those that meet merge and split in four."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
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


def night(sky: Sky, n: int) -> Scene:
    looks = filled(n, n, Look(".", Tone.FAINT))
    counts, masses, speeds = (filled(n, n, 0) for _ in range(3))
    listed: list[tuple[object, ...]] = [("r", "c", "m", "s", "d")]
    for (r, c), balls in sorted(sky.items()):
        for mass, speed, direction in balls:
            arrow = ARROWS[EIGHT[direction]]
            looks[r][c] = Look(f"{mass}{arrow}", Tone.ORANGE)
            listed.append((r + 1, c + 1, mass, speed, arrow))
            counts[r][c] += 1
            masses[r][c] += mass
            speeds[r][c] += speed
        if len(balls) > 1:
            looks[r][c] = Look(f"x{len(balls)}", Tone.RED)
    busiest = max(sky, key=lambda cell: len(sky[cell]), default=None)
    return Scene(
        [
            Board(looks, focus=busiest, base=1),
            Board(listed, title=Text("m: mass, s: speed", "m: 질량, s: 속력"), base=None),
        ],
        values={
            Text("fireballs", "파이어볼"): len(listed) - 1,
            Text("total mass", "질량의 합"): total_mass(sky),
        },
        states=[
            State(Text("the fireballs in each cell", "칸별 파이어볼의 수"), counts),
            State(Text("the mass in each cell", "칸별 질량의 합"), masses),
            State(Text("the sum of speeds in each cell", "칸별 속력의 합"), speeds),
        ],
    )


START = Step(
    "start",
    Text(
        "A cell shows mass and direction; x2 is two fireballs",
        "칸에는 질량과 방향을 표시합니다. x2는 파이어볼이 둘이라는 뜻입니다",
    ),
    rule=Text(
        "The input gives each fireball's row, column, mass, speed and direction. Rows and "
        "columns count from 1.",
        "입력에는 파이어볼마다 행, 열, 질량, 속력, 방향이 주어집니다. 행과 열은 1부터 셉니다.",
    ),
    scene=night,
)
FLY = Step(
    "fly",
    Text("Round {number}: all fly", "{number}라운드: 모두 이동합니다"),
    rule=Text(
        "All fireballs at once move as many cells as their speed in their direction. Each edge "
        "of the grid joins the opposite one.",
        "모든 파이어볼이 동시에 자기 방향으로 속력만큼의 칸을 이동합니다. 격자의 끝은 반대쪽과 "
        "이어져 있습니다.",
    ),
    scene=night,
)
# A step of its own: a solution that merges as it moves has every state of FLY, but none of these.
MEET = replace(FLY, id="meet")
SPLIT = Step(
    "split",
    Text(
        "Round {number}: those that met split in four, or vanish at mass 0",
        "{number}라운드: 만난 파이어볼은 넷으로 나뉘고, 질량이 0이면 사라집니다",
    ),
    rule=Text(
        "Two or more in a cell become four, each with a fifth of the total mass and the mean "
        "speed, both rounded down. They head 0, 2, 4, 6 if the old directions were all even or "
        "all odd, and else 1, 3, 5, 7. At mass 0 they vanish.",
        "한 칸에 둘 이상 모이면 4개로 나뉩니다. 질량은 합을 5로 나눈 몫, 속력은 합을 개수로 나눈 "
        "몫입니다. 방향은 모두 짝수이거나 모두 홀수였으면 0, 2, 4, 6이고 아니면 1, 3, 5, "
        "7입니다. 질량이 0이면 사라집니다.",
    ),
    scene=night,
)
FAST = Rule(
    "fast",
    Text(
        "A fireball may be faster than the grid is wide. It wraps round as often as it takes, "
        "and its whole speed counts in a merge.",
        "속력이 n보다 클 수 있습니다. 격자를 몇 바퀴든 돌 수 있고, 합쳐질 때는 원래 속력을 "
        "그대로 더합니다.",
    ),
)
MASS_ZERO = Rule(
    "mass-zero",
    Text(
        "Fireballs whose new mass would be 0 vanish.",
        "나뉜 뒤의 질량이 0이면 파이어볼은 사라집니다.",
    ),
)
PARITY = Rule(
    "parity",
    Text(
        "The new directions depend on whether the old ones are all even or all odd, not on their "
        "sum.",
        "새 방향은 방향의 합이 아니라, 모인 방향이 모두 짝수이거나 모두 홀수인지로 정합니다.",
    ),
)


def note_rules(trace: Trace, sky: Sky, n: int) -> None:
    for balls in sky.values():
        trace.rule(FAST, when=any(ball.speed > n for ball in balls))
        if len(balls) > 1:
            odd, split = sum(ball.direction % 2 for ball in balls), merge_and_split(balls)
            trace.rule(MASS_ZERO, when=not split)
            trace.rule(PARITY, when=split and (odd in (0, len(balls))) != (odd % 2 == 0))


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
    techniques = ("wrap-around", "shared-cells", "simultaneous-moves")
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
        trace.after(START, sky, case.n)
        for number in range(1, case.k + 1):
            sky = fly(sky, case.n)
            crowded = [cell for cell, balls in sky.items() if len(balls) > 1]
            trace.after(MEET if crowded else FLY, sky, case.n, number=number)
            if trace:
                note_rules(trace, sky, case.n)
            if crowded:
                sky |= {cell: merge_and_split(sky[cell]) for cell in crowded}
                trace.after(SPLIT, sky, case.n, number=number)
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
