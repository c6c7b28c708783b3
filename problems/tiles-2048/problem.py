"""Slide the tiles at most five times to make the largest tile."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from judge.kit import (
    Board,
    Choice,
    Format,
    Grid,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)
from judge.kit.grid import (
    DIRECTION_NAMES,
    DOWN,
    FOUR,
    LEFT,
    RIGHT,
    UP,
    Direction,
    cells,
    filled,
    rotated,
)

MOVES = 5
TILES = (2, 4, 8, 16, 32, 64, 128, 256, 512, 1024)

Tiles = tuple[int, ...]
Position = tuple[Tiles, ...]


@dataclass(frozen=True)
class Game:
    board: list[list[int]]


@lru_cache(maxsize=10_000)
def slide(line: Tiles) -> Tiles:
    """Push one line towards its start. Tiles merge in pairs from there, each at most once."""
    tiles = [tile for tile in line if tile]
    packed = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        packed.append(tile)
    return tuple(packed) + (0,) * (len(line) - len(packed))


def move(position: Position, direction: Direction) -> Position:
    if direction == LEFT:
        return tuple(slide(row) for row in position)
    if direction == RIGHT:
        return tuple(slide(row[::-1])[::-1] for row in position)
    columns = tuple(zip(*position, strict=True))
    return tuple(zip(*move(columns, LEFT if direction == UP else RIGHT), strict=True))


def largest_tile(position: Position) -> int:
    return max(map(max, position))


def reachable(start: Position) -> dict[Position, list[Direction]]:
    """Every position within five moves, each with a shortest way to it."""
    ways: dict[Position, list[Direction]] = {start: []}
    queue = [start]
    for position in queue:
        if len(ways[position]) == MOVES:
            break
        for direction in FOUR:
            if (after := move(position, direction)) not in ways:
                ways[after] = [*ways[position], direction]
                queue.append(after)
    return ways


def tiles(position: Position) -> Scene:
    """A search that tries every sequence of moves passes through the best one."""
    top = largest_tile(position)
    return Scene(
        [Board(position, {0: Look(".", Tone.FAINT), top: Tone.YELLOW})],
        values={Text("largest tile", "가장 큰 타일"): top},
        states=[State(Text("the tiles", "타일"), position, base=0)],
    )


START = Step(
    "start",
    "{opening}",
    rule=Text(
        "0 is an empty cell. The largest tile may be one that is there from the start.",
        "0은 빈칸입니다. 처음부터 있던 타일이 가장 큰 타일일 수도 있습니다.",
    ),
    scene=tiles,
)
SLIDE = Step(
    "slide",
    Text(
        "Move {number} of the best sequence: slide {way}",
        "최선의 순서에서 {number}번째 이동: {way}으로 밉니다",
    ),
    rule=Text(
        "Every tile slides as far as it can. Two equal tiles merge, first those nearest the side "
        "they slide to, and a merged tile does not merge again in that move.",
        "모든 타일이 끝까지 밀립니다. 같은 타일 둘은 미는 쪽에 가까운 것부터 합쳐지고, 합쳐진 "
        "타일은 그 이동에서 다시 합쳐지지 않습니다.",
    ),
    scene=tiles,
)
BEFORE = Text("The board before any move", "움직이기 전의 판입니다")
NO_GAIN = Text("No moves make a larger tile", "어떻게 밀어도 더 큰 타일은 만들 수 없습니다")


def replay(trace: Trace, position: Position, way: list[Direction]) -> None:
    trace.after(START, position, opening=BEFORE if way else NO_GAIN)
    for number, direction in enumerate(way, 1):
        position = move(position, direction)
        trace.after(SLIDE, position, number=number, way=DIRECTION_NAMES[direction])


def scattered(rng: Rng, n: int, weights: dict[int, float]) -> Game:
    board = [rng.weighted(weights, n) for _ in range(n)]
    board[rng.randint(0, n - 1)][rng.randint(0, n - 1)] = rng.choice([t for t in weights if t])
    return Game(board)


def doubling_chain(rng: Rng, n: int, length: int) -> Game:
    """Tiles such as 2 2 4 8 16 in a row, where each move can double the merged tile once."""
    start = rng.randint(0, len(TILES) - length)
    chain = [TILES[start], *TILES[start : start + length - 1]]
    board = filled(n, n, 0)
    row = rng.choice(board)
    for c, tile in zip(sorted(rng.sample(range(n), length)), chain, strict=True):
        row[c] = tile
    for r, c in rng.sample(cells(n, n), rng.randint(0, n)):
        board[r][c] = board[r][c] or rng.choice(chain)
    return Game(rotated(board, rng.randint(0, 3)))


def one_row(tiles: list[int]) -> Game:
    return Game([tiles, *filled(len(tiles) - 1, len(tiles), 0)])


class Tiles2048(Problem[Game]):
    id = "tiles-2048"
    aliases = ("12100", "2048 (Easy)")
    title = Text("2048 in five moves", "2048 (Easy)")
    level = "Gold I"
    tags = ("implementation", "brute-force", "simulation", "backtracking")
    techniques = ("gravity", "rotating-block", "choice-tree")
    exam = "2016 H2"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 1, 20)),
        Grid(Choice("board", (0, *TILES)), "n", "n"),
        into=Game,
    )
    tiny_tests = 10

    def validate(self, case: Game) -> None:
        require(
            any(map(any, case.board)),
            "there must be at least one tile",
            "타일이 적어도 하나는 있어야 합니다",
        )

    def solve(self, case: Game, trace: Trace) -> int:
        start = tuple(map(tuple, case.board))
        ways = reachable(start)
        best = max(ways, key=largest_tile)
        if trace:
            replay(trace, start, ways[best])
        return largest_tile(best)

    def generate(self, rng: Rng, size: float) -> Game:
        n = rng.scaled(size, rng.randint(1, 3), 20)
        shape = rng.choice(("full", "gaps", "sparse", "every value", "chain"))
        if shape == "chain":
            return doubling_chain(rng, n, min(n, rng.randint(4, 8)))
        start = rng.randint(0, len(TILES) - 4)
        tiles = TILES if shape == "every value" else TILES[start : start + rng.randint(2, 4)]
        empty = {"full": 0, "sparse": 8}.get(shape, 1)
        return scattered(rng, n, {0: empty, **dict.fromkeys(tiles, 1)})

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        yield "one-cell", Game([[16]])
        yield "nothing-moves", Game([[2, 4], [8, 2]])
        yield "largest-never-merges", Game([[2, 2, 0], [4, 0, 0], [0, 0, 512]])
        yield "merge-across-a-gap", one_row([8, 0, 0, 8])
        yield "blocked-by-another-tile", one_row([8, 2, 8])
        yield "chain-of-five", one_row([2, 2, 4, 8, 16, 32])
        yield "chain-of-six", one_row([2, 2, 4, 8, 16, 32, 64])
        yield "needs-all-five-moves", Game([[4, 16, 16], [16, 0, 2], [0, 4, 16]])
        # Solutions often have code for each direction, so these two come in every rotation.
        # The first depends on which two of three tiles merge, the second on merging only once.
        triples = [[0, 8, 2, 8], [8, 4, 4, 4], [16, 8, 2, 2], [2, 4, 4, 16]]
        twice = [[0, 4, 8, 4], [0, 16, 2, 4], [16, 4, 2, 4], [8, 0, 4, 0]]
        for turns, direction in enumerate((LEFT, UP, RIGHT, DOWN)):
            name = DIRECTION_NAMES[direction].en
            yield f"three-equal-going-{name}", Game(rotated(triples, turns))
            yield f"merges-once-going-{name}", Game(rotated(twice, turns))
        lone = filled(20, 20, 0)
        lone[19][19] = 2
        yield "one-tile-in-the-last-cell", Game(lone)
        yield "largest-answer", Game(filled(20, 20, 1024))
        yield "largest-and-full", scattered(rng, 20, dict.fromkeys(TILES[3:], 1))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Game]]:
        tile, double = rng.choice(list(pairwise(TILES)))
        yield "every-move-merges", Game(rotated([[0, tile], [tile, tile]], rng.randint(0, 3)))
        yield "four-cells", self.drawn(rng, n=2, board=(0, tile, tile, double))
        yield "merges-down-to-few", self.drawn(rng, n=3, board=(tile, tile, tile, double))
        yield "few-tiles", self.drawn(rng, n=(3, 4), board=(0, 0, 0, 0, tile))
        yield "nine-cells", self.drawn(rng, n=3, board=(0, 2, 2, 4, 8))


@hookimpl
def judge_problems() -> list[Tiles2048]:
    return [Tiles2048()]
