"""Cover the potholes of a road with a few patches of one length."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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


class Crack(NamedTuple):
    x: int


class Mend(NamedTuple):
    i: int


class Shortest(NamedTuple):
    r: int


Order = Crack | Mend | Shortest


@dataclass(frozen=True)
class Case:
    holes: list[int]
    commands: list[Order]


def patches(places: list[int], length: int) -> int:
    count, covered = 0, 0
    for x in places:
        if x > covered:
            count, covered = count + 1, x + length
    return count


class Road:
    def __init__(self, holes: list[int]) -> None:
        self.holes, self.last = dict(enumerate(holes, 1)), len(holes)

    def crack(self, x: int) -> None:
        self.last += 1
        self.holes[self.last] = x

    def mend(self, i: int) -> None:
        del self.holes[i]

    def shortest(self, r: int) -> int:
        places = list(self.holes.values())
        low, high = 0, places[-1] // r
        while low < high:
            middle = (low + high) // 2
            if patches(places, middle) <= r:
                high = middle
            else:
                low = middle + 1
        return low


def shown(road: Road) -> Scene:
    rows = [list(road.holes)[:20], list(road.holes.values())[:20]]
    return Scene(
        [Board(rows, title=Text("Potholes, and their places", "구멍의 번호와 위치"), base=None)]
    )


def order_scene(road: Road, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    return replace(shown(road), values=values)


START = Step(
    "start",
    Text("The potholes at the start", "처음의 구멍입니다"),
    rule=Text(
        "A straight road has potholes at different whole positions. The first n have the "
        "numbers 1 to n, from left to right.",
        "곧은 도로의 서로 다른 정수 위치에 구멍이 나 있습니다. 처음의 n개에는 왼쪽부터 "
        "1번에서 n번까지 번호가 붙어 있습니다.",
    ),
    scene=shown,
)
CRACK = Step(
    "crack",
    Text("A pothole opens at {o.x}", "위치 {o.x}에 구멍이 생깁니다"),
    rule=Text(
        "A pothole opens at x, which is beyond every earlier one, filled or not. The k-th to "
        "open gets the number n + k. Numbers are never used again or shifted.",
        "위치 x에 구멍이 생깁니다. x는 메운 것을 포함해 앞선 모든 구멍보다 큽니다. k번째로 "
        "생긴 구멍의 번호는 n + k입니다. 번호를 다시 쓰거나 당기는 일은 없습니다.",
    ),
    scene=order_scene,
)
MEND = Step(
    "mend",
    Text("Pothole {o.i} is filled", "{o.i}번 구멍을 메웁니다"),
    rule=Text("Pothole i is filled, and is gone.", "i번 구멍을 메워 없앱니다."),
    scene=order_scene,
)
SHORTEST = Step(
    "shortest",
    Text("The shortest length for {o.r} patches", "덮개 {o.r}장의 최소 길이를 묻습니다"),
    rule=Text(
        "Print the least whole length with which r patches, all of that length, could cover "
        "every pothole. A patch covers both its ends, so one of length 0 covers one point. "
        "Nothing changes.",
        "길이가 같은 덮개 r장으로 모든 구멍을 덮을 수 있는 가장 짧은 정수 길이를 출력합니다. "
        "덮개는 양 끝도 덮으므로 길이가 0이면 한 점을 덮습니다. 아무것도 바뀌지 않습니다.",
    ),
    scene=order_scene,
    prints=1,
)


def worn(rng: Rng, q: int, n: int, gap: int, mix: Sequence[float]) -> Case:
    holes = [rng.randint(1, gap)]
    while len(holes) < n:
        holes.append(holes[-1] + rng.randint(1, gap))
    found, there, x, last = list[Order](), list(range(1, n + 1)), holes[-1], n
    for kind in [*rng.rationed(dict(enumerate(mix)), q - 2, {0: 9000, 1: 9900, 2: 99}), 2]:
        if kind == 2:
            found.append(
                Shortest(
                    rng.randint(1, 1 + len(there) // rng.choice((2, 3, 9)) if len(there) > 1 else 1)
                )
            )
        elif kind and len(there) > 1:
            found.append(Mend(there.pop(rng.randint(0, len(there) - 1))))
        else:
            x, last = x + rng.randint(1, gap), last + 1
            there.append(last)
            found.append(Crack(x))
    return Case(holes, found)


def built(rng: Rng, q: int, n: int) -> Case:
    return worn(rng, q, n, rng.choice((3, 9, 10**9 // (n + q))), (3, 2, 4))


class QueenAnt(Problem[Case]):
    id = "queen-ant"
    aliases = ("여왕 개미", "도로 보수")
    title = Text("Potholes", "도로 보수")
    level = "Gold II"
    tags = ("recent", "commands", "binary-search")
    techniques = ("binary-search",)
    exam = "2025 H1 PM"
    limits = Limits(seconds=2, memory_mb=256)
    format = Format(
        Line(Int("q", 2, 20000)),
        Line(Keyword(100), Int("n", 1, 10000), Row(Int("holes", 1, 10**9), "n")),
        Commands(
            "commands",
            "q-1",
            Command(200, Int("x", 1, 10**9), into=Crack, function="crack", most=10000),
            Command(300, Int("i", 1, 20000), into=Mend, function="mend", most=10000),
            Command(
                400,
                Int("r", 1, 20000),
                into=Shortest,
                function="shortest",
                returns="int",
                least=1,
                most=100,
            ),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(2, 600), n=(1, 600))
    random_tests = 24

    def validate(self, case: Case) -> None:
        places = [*case.holes, *(order.x for order in case.commands if isinstance(order, Crack))]
        require(
            places == sorted(set(places)),
            "each pothole must be beyond all the earlier ones",
            "새 구멍은 앞선 모든 구멍보다 뒤에 있어야 합니다",
        )
        road = Road(case.holes)
        for at, order in enumerate(case.commands):
            if isinstance(order, Crack):
                road.crack(order.x)
            elif isinstance(order, Mend):
                there = road.holes.pop(order.i, 0) and road.holes
                require(
                    there,
                    "the pothole must be there, and not the only one",
                    "그 구멍이 있어야 하고 유일한 구멍이면 안 됩니다",
                    at=f"commands[{at}].i",
                )
            else:
                require(
                    order.r <= len(road.holes),
                    "r is more than the potholes",
                    "r이 구멍의 수보다 큽니다",
                    at=f"commands[{at}].r",
                )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        road = Road(case.holes)
        lines: list[str] = []
        trace.after(START, road)
        for order in case.commands:
            match order:
                case Crack(x):
                    road.crack(x)
                    trace.after(CRACK, road, order, None, o=order)
                case Mend(i):
                    road.mend(i)
                    trace.after(MEND, road, order, None, o=order)
                case Shortest(r):
                    lines.append(str(road.shortest(r)))
                    trace.after(SHORTEST, road, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 2, 600, usual=100)
        n = rng.scaled(size, 1, 600, usual=50)
        return built(rng, q, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "whole-road", Case([1, 10**9], [Shortest(1), Shortest(2), Mend(1), Shortest(1)])
        yield "longest-road", worn(rng, 19_001, 10_000, 50_000, (90, 99, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-potholes", built(rng, 40, 5)


@hookimpl
def judge_problems() -> list[QueenAnt]:
    return [QueenAnt()]
