"""Drive the nearest passenger first, earning fuel for every ride."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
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
    Rule,
    Scene,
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
from judge.kit.grid import Cell, cells, distances, filled, find, winding, without
from judge.kit.rules import require_distinct

OPEN, WALL = 0, 1
MAX_FUEL = 500_000


class Passenger(NamedTuple):
    from_row: int
    from_column: int
    to_row: int
    to_column: int


@dataclass(frozen=True)
class City:
    fuel: int
    board: list[list[int]]
    row: int
    column: int
    passengers: list[Passenger]

    def start(self) -> Cell:
        return self.row - 1, self.column - 1

    def rides(self) -> dict[Cell, Cell]:
        """The destination for each pickup, with cells counted from 0."""
        return {(r - 1, c - 1): (to_r - 1, to_c - 1) for r, c, to_r, to_c in self.passengers}


class Trip(NamedTuple):
    pickup: Cell
    destination: Cell
    approach: int
    ride: int


def trips(city: City, trace: Trace) -> Iterator[Trip]:
    """The trips in order, fuel aside. They stop short if the next one has no route."""

    @cache
    def steps_from(cell: Cell) -> dict[Cell, int]:
        return distances(city.board, [cell], lambda value: value == OPEN)

    taxi, waiting = city.start(), city.rides()
    while reachable := waiting.keys() & steps_from(taxi).keys():
        steps = steps_from(taxi)
        approach, pickup = min((steps[cell], cell) for cell in reachable)
        trace.rule(TIE, when=trace and sum(steps[cell] == approach for cell in reachable) > 1)
        taxi = waiting.pop(pickup)
        if taxi not in steps:
            return
        yield Trip(pickup, taxi, approach, steps_from(pickup)[taxi])


def streets(city: City, waiting: set[Cell], taxi: Cell, fuel: int, goal: Cell | None) -> Scene:
    marks = dict.fromkeys(waiting, Look("P", Tone.GREEN))
    for cell, letter, tone in ((goal, "D", Tone.RED), (taxi, "T", Tone.YELLOW)):
        if cell is not None:
            marks[cell] = Look(letter + "P" * (cell in waiting), tone)
    legend = {OPEN: Look(".", Tone.FAINT), WALL: Look("#", Tone.DARK)}
    side = range(len(city.board))
    # Many solutions keep the passengers and the walls on one board.
    pickups = without([[(r, c) in waiting for c in side] for r in side], find(city.board, WALL))
    return Scene(
        [Board(city.board, legend, marks=marks, base=1)],
        values={Text("fuel", "연료"): fuel, Text("waiting", "남은 승객"): len(waiting)},
        states=[
            State(Text("the fuel", "연료"), fuel),
            State(Text("the taxi's row", "택시의 행"), taxi[0] + 1),
            State(Text("the taxi's column", "택시의 열"), taxi[1] + 1),
            State(Text("the waiting passengers", "승객이 기다리는 칸"), pickups),
        ],
    )


def stranded(city: City, waiting: set[Cell], taxi: Cell, fuel: int, goal: Cell | None) -> Scene:
    """Solutions give up at different points of a trip that fails."""
    return replace(streets(city, waiting, taxi, fuel, goal), states=())


START = Step(
    "start",
    Text("T is the taxi and P a passenger", "T는 택시, P는 승객입니다"),
    rule=Text(
        "The input gives the fuel, the walls, the taxi's cell, and each passenger's pickup and "
        "destination. Rows and columns count from 1.",
        "입력에는 연료, 벽, 택시의 위치와 각 승객의 출발지, 목적지가 주어집니다. 행과 열은 1부터 "
        "셉니다.",
    ),
    scene=streets,
)
PICK_UP = Step(
    "pick-up",
    Text(
        "The nearest passenger is {a} away and rides {b} to D",
        "가장 가까운 승객까지 {a}칸, 목적지 D까지 다시 {b}칸입니다",
    ),
    rule=Text(
        "The taxi drives to the passenger with the shortest route, using 1 fuel a cell. A tie "
        "goes to the smaller row, and then the smaller column.",
        "최단 거리가 가장 짧은 승객에게 가며, 한 칸마다 연료를 1 씁니다. 거리가 같으면 행 번호가 "
        "작은 승객을, 행도 같으면 열 번호가 작은 승객을 고릅니다.",
    ),
    scene=streets,
)
DROP_OFF = Step(
    "drop-off",
    Text(
        "The taxi arrives with {left} fuel and earns {earned}",
        "연료를 {left} 남기고 도착해 {earned}만큼 충전합니다",
    ),
    rule=Text(
        "The taxi takes its passenger to the destination by a shortest route, and then gains "
        "twice the fuel that the ride used. Arriving with exactly 0 is no failure.",
        "승객을 최단 경로로 목적지까지 데려다준 뒤, 승객을 태우고 쓴 연료의 두 배를 충전합니다. "
        "도착하는 순간 연료가 0이 되는 것은 실패가 아닙니다.",
    ),
    scene=streets,
)
RUN_DRY = Step(
    "run-dry",
    Text(
        "The next trip needs {a} + {b} fuel: too much",
        "다음 운행에 연료가 {a} + {b}만큼 필요해 실패합니다",
    ),
    rule=Text(
        "The work fails if the fuel does not last to the pickup and on to the destination.",
        "출발지를 거쳐 목적지까지 갈 연료가 모자라면 운행은 실패합니다.",
    ),
    scene=stranded,
)
CUT_OFF = Step(
    "cut-off",
    Text("Walls cut off the next trip", "벽에 막혀 다음 운행을 할 수 없습니다"),
    rule=Text(
        "The work fails if no waiting passenger can be reached, or the chosen one's destination "
        "cannot.",
        "기다리는 승객 중 누구에게도 갈 수 없거나, 고른 승객의 목적지에 갈 수 없으면 운행은 "
        "실패합니다.",
    ),
    scene=stranded,
)
TIE = Rule(
    "tie",
    Text(
        "Among the nearest passengers, the smaller row goes first, and then the smaller column.",
        "가장 가까운 승객이 여럿이면 행 번호가 작은 승객을, 행도 같으면 열 번호가 작은 승객을 "
        "고릅니다.",
    ),
)
SAME_CELL = Rule(
    "same-cell",
    Text(
        "A passenger on the taxi's own cell is at distance 0.",
        "택시와 같은 칸에 있는 승객까지의 거리는 0입니다.",
    ),
)
EMPTY_ON_ARRIVAL = Rule(
    "empty-on-arrival",
    Text(
        "Reaching the destination with exactly 0 fuel is no failure.",
        "목적지에 도착하는 순간 연료가 정확히 0이 되는 것은 실패가 아닙니다.",
    ),
)
NO_ROUTE = Rule(
    "no-route",
    Text(
        "Walls may cut off a passenger or a destination, and the answer is then -1.",
        "벽에 막혀 승객이나 목적지에 갈 수 없으면 답은 -1입니다.",
    ),
)


def least_fuel(city: City) -> int:
    """What the first trips need. Planning them all would make generating as slow as solving."""
    needed, earned = 1, 0
    for trip in islice(trips(city, Trace()), 12):
        needed = max(needed, trip.approach + trip.ride - earned)
        earned += trip.ride - trip.approach
    return needed


def populated(rng: Rng, board: list[list[int]], spots: list[Cell], count: int, hubs: int) -> City:
    """Passengers on `spots`, bound for `hubs` (at least two) of those cells."""
    goals, passengers = rng.sample(spots, min(hubs, len(spots))), []
    for r, c in rng.sample(spots, min(count, len(spots))):
        to_r, to_c = rng.choice([goal for goal in goals if goal != (r, c)])
        passengers.append(Passenger(r + 1, c + 1, to_r + 1, to_c + 1))
    r, c = rng.choice(spots)
    return City(MAX_FUEL, board, r + 1, c + 1, passengers)


class Taxi(Problem[City]):
    id = "taxi"
    aliases = ("19238", "스타트 택시")
    title = Text("Taxi", "스타트 택시")
    level = "Gold II"
    tags = ("implementation", "simulation", "bfs")
    techniques = ("bfs-tie-breaks", "bfs-distance")
    exam = "2020 H1 PM"
    limits = Limits(seconds=1, memory_mb=512, extra_time=False)
    format = Format(
        Line(Int("n", 2, 20), Int("m", 1, "n**2"), Int("fuel", 1, MAX_FUEL)),
        Grid(Int("board", 0, 1), "n", "n"),
        Line(Index("row", "n"), Index("column", "n")),
        Table("passengers", "m", *(Index(name, "n") for name in Passenger._fields), into=Passenger),
        into=City,
    )

    def validate(self, case: City) -> None:
        require_distinct(
            ((each.from_row, each.from_column) for each in case.passengers),
            "two passengers may not wait on the same cell",
            "두 승객이 같은 칸에서 기다릴 수 없습니다",
            at="passengers[{}]",
        )
        places = {"row": (case.row, case.column)}
        for number, (r, c, to_r, to_c) in enumerate(case.passengers):
            at = f"passengers[{number}]"
            en, ko = "a destination must differ from its pickup", "목적지는 출발지와 달라야 합니다"
            require((r, c) != (to_r, to_c), en, ko, at=f"{at}.to_row")
            places |= {at: (r, c), f"{at}.to_row": (to_r, to_c)}
        for at, (r, c) in places.items():
            en, ko = f"({r}, {c}) is a wall, not an open cell", f"({r}, {c}) 칸은 벽입니다"
            require(case.board[r - 1][c - 1] == OPEN, en, ko, at=at)

    def solve(self, case: City, trace: Trace) -> int:
        fuel, taxi, waiting = case.fuel, case.start(), set(case.rides())
        trace.after(START, case, waiting, taxi, fuel, None)
        for pickup, destination, approach, ride in trips(case, trace):
            if fuel < approach + ride:
                trace.after(RUN_DRY, case, waiting, taxi, fuel, destination, a=approach, b=ride)
                return -1
            taxi, fuel = pickup, fuel - approach
            waiting.remove(pickup)
            trace.after(PICK_UP, case, waiting, taxi, fuel, destination, a=approach, b=ride)
            trace.rule(SAME_CELL, when=approach == 0)
            left = fuel - ride
            taxi, fuel = destination, left + 2 * ride
            trace.after(DROP_OFF, case, waiting, taxi, fuel, None, left=left, earned=2 * ride)
            trace.rule(EMPTY_ON_ARRIVAL, when=left == 0)
        if waiting:
            trace.after(CUT_OFF, case, waiting, taxi, fuel, None)
            trace.rule(NO_ROUTE)
            return -1
        return fuel

    def generate(self, rng: Rng, size: float) -> City:
        side = rng.scaled(size, 2, 20)
        shape = rng.choice(("open", "walls", "walls", "walls", "corridor", "islands"))
        walls = {"walls": 0.22, "islands": 0.35}.get(shape, 0)
        board = [rng.weighted({OPEN: 1 - walls, WALL: walls}, side) for _ in range(side)]
        if shape == "corridor":
            board = winding(side, OPEN, WALL)
        r, c = rng.randint(0, side - 1) // 2 * 2, rng.randint(0, side - 2)
        board[r][c] = board[r][c + 1] = OPEN
        joined = list(distances(board, [(r, c)], lambda value: value == OPEN))
        spots = find(board, OPEN) if shape == "islands" else joined
        count = side * side if size >= 1 else rng.randint(1, 3 + int(size * side * side / 3))
        city = populated(rng, board, spots, count, hubs=rng.choice((2, 4, 30, 30)))
        spare = rng.choice((-1, 0, 0, 1, rng.randint(2, 50), rng.scaled(size, 2, MAX_FUEL)))
        return replace(city, fuel=max(1, min(MAX_FUEL, least_fuel(city) + spare)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, City]]:
        def city(fuel: int, board: list[list[int]], start: Cell, *rides: str) -> City:
            return City(fuel, board, *start, [Passenger(*map(int, ride)) for ride in rides])

        plain, split = filled(5, 5, OPEN), [[OPEN, WALL, OPEN]] * 3
        yield "passenger-at-the-start", city(1, filled(2, 2, OPEN), (1, 1), "1112")
        yield "empty-on-arrival", city(8, plain, (1, 1), "1555")
        yield "one-short", city(7, plain, (1, 1), "1555")
        yield "empty-at-the-pickup", city(4, plain, (1, 1), "1555")
        yield "short-of-the-last-pickup", city(1, plain, (1, 1), "1511")
        yield "short-on-the-last-trip", city(8, plain, (1, 1), "1211", "5554", "2111")
        yield "tie-by-row", city(50, plain, (3, 3), "4255", "3511")
        yield "tie-by-column", city(50, plain, (3, 3), "4411", "4255")
        yield "destination-is-a-pickup", city(9, plain, (1, 1), "1233", "3355", "5533")
        yield "shared-destination", city(30, plain, (3, 3), "1133", "1533", "5133")
        yield "pickup-cut-off", city(99, split, (1, 1), "2131", "1333")
        yield "destination-cut-off", city(99, split, (1, 1), "2133")
        yield "taxi-walled-in", city(99, [[0, 1, 0], [1, 0, 0], [0, 0, 0]], (1, 1), "2233")
        long_way = [Passenger(20, 1, 1, 1), Passenger(19, 1, 1, 2)]
        yield "longest-road", City(MAX_FUEL, winding(20, OPEN, WALL), 1, 1, long_way)
        yield "largest", populated(rng, filled(20, 20, OPEN), cells(20, 20), 400, hubs=40)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> City:
        n = sizes["n"]
        city = populated(rng, filled(n, n, OPEN), cells(n, n), sizes["m"], hubs=4)
        return replace(city, fuel=sizes["fuel"])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, City]]:
        n = rng.randint(2, 3)
        for name, spots in (
            ("passenger-on-every-cell", cells(n, n)),
            ("two-stops", rng.sample(cells(n, n), 2)),
        ):
            city = populated(rng, filled(n, n, OPEN), spots, len(spots), hubs=rng.choice((2, 9)))
            yield name, replace(city, fuel=least_fuel(city))
        yield (
            "few-open-cells",
            self.drawn(rng, n=(2, 3), m=(1, 2), fuel=range(1, 9), board=(OPEN, OPEN, WALL)),
        )


@hookimpl
def judge_problems() -> list[Taxi]:
    return [Taxi()]
