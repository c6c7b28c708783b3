"""Carry a lantern home, dazzling the moths that its beam reaches."""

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
    Text,
    Tone,
    Trace,
    Tuples,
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
    distances,
    filled,
    manhattan,
    moved,
    neighbours,
    winding,
)

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    sr: int
    sc: int
    er: int
    ec: int
    moths: list[tuple[int, int]]
    board: Rows


UPRIGHT, SIDEWAYS = (UP, DOWN, LEFT, RIGHT), (LEFT, RIGHT, UP, DOWN)


def seen_from(here: Cell, way: Cell, cell: Cell) -> Cell:
    """How far ahead a cell is, and how far to the side."""
    dr, dc = cell[0] - here[0], cell[1] - here[1]
    return dr * way[0] + dc * way[1], dr * way[1] + dc * way[0]


def is_lit(spot: Cell, casting: list[Cell]) -> bool:
    ahead, side = spot
    return abs(side) <= ahead > 0 and not any(
        f < ahead
        and (side == 0 if s == 0 else side * s > 0 and 0 <= abs(side) - abs(s) <= ahead - f)
        for f, s in casting
    )


def beam(here: Cell, way: Cell, moths: list[Cell]) -> list[Cell]:
    """The lit moths, as the walker sees them. A shaded one adds nothing to the shade."""
    casting: list[Cell] = []
    for spot in sorted(seen_from(here, way, moth) for moth in moths):
        if is_lit(spot, casting):
            casting.append(spot)
    return casting


def flown(moth: Cell, here: Cell, way: Cell, casting: list[Cell]) -> Cell:
    if is_lit(seen_from(here, way, moth), casting):
        return moth
    for order in (UPRIGHT, SIDEWAYS):
        for step in order:
            near = moved(moth, step)
            nearer = manhattan(near, here) < manhattan(moth, here)
            if nearer and not is_lit(seen_from(here, way, near), casting):
                moth = near
                break
    return moth


def run(sr: int, sc: int, er: int, ec: int, moths: list[Cell], board: Rows, trace: Trace) -> Rows:
    here, lines = (sr, sc), []
    steps = distances(board, [(er, ec)], lambda value: not value)
    trace.after(START, board, here, (er, ec), moths, (0, 0), [])
    if here not in steps:
        return [[-1]]
    for left in range(steps[here] - 1, 0, -1):
        here = next(near for near in neighbours(board, here, UPRIGHT) if steps.get(near) == left)
        moths = [moth for moth in moths if moth != here]
        trace.after(WALK, board, here, (er, ec), moths, (0, 0), [])
        beams = {way: beam(here, way, moths) for way in UPRIGHT}
        way, casting = max(beams.items(), key=lambda each: len(each[1]))
        trace.after(SHINE, board, here, (er, ec), moths, way, casting, count=len(casting))
        after = [flown(moth, here, way, casting) for moth in moths]
        lines.append([sum(map(manhattan, moths, after)), len(casting), after.count(here)])
        moths = [moth for moth in after if moth != here]
        trace.after(FLY, board, here, (er, ec), moths, way, casting, line=lines[-1])
    return [*lines, [0]]


def shown(
    board: Rows, here: Cell, home: Cell, moths: list[Cell], way: Cell, casting: list[Cell]
) -> Scene:
    n = len(board)
    counts = filled(n, n, 0)
    for r, c in moths:
        counts[r][c] += 1
    lit = {cell for cell in cells(n, n) if is_lit(seen_from(here, way, cell), casting)}
    marks = {home: Look("H", Tone.BLUE), **dict.fromkeys(lit, Look("*", Tone.YELLOW))}
    marks |= {(r, c): Look(f"{counts[r][c]}{'*' * ((r, c) in lit)}", Tone.RED) for r, c in moths}
    marks[here] = Look("L", Tone.GREEN)
    legend = {0: Look(".", Tone.FAINT), 1: Look("#", Tone.DARK)}
    return Scene(
        [Board(board, legend, marks=marks, focus=here)],
        states=[State(Text("the moths on each cell", "칸별 나방 수"), counts, base=0)],
    )


START = Step(
    "start",
    Text(
        "L is the lantern, H home, and a number counts moths",
        "L은 등불, H는 집, 수는 나방의 수입니다",
    ),
    rule=Text(
        "A garden has n rows and n columns, counted from 0 at the top left. Each cell is path "
        "or flower bed. A walker carries a lantern home, along the path. There are m moths, "
        "which fly over any cell and may share one. Flower beds cast no shade, and moths are "
        "never in the walker's way.",
        "n행 n열의 정원이 있고, 행과 열은 왼쪽 위에서 0부터 셉니다. 각 칸은 길이거나 "
        "꽃밭입니다. 한 사람이 등불을 들고 길을 따라 집으로 갑니다. 나방 m마리는 어느 "
        "칸으로든 날 수 있고 한 칸에 여럿이 있을 수 있습니다. 꽃밭은 빛을 가리지 않고, 나방은 "
        "길을 막지 않습니다.",
    ),
    scene=shown,
)
WALK = Step(
    "walk",
    Text("The walker steps towards home", "집 쪽으로 한 걸음 갑니다"),
    rule=Text(
        "The walker steps to the first of up, down, left and right that is path and one step "
        "nearer home along the path. If that is home, everything ends at once. Any moths on "
        "that cell are shooed away for good, and count for nothing.",
        "위, 아래, 왼쪽, 오른쪽 중에서 길이면서 집까지의 최단 거리가 1 줄어드는 첫 칸으로 "
        "갑니다. 그곳이 집이면 그 즉시 끝납니다. 그 칸에 있던 나방은 쫓겨나 사라지며 어디에도 "
        "세지 않습니다.",
    ),
    scene=shown,
)
SHINE = Step(
    "shine",
    Text("The beam (*) dazzles {count}", "빛(*)이 나방 {count}마리를 비춥니다"),
    rule=Text(
        "The walker shines the lantern in the direction that lights the most moths. Ties, "
        "even at none, go up, down, left, right. The lit moths are dazzled for this turn, and "
        "the lit cells stay the same for the rest of it.",
        "나방을 가장 많이 비추는 방향으로 등불을 듭니다. 같으면(모두 0이어도) 위, 아래, 왼쪽, "
        "오른쪽 순서입니다. 빛을 받은 나방은 이번 턴 동안 움직이지 못하고, 빛이 닿는 칸은 "
        "이번 턴이 끝날 때까지 바뀌지 않습니다.",
    ),
    scene=shown,
)
FLY = Step(
    "fly",
    Text("The other moths fly: {line}", "나머지 나방이 날아옵니다: {line}"),
    rule=Text(
        "Every other moth tries two steps. A step must bring it nearer to the walker, in rows "
        "plus columns, and must not end on a lit cell. The first takes the first such of up, "
        "down, left and right; the second, of left, right, up and down. A step with no such "
        "direction is left out. Moths on the walker's cell have then arrived, and are gone.",
        "나머지 나방은 두 걸음을 시도합니다. 걸음은 사람과의 행 차와 열 차의 합을 줄여야 "
        "하고, 빛이 닿는 칸으로는 갈 수 없습니다. 첫 걸음은 위, 아래, 왼쪽, 오른쪽 순서로, "
        "둘째 걸음은 왼쪽, 오른쪽, 위, 아래 순서로 가능한 첫 방향을 고릅니다. 가능한 방향이 "
        "없는 걸음은 건너뜁니다. 그 뒤 사람과 같은 칸에 있는 나방은 도착한 것으로 치고 "
        "사라집니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int) -> Case:
    share = rng.choice((0.05, 0.2, 0.3))
    board = [rng.weighted({0: 1 - share, 1: share}, n) for _ in range(n)]
    start, *others = rng.shuffled(cells(n, n))
    home = max(others[:4], key=lambda cell: manhattan(cell, start))
    board[start[0]][start[1]] = board[home[0]][home[1]] = 0
    return Case(*start, *home, [rng.choice(others) for _ in range(m)], board)


class Medusa(Problem[Case]):
    id = "medusa"
    aliases = ("medusa-and-warriors", "메두사와 전사들", "등불과 나방")
    title = Text("Lantern and moths", "등불과 나방")
    level = "Gold I"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("bfs-distance", "shared-cells", "many-phases")
    exam = "2024 H2 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 4, 50), Int("m", 0, 300)),
        Line(
            Index("sr", "n", base=0),
            Index("sc", "n", base=0),
            Index("er", "n", base=0),
            Index("ec", "n", base=0),
        ),
        Line(Tuples("moths", "m", Index("r", "n", base=0), Index("c", "n", base=0))),
        Grid(Int("board", 0, 1), "n", "n"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        start, home = (case.sr, case.sc), (case.er, case.ec)
        paths = start != home and not any(case.board[r][c] for r, c in (start, home))
        require(
            paths,
            "the start and home must be different cells of path",
            "출발점과 집은 서로 다른 길 칸이어야 합니다",
            at="sr",
        )
        require(
            start not in case.moths,
            "a moth is on the start",
            "출발점에 나방이 있습니다",
            at="moths",
        )

    def solve(self, case: Case, trace: Trace) -> Rows:
        return run(case.sr, case.sc, case.er, case.ec, case.moths, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 50, usual=16)
        m = rng.scaled(size, 0, 300, usual=60)
        return built(rng, n, m)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "no-way-home",
            Case(0, 0, 3, 3, [(1, 1)], [[0, 1, 0, 0], [1, 0, 0, 0], [0] * 4, [0] * 4]),
        )
        yield "next-door", Case(0, 0, 0, 1, [(0, 1)], filled(4, 4, 0))
        yield "long-walk", Case(0, 0, 48, 49, rng.sample(cells(50, 50)[1:], 300), winding(50, 0, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "swarm", built(rng, rng.randint(6, 9), rng.randint(15, 40))


@hookimpl
def judge_problems() -> list[Medusa]:
    return [Medusa()]
