"""Flip and stack piles of pancakes; two with the same filling are packed when they meet."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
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
    Row,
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

MAX_PANCAKES, MAX_PLATES, MAX_COMMANDS, MAX_FILLING = 200_000, 10_000, 100_000, 100
SHOWN_PLATES, SHOWN_PANCAKES = 8, 12


class Flip(NamedTuple):
    a: int
    b: int


class Slide(NamedTuple):
    a: int
    b: int


class Pull(NamedTuple):
    x: int


class Put(NamedTuple):
    x: int
    b: int


class Peek(NamedTuple):
    a: int


Order = Flip | Slide | Pull | Put | Peek


@dataclass(frozen=True)
class Stall:
    m: int
    filling: list[int]
    plate: list[int]
    commands: list[Order]


class Piles:
    """Each pile is a linked list between two end nodes, which are numbered after the pancakes.

    A node knows its two neighbours but not which is above, so a pile is turned over by swapping
    its ends. An end node has no filling, and its one neighbour is in `first`.
    """

    def __init__(self, case: Stall) -> None:
        count = len(case.filling)
        self.filling = [0, *case.filling] + [0] * (2 * case.m)
        self.first, self.second = [0] * len(self.filling), [0] * len(self.filling)
        self.present = [True] * (count + 1)
        self.bottom = {a: count + a for a in range(1, case.m + 1)}
        self.top = {a: end + case.m for a, end in self.bottom.items()}
        for a in self.bottom:
            self.clear(a)
        for x, a in enumerate(case.plate, 1):
            end = self.top[a]
            self.first[x], self.second[x] = end, self.first[end]
            self.relink(self.first[end], end, x)
            self.first[end] = x

    def clear(self, a: int) -> None:
        self.first[self.top[a]], self.first[self.bottom[a]] = self.bottom[a], self.top[a]

    def beyond(self, node: int, behind: int) -> int:
        return self.second[node] if self.first[node] == behind else self.first[node]

    def relink(self, node: int, old: int, new: int) -> None:
        links = self.first if self.first[node] == old else self.second
        links[node] = new

    def join(self, u: int, left_u: int, v: int, left_v: int) -> int:
        """Bring `u` and `v` together in place of the nodes that left them; count the pairs."""
        pairs = 0
        while self.filling[u] and self.filling[u] == self.filling[v]:
            self.present[u] = self.present[v] = False
            u, left_u = self.beyond(u, left_u), u
            v, left_v = self.beyond(v, left_v), v
            pairs += 1
        self.relink(u, left_u, v)
        self.relink(v, left_v, u)
        return pairs

    def flip(self, a: int, b: int) -> int:
        self.top[a], self.bottom[a] = self.bottom[a], self.top[a]
        return self.slide(a, b)

    def slide(self, a: int, b: int) -> int:
        if a == b:
            return 0
        lid, base = self.top[b], self.bottom[a]
        pairs = self.join(self.first[lid], lid, self.first[base], base)
        self.top[a], self.top[b] = lid, self.top[a]
        self.clear(a)
        return pairs

    def pull(self, x: int) -> int:
        self.present[x] = False
        return self.join(self.first[x], x, self.second[x], x)

    def put(self, x: int, b: int) -> int:
        pairs = self.pull(x) if self.present[x] else 0
        lid = self.top[b]
        below = self.first[lid]
        self.first[x], self.second[x], self.first[lid] = lid, below, x
        self.present[x] = True
        return pairs + self.join(below, lid, x, below)

    def peek(self, a: int) -> list[int]:
        top, bottom = self.first[self.top[a]], self.first[self.bottom[a]]
        return [top, bottom] if self.filling[top] else [-1]

    def obey(self, order: Order) -> list[int]:
        match order:
            case Flip(a, b):
                return [self.flip(a, b)]
            case Slide(a, b):
                return [self.slide(a, b)]
            case Pull(x):
                return [self.pull(x) if self.present[x] else -1]
            case Put(x, b):
                return [self.put(x, b)]
            case Peek(a):
                return self.peek(a)


def pile_row(piles: Piles, a: int) -> list[Look]:
    tones = (Tone.PURPLE, Tone.ORANGE, Tone.GREEN, Tone.CYAN, Tone.YELLOW)
    row: list[Look] = []
    behind, x = piles.top[a], piles.first[piles.top[a]]
    while piles.filling[x] and len(row) < SHOWN_PANCAKES:
        row.append(Look(f"{x}:{piles.filling[x]}", tones[piles.filling[x] % len(tones)]))
        behind, x = x, piles.beyond(x, behind)
    return [Look(f"[{a}]", Tone.FAINT), *row, *([Look("...")] if piles.filling[x] else [])]


def counter(piles: Piles, named: list[int]) -> Scene:
    shown = sorted({*range(1, min(len(piles.top), SHOWN_PLATES) + 1), *named})
    title = Text("[plate] pancake:filling, from the top down", "[접시] 호떡:소, 맨 위부터")
    return Scene(
        [Board([pile_row(piles, a) for a in shown], title=title, base=None)],
        states=[State(Text("the pancakes on a plate", "접시 위에 있는 호떡"), piles.present[1:])],
    )


def start_scene(piles: Piles) -> Scene:
    return counter(piles, [])


def order_scene(piles: Piles, order: Order, line: list[int]) -> Scene:
    """It touches the plates and the pancake that it names."""
    named = [getattr(order, name) for name in ("a", "b") if hasattr(order, name)]
    pancakes = [("pancake", order.x)] if isinstance(order, Pull | Put) else []
    values = {Text("prints", "출력"): " ".join(map(str, line))}
    return replace(counter(piles, named), values=values, touches=[*named, *pancakes])


START = Step(
    "start",
    Text("The piles at the start", "처음의 더미입니다"),
    rule=Text(
        "In a pile the larger numbers lie higher. Pancakes that touch from the start are not "
        "packed.",
        "더미에서는 번호가 큰 호떡이 위에 놓입니다. 처음부터 맞닿아 있던 호떡은 포장되지 않습니다.",
    ),
    scene=start_scene,
)
FLIP = Step(
    "flip",
    Text(
        "Flip the pile on plate {order.a} onto plate {order.b}",
        "{order.a}번 접시의 더미를 뒤집어 {order.b}번 접시에 얹습니다",
    ),
    rule=Text(
        "The two tops meet, and pairs are packed there for as long as they match: print how many. "
        "Onto its own plate, the pile is only turned over.",
        "두 더미의 맨 위 호떡이 맞닿고, 소가 같은 동안 그 자리에서 계속 포장됩니다. 그 "
        "쌍의 수를 출력합니다. 같은 접시라면 뒤집기만 합니다.",
    ),
    scene=order_scene,
    prints=1,
)
SLIDE = Step(
    "slide",
    Text(
        "Slide the pile on plate {order.a} onto plate {order.b}",
        "{order.a}번 접시의 더미를 그대로 {order.b}번 접시에 얹습니다",
    ),
    rule=Text(
        "The moved pile's bottom meets the other's top, and pairs are packed there for as long as "
        "they match: print how many. Onto its own plate, nothing changes.",
        "옮긴 더미의 맨 아래와 다른 더미의 맨 위가 맞닿고, 소가 같은 동안 계속 포장됩니다. "
        "그 쌍의 수를 출력합니다. 같은 접시라면 아무것도 바뀌지 않습니다.",
    ),
    scene=order_scene,
    prints=1,
)
PULL = Step(
    "pull",
    Text("Pull out pancake {order.x}", "{order.x}번 호떡을 뺍니다"),
    rule=Text(
        "Print -1 if it is on no plate. Otherwise its two neighbours meet: print how many pairs "
        "are packed there.",
        "어느 접시에도 없으면 -1을 출력합니다. 있으면 바로 위아래의 호떡이 맞닿으며, 그 "
        "자리에서 포장된 쌍의 수를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
PUT = Step(
    "put",
    Text(
        "Put pancake {order.x} on plate {order.b}", "{order.x}번 호떡을 {order.b}번 접시에 올립니다"
    ),
    rule=Text(
        "If it is on a plate, pull it out first, and finish that packing. Then it meets the top "
        "of the pile. Print the pairs of both together.",
        "접시 위에 있으면 먼저 빼내고 그에 따른 포장을 마칩니다. 이어서 더미의 맨 위 호떡과 "
        "맞닿습니다. 두 번에 걸쳐 포장된 쌍의 수를 더해 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
PEEK = Step(
    "peek",
    Text("Look at plate {order.a}", "{order.a}번 접시를 확인합니다"),
    rule=Text(
        "Print the top pancake and then the bottom one, or just -1 if the plate is empty.",
        "맨 위 호떡과 맨 아래 호떡의 번호를 차례로 출력하고, 접시가 비어 있으면 -1 하나만 "
        "출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
STEPS = {Flip: FLIP, Slide: SLIDE, Pull: PULL, Put: PUT, Peek: PEEK}


def orders(rng: Rng, n: int, m: int, count: int, mix: tuple[int, ...]) -> list[Order]:
    """`mix` weighs the five commands, in the order of their numbers."""
    kinds = rng.weighted(dict(enumerate(mix)), count)
    values = zip(
        kinds, rng.ints(count, 1, n), rng.ints(count, 1, m), rng.ints(count, 1, m), strict=True
    )
    makers: tuple[Callable[[int, int, int], Order], ...] = (
        lambda x, a, b: Flip(a, b),
        lambda x, a, b: Slide(a, b),
        lambda x, a, b: Pull(x),
        lambda x, a, b: Put(x, b),
        lambda x, a, b: Peek(a),
    )
    return [makers[kind](x, a, b) for kind, x, a, b in values]


class PancakePairs(Problem[Stall]):
    id = "pancake-pairs"
    aliases = ("호떡 포장",)
    title = Text("Pancake pairs", "호떡 포장")
    level = "Platinum IV"
    tags = ("original", "commands", "data-structures", "linked-list")
    techniques = ("linked-list",)
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 1, MAX_PANCAKES), Int("m", 1, MAX_PLATES), Int("q", 1, MAX_COMMANDS)),
        Row(Int("filling", 1, MAX_FILLING), "n"),
        Row(Index("plate", "m"), "n"),
        Commands(
            "commands",
            "q",
            Command(
                100, Index("a", "m"), Index("b", "m"), into=Flip, function="flip", returns="int"
            ),
            Command(
                200, Index("a", "m"), Index("b", "m"), into=Slide, function="slide", returns="int"
            ),
            Command(300, Index("x", "n"), into=Pull, function="pull", returns="int"),
            Command(400, Index("x", "n"), Index("b", "m"), into=Put, function="put", returns="int"),
            Command(500, Index("a", "m"), into=Peek, function="look", returns="list"),
        ),
        into=Stall,
    )
    # Larger ones would make a first submission wait, and the tall piles have them.
    size_bounds = SizeBounds(n=(1, 10_000), q=(1, 5000))

    def solve(self, case: Stall, trace: Trace) -> list[list[int]]:
        piles, lines = Piles(case), []
        trace.after(START, piles)
        for order in case.commands:
            lines.append(piles.obey(order))
            trace.after(STEPS[type(order)], piles, order, lines[-1], order=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Stall:
        n, m = rng.scaled(size, 2, MAX_PANCAKES, usual=60), rng.scaled(size, 1, MAX_PLATES, usual=7)
        shape = rng.choice(("two fillings", "many fillings", "twin piles", "palindrome"))
        filling = rng.ints(n, 1, 2 if shape == "two fillings" else rng.choice((3, 6)))
        plate = rng.ints(n, 1, m)
        if shape == "twin piles":
            filling = [filling[x // 2] for x in range(n)]
            plate = [(plate[x // 2] + x % 2) % m + 1 for x in range(n)]
        elif shape == "palindrome":
            filling = [filling[min(x, n - 1 - x)] for x in range(n)]
            plate = [plate[min(x, n - 1 - x)] for x in range(n)]
        mix = rng.choice(((3, 2, 2, 4, 4), (2, 1, 1, 8, 4), (5, 3, 1, 3, 5)))
        count = rng.scaled(size, 1, MAX_COMMANDS, usual=400)
        return Stall(m, filling, plate, orders(rng, n, m, count, mix))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Stall]]:
        yield "smallest", Stall(1, [1], [1], [Peek(1)])
        yield "empty-plates", Stall(3, [1], [2], [Flip(1, 3), Slide(1, 2), Flip(2, 3), Peek(2)])
        yield "onto-its-own-plate", Stall(1, [1, 2, 1], [1] * 3, [Flip(1, 1), Slide(1, 1), Peek(1)])
        yield "pulled-twice", Stall(1, [1, 2], [1, 1], [Pull(1), Pull(1), Put(1, 1), Peek(1)])
        yield (
            "put-back-on-its-twin",
            Stall(1, [5, 5], [1, 1], [Peek(1), Put(2, 1), Pull(1), Peek(1)]),
        )
        yield (
            "old-pairs-stay",
            Stall(2, [1, 1, 1, 1], [1, 1, 1, 2], [Slide(2, 1), Peek(1), Pull(3)]),
        )
        yield "one-put-packs-twice", Stall(1, [3, 1, 3, 1], [1] * 4, [Put(2, 1), Peek(1), Pull(2)])
        half = rng.ints(20_000, 1, MAX_FILLING)
        chain: list[Order] = [Peek(1), Pull(20_001), Peek(1), Pull(1), Put(1, 1), Peek(1)]
        yield "long-chain-of-pairs", Stall(1, [*half, 1, *half[::-1]], [1] * 40_001, chain)
        n = MAX_PANCAKES
        for name, mix in (
            ("tall-pile-flipped", (16, 1, 0, 1, 2)),
            ("tall-pile-pulled", (2, 4, 5, 4, 2)),
        ):
            commands = orders(rng, n, 2, MAX_COMMANDS, mix)
            yield name, Stall(2, rng.ints(n, 1, MAX_FILLING), [1] * n, commands)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Stall:
        n, m, q = sizes["n"], sizes["m"], sizes["q"]
        return Stall(m, rng.ints(n, 1, 3), rng.ints(n, 1, m), orders(rng, n, m, q, (1, 1, 1, 1, 1)))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Stall]]:
        yield "few-pancakes", self.drawn(rng, n=(1, 2, 3), m=(1, 2), q=300, filling=(1, 2))
        yield (
            "plates-run-empty",
            self.drawn(rng, n=8, m=2, q=300, filling=(1, 2), commands=(100, 200, 300, 500)),
        )


@hookimpl
def judge_problems() -> list[PancakePairs]:
    return [PancakePairs()]
