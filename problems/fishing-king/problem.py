"""Walk along a tank, catching the top shark of each column while the others swim and fight."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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
    Rule,
    Scene,
    State,
    Step,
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
TOTAL = Text("total caught", "잡은 크기의 합")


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


def note_rules(trace: Trace, sharks: list[Shark], arrivals: list[Shark]) -> None:
    moves = list(zip(sharks, arrivals, strict=True))
    left = {(old.r, old.c) for old, new in moves if (old.r, old.c) != (new.r, new.c)}
    reached = {(shark.r, shark.c) for shark in arrivals}
    trace.rule(TURN, when=any(old.d != new.d for old, new in moves))
    trace.rule(AT_ONCE, when=left & reached)
    trace.rule(LARGEST, when=len(reached) < len(arrivals))


def tank_states(tank: Tank, sharks: list[Shark], total: int) -> list[State]:
    """No directions: right solutions differ on whether a shark at a wall has turned yet."""
    alive = {shark.z: shark for shark in sharks}
    in_order = [alive.get(shark.z) for shark in tank.sharks]
    sizes, numbers = (filled(tank.rows, tank.columns, 0) for _ in range(2))
    for number, shark in enumerate(in_order, 1):
        if shark:
            sizes[shark.r - 1][shark.c - 1], numbers[shark.r - 1][shark.c - 1] = shark.z, number
    rows = [shark.r if shark else None for shark in in_order]
    columns = [shark.c if shark else None for shark in in_order]
    return [
        State(Text("the size in each cell", "칸별 상어의 크기"), sizes),
        State(Text("the shark in each cell", "칸별 상어의 번호"), numbers),
        State(Text("each shark's row", "상어별 행"), rows),
        State(Text("each shark's column", "상어별 열"), columns),
        State(TOTAL, total),
    ]


def tank_scene(tank: Tank, sharks: list[Shark], total: int, column: int) -> Scene:
    sizes, speeds = (filled(tank.rows, tank.columns, Look(".", Tone.FAINT)) for _ in range(2))
    for r, c, speed, direction, size in sharks:
        tone = Tone.YELLOW if c == column else Tone.BLUE
        sizes[r - 1][c - 1] = Look(str(size), tone)
        speeds[r - 1][c - 1] = Look(f"{ARROWS[direction]}{speed}", tone)
    focus = 0, max(0, column - 1)
    return Scene(
        [
            Board(sizes, title=Text("Size", "크기"), focus=focus, base=1),
            Board(speeds, title=Text("Direction and speed", "방향과 속력"), focus=focus, base=1),
        ],
        values={TOTAL: total, Text("sharks", "상어"): len(sharks)},
        states=tank_states(tank, sharks, total),
    )


def catch_scene(
    tank: Tank, sharks: list[Shark], total: int, column: int, caught: Shark | None
) -> Scene:
    missed = Text("Column {column} has no shark", "{column}열에는 상어가 없습니다")
    return replace(tank_scene(tank, sharks, total, column), caption="" if caught else missed)


def swim_scene(tank: Tank, sharks: list[Shark], total: int, column: int, eaten: int) -> Scene:
    apart = Text(
        "Column {column}: the sharks swim, and none meet",
        "{column}열: 상어가 이동하고, 마주친 상어는 없습니다",
    )
    return replace(tank_scene(tank, sharks, total, column), caption="" if eaten else apart)


START = Step(
    "start",
    Text("The tank at the start", "처음 수조의 모습입니다"),
    rule=Text(
        "The input gives each shark's row, column, speed, direction (1 up, 2 down, 3 right, 4 "
        "left) and size.",
        "입력에는 상어마다 행, 열, 속력, 방향(1 위, 2 아래, 3 오른쪽, 4 왼쪽), 크기가 주어집니다.",
    ),
    scene=tank_scene,
)
CATCH = Step(
    "catch",
    Text(
        "Column {column}: catch the shark of size {caught.z} in row {caught.r}",
        "{column}열: {caught.r}행에 있는 크기 {caught.z}의 상어를 잡습니다",
    ),
    rule=Text(
        "Only the topmost shark of the column is caught. It leaves the tank, and its size is added "
        "to the total.",
        "그 열에서 가장 위에 있는 상어 한 마리만 잡아 수조에서 꺼내고, 그 크기를 합에 더합니다.",
    ),
    scene=catch_scene,
)
SWIM = Step(
    "swim",
    Text(
        "Column {column}: the sharks swim; where they meet, the largest eats the rest ({eaten} "
        "eaten)",
        "{column}열: 상어가 이동하고, 더 큰 상어와 마주친 {eaten}마리가 잡아먹힙니다",
    ),
    rule=Text(
        "All sharks at once swim as many cells as their speed, turning back at the walls and "
        "keeping the new direction. Of those that end in one cell, only the largest survives.",
        "모든 상어가 동시에 속력만큼 움직입니다. 벽에서는 뒤로 돌고, 바뀐 방향을 유지합니다. "
        "이동을 마친 뒤 한 칸에 여러 마리가 있으면 가장 큰 상어만 살아남습니다.",
    ),
    scene=swim_scene,
)
TURN = Rule(
    "turn",
    Text(
        "A shark turns back at a wall without using a step, and keeps its new direction.",
        "상어가 벽에서 뒤로 도는 것은 이동 횟수에 넣지 않으며, 바뀐 방향은 그 뒤에도 유지됩니다.",
    ),
)
AT_ONCE = Rule(
    "at-once",
    Text(
        "The sharks move at once, so one that arrives does not meet one that is leaving.",
        "상어는 동시에 움직이므로, 도착하는 상어는 그 칸을 떠나는 상어와 마주치지 않습니다.",
    ),
)
LARGEST = Rule(
    "largest",
    Text(
        "Of the sharks that end in one cell, only the largest survives, unchanged.",
        "한 칸에 모인 상어는 가장 큰 것만 살아남고, 그 크기, 속력, 방향은 그대로입니다.",
    ),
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
    techniques = ("wrap-around", "simultaneous-moves", "shared-cells")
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
        sharks, total = case.sharks.copy(), 0
        trace.after(START, case, sharks, total, 0)
        for column in range(1, case.columns + 1):
            caught = top_shark(sharks, column)
            if caught is not None:
                sharks.remove(caught)
                total += caught.z
            trace.after(CATCH, case, sharks, total, column, caught, column=column, caught=caught)
            arrivals = [swim(shark, case) for shark in sharks]
            if trace:
                note_rules(trace, sharks, arrivals)
            sharks = largest_of_each_cell(arrivals)
            eaten = len(arrivals) - len(sharks)
            trace.after(SWIM, case, sharks, total, column, eaten, column=column, eaten=eaten)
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
