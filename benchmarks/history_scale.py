"""What a long history costs: whole commands on 100,000 submissions, against the same on 100.

python -m benchmarks.history_scale [--rounds 9]
"""

import argparse
import random
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from benchmarks.harness import JUDGE, ROOT, call, in_turns, report, scratch
from judge.building.source import source_from_bytes
from judge.grading.results import Failure, Report, Result, Verdict
from judge.history.database import Database
from judge.history.recording import add_submission
from judge.plugins.registry import Registry
from judge.settings import Settings

SHORT, MIDDLING, LONG = SIZES = (100, 10_000, 100_000)
SOLUTION = ROOT / "submissions" / "examples" / "cctv.cpp"


def fill(home: Path, count: int) -> None:
    """Over five years and every bundled problem, and out of order, as an import leaves them."""
    rng, now = random.Random(0), datetime.now(UTC)
    problems = sorted(listing.id for listing in Registry(Settings()).listings())
    code = SOLUTION.read_bytes()
    with Database(home / "history.db").recording() as connection:
        for number in range(count):
            verdict = rng.choice([Verdict.AC, Verdict.WA, Verdict.WA, Verdict.TLE, Verdict.RE])
            results = [Result(f"random-{at:02}", Verdict.AC, 3, 2000) for at in range(4)]
            judged = Report(
                problems[number % len(problems)],
                "cpp",
                verdict,
                (*results, Result("random-04", verdict, 3, 2000)),
                5,
                None if verdict is Verdict.AC else Failure("It differs.", "random-04", "1 1\n0\n"),
            )
            source = source_from_bytes("main.cpp", code + f"// {number}\n".encode())
            add_submission(connection, source, judged, now - timedelta(rng.uniform(1, 5 * 365)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    with scratch() as folder:
        for size in SIZES:
            fill(folder / str(size), size)

        def timed(sizes: tuple[int, ...], *arguments: object) -> list[float]:
            commands = {
                str(size): partial(call, JUDGE, *arguments, JUDGE_HOME=str(folder / str(size)))
                for size in sizes
            }
            return list(in_turns(commands, rounds).values())

        for work, arguments in (
            ("history", ("history",)),
            ("history of one problem", ("history", "cctv")),
            ("history of one verdict", ("history", "--verdict", "TLE")),
            ("submit", ("submit", "cctv", SOLUTION)),
        ):
            short, long = timed((SHORT, LONG), *arguments)
            figures = f"{long:.3f} s with {LONG:,} submissions, {short:.3f} s with {SHORT}"
            report(work, figures, long / short, at_most=1.5)

        short, middling, long = timed(SIZES, "stats")
        figures = (
            f"{long:.3f} s with {LONG:,} submissions, {middling:.3f} s with {MIDDLING:,} "
            f"({short:.3f} s with {SHORT})"
        )
        report("stats", figures, long / middling, at_most=LONG / MIDDLING)


if __name__ == "__main__":
    main()
