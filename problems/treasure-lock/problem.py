"""Find the k-th largest number that a quarter of a ring of digits can show."""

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
    Scene,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    Word,
    hookimpl,
    require,
)


@dataclass(frozen=True)
class Case:
    n: int
    k: int
    s: str


def numbers_on(s: str) -> list[int]:
    side = len(s) // 4
    return sorted({int((s + s)[at : at + side], 16) for at in range(len(s))}, reverse=True)


def run(k: int, s: str, trace: Trace) -> int:
    numbers = numbers_on(s)
    if trace:
        for turns in range(len(s) // 4):
            trace.after(TURN, s[len(s) - turns :] + s[: len(s) - turns], turns=turns)
    trace.after(SORT, numbers, k, k=k, value=numbers[k - 1])
    return numbers[k - 1]


def shown(s: str) -> Scene:
    side = len(s) // 4
    return Scene([Board([s[at : at + side] for at in range(0, len(s), side)], base=None)])


def ranked(numbers: list[int], k: int) -> Scene:
    rows = [[f"{each:X}", each] for each in numbers]
    return Scene(
        [Board(rows, marks={(k - 1, 1): Tone.GREEN}, base=1)],
        states=[State(Text("the sorted numbers", "정렬한 수"), numbers)],
    )


TURN = Step(
    "turn",
    Text("The four sides after {turns} turns", "{turns}번 돌린 뒤의 네 변입니다"),
    rule=Text(
        "A bracelet has n beads, each with a hexadecimal digit. It is laid clockwise round a "
        "square box, n/4 beads to a side, with the first bead at the start of a side. Each "
        "side, read clockwise, is a hexadecimal number, which may begin with zeros. You may "
        "turn the bracelet by one bead as often as you like, or not at all.",
        "16진수 숫자가 하나씩 적힌 구슬 n개로 만든 팔찌가 있습니다. 팔찌를 정사각형 상자에 "
        "시계 방향으로, 한 변에 n/4개씩 두릅니다. 첫 구슬은 한 변의 시작에 놓입니다. 각 변을 "
        "시계 방향으로 읽으면 16진수 하나가 되며, 0으로 시작해도 됩니다. 팔찌는 구슬 "
        "하나만큼씩 몇 번이든 돌릴 수 있고 돌리지 않아도 됩니다.",
    ),
    scene=shown,
)
SORT = Step(
    "sort",
    Text("Number {k} from the top is {value}", "{k}번째로 큰 수는 {value}입니다"),
    rule=Text(
        "Take all the numbers that can appear on a side, counting equal ones once, and order "
        "them from the largest down.",
        "한 변에 나타날 수 있는 모든 수를, 같은 수는 한 번만 세어 큰 것부터 늘어놓습니다.",
    ),
    scene=ranked,
)


def built(rng: Rng, n: int, k: int) -> Case:
    n -= n % 4
    while True:
        digits = rng.sample("0123456789ABCDEF", rng.choice((2, 3, 16)))
        s = "".join(rng.choice(digits) for _ in range(n))
        if len(numbers_on(s)) >= min(k, n):
            return Case(n, min(k, n), s)


class TreasureLock(Problem[Case]):
    id = "treasure-lock"
    aliases = ("swea-5658", "보물상자 비밀번호", "구슬 팔찌")
    title = Text("Bead bracelet", "구슬 팔찌")
    level = "Silver II"
    tags = ("mock", "sorting")
    techniques = ("ring-shift",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 8, 28), Int("k", 1, "n")), Line(Word("s", "0123456789ABCDEF", "n")), into=Case
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(case.n % 4 == 0, "n must be a multiple of 4", "n은 4의 배수여야 합니다", at="n")
        require(
            case.k <= len(numbers_on(case.s)),
            "there are fewer than k numbers",
            "서로 다른 수가 k개보다 적습니다",
            at="k",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.k, case.s, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = 4 * rng.scaled(size, 2, 7)
        return built(rng, n, rng.randint(1, n))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "all-zeros", Case(8, 1, "0" * 8)
        yield "largest-number", Case(28, 1, "F" * 28)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "short-bracelet", built(rng, 8, rng.randint(2, 4))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(TreasureLock())]
