"""Count the rounds until heaters have warmed every probe in a room with walls."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from judge.kit import (
    Board,
    Cutoff,
    Format,
    Grid,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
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
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    cells,
    filled,
    find,
    inside,
    moved,
    neighbours,
    turned_left,
    turned_right,
)
from judge.kit.rules import require_distinct

FACING = {1: RIGHT, 2: LEFT, 3: UP, 4: DOWN}
PROBE = 5
MAX_ROUNDS = 100

Heat = dict[Cell, int]
Openings = set[tuple[Cell, Cell]]
"""Each step between neighbours that no wall blocks, in both directions."""


class Wall(NamedTuple):
    x: int
    y: int
    t: int


@dataclass(frozen=True)
class Room:
    k: int
    board: list[list[int]]
    walls: list[Wall]


def sides(wall: Wall) -> tuple[Cell, Cell]:
    cell = (wall.x - 1, wall.y - 1)
    return cell, moved(cell, RIGHT if wall.t else UP)


def find_openings(room: Room) -> Openings:
    everywhere = cells(len(room.board), len(room.board[0]))
    steps = {(cell, near) for cell in everywhere for near in neighbours(room.board, cell)}
    return steps - {step for a, b in map(sides, room.walls) for step in ((a, b), (b, a))}


def blow(openings: Openings, heater: Cell, ahead: Direction) -> Heat:
    """The front of the air widens by one step to each side, then takes one step forward."""
    gains: Heat = {}
    front = {moved(heater, ahead)}
    for strength in (5, 4, 3, 2, 1):
        gains |= dict.fromkeys(front, strength)
        front |= {
            moved(cell, side)
            for cell in front
            for side in (turned_left(ahead), turned_right(ahead))
            if (cell, moved(cell, side)) in openings
        }
        front = {moved(cell, ahead) for cell in front if (cell, moved(cell, ahead)) in openings}
    return gains


def warm(heat: Heat, gains: Heat) -> None:
    for cell, gain in gains.items():
        heat[cell] += gain


def diffuse(heat: Heat, pairs: list[tuple[Cell, Cell]]) -> None:
    before = heat.copy()
    for a, b in pairs:
        flow = int((before[a] - before[b]) / 4)  # rounds towards 0, whichever side is warmer
        heat[a] -= flow
        heat[b] += flow


def cool(heat: Heat, border: list[Cell]) -> None:
    for cell in border:
        if heat[cell]:
            heat[cell] -= 1


def rounds(room: Room, trace: Trace) -> Iterator[Heat]:
    """The temperatures after each round."""
    board, openings = room.board, find_openings(room)
    heat = dict.fromkeys(cells(len(board), len(board[0])), 0)
    pairs = [(a, b) for a, b in openings if a < b]
    border = [cell for cell in heat if len(neighbours(board, cell)) < 4]
    gains: Counter[Cell] = Counter()  # the same in every round
    for r, c in find(board, *FACING):
        gains.update(blow(openings, (r, c), FACING[board[r][c]]))
    trace.after(START, room, heat)
    if trace:
        note_walls(trace, room, openings)
    for number in range(1, MAX_ROUNDS + 1):
        warm(heat, gains)
        trace.after(BLOW, room, heat, number=number)
        diffuse(heat, pairs)
        trace.after(SPREAD, room, heat, number=number)
        cool(heat, border)
        trace.after(COOL, room, heat, number=number)
        trace.rule(LAST_ROUND, when=number == MAX_ROUNDS)
        yield heat


def note_walls(trace: Trace, room: Room, openings: Openings) -> None:
    unwalled = find_openings(replace(room, walls=[]))
    for r, c in find(room.board, *FACING):
        heater = (r, c), FACING[room.board[r][c]]
        trace.rule(WALLED_AIR, when=blow(openings, *heater) != blow(unwalled, *heater))


def room_scene(room: Room, heat: Heat) -> Scene:
    """The plan has a row and a column between the cells for the walls."""
    rows, columns = len(room.board), len(room.board[0])
    looks = {code: Look(ARROWS[way], Tone.RED) for code, way in FACING.items()}
    looks |= {0: Look(".", Tone.FAINT), PROBE: Look("P", Tone.GREEN)}
    plan: list[list[Look | None]] = filled(2 * rows - 1, 2 * columns - 1, None)
    for r, c in heat:
        plan[2 * r][2 * c] = looks[room.board[r][c]]
    for (r, c), (y, x) in map(sides, room.walls):
        plan[r + y][c + x] = Look("|" if r == y else "-", Tone.DARK)
    probes = find(room.board, PROBE)
    marks = {
        p: Look(f"[{heat[p]}]", Tone.GREEN if heat[p] >= room.k else Tone.CYAN) for p in probes
    }
    r, c = coldest = min(probes, key=heat.__getitem__)
    temperatures = [[heat[y, x] for x in range(columns)] for y in range(rows)]
    title = Text("Temperature", "온도")
    return Scene(
        [
            Board(temperatures, {0: Tone.FAINT}, marks=marks, title=title, base=1),
            Board(plan, title=Text("Plan", "배치"), focus=(2 * r, 2 * c), base=None),
        ],
        values={
            Text("coldest probe", "가장 낮은 측정값"): heat[coldest],
            Text("goal", "목표"): room.k,
        },
        states=[State(Text("the temperatures", "온도"), temperatures)],
    )


START = Step(
    "start",
    Text("Every cell starts at 0", "모든 칸의 온도가 0입니다"),
    rule=Text(
        "Every cell starts at temperature 0, even one with a heater or a probe.",
        "온풍기나 온도계가 있는 칸을 포함해 처음에는 모든 칸의 온도가 0입니다.",
    ),
    scene=room_scene,
)
BLOW = Step(
    "blow",
    Text("Round {number}: the heaters blow", "{number}라운드: 온풍기가 바람을 냅니다"),
    rule=Text(
        "Air of strength 5 enters the cell before each heater. It goes on, 1 weaker, straight "
        "ahead or one cell sideways and then ahead, unless a wall is in the way. Each heater warms "
        "a cell once, by the air's strength.",
        "온풍기 바로 앞 칸에 세기 5의 바람이 들어갑니다. 바람은 벽에 막히지 않으면 바로 앞 칸으로, "
        "또 옆으로 한 칸 간 뒤 앞 칸으로 나아가며 세기가 1씩 줄어듭니다. 닿은 칸의 온도는 "
        "온풍기마다 한 번만 그 세기만큼 오릅니다.",
    ),
    scene=room_scene,
)
SPREAD = Step(
    "spread",
    Text("Round {number}: the heat spreads", "{number}라운드: 열이 퍼집니다"),
    rule=Text(
        "In all pairs of neighbours with no wall between them, at once, a quarter of the "
        "difference, rounded down, goes from the warmer cell to the other.",
        "벽 없이 맞닿은 두 칸마다 온도 차를 4로 나눈 몫만큼 높은 쪽은 내려가고 낮은 쪽은 "
        "올라갑니다. 모든 쌍에서 동시에 일어납니다.",
    ),
    scene=room_scene,
)
COOL = Step(
    "cool",
    Text("Round {number}: the border cools", "{number}라운드: 가장자리가 식습니다"),
    rule=Text(
        "Each cell of the border that is above 0 loses 1. A corner loses only 1 too.",
        "가장자리 칸은 온도가 1 이상이면 1 내려갑니다. 네 귀퉁이 칸도 1만 내려갑니다.",
    ),
    scene=room_scene,
)
WALLED_AIR = Rule(
    "walled-air",
    Text(
        "A wall stops air from either side, and air reaches a diagonal cell by going sideways "
        "first, then ahead.",
        "벽은 양쪽에서 오는 바람을 모두 막고, 바람은 먼저 옆으로, 그다음 앞으로 가서 대각선 칸에 "
        "닿습니다.",
    ),
)
LAST_ROUND = Rule(
    "last-round",
    Text(
        "Round 100 is carried out, and the answer is 101 only if that is not enough.",
        "100라운드까지 진행하고, 그래도 끝나지 않을 때만 101을 출력합니다.",
    ),
)


def furnished(rng: Rng, rows: int, columns: int, heaters: int, walls: float) -> Room:
    """Heaters, with a cell left for a probe, and a share `walls` of the most walls allowed."""
    board, outlets = filled(rows, columns, 0), set()
    for r, c in rng.sample(cells(rows, columns), min(heaters, rows * columns - 1)):
        board[r][c] = rng.choice([d for d in FACING if inside(board, moved((r, c), FACING[d]))])
        ahead = moved((r, c), FACING[board[r][c]])
        outlets |= {((r, c), ahead), (ahead, (r, c))}
    every = [Wall(r + 1, c + 1, t) for r, c in cells(rows, columns) for t in (0, 1)]
    free = [wall for wall in every if inside(board, sides(wall)[1]) and sides(wall) not in outlets]
    return Room(1, board, rng.sample(free, min(len(free), int(walls * rows * columns))))


def probed(rng: Rng, room: Room, probes: int, goal: int, extra: int = 0) -> Room:
    """Probe cells that are warm in round `goal`, and ask for the coldest reading plus `extra`."""
    heat = next(islice(rounds(room, Trace()), goal - 1, None))
    plain = rng.shuffled(find(room.board, 0))
    chosen = [cell for cell in plain if 0 < heat[cell] < 1000][:probes] or plain[:1]
    for r, c in chosen:
        room.board[r][c] = PROBE
    return replace(room, k=max(1, min(1000, min(heat[cell] for cell in chosen) + extra)))


class Heaters(Problem[Room]):
    id = "heaters"
    aliases = ("23289", "온풍기 안녕!")
    title = Text("Heaters and walls", "온풍기 안녕!")
    level = "Platinum V"
    tags = ("implementation", "simulation")
    techniques = ("simultaneous-moves", "many-phases")
    exam = "2021 H2 AM"
    limits = Limits(seconds=2, memory_mb=1024)
    random_tests = 34
    format = Format(
        Line(Int("r", 2, 20), Int("c", 2, 20), Int("k", 1, 1000)),
        Grid(Int("board", 0, 5), "r", "c"),
        Line(Int("w", 0, "r*c")),
        Table("walls", "w", Index("x", "r"), Index("y", "c"), Int("t", 0, 1), into=Wall),
        into=Room,
    )
    checker = Cutoff(MAX_ROUNDS, otherwise=MAX_ROUNDS + 1)
    tiny_tests = 6
    size_bounds = SizeBounds(w=(0, "r*c-1"))  # no wall may stand before a heater

    def validate(self, case: Room) -> None:
        board, blocked = case.board, set()
        require(find(board, *FACING), "there must be a heater", "온풍기가 하나 이상 있어야 합니다")
        require(find(board, PROBE), "there must be a probe", "온도계가 하나 이상 있어야 합니다")
        for at, wall in enumerate(case.walls):
            require(
                inside(board, sides(wall)[1]),
                "a wall must lie between two cells of the room",
                "벽은 방 안의 두 칸 사이에 있어야 합니다",
                at=f"walls[{at}]",
            )
            blocked |= {sides(wall), sides(wall)[::-1]}
        require_distinct(
            case.walls, "this wall is given twice", "같은 벽이 두 번 나옵니다", at="walls[{}]"
        )
        for r, c in find(board, *FACING):
            ahead = moved((r, c), FACING[board[r][c]])
            require(
                inside(board, ahead) and ((r, c), ahead) not in blocked,
                "a heater must face a cell of the room, with no wall between",
                "온풍기 바로 앞에는 벽으로 막히지 않은 칸이 있어야 합니다",
                at=f"board[{r}][{c}]",
            )

    def solve(self, case: Room, trace: Trace) -> int:
        probes = find(case.board, PROBE)
        for number, heat in enumerate(rounds(case, trace), 1):
            if all(heat[probe] >= case.k for probe in probes):
                return number
        return MAX_ROUNDS + 1

    def generate(self, rng: Rng, size: float) -> Room:
        rows, columns = rng.scaled(size, 2, 20), rng.scaled(size, 2, 20)
        shape = rng.choice(("open", "few walls", "few walls", "maze", "one heater"))
        heaters = 1 if shape == "one heater" else rng.randint(1, 2 + rows * columns // 12)
        walls = {"open": 0, "maze": 0.8}.get(shape, 0.35)
        room = furnished(rng, rows, columns, heaters, walls)
        # A goal that is just met, or just missed, shows an error of one degree in the answer.
        goal = rng.randint(1, min(MAX_ROUNDS, 3 + int(120 * size)))
        return probed(rng, room, rng.choice((1, 2, 5)), goal, extra=rng.randint(0, 1))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Room]]:
        yield "smallest", Room(1, [[1, 5], [0, 0]], [])
        yield "probe-walled-in", Room(1, [[1, 0], [0, 5]], [Wall(2, 2, 0), Wall(2, 1, 1)])
        cupboard = [Wall(1, 2, 1), Wall(2, 3, 0), Wall(1, 3, 1)]
        yield "three-walls-on-one-cell", Room(30, [[1, 0, 0, 0], [0, 0, 5, 2]], cupboard)
        yield (
            "sideways-then-forward",
            Room(9, [[0, 0, 5], [1, 0, 0]], [Wall(2, 2, 1), Wall(2, 3, 0)]),
        )
        yield "heater-behind-heater", Room(40, [[1, 1, 2, 0, 0, 5, 0], [0] * 7], [])
        for name, extra in (("exactly-100-rounds", 0), ("one-degree-short-after-100", 1)):
            room = furnished(Rng("limit"), 4, 5, 4, walls=0.2)
            yield name, probed(Rng("limit"), room, 2, MAX_ROUNDS, extra)
        yield "highest-goal", replace(probed(rng, furnished(rng, 6, 6, 30, 0.1), 3, 10), k=1000)
        yield "two-rows", probed(rng, furnished(rng, 2, 20, 5, walls=0.1), 3, 60)
        yield "two-columns", probed(rng, furnished(rng, 20, 2, 5, walls=0.1), 3, 60)
        yield "most-walls", probed(rng, furnished(rng, 20, 20, 30, walls=1), 4, 90)
        yield "most-probes", probed(rng, furnished(rng, 20, 20, 40, walls=0), 400, 95)
        yield "most-heaters", probed(rng, furnished(rng, 20, 20, 399, walls=0.1), 1, 12)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Room:
        room = furnished(rng, sizes["r"], sizes["c"], heaters=1, walls=1)
        room = probed(rng, replace(room, walls=room.walls[: sizes["w"]]), probes=1, goal=1)
        return replace(room, k=sizes["k"])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Room]]:
        for name, heaters, walls in (
            ("one-heater", 1, 0),
            ("walled", 2, 0.5),
            ("all-heaters", 8, 0),
        ):
            room = furnished(rng, rng.randint(2, 3), rng.randint(2, 3), heaters, walls)
            yield name, probed(rng, room, rng.randint(1, 2), rng.randint(60, MAX_ROUNDS))


@hookimpl
def judge_problems() -> list[Heaters]:
    return [Heaters()]
