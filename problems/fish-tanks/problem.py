"""Roll and fold a row of fish tanks until their counts are nearly level."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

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
from judge.kit.grid import filled

Pile = list[list[int]]
"""Columns from left to right, each from the bottom up."""


@dataclass(frozen=True)
class Tanks:
    k: int
    counts: list[int]


def top_up(row: list[int]) -> list[int]:
    fewest = min(row)
    return [count + 1 if count == fewest else count for count in row]


def roll(row: list[int]) -> Pile:
    block, floor = [row[:1]], row[1:]
    while (height := len(block[0])) <= len(floor):
        block = [[floor[y], *(column[y] for column in reversed(block))] for y in range(height)]
        floor = floor[height:]
    return block + on_the_floor(floor)


def fold(pile: Pile) -> Pile:
    return [pile[-1 - x] + pile[x][::-1] for x in reversed(range(len(pile) // 2))]


def on_the_floor(row: list[int]) -> Pile:
    return [[count] for count in row]


def balance(pile: Pile) -> Pile:
    after = [column.copy() for column in pile]
    for x, column in enumerate(pile):
        for y, count in enumerate(column):
            for other_x, other_y in ((x + 1, y), (x, y + 1)):
                if other_x < len(pile) and other_y < len(pile[other_x]):
                    # int() rounds towards 0, whichever tank has more.
                    flow = int((count - pile[other_x][other_y]) / 5)
                    after[x][y] -= flow
                    after[other_x][other_y] += flow
    return after


def flatten(pile: Pile) -> list[int]:
    return [count for column in pile for count in column]


def pile_scene(pile: Pile) -> Scene:
    counts = flatten(pile)
    low, high = min(counts), max(counts)
    levels = [list(level) for level in zip_longest(*pile)]
    # On an n × n grid, solutions often leave the tanks that were not lifted where they stood.
    gap: list[int | None] = [None] * (len(counts) - len(pile))
    in_place = [[*gap, *level] for level in levels]
    air: list[list[int | None]] = filled(len(counts) - len(levels), len(counts), None)
    return Scene(
        [Board(levels[::-1], {high: Tone.ORANGE, low: Tone.CYAN}, base=None)],
        values={Text("max - min", "최댓값 - 최솟값"): high - low},
        states=[
            State(Text("the pile", "쌓인 어항"), levels[::-1]),
            State(Text("the pile, floor first", "쌓인 어항(바닥부터)"), levels),
            State(Text("the grid of tanks", "어항 격자"), air + in_place[::-1]),
            State(Text("the grid of tanks, floor first", "어항 격자(바닥부터)"), in_place),
        ],
    )


def row_scene(row: list[int]) -> Scene:
    scene = pile_scene(on_the_floor(row))
    return replace(scene, states=[State(Text("the row", "한 줄로 놓인 어항"), row), *scene.states])


START = Step(
    "start",
    Text("Start: the goal is max - min ≤ {k}", "시작: 목표는 최댓값 - 최솟값 ≤ {k}"),
    rule=Text(
        "The input gives the fish in each tank, from left to right.",
        "입력에는 왼쪽 어항부터 차례로 물고기의 수가 주어집니다.",
    ),
    scene=row_scene,
)
TOP_UP = Step(
    "top-up",
    Text(
        "Round {number}: add 1 to each of the emptiest tanks",
        "{number}라운드: 가장 적은 어항마다 한 마리를 넣습니다",
    ),
    rule=Text(
        "While the most and the fewest fish differ by more than k, a round begins: every tank with "
        "the fewest gets one more.",
        "최댓값과 최솟값의 차이가 k보다 크면 새 라운드를 시작해, 물고기가 가장 적은 어항 모두에 한 "
        "마리씩 넣습니다.",
    ),
    scene=row_scene,
)
ROLL = Step(
    "roll",
    Text("Round {number}: roll the row up", "{number}라운드: 어항을 말아 올립니다"),
    rule=Text(
        "Put the leftmost tank on the next. Then keep turning the columns of height 2 or more 90 "
        "degrees clockwise onto the left end of the rest, until they are taller than the rest is "
        "long.",
        "맨 왼쪽 어항을 바로 오른쪽 어항 위에 올린 뒤, 높이가 2 이상인 열을 모두 시계 방향으로 "
        "90도 돌려 남은 어항의 왼쪽 끝에 올리기를 반복합니다. 덩어리의 높이가 바닥에 남을 어항의 "
        "수보다 크면 멈춥니다.",
    ),
    scene=pile_scene,
)
BALANCE = Step(
    "balance",
    Text(
        "Round {number}: balance touching tanks",
        "{number}라운드: 맞닿은 어항끼리 물고기를 나눕니다",
    ),
    rule=Text(
        "In all pairs of touching tanks at once, a fifth of the difference, rounded down, goes "
        "from the fuller tank to the other.",
        "맞닿은 두 어항마다 물고기 수의 차를 5로 나눈 몫만큼 많은 쪽에서 적은 쪽으로 옮깁니다. "
        "모든 쌍에서 동시에 일어납니다.",
    ),
    scene=pile_scene,
)
FLATTEN = Step(
    "flatten",
    Text("Round {number}: flatten the pile into a row", "{number}라운드: 다시 한 줄로 폅니다"),
    rule=Text(
        "Lay the tanks in a row: the columns from left to right, each from the bottom up.",
        "왼쪽 열부터, 한 열 안에서는 아래에 있는 어항부터 차례로 한 줄로 놓습니다.",
    ),
    scene=row_scene,
)
FOLD = Step(
    "fold",
    Text("Round {number}: fold the row", "{number}라운드: 어항을 한 번 접습니다"),
    rule=Text(
        "Turn the left half by 180 degrees, and put it on the right half.",
        "왼쪽 절반을 들어 180도 돌린 뒤 오른쪽 절반 위에 올립니다.",
    ),
    scene=pile_scene,
)
FOLD_AGAIN = replace(
    FOLD,
    id="fold-again",
    caption=Text("Round {number}: fold it again", "{number}라운드: 한 번 더 접습니다"),
)
# Steps of their own, since a solution may keep the folded pile otherwise than the rolled one.
BALANCE_AGAIN = replace(BALANCE, id="balance-again")
FLATTEN_AGAIN = replace(FLATTEN, id="flatten-again")
SEVERAL_FEWEST = Rule(
    "several-fewest",
    Text(
        "If several tanks have the fewest fish, each of them gets one.",
        "물고기가 가장 적은 어항이 여럿이면 모두에 한 마리씩 넣습니다.",
    ),
)
EXACT_FIT = Rule(
    "exact-fit",
    Text(
        "A block that exactly covers the tanks left on the floor is still rolled.",
        "덩어리가 바닥에 남을 어항을 꼭 맞게 덮을 때도 말아 올립니다.",
    ),
)
NO_ROUND = Rule(
    "no-round",
    Text(
        "If the difference is at most k from the start, the answer is 0.",
        "처음부터 차이가 k 이하이면 답은 0입니다.",
    ),
)


class FishTanks(Problem[Tanks]):
    id = "fish-tanks"
    aliases = ("23291", "어항 정리")
    title = Text("Fish tanks", "어항 정리")
    level = "Platinum V"
    tags = ("implementation", "simulation")
    techniques = ("rotating-block", "simultaneous-moves", "many-phases")
    exam = "2021 H2 PM"
    limits = Limits(seconds=2, memory_mb=1024)
    format = Format(
        Line(Int("n", 4, 100), Int("k", 0, 10)),
        Row(Int("counts", 1, 10_000), "n"),
        into=Tanks,
    )

    def validate(self, case: Tanks) -> None:
        require(
            len(case.counts) % 4 == 0,
            "n must be a multiple of 4",
            "n은 4의 배수여야 합니다",
            at="n",
        )

    def solve(self, case: Tanks, trace: Trace) -> int:
        row, rounds = case.counts, 0
        trace.after(START, row, k=case.k)
        while max(row) - min(row) > case.k:
            rounds += 1
            trace.rule(SEVERAL_FEWEST, when=trace and row.count(min(row)) > 1)
            row = top_up(row)
            trace.after(TOP_UP, row, number=rounds)
            pile = roll(row)
            trace.after(ROLL, pile, number=rounds)
            trace.rule(EXACT_FIT, when=len(pile[-1]) > 1)
            pile = balance(pile)
            trace.after(BALANCE, pile, number=rounds)
            row = flatten(pile)
            trace.after(FLATTEN, row, number=rounds)
            pile = fold(on_the_floor(row))
            trace.after(FOLD, pile, number=rounds)
            pile = fold(pile)
            trace.after(FOLD_AGAIN, pile, number=rounds)
            pile = balance(pile)
            trace.after(BALANCE_AGAIN, pile, number=rounds)
            row = flatten(pile)
            trace.after(FLATTEN_AGAIN, row, number=rounds)
        trace.rule(NO_ROUND, when=rounds == 0)
        return rounds

    def generate(self, rng: Rng, size: float) -> Tanks:
        n, top = 4 * rng.scaled(size, 1, 25), rng.scaled(size, 30, 10_000)
        shape = rng.choice(("any count", "two levels", "one spike", "slope", "narrow band"))
        if shape == "two levels":
            counts = rng.weighted({1: 1, top: 1}, n)
        elif shape == "one spike":
            counts = rng.shuffled([top, *rng.ints(n - 1, 1, 3)])
        elif shape == "slope":
            counts = sorted(rng.ints(n, 1, top))
        elif shape == "narrow band":
            counts = rng.ints(n, top - 25, top)
        else:
            counts = rng.ints(n, 1, top)
        return Tanks(rng.choice((0, 1, 2, rng.randint(3, 10))), counts)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Tanks]]:
        yield "all-equal", Tanks(0, [1, 1, 1, 1])
        yield "gap-of-exactly-k", Tanks(10, [11, 1, 5, 7])
        yield "gap-of-one-more", Tanks(10, [12, 1, 5, 7])
        yield "several-minimums", Tanks(0, [1, 2, 1, 1, 2, 1, 1, 1])
        yield "too-close-to-flow", Tanks(0, [1, 5, 5, 1])
        yield "smallest-with-widest-gap", Tanks(0, [10_000, 1, 1, 1])
        for n in (12, 16, 20, 36, 56, 64, 72, 100):
            yield f"roll-of-{n}-fits-exactly", Tanks(rng.randint(0, 6), rng.ints(n, 1, 10_000))
        yield "longest-floor", Tanks(3, rng.ints(80, 1, 10_000))
        yield "largest-all-full", Tanks(0, [10_000] * 100)
        yield "largest-half-and-half", Tanks(0, [1] * 50 + [10_000] * 50)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Tanks]]:
        yield "nearly-level", self.drawn(rng, n=(4, 8), k=(0, 1), counts=range(1, 8))
        yield "levels-slowly", self.drawn(rng, n=(4, 8), k=0, counts=(1, 2, 9999, 10000))


@hookimpl
def judge_problems() -> list[FishTanks]:
    return [FishTanks()]
