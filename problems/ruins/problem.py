"""Turn the best block of a box of sweets, and take every group of three."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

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
    Row,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import Cell, cells, copied, regions, rotated

Rows = list[list[int]]


@dataclass(frozen=True)
class Case:
    k: int
    board: Rows
    bag: list[int]


def matched(board: Rows) -> list[Cell]:
    return [cell for group in regions(board, int.__eq__) if len(group) >= 3 for cell in group]


def turned(board: Rows, turns: int, top: int, left: int) -> Rows:
    after = copied(board)
    for r, row in enumerate(rotated([row[left : left + 3] for row in board[top : top + 3]], turns)):
        after[top + r][left : left + 3] = row
    return after


def run(k: int, board: Rows, bag: list[int], trace: Trace) -> Rows:
    supply, scores = iter(bag), []
    trace.after(START, board, [])
    for _turn in range(k):
        options = (
            turned(board, turns, top, left) for turns in (1, 2, 3) for left, top in cells(3, 3)
        )
        board = max(options, key=lambda each: len(matched(each)))
        taken = matched(board)
        if not taken:
            break
        trace.after(TURN, board, taken, turn=_turn + 1)
        scores.append(0)
        while taken:
            scores[-1] += len(taken)
            for r, c in sorted(taken, key=lambda cell: (cell[1], -cell[0])):
                board[r][c] = next(supply)
            taken = matched(board)
            trace.after(REFILL, board, taken, turn=_turn + 1, score=scores[-1])
    return [scores]


def shown(board: Rows, taken: list[Cell]) -> Scene:
    marks = {(r, c): Look(f"[{board[r][c]}]", Tone.GREEN) for r, c in taken}
    return Scene(
        [Board(board, marks=marks, base=1)], states=[State(Text("the box", "상자"), board)]
    )


START = Step(
    "start",
    Text("The box at the start", "처음의 상자입니다"),
    rule=Text(
        "A box holds 5 × 5 sweets, each of a flavour from 1 to 7. A bag holds m more, which "
        "are used in order, each once. A match is a largest group of one flavour, joined "
        "through shared sides, that has at least 3 sweets.",
        "상자에 사탕이 5 × 5개 들어 있고, 맛은 1부터 7까지입니다. 봉지에는 사탕이 m개 더 "
        "있으며 앞에서부터 한 번씩 씁니다. 맛이 같고 변을 따라 이어진 가장 큰 덩어리가 3개 "
        "이상이면 묶음이라고 합니다.",
    ),
    scene=shown,
)
TURN = Step(
    "turn",
    Text(
        "Turn {turn}: the best block is turned; [ ] are matches",
        "{turn}턴: 가장 좋은 블록을 돌립니다. [ ]는 묶음입니다",
    ),
    rule=Text(
        "Turn one of the nine 3 × 3 blocks clockwise by 90, 180 or 270 degrees, so that the "
        "most sweets are in matches, before any refill. Ties go to the smaller angle, then "
        "the block further left, and then the block further up. If no choice makes a match, "
        "the game ends, and this turn does not count.",
        "아홉 개의 3 × 3 블록 중 하나를 시계 방향으로 90도, 180도, 270도 중 하나만큼 "
        "돌립니다. 다시 채우기 전에 묶음에 드는 사탕이 가장 많도록 고릅니다. 같으면 각도가 "
        "작은 것, 그다음 더 왼쪽 블록, 그다음 더 위쪽 블록입니다. 어떻게 돌려도 묶음이 생기지 "
        "않으면 게임이 끝나고 그 턴은 세지 않습니다.",
    ),
    scene=shown,
)
REFILL = Step(
    "refill",
    Text(
        "Turn {turn}: refilled, with {score} taken so far",
        "{turn}턴: 지금까지 {score}개를 꺼내고 다시 채웠습니다",
    ),
    rule=Text(
        "Take out all the matches at once. Nothing falls. Fill the gaps from the bag, column "
        "by column from the left, and within a column from the bottom up. Repeat this, "
        "without turning anything, while there is a match.",
        "모든 묶음을 한꺼번에 꺼냅니다. 남은 사탕은 떨어지지 않습니다. 빈자리를 봉지의 "
        "사탕으로 채우는데, 왼쪽 열부터, 한 열에서는 아래부터 채웁니다. 묶음이 남아 있는 동안 "
        "돌리지 않고 이를 되풀이합니다.",
    ),
    scene=shown,
)


def is_playable(case: Case) -> bool:
    try:
        return bool(run(case.k, case.board, case.bag, Trace())[0])
    except StopIteration:
        return False


def built(rng: Rng, k: int, m: int) -> Case:
    while True:
        flavours = rng.choice((4, 7, 7))
        board = rng.grid(5, 5, 1, flavours)
        while taken := matched(board):
            for r, c in taken:
                board[r][c] = rng.randint(1, flavours)
        if is_playable(case := Case(k, board, rng.ints(m, 1, 7))):
            return case


class Ruins(Problem[Case]):
    id = "ruins"
    aliases = ("ancient-ruin-exploration", "고대 문명 유적 탐사", "사탕 상자")
    title = Text("Sweet box", "사탕 상자")
    level = "Gold IV"
    tags = ("recent", "implementation", "simulation", "bfs")
    techniques = ("rotating-block", "flood-fill", "tie-breaks")
    exam = "2024 H1 AM"
    limits = Limits(seconds=1, memory_mb=256)
    sweep_tests = 100
    format = Format(
        Line(Int("k", 1, 10), Int("m", 10, 300)),
        Grid(Int("board", 1, 7), 5, 5),
        Row(Int("bag", 1, 7), "m"),
        into=Case,
    )
    size_bounds = SizeBounds(m=("max(10, 8*k)", 300))
    random_tests = 24

    def validate(self, case: Case) -> None:
        require(
            not matched(case.board),
            "the box has a match at the start",
            "처음부터 묶음이 있습니다",
            at="board",
        )
        require(
            is_playable(case),
            "the first turn must take sweets, and the bag must last",
            "첫 턴에는 사탕을 꺼낼 수 있어야 하고 봉지가 바닥나면 안 됩니다",
        )

    def solve(self, case: Case, trace: Trace) -> Rows:
        return run(case.k, case.board, case.bag, trace)

    def generate(self, rng: Rng, size: float) -> Case:
        k = rng.scaled(size, 1, 10)
        return built(rng, k, 300 if size >= 1 else 12 * k + rng.randint(0, 9))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "long-chain", replace(built(rng, 1, 99), bag=[1] * 60 + rng.ints(240, 1, 7))

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Case:
        return built(rng, **sizes)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "two-turns", built(rng, 2, 25)


@hookimpl
def judge_problems() -> list[Ruins]:
    return [Ruins()]
