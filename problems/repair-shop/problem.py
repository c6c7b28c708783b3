"""Pass visitors through two rows of desks, and find those who used two given ones."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    InCases,
    Index,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Row,
    Scene,
    Sizes,
    State,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)


@dataclass(frozen=True)
class Case:
    a: int
    b: int
    first: list[int]
    second: list[int]
    arrival: list[int]


def served(durations: list[int], queue: list[tuple[int, int, int]]) -> list[tuple[int, int, int]]:
    """From each visitor's time of coming to that of leaving, with the desk and the visitor."""
    free, done = [0] * len(durations), []
    for time, _, visitor in sorted(queue):
        start, desk = min((max(time, each), desk) for desk, each in enumerate(free))
        free[desk] = start + durations[desk]
        done.append((free[desk], desk + 1, visitor))
    return done


def run(
    a: int, b: int, first: list[int], second: list[int], arrival: list[int], trace: Trace
) -> int:
    photographed = served(first, [(time, 0, visitor) for visitor, time in enumerate(arrival, 1)])
    trace.after(PHOTO, photographed)
    stamped = served(second, photographed)
    trace.after(STAMP, stamped)
    at_a = {visitor for _, desk, visitor in photographed if desk == a}
    return sum(visitor for _, desk, visitor in stamped if desk == b and visitor in at_a) or -1


def shown(done: list[tuple[int, int, int]]) -> Scene:
    times, desks, visitors = zip(*sorted(done, key=lambda each: each[2]), strict=True)
    title = Text("Visitor, desk, time of leaving", "방문객, 창구, 끝나는 시각")
    return Scene(
        [Board([visitors, desks, times], title=title, base=None)],
        states=[State(Text("the desks used", "이용한 창구"), desks)],
    )


PHOTO = Step(
    "photo",
    Text(
        "Each visitor's photo desk, and when they leave it",
        "방문객별 사진 창구와 끝나는 시각입니다",
    ),
    rule=Text(
        "Visitors queue for the photo desks in the order of their numbers, each from the time "
        "of their arrival. Whenever someone is waiting and a desk is free, the first in the "
        "queue goes to the free desk with the lowest number.",
        "방문객은 도착하면 번호 순서대로 사진 창구 앞에 줄을 섭니다. 기다리는 사람과 빈 "
        "창구가 있으면 언제나 맨 앞 사람이 번호가 가장 작은 빈 창구로 갑니다.",
    ),
    scene=shown,
)
STAMP = Step(
    "stamp",
    Text(
        "Each visitor's stamp desk, and when they leave it",
        "방문객별 발급 창구와 끝나는 시각입니다",
    ),
    rule=Text(
        "They queue for the stamp desks in the order in which they finish their photos. Of "
        "those who finish at the same time, the one from the lower photo desk goes first. "
        "Again the first in the queue takes the lowest free desk.",
        "발급 창구 앞에는 사진이 끝난 순서대로 줄을 섭니다. 동시에 끝났으면 번호가 작은 사진 "
        "창구에서 온 사람이 앞에 섭니다. 여기서도 맨 앞 사람이 번호가 가장 작은 빈 창구로 "
        "갑니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    slowest, last = rng.choice((3, 8, 20)), min(1000, rng.choice((0, k, 2 * k)))
    a, b = rng.randint(1, min(n, 1 + k // 4)), rng.randint(1, min(m, 1 + k // 4))
    return Case(
        a, b, rng.ints(n, 1, slowest), rng.ints(m, 1, slowest), sorted(rng.ints(k, 0, last))
    )


class RepairShop(Problem[Case]):
    id = "repair-shop"
    aliases = ("swea-2477", "차량 정비소", "여권 사무소")
    title = Text("Passport office", "여권 사무소")
    level = "Gold III"
    tags = ("mock", "simulation")
    techniques = ("tie-breaks", "event-queue")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 1, 9), Int("m", 1, 9), Int("k", 2, 1000), Index("a", "n"), Index("b", "m")),
        Row(Int("first", 1, 20), "n"),
        Row(Int("second", 1, 20), "m"),
        Row(Int("arrival", 0, 1000), "k"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        ordered = case.arrival == sorted(case.arrival)
        require(
            ordered,
            "the arrival times must not fall",
            "도착 시각은 줄어들 수 없습니다",
            at="arrival",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.a, case.b, case.first, case.second, case.arrival, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 1, 9)
        m = rng.scaled(size, 1, 9)
        k = rng.scaled(size, 2, 1000, usual=100)
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "latest-end", Case(1, 1, [20], [20], [1000] * 1000)
        yield "nobody", Case(2, 2, [1, 1], [1, 1], [0, 9])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-visitors", built(rng, 2, 3, 8)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(RepairShop())]
