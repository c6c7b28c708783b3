"""Keep a changing range of stamps, and ask how they can pay a postage."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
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
    Row,
    Scene,
    SizeBounds,
    Sizes,
    Step,
    Text,
    Trace,
    hookimpl,
)


class Issue(NamedTuple):
    v: int


class Withdraw(NamedTuple):
    i: int


class Fewest(NamedTuple):
    k: int


class Triples(NamedTuple):
    k: int


Order = Issue | Withdraw | Fewest | Triples


@dataclass(frozen=True)
class Case:
    stamps: list[int]
    commands: list[Order]


class Office:
    def __init__(self, stamps: list[int]) -> None:
        self.held, self.last = dict(enumerate(stamps, 1)), len(stamps)

    def issue(self, v: int) -> None:
        self.last += 1
        self.held[self.last] = v

    def withdraw(self, i: int) -> int:
        return self.held.pop(i, -1)

    def fewest(self, k: int) -> int:
        """Bit s of `owed` says that s can be left to pay with this many stamps."""
        values, owed, count = set(self.held.values()), 1 << k, 0
        seen = owed
        while owed and not owed & 1:
            after = 0
            for v in values:
                after |= owed >> v
            owed, seen, count = after & ~seen, seen | after, count + 1
        return count if owed else -1

    def triples(self, k: int) -> int:
        values = sorted(self.held.values())
        below = [bisect_left(values, limit) for limit in range(k + 1)]
        short = sum(below[k - a - b] for a in values[: below[k]] for b in values[: below[k - a]])
        return len(values) ** 3 - short


def shown(office: Office) -> Scene:
    rows = [list(office.held)[:20], list(office.held.values())[:20]]
    return Scene(
        [
            Board(
                rows if office.held else [["-"]],
                title=Text("Designs, and their values", "도안의 번호와 액면가"),
                base=None,
            )
        ]
    )


def order_scene(office: Office, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    return replace(shown(office), values=values)


START = Step(
    "start",
    Text("The designs at the start", "처음의 도안입니다"),
    rule=Text(
        "A post office sells designs of stamp, each with a value. Values may repeat, and "
        "every design has an endless stock. The first n designs have the numbers 1 to n.",
        "우체국에서 여러 도안의 우표를 팝니다. 도안마다 액면가가 있고, 액면가는 서로 같을 수 "
        "있으며, 재고는 끝이 없습니다. 처음의 도안 n개에는 1번부터 n번까지 번호가 붙어 "
        "있습니다.",
    ),
    scene=shown,
)
ISSUE = Step(
    "issue",
    Text("A design of value {o.v} is issued", "액면가가 {o.v}인 도안을 발행합니다"),
    rule=Text(
        "Issue a design of value v. The j-th that is issued gets the number n + j. Numbers "
        "are never used again or shifted.",
        "액면가가 v인 도안을 발행합니다. j번째로 발행한 도안의 번호는 n + j입니다. 번호를 "
        "다시 쓰거나 당기는 일은 없습니다.",
    ),
    scene=order_scene,
)
WITHDRAW = Step(
    "withdraw",
    Text(
        "Design {o.i} is withdrawn, if it is on sale", "{o.i}번 도안을 팔고 있으면 판매를 끝냅니다"
    ),
    rule=Text(
        "If design i is on sale, withdraw it, and print its value. If it is gone, or has not "
        "been issued yet, print -1 and change nothing.",
        "i번 도안을 팔고 있으면 판매를 끝내고 그 액면가를 출력합니다. 이미 끝났거나 아직 "
        "발행되지 않았다면 -1을 출력하고 아무것도 바꾸지 않습니다.",
    ),
    scene=order_scene,
    prints=1,
)
FEWEST = Step(
    "fewest",
    Text("The fewest stamps for exactly {o.k}", "정확히 {o.k}만큼 내는 최소 장수를 묻습니다"),
    rule=Text(
        "Print the fewest stamps on sale whose values add up to exactly k, or -1 if none do. "
        "A design may be used any number of times.",
        "팔고 있는 우표로 액면가의 합을 정확히 k로 만드는 최소 장수를 출력합니다. 만들 수 "
        "없으면 -1입니다. 같은 도안을 몇 장이든 써도 됩니다.",
    ),
    scene=order_scene,
    prints=1,
)
TRIPLES = Step(
    "triples",
    Text("The rows of three that pay at least {o.k}", "{o.k} 이상이 되는 세 장의 배열을 셉니다"),
    rule=Text(
        "Print the number of rows of three stamps on sale whose values add up to at least k. "
        "The order matters, a design may repeat, and designs of equal value are different. If "
        "there are none, print 0.",
        "팔고 있는 우표 세 장을 한 줄로 붙여 액면가의 합이 k 이상이 되는 방법의 수를 "
        "출력합니다. 순서가 다르면 다른 방법이고, 같은 도안을 여러 장 써도 되며, 액면가가 "
        "같아도 도안이 다르면 다른 우표입니다. 없으면 0입니다.",
    ),
    scene=order_scene,
    prints=1,
)


def stocked(rng: Rng, q: int, n: int, low: int, high: int, step: int) -> Case:
    found, most = list[Order](), min(3000, 4 * high * step)
    for kind in rng.rationed({2: 2, 3: 3, 4: 3, 5: 3}, q - 1, {2: 100, 3: 100, 4: 30, 5: 30}):
        if kind == 2:
            found.append(Issue(step * rng.randint(low, high)))
        elif kind == 3:
            found.append(Withdraw(rng.randint(1, n + min(100, 1 + q // 6))))
        else:
            found.append(
                Fewest(rng.randint(1, most))
                if kind == 4
                else Triples(rng.randint(1 + most // 4, most * 3 // 4))
            )
    return Case([step * v for v in rng.ints(n, low, high)], found)


def built(rng: Rng, q: int, n: int) -> Case:
    return stocked(rng, q, n, *rng.choice(((1, 6), (3, 15), (1, 60), (1, 3000))), 1)


class Perfumes(Problem[Case]):
    id = "perfumes"
    aliases = ("perfume-workshop", "코디의 향수 공방", "우표 가게")
    title = Text("Postage stamps", "우표 가게")
    level = "Gold II"
    tags = ("recent", "commands", "dp")
    techniques = ("dp-table", "prefix-sums")
    exam = "2026 H1 AM"
    limits = Limits(seconds=2, memory_mb=256)
    format = Format(
        Line(Int("q", 1, 261)),
        Line(Keyword(1), Int("n", 1, 1000), Row(Int("stamps", 1, 3000), "n")),
        Commands(
            "commands",
            "q-1",
            Command(2, Int("v", 1, 3000), into=Issue, function="issue", most=100),
            Command(
                3, Int("i", 1, 1100), into=Withdraw, function="withdraw", returns="int", most=100
            ),
            Command(4, Int("k", 1, 3000), into=Fewest, function="fewest", returns="int", most=30),
            Command(
                5, Int("k", 1, 3000), into=Triples, function="triples", returns="long", most=30
            ),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(n=(1, 150))
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> list[str]:
        office = Office(case.stamps)
        lines: list[str] = []
        trace.after(START, office)
        for order in case.commands:
            match order:
                case Issue(v):
                    office.issue(v)
                    trace.after(ISSUE, office, order, None, o=order)
                case Withdraw(i):
                    lines.append(str(office.withdraw(i)))
                    trace.after(WITHDRAW, office, order, lines[-1], o=order)
                case Fewest(k):
                    lines.append(str(office.fewest(k)))
                    trace.after(FEWEST, office, order, lines[-1], o=order)
                case Triples(k):
                    lines.append(str(office.triples(k)))
                    trace.after(TRIPLES, office, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 1, 261, usual=100)
        n = rng.scaled(size, 1, 150, usual=30)
        return built(rng, q, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "sold-out",
            Case(
                [1],
                [
                    Fewest(3000),
                    Withdraw(2),
                    Issue(3000),
                    Withdraw(1),
                    Triples(3000),
                    Withdraw(2),
                    Fewest(1),
                    Triples(1),
                ],
            ),
        )
        yield "only-even-values", stocked(rng, 261, 1000, 1, 750, 2)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-designs", built(rng, 40, 3)


@hookimpl
def judge_problems() -> list[Perfumes]:
    return [Perfumes()]
