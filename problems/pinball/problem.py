"""Start a robot where it turns most often before it stops."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
    InCases,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
    Sizes,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import ARROWS, FOUR, Cell, cells, filled, find, framed
from judge.kit.rules import require_count

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows


# By a block's number: the new direction of one that moves up, right, down and left.
TURNS = {1: (2, 3, 1, 0), 2: (1, 3, 0, 2), 3: (3, 2, 0, 1), 4: (2, 0, 3, 1), 5: (2, 3, 0, 1)}


def walk(room: Rows, twins: dict[Cell, Cell], start: Cell, d: int, trace: Trace) -> int:
    (r, c), score = start, 0
    while True:
        r, c = r + FOUR[d][0], c + FOUR[d][1]
        held = room[r][c]
        if held in TURNS:
            d, score = TURNS[held][d], score + 1
            trace.after(TURN, room, start, (r, c), d, score, score=score)
        elif held > 0:
            r, c = twins[r, c]
        elif held or (r, c) == start:
            trace.after(STOP, room, start, (r, c), d, score, score=score)
            return score


def run(board: Rows, trace: Trace) -> int:
    room, twins = framed(board, 5), {}
    for number in range(6, 11):
        pair = find(room, number)
        twins.update(dict(zip(pair, pair[::-1], strict=True)))
    best, _start, _d = max(
        (walk(room, twins, start, d, UNSEEN), start, d) for start in find(room, 0) for d in range(4)
    )
    if trace:
        walk(room, twins, _start, _d, trace)
    return best


UNSEEN = Trace()


def shown(room: Rows, start: Cell, at: Cell, d: int, score: int) -> Scene:
    legend = {0: Look(".", Tone.FAINT), -1: Look("O", Tone.RED), 5: Look("#", Tone.DARK)}
    marks = {start: Look("S", Tone.GREEN), at: Look(ARROWS[FOUR[d]], Tone.YELLOW)}
    return Scene(
        [Board(room, legend, marks=marks, focus=at)], values={Text("score", "점수"): score}
    )


TURN = Step(
    "turn",
    Text("The best run, from S: turn {score}", "S에서 출발한 최선의 경우: {score}번째 방향 전환"),
    rule=Text(
        "On a mirror (1 to 4) or a pillar (5), it scores 1 and turns, and its next step "
        "starts from that cell. A pillar sends it back. A mirror is a triangle that fills one "
        "corner of its cell: the slanted side turns the robot by a quarter, and the two flat "
        "sides send it back.",
        "거울(1~4)이나 기둥(5)이면 1점을 얻고 방향을 바꾸며, 다음 걸음은 그 칸에서 "
        "시작합니다. 기둥은 왔던 방향으로 되돌려 보냅니다. 거울은 칸의 한 귀퉁이를 채운 "
        "삼각형으로, 빗면은 로봇을 90도 꺾고 평평한 두 면은 되돌려 보냅니다.",
    ),
    scene=shown,
)
STOP = Step(
    "stop",
    Text("It stops with a score of {score}", "{score}점으로 멈춥니다"),
    rule=Text(
        "On a hole (-1), or on its own starting cell from any side, it stops and keeps its "
        "score. On any other empty cell (0), nothing happens.",
        "구멍(-1)이거나, 어느 방향에서 왔든 자신이 출발한 칸이면 멈추고 점수는 그대로 "
        "남습니다. 그 밖의 빈칸(0)에서는 아무 일도 없습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    empty = rng.choice((4, 10, 25))
    board = [rng.weighted({0: empty, 1: 1, 2: 1, 3: 1, 4: 1, 5: 1}, n) for _ in range(n)]
    values = [0, *[-1] * rng.randint(0, 5), *rng.sample(range(6, 11), rng.randint(0, 5)) * 2]
    for (r, c), value in zip(rng.sample(cells(n, n), len(values)), values, strict=True):
        board[r][c] = value
    return Case(board)


class Pinball(Problem[Case]):
    id = "pinball"
    aliases = ("swea-5650", "핀볼 게임", "거울 방의 로봇")
    title = Text("Robot among mirrors", "거울 방의 로봇")
    level = "Gold III"
    tags = ("mock", "simulation", "brute-force")
    techniques = ("grid-walk", "wrap-around")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(Line(Int("n", 5, 100)), Grid(Int("board", -1, 10), "n", "n"), into=Case)
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_count(
            case.board,
            [0],
            "a cell must be empty",
            "빈칸이 하나는 있어야 합니다",
            least=1,
            at="board",
        )
        require_count(
            case.board,
            [-1],
            "there may be at most 5 holes",
            "구멍은 5개 이하여야 합니다",
            most=5,
            at="board",
        )
        for number in range(6, 11):
            paired = len(find(case.board, number)) in (0, 2)
            require(
                paired,
                "a door's number must occur twice or not at all",
                "같은 번호의 문은 두 개이거나 없어야 합니다",
            )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 5, 100, usual=30)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "empty-room", Case(filled(5, 5, 0))
        yield (
            "holes-all-round",
            Case([[5] * 5, [5, 5, -1, 5, 5], [5, -1, 0, -1, 5], [5, 5, -1, 5, 5], [5] * 5]),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-room", built(rng, 5)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(Pinball(), full=12)]
