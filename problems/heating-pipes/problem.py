"""Keep every house's warmth up to date while a heating network grows."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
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
    SizeBounds,
    Sizes,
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
        self.pumps: set[int] = set()
        self.at_least = [0] * (MAX_HEAT + 1)
        self.warmed: list[int] = []

    def offer(self, a: int, b: int, w: int) -> Offer:
        loss = w // 2 if a in self.pumps else w
        return loss - self.warmth[a], b

    def spread(self, offers: list[Offer]) -> int:
        """Dijkstra's algorithm: the hottest offer comes first, so no house is warmed twice."""
        self.warmed = []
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
        self.warmth[a] = heat
        self.warmed.append(a)

    def lay_pipe(self, a: int, b: int, w: int) -> int:
        self.pipes[a].append((b, w))
        self.pipes[b].append((a, w))
        return self.spread([self.offer(a, b, w), self.offer(b, a, w)])

    def fit_pump(self, a: int) -> int:
        if a in self.pumps:
            return -1
        self.pumps.add(a)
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


def describe(order: Order) -> Text:
    match order:
        case Pipe(a, b, w):
            return Text(
                f"Lay a pipe with loss {w} between houses {a} and {b}",
                f"{a}번 집과 {b}번 집을 손실이 {w}인 배관으로 잇습니다",
            )
        case Boiler(a, t):
            return Text(
                f"Install a boiler of temperature {t} in house {a}",
                f"{a}번 집에 온도가 {t}인 보일러를 놓습니다",
            )
        case Pump(a):
            return Text(f"Fit a pump in house {a}", f"{a}번 집에 펌프를 답니다")
        case Measure(a):
            return Text(f"Measure the warmth of house {a}", f"{a}번 집의 온기를 잽니다")
        case Survey(t):
            return Text(
                f"Count the houses with warmth {t} or more", f"온기가 {t} 이상인 집을 셉니다"
            )


def house_row(network: Network, a: int, warmed: Collection[int]) -> list[Look]:
    heat, pipes = network.warmth[a], network.pipes[a]
    return [
        Look(f"[{a}]P" if a in network.pumps else f"[{a}]", Tone.BLUE),
        Look(f"{heat}↑", Tone.RED) if a in warmed else Look(str(heat), Tone.ORANGE),
        *(Look(f"→{b}:{network.offer(a, b, w)[0] + heat}") for b, w in pipes[:SHOWN_PIPES]),
        *([Look("...")] if len(pipes) > SHOWN_PIPES else []),
    ]


def draw(trace: Trace, network: Network, order: Order | None = None, printed: int = 0) -> None:
    warmed = network.warmed if isinstance(order, Pipe | Boiler | Pump) and printed > 0 else []
    named = [getattr(order, name) for name in ("a", "b") if hasattr(order, name)]
    first = range(1, len(network.warmth))[:SHOWN_HOUSES]
    rows = [house_row(network, a, warmed) for a in sorted({*first, *named, *warmed[:SHOWN_HOUSES]})]
    title = Text("[house] (P: pump), warmth, →neighbour:loss", "[집] (P: 펌프), 온기, →이웃:손실")
    trace.show(
        Text("Every house is cold", "모든 집이 차갑습니다") if order is None else describe(order),
        Board(rows, title=title, base=None),
        values=None if order is None else {Text("prints", "출력"): printed},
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
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 1, MAX_HOUSES), Int("q", 1, MAX_COMMANDS)),
        Commands(
            "commands",
            "q",
            Command(100, Index("a", "n"), Index("b", "n"), Int("w", 1, MAX_LOSS), into=Pipe),
            Command(200, Index("a", "n"), Int("t", 1, MAX_HEAT), into=Boiler),
            Command(300, Index("a", "n"), into=Pump),
            Command(400, Index("a", "n"), into=Measure),
            Command(500, Int("t", 1, MAX_HEAT), into=Survey),
        ),
        into=Village,
    )
    # More would make a first submission wait, and the largest edge cases have them.
    size_bounds = SizeBounds(q=(1, 5000))

    def solve(self, case: Village, trace: Trace) -> list[int]:
        network, lines = Network(case.n), []
        if trace.step():
            draw(trace, network)
        for order in case.commands:
            lines.append(network.obey(order))
            if trace.step():
                draw(trace, network, order, lines[-1])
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
