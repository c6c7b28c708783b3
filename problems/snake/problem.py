"""Steer a growing snake by a list of turns, and find when it crashes."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from judge.kit import (
    Board,
    Choice,
    Format,
    Index,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Rule,
    Scene,
    SizeBounds,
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
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    cells,
    filled,
    moved,
    turned_left,
    turned_right,
)
from judge.kit.rules import require_distinct

START = (1, 1)
MAX_APPLES, MAX_TURNS, LAST_SECOND = 100, 100, 10_000
TURNS = {"L": turned_left, "D": turned_right}


class Apple(NamedTuple):
    row: int
    column: int


class Turn(NamedTuple):
    x: int
    c: str


@dataclass(frozen=True)
class Game:
    n: int
    apples: list[Apple]
    turns: list[Turn]


def crashes(n: int, snake: deque[Cell], ahead: Cell) -> bool:
    """The tail has not moved yet, so its cell is still in the way."""
    r, c = ahead
    return not (1 <= r <= n and 1 <= c <= n) or ahead in snake


def advance(snake: deque[Cell], apples: set[Cell], ahead: Cell) -> bool:
    """Move the head, which is the last cell, and say whether it ate an apple."""
    snake.append(ahead)
    if ahead in apples:
        apples.remove(ahead)
        return True
    snake.popleft()
    return False


def flagged(n: int, held: Collection[Cell]) -> list[list[bool]]:
    flags = filled(n, n, False)
    for r, c in held:
        flags[r - 1][c - 1] = True
    return flags


def field(n: int, snake: deque[Cell], apples: set[Cell], heading: Direction) -> Scene:
    looks = dict.fromkeys(apples, Look("@", Tone.RED)) | dict.fromkeys(snake, Look("o", Tone.GREEN))
    looks[snake[-1]] = Look(ARROWS[heading], Tone.YELLOW)
    marks = {moved(cell, (-1, -1)): look for cell, look in looks.items()}
    focus = moved(snake[-1], (-1, -1))
    return Scene(
        [Board(filled(n, n, Look(".", Tone.FAINT)), marks=marks, focus=focus, base=1)],
        values={Text("length", "길이"): len(snake), Text("apples left", "남은 사과"): len(apples)},
        states=[
            State(Text("the snake's cells", "뱀이 차지한 칸"), flagged(n, snake)),
            State(Text("the apples", "사과가 있는 칸"), flagged(n, apples)),
            State(Text("the head's row", "머리의 행"), snake[-1][0]),
            State(Text("the head's column", "머리의 열"), snake[-1][1]),
        ],
    )


def crawled(
    n: int, snake: deque[Cell], apples: set[Cell], heading: Direction, ate: bool, turn: str | None
) -> Scene:
    en, ko = MOVING
    if ate:
        en, ko = "Second {second}: eat the apple at {head}", "{second}초: {head}의 사과를 먹습니다"
    if turn:
        side = Text("left", "왼쪽") if turn == "L" else Text("right", "오른쪽")
        en, ko = f"{en}, then turn {side.en}", f"{ko}. 이어서 {side.ko}으로 돕니다"
    return replace(field(n, snake, apples, heading), caption=Text(en, ko))


def crashed(n: int, snake: deque[Cell], apples: set[Cell], heading: Direction) -> Scene:
    """Solutions stop at different points of the last move."""
    return replace(field(n, snake, apples, heading), states=())


def obstacle(snake: deque[Cell], ahead: Cell) -> Text:
    if ahead not in snake:
        return Text("the wall", "벽")
    return Text("the tail", "꼬리") if ahead == snake[0] else Text("the body", "몸")


MOVING = Text("Second {second}: move to {head}", "{second}초: {head} 칸으로 이동합니다")
SET_OUT = Step(
    "start",
    Text("The snake starts at (1, 1)", "뱀은 (1, 1)에서 출발합니다"),
    rule=Text(
        "The snake starts on (1, 1) with length 1, facing right. Each apple is given as its row "
        "and then its column, from 1.",
        "뱀은 길이가 1이고 (1, 1)에서 오른쪽을 보고 있습니다. 사과의 위치는 1부터 센 행, 열 "
        "순서로 주어집니다.",
    ),
    scene=field,
)
MOVE = Step(
    "move",
    MOVING,
    rule=Text(
        "The head moves one cell ahead. An apple there is eaten and the tail stays; otherwise the "
        "tail's cell is freed. A turn for this second comes after the move: L is left and D is "
        "right.",
        "머리를 앞 칸으로 뻗습니다. 사과가 있으면 먹어 없애고 꼬리는 그대로 두며, 없으면 꼬리가 "
        "있던 칸을 비웁니다. 방향은 그 초의 이동을 마친 뒤에 바꾸고, L은 왼쪽, D는 오른쪽입니다.",
    ),
    scene=crawled,
)
CRASH = Step(
    "crash",
    Text("Second {second}: crash into {what}", "{second}초: {what}에 부딪힙니다"),
    rule=Text(
        "The game ends in the second when the cell ahead is off the board or part of the snake, "
        "its tail included.",
        "머리 앞 칸이 판 밖이거나 꼬리를 포함해 뱀이 차지한 칸이면 그 초에 게임이 끝납니다.",
    ),
    scene=crashed,
)
TAIL = Rule(
    "tail",
    Text(
        "The tail moves after the head, so entering the tail's cell is a crash.",
        "꼬리는 머리보다 나중에 움직이므로 꼬리가 있는 칸으로 들어가도 부딪힙니다.",
    ),
)
EATEN = Rule(
    "eaten",
    Text(
        "An eaten apple is gone: the snake does not grow when it comes back to that cell.",
        "먹은 사과는 없어지므로, 그 칸을 다시 지나도 뱀은 길어지지 않습니다.",
    ),
)
STRAIGHT_ON = Rule(
    "straight-on",
    Text(
        "After its last turn the snake goes straight on until it crashes.",
        "마지막으로 방향을 바꾼 뒤에는 부딪힐 때까지 앞으로만 갑니다.",
    ),
)


def steered(n: int, route: list[Direction], apples: list[Cell]) -> Game:
    """The game whose turns follow `route`, one step a second, for as long as they last."""
    turns = [
        Turn(second, "L" if after == turned_left(before) else "D")
        for second, (before, after) in enumerate(pairwise(route), 1)
        if after != before
    ]
    late = [Turn(LAST_SECOND, "L")]
    return Game(n, [Apple(*cell) for cell in apples[:MAX_APPLES]], turns[:MAX_TURNS] or late)


def explorer(rng: Rng, n: int, turns: int, apples: int) -> Game:
    """Keep clear of every crash, dropping apples on the way, until trapped or out of turns."""
    snake, visited, heading = deque([START]), {START}, RIGHT
    route: list[Direction] = []
    eaten: list[Cell] = []
    restless, hungry = rng.choice((0.6, 0.3, 2 / (n + 2))), rng.choice((0.1, 0.4, 0.9))
    while turns:
        sides = rng.shuffled([turned_left(heading), turned_right(heading)]) if route else []
        wishes = [*sides, heading] if rng.chance(restless) else [heading, *sides]
        safe = [way for way in wishes if not crashes(n, snake, moved(snake[-1], way))]
        if not safe:
            break
        turns -= safe[0] != heading
        heading, ahead = safe[0], moved(snake[-1], safe[0])
        feed = ahead not in visited and len(eaten) < apples and rng.chance(hungry)
        if advance(snake, {ahead} if feed else set(), ahead):
            eaten.append(ahead)
        visited.add(ahead)
        route.append(heading)
    spare = [(rng.randint(1, n), rng.randint(1, n)) for _ in range(apples - len(eaten))]
    missed = [cell for cell in dict.fromkeys(spare) if cell not in visited]
    return steered(n, route, rng.shuffled(eaten + missed))


def circuit(n: int, corner: Cell, size: tuple[int, int], gap: int, laps: int, left: bool) -> Game:
    """Go round a rectangle, growing until `gap` of its cells are free: 0 bites the tail."""
    height, width = size
    approach = [RIGHT] * (corner[1] - 1) + [DOWN] * (corner[0] - 1)
    lap = [RIGHT] * width + [DOWN] * height + [LEFT] * width + [UP] * height
    if left:
        lap = [DOWN] * height + [RIGHT] * width + [UP] * height + [LEFT] * width
    ring = list(accumulate(lap, moved, initial=corner))[1:-1]
    return steered(n, approach + lap * laps, ring[gap:])


def tail_chaser(rng: Rng, n: int, laps: int) -> Game:
    height, width = rng.ints(2, 1, min(n - 1, 25))
    column = rng.randint(1, n - width)
    row = rng.randint(1, n - height) if column > 1 else 1
    gap, left = rng.choice((0, 1, 1, 2)), column > 1 and rng.chance(0.5)
    return circuit(n, (row, column), (height, width), gap, laps, left)


class Snake(Problem[Game]):
    id = "snake"
    aliases = ("3190", "뱀")
    title = Text("Growing snake", "뱀")
    level = "Gold IV"
    tags = ("implementation", "data-structures", "simulation")
    techniques = ("grid-walk",)
    limits = Limits(seconds=1, memory_mb=128)
    format = Format(
        Line(Int("n", 2, 100)),
        Line(Int("k", 0, MAX_APPLES)),
        Table("apples", "k", Index("row", "n"), Index("column", "n"), into=Apple),
        Line(Int("t", 1, MAX_TURNS)),
        Table("turns", "t", Int("x", 1, LAST_SECOND), Choice("c", "DL"), into=Turn),
        into=Game,
    )
    size_bounds = SizeBounds(k=(0, "min(100, n*n-1)"))  # no apple lies on the start

    def validate(self, case: Game) -> None:
        for i, apple in enumerate(case.apples):
            require(
                apple != START,
                "no apple may be at (1, 1)",
                "(1, 1)에는 사과를 놓을 수 없습니다",
                at=f"apples[{i}]",
            )
        require_distinct(
            case.apples,
            "two apples may not share a cell",
            "한 칸에 사과를 두 개 놓을 수 없습니다",
            at="apples[{}]",
        )
        for i, (earlier, later) in enumerate(pairwise(case.turns), 1):
            require(
                earlier.x < later.x,
                "each turn must be later than the one before it",
                "방향을 바꾸는 시각은 바로 앞의 것보다 늦어야 합니다",
                at=f"turns[{i}]",
            )

    def solve(self, case: Game, trace: Trace) -> int:
        apples: set[Cell] = set(case.apples)
        snake, heading, turns = deque([START]), RIGHT, dict(case.turns)
        trace.after(SET_OUT, case.n, snake, apples, heading)
        second = 1
        while not crashes(case.n, snake, ahead := moved(snake[-1], heading)):
            ate = advance(snake, apples, ahead)
            trace.rule(EATEN, when=trace and not ate and ahead in case.apples)
            if turn := turns.get(second):
                heading = TURNS[turn](heading)
            trace.after(MOVE, case.n, snake, apples, heading, ate, turn, second=second, head=ahead)
            second += 1
        trace.after(
            CRASH, case.n, snake, apples, heading, second=second, what=obstacle(snake, ahead)
        )
        trace.rule(TAIL, when=ahead == snake[0])
        trace.rule(STRAIGHT_ON, when=second > case.turns[-1].x)
        return second

    def generate(self, rng: Rng, size: float) -> Game:
        n = rng.scaled(size, rng.randint(2, 5), 100)
        turns = rng.scaled(size, rng.randint(1, 6), MAX_TURNS)
        shape = rng.choice(("explore", "explore", "steer blindly at the end", "chase the tail"))
        if shape == "chase the tail":
            return tail_chaser(rng, n, laps=turns // 4 + 1)
        game = explorer(rng, n, turns, rng.scaled(size, rng.randint(0, 6), MAX_APPLES))
        if shape == "steer blindly at the end":
            kept = game.turns[: MAX_TURNS - 4]
            seconds = accumulate(rng.ints(4, 1, 2), initial=kept[-1].x)
            curl = [Turn(x, kept[-1].c) for x in seconds if x <= LAST_SECOND]
            return Game(n, game.apples, kept + curl[1:])
        return game

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "up-into-the-wall", Game(2, [], [Turn(1, "L")])
        yield "left-into-the-wall", Game(3, [], [Turn(2, "D"), Turn(3, "D")])
        yield "turn-at-the-crash", Game(4, [], [Turn(4, "D")])
        yield "turn-just-in-time", Game(4, [], [Turn(3, "D")])
        yield "turn-at-the-last-second", steered(100, [], [(1, c) for c in range(2, 101)])
        yield "fills-the-board", circuit(2, START, (1, 1), gap=0, laps=3, left=False)
        yield "one-behind-the-tail", circuit(2, START, (1, 1), gap=1, laps=3, left=False)
        yield "bites-the-tail-turning-left", circuit(6, (2, 3), (1, 2), gap=0, laps=2, left=True)
        yield "over-eaten-apples", circuit(6, (2, 2), (3, 2), gap=4, laps=6, left=True)
        yield "longest-snake", circuit(100, (9, 9), (25, 26), gap=1, laps=25, left=False)
        yield "longest-game", circuit(100, START, (99, 99), gap=0, laps=26, left=False)
        stairs = [RIGHT, DOWN] * 51
        yield "turn-every-second", steered(100, stairs, [(i, i) for i in range(2, 101)])
        game = explorer(rng, 30, 20, 10)
        unused = [Turn(x, "D") for x in range(LAST_SECOND - 79, LAST_SECOND + 1)]
        yield "turns-after-the-crash", Game(30, game.apples, game.turns + unused)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Game:
        free = [Apple(r + 1, c + 1) for r, c in cells(sizes["n"], sizes["n"])[1:]]
        circling = [Turn(second + 1, "D") for second in range(sizes["t"])]
        return Game(sizes["n"], rng.sample(free, sizes["k"]), circling)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "no-apples", explorer(rng, rng.randint(2, 4), MAX_TURNS, apples=0)
        yield (
            "apples-run-out",
            explorer(rng, rng.randint(3, 4), MAX_TURNS, apples=rng.randint(1, 3)),
        )
        yield "chases-its-tail", tail_chaser(rng, rng.randint(2, 4), laps=26)


@hookimpl
def judge_problems() -> list[Snake]:
    return [Snake()]
