"""Split the players into two teams of equal size whose scores are closest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from judge.kit import (
    Board,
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
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import Cell, cells, filled


@dataclass(frozen=True)
class Club:
    s: list[list[int]]


def shares(s: list[list[int]]) -> list[int]:
    """For each player, the sum of their row and their column."""
    return [sum(row) + sum(other[i] for other in s) for i, row in enumerate(s)]


def fairest_split(s: list[list[int]]) -> tuple[int, tuple[int, ...]]:
    """The smallest difference, and the team that the first player is in to get it.

    A team's shares count its own pairs twice and the pairs across the teams once. Taking away the
    whole table therefore leaves its score less the other team's.
    """
    share, total = shares(s), sum(map(sum, s))
    teams = ((0, *mates) for mates in combinations(range(1, len(s)), len(s) // 2 - 1))
    return min((abs(sum([share[i] for i in team]) - total), team) for team in teams)


def worths(s: list[list[int]]) -> Scene:
    return Scene([Board(s, {0: Tone.FAINT}, base=1)])


def split_so_far(s: list[list[int]], picked: Sequence[Sequence[int]]) -> Scene:
    marks: dict[Cell, Look | Tone] = dict.fromkeys(cells(len(s), len(s)), Look(".", Tone.FAINT))
    values: dict[Text, int] = {}
    for name, members, tone in zip("AB", picked, (Tone.BLUE, Tone.ORANGE), strict=False):
        pairs = list(permutations(members, 2))
        marks |= {(i, j): Look(str(s[i][j]), tone) for i, j in pairs}
        values[Text(f"team {name}", f"{name} 팀")] = sum(s[i][j] for i, j in pairs)
    if len(picked) == 2:
        values[Text("difference", "차이")] = max(values.values()) - min(values.values())
    return Scene([Board(s, marks=marks, base=1)], values=values)


START = Step(
    "start",
    Text("What each ordered pair is worth", "두 사람이 한 팀일 때 얻는 점수입니다"),
    rule=Text("s[i][j] and s[j][i] may differ.", "s[i][j]와 s[j][i]는 다를 수 있습니다."),
    scene=worths,
)
PICK = Step(
    "pick",
    Text(
        "In the best split, team {name} is players {players}",
        "가장 고르게 나누면 {name} 팀은 {players}번입니다",
    ),
    rule=Text(
        "Each team has half the players, and scores s[i][j] for every ordered pair of them.",
        "각 팀은 전체의 절반이고, 팀원의 모든 순서쌍 (i, j)마다 s[i][j]점을 얻습니다.",
    ),
    scene=split_so_far,
)


def replay(trace: Trace, s: list[list[int]], team: Sequence[int]) -> None:
    both = [team, [i for i in range(len(s)) if i not in team]]
    trace.after(START, s)
    for at, name in enumerate("AB"):
        players = ", ".join(str(i + 1) for i in both[at])
        trace.after(PICK, s, both[: at + 1], name=name, players=players)


def club(table: list[list[int]]) -> Club:
    for i, row in enumerate(table):
        row[i] = 0
    return Club(table)


def with_star(rng: Rng, n: int, team: Sequence[int]) -> Club:
    """Make `team` the one best choice: a star, listed first, needs the weakest players as mates."""
    table = rng.grid(n, n, 1, 3)
    for i, j in cells(n, n):
        table[i][j] += 3 * ((i not in team) + (j not in team))
        if team[0] in (i, j):
            table[i][j] += 91
    return club(table)


def coarse(rng: Rng, n: int) -> Club:
    """Multiples of one step but for a few entries, so that even large clubs seldom tie exactly."""
    step = rng.randint(15, 49)
    table = [[step * k for k in row] for row in rng.grid(n, n, 1, 100 // step)]
    for r, c in rng.sample(cells(n, n), 3):
        table[r][c] = rng.randint(1, 100)
    return club(table)


class TeamSplit(Problem[Club]):
    id = "team-split"
    aliases = ("14889", "스타트와 링크")
    title = Text("Balanced teams", "스타트와 링크")
    level = "Silver I"
    tags = ("brute-force", "backtracking")
    techniques = ("combinations",)
    exam = "2017 H2 AM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(Line(Int("n", 4, 20)), Grid(Int("s", 0, 100), "n", "n"), into=Club)

    def validate(self, case: Club) -> None:
        require(len(case.s) % 2 == 0, "n must be even", "n은 짝수여야 합니다", at="n")
        for i, row in enumerate(case.s):
            require(
                row[i] == 0,
                "the diagonal must be 0",
                "대각선의 값은 0이어야 합니다",
                at=f"s[{i}][{i}]",
            )
        for i, j in permutations(range(len(case.s)), 2):
            require(
                case.s[i][j] >= 1,
                "a value off the diagonal must be at least 1",
                "대각선 밖의 값은 1 이상이어야 합니다",
                at=f"s[{i}][{j}]",
            )

    def solve(self, case: Club, trace: Trace) -> int:
        difference, team = fairest_split(case.s)
        if trace:
            replay(trace, case.s, team)
        return difference

    def generate(self, rng: Rng, size: float) -> Club:
        n = 2 * rng.scaled(size, 2, 10)
        shape = rng.choice(("uniform", "uniform", "narrow", "star", "star", "coarse"))
        if shape == "star":
            return with_star(rng, n, rng.sample(range(n), n // 2))
        if shape == "coarse":
            return coarse(rng, n)
        low, high = rng.band(1, 100) if shape == "narrow" else (1, 100)
        return club(rng.grid(n, n, low, high))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Club]]:
        yield "all-ones", club(filled(4, 4, 1))
        yield "all-hundreds", club(filled(12, 12, 100))
        below = [[rng.randint(1, 100) if c < r else 1 for c in range(6)] for r in range(6)]
        yield "only-the-lower-half-varies", club(below)
        yield "uneven-teams-would-be-fairer", with_star(rng, 6, [2, 3, 5])
        yield "first-half-against-second", with_star(rng, 10, range(5))
        yield "first-with-the-last", with_star(rng, 10, [0, 6, 7, 8, 9])
        yield "star-comes-last", with_star(rng, 8, [7, 5, 3, 1])
        yield "best-split-comes-last", with_star(rng, 20, [0, *range(11, 20)])
        star = [[100 if 19 in (r, c) else 1 for c in range(20)] for r in range(20)]
        yield "one-star-among-twenty", club(star)
        yield "twenty-at-random", club(rng.grid(20, 20, 1, 100))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Club:
        return club(rng.grid(sizes["n"], sizes["n"], 1, 100))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Club]]:
        yield "four-players", club(rng.grid(4, 4, *rng.band(1, 100)))
        n = rng.choice((4, 6))
        yield "ones-and-hundreds", club([rng.weighted({1: 2, 100: 1}, n) for _ in range(n)])


@hookimpl
def judge_problems() -> list[TeamSplit]:
    return [TeamSplit()]
