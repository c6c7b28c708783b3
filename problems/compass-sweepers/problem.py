"""Two-legged robots swing over a windy yard like compasses, sweeping up leaves."""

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
    filled,
    find,
    inside,
    moved,
    neighbours,
    turned_left,
    turned_right,
    without,
)

TREE = -1
MAX_SIDE, MAX_ROBOTS, MAX_TURNS, MAX_SPAN, MAX_HEAP = 15, 10, 200, 3, 100

Leaves = list[list[int]]


class Start(NamedTuple):
    r: int
    c: int
    d: int
    s: int


@dataclass(frozen=True)
class Yard:
    p: int
    board: Leaves
    robots: list[Start]
    winds: list[int]


@dataclass
class Robot:
    number: int
    pivot: Cell
    brush: Cell
    score: int = 0


def standing(number: int, start: Start) -> Robot:
    pivot = start.r - 1, start.c - 1
    return Robot(number, pivot, moved(pivot, FOUR[start.d - 1], start.s))


def feet(robots: Iterable[Robot]) -> set[Cell]:
    return {foot for robot in robots for foot in (robot.pivot, robot.brush)}


def drop_leaves(board: Leaves) -> None:
    for tree in find(board, TREE):
        for r, c in neighbours(board, tree):
            if board[r][c] != TREE:
                board[r][c] += 1


def swept_cells(
    board: Leaves, brush: Cell, landing: Cell, others: set[Cell], trace: Trace
) -> list[Cell]:
    """What a swing would sweep, or nothing if it is not allowed.

    The brush's old and new cells are opposite corners of the square.
    """
    if not inside(board, landing) or landing in others:
        return []
    (top, bottom), (left, right) = map(sorted, zip(brush, landing, strict=True))
    square = [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]
    if any(board[r][c] == TREE for r, c in square):
        return []
    trace.rule(UNDERFOOT, when=trace and any(board[r][c] for r, c in others.intersection(square)))
    return [cell for cell in square if cell not in others]


def swing(board: Leaves, robot: Robot, others: set[Cell], trace: Trace) -> list[Cell]:
    """Make the better quarter turn, if any, and give the cells that it swept."""
    arm = robot.brush[0] - robot.pivot[0], robot.brush[1] - robot.pivot[1]
    options = []
    for turned in (turned_right(arm), turned_left(arm)):
        landing = moved(robot.pivot, turned)
        if swept := swept_cells(board, robot.brush, landing, others, trace):
            options.append((sum(board[r][c] for r, c in swept), landing, swept))
    if not options:
        trace.rule(STUCK)
        return []
    trace.rule(TIE, when=len(options) == 2 and options[0][0] == options[1][0])
    heap, robot.brush, swept = max(options, key=lambda option: option[0])  # a tie stays clockwise
    for r, c in swept:
        board[r][c] = 0
    board[robot.brush[0]][robot.brush[1]] = heap
    return swept


def sweep(board: Leaves, robots: list[Robot], trace: Trace) -> None:
    order = sorted(robots, key=lambda robot: (robot.score, robot.number))
    trace.rule(ORDER, when=trace and order != robots)
    for robot in order:
        swept = swing(board, robot, feet(other for other in robots if other is not robot), trace)
        robot.pivot, robot.brush = robot.brush, robot.pivot
        trace.after(SWEEP, board, robots, robot, swept)


def bag(board: Leaves, robots: list[Robot], enough: int) -> list[Cell]:
    emptied = []
    for robot in robots:
        (r, c), (y, x) = robot.pivot, robot.brush
        if board[r][c] + board[y][x] >= enough:
            robot.score += board[r][c] + board[y][x]
            board[r][c] = board[y][x] = 0
            emptied += [robot.pivot, robot.brush]
    return emptied


def blow(board: Leaves, pinned: set[Cell], wind: Direction, heavy: int) -> None:
    """Downwind cells go first, so each heap meets whatever is left in front of it."""
    places = cells(len(board), len(board[0]))
    for r, c in sorted(places, key=lambda cell: -cell[0] * wind[0] - cell[1] * wind[1]):
        if 0 < board[r][c] < heavy and (r, c) not in pinned:
            y, x = ahead = moved((r, c), wind)
            if not inside(board, ahead):
                board[r][c] = 0
            elif ahead not in pinned and TREE < board[y][x] < board[r][c]:
                board[y][x] += board[r][c]
                board[r][c] = 0


def describe_swing(robot: Robot, swung: bool) -> Text:
    if not swung:
        return Text(
            f"Robot {robot.number} cannot swing, so its feet only change roles",
            f"{robot.number}번 로봇은 돌 수 없어 두 발의 역할만 바꿉니다",
        )
    place = f"({robot.pivot[0] + 1}, {robot.pivot[1] + 1})"
    return Text(
        f"Robot {robot.number} swings its brush to {place}, and its feet change roles",
        f"{robot.number}번 로봇이 솔을 {place} 칸으로 돌리고 두 발의 역할을 바꿉니다",
    )


def yard(board: Leaves, robots: list[Robot], changed: list[Cell]) -> Scene:
    tree = Look("#", Tone.GREEN)
    ground = [[tree if held == TREE else Look(".", Tone.FAINT) for held in row] for row in board]
    for robot in robots:
        ground[robot.pivot[0]][robot.pivot[1]] = Look(f"{robot.number}o", Tone.BLUE)
        ground[robot.brush[0]][robot.brush[1]] = Look(f"{robot.number}*", Tone.CYAN)
    marks = dict.fromkeys(changed, Tone.YELLOW)
    scores = [robot.score for robot in robots]
    return Scene(
        [
            Board(ground, title=Text("Robots (o pivot, * brush)", "로봇 (o 축, * 솔)"), base=1),
            Board(
                board,
                {TREE: tree, 0: Tone.FAINT},
                marks=marks,
                title=Text("Leaves", "낙엽"),
                base=1,
            ),
        ],
        values={Text("scores", "점수"): " ".join(map(str, scores))},
        states=[
            State(Text("the leaves", "낙엽"), without(board, find(board, TREE))),
            State(Text("each pivot's row", "각 축의 행"), [each.pivot[0] + 1 for each in robots]),
            State(
                Text("each pivot's column", "각 축의 열"), [each.pivot[1] + 1 for each in robots]
            ),
            State(Text("the scores", "각 로봇의 점수"), scores),
        ],
    )


def swung(board: Leaves, robots: list[Robot], robot: Robot, swept: list[Cell]) -> Scene:
    return replace(yard(board, robots, swept), caption=describe_swing(robot, bool(swept)))


START = Step(
    "start",
    Text("The yard at the start", "마당의 처음 모습입니다"),
    rule=Text(
        "The input gives each cell's leaves, or -1 for a tree. A robot's brush is s cells from "
        "its pivot, in direction d.",
        "입력에는 칸마다 낙엽의 수가 주어지고, 나무는 -1입니다. 로봇의 솔은 축에서 d 방향으로 "
        "s칸 떨어져 있습니다.",
    ),
    scene=yard,
)
DROP = Step(
    "drop",
    Text("Turn {turn}: the trees drop leaves", "{turn}번째 턴: 낙엽이 떨어집니다"),
    rule=Text(
        "Each tree drops one leaf on each side neighbour that is not a tree, even under a foot.",
        "각 나무는 변을 맞댄 칸 중 나무가 아닌 칸마다 낙엽을 1장씩 떨어뜨립니다. 발이 놓인 "
        "칸에도 떨어집니다.",
    ),
    scene=yard,
)
SWEEP = Step(
    "sweep",
    Text("A robot sweeps", "로봇이 낙엽을 씁니다"),
    rule=Text(
        "In order of score, then number, each robot makes the allowed quarter turn that gathers "
        "more leaves, clockwise on a tie. The square's leaves, but for those under other robots, "
        "go to the brush's new cell. Then its feet change roles.",
        "점수가 낮은 로봇부터(같으면 번호순) 가능한 회전 중 낙엽이 더 많이 모이는 쪽으로, 같으면 "
        "시계 방향으로 돕니다. 다른 로봇이 밟은 것을 뺀 범위 안의 낙엽을 솔의 새 칸에 모은 뒤 두 "
        "발의 역할을 바꿉니다.",
    ),
    scene=swung,
)
BAG = Step(
    "bag",
    Text(
        "Robots that stand on {p} or more leaves bag them",
        "낙엽을 {p}장 이상 밟은 로봇이 낙엽을 담습니다",
    ),
    rule=Text(
        "A robot with p or more leaves under its two feet together scores them, and both cells "
        "are emptied.",
        "두 발밑의 낙엽이 합쳐서 p장 이상인 로봇은 그 합만큼 점수를 얻고, 두 칸은 비워집니다.",
    ),
    scene=yard,
)
BLOW = Step(
    "blow",
    Text("The wind blows {arrow}", "바람이 {arrow} 방향으로 붑니다"),
    rule=Text(
        "From the downwind edge, each heap of fewer than p leaves with no foot on it moves one "
        "cell: out of the yard, or onto a cell with no tree or foot that now holds fewer leaves.",
        "바람이 향하는 쪽 끝부터, 발이 놓이지 않은 p장 미만의 더미가 한 칸 움직입니다. 마당 "
        "밖이면 없어지고, 나무도 발도 없으며 지금 낙엽이 더 적은 칸이면 합쳐집니다.",
    ),
    scene=yard,
)
ORDER = Rule(
    "order",
    Text(
        "Robots act by lowest score, and by number where scores are equal.",
        "로봇은 점수가 낮은 순서로, 점수가 같으면 번호가 작은 순서로 행동합니다.",
    ),
)
TIE = Rule(
    "tie",
    Text(
        "If both turns gather as many leaves, the robot turns clockwise.",
        "두 방향에서 모이는 낙엽의 수가 같으면 시계 방향으로 회전합니다.",
    ),
)
STUCK = Rule(
    "stuck",
    Text(
        "A robot that cannot swing still changes the roles of its feet.",
        "회전하지 못한 로봇도 두 발의 역할은 바꿉니다.",
    ),
)
UNDERFOOT = Rule(
    "underfoot",
    Text(
        "Leaves under another robot's foot are neither counted nor swept.",
        "다른 로봇이 밟고 있는 낙엽은 세지도, 쓸지도 않습니다.",
    ),
)


def furnished(rng: Rng, board: Leaves, count: int, longest: int, trees: float) -> list[Start]:
    """Stand up to `count` robots on the board, then plant trees on that share of the rest."""
    places = cells(len(board), len(board[0]))
    starts: list[Start] = []
    taken: set[Cell] = set()
    for r, c in rng.shuffled(places):
        span = rng.randint(1, min(longest, len(board) // 2, len(board[0]) // 2 + 1))
        for d in rng.shuffled((1, 2, 3, 4)):
            brush = moved((r, c), FOUR[d - 1], span)
            if len(starts) < count and inside(board, brush) and not taken & {(r, c), brush}:
                starts.append(Start(r + 1, c + 1, d, span))
                taken |= {(r, c), brush}
    for r, c in places:
        if (r, c) not in taken and rng.chance(trees):
            board[r][c] = TREE
    return starts


class CompassSweepers(Problem[Yard]):
    id = "compass-sweepers"
    aliases = ("컴퍼스 청소 로봇",)
    title = Text("Compass sweepers", "컴퍼스 청소 로봇")
    level = "Gold I"
    tags = ("original", "implementation", "simulation")
    techniques = ("rotating-block", "tie-breaks", "many-phases")
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(
            Int("n", 2, MAX_SIDE),
            Int("m", 2, MAX_SIDE),
            Int("k", 1, MAX_ROBOTS),
            Int("p", 1, MAX_HEAP),
            Int("t", 1, MAX_TURNS),
        ),
        Grid(Int("board", -1, 9), "n", "m"),
        Table(
            "robots",
            "k",
            Index("r", "n"),
            Index("c", "m"),
            Int("d", 1, 4),
            Int("s", 1, MAX_SPAN),
            into=Start,
        ),
        Row(Int("winds", 1, 4), "t"),
        into=Yard,
    )
    size_bounds = SizeBounds(k=(1, "min(10, n*m//2)"))  # a robot stands on two cells

    def validate(self, case: Yard) -> None:
        taken: set[Cell] = set()
        for number, start in enumerate(case.robots):
            robot, at = standing(number, start), f"robots[{number}].r"
            require(
                inside(case.board, robot.brush),
                "the brush must be in the yard",
                "솔은 마당 안에 있어야 합니다",
                at=at,
            )
            for r, c in (robot.pivot, robot.brush):
                require(
                    case.board[r][c] != TREE,
                    "a foot stands on a tree",
                    "로봇의 발이 나무 위에 있습니다",
                    at=at,
                )
                require(
                    (r, c) not in taken,
                    "two feet stand on one cell",
                    "두 발이 같은 칸에 있습니다",
                    at=at,
                )
                taken.add((r, c))

    def solve(self, case: Yard, trace: Trace) -> list[list[int]]:
        board = case.board
        robots = [standing(number, start) for number, start in enumerate(case.robots, 1)]
        trace.after(START, board, robots, [])
        for turn, wind in enumerate(case.winds, 1):
            drop_leaves(board)
            trace.after(DROP, board, robots, [], turn=turn)
            sweep(board, robots, trace)
            if emptied := bag(board, robots, case.p):
                trace.after(BAG, board, robots, emptied, p=case.p)
            blow(board, feet(robots), FOUR[wind - 1], case.p)
            trace.after(BLOW, board, robots, [], arrow=ARROWS[FOUR[wind - 1]])
        left = sum(held for row in board for held in row if held != TREE)
        return [[robot.score for robot in robots], [left]]

    def generate(self, rng: Rng, size: float) -> Yard:
        rows, columns = rng.scaled(size, 2, MAX_SIDE), rng.scaled(size, 2, MAX_SIDE)
        shapes = {"lawn": (0.04, 9), "grove": (0.15, 9), "thin litter": (0.08, 2), "bare": (0.1, 0)}
        trees, deepest = shapes[rng.choice(list(shapes))]
        board = rng.grid(rows, columns, 0, deepest)
        count = min(rng.scaled(size, 1, MAX_ROBOTS) + rng.randint(0, 1), MAX_ROBOTS)
        robots = furnished(rng, board, count, rng.choice((1, 2, 3, 3)), trees)
        turns = rng.scaled(size, 1, MAX_TURNS)
        winds = rng.weighted({1: 1, 2: 1, 3: 1, 4: 1, rng.randint(1, 4): rng.choice((1, 6))}, turns)
        return Yard(rng.randint(1, rng.choice((3, 6, 10)) * (deepest + 1)), board, robots, winds)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Yard]]:
        corner = [Start(1, 1, 2, 1)]
        yield "smallest", Yard(1, filled(2, 2, 0), corner, [1])
        yield "just-enough-to-bag", Yard(10, [[1, 2], [3, 4]], corner, [1])
        yield "one-short-of-a-bag", Yard(11, [[1, 2], [3, 4]], corner, [1])
        yield "tree-in-the-far-corner", Yard(5, [[1, 2], [4, TREE]], corner, [1, 2, 3, 4])
        yield "too-long-to-swing", Yard(9, rng.grid(2, 4, 1, 9), [Start(1, 1, 2, 3)], [1, 2, 4])
        yield "tie-goes-clockwise", Yard(9, [[1, 2], [0, 0], [2, 1]], [Start(2, 1, 2, 1)], [1])
        pair = [Start(1, 1, 2, 2), Start(2, 2, 2, 1)]
        yield "swings-over-other-feet", Yard(20, rng.grid(3, 3, 1, 9), pair, [3, 2])
        queue = [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [5, 2, 2, 3, 2, 9]]
        yield "heaps-queue-in-the-wind", Yard(9, queue, corner, [2, 4, 4, 3])
        for name, side, enough, longest in (
            ("crowded", 5, 12, 2),
            ("bags-every-leaf", 8, 1, 3),
            ("largest-heaviest-bags", MAX_SIDE, MAX_HEAP, 3),
        ):
            board = rng.grid(side, side, 0, 9)
            robots = furnished(rng, board, MAX_ROBOTS, longest, 0.08)
            yield name, Yard(enough, board, robots, rng.ints(MAX_TURNS, 1, 4))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Yard:
        board = rng.grid(sizes["n"], sizes["m"], 0, 9)
        robots = furnished(rng, board, sizes["k"], 1, trees=0)
        return Yard(sizes["p"], board, robots, rng.ints(sizes["t"], 1, 4))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Yard]]:
        for name, deepest, trees in (("swept-bare", 9, 0), ("one-leaf-at-a-time", 0, 0.3)):
            board = rng.grid(rng.randint(2, 3), rng.randint(2, 4), 0, deepest)
            robots = furnished(rng, board, rng.randint(1, 2), 2, trees)
            yield name, Yard(rng.randint(1, 20), board, robots, rng.ints(MAX_TURNS, 1, 4))


@hookimpl
def judge_problems() -> list[CompassSweepers]:
    return [CompassSweepers()]
