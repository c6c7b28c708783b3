"""Walk along a tank, catching the top shark of each column while the others swim and fight."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, cells, filled
from judge.kit.rules import require_distinct

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4
ARROWS = {UP: "↑", DOWN: "↓", RIGHT: "→", LEFT: "←"}
MAX_SIDE, MAX_SPEED, MAX_SIZE = 100, 1000, 10_000


class Shark(NamedTuple):
    r: int
    c: int
    s: int
    d: int
    z: int


@dataclass(frozen=True)
class Tank:
    rows: int
    columns: int
    sharks: list[Shark]


def top_shark(sharks: list[Shark], column: int) -> Shark | None:
    in_column = [shark for shark in sharks if shark.c == column]
    return min(in_column, key=lambda shark: shark.r, default=None)


def bounce(place: int, forward: bool, steps: int, length: int) -> tuple[int, bool]:
    """Where a swim along 1..length ends, and whether the shark then faces the far end.

    Going out and back is one lap of a loop, so only the remainder of the steps matters.
    """
    if steps == 0:
        return place, forward
    lap = 2 * (length - 1)
    along = ((place - 1 if forward else lap - (place - 1)) + steps) % lap
    return 1 + min(along, lap - along), 0 < along < length


def swim(shark: Shark, tank: Tank) -> Shark:
    r, c, speed, direction, size = shark
    if direction in (UP, DOWN):
        r, down = bounce(r, direction == DOWN, speed, tank.rows)
        return Shark(r, c, speed, DOWN if down else UP, size)
    c, right = bounce(c, direction == RIGHT, speed, tank.columns)
    return Shark(r, c, speed, RIGHT if right else LEFT, size)


def largest_of_each_cell(sharks: list[Shark]) -> list[Shark]:
    largest: dict[Cell, Shark] = {}
    for shark in sharks:
        cell = shark.r, shark.c
        if cell not in largest or shark.z > largest[cell].z:
            largest[cell] = shark
    return list(largest.values())


def describe_catch(column: int, caught: Shark | None) -> Text:
    if caught is None:
        return Text(f"Column {column} has no shark", f"{column}열에는 상어가 없습니다")
    return Text(
        f"Column {column}: catch the shark of size {caught.z} in row {caught.r}",
        f"{column}열: {caught.r}행에 있는 크기 {caught.z}의 상어를 잡습니다",
    )


def describe_swim(eaten: int) -> Text:
    if not eaten:
        return Text("The sharks swim, and none meet", "상어가 이동하고, 마주친 상어는 없습니다")
    return Text(
        f"The sharks swim; where they meet, the largest eats the rest ({eaten} eaten)",
        f"상어가 이동하고, 더 큰 상어와 마주친 {eaten}마리가 잡아먹힙니다",
    )


def draw(
    trace: Trace, caption: Text, tank: Tank, sharks: list[Shark], total: int, column: int
) -> None:
    sizes, speeds = (filled(tank.rows, tank.columns, Look(".", Tone.FAINT)) for _ in range(2))
    for r, c, speed, direction, size in sharks:
        tone = Tone.YELLOW if c == column else Tone.BLUE
        sizes[r - 1][c - 1] = Look(str(size), tone)
        speeds[r - 1][c - 1] = Look(f"{ARROWS[direction]}{speed}", tone)
    focus = 0, max(0, column - 1)
    trace.show(
        caption,
        Board(sizes, title=Text("Size", "크기"), focus=focus, base=1),
        Board(speeds, title=Text("Direction and speed", "방향과 속력"), focus=focus, base=1),
        values={Text("total caught", "잡은 크기의 합"): total, Text("sharks", "상어"): len(sharks)},
    )


def stocked(rng: Rng, rows: int, columns: int, speeds: list[int], ways: list[int]) -> Tank:
    """One shark for each speed, facing one of `ways`."""
    count = len(speeds)
    spots = rng.sample(cells(rows, columns), count)
    largest = MAX_SIZE if count > 30 else 3 * count
    sizes = rng.sample(range(1, largest + 1), count)
    sharks = [
        Shark(r + 1, c + 1, speed, rng.choice(ways), size)
        for (r, c), speed, size in zip(spots, speeds, sizes, strict=True)
    ]
    return Tank(rows, columns, sharks)


def listed(rows: int, columns: int, *sharks: tuple[int, int, int, int, int]) -> Tank:
    return Tank(rows, columns, [Shark(*shark) for shark in sharks])


class FishingKing(Problem[Tank]):
    id = "fishing-king"
    aliases = ("17143", "낚시왕")
    title = Text("Fishing king", "낚시왕")
    level = "Gold I"
    tags = ("implementation", "simulation")
    exam = "2019 H1 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("rows", 2, MAX_SIDE), Int("columns", 2, MAX_SIDE), Int("m", 0, "rows*columns")),
        Table(
            "sharks",
            "m",
            Index("r", "rows"),
            Index("c", "columns"),
            Int("s", 0, MAX_SPEED),
            Int("d", 1, 4),
            Int("z", 1, MAX_SIZE),
            into=Shark,
        ),
        into=Tank,
    )

    def validate(self, case: Tank) -> None:
        require_distinct(
            ((shark.r, shark.c) for shark in case.sharks),
            "two sharks may not start in the same cell",
            "두 상어가 같은 칸에서 시작할 수 없습니다",
            at="sharks[{}]",
        )
        require_distinct(
            (shark.z for shark in case.sharks),
            "two sharks may not have the same size",
            "두 상어의 크기가 같을 수 없습니다",
            at="sharks[{}].z",
        )

    def solve(self, case: Tank, trace: Trace) -> int:
        sharks, total = case.sharks, 0
        if trace.step():
            draw(trace, Text("The tank at the start", "처음 수조의 모습입니다"), case, sharks, 0, 0)
        for column in range(1, case.columns + 1):
            caught = top_shark(sharks, column)
            if caught is not None:
                sharks.remove(caught)
                total += caught.z
            if trace.step():
                draw(trace, describe_catch(column, caught), case, sharks, total, column)
            arrivals = [swim(shark, case) for shark in sharks]
            sharks = largest_of_each_cell(arrivals)
            if trace.step():
                draw(trace, describe_swim(len(arrivals) - len(sharks)), case, sharks, total, column)
        return total

    def generate(self, rng: Rng, size: float) -> Tank:
        rows, columns = (
            max(rng.scaled(size, 2, 12), rng.scaled(size * size, 2, MAX_SIDE)) for _ in range(2)
        )
        area = rows * columns
        count = area if size >= 1 else rng.randint(area // 8 + 1, area)
        ways = rng.choice(([UP, DOWN], [RIGHT, LEFT], list(ARROWS), list(ARROWS), list(ARROWS)))
        # Slow or evenly paced sharks seldom meet. On a large tank, that would leave so many alive
        # that ordinary solutions time out, so it gets mixed speeds.
        shape = rng.choice(("mixed", "slow", "whole laps")) if area <= 900 else "mixed"
        if shape == "slow":
            speeds = rng.ints(count, 0, 3)
        elif shape == "whole laps":
            lengths = (rng.choice((rows, columns)) - 1 for _ in range(count))
            speeds = [length * rng.randint(1, 4) + rng.randint(-1, 1) for length in lengths]
        else:
            speeds = rng.ints(count, 0, MAX_SPEED)
        return stocked(rng, rows, columns, speeds, ways)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Tank]]:
        yield "no-shark", listed(2, 2)
        yield "largest-and-empty", listed(MAX_SIDE, MAX_SIDE)
        yield "slips-past", listed(2, 2, (1, 2, 1, LEFT, 7))
        yield "only-the-top-one", listed(3, 2, (3, 1, 0, UP, 9), (2, 1, 0, UP, 4))
        yield "starts-facing-the-wall", listed(2, 3, (2, 3, 1, RIGHT, 5), (1, 2, 1, UP, 3))
        yield "keeps-its-new-direction", listed(3, 3, (1, 3, 1, UP, 2), (3, 3, 0, UP, 6))
        yield "swap-without-meeting", listed(2, 3, (1, 2, 1, RIGHT, 2), (1, 3, 1, LEFT, 1))
        meeting = (1, 2, 1, DOWN, 5), (2, 3, 1, LEFT, 8), (3, 2, 1, UP, 6)
        yield "three-meet", listed(3, 3, *meeting)
        crowd = (1, 2, 1, UP, 3), (2, 2, 0, UP, 4), (2, 1, 1, RIGHT, 1)
        yield "three-meet-in-the-last-cell", listed(2, 3, (1, 1, 0, UP, 2), *crowd)
        yield "smallest-and-full", stocked(rng, 2, 2, rng.ints(4, 999, 1000), list(ARROWS))
        yield "all-at-top-speed", stocked(rng, 7, 13, [MAX_SPEED] * 60, list(ARROWS))
        yield "two-rows", stocked(rng, 2, MAX_SIDE, rng.ints(200, 0, MAX_SPEED), list(ARROWS))
        yield "two-columns", stocked(rng, MAX_SIDE, 2, rng.ints(200, 0, MAX_SPEED), list(ARROWS))
        still = [Shark(MAX_SIDE, c + 1, 0, DOWN, MAX_SIZE - c) for c in range(MAX_SIDE)]
        yield "largest-total", Tank(MAX_SIDE, MAX_SIDE, still)
        speeds = rng.ints(MAX_SIDE * MAX_SIDE, 0, MAX_SPEED)
        yield "largest-and-full", stocked(rng, MAX_SIDE, MAX_SIDE, speeds, list(ARROWS))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Tank]]:
        yield "tank-empties", stocked(rng, 2, MAX_SIDE, rng.ints(3, 0, 5), list(ARROWS))
        yield "one-shark", self.drawn(rng, rows=(2, 3), columns=(2, 3, MAX_SIDE), m=1)
        rows, columns = rng.randint(2, 3), rng.randint(3, 5)
        speeds = rng.ints(rows * columns, 0, rng.choice((3, MAX_SPEED)))
        yield "full-tank-thins-out", stocked(rng, rows, columns, speeds, list(ARROWS))


@hookimpl
def judge_problems() -> list[FishingKing]:
    return [FishingKing()]
