"""Send squirrels one by one to their acorns, while cells close behind them."""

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
    UP_LEFT,
    Cell,
    cells,
    copied,
    distances,
    filled,
    find,
    moved,
    neighbours,
    without,
)
from judge.kit.rules import require_count, require_distinct

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows
    goals: list[tuple[int, int]]


NEST, CLOSED = 1, 2


def run(board: Rows, goals: list[Cell], trace: Trace) -> int:
    """It gives 0 if a squirrel is cut off, which no valid input allows."""
    wood, time = copied(board), 0
    walking: dict[Cell, Cell] = {}

    def steps_to(goal: Cell) -> dict[Cell, int]:
        return distances(wood, [goal], lambda value: value != CLOSED)

    while walking or time < len(goals):
        for goal, cell in walking.items():
            steps = steps_to(goal)
            ways = [
                near for near in neighbours(wood, cell, (UP, LEFT, RIGHT, DOWN)) if near in steps
            ]
            walking[goal] = min(ways, key=steps.__getitem__)
        for r, c in [goal for goal, cell in walking.items() if goal == cell]:
            wood[r][c] = CLOSED
            del walking[r, c]
        trace.after(WALK, wood, goals, walking, time=time + 1)
        if time < len(goals):
            goal = moved(goals[time], UP_LEFT)
            steps = steps_to(goal)
            _, (r, c) = min((steps[cell], cell) for cell in find(wood, NEST) if cell in steps)
            walking[goal], wood[r][c] = (r, c), CLOSED
            trace.after(WAKE, wood, goals, walking, time=time + 1)
        time += 1
    return time


def shown(wood: Rows, goals: list[Cell], walking: dict[Cell, Cell]) -> Scene:
    numbers = {moved(goal, UP_LEFT): at for at, goal in enumerate(goals, 1)}
    marks = {
        (r, c): Look(f"({at})", Tone.ORANGE) for (r, c), at in numbers.items() if not wood[r][c]
    }
    marks |= {cell: Look(str(numbers[goal]), Tone.GREEN) for goal, cell in walking.items()}
    legend = {0: Look(".", Tone.FAINT), NEST: Look("N"), CLOSED: Look("#", Tone.DARK)}
    closed = [[value == CLOSED for value in row] for row in wood]
    title = Text("N: a nest; (1): the acorn of squirrel 1", "N은 둥지, (1)은 1번의 도토리")
    return Scene(
        [Board(wood, legend, marks=marks, title=title, base=1)],
        states=[State(Text("the closed cells", "막힌 칸"), without(closed, find(wood, NEST)))],
    )


WALK = Step(
    "walk",
    Text(
        "Minute {time}: the squirrels step, and reached acorns close",
        "{time}분: 다람쥐가 움직이고, 도착한 도토리 칸이 막힙니다",
    ),
    rule=Text(
        "Every squirrel that is on its way steps to the open neighbour that is nearest to its "
        "acorn. Ties go up, left, right, down. When all have stepped, each that is on its "
        "acorn has finished, and that cell closes.",
        "가는 중인 모든 다람쥐가 이웃한 열린 칸 중 자기 도토리까지의 거리가 가장 짧은 칸으로 "
        "갑니다. 여럿이면 위, 왼쪽, 오른쪽, 아래 순서입니다. 모두 움직인 뒤, 자기 도토리에 "
        "도착한 다람쥐는 멈추고 그 칸이 막힙니다.",
    ),
    scene=shown,
)
WAKE = Step(
    "wake",
    Text(
        "Minute {time}: squirrel {time} wakes in its nest",
        "{time}분: {time}번 다람쥐가 둥지에서 깨어납니다",
    ),
    rule=Text(
        "If t ≤ m, squirrel t wakes in the open nest that is nearest to its acorn. Ties go to "
        "the smaller row, and then the smaller column. That nest closes at once. The squirrel "
        "takes its first step in the next minute.",
        "t ≤ m이면 t번 다람쥐가 자기 도토리에서 가장 가까운 열린 둥지에서 깨어납니다. "
        "여럿이면 행이 작은 곳, 그다음 열이 작은 곳입니다. 그 둥지는 곧바로 막히고, 다람쥐는 "
        "다음 분부터 움직입니다.",
    ),
    scene=shown,
)


def all_arrive(case: Case) -> bool:
    try:
        run(case.board, case.goals, Trace())
    except ValueError:
        return False
    return True


def built(rng: Rng, n: int, m: int) -> Case:
    """Where the wood is too crowded for chance, each acorn lies beside its own nest."""
    for _ in range(4):
        spots, board = rng.shuffled(cells(n, n)), filled(n, n, 0)
        for r, c in spots[m : min(n * n, 2 * m + rng.choice((0, 1, n)))]:
            board[r][c] = NEST
        if all_arrive(case := Case(board, [(r + 1, c + 1) for r, c in spots[:m]])):
            return case
    snake = [(r, c if r % 2 else n - 1 - c) for r, c in cells(n, n)]
    board = filled(n, n, 0)
    for r, c in snake[: 2 * m : 2]:
        board[r][c] = NEST
    case = Case(board, [(r + 1, c + 1) for r, c in snake[1 : 2 * m : 2]])
    return case if all_arrive(case) else built(rng, n, m)


class BreadShops(Problem[Case]):
    id = "bread-shops"
    aliases = ("codetree-mon-bread", "코드트리 빵", "다람쥐와 도토리")
    title = Text("Squirrels and acorns", "다람쥐와 도토리")
    level = "Gold II"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("bfs-tie-breaks", "many-phases")
    exam = "2022 H2 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, 15), Int("m", 1, "min(n*n//2, 30)")),
        Grid(Int("board", 0, 1), "n", "n"),
        Table("goals", "m", Index("r", "n"), Index("c", "n")),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        n, m = len(case.board), len(case.goals)
        require_count(
            case.board,
            [NEST],
            "there must be m to n*n - m nests",
            "둥지는 m개 이상 n*n - m개 이하여야 합니다",
            least=m,
            most=n * n - m,
            at="board",
        )
        require_distinct(
            case.goals, "two acorns share a cell", "두 도토리가 같은 칸에 있습니다", at="goals[{}]"
        )
        for at, (r, c) in enumerate(case.goals):
            require(
                not case.board[r - 1][c - 1],
                "an acorn is in a nest",
                "도토리가 둥지에 있습니다",
                at=f"goals[{at}]",
            )
        require(
            all_arrive(case),
            "a squirrel is cut off from its acorn",
            "도토리까지 갈 수 없는 다람쥐가 있습니다",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.board, case.goals, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 2, 15)
        return built(rng, n, rng.scaled(size, 1, min(30, 1 + n * n // 7)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "nest-cut-off",
            Case(
                [[1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]], [(1, 3), (3, 1), (3, 4)]
            ),
        )
        yield "far-corner", Case([[1, *[0] * 14], *filled(14, 15, 0)], [(15, 15)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "crowded-wood", built(rng, rng.randint(4, 6), rng.randint(3, 6))


@hookimpl
def judge_problems() -> list[BreadShops]:
    return [BreadShops()]
