"""Keep every house's warmth up to date while a heating network grows."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from heapq import heapify, heappop, heappush
from itertools import islice, pairwise
from typing import NamedTuple

from judge.kit import (
    Board,
    Command,
    Commands,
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
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)

MAX_HOUSES, MAX_COMMANDS, MAX_HEAT, MAX_LOSS = 50_000, 100_000, 20, 9
SHOWN_HOUSES, SHOWN_PIPES = 10, 8


class Pipe(NamedTuple):
    a: int
    b: int
    w: int


class Boiler(NamedTuple):
    a: int
    t: int


class Pump(NamedTuple):
    a: int


class Measure(NamedTuple):
    a: int


class Survey(NamedTuple):
    t: int


Order = Pipe | Boiler | Pump | Measure | Survey
Offer = tuple[int, int]
"""Heat that reaches a house: its temperature, negated to suit a min-heap, and the house."""


@dataclass(frozen=True)
class Village:
    n: int
    commands: list[Order]


class Network:
    """Warmth never falls, so each change only needs a search of the houses that it warms.

    A house can get warmer at most 20 times, which bounds the work of all the searches together.
    """

    def __init__(self, n: int) -> None:
        self.warmth = [0] * (n + 1)
        self.pipes: list[list[tuple[int, int]]] = [[] for _ in self.warmth]
        self.pumps = [False] * (n + 1)
        self.at_least = [0] * (MAX_HEAT + 1)
        self.warmed: dict[int, int] = {}
        """The houses that the last search warmed, and how warm each was before."""

    def offer(self, a: int, b: int, w: int) -> Offer:
        loss = w // 2 if self.pumps[a] else w
        return loss - self.warmth[a], b

    def spread(self, offers: list[Offer]) -> int:
        """Dijkstra's algorithm: the hottest offer comes first, so no house is warmed twice."""
        self.warmed = {}
        heapify(offers)
        while offers:
            negated, a = heappop(offers)
            if -negated > self.warmth[a]:
                self.warm(a, -negated)
                for b, w in self.pipes[a]:
                    offer = self.offer(a, b, w)
                    if -offer[0] > self.warmth[b]:
                        heappush(offers, offer)
        return len(self.warmed)

    def warm(self, a: int, heat: int) -> None:
        for level in range(self.warmth[a] + 1, heat + 1):
            self.at_least[level] += 1
        self.warmed[a] = self.warmth[a]
        self.warmth[a] = heat

    def lay_pipe(self, a: int, b: int, w: int) -> int:
        self.pipes[a].append((b, w))
        self.pipes[b].append((a, w))
        return self.spread([self.offer(a, b, w), self.offer(b, a, w)])

    def fit_pump(self, a: int) -> int:
        if self.pumps[a]:
            return -1
        self.pumps[a] = True
        return self.spread([self.offer(a, b, w) for b, w in self.pipes[a]])

    def obey(self, order: Order) -> int:
        match order:
            case Pipe(a, b, w):
                return self.lay_pipe(a, b, w)
            case Boiler(a, t):
                return self.spread([(-t, a)])
            case Pump(a):
                return self.fit_pump(a)
            case Measure(a):
                return self.warmth[a]
            case Survey(t):
                return self.at_least[t]


def warmed_by(network: Network, order: Order, printed: int) -> dict[int, int]:
    return network.warmed if isinstance(order, Pipe | Boiler | Pump) and printed > 0 else {}


def named_houses(order: Order) -> list[int]:
    if isinstance(order, Survey):
        return []
    return [order.a, order.b] if isinstance(order, Pipe) else [order.a]


def note_rules(trace: Trace, network: Network, order: Order, printed: int) -> None:
    warmed, warmth, pumps = warmed_by(network, order, printed), network.warmth, network.pumps
    houses = [*warmed, order.a] if isinstance(order, Pump) and printed >= 0 else warmed
    pipes = [Pipe(a, b, w) for a in houses for b, w in network.pipes[a]]
    if isinstance(order, Pipe):
        pipes.append(order)
        trace.rule(BOTH_WAYS, when=order.a in warmed)
    for one, other, w in pipes:
        for a, b in ((one, other), (other, one)):
            halved = warmth[a] - w // 2
            trace.rule(ROUND_DOWN, when=pumps[a] and w % 2 and b in warmed and halved == warmth[b])
            trace.rule(FAR_PUMP, when=pumps[b] and halved > warmth[b])
    trace.rule(SECOND_PUMP, when=printed == -1)


def house_row(network: Network, a: int, warmed: Collection[int]) -> list[Look]:
    heat, pipes = network.warmth[a], network.pipes[a]
    return [
        Look(f"[{a}]P" if network.pumps[a] else f"[{a}]", Tone.BLUE),
        Look(f"{heat}↑", Tone.RED) if a in warmed else Look(str(heat), Tone.ORANGE),
        *(Look(f"→{b}:{network.offer(a, b, w)[0] + heat}") for b, w in pipes[:SHOWN_PIPES]),
        *([Look("...")] if len(pipes) > SHOWN_PIPES else []),
    ]


def village(network: Network, named: Collection[int] = (), warmed: Collection[int] = ()) -> Scene:
    first = range(1, len(network.warmth))[:SHOWN_HOUSES]
    shown = sorted({*first, *named, *islice(warmed, SHOWN_HOUSES)})
    title = Text("[house] (P: pump), warmth, →neighbour:loss", "[집] (P: 펌프), 온기, →이웃:손실")
    at_least = network.at_least[1:]
    exactly = [count - warmer for count, warmer in pairwise([*at_least, 0])]
    return Scene(
        [Board([house_row(network, a, warmed) for a in shown], title=title, base=None)],
        states=[
            State(Text("each house's warmth", "집별 온기"), network.warmth[1:]),
            State(Text("the houses with a pump", "펌프가 있는 집"), network.pumps[1:]),
            State(Text("the houses of each warmth", "온기별 집의 수"), exactly),
            State(
                Text("the houses of each warmth or more", "온기가 각 값 이상인 집의 수"), at_least
            ),
        ],
    )


def start_scene(network: Network) -> Scene:
    return village(network)


def order_scene(network: Network, order: Order, printed: int) -> Scene:
    """It touches houses, by number, and the surveys whose counts it changes or asks for."""
    named, warmed = named_houses(order), warmed_by(network, order, printed)
    touches: set[int | Survey] = {*named, *warmed}
    for a, before in warmed.items():
        touches.update(map(Survey, range(before + 1, network.warmth[a] + 1)))
    if isinstance(order, Survey):
        touches.add(order)
    elif isinstance(order, Pump) and printed >= 0:
        touches.update(b for b, _ in network.pipes[order.a])
    scene = village(network, named, warmed)
    return replace(scene, values={Text("prints", "출력"): printed}, touches=touches)


START = Step(
    "start",
    Text("Every house is cold", "모든 집이 차갑습니다"),
    rule=Text(
        "At first there are no pipes, boilers or pumps, and every house has warmth 0.",
        "처음에는 배관도 보일러도 펌프도 없고, 모든 집의 온기는 0입니다.",
    ),
    scene=start_scene,
)
PIPE = Step(
    "pipe",
    Text(
        "Lay a pipe with loss {order.w} between houses {order.a} and {order.b}",
        "{order.a}번 집과 {order.b}번 집을 손실이 {order.w}인 배관으로 잇습니다",
    ),
    rule=Text(
        "Heat may cross the pipe either way and travel on. It loses w, or half of w, rounded down, "
        "if it enters from a house with a pump. Print how many houses got warmer.",
        "열은 배관을 어느 방향으로든 지나 계속 퍼집니다. 온도는 w만큼, 들어가는 쪽 집에 펌프가 "
        "있으면 w의 절반(소수점 버림)만큼 내려갑니다. 더 따뜻해진 집의 수를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
BOILER = Step(
    "boiler",
    Text(
        "Install a boiler of temperature {order.t} in house {order.a}",
        "{order.a}번 집에 온도가 {order.t}인 보일러를 놓습니다",
    ),
    rule=Text(
        "Earlier boilers keep working, and a house's warmth is the hottest heat that reaches it by "
        "any route. Print how many houses got warmer.",
        "이미 있던 보일러도 계속 작동하며, 집의 온기는 어느 경로로든 그 집에 닿는 열의 온도 중 "
        "최댓값입니다. 더 따뜻해진 집의 수를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
PUMP = Step(
    "pump",
    Text("Fit a pump in house {order.a}", "{order.a}번 집에 펌프를 답니다"),
    rule=Text(
        "If the house has a pump already, print -1. Otherwise heat that leaves it now loses only "
        "half of a pipe's loss, rounded down: print how many houses got warmer.",
        "이미 펌프가 있으면 -1을 출력합니다. 없으면 이제 그 집에서 나가는 열은 손실의 절반(소수점 "
        "버림)만큼만 식으며, 더 따뜻해진 집의 수를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
MEASURE = Step(
    "measure",
    Text("Measure the warmth of house {order.a}", "{order.a}번 집의 온기를 잽니다"),
    rule=Text(
        "Print the hottest heat that reaches the house, or 0 if none above 0 does.",
        "그 집에 닿는 열의 온도 중 최댓값을 출력합니다. 닿는 열이 없거나 모두 0 이하이면 0입니다.",
    ),
    scene=order_scene,
    prints=1,
)
SURVEY = Step(
    "survey",
    Text("Count the houses with warmth {order.t} or more", "온기가 {order.t} 이상인 집을 셉니다"),
    rule=Text(
        "Print how many houses have warmth t or more.", "온기가 t 이상인 집의 수를 출력합니다."
    ),
    scene=order_scene,
    prints=1,
)
STEPS = {Pipe: PIPE, Boiler: BOILER, Pump: PUMP, Measure: MEASURE, Survey: SURVEY}
BOTH_WAYS = Rule(
    "both-ways",
    Text(
        "A new pipe also carries heat from b to a.",
        "새 배관으로는 b번 집에서 a번 집으로도 열이 흐릅니다.",
    ),
)
ROUND_DOWN = Rule(
    "round-down",
    Text(
        "A halved loss is rounded down, so a loss of 1 becomes 0.",
        "손실의 절반은 소수점 아래를 버리므로, 손실 1은 0이 됩니다.",
    ),
)
FAR_PUMP = Rule(
    "far-pump",
    Text(
        "A pump in the house where the heat arrives has no effect.",
        "열이 도착하는 쪽 집의 펌프는 아무 영향이 없습니다.",
    ),
)
SECOND_PUMP = Rule(
    "second-pump",
    Text(
        "A second pump in a house changes nothing, and prints -1.",
        "이미 펌프가 있는 집에 또 달려고 하면 아무것도 바꾸지 않고 -1을 출력합니다.",
    ),
)


def orders(rng: Rng, n: int, count: int, shape: str, mix: tuple[int, ...]) -> list[Order]:
    """`mix` weighs the five commands. Boilers tend to get hotter, so that late ones still count."""
    heaviest, coolest = rng.choice((2, 4, MAX_LOSS)), rng.choice((1, 6, 15))
    partners: dict[str, Callable[[int], int]] = {
        "streets": lambda a: (a + rng.randint(0, 2)) % n + 1,
        "hubs": lambda a: rng.randint(1, 1 + n // 20),
        "tangle": lambda a: rng.randint(1, n),
    }
    makers: tuple[Callable[[int, int], Order], ...] = (
        lambda a, top: Pipe(a, partners[shape](a), rng.randint(1, heaviest)),
        lambda a, top: Boiler(a, rng.randint(max(1, top - 4), top)),
        lambda a, top: Pump(a),
        lambda a, top: Measure(a),
        lambda a, top: Survey(rng.randint(1, top)),
    )
    values = zip(rng.weighted(dict(enumerate(mix)), count), rng.ints(count, 1, n), strict=True)
    return [
        makers[kind](a, coolest + (MAX_HEAT + 1 - coolest) * at // count)
        for at, (kind, a) in enumerate(values)
    ]


def stoked(rng: Rng, built: list[Order], houses: int) -> Village:
    """Fill up with boilers that rise by 2 at a time, each step warming a whole network anew."""
    count = MAX_COMMANDS - len(built)
    rest: list[Order] = []
    for at, a in enumerate(rng.ints(count, 1, houses)):
        t = 2 + MAX_HEAT // 2 * at // count * 2
        if at % 3 == 0:
            rest.append(Boiler(a, t))
        elif at % 3 == 1:
            rest.append(Survey(t - at % 2))
        else:
            rest.append(Measure(a) if at % 2 else Pump(1))
    return Village(MAX_HOUSES, built + rest)


class HeatingPipes(Problem[Village]):
    id = "heating-pipes"
    aliases = ("마을 난방",)
    title = Text("Heating pipes", "마을 난방")
    level = "Platinum V"
    tags = ("original", "commands", "data-structures", "shortest-paths")
    techniques = ("dijkstra",)
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 1, MAX_HOUSES), Int("q", 1, MAX_COMMANDS)),
        Commands(
            "commands",
            "q",
            Command(
                100,
                Index("a", "n"),
                Index("b", "n"),
                Int("w", 1, MAX_LOSS),
                into=Pipe,
                function="add_pipe",
                returns="int",
            ),
            Command(
                200,
                Index("a", "n"),
                Int("t", 1, MAX_HEAT),
                into=Boiler,
                function="boiler",
                returns="int",
            ),
            Command(300, Index("a", "n"), into=Pump, function="pump", returns="int"),
            Command(400, Index("a", "n"), into=Measure, function="measure", returns="int"),
            Command(500, Int("t", 1, MAX_HEAT), into=Survey, function="survey", returns="int"),
        ),
        into=Village,
    )
    # More would make a first submission wait, and the largest edge cases have them.
    size_bounds = SizeBounds(q=(1, 5000))

    def solve(self, case: Village, trace: Trace) -> list[int]:
        network, lines = Network(case.n), []
        trace.after(START, network)
        for order in case.commands:
            printed = network.obey(order)
            lines.append(printed)
            trace.after(STEPS[type(order)], network, order, printed, order=order)
            if trace:
                note_rules(trace, network, order, printed)
        return lines

    def generate(self, rng: Rng, size: float) -> Village:
        n, count = (
            rng.scaled(size, 2, MAX_HOUSES, usual=80),
            rng.scaled(size, 1, MAX_COMMANDS, usual=400),
        )
        shape = rng.choice(("streets", "hubs", "tangle"))
        mix = rng.choice(((8, 2, 2, 2, 2), (10, 1, 3, 2, 2), (4, 3, 3, 2, 2)))
        return Village(n, orders(rng, n, count, shape, mix))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Village]]:
        yield "smallest", Village(1, [Measure(1)])
        yield "no-boiler", Village(3, [Pipe(1, 2, 1), Pump(1), Pump(1), Survey(1), Measure(2)])
        yield "cooler-boiler", Village(1, [Boiler(1, 20), Boiler(1, 3), Boiler(1, 20), Survey(20)])
        yield (
            "heat-just-runs-out",
            Village(3, [Boiler(1, 5), Pipe(1, 2, 5), Pipe(3, 1, 4), Survey(1)]),
        )
        yield (
            "loops-and-twin-pipes",
            Village(2, [Pipe(1, 1, 1), Pipe(1, 2, 2), Pipe(1, 2, 7), Boiler(1, 9), Measure(2)]),
        )
        yield (
            "pump-helps-one-way",
            Village(
                2, [Pipe(1, 2, 7), Pump(2), Boiler(1, 9), Measure(2), Boiler(2, 20), Measure(1)]
            ),
        )
        yield (
            "detour-is-warmer",
            Village(3, [Pipe(1, 3, 5), Pipe(1, 2, 1), Pipe(2, 3, 1), Boiler(1, 9), Measure(3)]),
        )
        street = range(1, 15_000)
        lossless: list[Order] = [*(Pipe(a, a + 1, 1) for a in street), *map(Pump, street)]
        yield "long-lossless-street", stoked(rng, lossless, len(street))
        spokes: list[Order] = [Pipe(1, b, rng.randint(1, 3)) for b in range(2, 25_001)]
        yield "one-great-hub", stoked(rng, spokes, len(spokes))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Village:
        return Village(sizes["n"], orders(rng, sizes["n"], sizes["q"], "tangle", (1, 1, 1, 4, 4)))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Village]]:
        n = rng.randint(2, 4)
        yield "few-houses", Village(n, orders(rng, n, 300, "tangle", (1, 2, 1, 4, 4)))
        yield "barely-warm", self.drawn(rng, n=(2, 3), q=300, t=(1, 2), w=(1, 2, 3))


@hookimpl
def judge_problems() -> list[HeatingPipes]:
    return [HeatingPipes()]
