"""Keep track of the highest and lowest lanterns while winds lift whole zones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from heapq import heappop, heappush, nsmallest
from typing import NamedTuple

from judge.kit import (
    Board,
    Command,
    Commands,
    Format,
    Index,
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
)

GROUND = 0
MOST, MAX_ZONES, MAX_HEIGHT = 100_000, 30_000, 1_000_000_000
SHOWN_ZONES, SHOWN_ENTRIES = 8, 10


class Launch(NamedTuple):
    x: int
    z: int
    h: int


class Wind(NamedTuple):
    z: int
    d: int


class Recall(NamedTuple):
    x: int


class Photo(NamedTuple):
    pass


class Drift(NamedTuple):
    z: int


Order = Launch | Wind | Recall | Photo | Drift
Heap = list[tuple[int, int]]


@dataclass(frozen=True)
class Festival:
    m: int
    zone: list[int]
    height: list[int]
    commands: list[Order]


class Sky:
    """A lantern's height is its `base` plus its zone's `lift`, so a wind changes one number.

    Nothing is removed from the middle of a heap: an entry that is no longer true is dropped when
    it reaches the top. `leaders` always holds a true entry for the highest lantern of each zone.
    """

    def __init__(self, case: Festival) -> None:
        self.m = case.m
        self.zone, self.base = [GROUND, *case.zone], [0, *case.height]
        self.lift = [0] * (case.m + 1)
        self.lows: list[Heap] = [[] for _ in self.lift]
        self.highs: list[Heap] = [[] for _ in self.lift]
        self.leaders: Heap = []
        for x, z in enumerate(case.zone, 1):
            heappush(self.lows[z], (self.base[x], -x))
            heappush(self.highs[z], (-self.base[x], x))
        for z in range(1, case.m + 1):
            self.nominate(z)

    def height(self, x: int) -> int:
        return self.base[x] + self.lift[self.zone[x]]

    def is_at(self, x: int, z: int, base: int) -> bool:
        return self.zone[x] == z and self.base[x] == base

    def flies_at(self, x: int, height: int) -> bool:
        return self.zone[x] != GROUND and self.height(x) == height

    def lowest(self, z: int) -> int | None:
        heap = self.lows[z]
        while heap and not self.is_at(-heap[0][1], z, heap[0][0]):
            heappop(heap)
        return -heap[0][1] if heap else None

    def nominate(self, z: int) -> None:
        heap = self.highs[z]
        while heap and not self.is_at(heap[0][1], z, -heap[0][0]):
            heappop(heap)
        if heap:
            x = heap[0][1]
            heappush(self.leaders, (-self.height(x), x))

    def recall(self, x: int) -> int:
        if self.zone[x] == GROUND:
            return -1
        height, z = self.height(x), self.zone[x]
        self.zone[x] = GROUND
        self.nominate(z)
        return height

    def launch(self, x: int, z: int, height: int) -> None:
        left = self.zone[x]
        self.zone[x], self.base[x] = z, height - self.lift[z]
        heappush(self.lows[z], (self.base[x], -x))
        heappush(self.highs[z], (-self.base[x], x))
        self.nominate(z)
        if left != z:
            self.nominate(left)

    def blow(self, z: int, rise: int) -> int:
        self.lift[z] += rise
        landed = 0
        while (x := self.lowest(z)) and self.height(x) <= 0:
            self.zone[x] = GROUND
            landed += 1
        self.nominate(z)
        return landed

    def photograph(self) -> list[int]:
        while self.leaders:
            negated, x = heappop(self.leaders)
            if self.flies_at(x, height := -negated):
                if height > 1:
                    self.launch(x, self.zone[x], height // 2)
                else:
                    self.recall(x)
                return [x, height]
        return [-1]

    def drift(self, z: int) -> int:
        x = self.lowest(z)
        if x is None:
            return -1
        self.launch(x, z % self.m + 1, self.height(x))
        return x

    def obey(self, order: Order) -> list[int]:
        match order:
            case Launch(x, z, h):
                self.launch(x, z, h)
                return []
            case Wind(z, d):
                return [self.blow(z, d)]
            case Recall(x):
                return [self.recall(x)]
            case Photo():
                return self.photograph()
            case Drift(z):
                return [self.drift(z)]


def entry_look(x: int, height: int, true: bool) -> Look:
    return Look(f"{x}@{height}", Tone.ORANGE) if true else Look(f"({x})", Tone.FAINT)


def zone_row(sky: Sky, z: int) -> list[Look]:
    entries = nsmallest(SHOWN_ENTRIES + 1, set(sky.highs[z]))
    row = [
        entry_look(x, sky.lift[z] - key, sky.is_at(x, z, -key))
        for key, x in entries[:SHOWN_ENTRIES]
    ]
    return [Look(f"[{z}]", Tone.BLUE), *row, *([Look("...")] if len(entries) > len(row) else [])]


def overview(sky: Sky, zone: int) -> Scene:
    shown = sorted({*range(1, min(sky.m, SHOWN_ZONES) + 1), zone})
    leaders = [
        [entry_look(x, -key, sky.flies_at(x, -key))]
        for key, x in nsmallest(SHOWN_ZONES, set(sky.leaders))
    ]
    title = Text("[zone] lantern@height, (stale entry)", "[구역] 풍등@높이, (낡은 항목)")
    zones = [z or None for z in sky.zone[1:]]
    return Scene(
        [
            Board([zone_row(sky, z) for z in shown], title=title, base=None),
            Board(leaders or [["-"]], title=Text("Heap of leaders", "구역 대표의 힙"), base=None),
        ],
        states=[State(Text("each flying lantern's zone", "떠 있는 풍등의 구역"), zones)],
    )


def start_scene(sky: Sky) -> Scene:
    return overview(sky, 1)


def order_scene(sky: Sky, order: Order, line: list[int]) -> Scene:
    """It touches the lanterns that it names or prints, and their zones."""
    lantern = line[0] if isinstance(order, Photo | Drift) else getattr(order, "x", -1)
    touches = {("zone", getattr(order, "z", GROUND))}
    if lantern > 0:
        touches |= {("lantern", lantern), ("zone", sky.zone[lantern])}
    values = {Text("prints", "출력"): " ".join(map(str, line))} if line else None
    scene = overview(sky, getattr(order, "z", 1))
    return replace(scene, values=values, touches=touches - {("zone", GROUND)})


START = Step(
    "start",
    Text("The sky at the start", "처음의 하늘입니다"),
    rule=Text(
        "At first every lantern is flying.",
        "처음에는 모든 풍등이 떠 있습니다.",
    ),
    scene=start_scene,
)
LAUNCH = Step(
    "launch",
    Text(
        "Lantern {order.x} goes to zone {order.z}, at height {order.h}",
        "{order.x}번 풍등을 {order.z}번 구역, 높이 {order.h}에 띄웁니다",
    ),
    rule=Text(
        "A lantern that is flying already leaves its old place. Nothing is printed.",
        "이미 떠 있던 풍등이면 원래 자리에서 빠집니다. 아무것도 출력하지 않습니다.",
    ),
    scene=order_scene,
)
WIND = Step(
    "wind",
    Text(
        "A wind changes the heights in zone {order.z} by {order.d:+}",
        "바람이 불어 {order.z}번 구역 풍등의 높이가 {order.d:+}만큼 바뀝니다",
    ),
    rule=Text(
        "Only the lanterns now in the zone move. Those at height 0 or less land: print how many. "
        "Heights may pass 32 bits.",
        "지금 그 구역에 있는 풍등만 움직입니다. 높이가 0 이하가 되어 내려앉은 풍등의 수를 "
        "출력합니다. 높이는 32비트 범위를 넘을 수 있습니다.",
    ),
    scene=order_scene,
    prints=1,
)
RECALL = Step(
    "recall",
    Text("Recall lantern {order.x}", "{order.x}번 풍등을 회수합니다"),
    rule=Text(
        "Print its height and bring it down, or print -1 if it is not flying.",
        "떠 있으면 높이를 출력하고 땅에 내립니다. 떠 있지 않으면 -1을 출력합니다.",
    ),
    scene=order_scene,
    prints=1,
)
PHOTO = Step(
    "photo",
    Text(
        "Photograph the highest lantern, and halve its height",
        "가장 높은 풍등을 촬영하고 높이를 절반으로 낮춥니다",
    ),
    rule=Text(
        "Of the highest lanterns, take the smallest number. Print it and its height, or -1 if "
        "none flies. If half its height, rounded down, is 0, it lands.",
        "가장 높은 풍등 중 번호가 가장 작은 것의 번호와 높이를 출력하고, 없으면 -1을 "
        "출력합니다. 절반(소수점 버림)으로 낮춘 높이가 0이면 내려앉습니다.",
    ),
    scene=order_scene,
    prints=1,
)
DRIFT = Step(
    "drift",
    Text(
        "The lowest lantern of zone {order.z} drifts to the next zone",
        "{order.z}번 구역의 가장 낮은 풍등이 다음 구역으로 흘러갑니다",
    ),
    rule=Text(
        "Of the zone's lowest lanterns, take the largest number. Print it, or -1 if the zone is "
        "empty. It keeps its height, and after zone m comes zone 1.",
        "그 구역의 가장 낮은 풍등 중 번호가 가장 큰 것을 출력하고, 없으면 -1을 "
        "출력합니다. 높이는 그대로이며, m번의 다음 구역은 1번입니다.",
    ),
    scene=order_scene,
    prints=1,
)
STEPS = {Launch: LAUNCH, Wind: WIND, Recall: RECALL, Photo: PHOTO, Drift: DRIFT}


def festival(
    rng: Rng, n: int, m: int, count: int, top: int, winds: tuple[int, int], mix: tuple[int, ...]
) -> Festival:
    """Heights go up to `top`; `mix` weighs the five commands, in the order of their numbers."""
    values = zip(
        rng.weighted(dict(enumerate(mix)), count),
        rng.ints(count, 1, n),
        rng.ints(count, 1, m),
        strict=True,
    )
    makers: tuple[Callable[[int, int], Order], ...] = (
        lambda x, z: Launch(x, z, rng.randint(1, top)),
        lambda x, z: Wind(z, rng.randint(*winds)),
        lambda x, z: Recall(x),
        lambda x, z: Photo(),
        lambda x, z: Drift(z),
    )
    commands = [makers[kind](x, z) for kind, x, z in values]
    return Festival(m, rng.ints(n, 1, m), rng.ints(n, 1, top), commands)


class SkyLanterns(Problem[Festival]):
    id = "sky-lanterns"
    aliases = ("풍등 축제",)
    title = Text("Sky lanterns", "풍등 축제")
    level = "Platinum IV"
    tags = ("original", "commands", "data-structures", "priority-queue")
    techniques = ("lazy-deletion", "lazy-offset")
    limits = Limits(seconds=1, memory_mb=256)
    format = Format(
        Line(Int("n", 1, MOST), Int("m", 1, MAX_ZONES), Int("q", 1, MOST)),
        Row(Index("zone", "m"), "n"),
        Row(Int("height", 1, MAX_HEIGHT), "n"),
        Commands(
            "commands",
            "q",
            Command(
                100,
                Index("x", "n"),
                Index("z", "m"),
                Int("h", 1, MAX_HEIGHT),
                into=Launch,
                function="release",
            ),
            Command(
                200,
                Index("z", "m"),
                Int("d", -MAX_HEIGHT, MAX_HEIGHT),
                into=Wind,
                function="wind",
                returns="int",
            ),
            Command(300, Index("x", "n"), into=Recall, function="recall", returns="long"),
            Command(400, into=Photo, function="photograph", returns="list"),
            Command(500, Index("z", "m"), into=Drift, function="drift", returns="int"),
        ),
        into=Festival,
    )
    # More would make a first submission wait, and the largest edge cases have them.
    size_bounds = SizeBounds(q=(1, 5000))

    def solve(self, case: Festival, trace: Trace) -> list[list[int]]:
        sky, lines = Sky(case), []
        trace.after(START, sky)
        for order in case.commands:
            if line := sky.obey(order):
                lines.append(line)
            trace.after(STEPS[type(order)], sky, order, line, order=order)
        return lines

    def generate(self, rng: Rng, size: float) -> Festival:
        n, m = rng.scaled(size, 2, MOST, usual=40), rng.scaled(size, 1, MAX_ZONES, usual=6)
        count = rng.scaled(size, 1, MOST, usual=400)
        shapes = {
            "ties": (3, (-1, 2)),
            "sinking": (12, (-8, 4)),
            "rising": (12, (-5, 12)),
            "calm": (99, (-10, 10)),
            "storms": (MAX_HEIGHT, (-MAX_HEIGHT // 2, MAX_HEIGHT)),
        }
        top, winds = shapes[rng.choice(list(shapes))]
        mix = rng.choice(((4, 3, 1, 3, 3), (6, 2, 2, 4, 1), (2, 4, 1, 2, 5)))
        return festival(rng, n, m, count, top, winds, mix)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Festival]]:
        yield "smallest", Festival(1, [1], [1], [Photo()])
        yield "prints-nothing", Festival(1, [1], [1], [Launch(1, 1, 2)])
        yield (
            "empty-sky",
            Festival(2, [2], [1], [Photo(), Photo(), Drift(2), Recall(1), Wind(2, -1)]),
        )
        yield (
            "lands-at-exactly-zero",
            Festival(1, [1, 1], [3, 4], [Wind(1, -3), Wind(1, 9), Recall(1), Recall(2)]),
        )
        yield "ties", Festival(2, [2, 1, 1, 2], [5] * 4, [Drift(1), Drift(2), Photo(), Photo()])
        yield (
            "relaunched-lower",
            Festival(1, [1, 1], [9, 5], [Recall(1), Launch(1, 1, 2), Photo(), Drift(1)]),
        )
        yield (
            "relaunched-in-place",
            Festival(1, [1], [4], [Launch(1, 1, 4), Drift(1), Wind(1, -4), Photo()]),
        )
        gales: list[Order] = [
            *[Wind(1, MAX_HEIGHT)] * 5,
            Photo(),
            Drift(1),
            Wind(2, -MAX_HEIGHT),
            Recall(1),
        ]
        yield "beyond-32-bits", Festival(2, [1], [MAX_HEIGHT], gales)
        breeze = (-1_000_000, 1_000_000)
        yield (
            "three-crowded-zones",
            festival(rng, MOST, 3, MOST, MAX_HEIGHT, breeze, (2, 4, 1, 3, 3)),
        )
        yield (
            "photos-of-many-zones",
            festival(rng, MOST, MAX_ZONES, MOST, MAX_HEIGHT, breeze, (1, 1, 0, 8, 0)),
        )

    def extreme_case(self, rng: Rng, sizes: Sizes) -> Festival:
        return festival(rng, sizes["n"], sizes["m"], sizes["q"], 9, (-5, 5), (1, 1, 1, 1, 1))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Festival]]:
        n, m = rng.ints(2, 1, 3)
        yield "few-lanterns", festival(rng, n, m, 300, 4, (-3, 3), (2, 2, 1, 2, 2))
        yield "sky-empties", festival(rng, 6, m, 300, 99, (-20, 10), (0, 4, 1, 4, 4))


@hookimpl
def judge_problems() -> list[SkyLanterns]:
    return [SkyLanterns()]
