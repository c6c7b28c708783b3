"""Follow a shark that always swims to the nearest fish it can eat, and grows as it does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.kit import (
    Board,
    Choice,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import (
    Cell,
    cells,
    distances,
    filled,
    find,
    manhattan,
    neighbours,
    rotated,
    winding,
    without,
)
from judge.kit.rules import require_count

WATER, SHARK = 0, 9


@dataclass(frozen=True)
class Sea:
    board: list[list[int]]


@dataclass
class Shark:
    cell: Cell
    size: int = 2
    meals: int = 0


def nearest_prey(board: list[list[int]], shark: Shark) -> tuple[list[Cell], int] | None:
    """The nearest fish and their distance. A whole ring is searched at a time, to settle ties."""
    ring, seen, steps = [shark.cell], {shark.cell}, 0
    while ring:
        if edible := [(r, c) for r, c in ring if WATER < board[r][c] < shark.size]:
            return edible, steps
        inner, ring, steps = ring, [], steps + 1
        for cell in inner:
            for r, c in neighbours(board, cell):
                if (r, c) not in seen and board[r][c] <= shark.size:
                    seen.add((r, c))
                    ring.append((r, c))
    return None


def eat(board: list[list[int]], shark: Shark, prey: Cell) -> None:
    shark.cell = r, c = prey
    board[r][c] = WATER
    shark.meals += 1
    if shark.meals == shark.size:
        shark.size, shark.meals = shark.size + 1, 0


def sea(board: list[list[int]], shark: Shark, seconds: int) -> Scene:
    def legend(fish: int) -> Look | Tone:
        if fish == WATER:
            return Look(".", Tone.FAINT)
        return Tone.GREEN if fish < shark.size else Tone.RED if fish > shark.size else Tone.PLAIN

    return Scene(
        [Board(board, legend, marks={shark.cell: Look(f"S{shark.size}", Tone.BLUE)})],
        values={
            Text("time", "시간"): seconds,
            Text("size", "크기"): shark.size,
            Text("meals at this size", "이 크기로 먹은 수"): shark.meals,
        },
        states=[
            # Some solutions carry the 9 along, and others keep 0 under the shark.
            State(Text("the fish", "물고기"), without(board, [shark.cell]), base=0),
            State(Text("the shark's row", "상어의 행"), shark.cell[0]),
            State(Text("the shark's column", "상어의 열"), shark.cell[1]),
            State(Text("the shark's size", "상어의 크기"), shark.size),
            State(Text("the time so far", "지금까지 걸린 시간"), seconds),
        ],
    )


def meal(board: list[list[int]], shark: Shark, seconds: int) -> Scene:
    scene = sea(board, shark, seconds)
    if shark.meals:
        return scene
    en, ko = MEAL
    grown = Text(f"{en}, growing to size {shark.size}", f"{ko}. 이제 크기는 {shark.size}입니다")
    return replace(scene, caption=grown)


MEAL = Text(
    "It swims {steps} s to {cell} and eats the fish there",
    "{steps}초 동안 헤엄쳐 {cell}의 물고기를 먹습니다",
)
START = Step(
    "start",
    Text("The shark, S, starts at size 2", "상어(S)의 처음 크기는 2입니다"),
    rule=Text(
        "The shark starts at the 9, with size 2. That cell counts as empty.",
        "상어는 9가 적힌 칸에서 크기 2로 시작합니다. 그 칸은 빈칸으로 봅니다.",
    ),
    scene=sea,
)
EAT = Step(
    "eat",
    MEAL,
    rule=Text(
        "The shark swims, never through a larger fish, to the nearest smaller one (of several, "
        "the topmost, then the leftmost) and eats it. After as many meals as its size, it grows "
        "by 1 and counts from 0 again.",
        "상어는 더 큰 물고기를 피해 가장 가까운 작은 물고기에게 가서 먹습니다. 여러 마리라면 "
        "가장 위쪽, 그다음 가장 왼쪽입니다. 자기 크기만큼 먹으면 크기가 1 커지고, 먹은 수는 "
        "0부터 다시 셉니다.",
    ),
    scene=meal,
)
STOP = Step(
    "stop",
    Text("No fish that it can eat is within reach", "가서 먹을 수 있는 물고기가 더는 없습니다"),
    rule=Text(
        "The shark stops when it can reach no fish smaller than itself.",
        "자기보다 작은 물고기에게 더는 갈 수 없으면 상어는 멈춥니다.",
    ),
    scene=sea,
)
TIE = Rule(
    "tie",
    Text(
        "Of fish that are equally near, the shark takes the topmost, and then the leftmost.",
        "거리가 같은 물고기가 여럿이면 가장 위쪽, 그다음 가장 왼쪽에 있는 것을 먹습니다.",
    ),
)
DETOUR = Rule(
    "detour",
    Text(
        "The shark must swim round fish that are larger than itself.",
        "자기보다 큰 물고기가 있는 칸은 돌아서 가야 합니다.",
    ),
)
SAME_SIZE = Rule(
    "same-size",
    Text(
        "The shark may pass a fish of its own size, but not eat it.",
        "크기가 같은 물고기는 먹을 수 없지만 지나갈 수는 있습니다.",
    ),
)
RECOUNT = Rule(
    "recount",
    Text(
        "After growing, the shark counts its meals from 0 again.",
        "크기가 커지면 먹은 수를 0부터 다시 셉니다.",
    ),
)


def note_rules(
    trace: Trace, board: list[list[int]], shark: Shark, nearest: list[Cell], steps: int
) -> None:
    prey = min(nearest)
    past_smaller = distances(board, [shark.cell], lambda fish: fish < shark.size)
    trace.rule(TIE, when=len(nearest) > 1)
    trace.rule(DETOUR, when=steps > manhattan(shark.cell, prey))
    trace.rule(SAME_SIZE, when=past_smaller.get(prey) != steps)
    trace.rule(RECOUNT, when=shark.size > 2)


def stocked(rng: Rng, n: int, weights: dict[int, float]) -> Sea:
    """Random fish, with two small ones to get the shark started."""
    board = [rng.weighted(weights, n) for _ in range(n)]
    start = rng.choice(cells(n, n))
    close = sorted(rng.shuffled(cells(n, n)), key=lambda cell: manhattan(cell, start))
    for (r, c), value in zip([start, *rng.sample(close[1:9], 2)], (SHARK, 1, 1), strict=True):
        board[r][c] = value
    return Sea(board)


def maze(rng: Rng, n: int, fish: int) -> Sea:
    """A winding channel between fish that are too big to pass, so that paths are long."""
    board = winding(n, WATER, 6)
    water = find(board, WATER)
    stock = [SHARK, 1, 1, *rng.weighted({1: 2, 2: 2, 3: 1}, fish)][: len(water)]
    for (r, c), value in zip(rng.sample(water, len(stock)), stock, strict=True):
        board[r][c] = value
    return Sea(rotated(board, rng.randint(0, 3)))


class BabyShark(Problem[Sea]):
    id = "baby-shark"
    aliases = ("16236", "아기 상어")
    title = Text("Baby shark", "아기 상어")
    level = "Gold III"
    tags = ("implementation", "simulation", "bfs")
    techniques = ("bfs-tie-breaks",)
    exam = "2018 H2 PM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 20)),
        Grid(Choice("board", (*range(7), SHARK)), "n", "n"),
        into=Sea,
    )

    def validate(self, case: Sea) -> None:
        en, ko = "there must be exactly one shark (9)", "상어(9)는 정확히 한 칸에만 있어야 합니다"
        require_count(case.board, [SHARK], en, ko, least=1, most=1, at="board")

    def solve(self, case: Sea, trace: Trace) -> int:
        board, seconds = case.board, 0
        [(r, c)] = find(board, SHARK)
        board[r][c] = WATER
        shark = Shark((r, c))
        trace.after(START, board, shark, seconds)
        while found := nearest_prey(board, shark):
            nearest, steps = found
            if trace:
                note_rules(trace, board, shark, nearest, steps)
            seconds += steps
            eat(board, shark, min(nearest))
            trace.after(EAT, board, shark, seconds, steps=steps, cell=shark.cell)
        trace.after(STOP, board, shark, seconds)
        return seconds

    def generate(self, rng: Rng, size: float) -> Sea:
        n = rng.scaled(size, 2, 20)
        shapes: dict[str, dict[int, float]] = {
            "many ties": {WATER: 3, 1: 2},
            "open water": {WATER: 30, 1: 3, 2: 3, 3: 2, 4: 2, 5: 1, 6: 1},
            "crowded": {WATER: 1, 1: 4, 2: 3, 3: 2, 4: 2, 5: 2, 6: 2},
            "equal sizes": {WATER: 2, 1: 1, 2: 4, 3: 2},
            "obstacles": {WATER: 6, 1: 1, 2: 1, 6: 3},
        }
        shape = rng.choice([*shapes, "maze"])
        return (
            maze(rng, n, rng.randint(0, n)) if shape == "maze" else stocked(rng, n, shapes[shape])
        )

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Sea]]:
        yield "no-fish", Sea([[9, 0], [0, 0]])
        yield "only-equal-fish", Sea([[2, 2], [9, 2]])
        yield "walled-in", Sea([[9, 3, 1], [3, 1, 1], [1, 1, 1]])
        yield "through-equal-fish", Sea([[9, 2, 1], [3, 3, 3], [0, 0, 0]])
        yield "back-over-the-start", Sea([[1, 9, 1], [6, 6, 6], [0, 0, 0]])
        yield "detour", Sea([[9, 3, 1], [0, 3, 0], [0, 0, 0]])
        yield "right-beats-down-left", Sea([[0, 9, 0, 1], [1, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]])
        yield "outgrows-size-9", stocked(rng, 9, {1: 1})
        yield "full-of-small-fish", stocked(rng, 20, {1: 1})
        yield "full-of-every-size", stocked(rng, 20, {1: 4, 2: 2, 3: 1, 4: 1, 5: 1, 6: 1})
        yield "long-swims", maze(rng, 20, 12)
        yield "largest-empty", Sea([*filled(19, 20, WATER), [WATER] * 19 + [SHARK]])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Sea]]:
        yield "eats-everything", self.drawn(rng, n=(2, 3), board=(SHARK, 1, 1, 1, 1, 2))
        yield "one-or-two-fish", self.drawn(rng, n=(2, 3), board=(SHARK, WATER, WATER, WATER, 1))
        yield "hemmed-in", stocked(rng, rng.randint(3, 4), {1: 2, 2: 2, 3: 2, 4: 1})
        yield "grows-through-every-size", stocked(rng, 6, {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 2})


@hookimpl
def judge_problems() -> list[BabyShark]:
    return [BabyShark()]
