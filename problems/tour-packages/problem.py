"""Take the order that pays most after the cost of the way there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from typing import NamedTuple

from judge.kit import (
    Board,
    Command,
    Commands,
    Format,
    Index,
    Int,
    Keyword,
    Limits,
    Line,
    Problem,
    Rng,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Trace,
    Tuples,
    hookimpl,
    require,
)


class Offer(NamedTuple):
    i: int
    p: int
    d: int


class Cancel(NamedTuple):
    i: int


class Deliver(NamedTuple):
    pass


class Relocate(NamedTuple):
    s: int


Order = Offer | Cancel | Deliver | Relocate


@dataclass(frozen=True)
class Case:
    n: int
    roads: list[tuple[int, int, int]]
    commands: list[Order]


class Kitchen:
    def __init__(self, roads: list[tuple[int, int, int]]) -> None:
        self.ways = defaultdict(list)
        for u, v, w in roads:
            self.ways[u].append((v, w))
            self.ways[v].append((u, w))
        self.orders: dict[int, tuple[int, int]] = {}
        self.relocate(0)

    def relocate(self, s: int) -> None:
        self.cost: dict[int, int] = {}
        self.heap: list[tuple[int, int]] = []
        reached = [(0, s)]
        while reached:
            cost, u = heappop(reached)
            if u not in self.cost:
                self.cost[u] = cost
                for v, w in self.ways[u]:
                    heappush(reached, (cost + w, v))
        for i, (p, d) in self.orders.items():
            self.offer(i, p, d)

    def offer(self, i: int, p: int, d: int) -> None:
        self.orders[i] = (p, d)
        if d in self.cost and self.cost[d] <= p:
            heappush(self.heap, (self.cost[d] - p, i))

    def cancel(self, i: int) -> None:
        self.orders.pop(i, None)

    def deliver(self) -> int:
        while self.heap:
            _, i = heappop(self.heap)
            if self.orders.pop(i, None):
                return i
        return -1


def shown(kitchen: Kitchen) -> Scene:
    rows: list[list[int | str]] = [
        [i, p, d, kitchen.cost.get(d, "-")] for i, (p, d) in list(kitchen.orders.items())[:20]
    ]
    costs = [kitchen.cost.get(u) for u in range(max(kitchen.cost) + 1)]
    title = Text("Order, pay, place, cost", "주문, 요금, 장소, 비용")
    return Scene(
        [Board(rows or [["-"]], title=title, base=None)],
        states=[State(Text("the costs", "장소별 비용"), costs, base=0)],
    )


def order_scene(kitchen: Kitchen, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name == "i")
    return replace(shown(kitchen), values=values, touches=set(named))


START = Step(
    "start",
    Text("The kitchen is at place 0, with no orders", "가게는 0번 장소에 있고 주문은 없습니다"),
    rule=Text(
        "A town has places 0 to n − 1 and m two-way roads, each with a cost. A road may join "
        "a place to itself, several may join the same places, and some places may be cut off. "
        "Your kitchen is at place 0 at first.",
        "마을에 0번부터 n − 1번까지의 장소와 양방향 도로 m개가 있고, 도로마다 비용이 "
        "있습니다. 양 끝이 같은 도로나 같은 두 장소를 잇는 도로가 여럿 있을 수 있고, 갈 수 "
        "없는 장소도 있을 수 있습니다. 가게는 처음에 0번 장소에 있습니다.",
    ),
    scene=shown,
)
OFFER = Step(
    "offer",
    Text("Order {o.i} pays {o.p} for place {o.d}", "{o.i}번 주문: {o.d}번 장소, 요금 {o.p}"),
    rule=Text(
        "Order i comes in, paying p for a delivery to place d.",
        "d번 장소로 배달하면 요금 p를 주는 i번 주문이 들어옵니다.",
    ),
    scene=order_scene,
)
CANCEL = Step(
    "cancel",
    Text("Order {o.i} is cancelled, if it is there", "{o.i}번 주문이 있으면 취소합니다"),
    rule=Text(
        "If order i is waiting, it is cancelled. Otherwise nothing happens, now or later.",
        "i번 주문이 기다리고 있으면 취소합니다. 없으면 지금도 나중에도 아무 영향이 없습니다.",
    ),
    scene=order_scene,
)
DELIVER = Step(
    "deliver",
    Text("The best order is delivered", "가장 좋은 주문을 배달합니다"),
    rule=Text(
        "Of the orders that are worth taking, deliver the one with the greatest gain, and "
        "then the smallest number. Print its number, and it is gone. If there is none, print "
        "-1, and all the orders stay.",
        "받을 만한 주문 중 이익이 가장 큰 것, 같으면 번호가 가장 작은 것을 배달합니다. 그 "
        "번호를 출력하고 주문은 사라집니다. 그런 주문이 없으면 -1을 출력하고 모든 주문은 "
        "그대로 남습니다.",
    ),
    scene=order_scene,
    prints=1,
)
RELOCATE = Step(
    "relocate",
    Text("The kitchen moves to place {o.s}", "가게를 {o.s}번 장소로 옮깁니다"),
    rule=Text(
        "The kitchen moves to place s, for the waiting orders and for later ones. It may be "
        "there already.",
        "가게를 s번 장소로 옮깁니다. 기다리는 주문과 앞으로의 주문에 모두 적용됩니다. 지금과 "
        "같은 장소일 수도 있습니다.",
    ),
    scene=order_scene,
)


def trading(
    rng: Rng, q: int, n: int, m: int, longest: int, mix: Sequence[float], sort: bool = False
) -> Case:
    """With `sort`, all the orders come first."""
    kinds = [*rng.rationed(dict(enumerate(mix)), q - 2, {0: 30000, 1: 30000, 2: 29999, 3: 15}), 2]
    top = min(30000, 1 + kinds.count(0))
    ids, found = iter(rng.shuffled(range(1, top + 1))), list[Order]()
    for kind in sorted(kinds, key=bool) if sort else kinds:
        if kind == 0:
            found.append(Offer(next(ids), rng.randint(1, 3 * longest), rng.randint(0, n - 1)))
        elif kind == 1:
            found.append(Cancel(rng.randint(1, top)))
        else:
            found.append(Deliver() if kind == 2 else Relocate(rng.randint(0, n - 1)))
    return Case(
        n,
        [(rng.randint(0, n - 1), rng.randint(0, n - 1), rng.randint(1, longest)) for _ in range(m)],
        found,
    )


def built(rng: Rng, q: int, n: int, m: int) -> Case:
    return trading(rng, q, n, m, rng.choice((2, 5, 100)), (6, 2, 3, 1))


class TourPackages(Problem[Case]):
    id = "tour-packages"
    aliases = ("codetree-tour", "코드트리 투어", "배달 주문")
    title = Text("Delivery orders", "배달 주문")
    level = "Gold I"
    tags = ("recent", "commands", "shortest-paths", "priority-queue")
    techniques = ("dijkstra", "lazy-deletion")
    exam = "2024 H1 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("q", 2, 100000)),
        Line(
            Keyword(100),
            Int("n", 1, 2000),
            Int("m", 1, 10000),
            Tuples(
                "roads", "m", Index("u", "n", base=0), Index("v", "n", base=0), Int("w", 1, 100)
            ),
        ),
        Commands(
            "commands",
            "q-1",
            Command(
                200,
                Int("i", 1, 30000),
                Int("p", 1, 10000),
                Index("d", "n", base=0),
                into=Offer,
                function="offer",
                most=30000,
            ),
            Command(300, Int("i", 1, 30000), into=Cancel, function="cancel", most=30000),
            Command(400, into=Deliver, function="deliver", returns="int", least=1, most=30000),
            Command(500, Index("s", "n", base=0), into=Relocate, function="relocate", most=15),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(2, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        ids = [order.i for order in case.commands if isinstance(order, Offer)]
        require(
            len(set(ids)) == len(ids), "two orders have one number", "두 주문의 번호가 같습니다"
        )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        kitchen = Kitchen(case.roads)
        lines: list[str] = []
        trace.after(START, kitchen)
        for order in case.commands:
            match order:
                case Offer(i, p, d):
                    kitchen.offer(i, p, d)
                    trace.after(OFFER, kitchen, order, None, o=order)
                case Cancel(i):
                    kitchen.cancel(i)
                    trace.after(CANCEL, kitchen, order, None, o=order)
                case Deliver():
                    lines.append(str(kitchen.deliver()))
                    trace.after(DELIVER, kitchen, order, lines[-1], o=order)
                case Relocate(s):
                    kitchen.relocate(s)
                    trace.after(RELOCATE, kitchen, order, None, o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 2, 2000, usual=150)
        n = rng.scaled(size, 1, 2000, usual=20)
        m = rng.scaled(size, 1, 10000, usual=40)
        return built(rng, q, n, m)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "cancelled-too-early",
            Case(
                2,
                [(0, 0, 9), (1, 0, 3), (0, 1, 7)],
                [Cancel(1), Offer(1, 3, 1), Offer(2, 10000, 0), Deliver(), Deliver(), Deliver()],
            ),
        )
        yield "busiest-day", trading(rng, 90_016, 2000, 10_000, 100, (1, 1, 1, 1), sort=True)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-town", built(rng, 70, 4, rng.randint(2, 6))


@hookimpl
def judge_problems() -> list[TourPackages]:
    return [TourPackages()]
