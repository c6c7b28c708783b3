"""Choose which fish a shark eats on a 4 × 4 grid, while the fish keep swimming."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Look,
    Problem,
    Rng,
    Scene,
    State,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import ARROWS, EIGHT, Cell, cells, filled, moved

SIDE = 4
CELLS = tuple(cells(SIDE, SIDE))
DIRECTIONS = dict(enumerate((EIGHT[0], *reversed(EIGHT[1:])), 1))
"""1 is up, and each later code is 45 degrees anticlockwise from the one before."""


class Fish(NamedTuple):
    number: int
    direction: int


Sea = dict[Cell, Fish]


@dataclass(frozen=True)
class Tank:
    rows: list[tuple[int, ...]]

    def sea(self) -> Sea:
        return {(r, c): Fish(*self.rows[r][2 * c : 2 * c + 2]) for r, c in CELLS}


def turn_until_free(cell: Cell, direction: int, shark: Cell) -> tuple[Cell, int]:
    """This always ends: even a corner has three neighbours, and there is one shark."""
    while (target := moved(cell, DIRECTIONS[direction])) == shark or target not in CELLS:
        direction = direction % len(DIRECTIONS) + 1
    return target, direction


def swim(sea: Sea, shark: Cell) -> None:
    places = {fish.number: cell for cell, fish in sea.items()}
    for number in sorted(places):
        cell = places[number]
        target, direction = turn_until_free(cell, sea.pop(cell).direction, shark)
        if target in sea:
            sea[cell] = sea[target]
            places[sea[cell].number] = cell
        sea[target] = Fish(number, direction)


def prey_in_line(sea: Sea, shark: Cell, direction: int) -> list[Cell]:
    ray = (moved(shark, DIRECTIONS[direction], steps) for steps in range(1, SIDE))
    return [cell for cell in ray if cell in sea]


def best_hunt(sea: Sea, shark: Cell) -> tuple[int, list[Cell]]:
    """The best score from eating the fish at `shark` onwards, and the cells eaten at."""
    sea = dict(sea)  # each branch of the search needs its own
    eaten = sea.pop(shark)
    swim(sea, shark)
    hunts = [best_hunt(sea, cell) for cell in prey_in_line(sea, shark, eaten.direction)]
    score, path = max(hunts, default=(0, []))
    return eaten.number + score, [shark, *path]


def tank(sea: Sea, marks: dict[Cell, Look | Tone], score: int) -> Scene:
    """Every search passes through the best hunt. What it keeps in the shark's cell is its own."""
    looks = filled(SIDE, SIDE, Look(".", Tone.FAINT))
    numbers: list[list[int | None]] = [[None] * SIDE for _ in range(SIDE)]
    for (r, c), fish in sea.items():
        looks[r][c] = Look(f"{fish.number}{ARROWS[DIRECTIONS[fish.direction]]}")
        numbers[r][c] = fish.number
    return Scene(
        [Board(looks, marks=marks)],
        values={Text("score", "점수"): score},
        states=[State(Text("the fish in each cell", "칸마다 있는 물고기"), numbers, base=0)],
    )


START = Step(
    "start",
    Text("The start; the best hunt follows", "처음 상태에서 최선의 선택을 따라갑니다"),
    rule=Text(
        "Each cell has a fish's number and its direction: 1 is up, and the rest go anticlockwise.",
        "칸마다 물고기의 번호와 방향이 주어집니다. 방향은 1이 위쪽이고 반시계 방향으로 이어집니다.",
    ),
    scene=tank,
)
EAT = Step(
    "eat",
    Text("The shark (S) eats fish {fish} at {at}", "상어(S)가 {at}에서 {fish}번 물고기를 먹습니다"),
    rule=Text(
        "The shark may go to any fish along its direction, past empty cells too. It eats that fish "
        "and takes its direction.",
        "상어는 자기 방향에 있는 어느 물고기에게든 갈 수 있고, 빈칸도 지나갈 수 있습니다. 그 "
        "물고기를 먹고 방향을 이어받습니다.",
    ),
    scene=tank,
)
SWIM = Step(
    "swim",
    Text(
        "The fish swim. In the shark's line: {prey}",
        "물고기가 이동합니다. 먹을 수 있는 물고기: {prey}",
    ),
    rule=Text(
        "In the order of their numbers, each fish turns anticlockwise until neither the edge nor "
        "the shark is ahead, keeps that direction, and swaps with the cell ahead.",
        "물고기는 번호순으로, 앞이 벽도 상어도 아닐 때까지 반시계 방향으로 돈 뒤 그 방향을 "
        "유지한 채 앞 칸과 자리를 바꿉니다.",
    ),
    scene=tank,
)


def replay(trace: Trace, sea: Sea, path: list[Cell]) -> None:
    score = 0
    trace.after(START, sea, {}, score)
    for shark in path:
        eaten = sea.pop(shark)
        score += eaten.number
        marks: dict[Cell, Look | Tone] = {
            shark: Look(f"S{ARROWS[DIRECTIONS[eaten.direction]]}", Tone.RED)
        }
        trace.after(EAT, sea, marks, score, fish=eaten.number, at=shark)
        swim(sea, shark)
        prey = prey_in_line(sea, shark, eaten.direction)
        listed = ", ".join(str(sea[cell].number) for cell in prey)
        marks |= dict.fromkeys(prey, Tone.YELLOW)
        nothing = Text("none, so the hunt ends", "없음(종료)")
        trace.after(SWIM, sea, marks, score, prey=listed or nothing)


def stocked(numbers: list[int], directions: list[int]) -> Tank:
    flat = [value for fish in zip(numbers, directions, strict=True) for value in fish]
    return Tank([tuple(flat[at : at + 2 * SIDE]) for at in range(0, len(flat), 2 * SIDE)])


def inward(rng: Rng, cell: Cell) -> int:
    """A direction with at least two cells ahead."""
    return rng.choice([code for code, way in DIRECTIONS.items() if moved(cell, way, 2) in CELLS])


class TeenShark(Problem[Tank]):
    id = "teen-shark"
    aliases = ("19236", "청소년 상어")
    title = Text("Teenage shark", "청소년 상어")
    level = "Gold I"
    tags = ("implementation", "simulation", "backtracking")
    techniques = ("choice-tree", "grid-walk")
    exam = "2020 H1 AM"
    limits = Limits(seconds=1, memory_mb=512, extra_time=False)
    format = Format(
        Table(
            "rows",
            SIDE,
            *(item for c in range(SIDE) for item in (Int(f"f{c}", 1, 16), Int(f"d{c}", 1, 8))),
        ),
        into=Tank,
    )

    def validate(self, case: Tank) -> None:
        seen = set()
        for (r, c), fish in case.sea().items():
            require(
                fish.number not in seen,
                f"fish {fish.number} appears twice",
                f"{fish.number}번 물고기가 두 번 나옵니다",
                at=f"rows[{r}].f{c}",
            )
            seen.add(fish.number)

    def solve(self, case: Tank, trace: Trace) -> int:
        score, path = best_hunt(case.sea(), (0, 0))
        if trace:
            replay(trace, case.sea(), path)
        return score

    def generate(self, rng: Rng, size: float) -> Tank:
        """The grid is always full, so `size` sets how far it strays from a plain one."""
        numbers, directions = list(range(1, 17)), [1] * 16
        varied = rng.sample(range(16), min(16, int(100 * size)))
        shape = rng.choice(("any", "any", "inward", "straight", "diagonal"))
        options = {"straight": (1, 3, 5, 7), "diagonal": (2, 4, 6, 8)}.get(shape, range(1, 9))
        for at, other in zip(varied, rng.shuffled(varied), strict=True):
            numbers[at] = other + 1
            directions[at] = inward(rng, CELLS[at]) if shape == "inward" else rng.choice(options)
        if rng.chance(0.95):  # five of the eight directions would end the hunt at once
            directions[0] = inward(rng, (0, 0))
        return stocked(numbers, directions)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Tank]]:
        rising = list(range(1, 17))
        for code in DIRECTIONS:
            yield (
                f"all-face-{code}",
                stocked(rising if code == 1 else rng.shuffled(rising), [code] * 16),
            )
        yield "numbers-descend", stocked(rising[::-1], [inward(rng, cell) for cell in CELLS])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Tank]]:
        tanks = [
            stocked(rng.shuffled(range(1, 17)), [inward(rng, cell) for cell in CELLS])
            for _ in range(12)
        ]
        tanks.sort(key=lambda tank: len(best_hunt(tank.sea(), (0, 0))[1]))
        yield "hunt-ends-early", tanks[0]
        yield "few-fish-left", tanks[-1]


@hookimpl
def judge_problems() -> list[TeenShark]:
    return [TeenShark()]
