"""Move tops that pick up rings and knock each other aside."""

from bisect import insort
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
from judge.kit.grid import ARROWS, FOUR, Cell, cells, moved
from judge.kit.rules import require_distinct

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    k: int
    board: Rows
    tops: list[tuple[int, int, int, int]]


class Top:
    def __init__(self, x: int, y: int, d: int, base: int) -> None:
        self.cell, self.d, self.base = (x - 1, y - 1), d, base
        self.ring = self.score = 0

    def ahead(self) -> Cell:
        return moved(self.cell, FOUR[self.d])

    def pick(self, rings: dict[Cell, list[int]]) -> None:
        """Having no ring is holding one of weight 0."""
        pool = rings[self.cell]
        insort(pool, self.ring)
        self.ring = pool.pop()


def run(n: int, k: int, board: Rows, tops: list[tuple[int, int, int, int]], trace: Trace) -> Rows:
    rings = {(r, c): [board[r][c]] for r, c in cells(n, n)}
    players = [Top(*each) for each in tops]
    standing = {top.cell: top for top in players}
    trace.after(START, n, rings, players)
    for _ in range(k):
        for top in players:
            del standing[top.cell]
            if top.ahead() not in rings:
                top.d = (top.d + 2) % 4
            top.cell = top.ahead()
            winner = top
            if top.cell in standing:
                pair = (top, standing[top.cell])
                loser, winner = sorted(pair, key=lambda each: (each.base + each.ring, each.base))
                winner.score += winner.base + winner.ring - loser.base - loser.ring
                insort(rings[top.cell], loser.ring)
                loser.ring = 0
                while loser.ahead() not in rings or loser.ahead() in standing:
                    loser.d = (loser.d + 1) % 4
                loser.cell = loser.ahead()
                standing[loser.cell] = loser
                loser.pick(rings)
                trace.after(CLASH, n, rings, players, w=trace and players.index(winner) + 1)
            standing[winner.cell] = winner
            winner.pick(rings)
            trace.after(MOVE, n, rings, players, i=trace and players.index(top) + 1)
    return [[top.score for top in players]]


def shown(n: int, rings: dict[Cell, list[int]], players: list[Top]) -> Scene:
    best = [[max(rings[r, c]) for c in range(n)] for r in range(n)]
    marks = {
        top.cell: Look(f"[{at}{ARROWS[FOUR[top.d]]}]", Tone.GREEN)
        for at, top in enumerate(players, 1)
    }
    held, scores = [top.ring for top in players], [top.score for top in players]
    title = Text("Tops, and each cell's heaviest ring", "팽이와 칸별 가장 무거운 고리")
    return Scene(
        [Board(best, {0: Look(".", Tone.FAINT)}, marks=marks, title=title, base=1)],
        values={Text("rings", "낀 고리"): held, Text("scores", "점수"): scores},
        states=[
            State(Text("the rings that are held", "팽이가 낀 고리"), held),
            State(Text("the scores", "점수"), scores),
        ],
    )


START = Step(
    "start",
    Text("The tops at the start", "처음의 팽이입니다"),
    rule=Text(
        "Tops 1 to m spin on a board of n rows and n columns, counted from 1 at the top left. "
        "Each has a weight of its own and a direction: 0 up, 1 right, 2 down or 3 left. It "
        "can wear one ring, and begins with none and a score of 0. A cell can hold any number "
        "of rings.",
        "n행 n열의 판 위에서 1번부터 m번까지의 팽이가 돕니다. 행과 열은 왼쪽 위에서 1부터 "
        "셉니다. 팽이마다 자기 무게와 방향(0 위, 1 오른쪽, 2 아래, 3 왼쪽)이 있습니다. 고리를 "
        "하나 낄 수 있으며, 처음에는 고리가 없고 점수는 0입니다. 한 칸에는 고리가 몇 개든 "
        "놓일 수 있습니다.",
    ),
    scene=shown,
)
CLASH = Step(
    "clash",
    Text(
        "Top {w} wins a clash, and the loser moves aside",
        "{w}번 팽이가 이기고, 진 팽이가 비켜납니다",
    ),
    rule=Text(
        "The loser drops its ring on that cell. From its present direction it turns "
        "clockwise, 90 degrees at a time and perhaps not at all, until the cell ahead is on "
        "the board and has no top. It steps there, keeps that direction, and picks.",
        "진 팽이는 고리를 그 칸에 내려놓습니다. 앞 칸이 판 안이고 팽이가 없을 때까지 지금 "
        "방향에서 시계 방향으로 90도씩 돕니다(이미 그렇다면 돌지 않습니다). 그 칸으로 가서 그 "
        "방향을 유지한 채 고리를 고릅니다.",
    ),
    scene=shown,
)
MOVE = Step(
    "move",
    Text("Top {i} has had its move", "{i}번 팽이의 차례가 끝났습니다"),
    rule=Text(
        "If the cell ahead is off the board, the top turns round. It steps one cell forward. "
        "If no other top is there, it picks, and its move is over.",
        "앞 칸이 판 밖이면 반대 방향으로 돌아섭니다. 그리고 한 칸 나아갑니다. 그 칸에 다른 "
        "팽이가 없으면 고리를 고르고 차례를 마칩니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    top = rng.choice((3, 9, 100000))
    board = [[each * rng.chance(0.7) for each in row] for row in rng.grid(n, n, 1, top)]
    spots, bases = rng.sample(cells(n, n), m), rng.sample(range(1, rng.choice((m + 3, 101))), m)
    for r, c in spots:
        board[r][c] = 0
    return Case(
        k,
        board,
        [(r + 1, c + 1, rng.randint(0, 3), s) for (r, c), s in zip(spots, bases, strict=True)],
    )


class Battleground(Problem[Case]):
    id = "battleground"
    aliases = ("battle-ground", "싸움땅", "팽이 시합")
    title = Text("Spinning tops", "팽이 시합")
    level = "Gold II"
    tags = ("recent", "implementation", "simulation", "priority-queue")
    techniques = ("shared-cells", "many-phases")
    exam = "2022 H2 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, 20), Int("m", 1, "min(n*n, 30)"), Int("k", 1, 500)),
        Grid(Int("board", 0, 100000), "n", "n"),
        Table("tops", "m", Index("x", "n"), Index("y", "n"), Int("d", 0, 3), Int("s", 1, 100)),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_distinct(
            (top[:2] for top in case.tops),
            "two tops start on one cell",
            "두 팽이의 시작 칸이 같습니다",
            at="tops[{}]",
        )
        require_distinct(
            (top[3] for top in case.tops),
            "two tops have the same weight",
            "두 팽이의 무게가 같습니다",
            at="tops[{}].s",
        )
        for at, (x, y, _, _) in enumerate(case.tops):
            require(
                not case.board[x - 1][y - 1],
                "a top starts on a ring",
                "팽이의 시작 칸에 고리가 있습니다",
                at=f"tops[{at}]",
            )

    def solve(self, case: Case, trace: Trace) -> Rows:
        return run(len(case.board[0]), case.k, case.board, case.tops, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 2, 20, usual=9)
        m = rng.scaled(size, 1, min(n * n, 30))
        k = rng.scaled(size, 1, 500, usual=60)
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "crowded", built(rng, 6, 30, 500)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "two-by-two", built(rng, 2, rng.randint(2, 4), 9)
        yield "three-by-three", built(rng, 3, rng.randint(3, 6), 30)


@hookimpl
def judge_problems() -> list[Battleground]:
    return [Battleground()]
