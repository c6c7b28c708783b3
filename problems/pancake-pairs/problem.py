"""Flip and stack piles of pancakes; two with the same filling are packed when they meet."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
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
    SizeBounds,
    Sizes,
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


def describe(order: Order) -> Text:
    match order:
        case Flip(a, b):
            return Text(
                f"Flip the pile on plate {a} onto plate {b}",
                f"{a}번 접시의 더미를 뒤집어 {b}번 접시에 얹습니다",
            )
        case Slide(a, b):
            return Text(
                f"Slide the pile on plate {a} onto plate {b}",
                f"{a}번 접시의 더미를 그대로 {b}번 접시에 얹습니다",
            )
        case Pull(x):
            return Text(f"Pull out pancake {x}", f"{x}번 호떡을 뺍니다")
        case Put(x, b):
            return Text(f"Put pancake {x} on plate {b}", f"{x}번 호떡을 {b}번 접시에 올립니다")
        case Peek(a):
            return Text(f"Look at plate {a}", f"{a}번 접시를 확인합니다")


def pile_row(piles: Piles, a: int) -> list[Look]:
    tones = (Tone.PURPLE, Tone.ORANGE, Tone.GREEN, Tone.CYAN, Tone.YELLOW)
    row: list[Look] = []
    behind, x = piles.top[a], piles.first[piles.top[a]]
    while piles.filling[x] and len(row) < SHOWN_PANCAKES:
        row.append(Look(f"{x}:{piles.filling[x]}", tones[piles.filling[x] % len(tones)]))
        behind, x = x, piles.beyond(x, behind)
    return [Look(f"[{a}]", Tone.FAINT), *row, *([Look("...")] if piles.filling[x] else [])]


def draw(trace: Trace, piles: Piles, order: Order | None = None, printed: str = "") -> None:
    named = [getattr(order, name) for name in ("a", "b") if hasattr(order, name)]
    shown = sorted({*range(1, min(len(piles.top), SHOWN_PLATES) + 1), *named})
    title = Text("[plate] pancake:filling, from the top down", "[접시] 호떡:소, 맨 위부터")
    trace.show(
        Text("The piles at the start", "처음의 더미입니다") if order is None else describe(order),
        Board([pile_row(piles, a) for a in shown], title=title, base=None),
        values={Text("prints", "출력"): printed} if printed else None,
    )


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
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 1, MAX_PANCAKES), Int("m", 1, MAX_PLATES), Int("q", 1, MAX_COMMANDS)),
        Row(Int("filling", 1, MAX_FILLING), "n"),
        Row(Index("plate", "m"), "n"),
        Commands(
            "commands",
            "q",
            Command(100, Index("a", "m"), Index("b", "m"), into=Flip),
            Command(200, Index("a", "m"), Index("b", "m"), into=Slide),
            Command(300, Index("x", "n"), into=Pull),
            Command(400, Index("x", "n"), Index("b", "m"), into=Put),
            Command(500, Index("a", "m"), into=Peek),
        ),
        into=Stall,
    )
    # Larger ones would make a first submission wait, and the tall piles have them.
    size_bounds = SizeBounds(n=(1, 10_000), q=(1, 5000))

    def solve(self, case: Stall, trace: Trace) -> list[list[int]]:
        piles, lines = Piles(case), []
        if trace.step():
            draw(trace, piles)
        for order in case.commands:
            lines.append(piles.obey(order))
            if trace.step():
                draw(trace, piles, order, " ".join(map(str, lines[-1])))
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
