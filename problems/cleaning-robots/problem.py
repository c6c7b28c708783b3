"""Send goats to the nearest weeds, which grow and seed every day."""

from collections.abc import Iterator
from dataclasses import dataclass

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
from judge.kit.grid import (
    DOWN,
    FOUR,
    LEFT,
    RIGHT,
    UP,
    Cell,
    cells,
    copied,
    filled,
    find,
    framed,
    neighbours,
)
from judge.kit.rules import require_distinct

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    t: int
    board: Rows
    goats: list[tuple[int, int]]


def nearest(field: Rows, start: Cell, taken: set[Cell]) -> Cell:
    seen, ring = {start, *taken}, {start}
    while ring:
        weedy = [(r, c) for r, c in ring if field[r][c] > 0]
        if weedy:
            return min(weedy)
        around = ((r + dr, c + dc) for r, c in ring for dr, dc in FOUR)
        ring = {(r, c) for r, c in around if field[r][c] >= 0} - seen
        seen |= ring
    return start


def graze(field: Rows, goat: Cell) -> None:
    bites = {(r, c): min(20, max(0, field[r][c])) for r, c in (goat, *neighbours(field, goat))}
    # The best facing leaves out the least: behind right, down, left and up in turn.
    del bites[min(neighbours(field, goat, (LEFT, UP, RIGHT, DOWN)), key=bites.__getitem__)]
    for (r, c), bite in bites.items():
        field[r][c] -= bite


def seeded(field: Rows) -> Rows:
    after = copied(field)
    for r, c in find(field, 0):
        after[r][c] = sum(max(0, field[r + dr][c + dc]) for dr, dc in FOUR) // 10
    return after


def run(t: int, board: Rows, goats: list[Cell], trace: Trace) -> list[int]:
    field, goats, totals = framed(board, -1), goats[:], []
    for _day in range(t):
        for at, goat in enumerate(goats):
            goats[at] = nearest(field, goat, set(goats))
        trace.after(WALK, field, goats, day=_day + 1)
        for goat in goats:
            graze(field, goat)
        trace.after(GRAZE, field, goats, day=_day + 1)
        field = [[value + 5 * (value > 0) for value in row] for row in field]
        trace.after(GROW, field, goats, day=_day + 1)
        field = seeded(field)
        totals.append(sum(max(0, value) for row in field for value in row))
        trace.after(SEED, field, goats, day=_day + 1, total=totals[-1])
    return totals


def shown(field: Rows, goats: list[Cell]) -> Scene:
    rows = [row[1:-1] for row in field[1:-1]]
    marks = {(r - 1, c - 1): Look(f"[{field[r][c]}]", Tone.YELLOW) for r, c in goats}
    legend = {0: Look(".", Tone.FAINT), -1: Look("#", Tone.DARK)}
    return Scene(
        [Board(rows, legend, marks=marks, base=1)], states=[State(Text("the weeds", "잡초"), rows)]
    )


WALK = Step(
    "walk",
    Text("Day {day}: the goats, in [ ], walk", "{day}일: 염소([ ])가 이동합니다"),
    rule=Text(
        "The goats walk one at a time, in order. Each goes all the way to the nearest weedy "
        "cell, by side steps that avoid rocks and the other goats. Ties go to the smaller "
        "row, and then the smaller column. A goat stays if its own cell is weedy, or if it "
        "can reach none.",
        "염소가 번호 순서대로 한 마리씩 이동합니다. 바위와 다른 염소를 피해 상하좌우로 움직여 "
        "가장 가까운 풀밭까지 단번에 갑니다. 여럿이면 행이 작은 칸, 그다음 열이 작은 "
        "칸입니다. 자기 칸이 풀밭이거나 갈 수 있는 풀밭이 없으면 그대로 있습니다.",
    ),
    scene=shown,
)
GRAZE = Step(
    "graze",
    Text("Day {day}: the goats graze", "{day}일: 염소가 풀을 뜯습니다"),
    rule=Text(
        "Then they graze one at a time, in order. A goat eats up to 20 from each of its own "
        "cell and the cells ahead, to its left and to its right, even under another goat. It "
        "faces the way in which it eats most; ties go right, down, left, up. A goat on a bare "
        "cell grazes too.",
        "그다음 번호 순서대로 한 마리씩 풀을 뜯습니다. 자기 칸과 앞, 왼쪽, 오른쪽 칸에서 각각 "
        "최대 20씩 먹으며, 다른 염소가 있는 칸도 포함됩니다. 먹는 양이 가장 많은 방향을 보고, "
        "같으면 오른쪽, 아래, 왼쪽, 위 순서입니다. 맨땅에 선 염소도 풀을 뜯습니다.",
    ),
    scene=shown,
)
GROW = Step(
    "grow",
    Text("Day {day}: the weeds grow", "{day}일: 잡초가 자랍니다"),
    rule=Text("Every weedy cell gains 5.", "모든 풀밭의 잡초가 5 늘어납니다."),
    scene=shown,
)
SEED = Step(
    "seed",
    Text(
        "Day {day}: the weeds seed, for a total of {total}", "{day}일: 씨가 퍼져 합은 {total}입니다"
    ),
    rule=Text(
        "All the bare cells at once, even under a goat, get a tenth of the sum of the weeds "
        "on their four neighbours, rounded down. The neighbours lose nothing, and rocks count "
        "as 0.",
        "모든 맨땅에 동시에, 상하좌우 네 칸의 잡초 합을 10으로 나눈 몫만큼 잡초가 생깁니다. "
        "염소가 있는 칸도 마찬가지입니다. 이웃 칸의 잡초는 줄지 않고, 바위는 0으로 칩니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, k: int, t: int) -> Case:
    rocks, weeds, top = rng.choice((0, 1, 3)), rng.choice((1, 6)), rng.choice((25, 100))
    kinds = [rng.weighted({-1: rocks, 0: 4, 1: weeds}, n) for _ in range(n)]
    board = [[rng.randint(1, top) if kind > 0 else kind for kind in row] for row in kinds]
    spots = rng.sample(cells(n, n), k)
    for r, c in spots:
        board[r][c] = 0
    goats = [(r + 1, c + 1) for r, c in spots]
    return Case([*run(t, board, goats, Trace())[:-1], 0].index(0) + 1, board, goats)


class CleaningRobots(Problem[Case]):
    id = "cleaning-robots"
    aliases = ("ai-robot", "AI 로봇청소기", "염소와 잡초")
    title = Text("Goats and weeds", "염소와 잡초")
    level = "Gold II"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("bfs-tie-breaks", "simultaneous-moves", "many-phases")
    exam = "2025 H2 PM"
    limits = Limits(seconds=0.5, memory_mb=64)
    format = Format(
        Line(Int("n", 2, 30), Int("k", 1, "min(n*n, 50)"), Int("t", 1, 50)),
        Grid(Int("board", -1, 100), "n", "n"),
        Table("goats", "k", Index("r", "n"), Index("c", "n")),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_distinct(
            case.goats,
            "two goats start on one cell",
            "두 염소의 시작 칸이 같습니다",
            at="goats[{}]",
        )
        for at, (r, c) in enumerate(case.goats):
            require(
                not case.board[r - 1][c - 1],
                "a goat must start on a bare cell",
                "염소는 맨땅에서 출발해야 합니다",
                at=f"goats[{at}]",
            )
        lasts = all(run(case.t - 1, case.board, case.goats, Trace()))
        require(
            lasts,
            "the weeds are gone before the last day",
            "마지막 날 전에 잡초가 모두 없어집니다",
            at="t",
        )

    def solve(self, case: Case, trace: Trace) -> list[int]:
        return run(case.t, case.board, case.goats, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 2, 30, usual=14)
        k = rng.scaled(size, 1, min(n * n, 50), usual=8)
        t = rng.scaled(size, 1, 50, usual=12)
        return built(rng, n, k, t)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "out-of-reach", Case(50, [[0, -1], [-1, 100]], [(1, 1)])
        yield (
            "overgrown",
            Case(50, [[0] * 30, *filled(29, 30, 100)], [(1, c) for c in range(1, 31)]),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-field", built(rng, rng.randint(3, 5), rng.randint(1, 3), 8)


@hookimpl
def judge_problems() -> list[CleaningRobots]:
    return [CleaningRobots()]
