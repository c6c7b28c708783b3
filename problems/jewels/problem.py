"""Keep a changing collection, and ask for its best load and its close pairs."""

from bisect import insort
from collections.abc import Iterator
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
    Scene,
    SizeBounds,
    Sizes,
    Step,
    Text,
    Trace,
    Tuples,
    hookimpl,
)


class Collect(NamedTuple):
    w: int
    v: int


class Give(NamedTuple):
    i: int


class Pack(NamedTuple):
    w: int


class Alike(NamedTuple):
    d: int


Order = Collect | Give | Pack | Alike


@dataclass(frozen=True)
class Case:
    pebbles: list[tuple[int, int]]
    commands: list[Order]


class Shelf:
    def __init__(self, pebbles: list[tuple[int, int]]) -> None:
        self.held, self.last = dict(enumerate(pebbles, 1)), len(pebbles)
        self.weights = sorted(w for w, _ in pebbles)

    def collect(self, w: int, v: int) -> None:
        self.last += 1
        self.held[self.last] = (w, v)
        insort(self.weights, w)

    def give(self, i: int) -> int:
        if i not in self.held:
            return -1
        w, v = self.held.pop(i)
        self.weights.remove(w)
        return v

    def pack(self, w: int) -> int:
        best = [0] * (w + 1)
        for weight, v in self.held.values():
            best[weight:] = [
                a if a > b + v else b + v for a, b in zip(best[weight:], best, strict=False)
            ]
        return best[w]

    def alike(self, d: int) -> int:
        count = low = 0
        for at, w in enumerate(self.weights):
            while w - self.weights[low] > d:
                low += 1
            count += at - low
        return count


def shown(shelf: Shelf) -> Scene:
    rows = [[i, w, v] for i, (w, v) in list(shelf.held.items())[:20]]
    return Scene(
        [
            Board(
                rows or [["-"]],
                title=Text("Number, weight, beauty", "번호, 무게, 아름다움"),
                base=None,
            )
        ]
    )


def order_scene(shelf: Shelf, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    return replace(shown(shelf), values=values)


START = Step(
    "start",
    Text("The pebbles at the start", "처음의 조약돌입니다"),
    rule=Text(
        "You collect pebbles, each with a weight and a beauty. Both may repeat. The first n "
        "have the numbers 1 to n.",
        "조약돌을 모읍니다. 조약돌마다 무게와 아름다움이 있고, 둘 다 서로 같을 수 있습니다. "
        "처음 가진 n개에는 1번부터 n번까지 번호가 붙어 있습니다.",
    ),
    scene=shown,
)
COLLECT = Step(
    "collect",
    Text("Collect a pebble of weight {o.w}", "무게가 {o.w}인 조약돌을 줍습니다"),
    rule=Text(
        "Collect a pebble of weight w and beauty v. The k-th that you collect gets the number "
        "n + k. Numbers are never used again or shifted.",
        "무게가 w, 아름다움이 v인 조약돌을 줍습니다. k번째로 주운 것의 번호는 n + k입니다. "
        "번호를 다시 쓰거나 당기는 일은 없습니다.",
    ),
    scene=order_scene,
)
GIVE = Step(
    "give",
    Text("Give pebble {o.i} away, if it is there", "{o.i}번 조약돌이 있으면 선물합니다"),
    rule=Text(
        "If you have pebble i, give it away, and print its beauty. If it is gone, or has not "
        "been collected yet, print -1 and change nothing.",
        "i번 조약돌이 있으면 선물하고 그 아름다움을 출력합니다. 이미 없거나 아직 줍지 "
        "않았다면 -1을 출력하고 아무것도 바꾸지 않습니다.",
    ),
    scene=order_scene,
    prints=1,
)
PACK = Step(
    "pack",
    Text("The best load of at most {o.w}", "무게 {o.w} 이하로 담는 최선을 묻습니다"),
    rule=Text(
        "Print the greatest total beauty of some of your pebbles that weigh at most w "
        "together, each taken at most once. Taking none gives 0.",
        "가진 조약돌 중에서 무게의 합이 w 이하가 되게 골랐을 때 아름다움의 합의 최댓값을 "
        "출력합니다. 하나를 두 번 고를 수는 없고, 아무것도 고르지 않으면 0입니다.",
    ),
    scene=order_scene,
    prints=1,
)
ALIKE = Step(
    "alike",
    Text("Count the pairs within {o.d} of each other", "무게 차가 {o.d} 이하인 쌍을 셉니다"),
    rule=Text(
        "Print the number of pairs of different pebbles whose weights differ by at most d. "
        "The order within a pair does not matter.",
        "무게의 차가 d 이하인 서로 다른 두 조약돌의 쌍의 수를 출력합니다. 쌍의 순서는 따지지 "
        "않습니다.",
    ),
    scene=order_scene,
    prints=1,
)


def kept(rng: Rng, q: int, n: int, top: int, load: int) -> Case:
    found, best = list[Order](), rng.choice((9, 100000))
    for kind in rng.rationed({2: 2, 3: 3, 4: 3, 5: 3}, q - 1, {2: 100, 3: 100, 4: 30, 5: 3000}):
        if kind == 2:
            found.append(Collect(rng.randint(1, top), rng.randint(1, best)))
        elif kind == 3:
            found.append(Give(rng.randint(1, n + min(100, 1 + q // 6))))
        else:
            found.append(
                Pack(rng.randint(1 + load // 3, load))
                if kind == 4
                else Alike(rng.randint(0, top // rng.choice((1, 5))))
            )
    return Case([(rng.randint(1, top), rng.randint(1, best)) for _ in range(n)], found)


def built(rng: Rng, q: int, n: int) -> Case:
    top = rng.choice((4, 12, 40))
    return kept(rng, q, n, top, 3 * top)


class Jewels(Problem[Case]):
    id = "jewels"
    aliases = ("jewel-workshop", "코디의 보석 공방", "조약돌 수집")
    title = Text("Pebble collection", "조약돌 수집")
    level = "Gold II"
    tags = ("recent", "commands", "dp", "sorting")
    techniques = ("dp-table", "binary-search")
    exam = "2026 H1 PM"
    limits = Limits(seconds=3, memory_mb=256)
    format = Format(
        Line(Int("q", 1, 3231)),
        Line(
            Keyword(1),
            Int("n", 1, 1000),
            Tuples("pebbles", "n", Int("weight", 1, 3000), Int("beauty", 1, 100000)),
        ),
        Commands(
            "commands",
            "q-1",
            Command(
                2,
                Int("w", 1, 3000),
                Int("v", 1, 100000),
                into=Collect,
                function="collect",
                most=100,
            ),
            Command(3, Int("i", 1, 1100), into=Give, function="give", returns="int", most=100),
            Command(4, Int("w", 1, 3000), into=Pack, function="pack", returns="int", most=30),
            Command(5, Int("d", 0, 3000), into=Alike, function="alike", returns="int", most=3000),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(1, 400), n=(1, 200))
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> list[str]:
        shelf = Shelf(case.pebbles)
        lines: list[str] = []
        trace.after(START, shelf)
        for order in case.commands:
            match order:
                case Collect(w, v):
                    shelf.collect(w, v)
                    trace.after(COLLECT, shelf, order, None, o=order)
                case Give(i):
                    lines.append(str(shelf.give(i)))
                    trace.after(GIVE, shelf, order, lines[-1], o=order)
                case Pack(w):
                    lines.append(str(shelf.pack(w)))
                    trace.after(PACK, shelf, order, lines[-1], o=order)
                case Alike(d):
                    lines.append(str(shelf.alike(d)))
                    trace.after(ALIKE, shelf, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 1, 400, usual=100)
        n = rng.scaled(size, 1, 200, usual=40)
        return built(rng, q, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "emptied",
            Case(
                [(3000, 100000)],
                [
                    Give(2),
                    Pack(3000),
                    Collect(1, 1),
                    Give(1),
                    Give(2),
                    Give(2),
                    Pack(1),
                    Alike(3000),
                ],
            ),
        )
        yield "largest", kept(rng, 3231, 1000, 3000, 3000)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-pebbles", built(rng, 40, 3)


@hookimpl
def judge_problems() -> list[Jewels]:
    return [Jewels()]
