"""Count the fires that reach a tower, in a tree that keeps changing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
    Row,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)


class Toggle(NamedTuple):
    c: int


class Stoke(NamedTuple):
    c: int
    x: int


class Exchange(NamedTuple):
    a: int
    b: int


class Heard(NamedTuple):
    c: int


Order = Toggle | Stoke | Exchange | Heard


@dataclass(frozen=True)
class Case:
    parents: list[int]
    ranges: list[int]
    commands: list[Order]


DIGIT = 18


def depths(parents: list[int]) -> dict[int, int]:
    """Of the towers that lead to the capital, nearest first."""
    children = defaultdict(list)
    for tower, parent in enumerate(parents, 1):
        children[parent].append(tower)
    depth, order = {0: 0}, [0]
    for tower in order:
        order += children[tower]
        depth.update(dict.fromkeys(children[tower], depth[tower] + 1))
    return depth


def fire(reach: int) -> int:
    return ((1 << DIGIT * (min(reach, 20) + 1)) - 1) // ((1 << DIGIT) - 1)


class Chain:
    """Digit j of a tower's tally counts the fires that get there with j or more links to spare."""

    def __init__(self, parents: list[int], ranges: list[int]) -> None:
        self.parent, self.own = [0, *parents], [0, *map(fire, ranges)]
        self.clear, self.tally = [False] + [True] * len(parents), self.own[:]
        for tower in list(depths(parents))[:0:-1]:
            self.tally[self.parent[tower]] += self.tally[tower] >> DIGIT

    def send(self, tower: int, amount: int, sign: int) -> None:
        while amount and self.clear[tower]:
            tower, amount = self.parent[tower], amount >> DIGIT
            self.tally[tower] += sign * amount

    def toggle(self, c: int) -> None:
        self.send(c, self.tally[c], -1)
        self.clear[c] = not self.clear[c]
        self.send(c, self.tally[c], 1)

    def stoke(self, c: int, x: int) -> None:
        change = fire(x) - self.own[c]
        self.own[c] += change
        self.tally[c] += change
        self.send(c, abs(change), 1 if change > 0 else -1)

    def exchange(self, a: int, b: int) -> None:
        for tower, parent in ((a, self.parent[b]), (b, self.parent[a])):
            self.send(tower, self.tally[tower], -1)
            self.parent[tower] = parent
            self.send(tower, self.tally[tower], 1)

    def heard(self, c: int) -> int:
        return self.tally[c] % (1 << DIGIT) - 1


def shown(chain: Chain) -> Scene:
    towers = range(1, min(len(chain.parent), 21))
    rows = [
        [
            t,
            chain.parent[t],
            chain.own[t].bit_length() // DIGIT,
            "o" if chain.clear[t] else "x",
            chain.heard(t),
        ]
        for t in towers
    ]
    title = Text(
        "Tower, parent, range, link clear, fires seen", "봉수대, 상위, 범위, 맑음, 보이는 불"
    )
    return Scene(
        [Board(rows, title=title, base=None)],
        states=[State(Text("the parents", "상위 봉수대"), chain.parent[1:])],
    )


def order_scene(chain: Chain, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name in ("a", "b", "c"))
    return replace(shown(chain), values=values, touches=set(named))


START = Step(
    "start",
    Text("The towers at the start", "처음의 봉수대입니다"),
    rule=Text(
        "Beacon towers 1 to n pass news towards the capital, which is number 0. Each tower "
        "has one parent, and they form a tree. Each has a range, and the link to its parent "
        "is clear or foggy. At first every link is clear.",
        "1번부터 n번까지의 봉수대가 0번인 도성 쪽으로 소식을 전합니다. 봉수대마다 상위 "
        "봉수대가 하나씩 있어 전체가 트리를 이룹니다. 봉수대마다 범위가 있고, 상위로 가는 "
        "구간은 맑거나 안개가 끼어 있습니다. 처음에는 모든 구간이 맑습니다.",
    ),
    scene=shown,
)
TOGGLE = Step(
    "toggle",
    Text("The weather changes above tower {o.c}", "{o.c}번 봉수대 위의 날씨가 바뀝니다"),
    rule=Text(
        "The link from c to its parent changes, from clear to foggy or back.",
        "c에서 상위로 가는 구간이 맑으면 안개가 끼고, 안개가 끼어 있으면 맑아집니다.",
    ),
    scene=order_scene,
)
STOKE = Step(
    "stoke",
    Text("Tower {o.c} gets a range of {o.x}", "{o.c}번 봉수대의 범위가 {o.x}로 바뀝니다"),
    rule=Text("The range of c becomes x.", "c의 범위가 x가 됩니다."),
    scene=order_scene,
)
EXCHANGE = Step(
    "exchange",
    Text("Towers {o.a} and {o.b} exchange parents", "{o.a}번과 {o.b}번이 상위 봉수대를 맞바꿉니다"),
    rule=Text(
        "a and b exchange parents. Each takes along everything below it, its range, and the "
        "weather of its own link. With the same parent, nothing changes.",
        "a와 b가 상위 봉수대를 맞바꿉니다. 각자 자기 아래의 모든 봉수대와 자기 범위, 자기 "
        "구간의 날씨를 그대로 가지고 갑니다. 상위가 같으면 바뀌는 것이 없습니다.",
    ),
    scene=order_scene,
)
HEARD = Step(
    "heard",
    Text("Count the fires that reach tower {o.c}", "{o.c}번 봉수대에 닿는 불을 셉니다"),
    rule=Text(
        "Print how many other towers' fires reach c. The link above c does not matter.",
        "c에 닿는 다른 봉수대의 불이 몇 개인지 출력합니다. c 위의 구간은 상관없습니다.",
    ),
    scene=order_scene,
    prints=1,
)


def orders(rng: Rng, parents: list[int], count: int, mix: Sequence[int], top: int) -> list[Order]:
    """Questions go to the `top` towers that are nearest to the capital."""
    depth, n, found = depths(parents), len(parents), list[Order]()
    levels = defaultdict(list)
    for tower in depth:
        levels[depth[tower]].append(tower)
    near = list(depth)[1 : top + 1]
    for kind, c in zip(
        rng.weighted(dict(enumerate(mix)), count), rng.ints(count, 1, n), strict=True
    ):
        if kind == 0:
            found.append(Toggle(c))
        elif kind == 1:
            found.append(Stoke(c, rng.randint(1, min(n, rng.choice((3, 25, n))))))
        elif kind == 2 and (other := rng.choice(levels[depth[c]])) != c:
            found.append(Exchange(c, other))
        else:
            found.append(Heard(rng.choice(near)))
    return found


def built(rng: Rng, n: int, q: int) -> Case:
    parents, places, deep = [0] * n, [(0, 1), (0, 1)], rng.choice((0, 0.5, 0.9))
    for tower in rng.shuffled(range(n)):
        parents[tower], depth = places.pop(
            -1 if rng.chance(deep) else rng.randint(0, len(places) - 1)
        )
        places += [(tower + 1, depth + 1)] * (2 if depth < 20 else 0)
    ranges = rng.ints(n, 1, min(n, rng.choice((3, 25, n))))
    return Case(parents, ranges, orders(rng, parents, q - 1, (2, 2, 3, 4), 1 + n // 2))


def bushy(rng: Rng, n: int) -> Case:
    parents = [tower // 2 for tower in range(n)]
    return Case(parents, [n] * n, orders(rng, parents, n - 1, (1, 1, 1, 3), 2))


class ChatRooms(Problem[Case]):
    id = "chat-rooms"
    aliases = ("codetree-messenger", "코드트리 메신저", "봉수대")
    title = Text("Beacon towers", "봉수대")
    level = "Platinum IV"
    tags = ("recent", "commands", "data-structures", "trees")
    techniques = ("tree-paths",)
    exam = "2023 H2 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 1, 100000), Int("q", 1, 100000)),
        Line(
            Keyword(100),
            Row(Index("parents", "n", blank=True), "n"),
            Row(Int("ranges", 1, "n"), "n"),
        ),
        Commands(
            "commands",
            "q-1",
            Command(200, Index("c", "n"), into=Toggle, function="toggle"),
            Command(300, Index("c", "n"), Int("x", 1, "n"), into=Stoke, function="stoke"),
            Command(400, Index("a", "n"), Index("b", "n"), into=Exchange, function="exchange"),
            Command(500, Index("c", "n"), into=Heard, function="heard", returns="int"),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(n=(1, 2000), q=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        depth = depths(case.parents)
        shallow = len(depth) > len(case.parents) and max(depth.values()) <= 20
        require(
            shallow,
            "every tower must be within 20 links of the capital",
            "모든 봉수대는 도성에서 20단계 안에 있어야 합니다",
            at="parents",
        )
        require(
            max(Counter(case.parents).values()) <= 2,
            "a tower has more than two children",
            "하위 봉수대가 셋 이상인 곳이 있습니다",
            at="parents",
        )
        for at, order in enumerate(case.commands):
            if isinstance(order, Exchange):
                level = order.a != order.b and depth[order.a] == depth[order.b]
                require(
                    level,
                    "a and b must be two towers of equal depth",
                    "a와 b는 깊이가 같은 서로 다른 봉수대여야 합니다",
                    at=f"commands[{at}]",
                )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        chain = Chain(case.parents, case.ranges)
        lines: list[str] = []
        trace.after(START, chain)
        for order in case.commands:
            match order:
                case Toggle(c):
                    chain.toggle(c)
                    trace.after(TOGGLE, chain, order, None, o=order)
                case Stoke(c, x):
                    chain.stoke(c, x)
                    trace.after(STOKE, chain, order, None, o=order)
                case Exchange(a, b):
                    chain.exchange(a, b)
                    trace.after(EXCHANGE, chain, order, None, o=order)
                case Heard(c):
                    lines.append(str(chain.heard(c)))
                    trace.after(HEARD, chain, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 1, 2000, usual=60)
        q = rng.scaled(size, 1, 2000, usual=200)
        return built(rng, n, q)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "deepest",
            Case(
                list(range(20)),
                list(range(1, 21)),
                [Heard(1), Stoke(20, 18), Heard(1), Heard(2), Toggle(1), Heard(1)],
            ),
        )
        yield "largest-tree", bushy(rng, 100_000)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-towers", built(rng, rng.randint(4, 9), 80)


@hookimpl
def judge_problems() -> list[ChatRooms]:
    return [ChatRooms()]
