"""Join as many wells as possible to the border by straight ditches."""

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
)
from judge.kit.grid import FOUR, Cell, cells, filled, find, inside, moved
from judge.kit.rules import require_count

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows


def ditches(board: Rows, well: Cell) -> list[frozenset[Cell]]:
    found = []
    for way in FOUR:
        line = (moved(well, way, far) for far in range(1, len(board)))
        ditch = frozenset(cell for cell in line if inside(board, cell))
        if not any(board[r][c] for r, c in ditch):
            found.append(ditch)
    return sorted(found, key=len)


def run(n: int, board: Rows, trace: Trace) -> int:
    wells = [ditches(board, (r, c)) for r, c in find(board, 1) if {r, c}.isdisjoint((0, n - 1))]
    best = (len(wells) + 1, 0)

    def dig(at: int, dry: int, dug: frozenset[Cell]) -> None:
        nonlocal best
        if (dry, len(dug)) >= best:
            return
        if at == len(wells):
            best = (dry, len(dug))
            trace.after(DIG, board, dug, dry=dry, length=len(dug))
            return
        for ditch in wells[at]:
            if dug.isdisjoint(ditch):
                dig(at + 1, dry, dug | ditch)
        dig(at + 1, dry + 1, dug)

    dig(0, 0, frozenset())
    return best[1]


def shown(board: Rows, dug: frozenset[Cell]) -> Scene:
    marks = dict.fromkeys(sorted(dug), Look("~", Tone.BLUE))
    return Scene([Board(board, {0: Look(".", Tone.FAINT), 1: Look("W")}, marks=marks, base=1)])


DIG = Step(
    "dig",
    Text(
        "Best so far: length {length}, with {dry} left out",
        "지금까지의 최선: 길이 {length}, 잇지 못한 우물 {dry}개",
    ),
    rule=Text(
        "Join as many wells as possible, which may not be all. Among the ways to do that, "
        "make the total length of the ditches least.",
        "가능한 한 많은 우물을 이어야 합니다. 모두 잇지는 못할 수도 있습니다. 그런 방법 "
        "중에서 도랑 길이의 합을 가장 작게 하세요.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    board, side = filled(n, n, 0), rng.choice((4, 5, n - 2, n))
    top, left = rng.ints(2, 0, n - side)
    for r, c in rng.sample(cells(side, side), rng.choice((rng.randint(1, 12), 12))):
        board[top + r][left + c] = 1
    return Case(board)


class ProcessorWires(Problem[Case]):
    id = "processor-wires"
    aliases = ("swea-1767", "프로세서 연결하기", "우물과 도랑")
    title = Text("Wells and ditches", "우물과 도랑")
    level = "Gold II"
    tags = ("mock", "backtracking")
    techniques = ("choice-tree", "pruning")
    limits = Limits(seconds=2, memory_mb=256, language_seconds={"java": 4, "python": 8, "pypy": 8})
    format = Format(Line(Int("n", 7, 12)), Grid(Int("board", 0, 1), "n", "n"), into=Case)
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_count(
            case.board,
            [1],
            "there must be 1 to 12 wells",
            "우물은 1개 이상 12개 이하여야 합니다",
            least=1,
            most=12,
            at="board",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(len(case.board[0]), case.board, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 7, 12)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "only-on-the-border", Case([[1] * 7, *filled(6, 7, 0)])
        yield "diagonal", Case([[int(r == c) for c in range(12)] for r in range(12)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-field", built(rng, 7)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(ProcessorWires(), 60)]
