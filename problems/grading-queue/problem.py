"""Start the most urgent job of a customer who is not made to wait."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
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
    Keyword,
    Limits,
    Line,
    Problem,
    Rng,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Trace,
    Word,
    hookimpl,
    require,
)


class Request(NamedTuple):
    t: int
    p: int
    key: str


class Dispatch(NamedTuple):
    t: int


class Finish(NamedTuple):
    t: int
    j: int


class Backlog(NamedTuple):
    t: int


Order = Request | Dispatch | Finish | Backlog


@dataclass(frozen=True)
class Case:
    n: int
    opening: str
    commands: list[Order]


NEVER = 10**9


class Shop:
    def __init__(self, n: int, opening: str) -> None:
        self.idle = list(range(1, n + 1))
        self.jobs: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
        self.allowed_from: dict[str, int] = defaultdict(int)
        self.running: dict[int, tuple[str, int]] = {}
        self.waiting: set[str] = set()
        self.request(0, 1, opening)

    def request(self, t: int, p: int, key: str) -> None:
        if key not in self.waiting:
            self.waiting.add(key)
            heappush(self.jobs[key.split("/")[0]], (p, t, key))

    def dispatch(self, t: int) -> None:
        tops = [
            heap[0] for name, heap in self.jobs.items() if heap and self.allowed_from[name] <= t
        ]
        if tops and self.idle:
            key = min(tops)[2]
            name = key.split("/")[0]
            heappop(self.jobs[name])
            self.waiting.remove(key)
            self.running[heappop(self.idle)], self.allowed_from[name] = (name, t), NEVER

    def finish(self, t: int, j: int) -> None:
        if j in self.running:
            name, began = self.running.pop(j)
            self.allowed_from[name] = began + 3 * (t - began)
            heappush(self.idle, j)

    def backlog(self, t: int) -> int:
        return len(self.waiting)


def shown(shop: Shop) -> Scene:
    presses = {name: j for j, (name, _) in shop.running.items()}
    rows = [
        [
            name,
            f"[{presses[name]}]" if name in presses else shop.allowed_from.get(name, 0),
            *(f"{key.split('/')[1]}:{p}" for p, _, key in sorted(heap)[:6]),
        ]
        for name, heap in list(shop.jobs.items())[:12]
    ]
    title = Text(
        "Customer, [press] or allowed from, job:priority",
        "손님, [인쇄기] 또는 가능 시각, 작업:순위",
    )
    return Scene(
        [Board(rows, title=title, base=None)],
        states=[State(Text("the waiting jobs", "기다리는 작업 수"), len(shop.waiting))],
    )


def order_scene(shop: Shop, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    return replace(shown(shop), values=values)


START = Step(
    "start",
    Text("The first job waits", "첫 작업이 기다립니다"),
    rule=Text(
        "A print shop has presses 1 to n, all idle at first. A job has a key such as "
        "kim.co/17, which is its customer and a number, and a priority. At time 0 one job "
        "with priority 1 is waiting.",
        "인쇄소에 1번부터 n번까지의 인쇄기가 있고 처음에는 모두 쉬고 있습니다. 작업에는 "
        "kim.co/17처럼 손님과 번호로 된 이름과 우선순위가 있습니다. 시각 0에 우선순위가 1인 "
        "작업 하나가 기다리고 있습니다.",
    ),
    scene=shown,
)
REQUEST = Step(
    "request",
    Text("Time {o.t}: job {o.key} comes in", "시각 {o.t}: {o.key} 작업이 들어옵니다"),
    rule=Text(
        "At time t, a job with priority p begins to wait, unless a waiting job has the very "
        "same key. Jobs that are on a press or finished do not count for that.",
        "시각 t에 우선순위가 p인 작업이 기다리기 시작합니다. 단, 이름이 똑같은 작업이 이미 "
        "기다리고 있으면 무시합니다. 인쇄 중이거나 끝난 작업과는 같아도 됩니다.",
    ),
    scene=order_scene,
)
DISPATCH = Step(
    "dispatch",
    Text("Time {o.t}: try to start a job", "시각 {o.t}: 작업을 시작해 봅니다"),
    rule=Text(
        "Of the waiting jobs whose customers are not held back, the one with the smallest "
        "priority, and then the earliest, starts on the idle press with the lowest number. "
        "With no such job or no idle press, nothing happens.",
        "보류되지 않은 손님의 기다리는 작업 중 우선순위 값이 가장 작은 것, 같으면 먼저 들어온 "
        "것 하나가 번호가 가장 작은 쉬는 인쇄기에서 시작됩니다. 그런 작업이 없거나 쉬는 "
        "인쇄기가 없으면 아무 일도 없습니다.",
    ),
    scene=order_scene,
)
FINISH = Step(
    "finish",
    Text("Time {o.t}: press {o.j} finishes", "시각 {o.t}: {o.j}번 인쇄기가 일을 마칩니다"),
    rule=Text(
        "The job on press j finishes, and the press is idle again. If it was idle, nothing "
        "happens. Jobs finish in no other way.",
        "j번 인쇄기의 작업이 끝나고 인쇄기는 다시 쉽니다. 이미 쉬고 있었다면 아무 일도 "
        "없습니다. 작업은 이 명령으로만 끝납니다.",
    ),
    scene=order_scene,
)
BACKLOG = Step(
    "backlog",
    Text("Time {o.t}: count the waiting jobs", "시각 {o.t}: 기다리는 작업을 셉니다"),
    rule=Text(
        "Print the number of waiting jobs, held back or not.",
        "기다리는 작업의 수를 출력합니다. 보류된 손님의 작업도 셉니다.",
    ),
    scene=order_scene,
    prints=1,
)


def busy(rng: Rng, q: int, n: int, customers: int, numbers: int, mix: Sequence[float]) -> Case:
    names = [
        "".join("abcdefghij"[int(digit)] for digit in str(at)) + ".kr" for at in range(customers)
    ]

    def key() -> str:
        return f"{rng.choice(names)}/{rng.randint(1, numbers)}"

    found, t, pause = list[Order](), 0, rng.choice((1, 3, 19))
    for kind in [*rng.weighted(dict(enumerate(mix)), q - 2), 3]:
        t += rng.randint(1, pause)
        if kind == 0:
            found.append(Request(t, rng.randint(1, n), key()))
        elif kind == 2:
            found.append(Finish(t, rng.randint(1, min(n, customers))))
        else:
            found.append(Dispatch(t) if kind == 1 else Backlog(t))
    return Case(n, key(), found)


def built(rng: Rng, q: int, n: int) -> Case:
    return busy(rng, q, n, rng.choice((2, 3, 6)), rng.choice((2, 5, 10**9)), (3, 4, 4, 2))


def blocked(q: int) -> Case:
    """One customer is being served, and has all the waiting jobs."""
    jobs = [Request(t, t, f"a/{t}") for t in range(2, q // 2)]
    return Case(
        50000, "a/1", [Dispatch(1), *jobs, *map(Dispatch, range(q // 2, q - 1)), Backlog(q)]
    )


class GradingQueue(Problem[Case]):
    id = "grading-queue"
    aliases = ("codetree-judger", "코드트리 채점기", "인쇄소")
    title = Text("Print shop", "인쇄소")
    level = "Platinum V"
    tags = ("recent", "commands", "data-structures", "priority-queue")
    techniques = ("lazy-deletion", "event-queue")
    exam = "2023 H1 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("q", 2, 50000)),
        Line(
            Keyword(100),
            Int("n", 1, 50000),
            Word("opening", "abcdefghijklmnopqrstuvwxyz./0123456789", 3, 30),
        ),
        Commands(
            "commands",
            "q-1",
            Command(
                200,
                Int("t", 1, 10**6),
                Int("p", 1, "n"),
                Word("key", "abcdefghijklmnopqrstuvwxyz./0123456789", 3, 30),
                into=Request,
                function="request",
            ),
            Command(300, Int("t", 1, 10**6), into=Dispatch, function="dispatch"),
            Command(400, Int("t", 1, 10**6), Index("j", "n"), into=Finish, function="finish"),
            Command(
                500, Int("t", 1, 10**6), into=Backlog, function="backlog", returns="int", least=1
            ),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(2, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        keys = [case.opening, *(order.key for order in case.commands if isinstance(order, Request))]
        formed = all(re.fullmatch(r"[a-z.]{1,19}/([1-9][0-9]{0,8}|10{9})", key) for key in keys)
        require(
            formed,
            "a key must be a customer, a slash and a number",
            "작업 이름은 손님/번호 꼴이어야 합니다",
        )
        few = len({key.split("/")[0] for key in keys}) <= 300
        require(few, "there may be at most 300 customers", "손님은 300명 이하여야 합니다")
        for at in range(1, len(case.commands)):
            later = case.commands[at - 1].t < case.commands[at].t
            require(
                later, "the times must rise", "시각은 점점 커져야 합니다", at=f"commands[{at}].t"
            )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        shop = Shop(case.n, case.opening)
        lines: list[str] = []
        trace.after(START, shop)
        for order in case.commands:
            match order:
                case Request(t, p, key):
                    shop.request(t, p, key)
                    trace.after(REQUEST, shop, order, None, o=order)
                case Dispatch(t):
                    shop.dispatch(t)
                    trace.after(DISPATCH, shop, order, None, o=order)
                case Finish(t, j):
                    shop.finish(t, j)
                    trace.after(FINISH, shop, order, None, o=order)
                case Backlog(t):
                    lines.append(str(shop.backlog(t)))
                    trace.after(BACKLOG, shop, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 2, 2000, usual=300)
        n = rng.scaled(size, 1, 50000, usual=8)
        return built(rng, q, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "just-allowed",
            Case(
                1,
                "a/1",
                [
                    Dispatch(1),
                    Request(2, 1, "a/1"),
                    Finish(3, 1),
                    Dispatch(6),
                    Backlog(7),
                    Dispatch(8),
                    Backlog(9),
                    Request(10, 1, "a/1"),
                    Finish(11, 1),
                    Dispatch(17),
                    Backlog(18),
                ],
            ),
        )
        yield "all-blocked", blocked(50_000)
        yield "many-customers", busy(rng, 50_000, 50_000, 300, 10**9, (4, 3, 3, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "two-presses", busy(rng, 150, 2, 3, 3, (3, 5, 4, 3))


@hookimpl
def judge_problems() -> list[GradingQueue]:
    return [GradingQueue()]
