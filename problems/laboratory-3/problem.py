"""Choose the sources from which a virus fills every empty cell soonest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Legend,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Rule,
    Scene,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, cells, distances, filled, find, rotated, winding
from judge.kit.rules import require_count

EMPTY, WALL, SOURCE = 0, 1, 2
MAX_SOURCES = 10
NEVER = 10**9
LEGEND: Legend = {
    EMPTY: Look(".", Tone.FAINT),
    WALL: Look("#", Tone.DARK),
    SOURCE: Look("*", Tone.PURPLE),
}


@dataclass(frozen=True)
class Lab:
    m: int
    board: list[list[int]]


def spread(board: list[list[int]], starts: list[Cell]) -> dict[Cell, int]:
    """When each cell is reached. A dormant source is crossed like an empty cell."""
    return distances(board, starts, lambda held: held != WALL)


def best_sources(board: list[list[int]], m: int) -> tuple[int, tuple[Cell, ...]]:
    """The least time, and the choice that gives it.

    A cell is reached when its nearest chosen source reaches it, so one search from each source
    serves for every choice. Only the empty cells count.
    """
    empty, sources = find(board, EMPTY), find(board, SOURCE)
    times = {}
    for source in sources:
        reached = spread(board, [source])
        times[source] = [reached.get(cell, NEVER) for cell in empty]

    def time_to_fill(chosen: tuple[Cell, ...]) -> int:
        by_cell = zip(*(times[source] for source in chosen), strict=False)
        return max(map(min, by_cell), default=0)

    return min((time_to_fill(chosen), chosen) for chosen in combinations(sources, m))


def start_scene(board: list[list[int]]) -> Scene:
    shown = Board(board, LEGEND, focus=find(board, SOURCE)[0])
    return Scene([shown], states=[State(Text("the map", "지도"), board, base=0)])


def spread_scene(board: list[list[int]], reached: dict[Cell, int], time: int) -> Scene:
    """No state: other sources may do as well, and a solution may cut any search short."""
    marks = {
        (r, c): Look(
            f"*{at}" if board[r][c] == SOURCE else str(at), Tone.RED if at == time else Tone.YELLOW
        )
        for (r, c), at in reached.items()
        if at <= time
    }
    focus = min(cell for cell in marks if reached[cell] == time)
    left = sum(cell not in marks for cell in find(board, EMPTY))
    return Scene(
        [Board(board, LEGEND, marks=marks, focus=focus)],
        values={Text("empty cells left", "남은 빈칸"): left},
    )


START = Step(
    "start",
    Text("Each * is a dormant source", "*는 비활성 바이러스입니다"),
    rule=Text(
        "In the input, 0 is an empty cell, 1 a wall and 2 a dormant source.",
        "입력에서 0은 빈칸, 1은 벽, 2는 비활성 바이러스입니다.",
    ),
    scene=start_scene,
)
ACTIVATE = Step(
    "activate",
    Text(
        "The best choice activates the sources marked *0",
        "최선의 선택은 *0으로 표시한 바이러스를 활성화하는 것입니다",
    ),
    rule=Text(
        "Exactly m of the sources are activated at second 0.",
        "바이러스 중 정확히 m개를 골라 0초에 활성화합니다.",
    ),
    scene=spread_scene,
)
IN_VAIN = replace(
    ACTIVATE,
    id="activate-in-vain",
    caption=Text(
        "No choice reaches every empty cell; here is one, marked *0",
        "어떻게 골라도 빈칸을 다 채우지 못합니다. *0으로 표시한 선택을 예로 봅니다",
    ),
)
SPREAD = Step(
    "spread",
    Text("Second {time}: the virus spreads", "{time}초: 바이러스가 퍼집니다"),
    rule=Text(
        "Each second, the virus spreads to the cells beside it that are not walls, dormant sources "
        "included.",
        "활성 바이러스는 1초마다 상하좌우의 벽이 아닌 칸으로 퍼집니다. 비활성 바이러스가 있는 "
        "칸으로도 퍼집니다.",
    ),
    scene=spread_scene,
)
CROSSING = Rule(
    "crossing",
    Text(
        "An unchosen source is crossed like an empty cell, in one second.",
        "고르지 않은 바이러스가 있는 칸도 빈칸과 똑같이 1초가 걸려 지나갑니다.",
    ),
)
ONLY_EMPTY = Rule(
    "only-empty",
    Text(
        "Only the empty cells must be reached: an unchosen source may be reached later, or never.",
        "빈칸만 채우면 됩니다. 고르지 않은 바이러스에는 더 늦게 닿거나 아예 닿지 않아도 됩니다.",
    ),
)
NO_EMPTY = Rule(
    "no-empty", Text("With no empty cell, the answer is 0.", "빈칸이 하나도 없으면 답은 0입니다.")
)
UNREACHED = Rule(
    "unreached",
    Text(
        "If every choice leaves an empty cell unreached, the answer is -1.",
        "어떻게 골라도 닿지 않는 빈칸이 남으면 답은 -1입니다.",
    ),
)


def replay(trace: Trace, board: list[list[int]], chosen: list[Cell], time: int) -> None:
    reached, empty = spread(board, chosen), find(board, EMPTY)
    trace.after(IN_VAIN if time == NEVER else ACTIVATE, board, reached, 0)
    for second in range(1, max((reached.get(cell, 0) for cell in empty), default=0) + 1):
        trace.after(SPREAD, board, reached, second, time=second)
    around = distances(board, chosen, lambda held: held == EMPTY)
    trace.rule(CROSSING, when=any(around.get(cell, NEVER) > time for cell in empty))
    trace.rule(ONLY_EMPTY, when=any(reached.get(at, NEVER) > time for at in find(board, SOURCE)))
    trace.rule(NO_EMPTY, when=not empty)
    trace.rule(UNREACHED, when=time == NEVER)


def seeded(rng: Rng, board: list[list[int]], places: list[Cell], count: int) -> list[list[int]]:
    for r, c in rng.sample(places, min(count, len(places))):
        board[r][c] = SOURCE
    return board


def cave(rng: Rng, n: int, count: int, walls: float, *, sealed: bool) -> list[list[int]]:
    """Random walls. With `sealed`, the pockets that no source reaches are walled up."""
    board = [rng.weighted({EMPTY: 1 - walls, WALL: walls}, n) for _ in range(n)]
    reached = spread(board, find(seeded(rng, board, cells(n, n), count), SOURCE))
    for r, c in find(board, EMPTY):
        if sealed and (r, c) not in reached:
            board[r][c] = WALL
    return board


class Laboratory3(Problem[Lab]):
    id = "laboratory-3"
    aliases = ("17142", "연구소 3")
    title = Text("Laboratory 3", "연구소 3")
    level = "Gold III"
    tags = ("brute-force", "bfs")
    techniques = ("combinations", "bfs-distance")
    exam = "2019 H1 PM"
    limits = Limits(
        seconds=0.25,
        memory_mb=512,
        extra_time=False,
        language_seconds={"java": 1, "kotlin": 1, "python": 1.5, "pypy": 0.5},
    )
    format = Format(
        Line(Int("n", 4, 50), Int("m", 1, MAX_SOURCES)),
        Grid(Int("board", 0, 2), "n", "n"),
        into=Lab,
    )

    def validate(self, case: Lab) -> None:
        en = f"there must be {case.m} (m) to 10 sources"
        ko = f"바이러스는 {case.m}개(m) 이상 10개 이하여야 합니다"
        require_count(case.board, [SOURCE], en, ko, least=case.m, most=MAX_SOURCES, at="board")

    def solve(self, case: Lab, trace: Trace) -> int:
        trace.after(START, case.board)
        time, chosen = best_sources(case.board, case.m)
        if trace:
            replay(trace, case.board, list(chosen), time)
        return -1 if time == NEVER else time

    def generate(self, rng: Rng, size: float) -> Lab:
        n, count = rng.scaled(size, 4, 50), rng.scaled(size, 2, MAX_SOURCES)
        shape = rng.choice(("open", "cave", "rooms", "winding", "huddle"))
        if shape == "winding":
            board = winding(n, EMPTY, WALL)
            board = seeded(rng, board, find(board, EMPTY), count)
        elif shape == "huddle":
            corner = sorted(cells(n, n), key=sum)[: count + 2]
            board = seeded(rng, filled(n, n, EMPTY), corner, count)
        else:
            walls = {"open": 0.1, "cave": 0.3, "rooms": 0.5}[shape]
            board = cave(rng, n, count, walls, sealed=rng.chance(0.9))
        # Half of the sources make the most choices. The edge cases have that on the largest board.
        m = rng.choice((1, 2, 3, count - 1) if n > 35 else range(1, count + 1))
        return Lab(m, rotated(board, rng.randint(0, 3)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Lab]]:
        walls = filled(3, 4, WALL)
        yield "no-empty-cell", Lab(1, [[2, 2, 1, 2], *walls])
        yield "source-is-reached-last", Lab(1, [[2, 0, 2, 2], *walls])
        yield "through-dormant-sources", Lab(1, [[0, 2, 2, 0], *walls])
        yield "source-is-never-reached", Lab(1, [[2, 1, 2, 0], *walls])
        yield "one-source-too-few", Lab(1, [[0, 2, 1, 1], *walls[1:], [1, 1, 2, 0]])
        yield "cell-walled-off", Lab(2, [[2, 2, 1, 0], *walls])
        yield "all-ten-sources", Lab(10, cave(rng, 50, 10, 0, sealed=True))
        # Walls keep a search for each of the 252 choices within the short limits of Python.
        yield "five-of-ten", Lab(5, cave(rng, 50, 10, 0.38, sealed=True))
        yield "longest-way", Lab(1, seeded(rng, winding(50, EMPTY, WALL), [(0, 0)], 1))
        yield "largest-with-no-empty-cell", Lab(5, cave(rng, 50, 10, 1, sealed=True))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Lab:
        return Lab(sizes["m"], cave(rng, sizes["n"], sizes["m"], 0.2, sealed=True))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Lab]]:
        yield (
            "hardly-an-empty-cell",
            self.drawn(rng, n=4, m=(1, 2, 3), board=(EMPTY, WALL, WALL, *[SOURCE] * 6)),
        )
        yield "no-walls", self.drawn(rng, n=4, m=(1, 2, 9), board=(EMPTY, SOURCE))
        yield "one-source", Lab(1, cave(rng, 4, 1, 0.5, sealed=True))


@hookimpl
def judge_problems() -> list[Laboratory3]:
    return [Laboratory3()]
