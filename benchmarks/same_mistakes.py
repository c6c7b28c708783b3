"""The counterexample that one mistake gets in C++, Python and Java, in the time ``submit`` allows.

Each mistake is one edit of a problem's three model solutions. Shrinking starts from the largest
test that it fails, where running out of time would show.
"""

import re
import statistics
import time

from benchmarks.harness import report, scratch
from benchmarks.shrinking import largest_failure
from judge.building.source import source_from_bytes
from judge.engine.engine import Engine
from judge.grading.counterexample import Counterexample
from judge.grading.grader import Grader
from judge.grading.judging import prepare
from judge.grading.results import token_count
from judge.grading.suite import fixed_suite
from judge.solving.solution import make_task

SUFFIXES = ("cpp", "py", "java")
MISTAKES = (
    ("classroom", r"100, 1000", "100, 100"),
    ("classroom", r"0, 1, 10,", "0, 1, 11,"),
    ("dragon-curve", r"\+ 1\) % 4", "+ 3) % 4"),
    ("dragon-curve", r"marked\[y\]\[x\] = true;|marked.add\(\(x, y\)\)", ""),
    ("exam-proctors", r"assistant - 1", "assistant"),
    ("ramps", r">= length", "> length"),
    ("ramps", r"rise == -1 (and|&&) \w+ >= 0", "rise == -1"),
    ("ramps", r"return (\w+) >= 0", r"return \1 >= -1"),
    ("robot-vacuum", r"d \+ 3", "d + 1"),
    ("robot-vacuum", r"== WALL", "!= DIRTY"),
    ("runways", r"spare >= x", "spare > x"),
    ("runways", r"spare = 1 - x", "spare = 2 - x"),
    ("snake", r"(1 :|else) 3", r"\1 1"),
    ("snake", r"\[c\] != APPLE", "[c] == APPLE"),
    ("tetromino", r"(\D0, 2\D, \D)1, 1", r"\g<1>1, 2"),
)


def shrunk(bench: Engine, problem: str, suffix: str, old: str, new: str) -> tuple[int, int, float]:
    """The tokens before and after, and the seconds."""
    guarded = bench.problem(problem)
    model = guarded.problem.folder / "solutions" / f"model.{suffix}"
    text, edits = re.subn(old, new, model.read_text("utf-8"), count=1)
    source = source_from_bytes(model.name, text.encode())
    grader = prepare(make_task(bench, guarded, source), bench.runner, bench.settings)
    assert edits and isinstance(grader, Grader), (model, old)
    _, failed = largest_failure(fixed_suite(guarded), {model.name: grader})
    search, start = Counterexample(guarded, grader, failed), time.perf_counter()
    search.shrink(bench.settings.shrink_seconds)
    return token_count(failed.input.decode()), token_count(search.text), time.perf_counter() - start


def main() -> None:
    rows = []
    with scratch(), Engine() as bench:
        for problem, old, new in MISTAKES:
            rows.append(row := [shrunk(bench, problem, each, old, new) for each in SUFFIXES])
            assert len({before for before, _, _ in row}) == 1, "the three mistakes differ"
            ends = ", ".join(f"{after} in {seconds:.1f} s" for _, after, seconds in row)
            print(f"{problem:14} {row[0][0]:7} tokens -> {ends}", flush=True)
    medians = {
        suffix: [statistics.median(row[at][part] for row in rows) for part in (1, 2)]
        for at, suffix in enumerate(SUFFIXES)
    }
    for suffix in SUFFIXES[1:]:
        figures = ", ".join(
            "{} {:g} tokens in {:.2f} s".format(s, *medians[s]) for s in (suffix, "cpp")
        )
        report("median counterexample", figures, medians[suffix][0] / medians["cpp"][0], at_most=1)


if __name__ == "__main__":
    main()
