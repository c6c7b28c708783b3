"""Let duckweed grow and spread, and net the richest diagonal cross each week."""

from collections.abc import Iterator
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
from judge.kit.grid import (
    DOWN_LEFT,
    DOWN_RIGHT,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    copied,
    filled,
    find,
    framed,
    neighbours,
)

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    m: int
    k: int
    c: int
    board: Rows


def netted(pond: Rows, cell: Cell, k: int) -> list[Cell]:
    area = [cell]
    for dr, dc in (UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT):
        r, c = cell
        for _ in range(k):
            r, c = r + dr, c + dc
            if pond[r][c] >= 0:
                area.append((r, c))
            if pond[r][c] <= 0:
                break
    return area


def run(n: int, m: int, k: int, c: int, board: Rows, trace: Trace) -> int:
    pond, total = framed(board, -1), 0
    around = {cell: neighbours(pond, cell) for cell in find(pond, *range(101))}
    until = filled(n + 2, n + 2, -1)
    for week in range(m):
        green = [(y, x) for y, x in around if pond[y][x]]
        if not green:
            break
        for y, x in green:
            pond[y][x] += sum(pond[a][b] > 0 for a, b in around[y, x])
        trace.after(GROW, pond, total, week=week + 1)
        before = copied(pond)
        for y, x in green:
            free = [(a, b) for a, b in around[y, x] if not before[a][b] and until[a][b] < week]
            for a, b in free:
                pond[a][b] += before[y][x] // len(free)
        trace.after(SPREAD, pond, total, week=week + 1)
        areas = (netted(pond, (y, x), k) for y, x in around if pond[y][x])
        for y, x in max(areas, key=lambda area: sum(pond[a][b] for a, b in area)):
            total += pond[y][x]
            pond[y][x], until[y][x] = 0, week + c
        trace.after(NET, pond, total, week=week + 1)
    return total


def shown(pond: Rows, total: int) -> Scene:
    rows = [row[1:-1] for row in pond[1:-1]]
    board = Board(rows, {0: Look(".", Tone.FAINT), -1: Look("#", Tone.DARK)}, base=1)
    return Scene(
        [board],
        values={Text("netted", "건진 양"): total},
        states=[
            State(Text("the pond", "연못"), rows),
            State(Text("the amount netted", "건진 양"), total),
        ],
    )


GROW = Step(
    "grow",
    Text("Week {week}: the duckweed grows", "{week}주: 개구리밥이 자랍니다"),
    rule=Text(
        "Each green cell gains 1 for each of its four side neighbours that is green.",
        "개구리밥이 있는 칸은 상하좌우 중 개구리밥이 있는 칸의 수만큼 양이 늘어납니다.",
    ),
    scene=shown,
)
SPREAD = Step(
    "spread",
    Text("Week {week}: the duckweed spreads", "{week}주: 개구리밥이 퍼집니다"),
    rule=Text(
        "All the green cells spread at once. If a cell has e side neighbours of open water "
        "with no net, each of them gets its amount divided by e, rounded down. The cell "
        "itself loses nothing. Gifts from several cells add up, and a cell that gets only 0 "
        "stays open water.",
        "모든 칸의 개구리밥이 동시에 퍼집니다. 상하좌우 중 그물이 없는 빈 물이 e칸이면, 그 "
        "칸마다 자기 양을 e로 나눈 몫만큼 생깁니다. 자기 양은 줄지 않습니다. 여러 칸에서 받은 "
        "양은 더하고, 0만 받은 칸은 빈 물로 남습니다.",
    ),
    scene=shown,
)
NET = Step(
    "net",
    Text("Week {week}: the net is cast", "{week}주: 그물을 칩니다"),
    rule=Text(
        "A net is cast on a green cell. It covers that cell and up to k cells along each of "
        "the four diagonals. An arm ends before a rock or the bank, or on the first cell of "
        "open water, which it does cover. The cell is chosen so that the net takes most; ties "
        "go to the smaller row, and then the smaller column.",
        "개구리밥이 있는 칸 하나에 그물을 칩니다. 그물은 그 칸과, 네 대각선 방향으로 각각 "
        "최대 k칸을 덮습니다. 바위나 연못 밖을 만나면 그 앞에서 멈추고, 빈 물을 만나면 그 "
        "칸까지 덮고 멈춥니다. 건지는 양이 가장 많은 칸을 고르며, 같으면 행이 작은 칸, 그다음 "
        "열이 작은 칸입니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, k: int, c: int) -> Case:
    top, rocks = rng.choice((3, 20, 100)), rng.choice((0, 1, 2))
    kinds = [rng.weighted({-1: rocks, 0: 5, 1: 3}, n) for _ in range(n)]
    board = [[rng.randint(1, top) if kind > 0 else kind for kind in row] for row in kinds]
    board[rng.randint(0, n - 1)][rng.randint(0, n - 1)] = top
    return Case(m, k, c, board)


class Herbicide(Problem[Case]):
    id = "herbicide"
    aliases = ("tree-kill-all", "나무박멸", "개구리밥 연못")
    title = Text("Duckweed pond", "개구리밥 연못")
    level = "Gold IV"
    tags = ("recent", "implementation", "simulation")
    techniques = ("simultaneous-moves", "many-phases")
    exam = "2022 H1 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 5, 20), Int("m", 1, 1000), Int("k", 1, 20), Int("c", 1, 10)),
        Grid(Int("board", -1, 100), "n", "n"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            max(map(max, case.board)) > 0,
            "there must be some duckweed",
            "개구리밥이 하나는 있어야 합니다",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.m, case.k, case.c, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 5, 20, usual=12)
        m = rng.scaled(size, 1, 1000, usual=40)
        k = rng.scaled(size, 1, 20)
        c = rng.scaled(size, 1, 10)
        return built(rng, n, m, k, c)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "nothing-left", Case(9, 2, 10, [[1, -1, 0, 0, 0], [-1, 0, 0, 0, 0], *filled(3, 5, 0)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-pond", built(rng, 5, 12, rng.randint(1, 3), rng.randint(1, 3))


@hookimpl
def judge_problems() -> list[Herbicide]:
    return [Herbicide()]
