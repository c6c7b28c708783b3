"""Choose the jobs that pay the most and are all finished by the last day at work."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Line,
    Look,
    Problem,
    Rng,
    Scene,
    Step,
    Table,
    Text,
    Tone,
    Trace,
    hookimpl,
)
from judge.kit.grid import Cell

MAX_DAYS, LONGEST, BEST_PAY = 15, 5, 1000


class Job(NamedTuple):
    t: int
    p: int


@dataclass(frozen=True)
class Calendar:
    jobs: list[Job]


def pay_if_taken(jobs: list[Job], best: dict[int, int], day: int) -> int | None:
    """The most that can be earned from `day` on by taking its job, or None if it ends too late."""
    length, pay = jobs[day - 1]
    if day + length - 1 > len(jobs):
        return None
    return pay + best[day + length]


def best_from_each_day(jobs: list[Job], trace: Trace) -> dict[int, int]:
    """Work back from the end: on each day, either take its job or wait for the next day."""
    best = {len(jobs) + 1: 0}
    trace.after(START, jobs, best, {})
    for day in range(len(jobs), 0, -1):
        taken, skipped = pay_if_taken(jobs, best, day), best[day + 1]
        best[day] = skipped if taken is None else max(taken, skipped)
        trace.after(DECIDE, jobs, best, day, taken)
    return best


def describe(day: int, taken: int | None, skipped: int) -> Text:
    if taken is None:
        return Text(
            f"Day {day}: the job would end too late; skipping it gives {skipped}",
            f"{day}일: 기한 안에 끝나지 않는 일입니다. 건너뛰면 {skipped}입니다",
        )
    return Text(
        f"Day {day}: taking the job gives {taken}, and skipping it gives {skipped}",
        f"{day}일: 일을 맡으면 {taken}, 건너뛰면 {skipped}입니다",
    )


def table(jobs: list[Job], best: dict[int, int], marks: dict[Cell, Look | Tone]) -> Scene:
    days = range(1, len(jobs) + 1)
    rows: list[list[object]] = [
        [Text("day", "날짜"), *days],
        ["t", *(job.t for job in jobs)],
        ["p", *(job.p for job in jobs)],
        [Text("best", "최대"), *(best.get(day, Look(".", Tone.FAINT)) for day in days)],
    ]
    values = {Text("best pay", "최대 금액"): max(best.values())}
    return Scene([Board(rows, marks=marks, base=None)], values=values)


def decided(jobs: list[Job], best: dict[int, int], day: int, taken: int | None) -> Scene:
    scene = table(jobs, best, {(3, day): Tone.YELLOW})
    return replace(scene, caption=describe(day, taken, best[day + 1]))


def choice(jobs: list[Job], best: dict[int, int]) -> Scene:
    chosen, day = [], 1
    while day <= len(jobs):
        if best[day] == best[day + 1]:
            day += 1
        else:
            chosen.append(day)
            day += jobs[day - 1].t
    caption = Text("No job ends in time", "기한 안에 끝낼 수 있는 일이 없습니다")
    if days := ", ".join(map(str, chosen)):
        caption = Text(
            f"The best choice (*) starts a job on these days: {days}",
            f"{days}일의 일(*)을 맡는 것이 최선입니다",
        )
    scene = table(jobs, best, {(0, day): Look(f"{day}*", Tone.GREEN) for day in chosen})
    return replace(scene, caption=caption)


START = Step(
    "start",
    Text(
        "Find the best pay from each day on, starting with the last day",
        "각 날부터 벌 수 있는 최대 금액을 마지막 날부터 거꾸로 구합니다",
    ),
    rule=Text("A day's job can start only on that day.", "일은 정해진 날에만 시작할 수 있습니다."),
    scene=table,
)
DECIDE = Step(
    "decide",
    Text("A job is taken or skipped", "일을 맡을지 건너뛸지 정합니다"),
    rule=Text(
        "A job may be taken if it ends by the last day. The next may start on the day after.",
        "마지막 날까지 끝나는 일만 맡을 수 있고, 끝난 다음 날부터 새 일을 시작할 수 있습니다.",
    ),
    scene=decided,
)
CHOOSE = Step(
    "choose",
    Text("The best choice", "최선의 선택입니다"),
    rule=Text(
        "Any job may be skipped, and days may stay idle.",
        "어떤 일이든 맡지 않아도 되고, 쉬는 날이 있어도 됩니다.",
    ),
    scene=choice,
)


def listed(*jobs: tuple[int, int]) -> Calendar:
    return Calendar([Job(*job) for job in jobs])


class Resignation(Problem[Calendar]):
    id = "resignation"
    aliases = ("14501", "퇴사")
    title = Text("Last days at work", "퇴사")
    level = "Silver III"
    tags = ("dp", "brute-force")
    techniques = ("dp-table",)
    exam = "2017 H1 AM"
    limits = Limits(seconds=2, memory_mb=512)
    format = Format(
        Line(Int("n", 1, MAX_DAYS)),
        Table("jobs", "n", Int("t", 1, LONGEST), Int("p", 1, BEST_PAY), into=Job),
        into=Calendar,
    )

    def solve(self, case: Calendar, trace: Trace) -> int:
        best = best_from_each_day(case.jobs, trace)
        trace.after(CHOOSE, case.jobs, best)
        return best[1]

    def generate(self, rng: Rng, size: float) -> Calendar:
        days = rng.scaled(size, 1, MAX_DAYS)
        shape = rng.choice(("any", "short jobs", "paid by the day", "ends near the deadline"))
        lengths = rng.ints(days, 1, 2 if shape == "short jobs" else LONGEST)
        pays = rng.ints(days, *rng.band(1, BEST_PAY))
        if shape == "paid by the day":
            rate = rng.randint(1, BEST_PAY // LONGEST - 1)
            pays = [rate * length + rng.randint(0, 3) for length in lengths]
        elif shape == "ends near the deadline":
            for left in range(1, min(days, LONGEST) + 1):
                lengths[-left] = min(LONGEST, left + rng.randint(0, 1))
        return listed(*zip(lengths, pays, strict=True))

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Calendar]]:
        yield "one-day-and-it-fits", listed((1, 1))
        yield "one-day-too-long", listed((2, BEST_PAY))
        yield "nothing-fits", listed((5, 9), (4, 9), (3, 9), (2, 9))
        yield "all-end-on-the-last-day", listed((5, 3), (4, 7), (3, 9), (2, 8), (1, 2))
        yield "better-to-wait", listed((2, 1), (2, 50), (5, 99))
        yield "skip-between-two-jobs", listed((1, 10), (2, 1), (1, 50))
        yield "idle-in-the-middle", listed((1, 10), (5, 99), (5, 99), (1, 20))
        yield "idle-at-the-end", listed((1, 10), (5, 99), (5, 99))
        yield "back-to-back", listed((2, 10), (1, 7), (2, 10), (1, 7))
        yield "best-paid-is-a-trap", listed((3, 10), (1, 6), (1, 6))
        yield "best-rate-is-a-trap", listed((3, 12), (1, 5), (2, 1))
        yield "largest-total", listed(*[(1, BEST_PAY)] * MAX_DAYS)
        yield "all-longest", listed(*((LONGEST, pay) for pay in rng.ints(MAX_DAYS, 1, BEST_PAY)))

    def tiny_cases(self, rng: Rng) -> Iterator[tuple[str, Calendar]]:
        yield "few-days", self.drawn(rng, n=(2, 3), t=(1, 2, 3))
        yield "hardly-a-job-fits", self.drawn(rng, n=(4, 5, 6), t=(4, 5))
        yield "least-pay", self.drawn(rng, n=MAX_DAYS, p=(1, 2))


@hookimpl
def judge_problems() -> list[Resignation]:
    return [Resignation()]
