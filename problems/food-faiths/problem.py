"""Let each group's keenest pupil win over a row of desks, day after day."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    CharGrid,
    Format,
    Grid,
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
)
from judge.kit.grid import DOWN, LEFT, RIGHT, UP, Cell, cells, filled, inside, regions

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    d: int
    clubs: list[str]
    zeal: Rows


BITS = {"T": 1, "C": 2, "M": 4}


def leaders_of(kinds: Rows, zeal: Rows) -> list[Cell]:
    """Each gains 1 and gives 1 away, so only the leader changes: by the size of its group."""
    ranked = []
    for group in regions(kinds, int.__eq__):
        _, r, c = min((-zeal[r][c], r, c) for r, c in group)
        zeal[r][c] += len(group)
        ranked.append((bin(kinds[r][c]).count("1"), -zeal[r][c], r, c))
    return [(r, c) for _, _, r, c in sorted(ranked)]


def campaign(kinds: Rows, zeal: Rows, r: int, c: int, approached: set[Cell]) -> None:
    kind, power = kinds[r][c], zeal[r][c] - 1
    dr, dc = (UP, DOWN, LEFT, RIGHT)[zeal[r][c] % 4]
    zeal[r][c] = 1
    while power and inside(kinds, (r + dr, c + dc)):
        r, c = r + dr, c + dc
        if kinds[r][c] != kind:
            approached.add((r, c))
            if power > zeal[r][c]:
                zeal[r][c] += 1
                kinds[r][c], power = kind, power - zeal[r][c]
            else:
                zeal[r][c] += power
                kinds[r][c], power = kinds[r][c] | kind, 0


def run(n: int, d: int, clubs: list[str], zeal: Rows, trace: Trace) -> Rows:
    kinds, lines = [[BITS[letter] for letter in row] for row in clubs], []
    for _day in range(d):
        leaders = leaders_of(kinds, zeal)
        trace.after(GATHER, kinds, zeal, leaders, day=_day + 1)
        approached: set[Cell] = set()
        for r, c in leaders:
            if (r, c) not in approached:
                campaign(kinds, zeal, r, c, approached)
                trace.after(CAMPAIGN, kinds, zeal, [(r, c)], day=_day + 1, r=r + 1, c=c + 1)
        totals = [0] * 8
        for r, c in cells(n, n):
            totals[kinds[r][c]] += zeal[r][c]
        lines.append([totals[kind] for kind in (7, 3, 5, 6, 4, 2, 1)])
    return lines


def shown(kinds: Rows, zeal: Rows, leaders: list[Cell]) -> Scene:
    rows = [
        [
            "".join(k for k, bit in BITS.items() if kind & bit) + str(z)
            for kind, z in zip(*pair, strict=True)
        ]
        for pair in zip(kinds, zeal, strict=True)
    ]
    marks = {(r, c): Look(f"[{rows[r][c]}]", Tone.YELLOW) for r, c in leaders}
    return Scene([Board(rows, marks=marks, base=1)], states=[State(Text("the zeal", "열정"), zeal)])


GATHER = Step(
    "gather",
    Text(
        "Day {day}: the leaders, in [ ], have gathered zeal",
        "{day}일: 대표([ ])가 열정을 모았습니다",
    ),
    rule=Text(
        "Pupils with exactly the same clubs who are joined through shared sides form a group, "
        "which may be of one. Its leader has the most zeal; ties go to the smaller row, and "
        "then the smaller column. Every other member gives 1 zeal to the leader.",
        "속한 동아리가 정확히 같고 변을 따라 이어진 학생들이 한 모둠이 됩니다. 혼자여도 "
        "모둠입니다. 열정이 가장 큰 학생이 대표이며, 여럿이면 행이 작은 쪽, 그다음 열이 작은 "
        "쪽입니다. 나머지 학생은 각자 열정 1을 대표에게 줍니다.",
    ),
    scene=shown,
)
CAMPAIGN = Step(
    "campaign",
    Text(
        "Day {day}: the leader at ({r}, {c}) campaigns", "{day}일: ({r}, {c})의 대표가 홍보합니다"
    ),
    rule=Text(
        "A leader with zeal B campaigns up, down, left or right if B mod 4 is 0, 1, 2 or 3. "
        "Their own zeal becomes 1, and the campaign has a power x = B − 1. It visits the "
        "pupils in that direction, nearest first, until x is 0 or the room ends.",
        "열정이 B인 대표는 B를 4로 나눈 나머지가 0, 1, 2, 3일 때 각각 위, 아래, 왼쪽, "
        "오른쪽으로 홍보합니다. 자기 열정은 1이 되고 홍보의 힘은 x = B − 1입니다. x가 0이 "
        "되거나 교실이 끝날 때까지 그 방향의 학생을 가까운 순서로 찾아갑니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, d: int) -> Case:
    weights = dict(zip("TCM", rng.ints(3, 1, 5), strict=True))
    return Case(
        d,
        ["".join(rng.weighted(weights, n)) for _ in range(n)],
        rng.grid(n, n, 1, rng.choice((3, 9, 100))),
    )


class FoodFaiths(Problem[Case]):
    id = "food-faiths"
    aliases = ("mint-choco-milk", "민트 초코 우유", "동아리 홍보")
    title = Text("School clubs", "동아리 홍보")
    level = "Gold III"
    tags = ("recent", "implementation", "simulation", "bfs", "sorting")
    techniques = ("flood-fill", "tie-breaks", "many-phases")
    exam = "2025 H1 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, 50), Int("d", 1, 30)),
        CharGrid("clubs", "TCM", "n", "n"),
        Grid(Int("zeal", 1, 100), "n", "n"),
        into=Case,
    )
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> Rows:
        return run(len(case.clubs[0]), case.d, case.clubs, case.zeal, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 2, 50, usual=14)
        d = rng.scaled(size, 1, 30, usual=12)
        return built(rng, n, d)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "one-club", Case(30, ["T" * 50] * 50, filled(50, 50, 100))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-class", built(rng, 3, rng.randint(3, 9))


@hookimpl
def judge_problems() -> list[FoodFaiths]:
    return [FoodFaiths()]
