"""What the sweep costs a model solution, and which wrong programs it catches by itself.

python -m benchmarks.sweep [PROBLEM...]
"""

import statistics
import sys
import time
from dataclasses import replace

from benchmarks.harness import scratch
from judge.building.source import Source, read_source
from judge.engine.engine import Engine
from judge.grading.judging import judge
from judge.grading.known_programs import known_programs
from judge.grading.suite import Suite, sample_tests
from judge.solving.solution import make_task
from judge.solving.sweeping import swept


def sweep(bench: Engine, problem: str, source: Source) -> tuple[bool, float]:
    """Whether it fails, and the seconds. One sample comes first, in place of the fixed tests."""
    guarded = bench.problem(problem)
    first = Suite(tuple(sample_tests(guarded)[:1]))
    graded = judge(make_task(bench, guarded, source), first, bench.runner, bench.settings)
    start = time.perf_counter()
    result = swept(bench, guarded, replace(graded, failed=None))
    return result.failed is not None, time.perf_counter() - start


def main() -> None:
    seconds: dict[str, list[tuple[float, str]]] = {}
    caught: list[bool] = []
    with scratch(), Engine() as bench:
        for problem in sys.argv[1:] or [each.id for each in bench.registry.listings()]:
            guarded = bench.problem(problem)
            models = sorted((guarded.problem.folder / "solutions").glob("model.*"))
            for label, path in (("first use", models[-1]), *((p.suffix, p) for p in models)):
                failed, spent = sweep(bench, problem, read_source(path))
                assert not failed, path
                seconds.setdefault(label, []).append((spent, problem))
            for program in known_programs(guarded):
                if program.verdict in ("WA", "RE"):
                    caught.append(sweep(bench, problem, program.source)[0])
                    if not caught[-1]:
                        print(f"passes the sweep: {problem}/{program.path.name}", flush=True)
    for label, times in seconds.items():
        slowest = ", ".join(f"{name} {spent:.2f}" for spent, name in sorted(times)[:-4:-1])
        median = statistics.median(spent for spent, _ in times)
        print(f"{label}: {len(times)} sweeps, median {median:.2f} s; the slowest: {slowest}")
    print(f"the sweep alone rejects {sum(caught)} of {len(caught)} wrong programs")


if __name__ == "__main__":
    main()
