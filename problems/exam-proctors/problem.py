"""Count the proctors needed to watch every candidate in every exam room."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Row,
    Rule,
    Scene,
    SizeBounds,
    State,
    Step,
    Text,
    Tone,
    Trace,
    hookimpl,
)

MILLION = 1_000_000
ROOMS_IN_VIEW = 8


@dataclass(frozen=True)
class Exam:
    a: list[int]
    b: int
    c: int


def left_over(candidates: int, exam: Exam) -> int:
    """The candidates whom the chief proctor cannot watch."""
    return max(0, candidates - exam.b)


def assistants(candidates: int, exam: Exam) -> int:
    """Adding c - 1 before dividing rounds the quotient up."""
    return (left_over(candidates, exam) + exam.c - 1) // exam.c


def describe(exam: Exam, room: int) -> Text:
    left, helpers = left_over(exam.a[room - 1], exam), assistants(exam.a[room - 1], exam)
    if not left:
        return Text(
            f"Room {room}: the chief is enough", f"{room}번 시험장: 총감독관 한 명이면 됩니다"
        )
    return Text(
        f"Room {room}: the chief leaves {left} unwatched; assistants needed: {helpers}",
        f"{room}번 시험장: 총감독관이 맡고 남은 {left}명에게 부감독관 {helpers}명이 필요합니다",
    )


def rooms(exam: Exam, done: int, total: int) -> Scene:
    """A table of the rooms around the latest one; there may be a million in all."""
    first = max(0, done - ROOMS_IN_VIEW)
    rows: list[list[object]] = [
        [
            Text("room", "시험장"),
            Text("size", "응시자"),
            Text("left", "남은 수"),
            Text("staff", "감독관"),
        ]
    ]
    for room, candidates in enumerate(exam.a[first : first + ROOMS_IN_VIEW], first + 1):
        worked = [left_over(candidates, exam), 1 + assistants(candidates, exam)]
        rows.append([room, candidates, *(worked if room <= done else "..")])
    marks = {(done - first, column): Tone.YELLOW for column in range(4) if done}
    return Scene(
        [Board(rows, marks=marks, base=None)],
        values={Text("proctors so far", "지금까지의 감독관"): total},
        states=[
            State(Text("the proctors so far", "지금까지의 감독관 수"), total),
            State(
                Text(
                    "all the chiefs, and the assistants so far",
                    "모든 총감독관과 지금까지의 부감독관 수",
                ),
                total + len(exam.a) - done,
            ),
        ]
        if done
        else [],
        caption=describe(exam, done) if done else "",
    )


START = Step(
    "start",
    Text(
        "A chief can watch {b} and an assistant {c}",
        "총감독관은 {b}명까지, 부감독관은 {c}명까지 감독합니다",
    ),
    rule=Text(
        "The input gives each room's candidates, and then b and c.",
        "입력에는 시험장마다 응시자의 수가 주어지고, 이어서 b와 c가 주어집니다.",
    ),
    scene=rooms,
)
STAFF = Step(
    "staff",
    Text("Staff a room", "시험장에 감독관을 배치합니다"),
    rule=Text(
        "Each room has exactly one chief, who watches up to b. Any candidates left over need one "
        "assistant for every c, rounded up.",
        "시험장마다 총감독관이 정확히 한 명 있어 b명까지 감독합니다. 남은 응시자가 있으면 그 "
        "수를 c로 나누어 올림한 만큼 부감독관이 필요합니다.",
    ),
    scene=rooms,
)
SMALL_ROOM = Rule(
    "small-room",
    Text(
        "A room with fewer than b candidates needs its chief and no assistant, never a negative "
        "number.",
        "응시자가 b명보다 적은 시험장에는 총감독관 한 명만 있으면 됩니다. 부감독관의 수가 음수가 "
        "되어서는 안 됩니다.",
    ),
)
EXACT_FIT = Rule(
    "exact-fit",
    Text(
        "If those left over are a multiple of c, no extra assistant is needed.",
        "남은 응시자가 c의 배수이면 부감독관을 한 명 더 둘 필요가 없습니다.",
    ),
)
CHIEF_REQUIRED = Rule(
    "chief-required",
    Text(
        "Every room has a chief, even where assistants alone would be fewer.",
        "부감독관만 두는 편이 더 적더라도 시험장마다 총감독관이 있어야 합니다.",
    ),
)
LARGE_TOTAL = Rule(
    "large-total",
    Text(
        "The total may not fit in a 32-bit integer.",
        "감독관의 수는 32비트 정수의 범위를 넘을 수 있습니다.",
    ),
)


def replay(trace: Trace, exam: Exam) -> None:
    """Kept out of `solve`, which would otherwise make a million calls for nobody."""
    total = 0
    trace.after(START, exam, 0, total, b=exam.b, c=exam.c)
    for room, candidates in enumerate(exam.a, 1):
        left, helpers = left_over(candidates, exam), assistants(candidates, exam)
        total += 1 + helpers
        trace.after(STAFF, exam, room, total)
        trace.rule(SMALL_ROOM, when=candidates < exam.b)
        trace.rule(EXACT_FIT, when=left and left % exam.c == 0)
        trace.rule(CHIEF_REQUIRED, when=helpers * exam.c >= candidates)
    trace.rule(LARGE_TOTAL, when=total >= 2**31)


class ExamProctors(Problem[Exam]):
    id = "exam-proctors"
    aliases = ("13458", "시험 감독")
    title = Text("Exam proctors", "시험 감독")
    level = "Bronze II"
    tags = ("math",)
    techniques = ("counting",)
    exam = "2015 H2"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 1, MILLION)),
        Row(Int("a", 1, MILLION), "n"),
        Line(Int("b", 1, MILLION), Int("c", 1, MILLION)),
        into=Exam,
    )
    random_tests = 24
    # A million rooms take long to make, and largest-total has them.
    size_bounds = SizeBounds(n=(1, 1000))

    def solve(self, case: Exam, trace: Trace) -> int:
        if trace:
            replay(trace, case)
        return sum(1 + assistants(candidates, case) for candidates in case.a)

    def generate(self, rng: Rng, size: float) -> Exam:
        # A million values are slow to write and to read, so only the top of the dial has many.
        cubed = size * size * size
        count = max(rng.scaled(size, 1, 25), rng.scaled(cubed * cubed * cubed, 1, MILLION))
        most = max(12, rng.scaled(size, 1, MILLION))
        shape = rng.choice(("any", "weak proctors", "strong assistants", "near a multiple"))
        b, c = rng.ints(2, 1, most if shape == "any" else min(most // 4, 1000))
        if shape == "strong assistants":
            c = rng.randint(b + 1, most)
        if shape == "near a multiple":
            exact = (b + c * helpers for helpers in rng.ints(count, 0, (most - b - 1) // c))
            nudged = zip(exact, rng.ints(count, -1, 1), strict=True)
            return Exam([max(1, full + nudge) for full, nudge in nudged], b, c)
        return Exam(rng.ints(count, 1, most), b, c)

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Exam]]:
        yield "all-ones", Exam([1], 1, 1)
        yield "chief-is-just-enough", Exam([7, 7], 7, 3)
        yield "one-more-than-the-chief", Exam([8], 7, 3)
        yield "exact-multiples", Exam([10, 13, 16], 7, 3)
        yield "chief-has-room-to-spare", Exam([1, 2, 50], MILLION, 1)
        yield "assistants-are-stronger", Exam([5, 9, 10], 1, 10)
        yield "spare-places-do-not-carry", Exam([1, 9, 1, 9], 5, 5)
        yield "largest-values", Exam([MILLION] * 3, MILLION, MILLION)
        yield "one-huge-room", Exam([MILLION], 1, 1)
        yield "one-left-for-a-huge-assistant", Exam([MILLION], MILLION - 1, MILLION)
        yield "total-over-31-bits", Exam([MILLION] * 2148, 1, 1)
        yield "total-over-32-bits", Exam(rng.ints(10_000, 900_000, MILLION), 3, 2)
        yield "largest-total", Exam([MILLION] * MILLION, 1, 1)

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Exam]]:
        few, ends = (1, 2, 3), (1, 2, MILLION - 1, MILLION)
        yield "few-candidates", self.drawn(rng, n=few, a=few, b=few, c=few)
        yield "least-and-most", self.drawn(rng, n=few, a=ends, b=ends, c=ends)


@hookimpl
def judge_problems() -> list[ExamProctors]:
    return [ExamProctors()]
