"""Push crates, and those in their way, over nails that wear them down."""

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
from judge.kit.grid import ARROWS, FOUR, Cell, cells, filled, find, framed, moved

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    board: Rows
    crates: list[tuple[int, int, int, int, int]]
    pushes: list[tuple[int, int]]


NAIL, PILLAR = 1, 2


def under(r: int, c: int, rows: int, columns: int) -> set[Cell]:
    return {(r + y, c + x) for y, x in cells(rows, columns)}


def pushed(
    floor: Rows, shapes: dict[int, set[Cell]], first: int, way: Cell
) -> dict[int, set[Cell]]:
    """Where each crate that moves would be. None moves if one cannot."""
    moving, after = [first], {}
    for crate in moving:
        after[crate] = {moved(cell, way) for cell in shapes[crate]}
        if any(floor[r][c] == PILLAR for r, c in after[crate]):
            return {}
        moving += [each for each in shapes if each not in moving and shapes[each] & after[crate]]
    return after


def run(
    board: Rows, crates: list[tuple[int, int, int, int, int]], pushes: list[Cell], trace: Trace
) -> int:
    floor = framed(board, PILLAR)
    shapes = {at: under(*crate[:4]) for at, crate in enumerate(crates)}
    wear = [0] * len(crates)
    trace.after(START, board, shapes, crates, wear)
    for i, d in pushes:
        after = pushed(floor, shapes, i - 1, FOUR[d]) if i - 1 in shapes else {}
        shapes.update(after)
        for crate in after.keys() - {i - 1}:
            wear[crate] += sum(floor[r][c] == NAIL for r, c in after[crate])
            if wear[crate] >= crates[crate][4]:
                del shapes[crate]
        trace.after(PUSH, board, shapes, crates, wear, i=i, way=ARROWS[FOUR[d]], count=len(after))
    return sum(wear[crate] for crate in shapes)


def shown(
    board: Rows,
    shapes: dict[int, set[Cell]],
    crates: list[tuple[int, int, int, int, int]],
    wear: list[int],
) -> Scene:
    owners = filled(len(board), len(board), 0)
    marks = {}
    for crate, shape in shapes.items():
        for r, c in sorted(shape):
            owners[r - 1][c - 1] = crate + 1
            marks[r - 1, c - 1] = Look(f"{crate + 1}{'^' * board[r - 1][c - 1]}", Tone.ORANGE)
    legend = {0: Look(".", Tone.FAINT), NAIL: Look("^", Tone.RED), PILLAR: Look("#", Tone.DARK)}
    left = [crate[4] - wear[at] if at in shapes else None for at, crate in enumerate(crates)]
    return Scene(
        [Board(board, legend, marks=marks, base=1)],
        values={Text("strength", "내구도"): [each or 0 for each in left]},
        states=[
            State(Text("the crates' cells", "상자가 놓인 칸"), owners),
            State(Text("the strengths", "내구도"), left),
        ],
    )


START = Step(
    "start",
    Text("The crates at the start; ^ is a nail", "처음의 상자입니다. ^는 못입니다"),
    rule=Text(
        "A warehouse floor has w rows and w columns, counted from 1 at the top left. Each "
        "cell is plain, has a nail, or is a pillar, and everything outside counts as pillar. "
        "Crates 1 to n are rectangles, each with a strength. Nails are never in the way, and "
        "never wear out.",
        "창고 바닥이 w행 w열로 나뉘어 있고, 행과 열은 왼쪽 위에서 1부터 셉니다. 각 칸은 빈 "
        "바닥, 못, 기둥 중 하나이고 창고 밖은 모두 기둥으로 칩니다. 1번부터 n번까지의 상자는 "
        "직사각형이며 각각 내구도가 있습니다. 못은 길을 막지 않고 없어지지도 않습니다.",
    ),
    scene=shown,
)
PUSH = Step(
    "push",
    Text(
        "Crate {i} is pushed {way}, and {count} move",
        "{i}번 상자를 {way} 방향으로 밀어 {count}개가 움직입니다",
    ),
    rule=Text(
        "Otherwise they all shift. Each of them but crate i loses as much strength as there "
        "are nails under its whole rectangle in its new place. A crate whose strength is 0 or "
        "less breaks, and its cells become free.",
        "그렇지 않으면 모두 한 칸 옮겨집니다. 그중 i번을 뺀 상자는 새 자리에서 직사각형 전체 "
        "아래에 있는 못의 수만큼 내구도가 줄어듭니다. 내구도가 0 이하가 된 상자는 부서져 "
        "사라집니다.",
    ),
    scene=shown,
)


def built(rng: Rng, w: int, n: int, q: int) -> Case:
    board = [rng.weighted({0: 10, NAIL: 14, PILLAR: 1}, w) for _ in range(w)]
    side = next(side for side in range(1, w + 1) if side == w or side * side >= 3 * n)
    corners = [
        (r + 1 + (w - side) // 2, c + 1 + (w - side) // 2)
        for r, c in rng.sample(cells(side, side), n)
    ]
    taken, crates, strongest = set(corners), [], rng.choice((3, 9, 100))
    for r, c in corners:
        a, b = min(rng.randint(1, 3), w - r + 1), min(rng.randint(1, 3), w - c + 1)
        if len(under(r, c, a, b) & taken) > 1:
            a = b = 1
        taken |= under(r, c, a, b)
        crates.append((r, c, a, b, rng.randint(1, strongest)))
    for r, c in taken:
        board[r - 1][c - 1] = min(NAIL, board[r - 1][c - 1])
    return Case(board, crates, [(i, rng.randint(0, 3)) for i in rng.ints(q, 1, n)])


class Knights(Problem[Case]):
    id = "knights"
    aliases = ("royal-knight-duel", "왕실의 기사 대결", "창고의 나무 상자")
    title = Text("Crates on a rough floor", "창고의 나무 상자")
    level = "Gold III"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("chain-push",)
    exam = "2023 H2 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("w", 3, 40), Int("n", 1, "min(w*w, 30)"), Int("q", 1, 100)),
        Grid(Int("board", 0, 2), "w", "w"),
        Table(
            "crates",
            "n",
            Index("r", "w"),
            Index("c", "w"),
            Int("a", 1, "w-r+1"),
            Int("b", 1, "w-c+1"),
            Int("k", 1, 100),
        ),
        Table("pushes", "q", Index("i", "n"), Int("d", 0, 3)),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        taken = {(r + 1, c + 1) for r, c in find(case.board, PILLAR)}
        for at, crate in enumerate(case.crates):
            own = under(*crate[:4])
            require(
                taken.isdisjoint(own),
                "a crate overlaps a pillar or a crate",
                "상자가 기둥이나 다른 상자와 겹칩니다",
                at=f"crates[{at}]",
            )
            taken |= own

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.board, case.crates, case.pushes, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        w = rng.scaled(size, 4, 40, usual=12)
        return built(rng, w, rng.scaled(size, 3, min(30, w * w // 3)), rng.scaled(size, 3, 100))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "pushed-by-two",
            Case(
                filled(5, 5, 1),
                [(1, 1, 2, 1, 9), (1, 2, 1, 1, 9), (2, 2, 1, 1, 9), (1, 3, 2, 1, 9)],
                [(1, 1)] * 3,
            ),
        )
        yield (
            "large-crates",
            Case(
                filled(40, 40, 1),
                [(1, 1, 40, 9, 1), (1, 10, 9, 11, 100), (20, 10, 10, 10, 100)],
                [(1, 1)],
            ),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-store", built(rng, 5, rng.randint(3, 6), 25)


@hookimpl
def judge_problems() -> list[Knights]:
    return [Knights()]
