"""Count the pieces of tube that a hamster can reach in time."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
    InCases,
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
from judge.kit.grid import DOWN, FOUR, LEFT, RIGHT, UP, Cell, filled, inside

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    r: int
    c: int
    t: int
    board: Rows


OPENINGS = (
    (),
    FOUR,
    (UP, DOWN),
    (LEFT, RIGHT),
    (UP, RIGHT),
    (DOWN, RIGHT),
    (DOWN, LEFT),
    (UP, LEFT),
)


def run(r: int, c: int, t: int, board: Rows, trace: Trace) -> int:
    seen, ring = {(r, c)}, {(r, c)}
    trace.after(START, board, seen)
    for _time in range(1, t):
        ahead = ((y + dy, x + dx, (-dy, -dx)) for y, x in ring for dy, dx in OPENINGS[board[y][x]])
        ring = {
            (y, x)
            for y, x, back in ahead
            if inside(board, (y, x)) and back in OPENINGS[board[y][x]]
        } - seen
        seen |= ring
        trace.after(MOVE, board, seen, time=_time + 1, count=len(seen))
    return len(seen)


def shown(board: Rows, seen: set[Cell]) -> Scene:
    pieces = [[".┼│─└┌┐┘"[value] for value in row] for row in board]
    marks = {(r, c): Look(f"[{pieces[r][c]}]", Tone.GREEN) for r, c in sorted(seen)}
    reached = [[(r, c) in seen for c in range(len(board[0]))] for r in range(len(board))]
    return Scene(
        [Board(pieces, marks=marks)],
        states=[State(Text("the cells reached", "도달한 칸"), reached, base=0)],
    )


START = Step(
    "start",
    Text("At time 1 the hamster is on the marked piece", "시각 1에 햄스터는 표시된 칸에 있습니다"),
    rule=Text(
        "A cage has n rows and m columns, counted from 0 at the top left. Each cell is blank "
        "(0), or holds a piece of tube. At time 1 a hamster is in the piece at row r, column "
        "c.",
        "n행 m열의 우리가 있고, 행과 열은 왼쪽 위에서 0부터 셉니다. 각 칸은 비어 있거나(0) "
        "터널 조각이 놓여 있습니다. 시각 1에 햄스터는 r행 c열의 조각에 있습니다.",
    ),
    scene=shown,
)
MOVE = Step(
    "move",
    Text(
        "At time {time} it can be on {count} pieces",
        "시각 {time}에 있을 수 있는 칸은 {count}개입니다",
    ),
    rule=Text(
        "In each further unit of time it stays, or moves to a neighbouring piece. It can do "
        "so only if each of the two pieces is open towards the other.",
        "그 뒤로 시간이 1 지날 때마다 햄스터는 제자리에 있거나 이웃한 조각으로 옮겨 갑니다. "
        "두 조각이 서로를 향해 뚫려 있을 때만 옮겨 갈 수 있습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, t: int) -> Case:
    weights = {**dict.fromkeys(range(8), 1), 1: rng.choice((2, 8, 20))}
    board = [rng.weighted(weights, m) for _ in range(n)]
    r, c = rng.randint(0, n - 1), rng.randint(0, m - 1)
    board[r][c] = board[r][c] or 1
    return Case(r, c, t, board)


class TunnelFugitive(Problem[Case]):
    id = "tunnel-fugitive"
    aliases = ("swea-1953", "탈주범 검거", "햄스터 터널")
    title = Text("Hamster tubes", "햄스터 터널")
    level = "Silver I"
    tags = ("mock", "bfs")
    techniques = ("bfs-distance",)
    limits = Limits(
        seconds=1, memory_mb=256, language_seconds={"java": 1, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(
            Int("n", 5, 50),
            Int("m", 5, 50),
            Index("r", "n", base=0),
            Index("c", "m", base=0),
            Int("t", 1, 20),
        ),
        Grid(Int("board", 0, 7), "n", "m"),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            case.board[case.r][case.c],
            "the hamster must start in a tube",
            "햄스터는 터널 조각에서 출발해야 합니다",
            at="r",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.r, case.c, case.t, case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 5, 50, usual=20)
        m = rng.scaled(size, 5, 50, usual=20)
        t = rng.scaled(size, 1, 20)
        return built(rng, n, m, t)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "all-crossings", Case(25, 25, 20, filled(50, 50, 1))
        yield "from-a-corner", Case(0, 0, 20, filled(5, 5, 1))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-cage", built(rng, 5, 5, rng.randint(2, 9))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(TunnelFugitive())]
