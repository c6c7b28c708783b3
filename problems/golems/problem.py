"""Drop crosses into a jar, and walk down from each through their doors."""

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
from judge.kit.grid import FOUR, UP_LEFT, Cell, moved


@dataclass(frozen=True)
class Case:
    r: int
    c: int
    flakes: list[tuple[int, int]]


def cross(y: int, x: int) -> list[Cell]:
    return [(y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]


def landed(
    owner: dict[Cell, Cell], rows: int, columns: int, x: int, d: int
) -> tuple[int, int, int]:
    def fits(y: int, x: int) -> bool:
        return y < rows and 1 < x < columns and owner.keys().isdisjoint(cross(y, x))

    y = -1
    while True:
        for side in (0, -1, 1):
            if fits(y + 1, x + side) and fits(y, x + side):
                y, x, d = y + 1, x + side, (d + side) % 4
                break
        else:
            return y, x, d


def lowest(owner: dict[Cell, Cell], doors: dict[Cell, Cell], start: Cell) -> int:
    reached, seen = [start], {start}
    for centre in reached:
        near = {owner[cell] for cell in cross(*doors[centre]) if cell in owner} - seen
        seen |= near
        reached += near
    return max(reached)[0] + 1


def run(r: int, c: int, flakes: list[Cell], trace: Trace) -> int:
    owner: dict[Cell, Cell] = {}
    doors: dict[Cell, Cell] = {}
    total = 0
    for column, door in flakes:
        y, x, d = landed(owner, r, c, column, door)
        if y <= 1:
            owner = {}
            trace.after(EMPTY, r, c, owner, doors, total)
            continue
        owner.update(dict.fromkeys(cross(y, x), (y, x)))
        doors[y, x] = moved((y, x), FOUR[d])
        total += lowest(owner, doors, (y, x))
        trace.after(SETTLE, r, c, owner, doors, total, y=y, x=x)
    return total


def shown(r: int, c: int, owner: dict[Cell, Cell], doors: dict[Cell, Cell], total: int) -> Scene:
    jar = [[(y, x) in owner for x in range(1, c + 1)] for y in range(1, r + 1)]
    marks = {moved(centre, UP_LEFT): Look("O", Tone.CYAN) for centre in reversed(owner.values())}
    marks |= {moved(doors[centre], UP_LEFT): Look("D", Tone.YELLOW) for centre in owner.values()}
    board = Board(
        jar, {False: Look(".", Tone.FAINT), True: Look("*", Tone.CYAN)}, marks=marks, base=1
    )
    return Scene(
        [board],
        values={Text("total", "합"): total},
        states=[
            State(Text("the filled cells", "눈이 쌓인 칸"), jar),
            State(Text("the total", "합"), total),
        ],
    )


SETTLE = Step(
    "settle",
    Text(
        "A flake settles at ({y}, {x}); D is a door", "눈송이가 ({y}, {x})에 쌓입니다. D는 문입니다"
    ),
    rule=Text(
        "Otherwise it settles, and a sprite sets out from its centre. The sprite moves freely "
        "within a flake. From that flake's door it may step to any neighbouring cell of "
        "another flake, any number of times, but never to an empty cell. The flake scores the "
        "largest row that the sprite can reach.",
        "그렇지 않으면 눈송이는 그 자리에 쌓이고 중심에서 요정이 출발합니다. 요정은 한 눈송이 "
        "안에서는 자유롭게 움직입니다. 그 눈송이의 문에서는 상하좌우로 이웃한 다른 눈송이의 "
        "어느 칸으로든 건너갈 수 있고 몇 번이든 건널 수 있지만, 빈칸으로는 가지 못합니다. "
        "요정이 갈 수 있는 가장 큰 행 번호가 그 눈송이의 점수입니다.",
    ),
    scene=shown,
)
EMPTY = Step(
    "empty",
    Text("A flake sticks out, and the jar is emptied", "눈송이가 밖으로 나와 병을 비웁니다"),
    rule=Text(
        "If it stops with any cell above row 1, the jar is emptied, of this flake too. It "
        "scores nothing, and is not dropped again.",
        "멈춘 눈송이의 한 칸이라도 1행보다 위에 있으면 그 눈송이까지 병을 모두 비웁니다. 그 "
        "눈송이는 점수가 없고 다시 떨어뜨리지도 않습니다.",
    ),
    scene=shown,
)


def built(rng: Rng, r: int, c: int, k: int) -> Case:
    low, high = rng.choice(((2, c - 1), rng.band(2, c - 1)))
    return Case(r, c, [(x, rng.randint(0, 3)) for x in rng.ints(k, low, high)])


class Golems(Problem[Case]):
    id = "golems"
    aliases = ("magical-forest-exploration", "마법의 숲 탐색", "쌓이는 눈송이")
    title = Text("Falling snowflakes", "쌓이는 눈송이")
    level = "Gold III"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("gravity", "shapes", "flood-fill")
    exam = "2024 H1 PM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("r", 5, 70), Int("c", 5, 70), Int("k", 1, 1000)),
        Table("flakes", "k", Int("x", 2, "c-1"), Int("d", 0, 3)),
        into=Case,
    )
    random_tests = 24

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.r, case.c, case.flakes, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        r = rng.scaled(size, 5, 70, usual=20)
        c = rng.scaled(size, 5, 70, usual=20)
        k = rng.scaled(size, 1, 1000, usual=200)
        return built(rng, r, c, k)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "one-column", Case(70, 70, [(35, 2)] * 1000)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-jar", built(rng, rng.randint(5, 8), rng.randint(5, 8), 30)


@hookimpl
def judge_problems() -> list[Golems]:
    return [Golems()]
