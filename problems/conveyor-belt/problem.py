"""Run robots along a looped belt until enough of its cells have worn out."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Row,
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)


@dataclass(frozen=True)
class Factory:
    n: int
    k: int
    durability: list[int]


class Belt:
    """Positions count from 0 here. `robots` holds the robots' positions, oldest first."""

    def __init__(self, factory: Factory) -> None:
        self.cells = deque(factory.durability)
        self.robots: list[int] = []
        self.exit = factory.n - 1
        self.worn_out = 0
        self.rounds = 0

    def wear(self, position: int) -> None:
        self.cells[position] -= 1
        if self.cells[position] == 0:
            self.worn_out += 1

    def unload(self) -> None:
        if self.robots and self.robots[0] == self.exit:
            del self.robots[0]

    def rotate(self) -> None:
        self.rounds += 1
        self.cells.rotate(1)
        self.robots = [position + 1 for position in self.robots]
        self.unload()

    def walk(self) -> None:
        ahead = None
        for at, position in enumerate(self.robots):
            if position + 1 != ahead and self.cells[position + 1] > 0:
                self.robots[at] += 1
                self.wear(position + 1)
            ahead = self.robots[at]
        self.unload()

    def load(self) -> None:
        if self.cells[0] > 0:
            self.robots.append(0)
            self.wear(0)


def running(belt: Belt) -> Scene:
    looks = [Look(str(left), Tone.PLAIN if left else Tone.RED) for left in belt.cells]
    for position in belt.robots:
        looks[position] = Look(f"R{belt.cells[position]}", Tone.YELLOW)
    n = belt.exit + 1
    title = Text(
        f"Top: positions 1 to {n}; bottom: {2 * n} to {n + 1}",
        f"윗줄: 1~{n}번 위치, 아랫줄: {2 * n}~{n + 1}번 위치",
    )
    # Many solutions leave the cells where they are, and move the loading point instead.
    unturned = belt.cells.copy()
    unturned.rotate(-belt.rounds)
    # Position n is left out, since some take a robot off it only before the next move.
    taken = [position in belt.robots for position in range(belt.exit)]
    return Scene(
        [Board([looks[:n], looks[n:][::-1]], title=title, focus=(0, 0), base=None)],
        values={Text("robots", "로봇"): len(belt.robots), Text("zeros", "내구도 0"): belt.worn_out},
        states=[
            State(Text("the durability at each position", "위치별 내구도"), list(belt.cells)),
            State(
                Text("the durabilities in input order", "입력 순서대로 본 내구도"), list(unturned)
            ),
            State(Text("the positions with a robot", "로봇이 있는 위치"), taken),
        ],
    )


def loaded(belt: Belt) -> Scene:
    if 0 in belt.robots:
        return running(belt)
    refused = Text(
        "Round {number}: position 1 is worn out, so no robot is loaded",
        "{number}단계: 1번 위치의 내구도가 0이라 로봇을 못 올립니다",
    )
    return replace(running(belt), caption=refused)


START = Step(
    "start",
    Text(
        "Each cell shows its durability; R will mark a robot",
        "칸의 수는 내구도이고, 로봇은 R로 표시합니다",
    ),
    rule=Text(
        "The input gives the durabilities at positions 1 to 2n. There is no robot at first.",
        "입력에는 1번부터 2n번 위치까지의 내구도가 주어집니다. 처음에는 로봇이 없습니다.",
    ),
    scene=running,
)
ROTATE = Step(
    "rotate",
    Text("Round {number}: the belt rotates", "{number}단계: 벨트가 한 칸 돕니다"),
    rule=Text(
        "Every cell moves to the next position with its durability and its robot. A robot that "
        "reaches position n gets off at once.",
        "모든 칸이 내구도와 로봇을 지닌 채 다음 위치로 옮겨 갑니다. n번 위치에 닿은 로봇은 즉시 "
        "내립니다.",
    ),
    scene=running,
)
WALK = Step(
    "walk",
    Text("Round {number}: robots walk if they can", "{number}단계: 갈 수 있는 로봇이 걷습니다"),
    rule=Text(
        "Oldest first, each robot steps onto the next cell if it has no robot and a durability "
        "of 1 or more, which then falls by 1. A robot that reaches position n gets off at once.",
        "먼저 올린 로봇부터, 다음 칸에 로봇이 없고 내구도가 1 이상이면 그 칸으로 가고 내구도가 1 "
        "줄어듭니다. n번 위치에 닿은 로봇은 즉시 내립니다.",
    ),
    scene=running,
)
LOAD = Step(
    "load",
    Text("Round {number}: a robot is loaded", "{number}단계: 로봇을 올립니다"),
    rule=Text(
        "If the cell at position 1 has a durability of 1 or more, a robot is put on it and the "
        "durability falls by 1.",
        "1번 위치에 있는 칸의 내구도가 1 이상이면 로봇을 올리고, 그 칸의 내구도가 1 줄어듭니다.",
    ),
    scene=loaded,
)
WALKS_OFF = Rule(
    "walks-off",
    Text(
        "A robot that walks to position n wears that cell, and gets off at once.",
        "걸어서 n번 위치에 닿은 로봇도 그 칸의 내구도를 줄이고, 즉시 내립니다.",
    ),
)
QUEUE = Rule(
    "queue",
    Text(
        "The oldest robot walks first, so the one behind may step into the cell that it leaves.",
        "먼저 올린 로봇부터 움직이므로, 뒤의 로봇은 앞의 로봇이 방금 비운 칸으로 갈 수 있습니다.",
    ),
)
MORE_THAN_K = Rule(
    "more-than-k",
    Text(
        "The belt stops at k or more zeros; the count can jump past k.",
        "내구도가 0인 칸이 k개 이상이면 멈춥니다. 한 단계 만에 k개를 넘어설 수도 있습니다.",
    ),
)


def note_rules(trace: Trace, belt: Belt) -> None:
    """Just before the robots walk."""
    trace.rule(WALKS_OFF, when=belt.robots[0] + 1 == belt.exit and belt.cells[belt.exit])
    for ahead, behind in pairwise(belt.robots):
        trace.rule(QUEUE, when=behind + 1 == ahead and belt.cells[ahead] and belt.cells[ahead + 1])


class ConveyorBelt(Problem[Factory]):
    id = "conveyor-belt"
    aliases = ("20055", "컨베이어 벨트 위의 로봇")
    title = Text("Robots on a conveyor belt", "컨베이어 벨트 위의 로봇")
    level = "Gold V"
    tags = ("implementation", "simulation")
    techniques = ("ring-shift",)
    exam = "2020 H2 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 100), Int("k", 1, "2*n")),
        Row(Int("durability", 1, 1000), "2*n"),
        into=Factory,
    )

    def solve(self, case: Factory, trace: Trace) -> int:
        belt = Belt(case)
        trace.after(START, belt)
        while belt.worn_out < case.k:
            belt.rotate()
            trace.after(ROTATE, belt, number=belt.rounds)
            if belt.robots:
                if trace:
                    note_rules(trace, belt)
                belt.walk()
                trace.after(WALK, belt, number=belt.rounds)
            belt.load()
            trace.after(LOAD, belt, number=belt.rounds)
        trace.rule(MORE_THAN_K, when=belt.worn_out > case.k)
        return belt.rounds

    def generate(self, rng: Rng, size: float) -> Factory:
        n = rng.scaled(size, 2, 100) + (rng.randint(0, 3) if 0.05 < size < 0.3 else 0)
        top = rng.scaled(size * size, 4, 1000)
        shape = rng.choice(("any", "any", "nearly equal", "weak spots"))
        if shape == "nearly equal":
            durability = rng.ints(2 * n, top - 1, top)
        elif shape == "weak spots":
            durability = [1 if rng.chance(0.2) else left for left in rng.ints(2 * n, 2, top)]
        else:
            durability = rng.ints(2 * n, 1, top)
        # The last cells wear by 1 a lap. On a long, sturdy belt that takes over 100,000 rounds,
        # which is too many for a plain solution in CPython, so such a belt stops earlier.
        most = 2 * n if n * top <= 10_000 else n
        return Factory(n, rng.choice((most, *rng.ints(3, 1, most))), durability)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Factory]]:
        yield "smallest", Factory(2, 1, [1, 1, 1, 1])
        yield "shortest-belt-sturdiest-cells", Factory(2, 4, [1000] * 4)
        yield "walk-onto-the-exit", Factory(3, 2, [9, 9, 9, 9, 9, 2])
        yield "zeros-jump-past-k", Factory(4, 2, [3, 3, 1, 1, 2, 2, 3, 1])
        yield "queue-behind-a-worn-cell", Factory(8, 6, [9] * 12 + [5, 5, 5, 1])
        yield "one-sturdy-cell", Factory(5, 10, [1] * 9 + [1000])
        yield "longest-belt-weakest-cells", Factory(100, 200, [1] * 200)
        yield "first-zero-stops", Factory(100, 1, rng.ints(200, 900, 1000))
        yield "longest-belt-wears-out", Factory(100, 200, rng.ints(200, 1, 250))
        yield "largest", Factory(100, 200, [1000] * 200)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Factory]]:
        yield "last-cells-hold-out", self.drawn(rng, n=(2, 3, 4), k=8, durability=(1, 1, 2, 1000))
        yield "short-and-sturdy", self.drawn(rng, n=(2, 3), durability=range(900, 1001))
        yield "short-and-weak", self.drawn(rng, n=(2, 3), durability=(1, 2, 3))


@hookimpl
def judge_problems() -> list[ConveyorBelt]:
    return [ConveyorBelt()]
