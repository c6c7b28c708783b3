"""Turn the faces of a 3x3x3 cube and read its top face."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from judge.kit import (
    Board,
    Choice,
    Format,
    Int,
    Legend,
    Limits,
    Line,
    Problem,
    Records,
    Rng,
    Row,
    Rule,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import cells

FACES = "UDFBLR"
COLOURS = "wyrogb"
MOVES = [face + sign for face in FACES for sign in "+-"]
MAX_TESTS, MAX_MOVES = 100, 1000

# Each face's stickers are numbered 0..8 in reading order, as they lie in this net:
#       U
#     L F R B
#       D
# A clockwise turn carries each strip on to the next, sticker by sticker, and the last to the first.
STRIPS = {
    "U": ("F012", "L012", "B012", "R012"),
    "D": ("F678", "R678", "B678", "L678"),
    "F": ("U678", "R036", "D210", "L852"),
    "B": ("U210", "L036", "D678", "R852"),
    "L": ("U036", "F036", "D036", "B852"),
    "R": ("U258", "B630", "D258", "F258"),
}
OWN_STRIPS = ("01", "25", "87", "63")
"""The same for the face that turns: a corner and an edge of each side."""

Cube = list[str]
"""The colours of the 54 stickers, face by face."""


class Scramble(NamedTuple):
    moves: list[str]


@dataclass(frozen=True)
class Scrambles:
    tests: list[Scramble]


def stickers(strip: str) -> list[int]:
    return [9 * FACES.index(strip[0]) + int(digit) for digit in strip[1:]]


@cache
def journeys(move: str) -> list[tuple[int, int]]:
    """Each sticker that a move carries, as its old place and its new one."""
    face, sign = move[0], move[1]
    pairs: list[tuple[int, int]] = []
    for ring in (STRIPS[face], tuple(face + strip for strip in OWN_STRIPS)):
        for strip, following in zip(ring, ring[1:] + ring[:1], strict=True):
            pairs += zip(stickers(strip), stickers(following), strict=True)
    return pairs if sign == "+" else [(new, old) for old, new in pairs]


def turned(cube: Cube, move: str) -> Cube:
    after = cube.copy()
    for old, new in journeys(move):
        after[new] = cube[old]
    return after


def top_face(cube: Cube) -> list[str]:
    return ["".join(cube[start : start + 3]) for start in (0, 3, 6)]


def describe(number: int, move: str) -> Text:
    english = dict(zip(FACES, ("top", "bottom", "front", "back", "left", "right"), strict=True))
    korean = dict(zip(FACES, ("윗", "아랫", "앞", "뒷", "왼쪽 ", "오른쪽 "), strict=True))
    way = Text("clockwise", "시계") if move[1] == "+" else Text("anticlockwise", "반시계")
    return Text(
        f"Move {number}, {move}: turn the {english[move[0]]} face {way.en}",
        f"{number}번째 회전 {move}: {korean[move[0]]}면을 {way.ko} 방향으로 돌립니다",
    )


def unfolded(cube: Cube, test: int) -> Scene:
    tones = (Tone.PLAIN, Tone.YELLOW, Tone.RED, Tone.ORANGE, Tone.GREEN, Tone.BLUE)
    legend: Legend = dict(zip(COLOURS, tones, strict=True))
    corners = {"U": (0, 4), "L": (4, 0), "F": (4, 4), "R": (4, 8), "B": (4, 12), "D": (8, 4)}
    net: list[list[str | None]] = [[None] * 15 for _ in range(11)]
    for face, (top, left) in corners.items():
        for (r, c), at in zip(cells(3, 3), stickers(face + "012345678"), strict=True):
            net[top + r][left + c] = cube[at]
    title = Text("U; then L F R B; then D", "위부터 U, L F R B, D")
    return Scene(
        [Board(net, legend, title=title, base=None)],
        values={Text("test", "테스트"): test, Text("top face", "윗면"): " ".join(top_face(cube))},
        # The output fixes which way up the top face lies; the other faces may lie any way.
        states=[
            State(Text("the top face", "윗면"), top_face(cube)),
            State(Text("the top face's nine stickers", "윗면의 스티커 아홉 개"), cube[:9]),
        ],
    )


def after_move(cube: Cube, test: int, number: int, move: str) -> Scene:
    return replace(unfolded(cube, test), caption=describe(number, move))


START = Step(
    "start",
    Text("Start from a solved cube", "다 맞춰진 큐브에서 시작합니다"),
    rule=Text(
        "Each test starts from a solved cube: U white, D yellow, F red, B orange, L green and R "
        "blue.",
        "테스트마다 다 맞춰진 큐브에서 시작합니다. U는 흰색, D는 노란색, F는 빨간색, B는 주황색, "
        "L은 초록색, R은 파란색입니다.",
    ),
    scene=unfolded,
)
TURN = Step(
    "turn",
    Text("Turn a face", "한 면을 돌립니다"),
    rule=Text(
        "A face turns with the three stickers that touch it on each side: + is clockwise, seen "
        "from outside that face. A wrong sticker on top may have been misplaced by an earlier "
        "move.",
        "한 면과 함께 이웃한 네 면의 스티커도 세 개씩 돕니다. 바깥에서 그 면을 볼 때 +가 시계 "
        "방향입니다. 윗면의 틀린 스티커는 앞선 회전에서 잘못 옮겨진 것일 수도 있습니다.",
    ),
    scene=after_move,
)
READ = Step(
    "read",
    Text("Print the top face", "윗면을 출력합니다"),
    rule=Text(
        "After a test's last move, print the top face, starting with the row that touches the "
        "back face.",
        "테스트의 마지막 회전이 끝나면 윗면을 뒷면에 닿은 줄부터 출력합니다.",
    ),
    scene=unfolded,
    prints=3,
)
FROM_BELOW = Rule(
    "from-below",
    Text(
        "D+ is clockwise as seen from below, so it goes the other way from U+.",
        "D+는 아래에서 올려다볼 때 시계 방향이므로 U+와 반대로 돕니다.",
    ),
)
FROM_BEHIND = Rule(
    "from-behind",
    Text(
        "B+ is clockwise as seen from behind, so it goes the other way from F+.",
        "B+는 뒤에서 볼 때 시계 방향이므로 F+와 반대로 돕니다.",
    ),
)
RESET = Rule(
    "reset",
    Text(
        "Each test starts from a solved cube again.",
        "테스트마다 다 맞춰진 큐브에서 다시 시작합니다.",
    ),
)


def undone(moves: list[str]) -> list[str]:
    return [move[0] + ("-" if move[1] == "+" else "+") for move in reversed(moves)]


def random_moves(rng: Rng, count: int, faces: str = FACES, signs: str = "+-") -> list[str]:
    return rng.weighted({face + sign: 1 for face in faces for sign in signs}, count)


def random_scramble(rng: Rng, count: int) -> Scramble:
    shape = rng.choice(("any", "any", "a few faces", "one way", "repeats"))
    if shape == "a few faces":
        return Scramble(random_moves(rng, count, "".join(rng.sample(FACES, rng.randint(2, 3)))))
    if shape == "one way":
        return Scramble(random_moves(rng, count, signs=rng.choice("+-")))
    moves = random_moves(rng, count)
    if shape == "repeats":
        moves = [again for move in moves for again in [move] * rng.randint(1, 4)][:count]
    return Scramble(moves)


def listed(*tests: str) -> Scrambles:
    return Scrambles([Scramble(moves.split()) for moves in tests])


class CubeTurns(Problem[Scrambles]):
    id = "cube"
    aliases = ("5373", "큐빙")
    title = Text("Cube turns", "큐빙")
    level = "Platinum V"
    tags = ("implementation", "simulation")
    techniques = ("dice",)
    exam = "2018 H2 AM"
    limits = Limits(seconds=1, memory_mb=128)
    format = Format(
        Line(Int("t", 1, MAX_TESTS)),
        Records(
            "tests",
            "t",
            Line(Int("n", 1, MAX_MOVES)),
            Row(Choice("moves", MOVES), "n"),
            into=Scramble,
        ),
        into=Scrambles,
    )

    def solve(self, case: Scrambles, trace: Trace) -> list[str]:
        lines = []
        for test, scramble in enumerate(case.tests, 1):
            cube = [colour for colour in COLOURS for _ in range(9)]
            trace.after(START, cube, test)
            for number, move in enumerate(scramble.moves, 1):
                cube = turned(cube, move)
                trace.after(TURN, cube, test, number, move)
            lines += top_face(cube)
            trace.after(READ, cube, test)
            trace.rule(RESET, when=test > 1)
            trace.rule(FROM_BELOW, when=trace and {"D+", "D-"} & {*scramble.moves})
            trace.rule(FROM_BEHIND, when=trace and {"B+", "B-"} & {*scramble.moves})
        return lines

    def generate(self, rng: Rng, size: float) -> Scrambles:
        steep = size * size  # the work is the product of two lengths
        lengths = [
            max(rng.scaled(size, 1, 25), rng.scaled(steep, 1, MAX_MOVES))
            for _ in range(rng.scaled(steep, 1, MAX_TESTS))
        ]
        return Scrambles([random_scramble(rng, length) for length in lengths])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Scrambles]]:
        yield "top-looks-the-same", listed("U+")
        yield "each-single-move", listed(*MOVES)
        yield "four-times-round", listed(*(f"{move} " * 4 for move in MOVES))
        yield "top-face-itself-turns", listed("F+ U+", "F+ U-", "L+ U+ U+")
        yield "bottom-comes-up", listed("F+ D+ B+ B+", "L- D- R+ R+", "R+ D+ F- F-")
        yield "same-test-twice", listed("R+ B-", "R+ B-")
        yield "chequerboard", listed("U+ U+ D+ D+ F+ F+ B+ B+ L+ L+ R+ R+")
        for face in FACES:
            pairs = (f"{before} {face}+ {after}" for before in MOVES[4::2] for after in MOVES[4:])
            yield f"around-{face}", listed(*pairs)
        moves = random_moves(rng, MAX_MOVES // 2)
        yield "scrambled-and-undone", Scrambles([Scramble(moves + undone(moves))])
        yield "most-tests", Scrambles([random_scramble(rng, 12) for _ in range(MAX_TESTS)])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Scrambles]]:
        faces = rng.sample(FACES, 2)
        yield "one-face", Scrambles([Scramble(random_moves(rng, MAX_MOVES, faces[0]))])
        yield "two-faces", Scrambles([Scramble(random_moves(rng, MAX_MOVES, "".join(faces)))])
        yield "many-short-tests", self.drawn(rng, t=MAX_TESTS, n=(1, 2, 3))


@hookimpl
def judge_problems() -> list[CubeTurns]:
    return [CubeTurns()]
