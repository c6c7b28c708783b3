"""Place one piece of four cells so that it covers the largest sum."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Scene,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, filled, find, moved, rotated, transposed

Shape = tuple[Cell, ...]
"""Four cells, counted from the top left of the smallest rectangle that holds them."""

PIECES = {
    "I": ["####"],
    "O": ["##", "##"],
    "L": ["#.", "#.", "##"],
    "S": ["#.", "##", ".#"],
    "T": ["###", ".#."],
}
DECOYS = (["##..", "..##"], ["#.#", ".#.", "#.."], ["###.", "...#"], [".#.", "###", ".#."])


@dataclass(frozen=True)
class Sheet:
    board: list[list[int]]


def orientations(piece: list[str]) -> list[Shape]:
    """The different shapes that turning and flipping the piece give."""
    pictures = [rotated(side, turns) for side in (piece, piece[::-1]) for turns in range(4)]
    return sorted({tuple(find(picture, "#")) for picture in pictures})


def extent(shape: Shape) -> tuple[int, int]:
    return max(r for r, _ in shape) + 1, max(c for _, c in shape) + 1


def best_placement(board: list[list[int]], shape: Shape) -> tuple[int, list[Cell]]:
    """Slide the shape over the board, and give its largest sum and the cells that make it."""
    height, width = extent(shape)
    positions = len(board[0]) - width + 1
    best, corner = 0, (0, 0)
    for top in range(len(board) - height + 1):
        # Each strip holds what one cell of the shape passes over as it slides to the right.
        strips = [board[top + r][c : c + positions] for r, c in shape]
        sums = [a + b + c + d for a, b, c, d in zip(*strips, strict=True)]
        if (total := max(sums)) > best:
            best, corner = total, (top, sums.index(total))
    return best, [moved(corner, cell) for cell in shape]


def sheet(board: list[list[int]], piece: list[Cell], best: int) -> Scene:
    shown = [
        [f"[{v}]" if (r, c) in piece else v for c, v in enumerate(row)]
        for r, row in enumerate(board)
    ]
    return Scene(
        [Board(shown, marks=dict.fromkeys(piece, Tone.YELLOW))],
        values={Text("best so far", "지금까지의 최댓값"): best},
    )


START = Step(
    "start",
    Text("Try each of the five pieces", "다섯 조각을 하나씩 놓아 봅니다"),
    rule=Text("Exactly one piece is placed.", "조각은 정확히 하나만 놓습니다."),
    scene=sheet,
)
PLACE = Step(
    "place",
    Text(
        "In its best place, the {name} piece covers {total}",
        "{name} 조각을 가장 좋은 자리에 놓으면 합이 {total}입니다",
    ),
    rule=Text(
        "A piece may be turned and flipped, and all four of its cells must lie on the board.",
        "조각은 돌리거나 뒤집을 수 있고, 네 칸이 모두 판 안에 있어야 합니다.",
    ),
    scene=sheet,
)


def planted(board: list[list[int]], shape: Shape, corner: Cell, value: int) -> Sheet:
    for cell in shape:
        r, c = moved(corner, cell)
        board[r][c] = value
    return Sheet(board)


def somewhere(rng: Rng, board: list[list[int]], shape: Shape) -> Cell:
    """A place for the shape's top left, which is often against an edge."""
    height, width = extent(shape)
    spare = len(board) - height, len(board[0]) - width
    r, c = (rng.choice((0, last, rng.randint(0, last))) for last in spare)
    return r, c


def in_last_corner(rng: Rng, rows: int, columns: int, shape: Shape) -> Sheet:
    (height, width), value = extent(shape), rng.randint(500, 1000)
    board = rng.grid(rows, columns, 1, value - 1)
    return planted(board, shape, (rows - height, columns - width), value)


class Tetromino(Problem[Sheet]):
    id = "tetromino"
    aliases = ("14500", "테트로미노")
    title = Text("Best tetromino", "테트로미노")
    level = "Gold IV"
    tags = ("implementation", "brute-force")
    techniques = ("shapes",)
    exam = "2017 H1 AM"
    limits = Limits(seconds=2, memory_mb=512)
    random_tests = 18
    format = Format(
        Line(Int("n", 4, 500), Int("m", 4, 500)),
        Grid(Int("board", 1, 1000), "n", "m"),
        into=Sheet,
    )
    tiny_tests = 4

    def solve(self, case: Sheet, trace: Trace) -> int:
        best = 0
        trace.after(START, case.board, [], best)
        for name, piece in PIECES.items():
            total, covered = max(best_placement(case.board, shape) for shape in orientations(piece))
            best = max(best, total)
            trace.after(PLACE, case.board, covered, best, name=name, total=total)
        return best

    def generate(self, rng: Rng, size: float) -> Sheet:
        rows, columns = (rng.scaled(size * size, rng.randint(4, 6), 500) for _ in range(2))
        kind = rng.choice(("uniform", "one best piece", "one best piece", "decoys"))
        if kind == "uniform":
            return Sheet(rng.grid(rows, columns, *rng.band(1, 1000)))
        # The other values reach almost as high as the planted ones, or a search that prunes by
        # the largest value would be far slower here than on ordinary input.
        value = rng.randint(50, 1000)
        board = rng.grid(rows, columns, 1, value - 1)
        picture = rng.choice(DECOYS if kind == "decoys" else list(PIECES.values()))
        shape = rng.choice(orientations(picture))
        return planted(board, shape, somewhere(rng, board, shape), value)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Sheet]]:
        yield "all-ones", Sheet(filled(4, 4, 1))
        yield "all-thousands", Sheet(filled(5, 4, 1000))
        for name, piece in PIECES.items():
            for number, shape in enumerate(orientations(piece), 1):
                sheet = in_last_corner(rng, rng.randint(4, 6), rng.randint(4, 6), shape)
                yield f"{name.lower()}{number}-in-the-last-corner", sheet
        tee = tuple(find(PIECES["T"], "#"))
        board = planted(rng.grid(4, 5, 1, 50), tee, (0, 0), 90).board
        yield "t-on-the-top-edge", Sheet(board)
        yield "t-on-the-left-edge", Sheet(transposed(board))
        # The zigzags reach both ways from any anchor cell, so their bounds are easy to get wrong.
        for number, shape in enumerate(orientations(PIECES["S"]), 1):
            yield f"s{number}-in-the-first-corner", planted(filled(4, 4, 1), shape, (0, 0), 9)
        corners = ((0, 0), (0, 4), (4, 0), (4, 4))
        yield "no-wrapping-round", planted(rng.grid(5, 5, 1, 9), corners, (0, 0), 99)
        diagonal = tuple((i, i) for i in range(4))
        yield "corners-do-not-join", planted(rng.grid(4, 4, 1, 9), diagonal, (0, 0), 99)
        yield "widest", in_last_corner(rng, 4, 500, orientations(PIECES["S"])[0])
        yield "tallest", in_last_corner(rng, 500, 4, orientations(PIECES["L"])[0])
        yield "largest", in_last_corner(rng, 500, 500, tee)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Sheet]]:
        yield "few-high-cells", self.drawn(rng, n=(4, 5), m=(4, 5), board=(1, 1, 1, 2, 1000))
        yield "smallest-board", self.drawn(rng, n=4, m=4)


@hookimpl
def judge_problems() -> list[Tetromino]:
    return [Tetromino()]
