"""Add up the bubbles that meet while drifting in straight lines."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    InCases,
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
from judge.kit.grid import cells
from judge.kit.rules import require_distinct


@dataclass(frozen=True)
class Case:
    bubbles: list[tuple[int, int, int, int]]


WAYS = ((0, 1), (0, -1), (-1, 0), (1, 0))


def meetings(bubbles: list[tuple[int, int, int, int]]) -> dict[int, list[tuple[int, int]]]:
    """The pairs that would meet, by twice the time."""
    found = defaultdict(list)
    for d, (dx, dy) in enumerate(WAYS):
        for other, (ex, ey) in enumerate(WAYS[:d]):
            u, v = dx - ex, dy - ey
            lines = defaultdict(list)
            for j, (x, y, way, _) in enumerate(bubbles):
                if way == other:
                    lines[x * v - y * u].append((j, x * u + y * v))
            for i, (x, y, way, _) in enumerate(bubbles):
                for j, along in lines[x * v - y * u] if way == d else ():
                    if (gap := along - x * u - y * v) > 0:
                        found[2 * gap // (u * u + v * v)].append((i, j))
    return found


def run(bubbles: list[tuple[int, int, int, int]], trace: Trace) -> int:
    gone: set[int] = set()
    total = 0
    trace.after(START, bubbles, gone, total)
    for _time, pairs in sorted(meetings(bubbles).items()):
        popped = {each for pair in pairs if gone.isdisjoint(pair) for each in pair}
        gone |= popped
        total += sum(bubbles[each][3] for each in popped)
        if trace and popped:
            trace.after(POP, bubbles, gone, total, time=_time / 2, count=len(popped))
    return total


def shown(bubbles: list[tuple[int, int, int, int]], gone: set[int], total: int) -> Scene:
    rows = [
        [
            Look(str(v), Tone.RED) if at in gone else v
            for v in (x, y, "*" if at in gone else "↑↓←→"[d], e)
        ]
        for at, (x, y, d, e) in enumerate(bubbles[:25])
    ]
    title = Text("x, y, direction (* popped), size", "x, y, 방향(*는 터짐), 크기")
    board = Board(rows, title=title, base=None)
    return Scene(
        [board], values={Text("total", "합"): total}, states=[State(Text("the total", "합"), total)]
    )


START = Step(
    "start",
    Text("The bubbles at the start", "처음의 비눗방울입니다"),
    rule=Text(
        "n soap bubbles drift over an endless plane. All start at time 0 and move smoothly at "
        "speed 1, each in its own fixed direction: 0 is up (y grows), 1 is down, 2 is left (x "
        "falls) and 3 is right.",
        "끝없는 평면 위에 비눗방울 n개가 떠다닙니다. 모두 시각 0에 출발해 속력 1로 끊김 없이 "
        "움직이고, 방향은 바뀌지 않습니다. 방향 0은 위(y 증가), 1은 아래, 2는 왼쪽(x 감소), "
        "3은 오른쪽입니다.",
    ),
    scene=shown,
)
POP = Step(
    "pop",
    Text("At time {time:g}, {count} bubbles pop", "시각 {time:g}에 비눗방울 {count}개가 터집니다"),
    rule=Text(
        "When two or more bubbles are at the same point at the same moment, all of them pop "
        "at once. That may be between whole times, and between whole points. A bubble that "
        "has popped meets nothing later.",
        "둘 이상의 비눗방울이 같은 순간 같은 점에 있으면 그 모두가 한꺼번에 터집니다. 정수가 "
        "아닌 시각과 위치에서도 터질 수 있습니다. 터진 비눗방울은 그 뒤로 아무것과도 만나지 "
        "않습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int) -> Case:
    half = next(half for half in range(1, 99) if half * half >= n / rng.choice((1, 3)))
    gap = rng.choice((1, 1, 3, 1000 // half))
    spots = rng.sample(cells(2 * half + 1, 2 * half + 1), n)
    return Case(
        [
            ((x - half) * gap, (y - half) * gap, rng.randint(0, 3), rng.randint(1, 100))
            for x, y in spots
        ]
    )


class CollidingAtoms(Problem[Case]):
    id = "colliding-atoms"
    aliases = ("swea-5648", "원자 소멸 시뮬레이션", "떠다니는 비눗방울")
    title = Text("Drifting bubbles", "떠다니는 비눗방울")
    level = "Gold II"
    tags = ("mock", "simulation", "sorting")
    techniques = ("simultaneous-moves", "tie-breaks")
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("n", 1, 1000)),
        Table(
            "bubbles",
            "n",
            Int("x", -1000, 1000),
            Int("y", -1000, 1000),
            Int("d", 0, 3),
            Int("e", 1, 100),
        ),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        spots = (each[:2] for each in case.bubbles)
        require_distinct(
            spots,
            "two bubbles start at one point",
            "두 비눗방울의 시작 위치가 같습니다",
            at="bubbles[{}]",
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.bubbles, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 1, 1000)
        return built(rng, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "half-a-unit", Case([(0, 0, 3, 5), (1, 0, 2, 7)])
        yield "four-at-once", Case([(-1, 0, 3, 1), (1, 0, 2, 2), (0, -1, 0, 4), (0, 1, 1, 8)])
        yield "latest-meeting", Case([(-1000, 1000, 3, 3), (1000, -1000, 0, 4)])
        yield "one-line", Case([(2 * x, 0, 2 + (x < 0), 1 + x % 100) for x in range(-500, 500)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "crowded", built(rng, rng.randint(5, 12))


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(CollidingAtoms())]
