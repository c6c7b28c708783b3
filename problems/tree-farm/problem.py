"""Run a farm on which trees feed, die, spread their seed and are fertilised, year after year."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Grid,
    Index,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Rule,
    Scene,
    State,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import EIGHT, Cell, cells, filled, neighbours
from judge.kit.rules import require_distinct

# A cell holds about as many trees as it gains nutrients in a year, and most solutions handle the
# trees one by one. The tests keep years times yearly nutrients under this, so that such a
# solution fits the short time limit in Java and Python too.
WORK = 300_000


class Tree(NamedTuple):
    x: int
    y: int
    z: int


@dataclass(frozen=True)
class Farm:
    k: int
    a: list[list[int]]
    trees: list[Tree]


@dataclass
class Plot:
    """One cell. Trees of one age are alike, so they are kept as (age, count), youngest first."""

    around: list[Cell]
    nutrients: int = 5
    living: list[tuple[int, int]] = field(default_factory=list)
    dead: list[tuple[int, int]] = field(default_factory=list)


Land = dict[Cell, Plot]


def feed(land: Land) -> None:
    for plot in land.values():
        hungry, plot.living = plot.living, []
        for age, count in hungry:
            fed = min(count, plot.nutrients // age)
            plot.nutrients -= fed * age
            if fed:
                plot.living.append((age + 1, fed))
            if fed < count:
                plot.dead.append((age, count - fed))


def decay(land: Land) -> None:
    for plot in land.values():
        while plot.dead:
            age, count = plot.dead.pop()
            plot.nutrients += age // 2 * count


def seed(land: Land) -> None:
    seedlings: Counter[Cell] = Counter()
    for plot in land.values():
        for age, count in plot.living:
            if age % 5 == 0:
                for cell in plot.around:
                    seedlings[cell] += count
    for cell, count in seedlings.items():
        land[cell].living.insert(0, (1, count))


def refill(land: Land, a: list[list[int]]) -> None:
    for (r, c), plot in land.items():
        plot.nutrients += a[r][c]


def any_dead(land: Land) -> bool:
    return any(plot.dead for plot in land.values())


def count_trees(land: Land) -> int:
    return sum(count for plot in land.values() for _, count in plot.living)


def ages(trees: list[tuple[int, int]]) -> str:
    """The ages as 1,1,5 where that fits in a cell, and otherwise the number of trees, as ×12."""
    listed = ",".join(str(age) for age, count in trees for _ in range(count))
    return (listed or ".") if len(listed) <= 5 else f"×{sum(count for _, count in trees)}"


def orchard(land: Land, n: int) -> Scene:
    rows = [[land[r, c] for c in range(n)] for r in range(n)]
    nutrients = [[plot.nutrients for plot in row] for row in rows]
    counts = [[sum(count for _, count in plot.living) for plot in row] for row in rows]
    years = [[sum(age * count for age, count in plot.living) for plot in row] for row in rows]
    boards = [
        Board(
            [[ages(plot.living) for plot in row] for row in rows],
            lambda text: Tone.FAINT if text == "." else Tone.GREEN,
            title=Text("Ages (or ×trees)", "나이 (또는 ×그루 수)"),
            base=1,
        ),
        Board(nutrients, title=Text("Nutrients", "양분"), base=1),
    ]
    if any_dead(land):
        boards.append(
            Board(
                [[ages(plot.dead) for plot in row] for row in rows],
                lambda text: Tone.FAINT if text == "." else Tone.RED,
                title=Text("Dead", "죽은 나무"),
                base=1,
            )
        )
    return Scene(
        boards,
        values={Text("living trees", "살아 있는 나무"): count_trees(land)},
        states=[
            State(Text("the nutrients", "양분"), nutrients),
            State(Text("the number of trees on each cell", "칸마다 살아 있는 나무의 수"), counts),
            State(Text("the sum of the ages on each cell", "칸마다 나무 나이의 합"), years),
        ],
    )


FEEDING = Text(
    "In each cell the youngest tree feeds first. A tree eats as many nutrients as its age and "
    "grows a year older; if there are too few, it dies without eating.",
    "칸마다 어린 나무부터 자기 나이만큼 양분을 먹고 한 살이 늘어납니다. 양분이 모자라면 먹지 "
    "않고 바로 죽습니다.",
)
START = Step(
    "start",
    Text("Every cell starts with 5 nutrients", "모든 칸의 양분이 5인 채로 시작합니다"),
    rule=Text(
        "Every cell starts with 5 nutrients. A tree is given as its row x and column y, from 1, "
        "and its age z.",
        "처음에는 모든 칸의 양분이 5입니다. 나무마다 1부터 센 행 x와 열 y, 그리고 나이 z가 "
        "주어집니다.",
    ),
    scene=orchard,
)
FEED = Step(
    "feed",
    Text("Year {year}: the trees feed and age", "{year}년째: 나무가 양분을 먹고 자랍니다"),
    rule=FEEDING,
    scene=orchard,
)
# Apart from FEED, because a solution that lets trees decay cell by cell passes through only that.
STARVE = Step(
    "starve",
    Text(
        "Year {year}: trees feed and age, or die",
        "{year}년째: 나무가 양분을 먹고 자랍니다. 못 먹으면 죽습니다",
    ),
    rule=FEEDING,
    scene=orchard,
)
DECAY = Step(
    "decay",
    Text("Year {year}: the dead trees become nutrients", "{year}년째: 죽은 나무가 양분이 됩니다"),
    rule=Text(
        "Once all have fed, each dead tree is removed and adds half its age, rounded down, to its "
        "cell's nutrients.",
        "성장이 모두 끝난 뒤, 죽은 나무는 사라지고 나무마다 나이의 절반(소수점 버림)이 그 칸의 "
        "양분에 더해집니다.",
    ),
    scene=orchard,
)
SEED = Step(
    "seed",
    Text(
        "Year {year}: any trees aged 5, 10, 15, ... seed",
        "{year}년째: 나이가 5의 배수인 나무가 있으면 번식합니다",
    ),
    rule=Text(
        "Each living tree whose age is a multiple of 5 puts a tree of age 1 on each of the eight "
        "cells around it that are on the farm.",
        "나이가 5의 배수인 살아 있는 나무는 주변 여덟 칸 중 농장 안의 칸마다 1살짜리 나무를 한 "
        "그루씩 만듭니다.",
    ),
    scene=orchard,
)
REFILL = Step(
    "refill",
    Text("Year {year}: every cell is refilled", "{year}년째: 칸마다 양분을 보충합니다"),
    rule=Text(
        "Each cell gains the nutrients that a gives for it.",
        "칸마다 a에 적힌 만큼 양분이 늘어납니다.",
    ),
    scene=orchard,
)
YOUNGEST_FIRST = Rule(
    "youngest-first",
    Text(
        "When a cell cannot feed all its trees, the youngest eat first.",
        "한 칸의 양분이 모자랄 때는 어린 나무부터 먹습니다.",
    ),
)
JUST_ENOUGH = Rule(
    "just-enough",
    Text(
        "A tree lives if the nutrients left are exactly its age.",
        "남은 양분이 나이와 정확히 같아도 나무는 먹고 자랍니다.",
    ),
)
HALVED_APART = Rule(
    "halved-apart",
    Text(
        "Half of a dead tree's age is rounded down for each tree, not for their sum.",
        "죽은 나무 나이의 절반은 합한 뒤가 아니라 나무마다 따로 소수점 아래를 버립니다.",
    ),
)


def note_feeding(trace: Trace, land: Land) -> None:
    for plot in land.values():
        trace.rule(JUST_ENOUGH, when=plot.living and not plot.nutrients)
        if plot.dead:
            # The living have grown a year since they fed.
            trace.rule(YOUNGEST_FIRST, when=plot.living and plot.living[0][0] <= plot.dead[-1][0])
            trace.rule(HALVED_APART, when=sum(count for age, count in plot.dead if age % 2) > 1)


def planted(rng: Rng, k: int, a: list[list[int]], count: int, oldest: int) -> Farm:
    places = rng.sample(cells(len(a), len(a)), count)
    return Farm(k, a, [Tree(r + 1, c + 1, rng.randint(1, oldest)) for r, c in places])


def thinned(rng: Rng, k: int, a: list[list[int]]) -> list[list[int]]:
    """Make the soil poor, from far off towards one cell, until `k` years fit in `WORK`."""
    places = cells(len(a), len(a))
    y, x = rng.choice(places)
    for r, c in sorted(places, key=lambda cell: -max(abs(cell[0] - y), abs(cell[1] - x))):
        if k * sum(map(sum, a)) > WORK:
            a[r][c] = 1
    return a


class TreeFarm(Problem[Farm]):
    id = "tree-farm"
    aliases = ("16235", "나무 재테크")
    title = Text("Tree farm", "나무 재테크")
    level = "Gold III"
    tags = ("implementation", "data-structures", "simulation")
    techniques = ("shared-cells",)
    exam = "2018 H2 PM"
    # Java keeps its usual allowance: the JVM alone can take a third of 0.3 s, and the Java
    # solutions that the original judge accepted took 0.6 to 1.4 s there.
    limits = Limits(
        seconds=0.3,
        memory_mb=512,
        extra_time=False,
        language_seconds={"python": 1.3, "pypy": 1.3, "java": 1.6},
    )
    format = Format(
        Line(Int("n", 1, 10), Int("m", 1, "n**2"), Int("k", 1, 1000)),
        Grid(Int("a", 1, 100), "n", "n"),
        Table("trees", "m", Index("x", "n"), Index("y", "n"), Int("z", 1, 10), into=Tree),
        into=Farm,
    )

    def validate(self, case: Farm) -> None:
        require_distinct(
            ((tree.x, tree.y) for tree in case.trees),
            "two trees may not start in the same cell",
            "처음에는 한 칸에 나무를 두 그루 심을 수 없습니다",
            at="trees[{}]",
        )

    def solve(self, case: Farm, trace: Trace) -> int:
        n = len(case.a)
        land = {cell: Plot(neighbours(case.a, cell, EIGHT)) for cell in cells(n, n)}
        for x, y, age in case.trees:
            land[x - 1, y - 1].living.append((age, 1))
        trace.after(START, land, n)
        for year in range(1, case.k + 1):
            feed(land)
            if trace:
                note_feeding(trace, land)
            if any_dead(land):
                trace.after(STARVE, land, n, year=year)
                decay(land)
                trace.after(DECAY, land, n, year=year)
            else:
                trace.after(FEED, land, n, year=year)
            seed(land)
            trace.after(SEED, land, n, year=year)
            refill(land, case.a)
            trace.after(REFILL, land, n, year=year)
        return count_trees(land)

    def generate(self, rng: Rng, size: float) -> Farm:
        n = rng.scaled(size, 2, 10)
        k = rng.randint(1, 8) if size < 0.1 else rng.scaled(size * size, 8, 1000)
        soils = {"poor": (2, 12), "mixed": (1, 100), "rich": (90, 100), "even": (15, 20)}
        a = thinned(rng, k, rng.grid(n, n, *soils[rng.choice(list(soils))]))
        count = n * n if size >= 1 else rng.randint(n // 2, rng.choice((n, n * n)))
        return planted(rng, k, a, count, oldest=rng.choice((4, 5, 10)))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Farm]]:
        yield "smallest", Farm(1, [[1]], [Tree(1, 1, 1)])
        yield "just-enough-food", Farm(1, [[1]], [Tree(1, 1, 5)])
        yield "starves-on-rich-soil", Farm(1, [[100]], [Tree(1, 1, 6)])
        yield "eight-seedlings", Farm(1, filled(3, 3, 1), [Tree(2, 2, 4)])
        yield "seeds-from-a-corner", Farm(1, filled(3, 3, 1), [Tree(3, 3, 4)])
        yield "x-is-the-row", Farm(3, [[1, 9], [1, 1]], [Tree(1, 2, 5)])
        yield "youngest-eats-first", Farm(3, filled(2, 2, 4), [Tree(1, 1, 4), Tree(1, 2, 4)])
        yield "lone-old-tree", Farm(190, [[100]], [Tree(1, 1, 1)])
        yield "dies-out", planted(rng, 1000, filled(4, 4, 1), 16, oldest=10)
        yield "richest-for-1000-years", planted(rng, 1000, filled(2, 2, 100), 4, oldest=4)
        yield "richest-full-farm", planted(rng, 30, filled(10, 10, 100), 100, oldest=5)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Farm]]:
        yield "dies-out", self.drawn(rng, n=(1, 2, 3), m=(1, 2), k=1000, a=(1, 2), z=range(1, 6))
        yield (
            "hangs-on",
            self.drawn(rng, n=(2, 3), m=(1, 2), k=(999, 1000), a=range(2, 9), z=(1, 4)),
        )
        yield "one-tree", self.drawn(rng, n=1, k=range(2, 60), a=range(1, 40), z=range(1, 6))
        yield "one-good-cell", self.drawn(rng, n=2, m=4, k=range(100, 1001), a=(1, 1, 1, 100))


@hookimpl
def judge_problems() -> list[TreeFarm]:
    return [TreeFarm()]
