"""Keep names and their locker numbers, and ask for ranks and sums."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Command,
    Commands,
    Format,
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


class Reset(NamedTuple):
    pass


class Assign(NamedTuple):
    name: str
    v: int


class Vacate(NamedTuple):
    name: str


class Kth(NamedTuple):
    k: int


class Total(NamedTuple):
    k: int


Order = Reset | Assign | Vacate | Kth | Total


@dataclass(frozen=True)
class Case:
    commands: list[Order]


SHIFTS = range(27, -1, -3)


class Lockers:
    """For each shift, the count and the sum of the numbers in each block of that many bits."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.number: dict[str, int] = {}
        self.owner: dict[int, str] = {}
        self.levels: list[tuple[int, dict[int, int], dict[int, int]]] = [
            (s, {}, {}) for s in SHIFTS
        ]

    def change(self, v: int, sign: int) -> None:
        for shift, counts, sums in self.levels:
            block = v >> shift
            counts[block] = counts.get(block, 0) + sign
            sums[block] = sums.get(block, 0) + sign * v

    def assign(self, name: str, v: int) -> int:
        if name in self.number or v in self.owner:
            return 0
        self.number[name], self.owner[v] = v, name
        self.change(v, 1)
        return 1

    def vacate(self, name: str) -> int:
        v = self.number.pop(name, 0)
        if v:
            del self.owner[v]
            self.change(v, -1)
        return v

    def kth(self, k: int) -> str:
        if k > len(self.number):
            return "None"
        block = 0
        for _, counts, _ in self.levels:
            block *= 8
            while counts.get(block, 0) < k:
                k -= counts.get(block, 0)
                block += 1
        return self.owner[block]

    def total(self, k: int) -> int:
        found = 0
        for shift, _, sums in self.levels:
            end = k + 1 >> shift
            for block in range(end - end % 8, end):
                found += sums.get(block, 0)
        return found


def shown(lockers: Lockers) -> Scene:
    rows = [[name, v] for v, name in sorted(lockers.owner.items())[:20]]
    return Scene([Board(rows or [["-"]], title=Text("Name, locker", "이름, 사물함"), base=None)])


def order_scene(lockers: Lockers, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name in ("name", "v"))
    return replace(shown(lockers), values=values, touches=set(named))


START = Step(
    "start",
    Text("No locker is taken", "쓰는 사물함이 없습니다"),
    rule=Text(
        "A sports hall lends out numbered lockers. Each person has at most one locker, and "
        "each locker at most one person. Upper and lower case differ in names.",
        "체육관에서 번호가 붙은 사물함을 빌려줍니다. 한 사람은 사물함을 하나만, 사물함 하나는 "
        "한 사람만 쓸 수 있습니다. 이름은 대문자와 소문자를 구별합니다.",
    ),
    scene=shown,
)
RESET = Step(
    "reset",
    Text("All the lockers are emptied", "사물함을 모두 비웁니다"),
    rule=Text(
        "Empty all the lockers. Print nothing.",
        "사물함을 모두 비웁니다. 아무것도 출력하지 않습니다.",
    ),
    scene=order_scene,
)
ASSIGN = Step(
    "assign",
    Text("{o.name} asks for locker {o.v}", "{o.name}: {o.v}번 사물함을 신청합니다"),
    rule=Text(
        "If that person has a locker, or locker v is taken, change nothing and print 0. "
        "Otherwise give it to them, and print 1.",
        "그 사람이 이미 사물함을 쓰고 있거나 v번 사물함에 주인이 있으면 아무것도 바꾸지 않고 "
        "0을 출력합니다. 그렇지 않으면 빌려주고 1을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
VACATE = Step(
    "vacate",
    Text("{o.name} gives up their locker", "{o.name}: 사물함을 반납합니다"),
    rule=Text(
        "If that person has a locker, free it, and print its number. Otherwise print 0.",
        "그 사람이 사물함을 쓰고 있으면 비우고 그 번호를 출력합니다. 그렇지 않으면 0을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
KTH = Step(
    "kth",
    Text("Who has locker number {o.k} in order", "{o.k}번째로 작은 사물함의 주인을 묻습니다"),
    rule=Text(
        "Of the lockers that are taken, print the name on the one with the k-th smallest "
        "number, or None if there are fewer than k.",
        "쓰고 있는 사물함 중 번호가 k번째로 작은 것의 주인 이름을 출력합니다. k개보다 적으면 "
        "None을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
TOTAL = Step(
    "total",
    Text("The sum of the numbers up to {o.k}", "{o.k} 이하인 번호의 합을 묻습니다"),
    rule=Text(
        "Print the sum of the numbers of the taken lockers whose number is at most k.",
        "쓰고 있는 사물함 중 번호가 k 이하인 것의 번호의 합을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)


def term(rng: Rng, q: int, people: int, low: int, high: int, mix: Sequence[float]) -> Case:
    found: list[Order] = [Reset()]
    for kind in rng.rationed(dict(enumerate(mix)), q - 1, {0: 99}):
        if kind in (1, 2):
            name = "".join("aAbcdefghZ"[int(digit)] for digit in str(rng.randint(1, people) - 1))
            found.append(Assign(name, rng.randint(low, high)) if kind == 1 else Vacate(name))
        elif kind == 3:
            found.append(Kth(rng.randint(1, 1 + min(people // 2, len(found) // 3))))
        else:
            found.append(Total(rng.randint(low, high)) if kind else Reset())
    return Case(found)


def built(rng: Rng, q: int) -> Case:
    low, high = rng.choice(((1, 9), (1, 70), (1, 10**9), (10**9 - 9, 10**9)))
    return term(rng, q, 3 + q // 8, low, high, (0.15, 6, 2, 3, 3))


class NameTable(Problem[Case]):
    id = "name-table"
    aliases = ("codetree-db", "코드트리 DB", "사물함")
    title = Text("Locker room", "사물함")
    level = "Platinum II"
    tags = ("recent", "commands", "data-structures")
    techniques = ("prefix-sums",)
    exam = "2024 H2 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("q", 1, 100000)),
        Commands(
            "commands",
            "q",
            Command("init", into=Reset, function="reset", most=100),
            Command(
                "insert",
                Word("name", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1, 10),
                Int("v", 1, 10**9),
                into=Assign,
                function="assign",
                returns="int",
            ),
            Command(
                "delete",
                Word("name", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1, 10),
                into=Vacate,
                function="vacate",
                returns="int",
            ),
            Command("rank", Int("k", 1, 100000), into=Kth, function="kth", returns="string"),
            Command("sum", Int("k", 1, 10**9), into=Total, function="total", returns="long"),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            isinstance(case.commands[0], Reset),
            "the first command must be init",
            "첫 명령은 init이어야 합니다",
            at="commands[0]",
        )
        for at, order in enumerate(case.commands):
            require(
                "None" not in order,
                "nobody may be called None",
                "이름은 None일 수 없습니다",
                at=f"commands[{at}].name",
            )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        lockers = Lockers()
        lines: list[str] = []
        trace.after(START, lockers)
        for order in case.commands:
            match order:
                case Reset():
                    lockers.reset()
                    trace.after(RESET, lockers, order, None, o=order)
                case Assign(name, v):
                    lines.append(str(lockers.assign(name, v)))
                    trace.after(ASSIGN, lockers, order, lines[-1], o=order)
                case Vacate(name):
                    lines.append(str(lockers.vacate(name)))
                    trace.after(VACATE, lockers, order, lines[-1], o=order)
                case Kth(k):
                    lines.append(lockers.kth(k))
                    trace.after(KTH, lockers, order, lines[-1], o=order)
                case Total(k):
                    lines.append(str(lockers.total(k)))
                    trace.after(TOTAL, lockers, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 1, 2000, usual=200)
        return built(rng, q)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "ends-of-the-range",
            Case(
                [
                    Reset(),
                    Assign("a", 1),
                    Assign("Z" * 10, 10**9),
                    Total(10**9),
                    Total(10**9 - 1),
                    Kth(2),
                    Kth(100000),
                ]
            ),
        )
        yield "full-term", term(rng, 100_000, 10**7, 1, 10**9, (0, 5, 0.1, 2.5, 2.5))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-people", term(rng, 80, 5, 1, 9, (0.2, 6, 3, 3, 3))


@hookimpl
def judge_problems() -> list[NameTable]:
    return [NameTable()]
