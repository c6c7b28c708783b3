"""Paste rectangles over older stickers, and repack them all after each."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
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
)
from judge.kit.grid import FOUR, Cell, cells, filled, moved


@dataclass(frozen=True)
class Case:
    n: int
    stickers: list[tuple[int, int, int, int]]


def is_whole(shape: set[Cell]) -> bool:
    reached = [min(shape)]
    left = shape - set(reached)
    for cell in reached:
        near = left & {moved(cell, way) for way in FOUR}
        left -= near
        reached += near
    return not left


def repacked(n: int, shapes: dict[int, set[Cell]]) -> dict[int, set[Cell]]:
    free, placed = set(cells(n, n)), {}
    for number in sorted(shapes, key=lambda each: (-len(shapes[each]), each)):
        x0, y0 = min(shapes[number])
        shape = [(x - x0, y - y0) for x, y in shapes[number]]
        for x, y in sorted(free):
            if all((x + dx, y + dy) in free for dx, dy in shape):
                placed[number] = {(x + dx, y + dy) for dx, dy in shape}
                free -= placed[number]
                break
    return placed


def score(shapes: dict[int, set[Cell]]) -> int:
    owner = {cell: number for number, shape in shapes.items() for cell in shape}
    pairs = {(owner[cell], owner.get(moved(cell, way), 0)) for cell in owner for way in FOUR}
    return sum(len(shapes[a]) * len(shapes[b]) for a, b in pairs if a < b)


def run(n: int, stickers: list[tuple[int, int, int, int]], trace: Trace) -> list[int]:
    shapes: dict[int, set[Cell]] = {}
    scores = []
    for number, (x1, y1, x2, y2) in enumerate(stickers, 1):
        new = {(x, y) for x in range(x1, x2) for y in range(y1, y2)}
        shapes = {each: shape - new for each, shape in shapes.items()}
        shapes[number] = new
        trace.after(PASTE, n, shapes, i=number)
        shapes = {each: shape for each, shape in shapes.items() if shape and is_whole(shape)}
        trace.after(PEEL, n, shapes, i=number)
        shapes = repacked(n, shapes)
        scores.append(score(shapes))
        trace.after(PACK, n, shapes, i=number, score=scores[-1])
    return scores


def shown(n: int, shapes: dict[int, set[Cell]]) -> Scene:
    page = filled(n, n, 0)
    for number, shape in shapes.items():
        for x, y in shape:
            page[x][y] = number
    board = Board(
        page,
        {0: Look(".", Tone.FAINT)},
        title=Text("x down, y across", "x는 아래로, y는 오른쪽으로"),
    )
    return Scene([board], states=[State(Text("the page", "앨범의 쪽"), page, base=0)])


PASTE = Step(
    "paste",
    Text("Sticker {i} is pasted on", "{i}번 스티커를 붙입니다"),
    rule=Text(
        "Sticker i is pasted over all the cells with x1 ≤ x < x2 and y1 ≤ y < y2. Older "
        "stickers lose those cells for good.",
        "x1 ≤ x < x2이고 y1 ≤ y < y2인 모든 칸에 i번 스티커를 붙입니다. 먼저 붙인 스티커는 그 "
        "칸들을 영영 잃습니다.",
    ),
    scene=shown,
)
PEEL = Step(
    "peel",
    Text(
        "Round {i}: any sticker that is cut apart comes off",
        "{i}라운드: 갈라진 스티커를 떼어 냅니다",
    ),
    rule=Text(
        "An older sticker whose remaining cells are no longer joined through shared sides "
        "comes off wholly. The others keep their remaining cells as their new shape.",
        "남은 칸이 변을 따라 하나로 이어지지 않게 된 스티커는 통째로 떼어 냅니다. 나머지 "
        "스티커는 남은 칸이 새 모양이 됩니다.",
    ),
    scene=shown,
)
PACK = Step(
    "pack",
    Text(
        "Round {i}: repacked, the page scores {score}",
        "{i}라운드: 옮겨 붙인 뒤의 점수는 {score}입니다",
    ),
    rule=Text(
        "All the stickers move to an empty page, one at a time: the largest first, and on a "
        "tie the older. Each is only shifted, never turned, to the place with the smallest x, "
        "and then the smallest y, at which its cells are on the page and free. One that fits "
        "nowhere is thrown away, and the rest are still tried.",
        "모든 스티커를 빈 쪽으로 하나씩 옮겨 붙입니다. 넓은 것이 먼저이고, 같으면 먼저 붙인 "
        "것이 먼저입니다. 돌리지 않고 평행 이동만 하여, 모든 칸이 쪽 안의 빈칸에 놓이는 자리 "
        "중 x가 가장 작은 곳, 그다음 y가 가장 작은 곳에 붙입니다. 붙일 자리가 없는 스티커는 "
        "버리고 다음 것을 계속합니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, q: int) -> Case:
    longest, stickers = rng.choice((2 + n // 4, 1 + n // 2, n)), []
    for _ in range(q):
        w, h = rng.ints(2, 1, min(n, longest))
        x, y = rng.randint(0, (n - w) // rng.randint(1, 3)), rng.randint(0, n - h)
        stickers.append((x, y, x + w, y + h))
    return Case(n, stickers)


class Cultures(Problem[Case]):
    id = "cultures"
    aliases = ("microbial-research", "미생물 연구", "스티커 앨범")
    title = Text("Sticker album", "스티커 앨범")
    level = "Gold II"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("shapes", "flood-fill", "many-phases")
    exam = "2025 H1 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, 15), Int("q", 1, 50)),
        Table(
            "stickers",
            "q",
            Int("x1", 0, "n-1"),
            Int("y1", 0, "n-1"),
            Int("x2", "x1+1", "n"),
            Int("y2", "y1+1", "n"),
        ),
        into=Case,
    )
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> list[int]:
        return run(case.n, case.stickers, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 2, 15)
        q = rng.scaled(size, 1, 50)
        return built(rng, n, q)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "in-a-hole", Case(3, [(0, 0, 3, 3), (1, 1, 2, 2), (0, 0, 1, 1)])
        yield "cut-in-two", Case(3, [(0, 0, 3, 3), (0, 1, 3, 2), (2, 2, 3, 3)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-page", built(rng, rng.randint(3, 5), 12)


@hookimpl
def judge_problems() -> list[Cultures]:
    return [Cultures()]
