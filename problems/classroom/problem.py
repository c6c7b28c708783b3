"""Seat students one by one near their favourites, then add up how happy they are."""

from collections import Counter
from collections.abc import Callable, Iterator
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
    Row,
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
from judge.kit.grid import Cell, cells, filled, find, neighbours
from judge.kit.rules import require_distinct

EMPTY = 0
POINTS = (0, 1, 10, 100, 1000)

Room = list[list[int]]


class Student(NamedTuple):
    number: int
    favourites: list[int]


@dataclass(frozen=True)
class Roster:
    n: int
    students: list[Student]


def choose_seat(liked: Counter[Cell], space: dict[Cell, int]) -> Cell:
    """`space` maps each empty seat to its number of empty neighbours."""
    return min(space, key=lambda seat: (-liked.get(seat, 0), -space[seat], seat))


def take_seat(room: Room, space: dict[Cell, int], seat: Cell, number: int) -> None:
    room[seat[0]][seat[1]] = number
    del space[seat]
    for near in neighbours(room, seat):
        if near in space:
            space[near] -= 1


def satisfaction(room: Room, seat: Cell, favourites: list[int]) -> int:
    return POINTS[sum(room[r][c] in favourites for r, c in neighbours(room, seat))]


def picture(room: Room, marks: dict[Cell, Tone]) -> Board:
    legend = {EMPTY: Look(".", Tone.FAINT)}
    return Board(room, legend, marks=marks, title=Text("Seats", "자리"), base=1)


def seating(room: Room) -> State:
    return State(Text("the seats", "자리 배치"), room)


def empty_room(room: Room) -> Scene:
    return Scene([picture(room, {})], states=[seating(room)])


def newly_seated(room: Room, seat: Cell, favourites: list[int]) -> Scene:
    nearby = [room[r][c] for r, c in neighbours(room, seat)]
    marks = {seat: Tone.BLUE} | dict.fromkeys(find(room, *favourites), Tone.YELLOW)
    return Scene(
        [picture(room, marks)],
        values={
            Text("favourites", "좋아하는 학생"): " ".join(map(str, favourites)),
            Text("favourites nearby", "이웃한 좋아하는 학생"): len({*nearby} & {*favourites}),
            Text("empty seats nearby", "이웃한 빈자리"): nearby.count(EMPTY),
        },
        states=[seating(room)],
    )


def scored(room: Room, points: dict[Cell, int]) -> Scene:
    scores = [[points[r, c] for c in range(len(room))] for r in range(len(room))]
    total = sum(points.values())
    return Scene(
        [picture(room, {}), Board(scores, {0: Tone.FAINT}, title=Text("Points", "점수"), base=1)],
        values={Text("total", "합계"): total},
        states=[State(Text("the total", "점수의 합"), total)],
    )


START = Step(
    "start",
    Text("Every seat is empty", "모든 자리가 비어 있습니다"),
    rule=Text(
        "The room has n rows of n seats, all empty at first.",
        "교실에는 자리가 n행 n열로 놓여 있고, 처음에는 모두 비어 있습니다.",
    ),
    scene=empty_room,
)
SIT = Step(
    "sit",
    Text(
        "Student {number} takes ({row}, {column})", "{number}번 학생이 ({row}, {column})에 앉습니다"
    ),
    rule=Text(
        "A student takes the empty seat with the most favourites beside it; of several, the one "
        "with the most empty neighbours, then the smallest row, then the smallest column.",
        "빈자리 중 이웃에 좋아하는 학생이 가장 많은 자리에 앉습니다. 여럿이면 이웃한 빈자리가 "
        "가장 많은 자리, 그다음 행이 가장 작은 자리, 그다음 열이 가장 작은 자리입니다.",
    ),
    scene=newly_seated,
)
SCORE = Step(
    "score",
    Text("With everyone seated, count the points", "모두 앉은 뒤에 점수를 셉니다"),
    rule=Text(
        "Once all are seated, a student with 0, 1, 2, 3 or 4 favourites beside them scores 0, 1, "
        "10, 100 or 1000.",
        "모두 앉은 뒤, 이웃에 좋아하는 학생이 0, 1, 2, 3, 4명인 학생은 각각 0, 1, 10, 100, "
        "1000점입니다.",
    ),
    scene=scored,
)
NOTHING_NEARBY = Rule(
    "nothing-nearby",
    Text(
        "A seat with no favourite and no empty seat beside it can still be the best one.",
        "이웃에 좋아하는 학생도 빈자리도 없는 자리가 가장 좋은 자리일 수도 있습니다.",
    ),
)
FAVOURITES_FIRST = Rule(
    "favourites-first",
    Text(
        "More favourites win, even over a seat with more empty neighbours.",
        "이웃한 빈자리가 더 적더라도 좋아하는 학생이 더 많은 자리가 우선입니다.",
    ),
)


def seat_everyone(roster: Roster, trace: Trace) -> tuple[Room, dict[int, Cell]]:
    room = filled(roster.n, roster.n, EMPTY)
    space = {seat: len(neighbours(room, seat)) for seat in cells(roster.n, roster.n)}
    seats: dict[int, Cell] = {}
    trace.after(START, room)
    for number, favourites in roster.students:
        seated = [seats[other] for other in favourites if other in seats]
        liked = Counter(near for seat in seated for near in neighbours(room, seat))
        r, c = seat = seats[number] = choose_seat(liked, space)
        trace.rule(NOTHING_NEARBY, when=not liked[seat] and not space[seat])
        trace.rule(FAVOURITES_FIRST, when=trace and space[seat] < max(space.values()))
        take_seat(room, space, seat, number)
        trace.after(SIT, room, seat, favourites, number=number, row=r + 1, column=c + 1)
    return room, seats


def enrolled(rng: Rng, n: int, wishes: Callable[[int], list[int]]) -> Roster:
    """`wishes` maps a place in the queue to favourite places. Random ones make up the four."""
    count = n * n
    numbers = rng.shuffled(range(1, count + 1))
    students = []
    for place, number in enumerate(numbers):
        liked = list(dict.fromkeys(p for p in wishes(place) if 0 <= p < count and p != place))[:4]
        while len(liked) < 4:
            if (other := rng.randint(0, count - 1)) not in (place, *liked):
                liked.append(other)
        students.append(Student(number, [numbers[other] for other in rng.shuffled(liked)]))
    return Roster(n, students)


def future_neighbours(rng: Rng, n: int, share: float) -> Roster:
    """Students like those who would sit beside them anyway, which earns 100 and 1000 points."""
    room, seats = seat_everyone(Roster(n, [Student(p, []) for p in range(n * n)]), Trace())
    return enrolled(
        rng, n, lambda p: [room[r][c] for r, c in neighbours(room, seats[p]) if rng.chance(share)]
    )


class Classroom(Problem[Roster]):
    id = "classroom"
    aliases = ("21608", "상어 초등학교")
    title = Text("Classroom seating", "상어 초등학교")
    level = "Gold V"
    tags = ("implementation",)
    techniques = ("tie-breaks",)
    exam = "2021 H1 AM"
    limits = Limits(seconds=1, memory_mb=1024, extra_time=False)
    format = Format(
        Line(Int("n", 3, 20)),
        Table(
            "students",
            "n*n",
            Index("number", "n*n"),
            Row(Index("favourites", "n*n"), 4),
            into=Student,
        ),
        into=Roster,
    )

    def validate(self, case: Roster) -> None:
        require_distinct(
            (student.number for student in case.students),
            "this student already has a line",
            "앞에서 이미 나온 학생입니다",
            at="students[{}]",
        )
        for at, (number, favourites) in enumerate(case.students):
            require(
                len({number, *favourites}) == 5,
                f"student {number} must name four different students other than themselves",
                f"{number}번 학생은 자신이 아닌 서로 다른 학생 네 명을 골라야 합니다",
                at=f"students[{at}].favourites",
            )

    def solve(self, case: Roster, trace: Trace) -> int:
        room, seats = seat_everyone(case, trace)
        points = {
            seats[number]: satisfaction(room, seats[number], favourites)
            for number, favourites in case.students
        }
        trace.after(SCORE, room, points)
        return sum(points.values())

    def generate(self, rng: Rng, size: float) -> Roster:
        n = rng.scaled(size, 3, 20)
        shape = rng.choice(("anyone", "just before", "still waiting", "popular", "neighbours"))
        if shape == "just before":
            return enrolled(rng, n, lambda place: rng.ints(6, place - 6, place))
        if shape == "still waiting":
            return enrolled(rng, n, lambda place: rng.ints(6, place, place + 2 * n))
        if shape == "popular":
            stars = rng.sample(range(n * n), n + 2)
            return enrolled(rng, n, lambda place: rng.sample(stars, 4))
        if shape == "neighbours":
            return future_neighbours(rng, n, rng.choice((0.7, 0.95)))
        return enrolled(rng, n, lambda place: [])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Roster]]:
        in_order = [Student(k + 1, [(k + j) % 9 + 1 for j in (1, 2, 3, 4)]) for k in range(9)]
        yield "smallest-in-order", Roster(3, in_order)
        yield (
            "four-favourites-around",
            enrolled(rng, 3, lambda p: [0, 5, 6, 7, 8] if p else [1, 2, 3, 4]),
        )
        yield "all-like-the-first", enrolled(rng, 4, lambda place: [0, 1, 2, 3, 4])
        yield "all-like-the-last", enrolled(rng, 5, lambda place: [24, 23, 22, 21, 20])
        yield "all-like-the-next-four", enrolled(rng, 6, lambda p: [p + 1, p + 2, p + 3, p + 4])
        yield "largest-random", enrolled(rng, 20, lambda place: [])
        yield "largest-with-happy-students", future_neighbours(rng, 20, 1)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Roster:
        return enrolled(rng, sizes["n"], lambda place: [])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Roster]]:
        yield "nine-students", enrolled(rng, 3, lambda place: [])
        yield "favourites-come-later", enrolled(rng, 3, lambda place: rng.ints(6, place, 8))
        yield "last-seats-are-lonely", enrolled(rng, 4, lambda place: [0, 1, 2, 3, 4][: place % 6])


@hookimpl
def judge_problems() -> list[Classroom]:
    return [Classroom()]
