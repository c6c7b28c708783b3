"""Hang, paint and score the pieces of mobiles whose height is limited."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Command,
    Commands,
    Format,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Scene,
    SizeBounds,
    Sizes,
    Step,
    Text,
    Trace,
    hookimpl,
    require,
)


class Hang(NamedTuple):
    i: int
    p: int
    c: int
    h: int


class Paint(NamedTuple):
    i: int
    c: int


class Colour(NamedTuple):
    i: int


class Score(NamedTuple):
    pass


Order = Hang | Paint | Colour | Score


@dataclass(frozen=True)
class Case:
    commands: list[Order]


SQUARES = [bin(mask).count("1") ** 2 for mask in range(64)]


class Mobiles:
    """A stamp is a time and a colour in one number. Parents are always listed before children."""

    def __init__(self) -> None:
        self.parent: dict[int, int] = {}
        self.stamp, self.room, self.time = {-1: 0}, {-1: 101}, 0

    def hang(self, i: int, p: int, c: int, h: int) -> None:
        if self.room[p] > 1:
            self.parent[i], self.room[i] = p, min(h, self.room[p] - 1)
            self.paint(i, c)

    def paint(self, i: int, c: int) -> None:
        self.time += 8
        self.stamp[i] = self.time + c

    def colour(self, i: int) -> int:
        newest = 0
        while i != -1:
            newest, i = max(newest, self.stamp[i]), self.parent[i]
        return newest % 8

    def score(self) -> int:
        newest, masks = self.stamp.copy(), {-1: 0}
        for i, p in self.parent.items():
            if newest[p] > newest[i]:
                newest[i] = newest[p]
            masks[i] = 1 << newest[i] % 8
        for i, p in reversed(list(self.parent.items())):
            masks[p] |= masks[i]
        return sum(SQUARES[masks[i]] for i in self.parent)


def shown(mobiles: Mobiles) -> Scene:
    rows = [
        [i, p, mobiles.colour(i), mobiles.room[i] - 1] for i, p in list(mobiles.parent.items())[:20]
    ]
    title = Text(
        "Piece, parent, colour, levels allowed below", "조각, 부모, 색, 아래로 허용되는 단"
    )
    return Scene([Board(rows or [["-"]], title=title, base=None)])


def order_scene(mobiles: Mobiles, order: Order, line: str | None) -> Scene:
    values = None if line is None else {Text("prints", "출력"): line}
    named = (value for name, value in order._asdict().items() if name in ("i", "p"))
    return replace(shown(mobiles), values=values, touches=set(named))


START = Step(
    "start",
    Text("Nothing hangs yet", "아직 아무것도 없습니다"),
    rule=Text(
        "You make mobiles out of paper pieces. At first there are none. Each piece has a "
        "number, a colour from 1 to 5, and a limit. A piece's height is the number of pieces "
        "on the longest way down from it, itself included, and must never pass its limit.",
        "종잇조각으로 모빌을 만듭니다. 처음에는 아무것도 없습니다. 조각마다 번호, 1부터 "
        "5까지의 색, 한도가 있습니다. 한 조각의 높이는 그 조각에서 아래로 내려가는 가장 긴 "
        "줄에 있는 조각의 수(자신 포함)이며, 한도를 넘으면 안 됩니다.",
    ),
    scene=shown,
)
HANG = Step(
    "hang",
    Text("Try to hang piece {o.i} from {o.p}", "{o.i}번 조각을 {o.p} 아래에 달아 봅니다"),
    rule=Text(
        "If p is -1, start a new mobile with piece i, of colour c and limit h. Otherwise hang "
        "that piece from p, unless p or any piece above it would then pass its limit, in "
        "which case nothing happens. The new piece has colour c, whatever was painted before.",
        "p가 -1이면 색이 c, 한도가 h인 i번 조각으로 새 모빌을 시작합니다. 그렇지 않으면 그 "
        "조각을 p 아래에 답니다. 단, 그 때문에 p나 그 위의 어느 조각이라도 한도를 넘게 되면 "
        "아무 일도 없습니다. 전에 무엇을 칠했든 새 조각의 색은 c입니다.",
    ),
    scene=order_scene,
)
PAINT = Step(
    "paint",
    Text(
        "Paint piece {o.i} and all below it in {o.c}",
        "{o.i}번 조각과 그 아래를 {o.c}번 색으로 칠합니다",
    ),
    rule=Text(
        "Paint piece i, and all that hangs below it now, in colour c.",
        "i번 조각과 지금 그 아래에 달린 모든 조각을 색 c로 칠합니다.",
    ),
    scene=order_scene,
)
COLOUR = Step(
    "colour",
    Text("The colour of piece {o.i}", "{o.i}번 조각의 색을 묻습니다"),
    rule=Text("Print the colour of piece i.", "i번 조각의 색을 출력합니다."),
    scene=order_scene,
    prints=1,
)
SCORE = Step(
    "score",
    Text("The score of all the mobiles", "전체 점수를 묻습니다"),
    rule=Text(
        "For each piece, count the different colours among it and all that hangs below it. "
        "Print the sum of the squares of these counts, over all the mobiles.",
        "조각마다 자신과 그 아래의 조각에 있는 서로 다른 색의 수를 셉니다. 모든 모빌에 대해 "
        "그 수의 제곱을 더해 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)


def workshop(rng: Rng, q: int, mix: Sequence[int], lowest: int, top: int) -> Case:
    """Paint goes to the `top` oldest pieces, and limits are at least `lowest`."""
    kinds = rng.rationed(dict(enumerate(mix)), q - 1, {0: 19999, 1: 50000, 2: 20000, 3: 100})
    ids = iter(rng.sample(range(1, min(100000, 2 * q) + 1), 1 + kinds.count(0)))
    mobiles, pieces, found = Mobiles(), list[int](), list[Order]()
    for kind in (0, *kinds):
        if kind == 0:
            rooted = not pieces or rng.chance(0.1 / lowest**2)
            p = -1 if rooted else rng.choice(pieces[-3:] if rng.chance(0.6) else pieces)
            found.append(
                order := Hang(
                    next(ids), p, rng.randint(1, 5), rng.randint(lowest, min(100, lowest + 4))
                )
            )
            mobiles.hang(*order)
            pieces += [order.i] * (order.i in mobiles.parent)
        elif kind == 1:
            found.append(
                Paint(pieces[rng.randint(0, min(top, len(pieces)) - 1)], rng.randint(1, 5))
            )
        else:
            found.append(Colour(rng.choice(pieces)) if kind == 2 else Score())
    return Case(found)


def built(rng: Rng, q: int) -> Case:
    return workshop(rng, q, (5, 2, 3, 2), rng.choice((1, 2, 4, 96)), q)


def tallest() -> Case:
    chain: list[Order] = [Hang(i, i - 1 or -1, 1 + i % 5, 100) for i in range(1, 102)]
    return Case([*chain, Score(), Paint(1, 3), Colour(100), Hang(100000, -1, 5, 1), Score()])


class ColorTree(Problem[Case]):
    id = "color-tree"
    aliases = ("색깔 트리", "종이 모빌")
    title = Text("Paper mobiles", "종이 모빌")
    level = "Platinum IV"
    tags = ("recent", "commands", "data-structures", "trees")
    techniques = ("tree-paths",)
    exam = "2024 H1 PM"
    limits = Limits(seconds=2.5, memory_mb=256)
    format = Format(
        Line(Int("q", 1, 100000)),
        Commands(
            "commands",
            "q",
            Command(
                100,
                Int("i", 1, 100000),
                Int("p", -1, 100000),
                Int("c", 1, 5),
                Int("h", 1, 100),
                into=Hang,
                function="hang",
                most=20000,
            ),
            Command(
                200, Int("i", 1, 100000), Int("c", 1, 5), into=Paint, function="paint", most=50000
            ),
            Command(
                300, Int("i", 1, 100000), into=Colour, function="colour", returns="int", most=20000
            ),
            Command(400, into=Score, function="score", returns="int", most=100),
        ),
        into=Case,
    )
    size_bounds = SizeBounds(q=(1, 2000))
    random_tests = 24

    def validate(self, case: Case) -> None:
        mobiles, used = Mobiles(), set()
        for at, order in enumerate(case.commands):
            named = order.p if isinstance(order, Hang) else getattr(order, "i", -1)
            known = named in mobiles.room and (at or isinstance(order, Hang))
            require(
                known,
                "the command needs a piece that hangs",
                "달려 있는 조각이 필요한 명령입니다",
                at=f"commands[{at}]",
            )
            if isinstance(order, Hang):
                require(
                    order.i not in used,
                    "the number has been used before",
                    "이미 쓴 번호입니다",
                    at=f"commands[{at}].i",
                )
                used.add(order.i)
                mobiles.hang(*order)

    def solve(self, case: Case, trace: Trace) -> list[str]:
        mobiles = Mobiles()
        lines: list[str] = []
        trace.after(START, mobiles)
        for order in case.commands:
            match order:
                case Hang(i, p, c, h):
                    mobiles.hang(i, p, c, h)
                    trace.after(HANG, mobiles, order, None, o=order)
                case Paint(i, c):
                    mobiles.paint(i, c)
                    trace.after(PAINT, mobiles, order, None, o=order)
                case Colour(i):
                    lines.append(str(mobiles.colour(i)))
                    trace.after(COLOUR, mobiles, order, lines[-1], o=order)
                case Score():
                    lines.append(str(mobiles.score()))
                    trace.after(SCORE, mobiles, order, lines[-1], o=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Case:
        q = rng.scaled(size, 1, 2000, usual=200)
        return built(rng, q)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "tallest", tallest()
        yield "painted-from-the-top", workshop(rng, 90_100, (200, 500, 200, 1), 100, 2)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "few-pieces", workshop(rng, 70, (2, 3, 3, 2), 2, 9)


@hookimpl
def judge_problems() -> list[ColorTree]:
    return [ColorTree()]
