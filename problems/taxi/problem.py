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
    Sizes,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import Cell, cells, distances, filled, find, winding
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


def trips(city: City) -> Iterator[Trip]:
    """The trips in order, fuel aside. They stop short if the next one has no route."""

    @cache
    def steps_from(cell: Cell) -> dict[Cell, int]:
        return distances(city.board, [cell], lambda value: value == OPEN)

    taxi, waiting = city.start(), city.rides()
    while reachable := waiting.keys() & steps_from(taxi).keys():
        steps = steps_from(taxi)
        approach, pickup = min((steps[cell], cell) for cell in reachable)
        taxi = waiting.pop(pickup)
        if taxi not in steps:
            return
        yield Trip(pickup, taxi, approach, steps_from(pickup)[taxi])


def draw(
    trace: Trace,
    caption: Text,
    city: City,
    waiting: set[Cell],
    taxi: Cell,
    fuel: int,
    goal: Cell | None = None,
) -> None:
    marks = dict.fromkeys(waiting, Look("P", Tone.GREEN))
    for cell, letter, tone in ((goal, "D", Tone.RED), (taxi, "T", Tone.YELLOW)):
        if cell is not None:
            marks[cell] = Look(letter + "P" * (cell in waiting), tone)
    legend = {OPEN: Look(".", Tone.FAINT), WALL: Look("#", Tone.DARK)}
    values = {Text("fuel", "연료"): fuel, Text("waiting", "남은 승객"): len(waiting)}
    trace.show(caption, Board(city.board, legend, marks=marks, base=1), values=values)


def draw_trip(trace: Trace, city: City, waiting: set[Cell], trip: Trip, fuel: int) -> None:
    a, b, left = trip.approach, trip.ride, fuel - trip.approach
    caption = Text(
        f"The nearest passenger is {a} away and rides {b} to D",
        f"가장 가까운 승객까지 {a}칸, 목적지 D까지 다시 {b}칸입니다",
    )
    if left >= 0 and trace.step():
        draw(trace, caption, city, waiting - {trip.pickup}, trip.pickup, left, trip.destination)
    if left >= b and trace.step():
        caption = Text(
            f"The taxi arrives with {left - b} fuel and earns {2 * b}",
            f"연료를 {left - b} 남기고 도착해 {2 * b}만큼 충전합니다",
        )
        draw(trace, caption, city, waiting - {trip.pickup}, trip.destination, left + b)


def least_fuel(city: City) -> int:
    """What the first trips need. Planning them all would make generating as slow as solving."""
    needed, earned = 1, 0
    for trip in islice(trips(city), 12):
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
        if trace.step():
            caption = Text("T is the taxi and P a passenger", "T는 택시, P는 승객입니다")
            draw(trace, caption, case, waiting, taxi, fuel)
        for trip in trips(case):
            if fuel < trip.approach + trip.ride:
                if trace.step():
                    caption = Text(
                        f"The next trip needs {trip.approach} + {trip.ride} fuel: too much",
                        f"다음 운행에 연료가 {trip.approach} + {trip.ride}만큼 필요해 실패합니다",
                    )
                    draw(trace, caption, case, waiting, taxi, fuel, trip.destination)
                return -1
            if trace:
                draw_trip(trace, case, waiting, trip, fuel)
            fuel += 2 * trip.ride - trip.approach - trip.ride
            taxi = trip.destination
            waiting.remove(trip.pickup)
        if waiting:
            if trace.step():
                caption = Text(
                    "Walls cut off the next trip", "벽에 막혀 다음 운행을 할 수 없습니다"
                )
                draw(trace, caption, case, waiting, taxi, fuel)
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
