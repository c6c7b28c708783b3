"""Build shelters in the widest gap of a trail, and close others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from typing import NamedTuple

from judge.kit import (
    Board,
    Command,
    Commands,
    Format,
    Int,
    Keyword,
    Limits,
    Line,
    Problem,
    Rng,
    Row,
    Scene,
    SizeBounds,
    Sizes,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)


class Build(NamedTuple):
    pass


class Demolish(NamedTuple):
    i: int


class Worst(NamedTuple):
    pass


Order = Build | Demolish | Worst


@dataclass(frozen=True)
class Case:
    n: int
    places: list[int]
    commands: list[Order]


class Trail:
    """Shelters are linked by position, in a ring through 0. A gap holds while it is a link."""

    def __init__(self, n: int, places: list[int]) -> None:
        self.n, self.place = n, [0, *places]
        self.after: dict[int, int] = {}
        self.before: dict[int, int] = {}
        self.gaps: list[tuple[int, int, int]] = []
        for a, b in zip(self.place, [*places, 0], strict=True):
            self.join(a, b)

    def join(self, a: int, b: int) -> None:
        self.after[a], self.before[b] = b, a
        if a and b:
            heappush(self.gaps, (a - b, a, b))

    def widest(self) -> tuple[int, int]:
        while self.after.get(self.gaps[0][1]) != self.gaps[0][2]:
            heappop(self.gaps)
        return self.gaps[0][1:]

    def build(self) -> None:
        a, b = self.widest()
        x = (a + b + 1) // 2
        self.place.append(x)
        self.join(a, x)
        self.join(x, b)

    def demolish(self, i: int) -> None:
        self.join(self.before.pop(self.place[i]), self.after.pop(self.place[i]))

    def worst(self) -> int:
        a, b = self.widest()
        return max(b - a, 2 * (self.after[0] - 1), 2 * (self.n - self.before[0]))


def shown(trail: Trail) -> Scene:
    number = {x: i for i, x in enumerate(trail.place)}
    places = sorted(trail.after)[1:21]
    return Scene(
        [
            Board(
                [[number[x] for x in places], places],
                title=Text("Shelters, and their places", "쉼터의 번호와 위치"),
                base=None,
            )
        ]
    )


def order_scene(trail: Trail, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    return replace(shown(trail), values=values)


START = Step(
    "start",
    Text("The shelters at the start", "처음의 쉼터입니다"),
    rule=Text(
        "A trail runs from position 1 to position n. It has shelters at different whole "
        "positions, and the first m have the numbers 1 to m, in order. A gap is the distance "
        "between two neighbouring shelters. The stretches before the first and after the last "
        "are not gaps.",
        "등산로가 위치 1에서 위치 n까지 이어져 있습니다. 서로 다른 정수 위치에 쉼터가 있고, "
        "처음의 m개에는 순서대로 1번부터 m번까지 번호가 붙어 있습니다. 이웃한 두 쉼터 사이의 "
        "거리를 간격이라고 합니다. 첫 쉼터 앞과 마지막 쉼터 뒤는 간격이 아닙니다.",
    ),
    scene=shown,
)
BUILD = Step(
    "build",
    Text("A shelter is built in the widest gap", "가장 넓은 간격에 쉼터를 짓습니다"),
    rule=Text(
        "Build a shelter in the middle of the widest gap, rounding the position up. Of equal "
        "gaps, take the one nearest position 1. The k-th that is built gets the number m + k.",
        "가장 넓은 간격의 한가운데(소수점 올림)에 쉼터를 짓습니다. 같은 간격이 여럿이면 "
        "위치가 가장 작은 곳입니다. k번째로 지은 쉼터의 번호는 m + k입니다.",
    ),
    scene=order_scene,
)
DEMOLISH = Step(
    "demolish",
    Text("Shelter {o.i} is taken down", "{o.i}번 쉼터를 헙니다"),
    rule=Text("Take down shelter i.", "i번 쉼터를 헙니다."),
    scene=order_scene,
)
WORST = Step(
    "worst",
    Text("Twice the longest walk to a shelter", "쉼터까지 가장 먼 거리의 두 배를 묻습니다"),
    rule=Text(
        "Of all the points of the trail, whole or not, find the one that is furthest from its "
        "nearest shelter. Print twice that distance.",
        "정수가 아닌 위치를 포함해 등산로의 모든 지점 중, 가장 가까운 쉼터까지의 거리가 가장 "
        "먼 곳을 찾습니다. 그 거리의 두 배를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)


def kept(rng: Rng, q: int, n: int, m: int, mix: Sequence[float]) -> Case:
    step, slack = n // m, rng.choice((1, n // m))
    places = [n - step * at - rng.randint(0, min(step, slack + 1) - 1) for at in reversed(range(m))]
    trail, standing, found = Trail(n, places), list(range(1, m + 1)), list[Order]()
    for kind in [*rng.weighted(dict(enumerate(mix)), q - 2), 2]:
        a, b = trail.widest()
        if kind == 0 and b - a > 1:
            standing.append(len(trail.place))
            trail.build()
            found.append(Build())
        elif kind == 1 and len(standing) > 2:
            at = rng.randint(0, len(standing) - 1)
            standing[at], standing[-1] = standing[-1], standing[at]
            trail.demolish(standing[-1])
            found.append(Demolish(standing.pop()))
        else:
            found.append(Worst())
    return Case(n, places, found)


def built(rng: Rng, q: int, n: int, m: int) -> Case:
    return kept(rng, q, n, m, (4, 2, 4))


class StreetLights(Problem[Case]):
    id = "street-lights"
    aliases = ("street-light-installation", "가로등 설치", "등산로 쉼터")
    title = Text("Trail shelters", "등산로 쉼터")
    level = "Platinum V"
    tags = ("recent", "commands", "data-structures", "priority-queue", "linked-list")
    techniques = ("lazy-deletion", "linked-list")
    exam = "2025 H2 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("q", 2, 100000)),
        Line(
            Keyword(100),
            Int("n", 2, 10**9),
            Int("m", 2, "min(n, 100000)"),
            Row(Int("places", 1, "n"), "m"),
        ),
        Commands(
            "commands",
            "q-1",
            Command(200, into=Build, function="build"),
            Command(300, Int("i", 1, 200000), into=Demolish, function="demolish"),
            Command(400, into=Worst, function="worst", returns="int", least=1),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(2, 2000), m=(2, "min(n, 2000)"))
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            case.places == sorted(set(case.places)),
            "the positions must rise",
            "위치는 점점 커져야 합니다",
            at="places",
        )
        trail, standing = Trail(case.n, case.places), set(range(1, len(case.places) + 1))
        for at, order in enumerate(case.commands):
            if isinstance(order, Build):
                a, b = trail.widest()
                require(
                    b - a > 1,
                    "no gap has room for a shelter",
                    "쉼터를 지을 간격이 없습니다",
                    at=f"commands[{at}]",
                )
                standing.add(len(trail.place))
                trail.build()
            elif isinstance(order, Demolish):
                there = order.i in standing and len(standing) > 2
                require(
                    there,
                    "the shelter must be one of at least three",
                    "셋 이상 남은 쉼터 중 하나여야 합니다",
                    at=f"commands[{at}].i",
                )
                standing.remove(order.i)
                trail.demolish(order.i)

    def solve(self, case: Case, trace: Trace) -> list[str]:
        trail = Trail(case.n, case.places)
        lines: list[str] = []
        trace.after(START, trail)
        for order in case.commands:
            match order:
                case Build():
                    trail.build()
                    trace.after(BUILD, trail, order, None, o=order)
                case Demolish(i):
                    trail.demolish(i)
                    trace.after(DEMOLISH, trail, order, None, o=order)
                case Worst():
                    lines.append(str(trail.worst()))
                    trace.after(WORST, trail, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        m = rng.scaled(size, 2, 2000, usual=40)
        return built(
            rng,
            rng.scaled(size, 2, 2000, usual=150),
            rng.randint(2 * m, rng.choice((9 * m, 40 * m, 10**9))),
            m,
        )

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "far-from-the-end",
            Case(
                10**9, [1, 2, 10**9], [Worst(), Build(), Demolish(3), Worst(), Demolish(1), Worst()]
            ),
        )
        yield "longest-trail", kept(rng, 100_000, 10**9, 100_000, (4, 2, 4))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "short-trail", built(rng, 50, rng.randint(12, 40), rng.randint(2, 5))


@hookimpl
def judge_problems() -> list[StreetLights]:
    return [StreetLights()]
