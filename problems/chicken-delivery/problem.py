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
    Rule,
    Scene,
    SizeBounds,
    Sizes,
    State,
    Step,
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


def picture(board: list[list[int]], marks: dict[Cell, Look], focus: Cell) -> Board:
    legend: Legend = {
        EMPTY: Look(".", Tone.FAINT),
        HOME: Look("H", Tone.BLUE),
        SHOP: Look("S", Tone.ORANGE),
    }
    return Board(board, legend, marks=marks, focus=focus)


def closed(board: list[list[int]], kept: tuple[Cell, ...]) -> dict[Cell, Look]:
    return {shop: Look("x", Tone.DARK) for shop in find(board, SHOP) if shop not in kept}


def city(board: list[list[int]], kept: tuple[Cell, ...]) -> Scene:
    """Solutions try the shops in any order, so only the city as it was read is a state."""
    return Scene(
        [picture(board, {}, kept[0])], states=[State(Text("the city", "도시"), board, base=0)]
    )


def chosen(board: list[list[int]], kept: tuple[Cell, ...]) -> Scene:
    return Scene([picture(board, closed(board, kept), kept[0])])


def ordered(
    board: list[list[int]], kept: tuple[Cell, ...], trips: dict[Cell, int], home: Cell, shop: Cell
) -> Scene:
    marks = closed(board, kept) | {at: Look(str(steps), Tone.BLUE) for at, steps in trips.items()}
    marks |= {home: Look(str(trips[home]), Tone.YELLOW), shop: Look("S", Tone.YELLOW)}
    return Scene([picture(board, marks, home)], values={Text("total", "합"): sum(trips.values())})


START = Step(
    "start",
    Text("H is a home and S a shop", "H는 집, S는 치킨집입니다"),
    rule=Text(
        "In the input 0 is an empty cell, 1 a home and 2 a shop.",
        "입력에서 0은 빈칸, 1은 집, 2는 치킨집입니다.",
    ),
    scene=city,
)
CHOOSE = Step(
    "choose",
    Text(
        "The best choice keeps the shops marked S; any that close are marked x",
        "최선의 선택에서 남기는 치킨집은 S, 닫는 치킨집은 x입니다",
    ),
    rule=Text(
        "Keep at most m shops, so that the homes' distances add up to as little as possible.",
        "모든 집의 거리를 더한 값이 가장 작아지도록 치킨집을 m개 이하로 남깁니다.",
    ),
    scene=chosen,
)
ORDER = Step(
    "order",
    Text(
        "The home at {home} is {steps} away from its nearest shop, at {shop}",
        "{home}의 집에서 가장 가까운 치킨집은 {shop}에 있고, 거리는 {steps}입니다",
    ),
    rule=Text(
        "Each home orders from the nearest shop that is kept. The distance is |r1 - r2| + |c1 - "
        "c2|, whatever lies between.",
        "각 집은 남은 치킨집 중 가장 가까운 곳에 주문합니다. 거리는 사이에 무엇이 있든 |r1 - r2| "
        "+ |c1 - c2|입니다.",
    ),
    scene=ordered,
)
CHOSEN_TOGETHER = Rule(
    "chosen-together",
    Text(
        "The shops must be chosen together: the best single shop need not be among the best m.",
        "치킨집은 조합으로 골라야 합니다. 하나만 남길 때 가장 좋은 치킨집이 최선의 m개에는 들지 "
        "않을 수 있습니다.",
    ),
)
MANY_HOMES = Rule(
    "many-homes",
    Text(
        "There may be more than n homes: up to 2n.", "집은 n개보다 많을 수 있고, 최대 2n개입니다."
    ),
)


def replay(trace: Trace, board: list[list[int]], kept: tuple[Cell, ...]) -> None:
    homes, trips = find(board, HOME), {}
    trace.after(START, board, kept)
    trace.after(CHOOSE, board, kept)
    for home in homes:
        trips[home], shop = min((manhattan(home, shop), shop) for shop in kept)
        trace.after(ORDER, board, kept, trips, home, shop, home=home, shop=shop, steps=trips[home])
    _, [best_alone] = best_shops(homes, find(board, SHOP), 1)
    trace.rule(CHOSEN_TOGETHER, when=best_alone not in kept)
    trace.rule(MANY_HOMES, when=len(homes) > len(board))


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
    techniques = ("combinations",)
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
            replay(trace, case.board, kept)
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
