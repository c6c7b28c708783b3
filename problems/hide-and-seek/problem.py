"""Walk a spiral with a torch, while nearby rabbits hop away."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Index,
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
from judge.kit.grid import (
    ARROWS,
    DOWN,
    FOUR,
    RIGHT,
    UP_LEFT,
    Cell,
    cells,
    filled,
    manhattan,
    moved,
    opposite,
)
from judge.kit.rules import require_distinct


@dataclass(frozen=True)
class Case:
    n: int
    k: int
    rabbits: list[tuple[int, int, int]]
    bushes: list[tuple[int, int]]


def patrol(n: int) -> list[Cell]:
    """One whole round, out and back, without the return to the centre."""
    out, run = [(n // 2 + 1, n // 2 + 1)], 0
    while len(out) < n * n:
        for _ in range(run // 2 + 1):
            out.append(moved(out[-1], FOUR[run % 4]))
        run += 1
    return out[: n * n] + out[n * n - 2 : 0 : -1]


def hopped(n: int, rabbit: tuple[Cell, Cell], keeper: Cell) -> tuple[Cell, Cell]:
    cell, way = rabbit
    if manhattan(cell, keeper) > 3:
        return rabbit
    if not all(1 <= each <= n for each in moved(cell, way)):
        way = opposite(way)
    return cell if moved(cell, way) == keeper else moved(cell, way), way


def run(
    n: int, k: int, rabbits: list[tuple[int, int, int]], bushes: list[Cell], trace: Trace
) -> int:
    route, hidden, score = patrol(n), set(bushes), 0
    free = [((x, y), RIGHT if d == 1 else DOWN) for x, y, d in rabbits]
    for turn in range(1, k + 1):
        last, here, ahead = (route[(turn + at) % len(route)] for at in (-1, 0, 1))
        free = [hopped(n, rabbit, last) for rabbit in free]
        trace.after(HOP, n, free, hidden, last, here, score, turn=turn)
        beyond = (2 * ahead[0] - here[0], 2 * ahead[1] - here[1])
        lit = {here, ahead, beyond} - hidden
        left = [rabbit for rabbit in free if rabbit[0] not in lit]
        score += turn * (len(free) - len(left))
        free = left
        trace.after(LOOK, n, free, hidden, here, ahead, score, turn=turn)
    return score


def shown(
    n: int, free: list[tuple[Cell, Cell]], hidden: set[Cell], here: Cell, ahead: Cell, score: int
) -> Scene:
    counts = filled(n, n, 0)
    for (r, c), _ in free:
        counts[r - 1][c - 1] += 1
    marks = {
        (r - 1, c - 1): Look(f"({counts[r - 1][c - 1] or ' '})", Tone.GREEN) for r, c in hidden
    }
    keeper = moved(here, UP_LEFT)
    marks[keeper] = Look(ARROWS[moved(ahead, here, -1)], Tone.YELLOW)
    title = Text("Rabbits on each cell; ( ) is a bush", "칸별 토끼 수, ( )는 덤불")
    board = Board(
        counts, {0: Look(".", Tone.FAINT)}, marks=marks, focus=keeper, title=title, base=1
    )
    return Scene(
        [board],
        values={Text("score", "점수"): score},
        states=[
            State(Text("the rabbits on each cell", "칸별 토끼 수"), counts),
            State(Text("the score", "점수"), score),
        ],
    )


HOP = Step(
    "hop",
    Text("Turn {turn}: the nearby rabbits hop", "{turn}턴: 가까운 토끼가 뜁니다"),
    rule=Text(
        "Each rabbit whose row and column differ from the keeper's by at most 3 in all tries "
        "to hop. If the cell ahead is outside the park, it turns round first. Then it hops "
        "one cell forward, unless the keeper is on that cell.",
        "관리인과의 행의 차와 열의 차의 합이 3 이하인 토끼만 움직입니다. 앞 칸이 공원 밖이면 "
        "먼저 반대로 돌아섭니다. 그다음 앞 칸에 관리인이 없으면 한 칸 나아가고, 있으면 그대로 "
        "있습니다.",
    ),
    scene=shown,
)
LOOK = Step(
    "look",
    Text("Turn {turn}: the keeper steps and looks", "{turn}턴: 관리인이 움직이고 비춥니다"),
    rule=Text(
        "The keeper takes one step, and faces her next. Her torch lights her own cell and the "
        "two cells ahead. She catches all the rabbits on a lit cell that has no bush, and "
        "scores t for each. A bush hides only its own cell.",
        "관리인이 한 걸음 가고 다음 걸음의 방향을 봅니다. 손전등은 자기 칸과 앞의 두 칸을 "
        "비춥니다. 그중 덤불이 없는 칸의 토끼를 모두 잡고 한 마리마다 t점을 얻습니다. 덤불은 "
        "자기 칸만 가립니다.",
    ),
    scene=shown,
)


def built(rng: Rng, n: int, m: int, h: int, k: int) -> Case:
    n |= 1
    spots = [(r + 1, c + 1) for r, c in cells(n, n)]
    near = sorted(spots, key=lambda cell: manhattan(cell, (n // 2 + 1, n // 2 + 1)))[1 : 4 * m + 40]
    return Case(
        n, k, [(x, y, rng.randint(1, 2)) for x, y in rng.sample(near, m)], rng.sample(spots, h)
    )


class HideAndSeek(Problem[Case]):
    id = "hide-and-seek"
    aliases = ("술래잡기", "야간 순찰")
    title = Text("Night watch", "야간 순찰")
    level = "Gold I"
    tags = ("recent", "implementation", "simulation")
    techniques = ("spiral", "shared-cells", "many-phases")
    exam = "2022 H1 AM"
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 5, 99), Int("m", 1, "n*n-1"), Int("h", 1, "n*n"), Int("k", 1, 100)),
        Table("rabbits", "m", Index("x", "n"), Index("y", "n"), Int("d", 1, 2)),
        Table("bushes", "h", Index("r", "n"), Index("c", "n")),
        into=Case,
    )
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(case.n % 2, "n must be odd", "n은 홀수여야 합니다", at="n")
        centre = (case.n // 2 + 1, case.n // 2 + 1)
        for at, rabbit in enumerate(case.rabbits):
            require(
                rabbit[:2] != centre,
                "a rabbit starts at the centre",
                "토끼가 한가운데에서 시작합니다",
                at=f"rabbits[{at}]",
            )
        require_distinct(
            (each[:2] for each in case.rabbits),
            "two rabbits start on one cell",
            "두 토끼의 시작 칸이 같습니다",
            at="rabbits[{}]",
        )
        require_distinct(
            case.bushes, "two bushes share a cell", "두 덤불이 같은 칸에 있습니다", at="bushes[{}]"
        )

    def solve(self, case: Case, trace: Trace) -> int:
        return run(case.n, case.k, case.rabbits, case.bushes, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        n = rng.scaled(size, 5, 99, usual=11) | 1
        m = rng.scaled(size, 2, n * n - 1, usual=n * n - 1)
        return built(rng, n, m, rng.randint(1, 1 + m // 2), rng.scaled(size, 3, 100))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "there-and-back", built(rng, 7, 48, 20, 100)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "small-park", built(rng, 5, rng.randint(9, 24), rng.randint(6, 18), 100)


@hookimpl
def judge_problems() -> list[HideAndSeek]:
    return [HideAndSeek()]
