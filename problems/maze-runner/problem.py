"""Walk penguins towards a hole while squares of the ice turn."""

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
    LEFT,
    RIGHT,
    UP,
    Cell,
    cells,
    copied,
    manhattan,
    neighbours,
    without,
)

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    k: int
    board: Rows
    penguins: list[tuple[int, int]]
    y: int
    x: int


def stepped(ice: Rows, cell: Cell, hole: Cell) -> Cell:
    for r, c in neighbours(ice, cell, (UP, DOWN, LEFT, RIGHT)):
        if not ice[r][c] and manhattan((r, c), hole) < manhattan(cell, hole):
            return r, c
    return cell


def square_round(cell: Cell, hole: Cell) -> tuple[int, int, int]:
    """The side less 1, the top and the left of the first square that has both."""
    reach = max(abs(cell[0] - hole[0]), abs(cell[1] - hole[1]))
    return reach, max(0, max(cell[0], hole[0]) - reach), max(0, max(cell[1], hole[1]) - reach)


def run(k: int, board: Rows, penguins: list[Cell], y: int, x: int, trace: Trace) -> Rows:
    hole, steps = (y - 1, x - 1), 0
    walking = [(r - 1, c - 1) for r, c in penguins]
    trace.after(START, board, walking, hole, steps)
    for _second in range(k):
        after = [stepped(board, cell, hole) for cell in walking]
        steps += sum(map(manhattan, walking, after))
        walking = [cell for cell in after if cell != hole]
        trace.after(WALK, board, walking, hole, steps, second=_second + 1)
        if not walking:
            break
        reach, top, left = min(square_round(cell, hole) for cell in walking)
        goes = {
            (top + i, left + j): (top + j, left + reach - i) for i, j in cells(reach + 1, reach + 1)
        }
        before = copied(board)
        for (r, c), (to_r, to_c) in goes.items():
            board[to_r][to_c] = max(0, before[r][c] - 1)
        walking, hole = [goes.get(cell, cell) for cell in walking], goes[hole]
        trace.after(TURN, board, walking, hole, steps, side=reach + 1, r=top + 1, c=left + 1)
    return [[steps], [hole[0] + 1, hole[1] + 1]]


def shown(board: Rows, walking: list[Cell], hole: Cell, steps: int) -> Scene:
    marks = {cell: Look("P" * min(3, walking.count(cell)), Tone.GREEN) for cell in walking}
    marks[hole] = Look("H", Tone.BLUE)
    states = [
        State(Text("the ridges", "얼음 둔덕"), without(board, marks)),
        State(Text("the steps taken", "걸음 수"), steps),
    ]
    return Scene(
        [Board(board, {0: Look(".", Tone.FAINT)}, marks=marks, base=1)],
        values={Text("steps", "걸음 수"): steps},
        states=states,
    )


START = Step(
    "start",
    Text("P is a penguin, and H the hole", "P는 펭귄, H는 구멍입니다"),
    rule=Text(
        "An ice rink has n rows and n columns, counted from 1 at the top left. Each cell is "
        "flat, or is a ridge with a height from 1 to 9. There are m penguins and one hole, "
        "all on flat cells. Any number of penguins may share a cell.",
        "n행 n열의 얼음판이 있고, 행과 열은 왼쪽 위에서 1부터 셉니다. 각 칸은 평평하거나 "
        "높이가 1부터 9까지인 둔덕입니다. 펭귄 m마리와 구멍 하나가 평평한 칸에 있습니다. 한 "
        "칸에 펭귄이 몇 마리든 있을 수 있습니다.",
    ),
    scene=shown,
)
WALK = Step(
    "walk",
    Text("Second {second}: the penguins walk", "{second}초: 펭귄이 걷습니다"),
    rule=Text(
        "Each penguin steps up or down towards the hole's row, if its row differs and that "
        "cell is flat. Failing that, it steps left or right towards the hole's column, if its "
        "column differs and that cell is flat. Failing that, it stays. One that steps into "
        "the hole is gone. If none is left, everything ends at once.",
        "펭귄마다, 구멍과 행이 다르고 그쪽 칸이 평평하면 구멍의 행 쪽으로 위나 아래로 한 칸 "
        "갑니다. 그럴 수 없으면, 열이 다르고 그쪽 칸이 평평할 때 구멍의 열 쪽으로 한 칸 "
        "갑니다. 둘 다 안 되면 그대로 있습니다. 구멍에 들어간 펭귄은 사라지고, 펭귄이 하나도 "
        "남지 않으면 그 즉시 끝납니다.",
    ),
    scene=shown,
)
TURN = Step(
    "turn",
    Text(
        "The square of side {side} at ({r}, {c}) turns",
        "({r}, {c})에서 시작하는 한 변 {side}의 정사각형이 돕니다",
    ),
    rule=Text(
        "Take the smallest square inside the rink that holds the hole and at least one "
        "penguin. Ties go to the smaller top row, and then the smaller left column. It turns "
        "90 degrees clockwise with everything on it, and each ridge in it loses 1 of its "
        "height. At 0 a ridge is flat.",
        "구멍과 펭귄 한 마리 이상을 포함하는, 얼음판 안의 가장 작은 정사각형을 고릅니다. "
        "여럿이면 맨 위 행이 작은 것, 그다음 맨 왼쪽 열이 작은 것입니다. 이 정사각형이 그 "
        "위의 모든 것과 함께 시계 방향으로 90도 돌고, 그 안의 둔덕은 높이가 1 줄어듭니다. "
        "높이가 0이면 평평한 칸입니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    share, top = rng.choice((0.3, 0.7, 0.95)), rng.choice((2, 9))
    board = [[each * rng.chance(share) for each in row] for row in rng.grid(n, n, 1, top)]
    (y, x), *others = rng.shuffled(cells(n, n))
    spots = [rng.choice(others) for _ in range(m)]
    for r, c in ((y, x), *spots):
        board[r][c] = 0
    return Case(k, board, [(r + 1, c + 1) for r, c in spots], y + 1, x + 1)


class MazeRunner(Problem[Case]):
    id = "maze-runner"
    aliases = ("메이즈 러너", "돌아가는 얼음판")
    title = Text("Turning ice rink", "돌아가는 얼음판")
    level = "Gold III"
    tags = ("recent", "implementation", "simulation")
    techniques = ("rotating-block", "tie-breaks")
    exam = "2023 H1 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 4, 10), Int("m", 1, 10), Int("k", 1, 100)),
        Grid(Int("board", 0, 9), "n", "n"),
        Table("penguins", "m", Index("r", "n"), Index("c", "n")),
        Line(Index("y", "n"), Index("x", "n")),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            not case.board[case.y - 1][case.x - 1],
            "the hole must be on flat ice",
            "구멍은 평평한 칸에 있어야 합니다",
            at="y",
        )
        for at, (r, c) in enumerate(case.penguins):
            flat = not case.board[r - 1][c - 1] and (r, c) != (case.y, case.x)
            require(
                flat,
                "a penguin must start on flat ice, not in the hole",
                "펭귄은 구멍이 아닌 평평한 칸에서 시작해야 합니다",
                at=f"penguins[{at}]",
            )

    def solve(self, case: Case, trace: Trace) -> Rows:
        return run(case.k, case.board, case.penguins, case.y, case.x, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 10)
        m = rng.scaled(size, 1, 10)
        k = rng.scaled(size, 1, 100)
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "whole-rink-turns",
            Case(3, [[0, 9, 9, 9], [9] * 4, [9] * 4, [9, 9, 9, 0]], [(1, 1)] * 2, 4, 4),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-rink", built(rng, 4, rng.randint(2, 6), rng.randint(2, 9))


@hookimpl
def judge_problems() -> list[MazeRunner]:
    return [MazeRunner()]
