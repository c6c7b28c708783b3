"""Walk snails to a corner past salt shakers that set each other off."""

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
    FOUR,
    LEFT,
    RIGHT,
    UP,
    Cell,
    cells,
    copied,
    distances,
    filled,
    inside,
    moved,
    neighbours,
    winding,
)

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows
    snails: list[tuple[int, int]]
    sprinklers: list[tuple[int, int, int]]


def stepped(yard: Rows, cell: Cell, goal: Cell) -> Cell:
    steps = distances(yard, [goal], lambda value: not value)
    ways = [near for near in neighbours(yard, cell, (RIGHT, DOWN, LEFT, UP)) if near in steps]
    return min(ways, key=steps.__getitem__, default=cell)


def sprayed(board: Rows, sprinklers: list[tuple[int, int, int]], charges: list[int]) -> Rows:
    """The salt on each cell. Those that go off lose their charge."""
    salt, waiting = filled(len(board), len(board), 0), dict(enumerate(sprinklers))
    while True:
        ready = [at for at, (r, c, p) in waiting.items() if charges[at] + salt[r][c] >= p]
        if not ready:
            return salt
        for at in ready:
            y, x, p = waiting.pop(at)
            charges[at] = 0
            salt[y][x] += p
            for way in FOUR:
                (r, c), amount = moved((y, x), way), p // 2
                while inside(board, (r, c)) and not board[r][c]:
                    salt[r][c] += amount
                    (r, c), amount = moved((r, c), way), amount // 2


def run(
    n: int, board: Rows, snails: list[Cell], sprinklers: list[tuple[int, int, int]], trace: Trace
) -> list[int]:
    yard, goal, crawling = copied(board), (n - 1, n - 1), dict(enumerate(snails))
    results, charges = [-1] * len(snails), [0] * len(sprinklers)
    for r, c in snails:
        yard[r][c] = 2
    for turn in range(1, 101):
        for snail, (r, c) in list(crawling.items()):
            yard[r][c] = 0
            r, c = crawling[snail] = stepped(yard, (r, c), goal)
            if (r, c) == goal:
                results[snail] = turn
                del crawling[snail]
            else:
                yard[r][c] = 2
        trace.after(CRAWL, yard, crawling, sprinklers, charges, [], turn=turn)
        charges = [each + 10 for each in charges]
        salt = sprayed(board, sprinklers, charges)
        crawling = {snail: (r, c) for snail, (r, c) in crawling.items() if salt[r][c] < 20}
        trace.after(SPRAY, yard, crawling, sprinklers, charges, salt, turn=turn)
        if not crawling:
            break
    return results


def shown(
    yard: Rows,
    crawling: dict[int, Cell],
    sprinklers: list[tuple[int, int, int]],
    charges: list[int],
    salt: Rows,
) -> Scene:
    marks = {(r, c): Look("S", Tone.BLUE) for r, c, _ in sprinklers if not yard[r][c]}
    marks |= {cell: Look(str(snail + 1), Tone.GREEN) for snail, cell in crawling.items()}
    legend = {0: Look(".", Tone.FAINT), 1: Look("#", Tone.DARK), 2: Look("@", Tone.RED)}
    boards, states = (
        [Board(yard, legend, marks=marks)],
        [State(Text("the charges", "충전량"), charges)],
    )
    if salt:
        boards.append(Board(salt, {0: legend[0]}, title=Text("Salt", "소금")))
        states.append(State(Text("the salt", "소금"), salt, base=0))
    return Scene(boards, values={Text("charges", "충전량"): charges}, states=states)


CRAWL = Step(
    "crawl",
    Text(
        "Turn {turn}: the snails crawl; S is a sprinkler",
        "{turn}턴: 달팽이가 기어갑니다. S는 분사기입니다",
    ),
    rule=Text(
        "The snails crawl one at a time, in order. Each takes one side step along a shortest "
        "path to the lettuce that avoids the stones and all the other snails, stopped or not, "
        "as they are now. Ties go right, down, left, up. With no such path, it stays. A snail "
        "that reaches the lettuce leaves the yard at once.",
        "달팽이가 번호 순서대로 한 마리씩 움직입니다. 돌과, 멈춘 것을 포함한 다른 모든 "
        "달팽이의 지금 위치를 피해 상추까지 가는 최단 경로를 따라 상하좌우로 한 칸 갑니다. "
        "여럿이면 오른쪽, 아래, 왼쪽, 위 순서입니다. 경로가 없으면 그대로 있습니다. 상추에 "
        "도착한 달팽이는 곧바로 텃밭에서 사라집니다.",
    ),
    scene=shown,
)
SPRAY = Step(
    "spray",
    Text(
        "Turn {turn}: after any spraying; @ has stopped",
        "{turn}턴: 분사가 끝난 뒤입니다. @는 멈춘 달팽이입니다",
    ),
    rule=Text(
        "A sprinkler goes off if its charge plus the salt on its cell is at least its p, at "
        "most once in a turn. That may set others off. It adds p salt to its own cell. In "
        "each of the four directions it adds half as much to each further cell, rounding "
        "down, until a stone or the edge. Snails and sprinklers do not stop salt.",
        "충전량과 자기 칸의 소금의 합이 p 이상인 분사기는 분사합니다. 한 턴에 한 번만 "
        "분사하며, 그 때문에 다른 분사기가 이어서 분사할 수 있습니다. 자기 칸에 소금 p를 "
        "더하고, 네 방향으로는 돌이나 텃밭의 끝을 만날 때까지 한 칸 멀어질 때마다 절반(소수점 "
        "버림)씩을 더합니다. 달팽이와 분사기는 소금을 막지 않습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, k: int) -> Case:
    share = rng.choice((0, 0.1, 0.2))
    board = [rng.weighted({0: 1 - share, 1: share}, n) for _ in range(n)]
    spots = rng.sample(cells(n, n)[:-1], m + k)
    for r, c in (*spots, (n - 1, n - 1), (n - 2, n - 1)):
        board[r][c] = 0
    step = rng.choice((1, 10))
    return Case(
        board, spots[:m], [(r, c, rng.randint(10, 100) // step * step) for r, c in spots[m:]]
    )


class SeaTurtles(Problem[Case]):
    id = "sea-turtles"
    aliases = (
        "a-little-sea-turtles-big-adventure",
        "아기 바다거북의 대모험: 해저 화산 지대",
        "달팽이와 소금 분사기",
    )
    title = Text("Snails and sprinklers", "달팽이와 소금 분사기")
    level = "Gold III"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("bfs-tie-breaks", "many-phases")
    exam = "2026 H1 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 4, 20), Int("m", 1, 10), Int("k", 1, "min(n*n-m-1, 10)")),
        Grid(Int("board", 0, 1), "n", "n"),
        Table("snails", "m", Index("r", "n", base=0), Index("c", "n", base=0)),
        Table(
            "sprinklers", "k", Index("y", "n", base=0), Index("x", "n", base=0), Int("p", 10, 100)
        ),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        n = len(case.board)
        spots = [*case.snails, *(each[:2] for each in case.sprinklers), (n - 1, n - 1)]
        require(
            len(set(spots)) == len(spots),
            "the snails, sprinklers and lettuce need cells of their own",
            "달팽이, 분사기, 상추는 모두 다른 칸에 있어야 합니다",
        )
        require(
            not any(case.board[r][c] for r, c in spots),
            "a snail, a sprinkler or the lettuce is on a stone",
            "달팽이, 분사기, 상추가 돌 위에 있습니다",
        )

    def solve(self, case: Case, trace: Trace) -> list[int]:
        return run(len(case.board[0]), case.board, case.snails, case.sprinklers, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 4, 20, usual=11)
        m = rng.scaled(size, 1, 10)
        k = rng.scaled(size, 1, min(n * n - m - 1, 10))
        return built(rng, n, m, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "turn-one-hundred",
            Case(
                winding(19, 0, 1),
                [(10, 18), (10, 17), (8, 18), (8, 17), (8, 16), (9, 18)],
                [(0, 0, 10)],
            ),
        )
        yield (
            "around-the-limit",
            Case(winding(17, 0, 1), [(6, c) for c in range(0, 16, 2)], [(0, 0, 10)]),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "many-sprinklers", built(rng, rng.randint(5, 7), rng.randint(3, 8), rng.randint(2, 6))


@hookimpl
def judge_problems() -> list[SeaTurtles]:
    return [SeaTurtles()]
