"""Let a calf and its herders run at each other, and knock the herders back."""

from collections.abc import Iterator
from dataclasses import dataclass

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
from judge.kit.grid import FOUR, UP_LEFT, Cell, cells, filled, moved, opposite, without
from judge.kit.rules import require_distinct

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    n: int
    m: int
    c: int
    d: int
    y: int
    x: int
    herders: list[tuple[int, int, int]]


def gap(one: Cell, other: Cell) -> int:
    dr, dc = one[0] - other[0], one[1] - other[1]
    return dr * dr + dc * dc


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


class Yard:
    def __init__(self, n: int, calf: Cell, herders: list[tuple[int, int, int]]) -> None:
        self.n, self.calf = n, calf
        self.places = {i - 1: (r, c) for i, r, c in herders}
        self.scores, self.awake = [0] * len(herders), [0] * len(herders)

    def holds(self, cell: Cell) -> bool:
        return min(cell) >= 1 and max(cell) <= self.n

    def hit(self, herder: int, strength: int, way: Cell, turn: int) -> None:
        self.scores[herder] += strength
        self.awake[herder] = turn + 2
        del self.places[herder]
        standing = {cell: each for each, cell in self.places.items()}
        cell = moved(self.calf, way, strength)
        while cell in standing:
            self.places[herder] = cell
            herder, cell = standing[cell], moved(cell, way)
        self.places[herder] = cell
        if not self.holds(cell):
            del self.places[herder]

    def charge(self, strength: int, turn: int) -> None:
        _, (r, c), herder = max((-gap(cell, self.calf), cell, i) for i, cell in self.places.items())
        way = (sign(r - self.calf[0]), sign(c - self.calf[1]))
        self.calf = moved(self.calf, way)
        if self.calf == (r, c):
            self.hit(herder, strength, way, turn)

    def chase(self, herder: int, strength: int, turn: int) -> None:
        """Staying comes first, so a step is strictly nearer, and thus inside the yard."""
        cell, taken = self.places[herder], set(self.places.values())
        ways = [(0, 0), *(way for way in FOUR if moved(cell, way) not in taken)]
        way = min(ways, key=lambda way: gap(moved(cell, way), self.calf))
        self.places[herder] = moved(cell, way)
        if self.places[herder] == self.calf:
            self.hit(herder, strength, opposite(way), turn)


def run(
    n: int,
    m: int,
    c: int,
    d: int,
    y: int,
    x: int,
    herders: list[tuple[int, int, int]],
    trace: Trace,
) -> Rows:
    yard = Yard(n, (y, x), herders)
    trace.after(START, yard)
    for turn in range(m):
        if not yard.places:
            break
        yard.charge(c, turn)
        trace.after(CHARGE, yard, turn=turn + 1)
        for herder in range(len(herders)):
            if herder in yard.places and yard.awake[herder] <= turn:
                yard.chase(herder, d, turn)
        trace.after(CHASE, yard, turn=turn + 1)
        for herder in yard.places:
            yard.scores[herder] += 1
        trace.after(POINT, yard, turn=turn + 1)
    return [yard.scores]


def shown(yard: Yard) -> Scene:
    rows, calf = filled(yard.n, yard.n, 0), moved(yard.calf, UP_LEFT)
    for herder, (r, c) in yard.places.items():
        rows[r - 1][c - 1] = herder + 1
    board = Board(rows, {0: Look(".", Tone.FAINT)}, marks={calf: Look("C", Tone.RED)}, base=1)
    states = [
        State(Text("the herders' cells", "목동의 위치"), without(rows, [calf])),
        State(Text("the scores", "점수"), yard.scores),
    ]
    return Scene([board], values={Text("scores", "점수"): yard.scores}, states=states)


START = Step(
    "start",
    Text("C is the calf, and the numbers are herders", "C는 송아지, 수는 목동입니다"),
    rule=Text(
        "A calf and herders 1 to p stand on different cells of a yard of n rows and n "
        "columns, counted from 1 at the top left. Distance means the square of the difference "
        "in rows plus the square of the difference in columns. Scores start at 0.",
        "n행 n열의 마당에 송아지 한 마리와 1번부터 p번까지의 목동이 서로 다른 칸에 있습니다. "
        "행과 열은 왼쪽 위에서 1부터 셉니다. 거리는 행의 차의 제곱과 열의 차의 제곱의 "
        "합입니다. 점수는 0에서 시작합니다.",
    ),
    scene=shown,
)
CHARGE = Step(
    "charge",
    Text("Turn {turn}: the calf charges", "{turn}턴: 송아지가 달립니다"),
    rule=Text(
        "The calf picks the nearest herder, dazed or not; ties go to the larger row, and then "
        "the larger column. It steps to the one of its eight neighbours that is nearest to "
        "that herder. If that is the herder's cell, the herder is hit with strength c, in the "
        "direction of the step.",
        "송아지는 가장 가까운 목동을 고릅니다. 기절한 목동도 포함하며, 여럿이면 행이 큰 쪽, "
        "그다음 열이 큰 쪽입니다. 여덟 방향의 이웃 칸 중 그 목동에게 가장 가까워지는 칸으로 "
        "갑니다. 그곳이 목동의 칸이면 목동은 송아지가 움직인 방향으로 세기 c만큼 받힙니다.",
    ),
    scene=shown,
)
CHASE = Step(
    "chase",
    Text("Turn {turn}: the herders move", "{turn}턴: 목동이 움직입니다"),
    rule=Text(
        "The herders who are not dazed move one at a time, in order. Each looks at the four "
        "side neighbours that hold no herder and are strictly nearer to the calf, and steps "
        "to the nearest; ties go up, right, down, left. With none, they stay. One who steps "
        "onto the calf is hit with strength d, in the direction opposite to the step.",
        "기절하지 않은 목동이 번호 순서대로 한 명씩 움직입니다. 상하좌우 중 다른 목동이 없고 "
        "지금보다 송아지에 가까워지는 칸 가운데 가장 가까운 칸으로 가며, 같으면 위, 오른쪽, "
        "아래, 왼쪽 순서입니다. 그런 칸이 없으면 그대로 있습니다. 송아지의 칸으로 들어간 "
        "목동은 움직인 반대 방향으로 세기 d만큼 받힙니다.",
    ),
    scene=shown,
)
POINT = Step(
    "point",
    Text("Turn {turn}: those in the yard score 1", "{turn}턴: 남은 목동이 1점씩 얻습니다"),
    rule=Text(
        "Every herder who is still in the yard, dazed or not, scores 1.",
        "마당에 남아 있는 모든 목동이 기절했든 아니든 1점을 얻습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, p: int, c: int, d: int) -> Case:
    (y, x), *spots = rng.sample(cells(n, n), p + 1)
    herders = [(i, r + 1, s + 1) for i, (r, s) in enumerate(spots, 1)]
    return Case(n, m, c, d, y + 1, x + 1, rng.shuffled(herders))


class Reindeer(Problem[Case]):
    id = "reindeer"
    aliases = ("rudolph-rebellion", "루돌프의 반란", "달아난 송아지")
    title = Text("Runaway calf", "달아난 송아지")
    level = "Gold II"
    tags = ("recent", "implementation", "simulation")
    techniques = ("chain-push", "tie-breaks", "many-phases")
    exam = "2023 H2 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(
            Int("n", 3, 50),
            Int("m", 1, 1000),
            Int("p", 1, "min(n*n-1, 30)"),
            Int("c", 1, "n"),
            Int("d", 1, "n"),
        ),
        Line(Index("y", "n"), Index("x", "n")),
        Table("herders", "p", Index("i", "p"), Index("a", "n"), Index("b", "n")),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_distinct(
            (each[0] for each in case.herders),
            "two herders have one number",
            "두 목동의 번호가 같습니다",
            at="herders[{}]",
        )
        spots = [*(each[1:] for each in case.herders), (case.y, case.x)]
        require(
            len(set(spots)) == len(spots),
            "the starting cells must all differ",
            "시작 칸은 모두 달라야 합니다",
        )

    def solve(self, case: Case, trace: Trace) -> Rows:
        return run(case.n, case.m, case.c, case.d, case.y, case.x, case.herders, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 50, usual=14)
        c, d = rng.ints(2, 1, rng.choice((2, 3, n)))
        return built(
            rng,
            n,
            rng.scaled(size, 2, 1000, usual=60),
            rng.scaled(size, 2, min(30, n * n // 2)),
            c,
            d,
        )

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "gentle-and-long", built(rng, 50, 1000, 30, 1, 1)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "crowded-yard",
            built(rng, 5, 15, rng.randint(6, 14), rng.randint(1, 2), rng.randint(1, 2)),
        )


@hookimpl
def judge_problems() -> list[Reindeer]:
    return [Reindeer()]
