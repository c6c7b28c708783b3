"""Keep the few shops that leave the homes with the least total distance to a shop."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from judge.kit import (
    Board,
    Format,
    Grid,
    Int,
    Legend,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    SizeBounds,
    Sizes,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell, cells, filled, find, manhattan
from judge.kit.rules import require_count

EMPTY, HOME, SHOP = 0, 1, 2
MAX_SHOPS = 13


@dataclass(frozen=True)
class City:
    m: int
    board: list[list[int]]


def best_shops(homes: list[Cell], shops: list[Cell], m: int) -> tuple[int, tuple[Cell, ...]]:
    """The least total, and the shops that give it. One more shop never hurts, so keep all `m`."""
    to_homes = {shop: [manhattan(shop, home) for home in homes] for shop in shops}

    def total(kept: tuple[Cell, ...]) -> int:
        by_home = zip(*(to_homes[shop] for shop in kept), strict=False)
        return sum(min(options) for options in by_home)

    return min((total(kept), kept) for kept in combinations(shops, m))


def draw(trace: Trace, board: list[list[int]], kept: tuple[Cell, ...]) -> None:
    legend: Legend = {
        EMPTY: Look(".", Tone.FAINT),
        HOME: Look("H", Tone.BLUE),
        SHOP: Look("S", Tone.ORANGE),
    }
    if trace.step():
        caption = Text("H is a home and S a shop", "H는 집, S는 치킨집입니다")
        trace.show(caption, Board(board, legend, focus=kept[0]))
    marks = {shop: Look("x", Tone.DARK) for shop in find(board, SHOP) if shop not in kept}
    if trace.step():
        caption = Text(
            "The best choice keeps the shops marked S; any that close are marked x",
            "최선의 선택에서 남기는 치킨집은 S, 닫는 치킨집은 x입니다",
        )
        trace.show(caption, Board(board, legend, marks=marks, focus=kept[0]))
    total = 0
    for home in find(board, HOME):
        steps, shop = min((manhattan(home, shop), shop) for shop in kept)
        total += steps
        marks[home] = Look(str(steps), Tone.BLUE)
        if trace.step():
            caption = Text(
                f"The home at {home} is {steps} away from its nearest shop, at {shop}",
                f"{home}의 집에서 가장 가까운 치킨집은 {shop}에 있고, 거리는 {steps}입니다",
            )
            pair = {home: Look(str(steps), Tone.YELLOW), shop: Look("S", Tone.YELLOW)}
            trace.show(
                caption,
                Board(board, legend, marks=marks | pair, focus=home),
                values={Text("total", "합"): total},
            )


def built(n: int, m: int, homes: list[Cell], shops: list[Cell]) -> City:
    board = filled(n, n, EMPTY)
    for kind, places in ((HOME, homes), (SHOP, shops)):
        for r, c in places:
            board[r][c] = kind
    return City(m, board)


def scattered(rng: Rng, n: int, m: int, homes: int, shops: int) -> City:
    places = rng.sample(cells(n, n), homes + shops)
    return built(n, m, places[:homes], places[homes:])


def villages(rng: Rng, n: int, m: int, homes: int, shops: int) -> City:
    """Homes in a few clumps: the best single shop lies between them, and misleads a greedy pick."""
    places = rng.shuffled(cells(n, n))
    centres = places[: rng.randint(2, 4)]
    rest = sorted(places[shops:], key=lambda cell: min(manhattan(cell, at) for at in centres))
    return built(n, m, rest[:homes], places[:shops])


def far_apart(rng: Rng, n: int, m: int, homes: int, shops: int) -> City:
    places = sorted(rng.shuffled(cells(n, n)), key=sum, reverse=rng.chance(0.5))
    return built(n, m, places[:homes], places[-shops:])


class ChickenDelivery(Problem[City]):
    id = "chicken-delivery"
    aliases = ("15686", "치킨 배달")
    title = Text("Chicken delivery", "치킨 배달")
    level = "Gold V"
    tags = ("implementation", "brute-force", "backtracking")
    exam = "2018 H1 PM"
    limits = Limits(seconds=1, memory_mb=512)
    format = Format(
        Line(Int("n", 2, 50), Int("m", 1, MAX_SHOPS)),
        Grid(Int("board", 0, 2), "n", "n"),
        into=City,
    )
    size_bounds = SizeBounds(m=(1, "min(13, n*n-1)"))  # a home needs a cell too

    def validate(self, case: City) -> None:
        most = 2 * len(case.board)
        en, ko = (
            f"there must be 1 to {most} (2n) homes",
            f"집은 1개 이상 {most}개(2n) 이하여야 합니다",
        )
        require_count(case.board, [HOME], en, ko, least=1, most=most, at="board")
        en = f"there must be {case.m} (m) to 13 shops"
        ko = f"치킨집은 {case.m}개(m) 이상 13개 이하여야 합니다"
        require_count(case.board, [SHOP], en, ko, least=case.m, most=MAX_SHOPS, at="board")

    def solve(self, case: City, trace: Trace) -> int:
        total, kept = best_shops(find(case.board, HOME), find(case.board, SHOP), case.m)
        if trace:
            draw(trace, case.board, kept)
        return total

    def generate(self, rng: Rng, size: float) -> City:
        n = rng.scaled(size, 2, 50)
        homes = rng.randint(1 if size < 0.5 else n, min(2 * n, n * n - 2)) if size < 1 else 2 * n
        shops = min(rng.scaled(size, 2, MAX_SHOPS), n * n - homes)
        m = rng.randint(1, rng.choice((shops, (shops + 1) // 2)))
        shape = rng.choice((scattered, scattered, villages, villages, far_apart))
        return shape(rng, n, m, homes, shops)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, City]]:
        yield "smallest", City(1, [[HOME, SHOP], [EMPTY, EMPTY]])
        yield "no-empty-cell", scattered(rng, 4, 3, 8, 8)
        yield (
            "greedy-keeps-the-middle",
            built(7, 2, [(0, 0), (0, 6), (1, 3), (1, 0), (1, 6)], [(2, 0), (0, 3), (2, 6)]),
        )
        yield "opposite-corners", built(50, 1, [(49, 49)], [(0, 0)])
        yield "one-home-many-shops", scattered(rng, 9, 6, 1, MAX_SHOPS)
        yield "largest-total", far_apart(rng, 50, 1, 100, 1)
        for m in (1, 6, 7, 12, 13):
            yield f"keep-{m}-of-13", scattered(rng, 50, m, 100, MAX_SHOPS)

    def extreme_case(self, rng: Rng, sizes: Sizes) -> City:
        return scattered(rng, sizes["n"], sizes["m"], homes=1, shops=sizes["m"])

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, City]]:
        yield "small-town", self.drawn(rng, n=(2, 3), m=(1, 2, 3))
        yield "one-home", scattered(rng, 4, rng.randint(1, MAX_SHOPS), 1, MAX_SHOPS)
        shops = rng.randint(1, 3)
        yield "every-shop-stays", scattered(rng, 3, shops, 6, shops)


@hookimpl
def judge_problems() -> list[ChickenDelivery]:
    return [ChickenDelivery()]
