"""Cover a year's days of use with the cheapest tickets."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    InCases,
    Int,
    Limits,
    Problem,
    Rng,
    Row,
    Scene,
    State,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)


@dataclass(frozen=True)
class Case:
    prices: list[int]
    days: list[int]


def run(prices: list[int], days: list[int], trace: Trace) -> int:
    day, month, quarter, year = prices
    cheapest = [0]
    for at, used in enumerate(days):
        alone = cheapest[at] + min(used * day, month)
        cheapest.append(min(alone, cheapest[max(0, at - 2)] + quarter))
        trace.after(MONTH, days, cheapest, month=at + 1, price=cheapest[-1])
    trace.after(YEAR, days, cheapest, year=year, price=cheapest[-1])
    return min(cheapest[-1], year)


def shown(days: list[int], cheapest: list[int]) -> Scene:
    title = Text("Days, and the least price so far", "이용 일수와 그 달까지의 최소 비용")
    return Scene(
        [Board([days, cheapest[1:]], title=title, base=None)],
        states=[State(Text("the least prices", "최소 비용"), cheapest[1:])],
    )


MONTH = Step(
    "month",
    Text(
        "Up to month {month}, the least price is {price}",
        "{month}월까지의 최소 비용은 {price}입니다",
    ),
    rule=Text(
        "A quarter ticket covers three months in a row, from the start of any month. One that "
        "starts in month 11 or 12 ends with the year, at the full price.",
        "3개월권은 아무 달의 1일부터 연속한 세 달 동안 쓸 수 있습니다. 11월이나 12월에 "
        "시작하면 값은 같지만 그해 12월까지만 쓸 수 있습니다.",
    ),
    scene=shown,
)
YEAR = Step(
    "year",
    Text(
        "A year ticket costs {year}, against {price}",
        "1년권은 {year}, 그 밖의 최선은 {price}입니다",
    ),
    rule=Text("A year ticket covers all 12 months.", "1년권은 열두 달 내내 쓸 수 있습니다."),
    scene=shown,
)

MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def built(rng: Rng) -> Case:
    month, busy = rng.randint(10, 300), rng.choice((0.2, 0.6, 1))
    prices = [rng.randint(10, 40), month, rng.randint(10, 3 * month), rng.randint(3 * month, 3000)]
    return Case(prices, [rng.randint(1, length) * rng.chance(busy) for length in MONTHS])


class PoolPasses(Problem[Case]):
    id = "pool-passes"
    aliases = ("swea-1952", "수영장", "자전거 대여")
    title = Text("Bicycle hire", "자전거 대여")
    level = "Silver II"
    tags = ("mock", "dp")
    techniques = ("dp-table",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(Row(Int("prices", 10, 3000), 4), Row(Int("days", 0, 31), 12), into=Case)
    random_tests = 30

    def validate(self, case: Case) -> None:
        for at, (used, length) in enumerate(zip(case.days, MONTHS, strict=True)):
            require(
                used <= length,
                "the month has fewer days",
                "그 달의 날수보다 많습니다",
                at=f"days[{at}]",
            )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.prices, case.days, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        return built(rng)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "no-use", Case([10] * 4, [0] * 12)
        yield "both-ends", Case([100, 100, 30, 3000], [5, *[0] * 10, 5])
        yield "every-day", Case([3000] * 4, list(MONTHS))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "cheap-quarter", Case([20, 90, 50, 900], built(rng).days)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(PoolPasses())]
