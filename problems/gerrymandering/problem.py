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
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import cells, filled, find

TONES = {1: Tone.RED, 2: Tone.GREEN, 3: Tone.BLUE, 4: Tone.PURPLE, 5: Tone.YELLOW}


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


def draw(trace: Trace, a: list[list[int]], plan: Plan, totals: dict[int, int]) -> None:
    n, people = len(a), Text("People", "인구")
    if trace.step():
        trace.show(
            Text("The people in each cell", "칸마다 사는 사람의 수입니다"),
            Board(a, title=people, base=1),
        )
    chosen = "x = {}, y = {}, d1 = {}, d2 = {}".format(*plan)
    captions = {
        5: Text(
            f"The best plan, {chosen}, gives this district 5",
            f"최선의 선택({chosen})에 따른 5번 선거구입니다",
        ),
        1: Text("District 1 lies to the upper left", "1번 선거구는 왼쪽 위입니다"),
        2: Text("District 2 lies to the upper right", "2번 선거구는 오른쪽 위입니다"),
        3: Text("District 3 lies to the lower left", "3번 선거구는 왼쪽 아래입니다"),
        4: Text("District 4 lies to the lower right", "4번 선거구는 오른쪽 아래입니다"),
    }
    districts, shown = district_map(n, plan), filled(n, n, ".")
    marks = {}
    values: dict[Text, object] = {}
    for number, caption in captions.items():
        for r, c in find(districts, number):
            shown[r][c], marks[r, c] = str(number), TONES[number]
        values[Text(f"district {number}", f"{number}번 선거구")] = totals[number]
        if number == 4:
            values[Text("largest - smallest", "최대 - 최소")] = gap(totals)
        if trace.step():
            trace.show(
                caption,
                Board(a, marks=marks, title=people, base=1),
                Board(
                    shown, {".": Tone.FAINT}, marks=marks, title=Text("Districts", "선거구"), base=1
                ),
                values=values,
            )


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
    exam = "2019 H2 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(Line(Int("n", 5, 20)), Grid(Int("a", 1, 100), "n", "n"), into=City)

    def solve(self, case: City, trace: Trace) -> int:
        prefix_sums = [list(accumulate(row, initial=0)) for row in case.a]
        best = min(plans(len(case.a)), key=lambda plan: gap(populations(prefix_sums, plan)))
        totals = populations(prefix_sums, best)
        if trace:
            draw(trace, case.a, best, totals)
        return gap(totals)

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
