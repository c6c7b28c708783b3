"""Move wagons between the fronts of sidings."""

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
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)


class Shunt(NamedTuple):
    a: int
    b: int


class Trade(NamedTuple):
    a: int
    b: int


class Halve(NamedTuple):
    a: int
    b: int


class Wagon(NamedTuple):
    x: int


class Siding(NamedTuple):
    a: int


Order = Shunt | Trade | Halve | Wagon | Siding


@dataclass(frozen=True)
class Case:
    n: int
    sidings: list[int]
    commands: list[Order]


class Yard:
    """Siding a is a ring through the marker -a, which indexes the lists from their ends."""

    def __init__(self, n: int, sidings: list[int]) -> None:
        self.after = [*range(len(sidings) + 1), *range(-n, 0)]
        self.before, self.size = self.after[:], [0] * (n + 1)
        for x, a in enumerate(sidings, 1):
            self.join(self.before[-a], x)
            self.join(x, -a)
            self.size[a] += 1

    def join(self, x: int, y: int) -> None:
        self.after[x], self.before[y] = y, x

    def carry(self, first: int, last: int, count: int, a: int, b: int) -> None:
        if count:
            self.join(self.before[first], self.after[last])
            self.join(last, self.after[-b])
            self.join(-b, first)
            self.size[a] -= count
            self.size[b] += count

    def shunt(self, a: int, b: int) -> int:
        self.carry(self.after[-a], self.before[-a], self.size[a], a, b)
        return self.size[b]

    def trade(self, a: int, b: int) -> int:
        x, y = self.after[-a], self.after[-b]
        self.carry(x, x, int(x > 0), a, b)
        self.carry(y, y, int(y > 0), b, a)
        return self.size[b]

    def halve(self, a: int, b: int) -> int:
        last, count = -a, self.size[a] // 2
        for _ in range(count):
            last = self.after[last]
        self.carry(self.after[-a], last, count, a, b)
        return self.size[b]

    def wagon(self, x: int) -> int:
        return max(-1, self.before[x]) + 2 * max(-1, self.after[x])

    def siding(self, a: int) -> int:
        return max(-1, self.after[-a]) + 2 * max(-1, self.before[-a]) + 3 * self.size[a]


def shown(yard: Yard) -> Scene:
    rows = []
    for a in range(1, min(len(yard.size), 11)):
        row, x = [Look(f"[{a}]", Tone.BLUE)], yard.after[-a]
        while x > 0 and len(row) < 13:
            row.append(Look(str(x)))
            x = yard.after[x]
        rows.append(row)
    return Scene(
        [Board(rows, base=None)],
        states=[State(Text("the sidings' sizes", "선로별 화차 수"), yard.size[1:])],
    )


def order_scene(yard: Yard, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name in ("a", "b"))
    return replace(shown(yard), values=values, touches=set(named))


START = Step(
    "start",
    Text("The sidings at the start, front first", "처음의 선로입니다. 왼쪽이 앞입니다"),
    rule=Text(
        "A yard has sidings 1 to n and wagons 1 to m. Each wagon starts on a given siding, "
        "where smaller numbers are nearer the front. A siding may be empty.",
        "조차장에 1번부터 n번까지의 선로와 1번부터 m번까지의 화차가 있습니다. 화차마다 처음 "
        "놓인 선로가 정해져 있고, 한 선로에서는 번호가 작은 화차가 앞에 있습니다. 빈 선로도 "
        "있을 수 있습니다.",
    ),
    scene=shown,
)
SHUNT = Step(
    "shunt",
    Text("All of siding {o.a} goes to {o.b}", "{o.a}번 선로의 화차가 모두 {o.b}번으로 갑니다"),
    rule=Text(
        "Move all the wagons of a, in order, to the front of b. Print how many b then has.",
        "a의 모든 화차를 순서 그대로 b의 앞에 붙입니다. 그 뒤 b의 화차 수를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
TRADE = Step(
    "trade",
    Text(
        "Sidings {o.a} and {o.b} trade their front wagons",
        "{o.a}번과 {o.b}번 선로가 맨 앞 화차를 맞바꿉니다",
    ),
    rule=Text(
        "Take the front wagon off each of the two sidings that has one, and put it at the "
        "front of the other. If only one has a wagon, that wagon simply crosses over. Print "
        "how many b then has.",
        "두 선로에서 맨 앞 화차를 떼어 서로 상대 선로의 맨 앞에 놓습니다. 한쪽에만 화차가 "
        "있으면 그 화차만 건너갑니다. 그 뒤 b의 화차 수를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
HALVE = Step(
    "halve",
    Text("Half of siding {o.a} goes to {o.b}", "{o.a}번 선로의 앞 절반이 {o.b}번으로 갑니다"),
    rule=Text(
        "Move the front half of a, rounding down, in order, to the front of b. Print how many "
        "b then has.",
        "a의 앞쪽 절반(소수점 버림)을 순서 그대로 b의 앞에 붙입니다. 그 뒤 b의 화차 수를 "
        "출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
WAGON = Step(
    "wagon",
    Text("The neighbours of wagon {o.x}", "{o.x}번 화차의 앞뒤를 묻습니다"),
    rule=Text(
        "Let p be the wagon just in front of wagon x, and r the one just behind, each -1 if "
        "there is none. Print p + 2r.",
        "x번 화차 바로 앞의 화차를 p, 바로 뒤의 화차를 r이라 하고, 없으면 각각 -1로 둡니다. p "
        "+ 2r을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
SIDING = Step(
    "siding",
    Text("The ends and size of siding {o.a}", "{o.a}번 선로의 양 끝과 길이를 묻습니다"),
    rule=Text(
        "Let f and e be the first and last wagon of a, both -1 if it is empty, and s its "
        "number of wagons. Print f + 2e + 3s.",
        "a의 첫 화차를 f, 마지막 화차를 e라 하고, 비어 있으면 둘 다 -1로 둡니다. 화차의 수를 "
        "s라 할 때 f + 2e + 3s를 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)


def shunted(rng: Rng, q: int, n: int, m: int, used: int, mix: Sequence[float]) -> Case:
    """Only the last `used` sidings see any traffic."""
    found: list[Order] = []
    for kind in rng.rationed(dict(enumerate(mix)), q - 1, {2: 100}):
        a = rng.randint(0, used - 1)
        if kind < 3:
            found.append(
                (Shunt, Trade, Halve)[kind](n - a, n - (a + rng.randint(1, used - 1)) % used)
            )
        else:
            found.append(Wagon(rng.randint(1, m)) if kind == 3 else Siding(n - a))
    return Case(n, rng.ints(m, n - used + 1, n), found)


def built(rng: Rng, q: int, n: int, m: int) -> Case:
    return shunted(rng, q, n, m, min(n, rng.choice((3, 9, n))), (2, 3, 3, 3, 3))


class GiftFactory2(Problem[Case]):
    id = "gift-factory-2"
    aliases = ("santa-gift-factory-2", "산타의 선물 공장 2", "조차장")
    title = Text("Shunting yard", "조차장")
    level = "Platinum V"
    tags = ("recent", "commands", "data-structures", "linked-list")
    techniques = ("linked-list",)
    exam = "2022 H2 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("q", 1, 100000)),
        Line(
            Keyword(100), Int("n", 2, 100000), Int("m", 1, 100000), Row(Index("sidings", "n"), "m")
        ),
        Commands(
            "commands",
            "q-1",
            Command(
                200, Index("a", "n"), Index("b", "n"), into=Shunt, function="shunt", returns="int"
            ),
            Command(
                300, Index("a", "n"), Index("b", "n"), into=Trade, function="trade", returns="int"
            ),
            Command(
                400,
                Index("a", "n"),
                Index("b", "n"),
                into=Halve,
                function="halve",
                returns="int",
                most=100,
            ),
            Command(500, Index("x", "m"), into=Wagon, function="wagon", returns="int"),
            Command(600, Index("a", "n"), into=Siding, function="siding", returns="int"),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(1, 2000), n=(2, 2000), m=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        for at, order in enumerate(case.commands):
            differ = len(order) < 2 or len(set(order)) == 2
            require(differ, "a and b must differ", "a와 b는 달라야 합니다", at=f"commands[{at}]")

    def solve(self, case: Case, trace: Trace) -> list[str]:
        yard = Yard(case.n, case.sidings)
        lines: list[str] = []
        trace.after(START, yard)
        for order in case.commands:
            match order:
                case Shunt(a, b):
                    lines.append(str(yard.shunt(a, b)))
                    trace.after(SHUNT, yard, order, lines[-1], o=order)
                case Trade(a, b):
                    lines.append(str(yard.trade(a, b)))
                    trace.after(TRADE, yard, order, lines[-1], o=order)
                case Halve(a, b):
                    lines.append(str(yard.halve(a, b)))
                    trace.after(HALVE, yard, order, lines[-1], o=order)
                case Wagon(x):
                    lines.append(str(yard.wagon(x)))
                    trace.after(WAGON, yard, order, lines[-1], o=order)
                case Siding(a):
                    lines.append(str(yard.siding(a)))
                    trace.after(SIDING, yard, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 1, 2000, usual=150)
        n = rng.scaled(size, 2, 2000, usual=30)
        m = rng.scaled(size, 1, 2000, usual=80)
        return built(rng, q, n, m)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "nearly-empty",
            Case(3, [1], [Trade(2, 3), Halve(1, 2), Trade(2, 1), Siding(1), Wagon(1), Siding(2)]),
        )
        yield "long-trains", shunted(rng, 100_000, 100_000, 100_000, 2, (7, 1, 0.01, 2, 0.5))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-wagons", built(rng, 60, 3, rng.randint(2, 6))


@hookimpl
def judge_problems() -> list[GiftFactory2]:
    return [GiftFactory2()]
