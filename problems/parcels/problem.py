"""Stack rectangles in a barn, and slide them out from each side in turn."""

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
    require,
)
from judge.kit.grid import cells, filled
from judge.kit.rules import require_distinct


@dataclass(frozen=True)
class Case:
    n: int
    bales: list[tuple[int, int, int, int]]


def stacked(n: int, bales: list[tuple[int, int, int, int]]) -> list[int]:
    """The height of each one's base. Dropping them all again is the same as letting them fall."""
    tops, bases = [0] * (n + 1), []
    for _, h, w, c in bales:
        bases.append(max(tops[c : c + w]))
        tops[c : c + w] = [bases[-1] + h] * w
    return bases


def run(n: int, bales: list[tuple[int, int, int, int]], trace: Trace) -> list[int]:
    order: list[int] = []
    trace.after(STACK, n, bales)
    while bales:
        side = -1 if len(order) % 2 else 1
        spans = [
            (k, base, base + h, side * c)
            for (k, h, _, c), base in zip(bales, stacked(n, bales), strict=True)
        ]
        label = min(
            k
            for k, low, high, place in spans
            if not any(other < place and a < high and low < b for _, a, b, other in spans)
        )
        order.append(label)
        bales = [bale for bale in bales if bale[0] != label]
        trace.after(PULL, n, bales, k=label, way="←" if side > 0 else "→")
    return order


def shown(n: int, bales: list[tuple[int, int, int, int]]) -> Scene:
    barn = filled(n, n, 0)
    for (k, h, w, c), base in zip(bales, stacked(n, bales), strict=True):
        for y, x in cells(h, w):
            barn[n - 1 - base - y][c - 1 + x] = k
    return Scene(
        [Board(barn, {0: Look(".", Tone.FAINT)}, focus=(n - 1, 0), base=1)],
        states=[State(Text("the barn", "헛간"), barn)],
    )


STACK = Step(
    "stack",
    Text("All the bales have landed", "건초 더미가 모두 쌓였습니다"),
    rule=Text(
        "A barn, seen from the front, is n cells high and n wide, with columns 1 to n from "
        "the left. m rectangular bales are dropped into it from above, in order. Each falls "
        "straight down as one piece, until the floor or another bale is right beneath any of "
        "its cells. It never tips or slides.",
        "헛간을 앞에서 보면 높이와 너비가 n칸이고, 열은 왼쪽부터 1~n번입니다. 직사각형 건초 "
        "더미 m개를 위에서 차례로 떨어뜨립니다. 더미는 모양 그대로 곧게 떨어지다가, 어느 한 "
        "칸이라도 바로 아래가 바닥이거나 다른 더미이면 멈춥니다. 기울거나 미끄러지지 "
        "않습니다.",
    ),
    scene=shown,
)
PULL = Step(
    "pull",
    Text(
        "Bale {k} slides out {way}, and the rest fall",
        "{k}번이 {way} 쪽으로 빠지고 나머지가 떨어집니다",
    ),
    rule=Text(
        "Of the bales that are free on the present side, the one with the smallest label "
        "slides out. The others then fall, each as one piece, until none can fall further.",
        "이번 차례의 문으로 꺼낼 수 있는 더미 중 번호가 가장 작은 것을 꺼냅니다. 그다음 남은 "
        "더미가 각자 모양 그대로, 더 떨어질 수 없을 때까지 떨어집니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int) -> Case:
    """A bale is made smaller until there is still room for all the rest."""
    tops, bales = [0] * n, []
    largest = max(1, min(n, rng.choice((2, 3, 5)), 1 + n * n // (2 * m))) + n // 12
    for left, k in zip(
        range(m - 1, -1, -1),
        rng.sample(range(1, rng.choice((m + 3, 101, 101)) if m < 98 else 101), m),
        strict=True,
    ):
        h, w = rng.ints(2, 1, min(n, largest))
        c = rng.randint(0, n - w)
        after = [*tops[:c], *[max(tops[c : c + w]) + h] * w, *tops[c + w :]]
        if max(after) > n or n * n - sum(after) < left:
            h, w, c = 1, 1, tops.index(min(tops))
            after = [top + (at == c) for at, top in enumerate(tops)]
        tops = after
        bales.append((k, h, w, c + 1))
    return Case(n, bales)


class Parcels(Problem[Case]):
    id = "parcels"
    aliases = ("delivery-service", "택배 하차", "건초 더미")
    title = Text("Hay bales", "건초 더미")
    level = "Gold IV"
    tags = ("recent", "implementation", "simulation")
    techniques = ("gravity", "shapes")
    exam = "2025 H2 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 2, 50), Int("m", 1, "min(n*n, 100)")),
        Table(
            "bales", "m", Int("k", 1, 100), Int("h", 1, "n"), Int("w", 1, "n"), Int("c", 1, "n-w+1")
        ),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require_distinct(
            (bale[0] for bale in case.bales),
            "two bales have one label",
            "두 더미의 번호가 같습니다",
            at="bales[{}]",
        )
        for at, base in enumerate(stacked(case.n, case.bales)):
            fits = base + case.bales[at][1] <= case.n
            require(
                fits,
                "a bale sticks out at the top",
                "건초 더미가 위로 삐져나옵니다",
                at=f"bales[{at}]",
            )

    def solve(self, case: Case, trace: Trace) -> list[int]:
        return run(case.n, case.bales, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 3, 50, usual=14)
        return built(rng, n, rng.scaled(size, 3, min(100, n * n // 2)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "under-an-overhang", Case(4, [(9, 2, 1, 1), (5, 1, 3, 1), (1, 1, 1, 2), (7, 1, 1, 4)])
        yield "fills-the-barn", Case(50, [(100, 50, 50, 1)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-barn", built(rng, rng.randint(4, 6), rng.randint(4, 9))


@hookimpl
def judge_problems() -> list[Parcels]:
    return [Parcels()]
