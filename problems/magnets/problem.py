"""Turn four wheels that drag their neighbours along."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Choice,
    Format,
    Grid,
    InCases,
    Int,
    Limits,
    Line,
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
from judge.kit.grid import filled

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    wheels: Rows
    turns: list[tuple[int, int]]


def run(wheels: Rows, turns: list[tuple[int, int]], trace: Trace) -> int:
    trace.after(START, wheels)
    for w, d in turns:
        ways = [0] * 4
        ways[w - 1] = d
        for at in range(w, 4):
            if wheels[at - 1][2] != wheels[at][6]:
                ways[at] = -ways[at - 1]
        for at in reversed(range(w - 1)):
            if wheels[at][2] != wheels[at + 1][6]:
                ways[at] = -ways[at + 1]
        wheels = [wheel[-way:] + wheel[:-way] for wheel, way in zip(wheels, ways, strict=True)]
        trace.after(TURN, wheels, ways=ways)
    return sum(wheel[0] << at for at, wheel in enumerate(wheels))


def shown(wheels: Rows) -> Scene:
    marks = {(r, c): Tone.YELLOW for r in range(4) for c in (2, 6)}
    return Scene(
        [Board(wheels, marks=marks, base=None)], states=[State(Text("the wheels", "바퀴"), wheels)]
    )


START = Step(
    "start",
    Text(
        "Each row is a wheel, clockwise from the top",
        "각 행은 바퀴 하나를 맨 위부터 시계 방향으로 적은 것입니다",
    ),
    rule=Text(
        "A music box has four wheels in a row, numbered 1 to 4 from the left. Each has 8 "
        "places, numbered 0 to 7 clockwise from the top, and each place has a pin (1) or none "
        "(0). Place 2 of a wheel touches place 6 of the wheel to its right.",
        "오르골에 바퀴 네 개가 왼쪽부터 1번에서 4번까지 놓여 있습니다. 바퀴마다 맨 위부터 "
        "시계 방향으로 0번에서 7번까지 자리가 8개 있고, 각 자리에는 핀이 있거나(1) "
        "없습니다(0). 바퀴의 2번 자리는 오른쪽 바퀴의 6번 자리와 맞닿습니다.",
    ),
    scene=shown,
)
TURN = Step(
    "turn",
    Text("The wheels turn by {ways}", "각 바퀴가 {ways}만큼 돕니다"),
    rule=Text(
        "You turn a wheel by one place, k times. The neighbour of a turning wheel turns the "
        "opposite way if their touching places differed before the turn, and may pass it on. "
        "If they were equal, that neighbour and all beyond it stay still. All these wheels "
        "turn at once.",
        "바퀴 하나를 한 자리만큼 돌리는 일을 k번 합니다. 도는 바퀴의 이웃은, 돌기 전에 맞닿은 "
        "두 자리의 값이 달랐으면 반대 방향으로 돌고 그 너머로도 같은 식으로 전합니다. 값이 "
        "같았으면 그 이웃과 그 너머의 바퀴는 돌지 않습니다. 도는 바퀴는 모두 동시에 돕니다.",
    ),
    scene=shown,
)


def built(rng: Rng, k: int) -> Case:
    return Case(rng.grid(4, 8, 0, 1), [(w, rng.choice((1, -1))) for w in rng.ints(k, 1, 4)])


class Magnets(Problem[Case]):
    id = "magnets"
    aliases = ("swea-4013", "특이한 자석", "오르골")
    title = Text("Music box", "오르골")
    level = "Gold V"
    tags = ("mock", "simulation")
    techniques = ("ring-shift",)
    limits = Limits(
        seconds=3, memory_mb=256, language_seconds={"java": 3, "python": 15, "pypy": 15}
    )
    format = Format(
        Line(Int("k", 1, 20)),
        Grid(Int("wheels", 0, 1), 4, 8),
        Table("turns", "k", Int("w", 1, 4), Choice("d", (1, -1))),
        into=Case,
    )
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.wheels, case.turns, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        k = rng.scaled(size, 1, 20)
        return built(rng, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "all-turn", Case([[1, 0, 1, 0, 0, 0, 0, 1]] * 4, [(4, 1)])
        yield "all-pins", Case(filled(4, 8, 1), [(1, -1)])

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-turns", built(rng, 3)


@hookimpl
def judge_problems() -> list[InCases[Case]]:
    return [InCases(Magnets())]
