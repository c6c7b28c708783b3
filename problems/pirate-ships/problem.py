"""Harness the five strongest dogs that have rested."""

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
    Scene,
    SizeBounds,
    Sizes,
    Step,
    Text,
    Trace,
    Tuples,
    hookimpl,
    require,
)
from judge.kit.rules import require_distinct


class Adopt(NamedTuple):
    i: int
    p: int
    r: int


class Train(NamedTuple):
    i: int
    p: int


class Mush(NamedTuple):
    pass


Order = Adopt | Train | Mush


@dataclass(frozen=True)
class Case:
    dogs: list[tuple[int, int, int]]
    commands: list[Order]


class Kennel:
    """An entry of the heap is true only if its dog is ready, with just that power."""

    def __init__(self, dogs: list[tuple[int, int, int]]) -> None:
        self.power = {i: p for i, p, _ in dogs}
        self.rest = {i: r for i, _, r in dogs}
        self.ready, self.time = set(self.power), 0
        self.heap = sorted((-p, i) for i, p, _ in dogs)
        self.returns: list[tuple[int, int]] = []

    def adopt(self, i: int, p: int, r: int) -> None:
        self.rest[i] = r
        self.ready.add(i)
        self.train(i, p)

    def train(self, i: int, p: int) -> None:
        self.time += 1
        self.power[i] = p
        heappush(self.heap, (-p, i))

    def mush(self) -> list[int]:
        self.time += 1
        while self.returns and self.returns[0][0] <= self.time:
            _, i = heappop(self.returns)
            self.ready.add(i)
            heappush(self.heap, (-self.power[i], i))
        team: list[int] = []
        while self.heap and len(team) < 5:
            key, i = heappop(self.heap)
            if i in self.ready and -key == self.power[i]:
                self.ready.remove(i)
                team.append(i)
                heappush(self.returns, (self.time + self.rest[i], i))
        return [sum(self.power[i] for i in team), len(team), *team]


def shown(kennel: Kennel) -> Scene:
    back = {i: time + 1 for time, i in kennel.returns if time > kennel.time}
    rows = [[i, p, kennel.rest[i], back.get(i, "-")] for i, p in list(kennel.power.items())[:20]]
    return Scene(
        [
            Board(
                rows,
                title=Text(
                    "Dog, power, rest, ready again at", "번호, 힘, 휴식, 다시 준비되는 시각"
                ),
                base=None,
            )
        ],
        values={Text("time", "시각"): kennel.time + 1},
    )


def order_scene(kennel: Kennel, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name == "i")
    return replace(shown(kennel), values=values, touches=set(named))


START = Step(
    "start",
    Text("The dogs at time 1", "시각 1의 개들입니다"),
    rule=Text(
        "Each dog in a kennel has its own number, a power and a time of rest. The j-th line "
        "of commands, counting the first, happens at time j. A new dog is ready at once. A "
        "dog with a rest of r that runs at time t is ready again from time t + r.",
        "썰매 개마다 고유한 번호, 힘, 휴식 시간이 있습니다. 첫 줄을 포함해 j번째 명령 줄은 "
        "시각 j에 일어납니다. 새로 온 개는 곧바로 준비된 상태입니다. 휴식 시간이 r인 개가 "
        "시각 t에 달리면 시각 t + r부터 다시 준비됩니다.",
    ),
    scene=shown,
)
ADOPT = Step(
    "adopt",
    Text("Dog {o.i} joins", "{o.i}번 개가 들어옵니다"),
    rule=Text(
        "Dog i joins, with power p and rest r.", "힘이 p, 휴식 시간이 r인 i번 개가 들어옵니다."
    ),
    scene=order_scene,
)
TRAIN = Step(
    "train",
    Text("The power of dog {o.i} becomes {o.p}", "{o.i}번 개의 힘이 {o.p}로 바뀝니다"),
    rule=Text(
        "The power of dog i becomes p, which may be higher, lower, the same, or one that it "
        "has had before. Whether it is ready, and when it will be, does not change.",
        "i번 개의 힘이 p가 됩니다. 지금보다 크거나 작거나 같을 수 있고 예전의 값일 수도 "
        "있습니다. 준비 여부와 다시 준비되는 시각은 바뀌지 않습니다.",
    ),
    scene=order_scene,
)
MUSH = Step(
    "mush",
    Text("A team is harnessed", "썰매에 개를 맵니다"),
    rule=Text(
        "Order the ready dogs by greater power, and then by smaller number. The first five "
        "run, or all if there are fewer. Print the sum of their powers, how many they are, "
        "and their numbers in that order. With none ready, print 0 0.",
        "준비된 개를 힘이 큰 순서로, 같으면 번호가 작은 순서로 세웁니다. 앞의 다섯 마리가 "
        "달리고, 그보다 적으면 모두 달립니다. 달린 개의 힘의 합, 마릿수, 그리고 그 순서대로의 "
        "번호를 출력합니다. 준비된 개가 없으면 0 0을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)


def season(rng: Rng, q: int, n: int, strongest: int, longest: int, mix: Sequence[float]) -> Case:
    kinds = [*rng.rationed(dict(enumerate(mix)), q - 2, {0: 30000, 1: 10000, 2: 4999}), 2]
    count = n + kinds.count(0)
    step = rng.choice((1, 10**9 // count))
    dogs = [
        (step * i, rng.randint(1, strongest), rng.randint(1, longest))
        for i in rng.shuffled(range(1, count + 1))
    ]
    found, known = list[Order](), n
    for kind in kinds:
        if kind == 0:
            found.append(Adopt(*dogs[known]))
            known += 1
        else:
            found.append(
                Train(dogs[rng.randint(0, known - 1)][0], rng.randint(1, strongest))
                if kind == 1
                else Mush()
            )
    return Case(dogs[:n], found)


def built(rng: Rng, q: int, n: int) -> Case:
    return season(rng, q, n, rng.choice((3, 9, 100000)), rng.choice((2, 5, 30)), (1, 4, 4))


class PirateShips(Problem[Case]):
    id = "pirate-ships"
    aliases = ("pirate-captain-coddy", "해적 선장 코디", "썰매 개")
    title = Text("Sled dogs", "썰매 개")
    level = "Gold I"
    tags = ("recent", "commands", "data-structures", "priority-queue")
    techniques = ("lazy-deletion", "event-queue")
    exam = "2025 H2 AM"
    limits = Limits(seconds=1, memory_mb=128)
    format = Format(
        Line(Int("q", 2, 50000)),
        Line(
            Keyword(100),
            Int("n", 1, 30000),
            Tuples(
                "dogs", "n", Int("tag", 1, 10**9), Int("power", 1, 100000), Int("rest", 1, 1000)
            ),
        ),
        Commands(
            "commands",
            "q-1",
            Command(
                200,
                Int("i", 1, 10**9),
                Int("p", 1, 100000),
                Int("r", 1, 1000),
                into=Adopt,
                function="adopt",
                most=30000,
            ),
            Command(
                300,
                Int("i", 1, 10**9),
                Int("p", 1, 100000),
                into=Train,
                function="train",
                most=10000,
            ),
            Command(400, into=Mush, function="mush", returns="list", least=1, most=5000),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(2, 2000), n=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_distinct(
            (dog[0] for dog in case.dogs),
            "two dogs have one number",
            "두 개의 번호가 같습니다",
            at="dogs[{}]",
        )
        known = {dog[0] for dog in case.dogs}
        for at, order in enumerate(case.commands):
            if isinstance(order, Adopt | Train):
                right = (order.i in known) == isinstance(order, Train)
                require(
                    right,
                    "200 needs a new number, and 300 a known one",
                    "200에는 새 번호가, 300에는 있는 번호가 필요합니다",
                    at=f"commands[{at}].i",
                )
                known.add(order.i)

    def solve(self, case: Case, trace: Trace) -> list[str]:
        kennel = Kennel(case.dogs)
        lines: list[str] = []
        trace.after(START, kennel)
        for order in case.commands:
            match order:
                case Adopt(i, p, r):
                    kennel.adopt(i, p, r)
                    trace.after(ADOPT, kennel, order, None, o=order)
                case Train(i, p):
                    kennel.train(i, p)
                    trace.after(TRAIN, kennel, order, None, o=order)
                case Mush():
                    lines.append(" ".join(map(str, kennel.mush())))
                    trace.after(MUSH, kennel, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 2, 2000, usual=150)
        n = rng.scaled(size, 1, 2000, usual=30)
        return built(rng, q, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "same-power-again",
            Case([(1, 5, 3)], [Train(1, 7), Train(1, 5), Mush(), Mush(), Mush(), Mush()]),
        )
        yield "full-season", season(rng, 45_001, 30_000, 100_000, 1000, (6, 2, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-dogs", built(rng, 60, rng.randint(2, 8))


@hookimpl
def judge_problems() -> list[PirateShips]:
    return [PirateShips()]
