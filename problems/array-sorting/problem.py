"""Rewrite a matrix's rows or columns as values and their counts, until one entry equals k."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from judge.kit import (
    Board,
    Cutoff,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import filled, inside, transposed

MAX_OPERATIONS = 100
MAX_LENGTH = 100

Matrix = list[list[int]]


@dataclass(frozen=True)
class Puzzle:
    r: int
    c: int
    k: int
    a: Matrix


def rewrite_line(line: list[int]) -> list[int]:
    pairs = sorted((count, value) for value, count in Counter(line).items() if value)
    return [number for count, value in pairs for number in (value, count)][:MAX_LENGTH]


def rewrite_rows(a: Matrix) -> Matrix:
    rows = [rewrite_line(row) for row in a]
    width = max(map(len, rows))
    return [row + [0] * (width - len(row)) for row in rows]


def rows_are_next(a: Matrix) -> bool:
    return len(a) >= len(a[0])


def states(a: Matrix) -> Iterator[Matrix]:
    """The matrix after 0, 1, ..., 100 operations."""
    yield a
    for _ in range(MAX_OPERATIONS):
        a = rewrite_rows(a) if rows_are_next(a) else transposed(rewrite_rows(transposed(a)))
        yield a


def matrix(case: Puzzle, a: Matrix) -> Scene:
    r, c = case.r - 1, case.c - 1
    return Scene(
        [Board(a, {0: Look("0", Tone.FAINT)}, marks={(r, c): Tone.YELLOW}, focus=(r, c), base=1)],
        values={
            Text("size", "크기"): f"{len(a)}×{len(a[0])}",
            Text("target", "목표 칸"): (case.r, case.c),
            Text("k", "k"): case.k,
        },
        states=[State(Text("the matrix", "배열"), a)],
    )


def describe_target(held: int | None, k: int) -> Text:
    if held is None:
        return Text("the target lies outside", "목표 칸이 배열 밖에 있습니다")
    if held == k:
        return Text(f"the target is {k}, as wanted", f"목표 칸에 찾던 값({k})이 있습니다")
    return Text(f"the target is {held}", f"목표 칸의 값은 {held}입니다")


START = Step(
    "start",
    Text("The matrix at first; {seen}", "처음 배열입니다. {seen}"),
    rule=Text(
        "The matrix starts with 3 rows and 3 columns, counted from 1.",
        "배열은 처음에 3행 3열이고, 행과 열은 1부터 셉니다.",
    ),
    scene=matrix,
)
ROWS = Step(
    "rows",
    Text(
        "Operation {time} rewrites every row; {seen}",
        "{time}번째 연산으로 모든 행을 고쳐 씁니다. {seen}",
    ),
    rule=Text(
        "With at least as many rows as columns, each row becomes its distinct numbers, each "
        "followed by its count: the rarest first, and the smaller first on a tie. Zeros are "
        "ignored, only 100 entries are kept, and short rows are padded with 0.",
        "행의 개수가 열의 개수 이상이면 각 행을 수와 그 횟수를 번갈아 적은 것으로 바꿉니다. "
        "횟수가 적은 수부터, 같으면 작은 수부터입니다. 0은 무시하고, 앞의 100개만 남기며, 짧은 "
        "행의 뒤는 0으로 채웁니다.",
    ),
    scene=matrix,
)
COLUMNS = Step(
    "columns",
    Text(
        "Operation {time} rewrites every column; {seen}",
        "{time}번째 연산으로 모든 열을 고쳐 씁니다. {seen}",
    ),
    rule=Text(
        "With fewer rows than columns, each column becomes its distinct numbers, each followed "
        "by its count: the rarest first, and the smaller first on a tie. Zeros are ignored, only "
        "100 entries are kept, and short columns are padded with 0.",
        "행의 개수가 열의 개수보다 적으면 각 열을 수와 그 횟수를 번갈아 적은 것으로 바꿉니다. "
        "횟수가 적은 수부터, 같으면 작은 수부터입니다. 0은 무시하고, 앞의 100개만 남기며, 짧은 "
        "열의 뒤는 0으로 채웁니다.",
    ),
    scene=matrix,
)
INNER_ZERO = Rule(
    "inner-zero",
    Text(
        "A 0 is skipped wherever it is: more numbers may follow it in the line.",
        "0은 어디에 있든 건너뜁니다. 0 뒤에도 수가 더 있을 수 있습니다.",
    ),
)
SHORTER = Rule(
    "shorter",
    Text(
        "A rewritten line may be shorter than the old one, and none of the old entries stay.",
        "고쳐 쓴 줄이 전보다 짧아질 수 있고, 이때 예전 값은 남지 않습니다.",
    ),
)
OUTSIDE = Rule(
    "outside",
    Text(
        "While the target lies outside the matrix, it has no value.",
        "목표 칸이 배열 밖에 있는 동안에는 값이 없는 것으로 봅니다.",
    ),
)
LAST_OPERATION = Rule(
    "last-operation",
    Text(
        "The matrix after the 100th operation still counts.",
        "100번째 연산을 마친 배열까지 확인해야 합니다.",
    ),
)


def note_rules(trace: Trace, a: Matrix) -> None:
    """For the operation that is about to rewrite `a`."""
    for line in a if rows_are_next(a) else transposed(a):
        trace.rule(INNER_ZERO, when=0 in line and any(line[line.index(0) :]))
        trace.rule(SHORTER, when=any(line[len(rewrite_line(line)) :]))


def late_match(rng: Rng, a: Matrix, operations: int) -> Puzzle:
    """A target that is first met after as many of `operations` as can be."""
    first: dict[tuple[int, int, int], int] = {}
    for time, state in enumerate(islice(states(a), operations + 1)):
        for r, row in enumerate(state, 1):
            for c, k in enumerate(row, 1):
                if k:
                    first.setdefault((r, c, k), time)
    latest = max(first.values())
    return Puzzle(*rng.choice([target for target, time in first.items() if time == latest]), a)


class ArraySorting(Problem[Puzzle]):
    id = "array-sorting"
    aliases = ("17140", "이차원 배열과 연산")
    title = Text("Array sorting", "이차원 배열과 연산")
    level = "Gold IV"
    tags = ("implementation", "sorting", "simulation")
    techniques = ("tie-breaks", "line-scan")
    exam = "2019 H1 PM"
    limits = Limits(seconds=0.5, memory_mb=512, extra_time=False)
    format = Format(
        Line(Int("r", 1, 100), Int("c", 1, 100), Int("k", 1, 100)),
        Grid(Int("a", 1, 100), 3, 3),
        into=Puzzle,
    )
    checker = Cutoff(MAX_OPERATIONS)

    def solve(self, case: Puzzle, trace: Trace) -> int:
        r, c = case.r - 1, case.c - 1
        step = START
        for time, a in enumerate(states(case.a)):
            held = a[r][c] if inside(a, (r, c)) else None
            trace.after(step, case, a, time=time, seen=describe_target(held, case.k))
            trace.rule(OUTSIDE, when=held is None)
            trace.rule(LAST_OPERATION, when=time == MAX_OPERATIONS and held == case.k)
            if held == case.k:
                return time
            if trace and time < MAX_OPERATIONS:
                note_rules(trace, a)
            step = ROWS if rows_are_next(a) else COLUMNS
        return -1

    def generate(self, rng: Rng, size: float) -> Puzzle:
        top = 100 if size >= 1 else rng.choice((3, 9, rng.scaled(size, 9, 100), 100))
        a = rng.grid(3, 3, 1, top)
        if size < 1 and rng.chance(0.15):
            r, c = rng.ints(2, 1, rng.scaled(size, 4, 40))
            return Puzzle(r, c, rng.choice(a[0]), a)
        return late_match(rng, a, rng.scaled(size, rng.randint(1, 5), MAX_OPERATIONS))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Puzzle]]:
        yield "smallest", Puzzle(1, 1, 1, filled(3, 3, 1))
        yield "largest", Puzzle(100, 100, 100, filled(3, 3, 100))
        yield "equal-counts-by-value", Puzzle(1, 1, 7, [[9, 8, 7], [1, 1, 1], [2, 2, 2]])
        yield "count-before-value", Puzzle(2, 1, 100, [[1, 2, 3], [4, 4, 100], [2, 2, 2]])
        yield "shrinks-away-from-the-target", Puzzle(1, 3, 3, filled(3, 3, 5))
        yield "old-entry-is-gone", Puzzle(1, 3, 1, [[6, 6, 6], [1, 2, 3], [4, 4, 5]])
        # This start grows to a side of 40, the most that a search of random starts has found.
        # So no test reaches MAX_LENGTH.
        wide = [[73, 48, 63], [45, 15, 71], [69, 27, 47]]
        yield "exactly-99-operations", late_match(rng, wide, 99)
        yield "exactly-100-operations", late_match(rng, wide, 100)
        yield "needs-101-operations", Puzzle(15, 5, 17, wide)
        yield "never-that-wide", Puzzle(1, 41, 1, wide)
        yield "never-that-tall", Puzzle(100, 1, 1, wide)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Puzzle]]:
        yield "two-values", late_match(rng, rng.grid(3, 3, 1, 2), MAX_OPERATIONS)
        yield "one-value", late_match(rng, filled(3, 3, rng.randint(1, 4)), rng.randint(2, 12))
        yield "shrinking-rows", late_match(rng, [[value] * 3 for value in rng.ints(3, 1, 4)], 20)
        yield (
            "target-at-the-rim",
            self.drawn(rng, r=(2, 3, 4), c=(2, 3, 4), k=(1, 2, 3), a=(1, 1, 3)),
        )


@hookimpl
def judge_problems() -> list[ArraySorting]:
    return [ArraySorting()]
