"""Crabs sidle over a tidal flat, shoving each other, eating and digging."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Grid,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Row,
    Rule,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import (
    ARROWS,
    FOUR,
    Cell,
    Direction,
    cells,
    distances,
    filled,
    find,
    inside,
    moved,
    opposite,
    turned_left,
    turned_right,
)

CLIMB, BITE = 2, 5
MAX_SIDE, MAX_CRABS, MAX_TURNS = 15, 30, 200


class Start(NamedTuple):
    r: int
    c: int
    d: int
    w: int


@dataclass(frozen=True)
class Shore:
    height: list[list[int]]
    crabs: list[Start]
    tides: list[int]


@dataclass(eq=False)
class Crab:
    number: int
    cell: Cell
    facing: Direction
    weight: int


@dataclass
class Flat:
    height: list[list[int]]
    food: list[list[int]]
    crabs: list[Crab]
    wet: list[Cell]


def flood(flat: Flat, level: int, trace: Trace) -> None:
    """The sea comes in from below the last row, so a hollow behind a ridge stays dry."""
    last = len(flat.height) - 1
    coast = [(last, c) for c, height in enumerate(flat.height[last]) if height < level]
    flat.wet = list(distances(flat.height, coast, lambda height: height < level))
    trace.rule(HOLLOW, when=trace and len(find(flat.height, *range(level))) > len(flat.wet))
    for r, c in flat.wet:
        flat.food[r][c] += level - flat.height[r][c]


def line_to_push(flat: Flat, crab: Crab, side: Direction, trace: Trace) -> list[Crab] | None:
    """The crabs that a step to this side would push, or None if the side is closed."""
    crab_at = {other.cell: other for other in flat.crabs}
    line = []
    r, c = beyond = moved(crab.cell, side)
    while beyond in crab_at:
        line.append(crab_at[beyond])
        beyond = moved(beyond, side)
    if not inside(flat.height, beyond):
        return None
    if sum(other.weight for other in line) > crab.weight:
        trace.rule(TOTAL_WEIGHT, when=trace and all(other.weight <= crab.weight for other in line))
        return None
    rise = flat.height[r][c] - flat.height[crab.cell[0]][crab.cell[1]]
    trace.rule(STEEP, when=abs(rise) >= CLIMB)
    return line if rise <= CLIMB else None


def sidle(flat: Flat, crab: Crab, trace: Trace) -> list[Crab] | None:
    """Step to the better side. Gives the crabs that were pushed, or None if it cannot move."""
    options = []
    for side in (turned_right(crab.facing), turned_left(crab.facing)):
        line = line_to_push(flat, crab, side, trace)
        if line is not None:
            r, c = moved(crab.cell, side)
            options.append(((flat.food[r][c], len(line)), side, line))
    if not options:
        return None
    if trace and len(options) == 2:
        note_tie(trace, options[0][0], options[1][0])
    _, side, line = max(options, key=lambda option: option[0])  # a tie keeps the first: its right
    crab.cell = moved(crab.cell, side)
    for other in line:
        other.cell, other.facing = moved(other.cell, side), opposite(side)
    return line


def walk(flat: Flat, trace: Trace) -> None:
    pushed: list[Crab] = []
    for crab in sorted(flat.crabs, key=lambda crab: (-crab.weight, crab.number)):
        trace.rule(PUSHED, when=trace and crab in pushed)
        if crab not in pushed:
            line = sidle(flat, crab, trace)
            pushed += line or []
            trace.after(WALK, flat, crab, line)


def eat(flat: Flat, trace: Trace) -> list[Crab]:
    """Gives the hungry crabs: those on dry cells with no food."""
    hungry = []
    for crab in flat.crabs:
        r, c = crab.cell
        if crab.cell in flat.wet:
            trace.rule(LIGHTEST, when=crab.weight == 1)
            crab.weight = max(1, crab.weight - 1)
        elif meal := min(BITE, flat.food[r][c]):
            flat.food[r][c] -= meal
            crab.weight += meal
        else:
            hungry.append(crab)
    return hungry


def dig(flat: Flat, hungry: list[Crab], trace: Trace) -> None:
    """All dig at once, so sand that lands in this step cannot be dug again."""
    diggers = [crab for crab in hungry if flat.height[crab.cell[0]][crab.cell[1]] > 0]
    for crab in diggers:
        flat.height[crab.cell[0]][crab.cell[1]] -= 1
        r, c = moved(crab.cell, opposite(crab.facing))
        if inside(flat.height, (r, c)):
            flat.height[r][c] += 1
    for crab in hungry:
        if trace and crab not in diggers:
            trace.rule(TURNS_ANYWAY)
            trace.rule(AT_ONCE, when=flat.height[crab.cell[0]][crab.cell[1]])
        crab.facing = turned_right(crab.facing)


def note_tie(trace: Trace, right: tuple[int, int], left: tuple[int, int]) -> None:
    """Each side is its target's food and the length of its line."""
    trace.rule(LONGER_LINE, when=right[0] == left[0] and right != left)
    trace.rule(OWN_RIGHT, when=right == left)


def describe_walk(crab: Crab, line: list[Crab] | None) -> Text:
    if line is None:
        return Text(
            f"Crab {crab.number} has no open side", f"{crab.number}번 게는 양옆이 막혔습니다"
        )
    place = f"({crab.cell[0] + 1}, {crab.cell[1] + 1})"
    names = ", ".join(str(other.number) for other in line)
    return Text(
        f"Crab {crab.number} steps to {place}" + (f", pushing {names}" if line else ""),
        f"{crab.number}번 게가 "
        + (f"{names}번 게를 밀면서 " if line else "")
        + f"{place} 칸으로 갑니다",
    )


def flat_states(flat: Flat) -> list[State]:
    numbers = filled(len(flat.height), len(flat.height[0]), 0)
    for crab in flat.crabs:
        numbers[crab.cell[0]][crab.cell[1]] = crab.number
    return [
        State(Text("the heights", "칸의 높이"), flat.height),
        State(Text("the food", "먹이의 양"), flat.food),
        State(Text("the crab on each cell", "칸마다 있는 게의 번호"), numbers),
        State(Text("each crab's row", "각 게의 행"), [crab.cell[0] + 1 for crab in flat.crabs]),
        State(Text("each crab's column", "각 게의 열"), [crab.cell[1] + 1 for crab in flat.crabs]),
        State(
            Text("each crab's facing", "각 게의 방향"),
            [FOUR.index(crab.facing) + 1 for crab in flat.crabs],
        ),
        State(Text("each crab's weight", "각 게의 무게"), [crab.weight for crab in flat.crabs]),
    ]


def flat_scene(flat: Flat, active: Iterable[Crab]) -> Scene:
    ground = filled(len(flat.height), len(flat.height[0]), Look(".", Tone.FAINT))
    for crab in flat.crabs:
        ground[crab.cell[0]][crab.cell[1]] = Look(
            f"{crab.number}{ARROWS[crab.facing]}", Tone.ORANGE
        )
    water = {(r, c): Look(f"~{flat.height[r][c]}", Tone.BLUE) for r, c in flat.wet}
    marks = {crab.cell: Tone.RED for crab in active}
    return Scene(
        [
            Board(ground, marks=marks, title=Text("Crabs", "게"), base=1),
            Board(flat.height, marks=water, title=Text("Height (~ wet)", "높이 (~ 잠김)"), base=1),
            Board(flat.food, {0: Tone.FAINT}, title=Text("Food", "먹이"), base=1),
        ],
        values={Text("weights", "무게"): " ".join(str(crab.weight) for crab in flat.crabs)},
        states=flat_states(flat),
    )


def tide_scene(flat: Flat) -> Scene:
    scene = flat_scene(flat, ())
    wet = [[(r, c) in flat.wet for c in range(len(row))] for r, row in enumerate(flat.height)]
    return replace(scene, states=[State(Text("the wet cells", "잠긴 칸"), wet), *scene.states])


def walk_scene(flat: Flat, crab: Crab, line: list[Crab] | None) -> Scene:
    return replace(flat_scene(flat, [crab, *(line or [])]), caption=describe_walk(crab, line))


START = Step(
    "start",
    Text("The flat before the first tide", "첫 물때가 오기 전의 갯벌입니다"),
    rule=Text(
        "At first there is no food. Each crab is given as its row, column, facing (1 up, 2 right, "
        "3 down, 4 left) and weight.",
        "처음에는 먹이가 없습니다. 게마다 행, 열, 방향(1 위, 2 오른쪽, 3 아래, 4 왼쪽), 무게가 "
        "주어집니다.",
    ),
    scene=flat_scene,
)
TIDE = Step(
    "tide",
    Text("Turn {turn}: the tide is {level}", "{turn}번째 턴: 수위는 {level}입니다"),
    rule=Text(
        "A cell is wet if it is lower than the level, and is in the last row or beside a wet cell. "
        "Each wet cell gains food equal to the level minus its height.",
        "높이가 수위보다 낮으면서 마지막 행에 있거나 잠긴 칸과 변을 맞댄 칸이 잠깁니다. 잠긴 "
        "칸에는 수위에서 높이를 뺀 만큼 먹이가 늘어납니다.",
    ),
    scene=tide_scene,
)
WALK = Step(
    "walk",
    Text("A crab walks", "게가 걷습니다"),
    rule=Text(
        "Heaviest first, then by number, each crab not yet pushed steps to an open side: the one "
        "with more food, then the longer line, then its own right. The line is pushed one cell and "
        "turns to face it.",
        "아직 밀려나지 않은 게가 무거운 순, 같으면 번호순으로 옆 칸으로 갑니다. 양쪽 다 갈 수 "
        "있으면 먹이가 많은 쪽, 줄이 긴 쪽, 자신의 오른쪽 순으로 고릅니다. 줄에 선 게는 한 칸씩 "
        "밀려나고 자기를 민 게 쪽을 봅니다.",
    ),
    scene=walk_scene,
)
EAT = Step(
    "eat",
    Text(
        "Crabs on dry cells eat; those in water lose weight",
        "마른 칸의 게는 먹이를 먹고, 물속의 게는 가벼워집니다",
    ),
    rule=Text(
        "A crab on a wet cell loses 1 weight, but never goes below 1. One on a dry cell eats up to "
        "5 of its food, and gains that much weight.",
        "잠긴 칸의 게는 무게가 1 줄지만 1보다 작아지지는 않습니다. 마른 칸의 게는 먹이를 5까지 "
        "먹고 그만큼 무거워집니다.",
    ),
    scene=flat_scene,
)
DIG = Step(
    "dig",
    Text(
        "The hungry crabs dig where they can, and turn",
        "배고픈 게가 팔 수 있으면 땅을 파고, 방향을 돌립니다",
    ),
    rule=Text(
        "All at once, each hungry crab on a height of at least 1 lowers its cell by 1 and raises "
        "the cell behind it by 1. Then every hungry crab turns clockwise.",
        "높이가 1 이상인 칸의 배고픈 게가 모두 동시에 자기 칸을 1 낮추고 바로 뒤 칸을 1 높입니다. "
        "그런 다음 배고픈 게는 모두 시계 방향으로 90° 돕니다.",
    ),
    scene=flat_scene,
)
HOLLOW = Rule(
    "hollow",
    Text(
        "A low cell that the sea cannot flow to stays dry.",
        "수위보다 낮아도 바닷물이 흘러들 수 없는 칸은 잠기지 않습니다.",
    ),
)
TOTAL_WEIGHT = Rule(
    "total-weight",
    Text(
        "A crab can push a line only if the line's total weight is at most its own.",
        "줄에 선 게들의 무게 합이 자신의 무게 이하일 때만 밀 수 있습니다.",
    ),
)
STEEP = Rule(
    "steep",
    Text(
        "A crab can climb 2 but no more, and can go down by any amount.",
        "게는 높이 차 2까지만 올라갈 수 있고, 내려갈 때는 제한이 없습니다.",
    ),
)
LONGER_LINE = Rule(
    "longer-line",
    Text(
        "With equal food on both sides, a crab takes the side whose line has more crabs.",
        "양쪽의 먹이가 같으면 줄에 게가 더 많은 쪽으로 갑니다.",
    ),
)
OWN_RIGHT = Rule(
    "own-right",
    Text(
        "With equal food and equal lines, a crab goes to its own right.",
        "양쪽의 먹이도 줄의 길이도 같으면 자신의 오른쪽으로 갑니다.",
    ),
)
PUSHED = Rule(
    "pushed",
    Text(
        "A crab that has been pushed does not walk in that turn.",
        "먼저 밀려난 게는 그 턴에 걷지 않습니다.",
    ),
)
LIGHTEST = Rule(
    "lightest",
    Text(
        "A crab of weight 1 loses no weight in the water.",
        "무게가 1인 게는 물속에서도 더 가벼워지지 않습니다.",
    ),
)
TURNS_ANYWAY = Rule(
    "turns-anyway",
    Text(
        "A hungry crab on height 0 cannot dig, but still turns.",
        "높이가 0인 칸의 배고픈 게는 땅을 파지 못하지만 방향은 돌립니다.",
    ),
)
AT_ONCE = Rule(
    "at-once",
    Text(
        "The crabs dig at once, so sand that lands on height 0 cannot be dug in the same turn.",
        "게는 동시에 땅을 파므로, 높이가 0인 칸에 떨어진 흙을 같은 턴에 다시 팔 수는 없습니다.",
    ),
)


def terrain(rng: Rng, rows: int, columns: int) -> list[list[int]]:
    shape = rng.choice(("beach", "ridges", "gentle", "shallow", "rough"))
    if shape == "beach":
        return [
            [min(9, (rows - 1 - r) * 7 // rows + bump) for bump in rng.ints(columns, 0, 2)]
            for r in range(rows)
        ]
    if shape == "ridges":
        return [rng.weighted({0: 2, 1: 2, 3: 2, 4: 1}, columns) for _ in range(rows)]
    low, high = {"gentle": (3, 6), "shallow": (0, 1), "rough": (0, 9)}[shape]
    return rng.grid(rows, columns, low, high)


def populated(rng: Rng, height: list[list[int]], count: int, turns: int) -> Shore:
    spots = cells(len(height), len(height[0]))
    if rng.chance(0.5):  # a crowd by the sea, so that lines get pushed
        spots = spots[-(count + count // 2) :]
    weights = rng.choice(({1: 4, 2: 2, 4: 1, 20: 1}, {3: 1}, dict.fromkeys(range(1, 21), 1)))
    crabs = [
        Start(r + 1, c + 1, rng.randint(1, 4), weight)
        for (r, c), weight in zip(
            rng.sample(spots, count), rng.weighted(weights, count), strict=True
        )
    ]
    top, ebb = min(10, max(map(max, height)) + 1), rng.choice((0, 0.3, 0.6))
    return Shore(
        height, crabs, [0 if rng.chance(ebb) else rng.randint(0, top) for _ in range(turns)]
    )


class MudflatCrabs(Problem[Shore]):
    id = "mudflat-crabs"
    aliases = ("갯벌의 게",)
    title = Text("Mudflat crabs", "갯벌의 게")
    level = "Gold I"
    tags = ("original", "implementation", "simulation", "bfs")
    techniques = ("flood-fill", "tie-breaks", "simultaneous-moves", "many-phases")
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(
            Int("n", 2, MAX_SIDE),
            Int("m", 2, MAX_SIDE),
            Int("k", 1, MAX_CRABS),
            Int("t", 1, MAX_TURNS),
        ),
        Grid(Int("height", 0, 9), "n", "m"),
        Table(
            "crabs",
            "k",
            Index("r", "n"),
            Index("c", "m"),
            Int("d", 1, 4),
            Int("w", 1, 20),
            into=Start,
        ),
        Row(Int("tides", 0, 10), "t"),
        into=Shore,
    )
    size_bounds = SizeBounds(k=(1, "min(30, n*m)"))  # a cell holds one crab

    def validate(self, case: Shore) -> None:
        spots = [(crab.r, crab.c) for crab in case.crabs]
        for at, spot in enumerate(spots):
            require(
                spot not in spots[:at],
                "two crabs start on one cell",
                "두 게가 같은 칸에서 시작합니다",
                at=f"crabs[{at}].r",
            )

    def solve(self, case: Shore, trace: Trace) -> list[tuple[int, int, int]]:
        crabs = [
            Crab(number, (r - 1, c - 1), FOUR[d - 1], w)
            for number, (r, c, d, w) in enumerate(case.crabs, 1)
        ]
        flat = Flat(case.height, [[0] * len(row) for row in case.height], crabs, [])
        trace.after(START, flat, ())
        for turn, level in enumerate(case.tides, 1):
            flood(flat, level, trace)
            trace.after(TIDE, flat, turn=turn, level=level)
            walk(flat, trace)
            hungry = eat(flat, trace)
            trace.after(EAT, flat, ())
            if hungry:
                dig(flat, hungry, trace)
                trace.after(DIG, flat, hungry)
        return [(crab.cell[0] + 1, crab.cell[1] + 1, crab.weight) for crab in crabs]

    def generate(self, rng: Rng, size: float) -> Shore:
        rows, columns = rng.scaled(size, 2, MAX_SIDE), rng.scaled(size, 2, MAX_SIDE)
        count = min(rng.scaled(size, 1, MAX_CRABS) + rng.randint(0, 2), MAX_CRABS, rows * columns)
        return populated(rng, terrain(rng, rows, columns), count, rng.scaled(size, 1, MAX_TURNS))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Shore]]:
        yield "smallest", Shore(filled(2, 2, 0), [Start(1, 1, 1, 1)], [0])
        yield "no-room-to-move", populated(rng, rng.grid(3, 3, 0, 4), 9, 12)
        for name, weight in (("line-just-light-enough", 6), ("line-just-too-heavy", 5)):
            line = [Start(1, c, 1, w) for c, w in enumerate((weight, 1, 2, 3), 1)]
            yield name, Shore(filled(2, 5, 1), line, [0])
        yield "climbs-two-not-three", Shore([[2, 0, 3], [9, 9, 9]], [Start(1, 2, 1, 1)], [0])
        yield (
            "pushed-up-a-cliff",
            Shore([[0, 0, 9], [0, 0, 0]], [Start(1, 1, 1, 2), Start(1, 2, 1, 1)], [0]),
        )
        yield "hollow-behind-a-ridge", Shore([[0, 0], [3, 3]], [Start(1, 1, 1, 5)], [3, 0, 4, 0, 0])
        pair = [Start(1, 1, 1, 1), Start(2, 1, 1, 1)]
        yield "sand-lands-on-a-digger", Shore([[1, 1], [0, 0], [0, 0]], pair, [0, 1, 0, 0])
        crowd = populated(rng, terrain(rng, 6, 6), 20, 1)
        yield "never-wet", Shore(crowd.height, crowd.crabs, [0] * 40)
        yield "always-under-water", Shore(crowd.height, crowd.crabs, [10] * 25)
        yield "largest-crowd", populated(rng, terrain(rng, 6, 7), MAX_CRABS, MAX_TURNS)
        wide = populated(rng, rng.grid(MAX_SIDE, MAX_SIDE, 0, 3), MAX_CRABS, 1)
        yield "largest-floods", Shore(wide.height, wide.crabs, [10, 0] * (MAX_TURNS // 2))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Shore:
        return populated(rng, terrain(rng, sizes["n"], sizes["m"]), sizes["k"], sizes["t"])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Shore]]:
        yield "few-crabs", self.drawn(rng, n=(2, 3), m=(2, 3), k=(1, 2, 3), t=MAX_TURNS)
        yield "dug-flat", self.drawn(rng, n=2, m=(2, 3), k=(1, 2), t=MAX_TURNS, tides=(0, 0, 0, 1))
        yield "wasting-away", self.drawn(rng, n=2, m=3, k=(2, 3), t=MAX_TURNS, tides=(9, 10))


@hookimpl
def judge_problems() -> list[MudflatCrabs]:
    return [MudflatCrabs()]
