"""Let the laggard jump, again and again, while all the others score."""

from collections.abc import Iterator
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


class Race(NamedTuple):
    k: int
    s: int


class Feed(NamedTuple):
    i: int
    f: int


class Best(NamedTuple):
    pass


Order = Race | Feed | Best


@dataclass(frozen=True)
class Case:
    n: int
    m: int
    hoppers: list[tuple[int, int]]
    commands: list[Order]


def furthest(place: int, stride: int, length: int) -> int:
    """The larger of the two stops along one axis. Bouncing is a circle, folded in half."""
    circle = 2 * (length - 1)
    up, down = (place - 1 + stride) % circle, (place - 1 - stride) % circle
    return max(min(up, circle - up), min(down, circle - down)) + 1


class Field:
    """A score is `shared` plus the grasshopper's own part."""

    def __init__(self, n: int, m: int, hoppers: list[tuple[int, int]]) -> None:
        self.n, self.m, self.stride = n, m, dict(hoppers)
        self.heap = [(0, 2, 1, 1, i) for i in sorted(self.stride)]
        self.shared, self.own = 0, dict.fromkeys(self.stride, 0)

    def race(self, k: int, s: int) -> None:
        stops = {}
        for _ in range(k):
            jumps, _, r, c, i = heappop(self.heap)
            y, x = furthest(r, self.stride[i], self.n), furthest(c, self.stride[i], self.m)
            gain, r, c = max((y + c, y, c), (r + x, r, x))
            heappush(self.heap, (jumps + 1, gain, r, c, i))
            self.shared += gain
            self.own[i] -= gain
            stops[i] = (gain, r, c, i)
        self.own[max(stops.values())[3]] += s

    def feed(self, i: int, f: int) -> None:
        self.stride[i] *= f

    def best(self) -> int:
        return self.shared + max(self.own.values())


def shown(field: Field) -> Scene:
    rows = [
        [i, field.stride[i], jumps, r, c, field.shared + field.own[i]]
        for jumps, _, r, c, i in sorted(field.heap)[:20]
    ]
    title = Text("Number, stride, jumps, row, column, score", "번호, 보폭, 뛴 횟수, 행, 열, 점수")
    return Scene([Board(rows, title=title, base=None)])


def order_scene(field: Field, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    return replace(shown(field), values=values)


START = Step(
    "start",
    Text("The grasshoppers, the next to jump first", "메뚜기입니다. 다음에 뛸 것이 맨 위입니다"),
    rule=Text(
        "A field has n rows and m columns, counted from 1. p grasshoppers all start on (1, "
        "1), and may share cells. Each has its own number and a stride, and begins with no "
        "jumps and no score. Nothing is reset between commands.",
        "n행 m열의 들판이 있고, 행과 열은 1부터 셉니다. 메뚜기 p마리가 모두 (1, 1)에서 "
        "시작하며 한 칸에 여럿이 있을 수 있습니다. 메뚜기마다 고유한 번호와 보폭이 있고, 뛴 "
        "횟수와 점수는 0에서 시작합니다. 명령 사이에 초기화되는 것은 없습니다.",
    ),
    scene=shown,
)
RACE = Step(
    "race",
    Text("A heat of {o.k} jumps, for a prize of {o.s}", "상금 {o.s}점을 걸고 {o.k}번 뜁니다"),
    rule=Text(
        "A heat of k jumps. Afterwards, of the grasshoppers that jumped in this heat, as they "
        "stand now, one scores s: the one with the largest row + column; then the largest "
        "row; then the largest column; and then the largest number.",
        "뛰기를 k번 합니다. 그 뒤 이번 명령에서 한 번이라도 뛴 메뚜기 중 지금 위치의 행 + "
        "열이 가장 큰 한 마리가 s점을 얻습니다. 같으면 행이 큰 쪽, 열이 큰 쪽, 번호가 큰 쪽 "
        "순입니다.",
    ),
    scene=order_scene,
)
FEED = Step(
    "feed",
    Text("The stride of {o.i} grows {o.f} times", "{o.i}번의 보폭이 {o.f}배가 됩니다"),
    rule=Text(
        "The stride of grasshopper i is multiplied by f.", "i번 메뚜기의 보폭이 f배가 됩니다."
    ),
    scene=order_scene,
)
BEST = Step(
    "best",
    Text("The highest score", "최고 점수를 묻습니다"),
    rule=Text("Print the highest score.", "가장 높은 점수를 출력합니다."),
    scene=order_scene,
    prints=1,
)


def games(rng: Rng, q: int, n: int, m: int, p: int, longest: int, jumps: tuple[int, int]) -> Case:
    step = rng.choice((1, 10**7 // p))
    hoppers = [(step * i, rng.randint(1, longest)) for i in rng.shuffled(range(1, p + 1))]
    strides, found, prize = dict(hoppers), list[Order](), min(10**6, 4 * (n + m))
    for kind in rng.rationed({200: 3, 300: 1}, q - 2, {200: 2000, 300: 2000}):
        if kind == 200:
            found.append(Race(rng.randint(*jumps), rng.randint(1, prize)))
        else:
            i = rng.choice(hoppers)[0]
            found.append(Feed(i, factor := rng.randint(1, min(5, 10**9 // strides[i]))))
            strides[i] *= factor
    return Case(n, m, hoppers, [*found, Best()])


def built(rng: Rng, q: int, n: int, m: int, p: int) -> Case:
    return games(rng, q, n, m, p, rng.choice((4, 20, 10**9)), (1, min(100, 3 * p)))


class RabbitRace(Problem[Case]):
    id = "rabbit-race"
    aliases = ("rabit-and-race", "토끼와 경주", "메뚜기 운동회")
    title = Text("Grasshopper games", "메뚜기 운동회")
    level = "Platinum V"
    tags = ("recent", "commands", "data-structures", "priority-queue")
    techniques = ("lazy-offset", "wrap-around")
    exam = "2023 H1 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("q", 2, 4000)),
        Line(
            Keyword(100),
            Int("n", 2, 100000),
            Int("m", 2, 100000),
            Int("p", 1, 2000),
            Tuples("hoppers", "p", Int("i", 1, 10**7), Int("stride", 1, 10**9)),
        ),
        Commands(
            "commands",
            "q-1",
            Command(
                200, Int("k", 1, 100), Int("s", 1, 10**6), into=Race, function="race", most=2000
            ),
            Command(
                300, Int("i", 1, 10**7), Int("f", 1, 10**9), into=Feed, function="feed", most=2000
            ),
            Command(400, into=Best, function="best", returns="long", least=1, most=1),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(2, 300))
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_distinct(
            (each[0] for each in case.hoppers),
            "two grasshoppers have one number",
            "두 메뚜기의 번호가 같습니다",
            at="hoppers[{}]",
        )
        require(
            isinstance(case.commands[-1], Best),
            "the last command must be 400",
            "마지막 명령은 400이어야 합니다",
        )
        strides = dict(case.hoppers)
        for at, order in enumerate(case.commands):
            if isinstance(order, Feed):
                strides[order.i] = strides.get(order.i, 0) * order.f
                fits = 0 < strides[order.i] <= 10**9
                require(
                    fits,
                    "the grasshopper must be there, and its stride stay within 10^9",
                    "있는 메뚜기여야 하고 보폭은 10^9 이하여야 합니다",
                    at=f"commands[{at}]",
                )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        field = Field(case.n, case.m, case.hoppers)
        lines: list[str] = []
        trace.after(START, field)
        for order in case.commands:
            match order:
                case Race(k, s):
                    field.race(k, s)
                    trace.after(RACE, field, order, None, o=order)
                case Feed(i, f):
                    field.feed(i, f)
                    trace.after(FEED, field, order, None, o=order)
                case Best():
                    lines.append(str(field.best()))
                    trace.after(BEST, field, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 2, 300, usual=60)
        n = rng.scaled(size, 2, 100000, usual=20)
        m = rng.scaled(size, 2, 100000, usual=20)
        p = rng.scaled(size, 1, 2000, usual=12)
        return built(rng, q, n, m, p)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "longest-games", games(rng, 4000, 100_000, 100_000, 2000, 10**8, (100, 100))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-field", built(rng, 8, rng.randint(2, 5), rng.randint(2, 5), rng.randint(2, 4))


@hookimpl
def judge_problems() -> list[RabbitRace]:
    return [RabbitRace()]
