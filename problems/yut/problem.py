"""Share ten rolls among four tokens on a branching track, for the highest score."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Look,
    Problem,
    Rng,
    Row,
    Scene,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)

START, END = "START", "END"
TOKENS = 4
ROLLS = 10

ROUTES = (
    (START, *map(str, range(2, 41, 2)), END),
    ("a13", "a16", "a19", "m25"),
    ("b22", "b24", "m25"),
    ("c28", "c27", "c26", "m25"),
    ("m25", "m30", "m35", "40"),
)
NEXT = {cell: following for route in ROUTES for cell, following in pairwise(route)}
BRANCHES = {"10": "a13", "20": "b22", "30": "c28"}

Places = tuple[str, ...]
"""Where the tokens stand. Tokens are alike, so sorting the cells merges equal positions."""

Plan = tuple[int, tuple[str, ...]]
"""A total score, and the cell from which each move starts."""


@dataclass(frozen=True)
class Game:
    rolls: list[int]


@cache
def advance(cell: str, roll: int) -> tuple[str, int]:
    """Where a move ends, and what it scores. Only its first step can enter a branch."""
    cell = BRANCHES.get(cell, NEXT[cell])
    for _ in range(roll - 1):
        cell = NEXT.get(cell, END)
    return cell, 0 if cell == END else int(cell.lstrip("abcm"))


def after_move(places: Places, source: str, target: str) -> Places:
    tokens = list(places)
    tokens[tokens.index(source)] = target
    return tuple(sorted(tokens))


def play_roll(plans: dict[Places, Plan], roll: int) -> dict[Places, Plan]:
    """Try the roll on every token, keeping the best way to reach each position."""
    best: dict[Places, Plan] = {}
    for places, (total, sources) in plans.items():
        for source in dict.fromkeys(places):
            if source == END:
                continue
            target, score = advance(source, roll)
            if target == END or target not in places:
                reached = after_move(places, source, target)
                if reached not in best or total + score > best[reached][0]:
                    best[reached] = total + score, (*sources, source)
    return best


def track(places: Places, total: int) -> Scene:
    def look(cell: str) -> Look:
        if cell in places:
            return Look(f"[{cell}]", Tone.YELLOW)
        return Look(cell, Tone.BLUE if cell in BRANCHES else Tone.FAINT)

    outer = [ROUTES[0][at : at + 5] for at in range(1, 21, 5)]
    inner = [route[:-1] for route in ROUTES[1:]]
    return Scene(
        [
            Board(outer, look, title=Text("Outer track", "바깥 길"), base=None),
            Board(inner, look, title=Text("Inner paths", "안쪽 길"), base=None),
        ],
        values={
            Text("on START", "START의 말"): places.count(START),
            Text("on END", "END의 말"): places.count(END),
            Text("total", "총점"): total,
        },
    )


OPENING = Step(
    "start",
    Text("The best play follows; [ ] marks a token", "최선의 진행입니다. [ ]는 말이 있는 칸입니다"),
    rule=Text("All four tokens begin on START.", "말 네 개는 모두 START에서 출발합니다."),
    scene=track,
)
MOVE = Step(
    "move",
    Text(
        "Roll {number} is {roll}: {source} → {target} scores {score}",
        "{number}번째 눈은 {roll}: {source} → {target}, {score}점을 얻습니다",
    ),
    rule=Text(
        "Only a token that starts from the outer 10, 20 or 30 takes an inner path. It may not stop "
        "where another token stands, except on END.",
        "바깥 길의 10, 20, 30에서 출발하는 말만 안쪽 길로 들어갑니다. END가 아니면 다른 말이 있는 "
        "칸에 멈출 수 없습니다.",
    ),
    scene=track,
)


def replay(trace: Trace, rolls: list[int], sources: tuple[str, ...]) -> None:
    places, total = (START,) * TOKENS, 0
    trace.after(OPENING, places, total)
    for number, (roll, source) in enumerate(zip(rolls, sources, strict=True), 1):
        target, score = advance(source, roll)
        places, total = after_move(places, source, target), total + score
        trace.after(
            MOVE, places, total, number=number, roll=roll, source=source, target=target, score=score
        )


def walk_to_branch(rng: Rng, steps: int) -> list[int]:
    """Rolls that add up to `steps`."""
    rolls: list[int] = []
    while left := steps - sum(rolls):
        rolls.append(min(left, rng.randint(2, 5)))
    return rng.shuffled(rolls)


class Yut(Problem[Game]):
    id = "yut"
    aliases = ("17825", "주사위 윷놀이")
    title = Text("Yut with a die", "주사위 윷놀이")
    level = "Gold II"
    tags = ("implementation", "brute-force", "simulation", "backtracking")
    techniques = ("choice-tree",)
    exam = "2019 H2 PM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(Row(Int("rolls", 1, 5), ROLLS), into=Game)
    random_tests = 38

    def solve(self, case: Game, trace: Trace) -> int:
        plans: dict[Places, Plan] = {(START,) * TOKENS: (0, ())}
        for roll in case.rolls:
            plans = play_roll(plans, roll)
        total, sources = max(plans.values())
        if trace:
            replay(trace, case.rolls, sources)
        return total

    def generate(self, rng: Rng, size: float) -> Game:
        """There are always ten rolls, so `size` sets how many of them are more than a plain 1."""
        shape = rng.choice(("any", "two values", "high", "land on a branch"))
        if shape == "two values":
            pair = rng.sample(range(1, 6), 2)
            rolls = [rng.choice(pair) for _ in range(ROLLS)]
        elif shape == "high":
            rolls = rng.weighted({2: 1, 3: 1, 4: 2, 5: 5}, ROLLS)
        elif shape == "land on a branch":
            rolls = [*walk_to_branch(rng, rng.choice((5, 10, 15))), *rng.ints(ROLLS, 1, 5)]
        else:
            rolls = rng.ints(ROLLS, 1, 5)
        kept = rng.scaled(min(1, 5 * size), 1, ROLLS) + 3
        return Game([*rolls[:kept], *[1] * ROLLS][:ROLLS])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        for roll in range(1, 6):
            yield f"every-roll-is-{roll}", Game([roll] * ROLLS)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "tokens-run-out", self.drawn(rng, rolls=(3, 4, 5, 5, 5, 5))
        yield "tokens-crowd-the-start", self.drawn(rng, rolls=(1, 1, 2))


@hookimpl
def judge_problems() -> list[Yut]:
    return [Yut()]
