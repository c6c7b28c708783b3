"""Count the rows and columns that ramps can make passable."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
    Sizes,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, filled, transposed

LOWEST, HIGHEST = 1, 10


@dataclass(frozen=True)
class Terrain:
    length: int
    heights: list[list[int]]


def ramp_cells(line: list[int], i: int, length: int) -> range:
    """Where a ramp between cells `i` and `i + 1` has to lie: on the lower side."""
    if line[i] < line[i + 1]:
        return range(i - length + 1, i + 1)
    return range(i + 1, i + 1 + length)


def lay_ramps(line: list[int], length: int) -> tuple[set[int], int | None]:
    """The cells that carry ramps, and the cell before the first step that none can bridge."""
    covered: set[int] = set()
    for i, (here, ahead) in enumerate(pairwise(line)):
        if here == ahead:
            continue
        ramp, low = ramp_cells(line, i, length), min(here, ahead)
        fits = all(0 <= j < len(line) and line[j] == low and j not in covered for j in ramp)
        if abs(here - ahead) > 1 or not fits:
            return covered, i
        covered.update(ramp)
    return covered, None


def obstacle(line: list[int], i: int, length: int) -> Text:
    ramp = ramp_cells(line, i, length)
    if abs(line[i] - line[i + 1]) > 1:
        return Text("the step is too high", "높이 차가 너무 큽니다")
    if ramp.start < 0 or ramp.stop > len(line):
        return Text("the ramp would stick out", "경사로가 지도 밖으로 나갑니다")
    if len({line[j] for j in ramp}) > 1:
        return Text("the ground is not level", "경사로를 놓을 바닥이 평평하지 않습니다")
    return Text("two ramps would overlap", "경사로가 겹칩니다")


def terrain(case: Terrain) -> Scene:
    values = {Text("ramp length", "경사로 길이"): case.length}
    return Scene([Board(case.heights, base=1)], values=values)


def checked(case: Terrain, number: int, line: list[int], passable: int) -> Scene:
    is_column, index = divmod(number, len(line))
    covered, stuck = lay_ramps(line, case.length)
    looks = {j: Look(f"[{height}]", Tone.BLUE) for j, height in enumerate(line)}
    looks |= {j: Look(f"[{line[j]}r]", Tone.GREEN) for j in covered}
    name = Text(f"Row {index + 1}", f"{index + 1}행")
    if is_column:
        name = Text(f"Column {index + 1}", f"{index + 1}열")
    result = Text("passable", "지나갈 수 있습니다")
    if stuck is not None:
        looks |= {j: Look(f"{looks[j].text[:-1]}!]", Tone.RED) for j in (stuck, stuck + 1)}
        result = obstacle(line, stuck, case.length)

    def cell(j: int) -> Cell:
        return (j, index) if is_column else (index, j)

    marks = {cell(j): look for j, look in looks.items()}
    return Scene(
        [Board(case.heights, marks=marks, focus=cell(stuck or 0), base=1)],
        values={Text("passable lines", "지나갈 수 있는 길"): passable},
        caption=Text(f"{name.en}: {result.en}", f"{name.ko}: {result.ko}"),
    )


START = Step(
    "start",
    Text(
        "Check each line: r marks a ramp, and ! a step that none can bridge",
        "길을 하나씩 살펴봅니다. r은 경사로, !는 이을 수 없는 단차입니다",
    ),
    rule=Text(
        "Each row and each column is a line, and is judged on its own.",
        "행 하나, 열 하나가 각각 길이며 길은 하나씩 따로 판단합니다.",
    ),
    scene=terrain,
)
CHECK = Step(
    "check",
    Text("A line is checked", "길 하나를 살펴봅니다"),
    rule=Text(
        "A step of exactly 1 needs a ramp on its lower side: on level cells, inside the map, and "
        "on no cell that has a ramp already.",
        "높이 차가 정확히 1이면 낮은 쪽에 경사로를 놓습니다. 그 칸들은 높이가 같고 지도 안에 "
        "있어야 하며, 다른 경사로와 겹칠 수 없습니다.",
    ),
    scene=checked,
)


def profile(rng: Rng, n: int, length: int, span: tuple[int, int], flaws: float) -> list[int]:
    """Level runs just long enough for their ramps; each has a flaw with the chance `flaws`."""
    low, high = span
    height, came_down = rng.randint(low, high), False
    line: list[int] = []
    while len(line) < n:
        step = rng.choice([step for step in (-1, 1) if low <= height + step <= high])
        run = length * (came_down + (step > 0))
        if not rng.chance(flaws):
            run += rng.choice((0, 0, 1, rng.randint(0, n // 2)))
        elif rng.chance(0.7):
            run -= 1
        elif low <= height + 2 * step <= high:
            step *= 2
        line += [height] * max(1, run)
        if step < 0 and len(line) + length > n and not rng.chance(flaws):
            line += [height] * n
        height, came_down = height + step, step < 0
    return line[:n] if rng.chance(0.5) else line[:n][::-1]


def separate_lines(rng: Rng, n: int, length: int, flaws: float) -> Terrain:
    rows = [profile(rng, n, length, rng.band(LOWEST, HIGHEST), flaws) for _ in range(n)]
    return Terrain(length, rows if rng.chance(0.5) else transposed(rows))


def terraces(rng: Rng, n: int, length: int, bumps: int) -> Terrain:
    """The sum of two passable lines is passable in every row and column, until it gets bumps."""
    across, down = profile(rng, n, length, (1, 5), 0), profile(rng, n, length, (0, 4), 0)
    heights = [[a + b for a in across] for b in down]
    for _ in range(bumps):
        row, c = rng.choice(heights), rng.randint(0, n - 1)
        row[c] = min(HIGHEST, max(LOWEST, row[c] + rng.choice((-1, 1))))
    return Terrain(length, heights)


def repeated(length: int, line: list[int]) -> Terrain:
    return Terrain(length, [list(line) for _ in line])


class Ramps(Problem[Terrain]):
    id = "ramps"
    aliases = ("14890", "경사로")
    title = Text("Ramps", "경사로")
    level = "Gold III"
    tags = ("implementation",)
    techniques = ("line-scan",)
    exam = "2017 H2 AM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 100), Int("length", 1, "n")),
        Grid(Int("heights", LOWEST, HIGHEST), "n", "n"),
        into=Terrain,
    )

    def solve(self, case: Terrain, trace: Trace) -> int:
        trace.after(START, case)
        passable = 0
        for number, line in enumerate(case.heights + transposed(case.heights)):
            _, stuck = lay_ramps(line, case.length)
            if stuck is None:
                passable += 1
            trace.after(CHECK, case, number, line, passable)
        return passable

    def generate(self, rng: Rng, size: float) -> Terrain:
        n = rng.scaled(size, rng.randint(2, 6), 100)
        length = rng.randint(1, rng.choice((2, n // 4 + 1, n // 2 + 1)))
        shape = rng.choice(("near misses", "near misses", "terraces", "rough"))
        if shape == "terraces":
            return terraces(rng, n, length, bumps=rng.randint(0, n))
        if shape == "rough":
            base = rng.randint(LOWEST + 1, HIGHEST - 1)
            weights: dict[int, float] = {base - 1: 1, base: n, base + 1: 1}
            return Terrain(min(length, 3), [rng.weighted(weights, n) for _ in range(n)])
        return separate_lines(rng, n, length, flaws=min(0.4, length / n))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Terrain]]:
        yield "smallest", Terrain(1, [[1, 2], [2, 1]])
        yield "every-step-too-high", Terrain(1, [[1, 3], [10, 1]])
        yield "ramp-as-long-as-the-line", repeated(3, [1, 1, 2])
        yield "ramps-end-at-the-edges", repeated(2, [4, 4, 5, 4, 4])
        yield "ramp-past-the-start", repeated(2, [4, 5, 4, 4])
        yield "ramp-past-the-end", repeated(2, [4, 4, 5, 4])
        yield "one-cell-valley", repeated(1, [2, 1, 2])
        yield "valley-just-wide-enough", repeated(2, [7, 6, 6, 6, 6, 7])
        yield "valley-one-too-narrow", repeated(2, [7, 6, 6, 6, 7])
        yield "uneven-under-the-ramp", repeated(3, [3, 2, 1, 2, 2, 2, 2])
        yield "staircase", repeated(1, [*range(1, 11), *range(9, 0, -1)])
        yield "ramps-cross", Terrain(2, [[1, 1, 2], [1, 1, 2], [2, 2, 3]])
        yield "largest-and-flat", Terrain(100, filled(100, 100, HIGHEST))
        yield "longest-ramp", repeated(99, [10] + [9] * 99)
        yield "largest-terraces", terraces(rng, 100, 3, bumps=30)
        yield "largest-with-short-ramps", separate_lines(rng, 100, 1, flaws=0.1)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Terrain:
        return separate_lines(rng, sizes["n"], sizes["length"], flaws=0.1)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Terrain]]:
        yield "two-heights", self.drawn(rng, n=(2, 3, 4), length=(1, 2), heights=(1, 2))
        yield "ramps-barely-fit", self.drawn(rng, n=(3, 4), length=(2, 3), heights=(9, 9, 9, 10))
        yield "three-heights", self.drawn(rng, n=(3, 4), length=1, heights=(1, 2, 2, 3))


@hookimpl
def judge_problems() -> list[Ramps]:
    return [Ramps()]
