"""Run robots along a looped belt until enough of its cells have worn out."""

from collections import deque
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
    Row,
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

    def wear(self, position: int) -> None:
        self.cells[position] -= 1
        if self.cells[position] == 0:
            self.worn_out += 1

    def unload(self) -> None:
        if self.robots and self.robots[0] == self.exit:
            del self.robots[0]

    def rotate(self) -> None:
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


def draw(trace: Trace, belt: Belt, number: int, en: str, ko: str) -> None:
    looks = [Look(str(left), Tone.PLAIN if left else Tone.RED) for left in belt.cells]
    for position in belt.robots:
        looks[position] = Look(f"R{belt.cells[position]}", Tone.YELLOW)
    n = belt.exit + 1
    title = Text(
        f"Top: positions 1 to {n}; bottom: {2 * n} to {n + 1}",
        f"윗줄: 1~{n}번 위치, 아랫줄: {2 * n}~{n + 1}번 위치",
    )
    trace.show(
        Text(f"Round {number}: {en}", f"{number}단계: {ko}") if number else Text(en, ko),
        Board([looks[:n], looks[n:][::-1]], title=title, focus=(0, 0), base=None),
        values={Text("robots", "로봇"): len(belt.robots), Text("zeros", "내구도 0"): belt.worn_out},
    )


class ConveyorBelt(Problem[Factory]):
    id = "conveyor-belt"
    aliases = ("20055", "컨베이어 벨트 위의 로봇")
    title = Text("Robots on a conveyor belt", "컨베이어 벨트 위의 로봇")
    level = "Gold V"
    tags = ("implementation", "simulation")
    exam = "2020 H2 AM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 100), Int("k", 1, "2*n")),
        Row(Int("durability", 1, 1000), "2*n"),
        into=Factory,
    )

    def solve(self, case: Factory, trace: Trace) -> int:
        belt, rounds = Belt(case), 0
        if trace.step():
            en = "Each cell shows its durability; R will mark a robot"
            draw(trace, belt, rounds, en, "칸의 수는 내구도이고, 로봇은 R로 표시합니다")
        while belt.worn_out < case.k:
            rounds += 1
            belt.rotate()
            if trace.step():
                draw(trace, belt, rounds, "the belt rotates", "벨트가 한 칸 돕니다")
            if belt.robots:
                belt.walk()
                if trace.step():
                    draw(
                        trace, belt, rounds, "robots walk if they can", "갈 수 있는 로봇이 걷습니다"
                    )
            belt.load()
            if trace.step():
                if 0 in belt.robots:
                    draw(trace, belt, rounds, "a robot is loaded", "로봇을 올립니다")
                else:
                    en = "position 1 is worn out, so no robot is loaded"
                    draw(trace, belt, rounds, en, "1번 위치의 내구도가 0이라 로봇을 못 올립니다")
        return rounds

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
