"""Keep the longest rising runs of a tune that changes at its end."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Command,
    Commands,
    Format,
    Int,
    Keyword,
    Limits,
    Line,
    Problem,
    Rng,
    Row,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)


class Append(NamedTuple):
    h: int


class Undo(NamedTuple):
    pass


class Play(NamedTuple):
    m: int


Order = Append | Undo | Play


@dataclass(frozen=True)
class Case:
    notes: list[int]
    commands: list[Order]


class Tune:
    """Pile j has the notes whose longest rising run has j + 1 notes. A pile never rises."""

    def __init__(self, notes: list[int]) -> None:
        self.piles: list[list[int]] = []
        self.tops: list[int] = []
        self.pile_of: list[int] = []
        for h in notes:
            self.append(h)

    def append(self, h: int) -> None:
        j = bisect_left(self.tops, h)
        self.pile_of.append(j)
        if j == len(self.tops):
            self.piles.append([h])
            self.tops.append(h)
        else:
            self.piles[j].append(h)
            self.tops[j] = h

    def undo(self) -> None:
        j = self.pile_of.pop()
        self.piles[j].pop()
        if self.piles[j]:
            self.tops[j] = self.piles[j][-1]
        else:
            self.piles.pop()
            self.tops.pop()

    def play(self, m: int) -> int:
        return (self.pile_of[m - 1] + len(self.piles)) * 1000000 + self.piles[-1][0]


def shown(tune: Tune) -> Scene:
    piles = [iter(pile) for pile in tune.piles]
    lengths = [j + 1 for j in tune.pile_of]
    rows = [[next(piles[j]) for j in tune.pile_of[:25]], lengths[:25]]
    title = Text(
        "Notes, and the longest rising run to each", "음과, 그 음에서 끝나는 가장 긴 오름의 길이"
    )
    return Scene(
        [Board(rows, title=title, base=None)],
        states=[State(Text("the runs' lengths", "오름의 길이"), lengths)],
    )


def order_scene(tune: Tune, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    return replace(shown(tune), values=values)


START = Step(
    "start",
    Text("The tune at the start", "처음의 악보입니다"),
    rule=Text(
        "A tune is a row of notes, counted from 1, each with a pitch. It changes only at its end.",
        "악보는 음이 한 줄로 늘어선 것입니다. 음은 1번째부터 세고 각각 높이가 있습니다. "
        "악보는 맨 끝에서만 바뀝니다.",
    ),
    scene=shown,
)
APPEND = Step(
    "append",
    Text("Add the note {o.h}", "음 {o.h} 하나를 덧붙입니다"),
    rule=Text("Add a note of pitch h at the end.", "맨 끝에 높이가 h인 음을 덧붙입니다."),
    scene=order_scene,
)
UNDO = Step(
    "undo",
    Text("Rub out the last note", "마지막 음을 지웁니다"),
    rule=Text("Rub out the last note.", "마지막 음을 지웁니다."),
    scene=order_scene,
)
PLAY = Step(
    "play",
    Text("The best performance through note {o.m}", "{o.m}번째 음을 거치는 최선의 연주를 묻습니다"),
    rule=Text(
        "Print the best score of a performance through note m. The tune does not change.",
        "m번째 음을 거치는 연주의 최고 점수를 출력합니다. 악보는 바뀌지 않습니다.",
    ),
    scene=order_scene,
    prints=1,
)


def composed(rng: Rng, q: int, n: int, top: int, climb: int, mix: Sequence[int]) -> Case:
    """A note is `climb` times its place, plus up to `top`."""
    found, length, undo = list[Order](), n, Undo()
    for kind, h in zip(
        [*rng.weighted(dict(enumerate(mix)), q - 2), 2], rng.ints(q - 1, 1, top), strict=True
    ):
        if kind == 2:
            found.append(Play(rng.randint(1, length)))
        elif kind and length > 1:
            length -= 1
            found.append(undo)
        else:
            length += 1
            found.append(Append(h + climb * length))
    return Case([h + climb * at for at, h in enumerate(rng.ints(n, 1, top))], found)


def built(rng: Rng, q: int, n: int) -> Case:
    return composed(rng, q, n, *rng.choice(((4, 0), (12, 0), (6, 1), (999999, 0))), (4, 3, 3))


class MountainGame(Problem[Case]):
    id = "mountain-game"
    aliases = ("codetree-mountain-climbing-games", "코드트리 등산 게임", "올라가는 선율")
    title = Text("Rising melody", "올라가는 선율")
    level = "Platinum III"
    tags = ("recent", "commands", "data-structures", "binary-search", "dp")
    techniques = ("binary-search", "dp-table")
    exam = "2024 H2 PM"
    limits = Limits(seconds=1, memory_mb=80)
    format = Format(
        Line(Int("q", 2, 500000)),
        Line(Keyword(100), Int("n", 1, 50000), Row(Int("notes", 1, 999999), "n")),
        Commands(
            "commands",
            "q-1",
            Command(200, Int("h", 1, 999999), into=Append, function="append"),
            Command(300, into=Undo, function="undo"),
            Command(400, Int("m", 1, 550000), into=Play, function="play", returns="long", least=1),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(2, 2000), n=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        length = len(case.notes)
        for at, order in enumerate(case.commands):
            length += isinstance(order, Append) - isinstance(order, Undo)
            if length < getattr(order, "m", 1):
                require(
                    False,
                    "the tune is too short for this command",
                    "악보가 이 명령을 수행하기에 너무 짧습니다",
                    at=f"commands[{at}]",
                )

    def solve(self, case: Case, trace: Trace) -> list[str]:
        tune = Tune(case.notes)
        lines: list[str] = []
        trace.after(START, tune)
        for order in case.commands:
            match order:
                case Append(h):
                    tune.append(h)
                    trace.after(APPEND, tune, order, None, o=order)
                case Undo():
                    tune.undo()
                    trace.after(UNDO, tune, order, None, o=order)
                case Play(m):
                    lines.append(str(tune.play(m)))
                    trace.after(PLAY, tune, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 2, 2000, usual=150)
        n = rng.scaled(size, 1, 2000, usual=50)
        return built(rng, q, n)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield (
            "beyond-32-bits",
            Case(list(range(1, 2501)), [Play(2500), Undo(), Append(999999), Play(1)]),
        )
        yield "longest", composed(rng, 500_000, 50_000, 300, 2, (5, 3, 2))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "short-tune", composed(rng, 80, 3, 5, 0, (4, 4, 3))


@hookimpl
def judge_problems() -> list[MountainGame]:
    return [MountainGame()]
