"""Even out the populations of linked countries, day after day, until no border opens."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Limits,
    Line,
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
    require,
)
from judge.kit.grid import Cell, cells, copied, distances, filled, neighbours, rotated, winding

MAX_DAYS = 2000
PEOPLE, DAYS = Text("the populations", "인구"), Text("days", "날수")
TONES = (Tone.YELLOW, Tone.BLUE, Tone.GREEN, Tone.PURPLE, Tone.ORANGE, Tone.CYAN, Tone.RED)

Group = list[Cell]


@dataclass(frozen=True)
class World:
    low: int
    high: int
    people: list[list[int]]


def find_groups(world: World, starts: list[Cell], borders: dict[Cell, list[Cell]]) -> list[Group]:
    """The groups of two or more linked countries that include one of `starts`."""
    people, groups = world.people, []
    seen: set[Cell] = set()
    for start in starts:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for r, c in group:
            for y, x in borders[r, c]:
                if (
                    world.low <= abs(people[r][c] - people[y][x]) <= world.high
                    and (y, x) not in seen
                ):
                    seen.add((y, x))
                    group.append((y, x))
        if len(group) > 1:
            groups.append(group)
    return groups


def even_out(people: list[list[int]], group: Group) -> None:
    average = sum(people[r][c] for r, c in group) // len(group)
    for r, c in group:
        people[r][c] = average


def migrate(world: World, trace: Trace) -> Iterator[list[Group]]:
    """Play each day on which people move, and give its groups."""
    starts = cells(len(world.people), len(world.people))
    borders = {cell: neighbours(world.people, cell) for cell in starts}
    while groups := find_groups(world, starts, borders):
        if trace:
            note_rules(trace, world, groups, borders)
        for group in groups:
            even_out(world.people, group)
        yield groups
        # A border between two countries that sat out today stays shut tomorrow.
        starts = [cell for group in groups for cell in group]


def note_rules(
    trace: Trace, world: World, groups: list[Group], borders: dict[Cell, list[Cell]]
) -> None:
    people = world.people
    gaps = {
        abs(people[r][c] - people[y][x])
        for group in groups
        for r, c in group
        for y, x in borders[r, c]
    }
    trace.rule(EXACTLY_LOW, when=world.low in gaps)
    trace.rule(EXACTLY_HIGH, when=world.high in gaps)
    trace.rule(ONE_DAY, when=len(groups) > 1)


def start_scene(people: list[list[int]]) -> Scene:
    return Scene([Board(people)], states=[State(PEOPLE, people, base=0)])


def day_scene(people: list[list[int]], groups: list[Group], days: int) -> Scene:
    names = filled(len(people), len(people), ".")
    marks = {}
    for number, group in enumerate(groups):
        for r, c in group:
            names[r][c], marks[r, c] = str(number + 1), TONES[number % len(TONES)]
    return Scene(
        [
            Board(names, {".": Tone.FAINT}, marks=marks, title=Text("Groups", "연합")),
            Board(people, marks=marks, title=Text("People afterwards", "이동 후 인구")),
        ],
        values={DAYS: days, Text("groups", "연합 수"): len(groups)},
        states=[State(PEOPLE, people, base=0)],
    )


def end_scene(people: list[list[int]], days: int) -> Scene:
    return replace(start_scene(people), values={DAYS: days})


START = Step(
    "start",
    Text(
        "Neighbours are linked if they differ by {low} to {high}",
        "인구 차이가 {low} 이상 {high} 이하인 이웃끼리 국경을 엽니다",
    ),
    rule=Text(
        "The input gives the people of each country.", "입력에는 나라마다 인구가 주어집니다."
    ),
    scene=start_scene,
)
MOVE = Step(
    "move",
    Text(
        "Day {day}: each group evens out its people", "{day}일째: 연합마다 인구를 똑같이 나눕니다"
    ),
    rule=Text(
        "Neighbours whose morning populations differ by low to high, both included, open their "
        "border. In each group joined by open borders, every country gets the group's average, "
        "rounded down.",
        "그날 아침의 인구 차이가 low 이상 high 이하인 이웃끼리 국경을 엽니다. 열린 국경으로 이어진 "
        "연합마다, 각 나라의 인구는 연합의 전체 인구를 나라 수로 나눈 몫이 됩니다.",
    ),
    scene=day_scene,
)
END = Step(
    "end",
    Text(
        "No border opens any more, so this day is not counted",
        "더 열리는 국경이 없으므로 이날은 세지 않습니다",
    ),
    rule=Text(
        "The migration ends on the first day when no border opens. That day is not counted.",
        "열린 국경이 하나도 없으면 인구 이동이 끝납니다. 이날은 세지 않습니다.",
    ),
    scene=end_scene,
)
EXACTLY_LOW = Rule(
    "exactly-low",
    Text(
        "A difference of exactly low opens a border.", "인구 차이가 정확히 low여도 국경을 엽니다."
    ),
)
EXACTLY_HIGH = Rule(
    "exactly-high",
    Text(
        "A difference of exactly high opens a border.", "인구 차이가 정확히 high여도 국경을 엽니다."
    ),
)
ONE_DAY = Rule(
    "one-day",
    Text(
        "Several groups even out on the same day, each by itself, and that counts as one day.",
        "연합이 여럿이면 같은 날 각자 인구를 나누고, 이를 하루로 셉니다.",
    ),
)


def corridor(n: int, values: list[int]) -> World:
    """`values` along a winding path between walls, where only a difference of 1 makes a link."""
    path = distances(winding(n, True, False), [(0, 0)], bool)
    people = filled(n, n, 100)
    for (r, c), value in zip(path, values, strict=False):
        people[r][c] = value
    return World(1, 1, people)


def echoes(length: int, passes: int) -> list[int]:
    """A level stretch between two stairs, over which a drop of 1 runs to and fro, a cell a day."""
    return [*range(passes - 1, -1, -2)][::-1] + [passes] * length + [*range(passes - 2, -1, -2)]


class Migration(Problem[World]):
    id = "migration"
    aliases = ("16234", "인구 이동")
    title = Text("Migration", "인구 이동")
    level = "Gold IV"
    tags = ("implementation", "simulation", "bfs")
    techniques = ("flood-fill", "simultaneous-moves")
    exam = "2018 H2 AM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 1, 50), Int("low", 1, 100), Int("high", "low", 100)),
        Grid(Int("people", 0, 100), "n", "n"),
        into=World,
    )

    def validate(self, case: World) -> None:
        days = migrate(World(case.low, case.high, copied(case.people)), Trace())
        require(
            next(islice(days, MAX_DAYS, None), None) is None,
            "people may move on at most 2000 days",
            "인구 이동은 2000일 안에 끝나야 합니다",
        )

    def solve(self, case: World, trace: Trace) -> int:
        trace.after(START, case.people, low=case.low, high=case.high)
        days = 0
        for groups in migrate(case, trace):
            days += 1
            trace.after(MOVE, case.people, groups, days, day=days)
        trace.after(END, case.people, days)
        return days

    def generate(self, rng: Rng, size: float) -> World:
        n = rng.scaled(size, 2, 50)
        shape = rng.choice(
            ("any limits", "slow mixing", "slow mixing", "on the limits", "corridor")
        )
        if shape == "corridor":
            world = corridor(n, echoes(rng.randint(1, 2 * n), rng.randint(1, 4)))
            return World(1, 1, rotated(world.people, rng.randint(0, 3)))
        if shape == "slow mixing":
            low, high = rng.randint(1, 3), rng.randint(3, 20)
            top = min(100, high * rng.randint(2, 4))
            return World(low, high, rng.grid(n, n, 100 - top, 100))
        low = rng.randint(1, 30)
        if shape == "on the limits":
            high = low + rng.choice((0, 1, low))
            values = dict.fromkeys((0, low - 1, low, high, high + 1, low + high), 1)
            return World(low, high, [rng.weighted(values, n) for _ in range(n)])
        return World(low, rng.randint(low, 100), rng.grid(n, n, 0, 100))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, World]]:
        yield "one-country", World(1, 100, [[7]])
        yield "just-outside-the-limits", World(5, 8, [[10, 14], [19, 10]])
        yield "exactly-low", World(5, 8, [[10, 15], [50, 90]])
        yield "exactly-high", World(5, 8, [[18, 50], [10, 90]])
        yield "two-groups-in-a-day", World(1, 5, [[10, 14], [60, 64]])
        yield "linked-from-the-far-side", World(10, 10, [[0, 10], [30, 20]])
        yield "all-equal", World(1, 100, filled(50, 50, 100))
        yield (
            "one-group-of-2500",
            World(100, 100, [[(r + c) % 2 * 100 for c in range(50)] for r in range(50)]),
        )
        # The long runs are on smaller boards or stop early, so that a plain solution in Python,
        # which scans the whole board every day, has time to spare.
        yield "long-corridor", corridor(50, echoes(300, 1))
        yield "exactly-2000-days", corridor(13, echoes(68, 25))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, World]]:
        yield "levels-out", self.drawn(rng, n=(2, 3), low=1, high=(30, 100))
        yield (
            "dwindles-to-nobody",
            self.drawn(rng, n=(2, 3, 4), low=1, high=(1, 2), people=(0, 1, 2, 3)),
        )
        yield "one-link-a-day", corridor(5, echoes(rng.randint(2, 6), rng.randint(4, 10)))


@hookimpl
def judge_problems() -> list[Migration]:
    return [Migration()]
