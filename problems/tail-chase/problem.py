"""Run trains round their loops, and reverse the one that a marble hits."""

from collections import deque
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
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import Cell, filled, find, neighbours

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    m: int
    k: int
    board: Rows


def train_from(board: Rows, engine: Cell) -> tuple[deque[Cell], int]:
    """The whole loop, from the engine backwards, and the train's length."""
    loop = [engine, *(cell for cell in neighbours(board, engine) if board[cell[0]][cell[1]] == 2)]
    for cell in loop:
        if cell != engine:
            loop += [
                (r, c) for r, c in neighbours(board, cell) if board[r][c] and (r, c) not in loop
            ]
    return deque(loop), sum(board[r][c] < 4 for r, c in loop)


def lane(n: int, turn: int) -> list[Cell]:
    line = [(turn % n, c) for c in range(n)]
    for _ in range(turn // n % 4):
        line = [(n - 1 - c, r) for r, c in line]
    return line


def run(n: int, k: int, board: Rows, trace: Trace) -> int:
    trains, score = [train_from(board, engine) for engine in find(board, 1)], 0
    trace.after(START, n, trains, score)
    for turn in range(k):
        for loop, _ in trains:
            loop.rotate()
        trace.after(MOVE, n, trains, score, turn=turn + 1)
        cars = {loop[at]: (at, loop, length) for loop, length in trains for at in range(length)}
        for cell in lane(n, turn):
            if cell in cars:
                at, loop, length = cars[cell]
                score += (at + 1) ** 2
                loop.reverse()
                loop.rotate(length)
                trace.after(HIT, n, trains, score, car=at + 1, r=cell[0] + 1, c=cell[1] + 1)
                break
    return score


def shown(n: int, trains: list[tuple[deque[Cell], int]], score: int) -> Scene:
    rows = filled(n, n, 0)
    for loop, length in trains:
        for at, (r, c) in enumerate(loop):
            rows[r][c] = 1 if not at else 2 + (at >= length - 1) + (at >= length)
    legend = {
        0: Look(".", Tone.FAINT),
        1: Look("E", Tone.RED),
        2: Look("o", Tone.GREEN),
        3: Look("L", Tone.GREEN),
        4: Look("+"),
    }
    return Scene(
        [Board(rows, legend, base=1)],
        values={Text("score", "점수"): score},
        states=[State(Text("the board", "판"), rows), State(Text("the score", "점수"), score)],
    )


START = Step(
    "start",
    Text(
        "E is an engine, L a last car and + empty track",
        "E는 기관차, L은 마지막 칸, +는 빈 선로입니다",
    ),
    rule=Text(
        "A board of n rows and n columns has m closed loops of track. Each loop has one train "
        "of at least 3 cars on consecutive cells, numbered from 1 at the engine. A train may "
        "fill its whole loop.",
        "n행 n열의 판에 닫힌 선로가 m개 있습니다. 선로마다 3칸 이상인 기차가 한 대씩 연속한 "
        "칸에 놓여 있고, 기관차부터 1번째 칸으로 셉니다. 기차가 선로를 꽉 채울 수도 있습니다.",
    ),
    scene=shown,
)
MOVE = Step(
    "move",
    Text("Round {turn}: the trains move", "{turn}라운드: 기차가 움직입니다"),
    rule=Text(
        "Every train moves one cell along its loop, engine first, all its cars at once.",
        "모든 기차가 기관차 쪽으로 선로를 따라 한 칸 움직입니다. 모든 칸이 동시에 움직입니다.",
    ),
    scene=shown,
)
HIT = Step(
    "hit",
    Text(
        "The marble hits car {car} at ({r}, {c}), and the train reverses",
        "구슬이 ({r}, {c})의 {car}번째 칸을 맞혀 기차가 방향을 바꿉니다",
    ),
    rule=Text(
        "The marble stops at the first car that it meets, if any. If that is car j of its "
        "train, it scores j², and that train reverses: nothing moves, but its last car "
        "becomes the engine.",
        "구슬은 처음 만나는 기차 칸에서 멈춥니다. 그것이 그 기차의 j번째 칸이면 j²점을 얻고 "
        "그 기차는 방향을 바꿉니다. 위치는 그대로이고 마지막 칸이 기관차가 됩니다. 아무것도 "
        "만나지 않으면 아무 일도 없습니다.",
    ),
    scene=shown,
)


def track(rng: Rng, n: int, longest: int) -> list[Cell]:
    """A rectangle's outline, perhaps with a corner folded inwards."""
    h, w = rng.ints(2, 3, min(n, longest)) if rng.chance(0.85) else (2, 2)
    top, left = rng.randint(0, n - h), rng.randint(0, n - w)
    loop = [(0, c) for c in range(w)] + [(r, w - 1) for r in range(1, h)]
    loop += [(h - 1, c) for c in range(w - 2, -1, -1)] + [(r, 0) for r in range(h - 2, 0, -1)]
    if min(h, w) > 3 and rng.chance(0.5):
        loop[0] = (1, 1)
    return [(top + r, left + c) for r, c in loop]


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    while True:
        board, laid = filled(n, n, 0), 0
        for _ in range(40):
            loop = track(rng, n, max(3, rng.choice((n // m, n))))
            if any(board[r][c] for cell in loop for r, c in (cell, *neighbours(board, cell))):
                continue
            start, length = (
                rng.randint(0, len(loop) - 1),
                max(3, len(loop) - rng.choice((0, 1, rng.randint(0, len(loop))))),
            )
            loop = (loop[start:] + loop[:start])[:: rng.choice((1, -1))]
            for (r, c), value in zip(
                loop, [1, *[2] * (length - 2), 3, *[4] * len(loop)], strict=False
            ):
                board[r][c] = value
            if (laid := laid + 1) == m:
                return Case(m, k, board)


class TailChase(Problem[Case]):
    id = "tail-chase"
    aliases = ("tail-catch-play", "꼬리잡기놀이", "장난감 기차")
    title = Text("Toy trains", "장난감 기차")
    level = "Gold I"
    tags = ("recent", "implementation", "simulation")
    techniques = ("ring-shift", "grid-walk", "many-phases")
    exam = "2022 H1 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 3, 20), Int("m", 1, 5), Int("k", 1, 1000)),
        Grid(Int("board", 0, 4), "n", "n"),
        into=Case,
    )
    size_bounds = SizeBounds(m=(1, "min(n//3, 5)"))
    random_tests = 24

    def validate(self, case: Case) -> None:
        board = case.board
        laid = find(board, 1, 2, 3, 4)
        for r, c in laid:
            joins = sum(board[y][x] > 0 for y, x in neighbours(board, (r, c)))
            require(
                joins == 2,
                "a cell of track needs just two neighbours of track",
                "선로 칸에는 이웃한 선로가 정확히 두 칸 있어야 합니다",
                at=f"board[{r}][{c}]",
            )
        loops = [train_from(board, engine)[0] for engine in find(board, 1)]
        kinds = ["".join(str(board[r][c]) for r, c in loop).rstrip("4") for loop in loops]
        whole = all(len(each) > 2 and each == f"1{'2' * (len(each) - 2)}3" for each in kinds)
        require(
            whole and sum(map(len, loops)) == len(laid),
            "each loop needs one train of at least 3 cars",
            "선로마다 3칸 이상인 기차가 하나씩 있어야 합니다",
        )
        require(len(loops) == case.m, "there must be m trains", "기차는 m대여야 합니다", at="m")

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.k, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 3, 20)
        m = rng.scaled(size, 1, min(n // 3, 5))
        k = rng.scaled(size, 1, 1000, usual=150)
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "full-loop", Case(1, 1000, [[1, 2, 2], [3, 0, 2], [2, 2, 2]])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-table", built(rng, rng.randint(4, 7), 1, 40)


@hookimpl
def judge_problems() -> list[TailChase]:
    return [TailChase()]
