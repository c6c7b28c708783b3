"""For each bundled wrong solution with WA or RE: the runs that shrinking took, and the final size.

This is what ``submit`` does, with its time budget and no saved cases. Name problems to do fewer.
"""

import statistics
import sys

from benchmarks.harness import scratch
from judge.grading.counterexample import Counterexample
from judge.grading.grader import Grader
from judge.grading.judging import grade, prepare
from judge.grading.results import token_count
from judge.grading.shrinking.descent import size_of
from judge.grading.suite import fixed_suite
from judge.grading.verifying.programs import known_programs
from judge.practice.solution import make_task
from judge.practice.workbench import Workbench

FIRST_FOUR = ("last-survivor", "cctv", "dice-rolling", "tornado")


def measure(bench: Workbench, problem: str) -> list[tuple[int, int, bool]]:
    """The runs, the final tokens, and whether the input got smaller."""
    oracle, rows = bench.oracle(problem), []
    for program in known_programs(oracle):
        if program.verdict not in ("WA", "RE"):
            continue
        task = make_task(bench, oracle, program.source)
        grader = prepare(task, bench.runner, bench.settings)
        assert isinstance(grader, Grader)
        _, failed = grade(task, grader, fixed_suite(oracle))
        assert failed is not None
        search, start = Counterexample(oracle, grader, failed), failed.input.decode()
        search.shrink(bench.settings.shrink_seconds)
        assert oracle.clean(search.text) == search.text
        rows.append((search.runs, token_count(search.text), size_of(search.text) < size_of(start)))
        name = f"{problem}/{program.path.name}"
        print(
            f"{name:64} {search.runs:4} runs {token_count(start):7} -> {rows[-1][1]:4} tokens",
            flush=True,
        )
    return rows


def main() -> None:
    with scratch(), Workbench() as bench:
        problems = sys.argv[1:] or [listing.id for listing in bench.registry.listings()]
        results = {problem: measure(bench, problem) for problem in problems}
    for label, names, target in (
        ("all", problems, 40),
        ("the first four problems", FIRST_FOUR, 20),
    ):
        if rows := [row for name in names for row in results.get(name, ())]:
            runs, tokens, _ = map(statistics.median, zip(*rows, strict=True))
            print(
                f"{label}: {len(rows)} solutions, median {runs:g} runs and {tokens:g} tokens "
                f"(target: {target})"
            )
    stuck = [name for name, rows in results.items() if not any(smaller for *_, smaller in rows)]
    print(f"problems on which no failing test got smaller: {', '.join(stuck) or 'none'}")


if __name__ == "__main__":
    main()
