"""Find the quickest way by jumps whose length takes time to change."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    CharGrid,
    Format,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
    Sizes,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import DOWN, RIGHT, Cell, cells, find


@dataclass(frozen=True)
class Case:
    board: list[str]
    trips: list[tuple[int, int, int, int]]


def leaps(board: list[str], k: int) -> list[tuple[int, int]]:
    """Down and right: the cells where such a jump can start, as bits, and its shift."""
    n, found = len(board), []
    for dr, dc in (DOWN, RIGHT):
        starts = 0
        for r, c in cells(n - k * dr, n - k * dc):
            line = [board[r + far * dr][c + far * dc] for far in range(k + 1)]
            if line[0] == line[k] == "." and "#" not in line:
                starts |= 1 << r * n + c
        found.append((starts, k * (dr * n + dc)))
    return found


def quickest(jumps: list[list[tuple[int, int]]], start: int, goal: int) -> int:
    """Dijkstra's algorithm, with all the cells of one time and one spring in one number."""
    due = defaultdict(lambda: [0] * 5, {0: [start, 0, 0, 0, 0]})
    done = [0] * 5
    while due:
        time = min(due)
        for k, offered in enumerate(due.pop(time)):
            new = offered & ~done[k]
            if new & goal:
                return time
            if new:
                done[k] |= new
                soon = due[time + 1]
                for starts, shift in jumps[k]:
                    soon[k] |= (new & starts) << shift | new >> shift & starts
                for looser in range(k):
                    soon[looser] |= new
                if k < 4:
                    due[time + (k + 2) ** 2][k + 1] |= new
    return -1


def run(
    n: int, board: list[str], trips: list[tuple[int, int, int, int]], trace: Trace
) -> list[int]:
    jumps, times = [leaps(board, k) for k in range(1, 6)], []
    for r1, c1, r2, c2 in trips:
        times.append(quickest(jumps, 1 << (r1 - 1) * n + c1 - 1, 1 << (r2 - 1) * n + c2 - 1))
        trace.after(TRIP, board, (r1 - 1, c1 - 1), (r2 - 1, c2 - 1), time=times[-1])
    return times


def shown(board: list[str], start: Cell, goal: Cell) -> Scene:
    marks = {start: Look("A", Tone.GREEN), goal: Look("B", Tone.RED)}
    return Scene(
        [Board(board, {".": Tone.FAINT, "S": Tone.BLUE, "#": Tone.DARK}, marks=marks, base=1)]
    )


TRIP = Step(
    "trip",
    Text("From A to B the answer is {time}", "A에서 B까지의 답은 {time}입니다"),
    rule=Text(
        "Each trip is on its own. It begins on its starting cell with k = 1, and ends when "
        "you land on its goal, with any setting.",
        "각 이동은 서로 독립입니다. 출발점에서 k = 1로 시작해, 세기가 얼마이든 도착점에 "
        "내리면 끝납니다.",
    ),
    scene=shown,
)


def on_lot(rng: Rng, board: list[str], q: int) -> Case:
    ground, trips = find(board, "."), list[tuple[int, int, int, int]]()
    while len(trips) < q:
        (a, b), (c, d) = rng.choice(ground), rng.choice(ground)
        trips += [(a + 1, b + 1, c + 1, d + 1)] * ((a, b) != (c, d))
    return Case(board, trips)


def built(rng: Rng, n: int, q: int) -> Case:
    weights = {".": rng.choice((2, 4, 12)), "S": 4, "#": rng.choice((0.3, 1))}
    lot = [rng.weighted(weights, n) for _ in range(n)]
    for r, c in rng.sample(cells(n, n), 2):
        lot[r][c] = "."
    return on_lot(rng, ["".join(row) for row in lot], q)


class FrogJourney(Problem[Case]):
    id = "frog-journey"
    aliases = ("개구리의 여행", "스카이콩콩")
    title = Text("Pogo stick", "스카이콩콩")
    level = "Gold I"
    tags = ("recent", "commands", "shortest-paths", "priority-queue")
    techniques = ("dijkstra", "state-search")
    exam = "2025 H1 AM"
    limits = Limits(seconds=3, memory_mb=256)
    format = Format(
        Line(Int("n", 3, 50)),
        CharGrid("board", ".S#", "n", "n"),
        Line(Int("q", 1, 1000)),
        Table("trips", "q", Index("r1", "n"), Index("c1", "n"), Index("r2", "n"), Index("c2", "n")),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        for at, (r1, c1, r2, c2) in enumerate(case.trips):
            firm = (r1, c1) != (r2, c2) and case.board[r1 - 1][c1 - 1] == case.board[r2 - 1][
                c2 - 1
            ] == "."
            require(
                firm,
                "a trip must join two different cells of firm ground",
                "출발점과 도착점은 서로 다른 마른땅이어야 합니다",
                at=f"trips[{at}]",
            )

    def solve(self, case: Case, trace: Trace) -> list[int]:
        return run(len(case.board[0]), case.board, case.trips, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 3, 50, usual=20)
        q = rng.scaled(size, 1, 1000, usual=40)
        return built(rng, n, q)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "longest-jump",
            Case([".SSSS.SSSSS.", *["#" * 12] * 11], [(1, 1, 1, 6), (1, 6, 1, 12)]),
        )
        yield "open-lot", on_lot(rng, ["." * 50] * 50, 100)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-lot", built(rng, rng.randint(5, 8), 12)


@hookimpl
def judge_problems() -> list[FrogJourney]:
    return [FrogJourney()]
