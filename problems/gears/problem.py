"""Turn four gears in a row, each of which drives a neighbour whose touching tooth differs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    CharGrid,
    Choice,
    Format,
    Int,
    Limits,
    Line,
    Look,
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
from judge.kit.grid import EIGHT, Cell, filled

GEARS, TEETH, MAX_COMMANDS = 4, 8, 100
TOP, RIGHT_TOOTH, LEFT_TOOTH = 0, 2, 6
CLOCKWISE, ANTICLOCKWISE = 1, -1
SCORE = Text("score", "점수")


class Turn(NamedTuple):
    g: int
    d: int


@dataclass(frozen=True)
class Machine:
    gears: list[str]
    commands: list[Turn]


def engaged(gears: list[str], left: int) -> bool:
    """Whether a gear and the one to its right touch with different teeth."""
    return gears[left][RIGHT_TOOTH] != gears[left + 1][LEFT_TOOTH]


def spread_turn(gears: list[str], command: Turn) -> dict[int, int]:
    """The direction of each gear that turns, with the gears counted from 0."""
    left = right = command.g - 1
    turns = {left: command.d}
    while left > 0 and engaged(gears, left - 1):
        turns[left - 1] = -turns[left]
        left -= 1
    while right < GEARS - 1 and engaged(gears, right):
        turns[right + 1] = -turns[right]
        right += 1
    return turns


def turned(gear: str, direction: int) -> str:
    return gear[-1] + gear[:-1] if direction == CLOCKWISE else gear[1:] + gear[0]


def score(gears: list[str]) -> int:
    return sum(int(gear[TOP]) << place for place, gear in enumerate(gears))


def note_rules(trace: Trace, gears: list[str], command: Turn, turns: dict[int, int]) -> None:
    still = [left for left in range(GEARS - 1) if left not in turns and left + 1 not in turns]
    trace.rule(ALTERNATE, when=any(abs(place + 1 - command.g) > 1 for place in turns))
    trace.rule(STILL_GEAR, when=any(engaged(gears, left) for left in still))


def gears_scene(gears: list[str], turns: dict[int, int], *more: State) -> Scene:
    signs = {CLOCKWISE: Text("cw", "시계"), ANTICLOCKWISE: Text("acw", "반시계")}
    boards = []
    for place, gear in enumerate(gears):
        ring = filled(3, 3, "")
        for (dr, dc), tooth in zip(EIGHT, gear, strict=True):
            ring[1 + dr][1 + dc] = tooth
        marks: dict[Cell, Look | Tone] = {(0, 1): Tone.YELLOW}
        if place in turns:
            marks[1, 1] = Look(str(signs[turns[place]]), Tone.BLUE)
        if place > 0 and engaged(gears, place - 1):
            marks[1, 0] = Tone.GREEN
        if place < GEARS - 1 and engaged(gears, place):
            marks[1, 2] = Tone.GREEN
        title = Text(f"Gear {place + 1}", f"{place + 1}번")
        boards.append(Board(ring, marks=marks, title=title, base=None))
    teeth = State(Text("the teeth", "톱니"), [list(map(int, gear)) for gear in gears], base=0)
    return Scene(boards, values={SCORE: score(gears)}, states=[teeth, *more])


def start_scene(gears: list[str]) -> Scene:
    return gears_scene(gears, {})


def turn_scene(gears: list[str], command: Turn, turns: dict[int, int]) -> Scene:
    way = Text("clockwise", "시계") if command.d == CLOCKWISE else Text("anticlockwise", "반시계")
    driven = ", ".join(str(place + 1) for place in sorted(turns) if place + 1 != command.g)
    en = f"Command {{number}}: gear {command.g} turns {way.en}"
    ko = f"{{number}}번째 명령: {command.g}번이 {way.ko} 방향으로"
    caption = Text(f"{en}, alone", f"{ko} 혼자 돕니다")
    if driven:
        caption = Text(f"{en} and drives {driven}", f"{ko} 돌고, {driven}번도 맞물려 돕니다")
    ways = [turns.get(place, 0) for place in range(GEARS)]
    scene = gears_scene(gears, turns, State(Text("each gear's turn", "톱니바퀴별 회전 방향"), ways))
    return replace(scene, caption=caption)


def score_scene(gears: list[str]) -> Scene:
    return gears_scene(gears, {}, State(SCORE, score(gears)))


START = Step(
    "start",
    Text("The gears at the start", "처음 톱니바퀴의 모습입니다"),
    rule=Text(
        "The input gives each gear's eight teeth, clockwise from the top.",
        "입력에는 톱니바퀴마다 톱니 여덟 개가 맨 위부터 시계 방향으로 주어집니다.",
    ),
    scene=start_scene,
)
TURN = Step(
    "turn",
    Text("Command {number}: the gears turn", "{number}번째 명령: 톱니바퀴가 돕니다"),
    rule=Text(
        "Before anything turns, compare each gear's tooth 2 with tooth 6 of the gear to its right. "
        "A turning gear drives a neighbour the other way if they differ. Then all turn at once; "
        "clockwise, tooth 7 comes to the top.",
        "아무것도 돌리기 전에 왼쪽 톱니바퀴의 2번 자리와 오른쪽 톱니바퀴의 6번 자리를 비교합니다. "
        "도는 톱니바퀴와 맞닿은 값이 다른 이웃은 반대 방향으로 돕니다. 모두 동시에 돌며, 시계 "
        "방향이면 7번 자리의 톱니가 맨 위로 옵니다.",
    ),
    scene=turn_scene,
)
ADD_UP = Step(
    "score",
    Text("The top teeth give the score", "맨 위 톱니로 점수를 매깁니다"),
    rule=Text(
        "Gears 1, 2, 3 and 4 score 1, 2, 4 and 8 if their top tooth is 1.",
        "맨 위 톱니가 1이면 1번, 2번, 3번, 4번 톱니바퀴는 각각 1점, 2점, 4점, 8점을 얻습니다.",
    ),
    scene=score_scene,
)
ALTERNATE = Rule(
    "alternate",
    Text(
        "A driven gear drives the next in turn, so the directions alternate along the row.",
        "맞물려 도는 톱니바퀴는 그다음 이웃도 돌리므로, 방향이 번갈아 바뀝니다.",
    ),
)
STILL_GEAR = Rule(
    "still-gear",
    Text(
        "No gear turns beyond one that stays still.",
        "돌지 않는 톱니바퀴 너머의 톱니바퀴는 돌지 않습니다.",
    ),
)


def random_commands(rng: Rng, count: int) -> list[Turn]:
    ways = (CLOCKWISE, ANTICLOCKWISE)
    return [Turn(gear, rng.choice(ways)) for gear in rng.ints(count, 1, GEARS)]


def with_contacts(rng: Rng, differ: list[bool]) -> list[str]:
    """Random gears whose three contacts differ or not, as asked."""
    teeth = rng.grid(GEARS, TEETH, 0, 1)
    for left, differs in enumerate(differ):
        teeth[left + 1][LEFT_TOOTH] = teeth[left][RIGHT_TOOTH] ^ differs
    return ["".join(map(str, gear)) for gear in teeth]


class Gears(Problem[Machine]):
    id = "gears"
    aliases = ("14891", "톱니바퀴")
    title = Text("Four gears", "톱니바퀴")
    level = "Gold V"
    tags = ("implementation", "simulation")
    techniques = ("ring-shift", "simultaneous-moves")
    exam = "2017 H2 PM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        CharGrid("gears", "01", GEARS, TEETH),
        Line(Int("k", 1, MAX_COMMANDS)),
        Table(
            "commands",
            "k",
            Int("g", 1, GEARS),
            Choice("d", (CLOCKWISE, ANTICLOCKWISE)),
            into=Turn,
        ),
        into=Machine,
    )
    random_tests = 32

    def solve(self, case: Machine, trace: Trace) -> int:
        gears = case.gears
        trace.after(START, gears)
        for number, command in enumerate(case.commands, 1):
            turns = spread_turn(gears, command)
            if trace:
                note_rules(trace, gears, command, turns)
            for place, direction in turns.items():
                gears[place] = turned(gears[place], direction)
            trace.after(TURN, gears, command, turns, number=number)
        trace.after(ADD_UP, gears)
        return score(gears)

    def generate(self, rng: Rng, size: float) -> Machine:
        commands = random_commands(rng, rng.scaled(size, 1, MAX_COMMANDS))
        shape = rng.choice(("any", "all engaged", "one gear is driven", "one way"))
        if shape == "one gear is driven":
            commands = [Turn(commands[0].g, command.d) for command in commands]
        elif shape == "one way":
            commands = [Turn(command.g, commands[0].d) for command in commands]
        differ = [shape == "all engaged" or rng.chance(0.6) for _ in range(GEARS - 1)]
        return Machine(with_contacts(rng, differ), commands)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Machine]]:
        yield "all-zeros", Machine(["00000000"] * GEARS, [Turn(1, CLOCKWISE)])
        yield "all-ones", Machine(["11111111"] * GEARS, random_commands(rng, MAX_COMMANDS))
        yield "leading-zeros", Machine(["00000001"] * GEARS, [Turn(3, CLOCKWISE)])
        # In `chain`, a 1 comes to the top of a gear only if it turns, and turns the right way.
        chain = ["00100001", "01100000", "00100001", "01100000"]
        for gear in range(1, GEARS + 1):
            way = CLOCKWISE if gear % 2 else ANTICLOCKWISE
            yield f"gear-{gear}-drives-all", Machine(chain, [Turn(gear, way)])
        broken = ["01100001", "01000001", "01100001", "01000001"]
        yield "stops-going-right", Machine(broken, [Turn(1, CLOCKWISE)])
        yield "stops-going-left", Machine(broken, [Turn(4, ANTICLOCKWISE)])
        alone = ["10011000", "00000000", "11111111", "01100111"]
        yield "full-circle", Machine(alone, [Turn(1, CLOCKWISE)] * TEETH)
        locked = ["10101010", "01010101"] * 2
        yield "always-engaged", Machine(locked, random_commands(rng, MAX_COMMANDS - 1))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Machine]]:
        yield "few-marked-teeth", self.drawn(rng, gears="00001", k=MAX_COMMANDS)
        yield (
            "one-gear-one-way",
            self.drawn(
                rng,
                k=MAX_COMMANDS,
                g=rng.randint(1, GEARS),
                d=rng.choice((CLOCKWISE, ANTICLOCKWISE)),
            ),
        )


@hookimpl
def judge_problems() -> list[Gears]:
    return [Gears()]
