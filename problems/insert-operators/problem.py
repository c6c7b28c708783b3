"""Put the given operators between the numbers, for the largest and the smallest result."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Row,
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)

SIGNS = "+-*/"
LIMIT = 10**9


@dataclass(frozen=True)
class Puzzle:
    numbers: list[int]
    counts: list[int]


def apply(value: int, sign: str, number: int) -> int:
    if sign == "+":
        return value + number
    if sign == "-":
        return value - number
    if sign == "*":
        return value * number
    # Python's // rounds down, but the rules round towards zero.
    return -(-value // number) if value < 0 else value // number


def arrangements(value: int, numbers: list[int], signs: str) -> Iterator[tuple[int, str]]:
    """Each different order of `signs`, with the result of going on from `value` in that order."""
    if not numbers:
        yield value, ""
    for sign in dict.fromkeys(signs):
        after, unused = apply(value, sign, numbers[0]), signs.replace(sign, "", 1)
        for result, order in arrangements(after, numbers[1:], unused):
            yield result, sign + order


def supply(puzzle: Puzzle) -> str:
    return "".join(sign * count for sign, count in zip(SIGNS, puzzle.counts, strict=True))


def puzzle_scene(puzzle: Puzzle) -> Scene:
    first, *rest = puzzle.numbers
    gaps = [term for number in rest for term in ("?", number)]
    return Scene(
        [Board([[first, *gaps]], {"?": Tone.FAINT}, base=None)],
        values={Text("operators", "연산자"): " ".join(supply(puzzle))},
        states=[
            State(Text("the numbers", "주어진 수"), puzzle.numbers),
            State(Text("the operators' counts", "연산자의 개수"), puzzle.counts),
        ],
    )


def working_scene(numbers: list[int], order: str, done: int, value: int) -> Scene:
    """No state: other arrangements may give the same result."""
    terms: list[int | str] = [numbers[0]]
    for sign, number in zip(order, numbers[1:], strict=True):
        terms += [sign, number]
    marks = {(0, at): Tone.GREEN for at in range(2 * done - 1)}
    marks |= {(0, 2 * done - 1): Tone.YELLOW, (0, 2 * done): Tone.YELLOW}
    return Scene(
        [Board([terms], marks=marks, base=None)],
        values={Text("value so far", "지금까지의 값"): value},
    )


START = Step(
    "start",
    Text("Each gap takes one operator", "빈자리마다 연산자를 하나씩 넣습니다"),
    rule=Text(
        "The input gives the numbers, then how many there are of +, -, * and /, in that order.",
        "입력에는 수가 차례로 주어지고, 이어서 +, -, *, /의 개수가 이 순서대로 주어집니다.",
    ),
    scene=puzzle_scene,
)
APPLY = Step(
    "apply",
    Text("For the {goal}: {working}", "{goal}을 만드는 계산: {working}"),
    rule=Text(
        "Work from left to right, with no precedence. Division rounds towards zero.",
        "연산자 우선순위 없이 왼쪽부터 차례로 계산합니다. 나눗셈은 0에 가까운 쪽의 정수를 "
        "얻습니다.",
    ),
    scene=working_scene,
)
TOWARDS_ZERO = Rule(
    "towards-zero",
    Text(
        "A negative quotient rounds towards zero: -9 / 4 = -2.",
        "음수를 나눌 때도 0에 가까운 쪽의 정수를 얻습니다. -9 / 4 = -2입니다.",
    ),
)
ALL_NEGATIVE = Rule(
    "all-negative", Text("Even the maximum may be negative.", "최댓값도 음수일 수 있습니다.")
)
ONE_RESULT = Rule(
    "one-result",
    Text(
        "One result may be both the maximum and the minimum.",
        "한 결과가 최댓값이면서 최솟값일 수도 있습니다.",
    ),
)
AT_THE_LIMIT = Rule(
    "at-the-limit",
    Text("A result may be exactly 10^9 or -10^9.", "결과가 정확히 10^9이나 -10^9일 수도 있습니다."),
)


def replay(trace: Trace, numbers: list[int], order: str, goal: Text) -> None:
    value = numbers[0]
    for done, (sign, number) in enumerate(zip(order, numbers[1:], strict=True), 1):
        before, value = value, apply(value, sign, number)
        working = f"{before} {sign} {number} = {value}"
        trace.after(APPLY, numbers, order, done, value, goal=goal, working=working)
        trace.rule(TOWARDS_ZERO, when=sign == "/" and value != before // number)


def stays_in_range(puzzle: Puzzle) -> bool:
    """No operator reverses the order of two values, so only the extremes need following."""
    first, *rest = puzzle.numbers
    reached = {supply(puzzle): [first]}
    for number in rest:
        following: dict[str, list[int]] = {}
        for signs, values in reached.items():
            for sign in dict.fromkeys(signs):
                ends = [apply(value, sign, number) for value in (min(values), max(values))]
                if max(map(abs, ends)) > LIMIT:
                    return False
                following.setdefault(signs.replace(sign, "", 1), []).extend(ends)
        reached = following
    return True


def tamed(numbers: list[int], counts: list[int]) -> Puzzle:
    """Shrink the largest numbers until no arrangement leaves the allowed range."""
    while not stays_in_range(Puzzle(numbers, counts)):
        cap = max(numbers) * 3 // 4
        numbers = [number if number <= cap else number // 2 for number in numbers]
    return Puzzle(numbers, counts)


class InsertOperators(Problem[Puzzle]):
    id = "insert-operators"
    aliases = ("14888", "연산자 끼워넣기")
    title = Text("Operator placement", "연산자 끼워넣기")
    level = "Silver I"
    tags = ("brute-force", "backtracking")
    techniques = ("choice-tree",)
    exam = "2017 H2 PM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 11)),
        Row(Int("numbers", 1, 100), "n"),
        Row(Int("counts", 0, "n-1"), 4),
        into=Puzzle,
    )

    def validate(self, case: Puzzle) -> None:
        require(
            sum(case.counts) == len(case.numbers) - 1,
            "the four counts must add up to n - 1",
            "연산자 개수의 합은 n - 1이어야 합니다",
            at="counts[0]",
        )
        require(
            stays_in_range(case),
            "in every arrangement, every value on the way must lie within -10^9..10^9",
            "연산자를 어떻게 배치해도 계산 중의 모든 값이 -10^9..10^9 범위에 있어야 합니다",
            at="numbers[0]",
        )

    def solve(self, case: Puzzle, trace: Trace) -> list[int]:
        trace.after(START, case)
        first, *rest = case.numbers
        results = dict(arrangements(first, rest, supply(case)))
        largest, smallest = max(results), min(results)
        if trace:
            replay(trace, case.numbers, results[largest], Text("maximum", "최댓값"))
            replay(trace, case.numbers, results[smallest], Text("minimum", "최솟값"))
        trace.rule(ALL_NEGATIVE, when=largest < 0)
        trace.rule(ONE_RESULT, when=largest == smallest)
        trace.rule(AT_THE_LIMIT, when=LIMIT in (abs(largest), abs(smallest)))
        return [largest, smallest]

    def generate(self, rng: Rng, size: float) -> Puzzle:
        n = rng.scaled(size, rng.randint(2, 4), 11)
        shapes = {
            "mixed": (1, 1, 1, 1),
            "negative quotients": (0, 3, 1, 2),
            "mostly negative": (1, 6, 1, 1),
            "large products": (1, 1, 4, 1),
        }
        weights = dict(zip(SIGNS, rng.choice(list(shapes.values())), strict=True))
        signs = rng.weighted(weights, n - 1)
        numbers = [rng.randint(1, rng.choice((9, 100))) for _ in range(n)]
        return tamed(numbers, [signs.count(sign) for sign in SIGNS])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Puzzle]]:
        yield "one-addition", Puzzle([1, 1], [1, 0, 0, 0])
        yield "one-subtraction", Puzzle([1, 100], [0, 1, 0, 0])
        yield "quotient-of-zero", Puzzle([7, 8], [0, 0, 0, 1])
        yield "negative-quotient", Puzzle([2, 11, 4], [0, 1, 0, 1])
        yield "negative-quotient-of-zero", Puzzle([50, 53, 4], [0, 1, 0, 1])
        yield "exact-negative-quotient", Puzzle([1, 13, 4], [0, 1, 0, 1])
        yield "no-precedence", Puzzle([2, 3, 4], [1, 0, 1, 0])
        yield "exactly-a-billion", Puzzle([100, 100, 100, 100, 10], [0, 0, 4, 0])
        yield "exactly-minus-a-billion", Puzzle([1, 11, 100, 100, 100, 100], [0, 1, 4, 0])
        yield "large-odd-quotient", Puzzle([99, 97, 95, 93, 11, 3], [0, 0, 4, 1])
        yield "only-subtractions", Puzzle([1] + [100] * 10, [0, 10, 0, 0])
        yield "all-ones", Puzzle([1] * 11, [2, 3, 2, 3])
        yield "most-arrangements", tamed(rng.ints(11, 2, 100), [3, 2, 3, 2])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Puzzle]]:
        yield (
            "divided-down-to-nothing",
            tamed(rng.ints(11, 1, 9), rng.choice(([0, 1, 0, 9], [1, 1, 1, 7]))),
        )
        yield "ones-and-twos", tamed(rng.ints(11, 1, 2), rng.shuffled([0, 1, 1, 8]))
        yield "few-numbers", self.drawn(rng, n=(2, 3), numbers=(1, 2, 3, 100))


@hookimpl
def judge_problems() -> list[InsertOperators]:
    return [InsertOperators()]
