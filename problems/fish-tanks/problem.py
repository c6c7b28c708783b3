"""Roll and fold a row of fish tanks until their counts are nearly level."""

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
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)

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
    return block + [[count] for count in floor]


def fold(pile: Pile) -> Pile:
    return [pile[-1 - x] + pile[x][::-1] for x in reversed(range(len(pile) // 2))]


def fold_twice(row: list[int]) -> Pile:
    return fold(fold([[count] for count in row]))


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


def draw(trace: Trace, caption: Text, pile: Pile, number: int) -> None:
    low, high = min(flatten(pile)), max(flatten(pile))
    levels = reversed(range(len(pile[0])))
    rows = [[column[y] for column in pile if y < len(column)] for y in levels]
    trace.show(
        caption,
        Board(rows, {high: Tone.ORANGE, low: Tone.CYAN}, base=None),
        values={Text("round", "라운드"): number, Text("max - min", "최댓값 - 최솟값"): high - low},
    )


def settle(pile: Pile, number: int, trace: Trace) -> list[int]:
    pile = balance(pile)
    if trace.step():
        draw(
            trace, Text("Balance touching tanks", "맞닿은 어항끼리 물고기를 나눕니다"), pile, number
        )
    row = flatten(pile)
    if trace.step():
        caption = Text("Flatten the pile into a row", "다시 한 줄로 폅니다")
        draw(trace, caption, [[count] for count in row], number)
    return row


class FishTanks(Problem[Tanks]):
    id = "fish-tanks"
    aliases = ("23291", "어항 정리")
    title = Text("Fish tanks", "어항 정리")
    level = "Platinum V"
    tags = ("implementation", "simulation")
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
        if trace.step():
            start = Text(
                f"Start: the goal is max - min ≤ {case.k}",
                f"시작: 목표는 최댓값 - 최솟값 ≤ {case.k}",
            )
            draw(trace, start, [[count] for count in row], rounds)
        while max(row) - min(row) > case.k:
            rounds += 1
            row = top_up(row)
            if trace.step():
                caption = Text(
                    "Add 1 to each of the emptiest tanks", "가장 적은 어항마다 한 마리를 넣습니다"
                )
                draw(trace, caption, [[count] for count in row], rounds)
            pile = roll(row)
            if trace.step():
                draw(trace, Text("Roll the row up", "어항을 말아 올립니다"), pile, rounds)
            pile = fold_twice(settle(pile, rounds, trace))
            if trace.step():
                draw(trace, Text("Fold the row twice", "어항을 두 번 접습니다"), pile, rounds)
            row = settle(pile, rounds, trace)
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
