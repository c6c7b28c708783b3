"""Mow every cell of a lawn, going to the nearest long grass when stuck."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Choice,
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
    UP_LEFT,
    Cell,
    distances,
    filled,
    find,
    framed,
    moved,
    opposite,
    turned_left,
    turned_right,
    winding,
    without,
)

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    r: int
    c: int
    d: int
    board: Rows


def nearest(board: Rows, start: Cell, mown: set[Cell]) -> tuple[Cell, Cell]:
    """The cell to go to, and the direction of the last step.

    Searching in the order of the ties, each cell is first reached by the path that they choose.
    """
    last, ring = {start: UP}, [start]
    while mown.issuperset(ring):
        ahead = [(moved(cell, way), way) for cell in ring for way in (LEFT, DOWN, RIGHT, UP)]
        ring = []
        for cell, way in ahead:
            if cell not in last and not board[cell[0]][cell[1]]:
                last[cell] = way
                ring.append(cell)
    goal = min(set(ring) - mown)
    return goal, last[goal]


def run(r: int, c: int, d: int, board: Rows, trace: Trace) -> list[Cell]:
    board, facing = framed(board, 1), (UP, DOWN, LEFT, RIGHT)[d - 1]
    order, mown = [(r, c)], {(r, c)}
    trace.after(START, board, order, facing)
    for _ in find(board, 0)[1:]:
        for way in (facing, turned_left(facing), turned_right(facing), opposite(facing)):
            r, c = moved(order[-1], way)
            if not board[r][c] and (r, c) not in mown:
                facing = way
                order.append((r, c))
                trace.after(MOW, board, order, facing, r=r, c=c)
                break
        else:
            (r, c), facing = nearest(board, order[-1], mown)
            order.append((r, c))
            trace.after(TRAVEL, board, order, facing, r=r, c=c)
        mown.add((r, c))
    return order


def shown(board: Rows, order: list[Cell], facing: Cell) -> Scene:
    lawn = [row[1:-1] for row in board[1:-1]]
    done = {(r - 1, c - 1) for r, c in order}
    here = moved(order[-1], UP_LEFT)
    marks = {**dict.fromkeys(done, Look("o", Tone.GREEN)), here: Look(ARROWS[facing], Tone.YELLOW)}
    legend = {0: Look(".", Tone.FAINT), 1: Look("#", Tone.DARK)}
    cut = [[(r, c) in done for c in range(len(lawn))] for r in range(len(lawn))]
    states = [State(Text("the mown cells", "깎은 칸"), without(cut, find(lawn, 1)))]
    return Scene([Board(lawn, legend, marks=marks, focus=here, base=1)], states=states)


START = Step(
    "start",
    Text("The mower at the start", "처음의 잔디깎이입니다"),
    rule=Text(
        "A lawn has n rows and n columns, counted from 1 at the top left. Each cell is grass "
        "or rock. A robot mower starts on grass, mows that cell, and faces up (1), down (2), "
        "left (3) or right (4).",
        "n행 n열의 잔디밭이 있고, 행과 열은 왼쪽 위에서 1부터 셉니다. 각 칸은 잔디이거나 "
        "바위입니다. 로봇 잔디깎이는 잔디 칸에서 출발해 그 칸을 깎으며, 위(1), 아래(2), "
        "왼쪽(3), 오른쪽(4) 중 한 방향을 보고 있습니다.",
    ),
    scene=shown,
)
MOW = Step(
    "mow",
    Text("It steps on to ({r}, {c})", "옆 칸 ({r}, {c})로 갑니다"),
    rule=Text(
        "It looks ahead, to its left, to its right and behind, in that order. It steps to the "
        "first neighbour with unmown grass, and faces the way that it stepped.",
        "자신이 보는 방향을 기준으로 앞, 왼쪽, 오른쪽, 뒤의 순서로 이웃 칸을 봅니다. 아직 "
        "깎지 않은 잔디가 처음 나오는 칸으로 가고, 움직인 방향을 봅니다.",
    ),
    scene=shown,
)
TRAVEL = Step(
    "travel",
    Text("It is stuck, and travels to ({r}, {c})", "갈 곳이 없어 ({r}, {c})까지 이동합니다"),
    rule=Text(
        "It travels to the unmown cell that is the fewest side steps away over grass; ties go "
        "to the smaller row, and then the smaller column. At each step it takes the first of "
        "left, down, right and up, as on the map, that brings it one step nearer. It ends "
        "facing the way of its last step.",
        "잔디 위로 상하좌우로 움직여 가장 가까운, 깎지 않은 칸으로 이동합니다. 여럿이면 행이 "
        "작은 칸, 그다음 열이 작은 칸입니다. 걸음마다 지도의 왼쪽, 아래, 오른쪽, 위 중에서 그 "
        "칸까지의 거리가 1 줄어드는 첫 방향으로 갑니다. 도착하면 마지막 걸음의 방향을 봅니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    share = rng.choice((0.1, 0.2, 0.3))
    board = [rng.weighted({0: 1 - share, 1: share}, n) for _ in range(n)]
    r, c = rng.ints(2, 0, n - 1)
    lawn = distances(board, [(r, c)], lambda value: not value)
    return Case(
        r + 1,
        c + 1,
        rng.randint(1, 4),
        [[int((y, x) not in lawn) for x in range(n)] for y in range(n)],
    )


class BabyWhale(Problem[Case]):
    id = "baby-whale"
    aliases = ("baby-whale-first-voyage", "아기 고래의 첫 항해", "잔디깎이")
    title = Text("Lawn mower", "잔디깎이")
    level = "Gold IV"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("grid-walk", "bfs-tie-breaks")
    exam = "2026 H1 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, 50), Index("r", "n"), Index("c", "n"), Choice("d", (1, 2, 3, 4))),
        Grid(Int("board", 0, 1), "n", "n"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        start = (case.r - 1, case.c - 1)
        require(
            not case.board[start[0]][start[1]],
            "the mower must start on grass",
            "잔디깎이는 잔디에서 출발해야 합니다",
            at="r",
        )
        lawn = distances(case.board, [start], lambda value: not value)
        require(
            len(lawn) == len(find(case.board, 0)),
            "the grass must be all joined",
            "잔디는 모두 이어져 있어야 합니다",
        )

    def solve(self, case: Case, trace: Trace) -> list[Cell]:
        return run(case.r, case.c, case.d, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 2, 50, usual=20)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "one-cell", Case(1, 1, 1, [[0, 1], [1, 1]])
        yield "open-lawn", Case(25, 25, 2, filled(50, 50, 0))
        yield "long-way-back", Case(25, 25, 3, winding(50, 0, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-lawn", built(rng, rng.randint(4, 7))


@hookimpl
def judge_problems() -> list[BabyWhale]:
    return [BabyWhale()]
