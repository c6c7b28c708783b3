"""The runs that shrinking takes, and the size that it ends on.

It starts from the first failing test of each bundled wrong solution with WA or RE, and from each
problem's largest test that one of them fails. This is what ``submit`` does, with its time budget
and no saved cases.
"""

import argparse
import statistics
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.harness import scratch
from benchmarks.input_order import is_smaller
from judge.engine.engine import Engine
from judge.grading.counterexample import Counterexample
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import judge
from judge.grading.known_programs import known_programs
from judge.grading.results import Verdict, token_count
from judge.grading.shrinking.descent import size_of
from judge.grading.suite import Suite, fixed_suite
from judge.solving.solution import make_task

FIRST_FOUR = ("last-survivor", "cctv", "dice-rolling", "tornado")


@dataclass(frozen=True)
class Shrunk:
    problem: str
    from_largest: bool
    runs: int
    before: int
    after: int
    smaller: bool
    """By the shrinker's order, so with as many tokens if its values are plainer."""


def measure(bench: Engine, problem: str, seconds: float) -> Iterator[Shrunk]:
    guarded = bench.problem(problem)
    suite, graders = fixed_suite(guarded), {}
    for program in known_programs(guarded):
        if program.verdict not in ("WA", "RE"):
            continue
        task = make_task(bench, guarded, program.source)
        graded = judge(task, suite, bench.runner, bench.settings)
        grader, failed = graded.grader, graded.failed
        assert grader and failed
        graders[program.path.name] = grader
        yield shrink(seconds, guarded, program.path.name, grader, failed, from_largest=False)
    name, failed = largest_failure(suite, graders)
    yield shrink(seconds, guarded, name, graders[name], failed, from_largest=True)


def largest_failure(suite: Suite, graders: dict[str, Grader]) -> tuple[str, Attempt]:
    return next(
        (name, attempt)
        for test in sorted(suite.tests, key=lambda t: size_of(t.input().decode()), reverse=True)
        for name, grader in graders.items()
        for attempt in list(grader.attempts([test], confirm=False))
        if attempt.verdict in (Verdict.WA, Verdict.RE)
    )


def shrink(
    seconds: float,
    guarded: GuardedProblem,
    name: str,
    grader: Grader,
    failed: Attempt,
    from_largest: bool,
) -> Shrunk:
    search, start = Counterexample(guarded, grader, failed), failed.input.decode()
    search.shrink(seconds)
    assert guarded.clean(search.text) == search.text
    before, after = token_count(start), token_count(search.text)
    smaller = is_smaller(guarded.problem.format, search.text, start)
    label = f"{guarded.id}/{name}{' (largest)' if from_largest else ''}"
    note = "" if after < before else ", plainer" if smaller else ", unchanged"
    print(f"{label:72} {search.runs:4} runs {before:7} -> {after:4} tokens{note}", flush=True)
    return Shrunk(guarded.id, from_largest, search.runs, before, after, smaller)


def summarise(label: str, rows: list[Shrunk], target: str = "") -> None:
    if not rows:
        return
    runs = statistics.median(row.runs for row in rows)
    before = statistics.median(row.before for row in rows)
    after = statistics.median(row.after for row in rows)
    print(
        f"{label}: {len(rows)} inputs, median {runs:g} runs, {before:g} -> {after:g} tokens{target}"
    )
    problems = {row.problem for row in rows}
    shorter = {row.problem for row in rows if row.after < row.before}
    smaller = {row.problem for row in rows if row.smaller}
    print(f"  problems that only got plainer: {', '.join(sorted(smaller - shorter)) or 'none'}")
    print(f"  problems that got no smaller: {', '.join(sorted(problems - smaller)) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", help="default: all")
    parser.add_argument("--seconds", type=float, help="another time budget, for a busy machine")
    options = parser.parse_args()
    with scratch(), Engine() as bench:
        problems = options.problems or [listing.id for listing in bench.registry.listings()]
        seconds = options.seconds or bench.settings.shrink_seconds
        rows = [row for problem in problems for row in measure(bench, problem, seconds)]
    first = [row for row in rows if not row.from_largest]
    summarise("first failing tests", first, " (target: 40)")
    four = [row for row in first if row.problem in FIRST_FOUR]
    summarise("the same, of the first four problems", four, " (target: 20)")
    summarise("largest failing tests", [row for row in rows if row.from_largest])


if __name__ == "__main__":
    main()
