"""Cut a city into five districts round a tilted rectangle, as evenly as possible."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import cells, filled, find

TONES = {1: Tone.RED, 2: Tone.GREEN, 3: Tone.BLUE, 4: Tone.PURPLE, 5: Tone.YELLOW}
SIDES = {
    1: Text("upper left", "왼쪽 위"),
    2: Text("upper right", "오른쪽 위"),
    3: Text("lower left", "왼쪽 아래"),
    4: Text("lower right", "오른쪽 아래"),
}
PEOPLE = Text("People", "인구")


@dataclass(frozen=True)
class City:
    a: list[list[int]]


class Plan(NamedTuple):
    """A tilted rectangle. As in the statement, rows and columns count from 1."""

    x: int
    y: int
    d1: int
    d2: int


def plans(n: int) -> Iterator[Plan]:
    for d1 in range(1, n):
        for d2 in range(1, n):
            for x in range(1, n - d1 - d2 + 1):
                for y in range(d1 + 1, n - d2 + 1):
                    yield Plan(x, y, d1, d2)


def cut_row(plan: Plan, r: int) -> tuple[int, int, int, int]:
    """Row `r` as (left district, its last column, district 5's last column, right district)."""
    x, y, d1, d2 = plan
    if r < x:
        return 1, y, y, 2
    if r > x + d1 + d2:
        return 3, y - d1 + d2 - 1, y - d1 + d2 - 1, 4
    first = y - d1 + abs(r - x - d1)
    last = y + d2 - abs(r - x - d2)
    return 1 if r < x + d1 else 3, first - 1, last, 2 if r <= x + d2 else 4


def populations(prefix_sums: list[list[int]], plan: Plan) -> dict[int, int]:
    totals = dict.fromkeys((1, 2, 3, 4, 5), 0)
    for r, sums in enumerate(prefix_sums, 1):
        left, before, last, right = cut_row(plan, r)
        totals[left] += sums[before]
        totals[5] += sums[last] - sums[before]
        totals[right] += sums[-1] - sums[last]
    return totals


def gap(totals: dict[int, int]) -> int:
    return max(totals.values()) - min(totals.values())


def district_map(n: int, plan: Plan) -> list[list[int]]:
    cuts = (cut_row(plan, r) for r in range(1, n + 1))
    return [
        [left] * before + [5] * (last - before) + [right] * (n - last)
        for left, before, last, right in cuts
    ]


def city_scene(a: list[list[int]]) -> Scene:
    return Scene([Board(a, title=PEOPLE, base=1)], states=[State(PEOPLE, a)])


def plan_scene(a: list[list[int]], plan: Plan, totals: dict[int, int]) -> Scene:
    """The districts in `totals`. No state: a solution need never try this plan."""
    districts, shown = district_map(len(a), plan), filled(len(a), len(a), ".")
    marks = {}
    values: dict[Text, object] = {}
    for number, total in totals.items():
        for r, c in find(districts, number):
            shown[r][c], marks[r, c] = str(number), TONES[number]
        values[Text(f"district {number}", f"{number}번 선거구")] = total
    if len(totals) == len(TONES):
        values[Text("largest - smallest", "최대 - 최소")] = gap(totals)
    return Scene(
        [
            Board(a, marks=marks, title=PEOPLE, base=1),
            Board(shown, {".": Tone.FAINT}, marks=marks, title=Text("Districts", "선거구"), base=1),
        ],
        values=values,
    )


START = Step(
    "start",
    Text("The people in each cell", "칸마다 사는 사람의 수입니다"),
    rule=Text(
        "The input gives the people in each cell. Rows and columns count from 1.",
        "입력에는 칸마다 사는 사람의 수가 주어집니다. 행과 열은 1부터 셉니다.",
    ),
    scene=city_scene,
)
MIDDLE = Step(
    "middle",
    Text(
        "The best plan, x = {x}, y = {y}, d1 = {d1}, d2 = {d2}, gives this district 5",
        "최선의 선택(x = {x}, y = {y}, d1 = {d1}, d2 = {d2})에 따른 5번 선거구입니다",
    ),
    rule=Text(
        "District 5 is the tilted rectangle's outline and its inside.",
        "5번 선거구는 기울어진 직사각형의 테두리와 그 안쪽입니다.",
    ),
    scene=plan_scene,
)
OUTER = Step(
    "outer",
    Text("District {number} lies to the {side}", "{number}번 선거구는 {side}입니다"),
    rule=Text(
        "The cells straight above the top corner are in district 1, those right of the right "
        "corner in 2, left of the left corner in 3, and below the bottom corner in 4.",
        "위 꼭짓점의 위쪽 칸은 1번, 오른쪽 꼭짓점의 오른쪽 칸은 2번, 왼쪽 꼭짓점의 왼쪽 칸은 3번, "
        "아래 꼭짓점의 아래 칸은 4번 선거구입니다.",
    ),
    scene=plan_scene,
)
ON_THE_EDGE = Rule(
    "on-the-edge",
    Text(
        "The rectangle's corners may lie on the edge of the city.",
        "직사각형의 꼭짓점은 도시의 가장자리 칸이어도 됩니다.",
    ),
)
LONG_RECTANGLE = Rule(
    "long-rectangle",
    Text(
        "Beside a long rectangle, rows and columns alone do not tell districts 1 to 4 apart.",
        "직사각형이 길쭉하면 행과 열의 범위만으로는 1~4번 선거구를 가릴 수 없습니다.",
    ),
)


def replay(trace: Trace, a: list[list[int]], plan: Plan, totals: dict[int, int]) -> None:
    shown = {5: totals[5]}
    trace.after(MIDDLE, a, plan, shown, **plan._asdict())
    for number, side in SIDES.items():
        shown[number] = totals[number]
        trace.after(OUTER, a, plan, shown, number=number, side=side)


def note_rules(trace: Trace, n: int, best: list[Plan]) -> None:
    """A rule decides the answer only if every one of the best plans needs it."""
    margins = (min(x - 1, y - d1 - 1, n - y - d2, n - x - d1 - d2) for x, y, d1, d2 in best)
    trace.rule(ON_THE_EDGE, when=not any(margins))
    trace.rule(LONG_RECTANGLE, when=all(abs(plan.d1 - plan.d2) > 1 for plan in best))


def favouring(rng: Rng, n: int, plan: Plan) -> City:
    """People spread so that this plan's districts are as even as the bounds allow."""
    districts, a = district_map(n, plan), filled(n, n, 1)
    members = [find(districts, number) for number in TONES]
    target = min(map(len, members)) * rng.randint(70, 100)
    for places in members:
        left = max(0, target - len(places))
        for at, (r, c) in enumerate(rng.shuffled(places)):
            after = len(places) - at - 1
            more = rng.randint(max(0, left - 99 * after), min(99, left, 2 * left // (after + 1)))
            a[r][c] += more
            left -= more
    return City(a)


class Gerrymandering(Problem[City]):
    id = "gerrymandering"
    aliases = ("17779", "게리맨더링 2")
    title = Text("Gerrymandering", "게리맨더링 2")
    level = "Gold II"
    tags = ("implementation", "brute-force", "simulation")
    techniques = ("shapes",)
    exam = "2019 H2 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(Line(Int("n", 5, 20)), Grid(Int("a", 1, 100), "n", "n"), into=City)

    def solve(self, case: City, trace: Trace) -> int:
        trace.after(START, case.a)
        prefix_sums = [list(accumulate(row, initial=0)) for row in case.a]
        gaps = {plan: gap(populations(prefix_sums, plan)) for plan in plans(len(case.a))}
        least = min(gaps.values())
        if trace:
            best = [plan for plan in gaps if gaps[plan] == least]
            replay(trace, case.a, best[0], populations(prefix_sums, best[0]))
            note_rules(trace, len(case.a), best)
        return least

    def generate(self, rng: Rng, size: float) -> City:
        n = rng.scaled(size * size, rng.choice((5, 5, 6)), 20)
        shape = rng.choice(("uniform", "narrow range", "few towns", "planted", "planted"))
        if shape == "planted":
            city = favouring(rng, n, rng.choice(list(plans(n))))
            for r, c in rng.sample(cells(n, n), 3):
                city.a[r][c] = max(1, city.a[r][c] - rng.randint(0, 9))
            return city
        if shape == "few towns":
            return City([rng.weighted({1: 10, 2: 2, 60: 1, 100: 1}, n) for _ in range(n)])
        low, high = rng.band(1, 100) if shape == "narrow range" else (1, 100)
        return City(rng.grid(n, n, low, high))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, City]]:
        yield "smallest", City(filled(5, 5, 1))
        yield "largest", City(filled(20, 20, 100))
        for name, n, plan in (
            ("smallest-rectangle", 7, Plan(3, 4, 1, 1)),
            ("touches-every-edge", 9, Plan(1, 5, 4, 4)),
            ("in-the-top-left-corner", 6, Plan(1, 2, 1, 1)),
            ("in-the-bottom-right-corner", 6, Plan(4, 5, 1, 1)),
            ("thin-down-left", 8, Plan(1, 7, 6, 1)),
            ("thin-down-right", 8, Plan(1, 2, 1, 6)),
            ("unequal-sides", 20, Plan(2, 6, 4, 13)),
        ):
            yield name, favouring(rng, n, plan)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, City]]:
        yield "nearly-empty", self.drawn(rng, n=(5, 6), a=(*[1] * 12, 100))
        yield "nearly-full", self.drawn(rng, n=(5, 6), a=(*[100] * 12, 1))
        yield "ones-and-twos", self.drawn(rng, n=5, a=(1, 2))


@hookimpl
def judge_problems() -> list[Gerrymandering]:
    return [Gerrymandering()]
