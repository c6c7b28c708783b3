"""Place a stock of operators between numbers, for the widest range of results."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    InCases,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Row,
    Scene,
    Sizes,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)


@dataclass(frozen=True)
class Case:
    cards: list[int]
    numbers: list[int]


def applied(value: int, sign: int, number: int) -> int:
    quotient = abs(value) // number
    return (value + number, value - number, value * number, -quotient if value < 0 else quotient)[
        sign
    ]


def advanced(
    states: set[tuple[int, tuple[int, ...]]], number: int
) -> set[tuple[int, tuple[int, ...]]]:
    """A state is a value, and the cards that are left."""
    return {
        (applied(value, sign, number), (*left[:sign], left[sign] - 1, *left[sign + 1 :]))
        for value, left in states
        for sign in range(4)
        if left[sign]
    }


def run(cards: list[int], numbers: list[int], trace: Trace) -> int:
    states = {(numbers[0], tuple(cards))}
    for number in numbers[1:]:
        states = advanced(states, number)
        trace.after(APPLY, states, number=number)
    return max(states)[0] - min(states)[0]


def shown(states: set[tuple[int, tuple[int, ...]]]) -> Scene:
    values = sorted({value for value, _ in states})
    row: list[int | str] = [*values] if len(values) < 9 else [*values[:4], "…", *values[-4:]]
    return Scene([Board([row], base=None)])


APPLY = Step(
    "apply",
    Text(
        "The values that are possible after the {number}",
        "{number}까지 계산했을 때 가능한 값입니다",
    ),
    rule=Text(
        "The row is worked out strictly from left to right, with no precedence. A division "
        "drops its fraction at once, rounding towards zero: −7 ÷ 2 is −3.",
        "식은 연산자 우선순위 없이 왼쪽부터 차례로 계산합니다. 나눗셈은 그 자리에서 소수 "
        "부분을 버려 0 쪽으로 맞춥니다. −7 ÷ 2는 −3입니다.",
    ),
    scene=shown,
)


def stays_small(case: Case) -> bool:
    states = {(case.numbers[0], tuple(case.cards))}
    for number in case.numbers[1:] if case.cards[2] > 5 else ():
        states = advanced(states, number)
        if max(abs(value) for value, _ in states) > 10**8:
            return False
    return True


def built(rng: Rng, n: int) -> Case:
    while True:
        signs = rng.weighted(dict(enumerate(rng.ints(4, 1, 4))), n - 1)
        case = Case([signs.count(sign) for sign in range(4)], rng.ints(n, 1, 9))
        if stays_small(case):
            return case


class NumberMaking(Problem[Case]):
    id = "number-making"
    aliases = ("swea-4008", "숫자 만들기", "연산 카드")
    title = Text("Sign cards", "연산 카드")
    level = "Silver I"
    tags = ("mock", "backtracking")
    techniques = ("choice-tree",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 3, 12)),
        Row(Int("cards", 0, 11), 4),
        Row(Int("numbers", 1, 9), "n"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        enough = sum(case.cards) == len(case.numbers) - 1
        require(
            enough, "the cards must add up to n - 1", "카드는 모두 n - 1장이어야 합니다", at="cards"
        )
        require(
            stays_small(case),
            "a value can pass 100,000,000",
            "계산 중의 값이 1억을 넘을 수 있습니다",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.cards, case.numbers, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 3, 12)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "negative-quotient", Case([0, 1, 0, 1], [1, 8, 2])
        yield "all-negative", Case([0, 2, 1, 0], [1, 9, 9, 2])
        yield "most-orders", Case([3, 3, 3, 2], rng.ints(12, 2, 9))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "short", built(rng, rng.randint(3, 5))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(NumberMaking(), full=20)]
