"""Board, remove, rotate and merge queues of numbered cars."""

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
    Look,
    Problem,
    Rng,
    Row,
    Scene,
    SizeBounds,
    Sizes,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.rules import require_distinct


class Embark(NamedTuple):
    w: int


class Leave(NamedTuple):
    x: int


class Hurry(NamedTuple):
    x: int


class Shut(NamedTuple):
    b: int


Order = Embark | Leave | Hurry | Shut


@dataclass(frozen=True)
class Case:
    m: int
    plates: list[int]
    weights: list[int]
    commands: list[Order]


class Quay:
    """Lane b is a ring through the marker -b. Rotating a lane only moves its marker."""

    def __init__(self, n: int, m: int, plates: list[int], weights: list[int]) -> None:
        self.weight = dict(zip(plates, weights, strict=True))
        self.first_lane = {x: at // (n // m) + 1 for at, x in enumerate(plates)}
        self.now_in = {b: b for b in range(1, m + 1)}
        self.after = {-b: -b for b in self.now_in}
        self.before = dict(self.after)
        for x, b in self.first_lane.items():
            self.insert(x, -b)

    def join(self, x: int, y: int) -> None:
        self.after[x], self.before[y] = y, x

    def insert(self, x: int, ahead_of: int) -> None:
        self.join(self.before[ahead_of], x)
        self.join(x, ahead_of)

    def unlink(self, x: int) -> None:
        self.join(self.before.pop(x), self.after.pop(x))

    def embark(self, w: int) -> int:
        total = 0
        for b in self.now_in:
            x = self.after.get(-b, -b)
            if x != -b:
                self.unlink(x)
                if self.weight[x] <= w:
                    total += self.weight[x]
                else:
                    self.insert(x, -b)
        return total

    def leave(self, x: int) -> int:
        if x not in self.after:
            return -1
        self.unlink(x)
        return x

    def hurry(self, x: int) -> int:
        if x not in self.after:
            return -1
        b = self.now_in[self.first_lane[x]]
        self.unlink(-b)
        self.insert(-b, x)
        return b

    def shut(self, b: int) -> int:
        if -b not in self.after:
            return -1
        to = min(
            (each for each in self.now_in.values() if each != b), key=lambda each: (each < b, each)
        )
        last = self.before[-b]
        self.join(self.before[-to], -b)
        self.join(last, -to)
        self.unlink(-b)
        self.now_in = {lane: to if now == b else now for lane, now in self.now_in.items()}
        return b


def shown(quay: Quay) -> Scene:
    rows = []
    for b in quay.now_in:
        row, x = (
            [Look(f"[{b}]" if -b in quay.after else f"({b})", Tone.BLUE)],
            quay.after.get(-b, -b),
        )
        while x != -b and len(row) < 9:
            row.append(Look(f"{x}:{quay.weight[x]}"))
            x = quay.after[x]
        rows.append(row)
    return Scene(
        [
            Board(
                rows,
                title=Text(
                    "[lane] or (closed), then plate:weight", "[줄] 또는 (닫힌 줄), 번호:무게"
                ),
                base=None,
            )
        ]
    )


def order_scene(quay: Quay, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name == "x")
    return replace(shown(quay), values=values, touches=set(named))


START = Step(
    "start",
    Text("The lanes at the start, front first", "처음의 대기 줄입니다. 왼쪽이 앞입니다"),
    rule=Text(
        "n cars wait for a ferry in lanes 1 to m. Each has its own plate number, and a "
        "weight. In the order given, the first n/m fill lane 1 from the front, the next n/m "
        "fill lane 2, and so on. All the lanes are open at first.",
        "차 n대가 1번부터 m번까지의 줄에서 배를 기다립니다. 차마다 고유한 번호와 무게가 "
        "있습니다. 주어진 순서대로 처음 n/m대가 1번 줄을 앞에서부터 채우고, 다음 n/m대가 2번 "
        "줄을 채우는 식입니다. 처음에는 모든 줄이 열려 있습니다.",
    ),
    scene=shown,
)
EMBARK = Step(
    "embark",
    Text("A ferry takes cars of up to {o.w}", "무게 {o.w} 이하의 차를 태웁니다"),
    rule=Text(
        "In each lane that has a car, the front car boards for good if it weighs at most w, "
        "and otherwise goes to the back of its lane. Print the total weight that boarded, "
        "which may be 0.",
        "차가 있는 모든 줄에서 맨 앞의 차가, 무게가 w 이하이면 배에 타서 사라지고 그렇지 "
        "않으면 그 줄의 맨 뒤로 갑니다. 배에 탄 차의 무게의 합을 출력합니다. 없으면 0입니다.",
    ),
    scene=order_scene,
    prints=1,
)
LEAVE = Step(
    "leave",
    Text("Car {o.x} leaves, if it is there", "{o.x}번 차가 있으면 떠납니다"),
    rule=Text(
        "If car x is in a lane, it drives away: print x. Otherwise print -1.",
        "x번 차가 줄에 있으면 떠나고, x를 출력합니다. 없으면 -1을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
HURRY = Step(
    "hurry",
    Text("Car {o.x} and those behind it go first", "{o.x}번 차와 그 뒤의 차가 앞으로 갑니다"),
    rule=Text(
        "If car x is in a lane, it and all the cars behind it move to the front of that lane, "
        "in order: print the lane's number. Otherwise print -1.",
        "x번 차가 줄에 있으면 그 차와 그 뒤의 모든 차가 순서대로 그 줄의 맨 앞으로 가고, 줄의 "
        "번호를 출력합니다. 없으면 -1을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
SHUT = Step(
    "shut",
    Text("Lane {o.b} is closed", "{o.b}번 줄을 닫습니다"),
    rule=Text(
        "If lane b is closed already, print -1. Otherwise close it for good, and print b. Its "
        "cars go, in order, to the back of the first open lane among b + 1, …, m, 1, …, b − "
        "1. Either lane may be empty.",
        "b번 줄이 이미 닫혀 있으면 -1을 출력합니다. 그렇지 않으면 그 줄을 영영 닫고 b를 "
        "출력합니다. 그 줄의 차는 b + 1, …, m, 1, …, b − 1번 중 처음으로 열려 있는 줄의 맨 "
        "뒤로 순서대로 갑니다. 두 줄 모두 비어 있을 수 있습니다.",
    ),
    scene=order_scene,
    prints=1,
)


def queued(rng: Rng, q: int, n: int, m: int, top: int, mix: Sequence[float]) -> Case:
    step = max(1, top // (n + 3))
    known = [step * each for each in rng.shuffled(range(1, n + 3))]
    lanes, found = set(range(1, m + 1)), list[Order]()
    for kind in rng.weighted(dict(enumerate(mix)), q - 1):
        if kind == 3 and lanes != {b := rng.randint(1, m)}:
            lanes.discard(b)
            found.append(Shut(b))
        elif kind in (1, 2):
            found.append((Leave, Hurry)[kind - 1](rng.choice(known)))
        else:
            found.append(Embark(rng.randint(1, top) // rng.choice((1, 3, n)) or 1))
    return Case(m, known[:n], rng.ints(n, 1, top), found)


def built(rng: Rng, q: int, n: int, m: int) -> Case:
    return queued(rng, q, n - n % m, m, rng.choice((9, 9, 10**9)), (2, 1, 4, 1))


class GiftFactory(Problem[Case]):
    id = "gift-factory"
    aliases = ("santa-gift-factory", "산타의 선물 공장", "선착장 대기 줄")
    title = Text("Ferry lanes", "선착장 대기 줄")
    level = "Platinum IV"
    tags = ("recent", "commands", "data-structures", "linked-list")
    techniques = ("linked-list",)
    exam = "2022 H2 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("q", 1, 100000)),
        Line(
            Keyword(100),
            Int("n", 1, 100000),
            Int("m", 1, "min(n, 10)"),
            Row(Int("plates", 1, 10**9), "n"),
            Row(Int("weights", 1, 10**9), "n"),
        ),
        Commands(
            "commands",
            "q-1",
            Command(200, Int("w", 1, 10**9), into=Embark, function="embark", returns="long"),
            Command(300, Int("x", 1, 10**9), into=Leave, function="leave", returns="int"),
            Command(400, Int("x", 1, 10**9), into=Hurry, function="hurry", returns="int"),
            Command(500, Index("b", "m"), into=Shut, function="shut", returns="int"),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(1, 2000), n=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            len(case.plates) % case.m == 0, "m must divide n", "n은 m의 배수여야 합니다", at="m"
        )
        require_distinct(
            case.plates, "two cars have one plate", "두 차의 번호가 같습니다", at="plates[{}]"
        )
        closed = {order.b for order in case.commands if isinstance(order, Shut)}
        require(
            len(closed) < case.m,
            "the last open lane may not be closed",
            "마지막 남은 줄은 닫을 수 없습니다",
        )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        quay = Quay(len(case.plates), case.m, case.plates, case.weights)
        lines: list[str] = []
        trace.after(START, quay)
        for order in case.commands:
            match order:
                case Embark(w):
                    lines.append(str(quay.embark(w)))
                    trace.after(EMBARK, quay, order, lines[-1], o=order)
                case Leave(x):
                    lines.append(str(quay.leave(x)))
                    trace.after(LEAVE, quay, order, lines[-1], o=order)
                case Hurry(x):
                    lines.append(str(quay.hurry(x)))
                    trace.after(HURRY, quay, order, lines[-1], o=order)
                case Shut(b):
                    lines.append(str(quay.shut(b)))
                    trace.after(SHUT, quay, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 1, 2000, usual=150)
        n = rng.scaled(size, 1, 2000, usual=120)
        m = rng.scaled(size, 1, min(n, 10))
        return built(rng, q, n, m)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "beyond-32-bits",
            Case(
                10, list(range(1, 11)), [10**9] * 10, [Embark(10**9), Shut(10), Embark(1), Hurry(1)]
            ),
        )
        yield "long-lanes", queued(rng, 100_000, 100_000, 2, 10**9, (1, 2, 7, 0.0005))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-cars", queued(rng, 30, 12, rng.choice((2, 3, 4)), 9, (3, 1, 4, 1))


@hookimpl
def judge_problems() -> list[GiftFactory]:
    return [GiftFactory()]
