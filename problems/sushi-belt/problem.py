"""Count the travellers and bags at a carousel that may be very long."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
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
    Word,
    hookimpl,
    require,
)


class Load(NamedTuple):
    t: int
    x: int
    name: str


class Arrive(NamedTuple):
    t: int
    x: int
    name: str
    n: int


class Census(NamedTuple):
    t: int


Order = Load | Arrive | Census


@dataclass(frozen=True)
class Case:
    w: int
    commands: list[Order]


class Hall:
    """A bag is known by where it would have been at time 0."""

    def __init__(self, w: int) -> None:
        self.w, self.bags = w, 0
        self.spot: dict[str, int] = {}
        self.wants: dict[str, int] = {}
        self.early: dict[str, list[int]] = defaultdict(list)
        self.pickups: list[tuple[int, str]] = []

    def plan(self, t: int, origin: int, name: str) -> None:
        heappush(self.pickups, (t + (self.spot[name] - origin - t) % self.w, name))

    def load(self, t: int, x: int, name: str) -> None:
        self.bags += 1
        if name in self.spot:
            self.plan(t, x - t, name)
        else:
            self.early[name].append(x - t)

    def arrive(self, t: int, x: int, name: str, n: int) -> None:
        self.spot[name], self.wants[name] = x, n
        for origin in self.early.pop(name, ()):
            self.plan(t, origin, name)

    def census(self, t: int) -> list[int]:
        while self.pickups and self.pickups[0][0] <= t:
            _, name = heappop(self.pickups)
            self.bags -= 1
            self.wants[name] -= 1
            if not self.wants[name]:
                del self.wants[name]
        return [len(self.wants), self.bags]


def shown(hall: Hall) -> Scene:
    rows: list[list[int | str]] = [[name, time] for time, name in sorted(hall.pickups)[:12]]
    rows += [[name, "?"] for name, bags in list(hall.early.items())[:6] for _ in bags[:3]]
    return Scene(
        [
            Board(
                rows or [["-"]],
                title=Text("Each bag's owner, and when it is taken", "가방의 주인과 찾아가는 시각"),
                base=None,
            )
        ]
    )


def order_scene(hall: Hall, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name == "name")
    return replace(shown(hall), values=values, touches=set(named))


START = Step(
    "start",
    Text("The carousel is empty", "벨트가 비어 있습니다"),
    rule=Text(
        "A carousel is a ring of positions 0 to w − 1. At every whole time, each bag on it "
        "moves on by one position, from w − 1 to 0. Any number of bags may share a position. "
        "Each bag has the name of one traveller, who alone can take it. Travellers stand "
        "still.",
        "수하물 벨트는 위치 0부터 w − 1까지가 이어진 원입니다. 정수 시각마다 벨트 위의 모든 "
        "가방이 한 칸씩 나아가며, w − 1의 다음은 0입니다. 한 위치에 가방이 몇 개든 있을 수 "
        "있습니다. 가방마다 주인의 이름이 적혀 있고 주인만 가져갈 수 있습니다. 여행객은 "
        "움직이지 않습니다.",
    ),
    scene=shown,
)
LOAD = Step(
    "load",
    Text(
        "Time {o.t}: a bag of {o.name} is put on at {o.x}",
        "시각 {o.t}: {o.name}의 가방을 {o.x}에 올립니다",
    ),
    rule=Text(
        "At time t, a bag is put on at position x. Its owner may not have arrived yet.",
        "시각 t에 위치 x에 가방을 올립니다. 주인이 아직 오지 않았을 수도 있습니다.",
    ),
    scene=order_scene,
)
ARRIVE = Step(
    "arrive",
    Text("Time {o.t}: {o.name} arrives at {o.x}", "시각 {o.t}: {o.name} 도착, 위치 {o.x}"),
    rule=Text(
        "At time t, that traveller arrives at position x, to wait for n bags.",
        "시각 t에 그 여행객이 위치 x에 와서 가방 n개를 기다립니다.",
    ),
    scene=order_scene,
)
CENSUS = Step(
    "census",
    Text("Time {o.t}: count travellers and bags", "시각 {o.t}: 여행객과 가방을 셉니다"),
    rule=Text(
        "Print the number of travellers at the carousel at time t, and the number of bags on it.",
        "시각 t에 벨트 앞에 있는 여행객의 수와 벨트 위의 가방 수를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)


def free_spots(hall: Hall, t: int, seated: dict[int, str]) -> Callable[[int], bool]:
    hall.census(t - 1)
    return lambda x: seated.get(x) not in hall.wants


def flight(rng: Rng, w: int, q: int, people: int, pause: int) -> Case:
    names = ["".join("abcdefghij"[int(digit)] for digit in str(at)) for at in range(people)]
    bags = [*names, *(rng.choice(names) for _ in range((q - 2 * people - 1) // 2 if names else 0))]
    plan = [*((100, name) for name in bags), *((200, name) for name in names)]
    plan = [*rng.shuffled(plan + [(300, "")] * (q - len(plan) - 1)), (300, "")]
    owned, hall, seated, found, t = Counter(bags), Hall(w), dict[int, str](), list[Order](), 0
    for kind, name in plan:
        t, x = t + rng.randint(1, pause), rng.randint(0, w - 1)
        if kind == 100:
            found.append(Load(t, x, name))
            hall.load(t, x, name)
        elif kind == 200:
            is_free = free_spots(hall, t, seated)
            while not is_free(x):
                x = (x + 1) % w
            seated[x] = name
            found.append(Arrive(t, x, name, owned[name]))
            hall.arrive(t, x, name, owned[name])
        else:
            found.append(Census(t))
    return Case(w, found)


def built(rng: Rng, w: int, q: int) -> Case:
    people = min(w, (q - 1) // 2, 1 + q // rng.choice((4, 9)))
    return flight(rng, w, q, people, min(10**9 // q, rng.choice((1, 2, 1 + w // 3))))


class SushiBelt(Problem[Case]):
    id = "sushi-belt"
    aliases = ("codetree-omakase", "코드트리 오마카세", "수하물 벨트")
    title = Text("Baggage carousel", "수하물 벨트")
    level = "Platinum III"
    tags = ("recent", "commands", "data-structures", "priority-queue")
    techniques = ("event-queue", "wrap-around")
    exam = "2023 H2 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("w", 3, 10**9), Int("q", 1, 100000)),
        Commands(
            "commands",
            "q",
            Command(
                100,
                Int("t", 1, 10**9),
                Index("x", "w", base=0),
                Word("name", "abcdefghijklmnopqrstuvwxyz", 1, 30),
                into=Load,
                function="load",
            ),
            Command(
                200,
                Int("t", 1, 10**9),
                Index("x", "w", base=0),
                Word("name", "abcdefghijklmnopqrstuvwxyz", 1, 30),
                Int("n", 1, 100000),
                into=Arrive,
                function="arrive",
                most=15000,
            ),
            Command(
                300, Int("t", 1, 10**9), into=Census, function="census", returns="list", least=1
            ),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        owned = Counter(order.name for order in case.commands if isinstance(order, Load))
        hall, seated, last = Hall(case.w), dict[int, str](), 0
        for at, order in enumerate(case.commands):
            require(
                order.t > last,
                "the times must rise",
                "시각은 점점 커져야 합니다",
                at=f"commands[{at}].t",
            )
            last = order.t
            if isinstance(order, Load):
                hall.load(*order)
            elif isinstance(order, Arrive):
                alone = order.name not in hall.spot and free_spots(hall, order.t, seated)(order.x)
                require(
                    alone,
                    "a traveller arrives once, at a free place",
                    "여행객은 한 번만, 빈자리에 도착해야 합니다",
                    at=f"commands[{at}]",
                )
                enough = order.n == owned[order.name]
                require(
                    enough,
                    "n must be the number of that name's bags",
                    "n은 그 이름의 가방 수여야 합니다",
                    at=f"commands[{at}].n",
                )
                seated[order.x] = order.name
                hall.arrive(*order)
        require(
            owned.keys() == hall.spot.keys(),
            "a bag's owner never arrives",
            "주인이 오지 않는 가방이 있습니다",
        )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        hall = Hall(case.w)
        lines: list[str] = []
        trace.after(START, hall)
        for order in case.commands:
            match order:
                case Load(t, x, name):
                    hall.load(t, x, name)
                    trace.after(LOAD, hall, order, None, o=order)
                case Arrive(t, x, name, n):
                    hall.arrive(t, x, name, n)
                    trace.after(ARRIVE, hall, order, None, o=order)
                case Census(t):
                    lines.append(" ".join(map(str, hall.census(t))))
                    trace.after(CENSUS, hall, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        w = rng.scaled(size, 3, 1000000000, usual=30)
        q = rng.scaled(size, 1, 2000, usual=150)
        return built(rng, w, q)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "taken-at-once",
            Case(3, [Load(1, 2, "a"), Arrive(2, 0, "a", 2), Census(3), Load(4, 0, "a"), Census(5)]),
        )
        yield (
            "longest-wait",
            Case(10**9, [Arrive(1, 0, "z" * 30, 1), Load(10**9 - 1, 1, "z" * 30), Census(10**9)]),
        )
        yield "full-flight", flight(rng, 10**9, 100_000, 15_000, 10_000)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "short-carousel", flight(rng, rng.randint(4, 7), 30, 4, 2)


@hookimpl
def judge_problems() -> list[SushiBelt]:
    return [SushiBelt()]
