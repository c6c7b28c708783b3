"""Let the weakest fort attack the strongest, on a field that wraps round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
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
from judge.kit.grid import DOWN, EIGHT, LEFT, RIGHT, UP, Cell, cells, filled

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    k: int
    board: Rows


def around(board: Rows, cell: Cell, ways: Sequence[Cell]) -> list[Cell]:
    near = [((cell[0] + dr) % len(board), (cell[1] + dc) % len(board[0])) for dr, dc in ways]
    return [(r, c) for r, c in near if board[r][c]]


def grazed(board: Rows, start: Cell, target: Cell) -> list[Cell]:
    """In the order of the ties, each fort is first reached by the path that they choose."""
    paths: dict[Cell, list[Cell]] = {start: []}
    queue = [start]
    for cell in queue:
        for near in around(board, cell, (RIGHT, DOWN, LEFT, UP)):
            if near == target:
                return paths[cell]
            if near not in paths:
                paths[near] = [*paths[cell], near]
                queue.append(near)
    return [cell for cell in around(board, target, EIGHT) if cell != start]


def run(n: int, m: int, k: int, board: Rows, trace: Trace) -> int:
    attacked = filled(n, m, 0)
    trace.after(START, board, [])
    for turn in range(1, k + 1):
        ranks = [
            (board[r][c], -attacked[r][c], -r - c, -c, (r, c))
            for r, c in cells(n, m)
            if board[r][c]
        ]
        if len(ranks) == 1:
            break
        (y, x), target = min(ranks)[-1], max(ranks)[-1]
        board[y][x] += n + m
        attacked[y][x] = turn
        trace.after(CHOOSE, board, [(y, x), target], turn=turn)
        losses = dict.fromkeys(grazed(board, (y, x), target), board[y][x] // 2)
        losses[target], losses[y, x] = board[y][x], 0
        for (r, c), loss in losses.items():
            board[r][c] = max(0, board[r][c] - loss)
        trace.after(THROW, board, list(losses), turn=turn)
        for r, c in cells(n, m):
            if board[r][c] and (r, c) not in losses:
                board[r][c] += 1
        trace.after(MEND, board, [], turn=turn)
    return max(map(max, board))


def shown(board: Rows, involved: list[Cell]) -> Scene:
    marks = {(r, c): Look(f"[{board[r][c]}]", Tone.RED) for r, c in involved}
    return Scene(
        [Board(board, {0: Look(".", Tone.FAINT)}, marks=marks, base=1)],
        states=[State(Text("the forts' snow", "요새의 눈"), board)],
    )


START = Step(
    "start",
    Text("The forts at the start", "처음의 요새입니다"),
    rule=Text(
        "Snow forts stand in n rows and m columns, each with an amount of snow. A fort with "
        "none left has fallen for good. The field wraps round: the last row is next to the "
        "first, and so is the last column.",
        "눈으로 만든 요새가 n행 m열로 서 있고, 요새마다 눈의 양이 있습니다. 눈이 0 이하가 된 "
        "요새는 영영 무너집니다. 들판은 양 끝이 이어져 있어 마지막 행은 첫 행과, 마지막 열은 "
        "첫 열과 이웃합니다.",
    ),
    scene=shown,
)
CHOOSE = Step(
    "choose",
    Text(
        "Turn {turn}: the attacker and the target are in [ ]",
        "{turn}턴: [ ]가 공격하는 요새와 목표입니다",
    ),
    rule=Text(
        "The weakest fort is the attacker, and the strongest the target. After both are "
        "chosen, the attacker gains n + m snow. Call its new amount P.",
        "가장 약한 요새가 공격하고 가장 강한 요새가 목표가 됩니다. 둘을 고른 뒤에 공격하는 "
        "요새의 눈이 n + m 늘어납니다. 늘어난 뒤의 양을 P라고 합시다.",
    ),
    scene=shown,
)
THROW = Step(
    "throw",
    Text("Turn {turn}: after the attack", "{turn}턴: 공격한 뒤입니다"),
    rule=Text(
        "A snowball rolls to the target by a shortest path of side steps over standing forts. "
        "Among several, each step from the attacker prefers right, then down, left and up. It "
        "grazes the forts between the two. If there is no path, it is lobbed instead, and "
        "grazes the target's eight neighbours, but not the attacker. The target loses P, and "
        "each grazed fort half of P, rounded down.",
        "눈덩이는 서 있는 요새만 지나 상하좌우로 움직이는 최단 경로를 따라 목표까지 구릅니다. "
        "여럿이면 공격하는 쪽에서부터 걸음마다 오른쪽, 아래, 왼쪽, 위 순서로 고릅니다. 이때 "
        "둘 사이에 있는 요새를 스칩니다. 경로가 없으면 눈덩이를 던져서, 목표의 여덟 이웃 중 "
        "공격한 요새를 뺀 나머지를 스칩니다. 목표는 P를, 스친 요새는 P의 절반(소수점 버림)을 "
        "잃습니다.",
    ),
    scene=shown,
)
MEND = Step(
    "mend",
    Text("Turn {turn}: the other forts gain 1", "{turn}턴: 나머지 요새가 1씩 늘어납니다"),
    rule=Text(
        "Every standing fort that is not the attacker, the target or grazed gains 1.",
        "공격한 요새, 목표, 스친 요새가 아닌 서 있는 요새는 눈이 1 늘어납니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    share, (low, high) = (
        rng.choice((0.3, 0.5, 0.9)),
        rng.choice(((1, 30), (40, 42), (90, 200), (1, 5000))),
    )
    board = [[each * rng.chance(share) for each in row] for row in rng.grid(n, m, low, high)]
    for r, c in rng.sample(cells(n, m), 2):
        board[r][c] = rng.randint(low, high)
    return Case(k, board)


class Turrets(Problem[Case]):
    id = "turrets"
    aliases = ("destroy-the-turret", "포탑 부수기", "눈싸움 요새")
    title = Text("Snow forts", "눈싸움 요새")
    level = "Gold I"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("wrap-around", "bfs-tie-breaks", "many-phases")
    exam = "2023 H1 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 4, 10), Int("m", 4, 10), Int("k", 1, 1000)),
        Grid(Int("board", 0, 5000), "n", "m"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            sum(value > 0 for row in case.board for value in row) > 1,
            "two forts must be standing",
            "서 있는 요새가 둘 이상이어야 합니다",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board), len(case.board[0]), case.k, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 10)
        m = rng.scaled(size, 4, 10)
        k = rng.scaled(size, 1, 1000, usual=50)
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "all-equal", Case(1000, filled(10, 10, 5000))
        yield "last-two", Case(9, [[3, 0, 0, 0], [0] * 4, [0] * 4, [0, 0, 0, 9]])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-field", built(rng, 4, rng.randint(4, 5), rng.randint(3, 14))


@hookimpl
def judge_problems() -> list[Turrets]:
    return [Turrets()]
