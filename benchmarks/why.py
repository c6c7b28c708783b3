"""How often ``why`` follows a right solution, and whether it is true to a planted mistake.

FOLDER holds solutions as PROBLEM/NAME.py, .cpp or .java. Of those that are accepted, to problems
that are simulations, a seed draws as many in each language. docs/performance.md defines the counts.
"""

import argparse
import json
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks import planting
from benchmarks.harness import JUDGE, call, report, scratch
from judge.building.build import CompileFailure
from judge.building.source import read_source, source_from_bytes
from judge.diagnosis.following.followers import Follower, find_followers
from judge.diagnosis.following.parting import is_reliable
from judge.diagnosis.following.truth import Run
from judge.engine.engine import Engine
from judge.grading.grader import Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import prepare
from judge.grading.results import Verdict
from judge.grading.suite import fixed_suite
from judge.solving.solution import make_task
from judge.solving.why.asking import why
from judge.solving.why.describing import variable_name
from judge.solving.why.findings import Divergence, WhyResult
from judge.solving.why.watching import Example, example, small_examples, watch, watching

_TRIES = 6


@dataclass
class Solution:
    engine: Engine
    guarded: GuardedProblem
    file: Path

    def grader(self, text: str) -> Grader | None:
        source = source_from_bytes(self.file.name, text.encode())
        task = make_task(self.engine, self.guarded, source)
        grader = prepare(task, self.engine.runner, self.engine.settings)
        return None if isinstance(grader, CompileFailure) else grader

    def runs(self, examples: list[Example]) -> list[Run]:
        grader = self.grader(read_source(self.file).text)
        return [run for _, run in watch(watching(grader), examples)] if grader else []

    def is_wrong(self, text: str, examples: list[Example]) -> bool:
        """Whether this other text gives a wrong answer, and does not fail in any other way."""
        grader = self.grader(text)
        attempts = (
            grader.attempts([each.test for each in examples], confirm=False) if grader else ()
        )
        return next((each.verdict for each in attempts if each.failed), None) is Verdict.WA

    def why(self, text: str) -> WhyResult:
        source = source_from_bytes(self.file.name, text.encode())
        return why(self.engine, self.guarded.id, source, None, None, [])


def code_of_steps(followers: Iterable[Follower]) -> dict[str, set[int]]:
    """The lines that a right solution runs between the end of one step and the end of the next."""
    lines: dict[str, set[int]] = defaultdict(set)
    best = next((each for each in followers if is_reliable(each)), None)
    for walk in best.walks if best else ():
        starts = [0, *(time for _, time in walk.hits)]
        for (truth, end), start in zip(walk.hits, starts, strict=False):
            lines[truth.step].update(map(int, walk.run.log.lines_run(start, end)))
    return {step: lines[step] for step in best.proven} if best else {}


def is_true(found: Divergence, planted: int, runs: list[Run]) -> bool:
    """On the first run, the right solution has that state and has run the planted line by then."""
    for follower in find_followers(runs):
        if variable_name(follower.variable) == found.variable:
            walk, log = follower.walks[0], runs[0].log
            for truth, at in walk.hits if walk.run is runs[0] else ():
                until = next((time for time, _ in log.ran if time >= at), at)
                if truth.number == found.step and str(planted) in log.lines_run(0, until):
                    return True
    return False


def outcomes(solution: Solution, rng: random.Random) -> Iterator[str]:
    text, guarded = read_source(solution.file).text, solution.guarded
    examples = list(islice(small_examples(guarded, None), 9))
    followers = find_followers(solution.runs(examples))
    yield "right"
    if best := next(filter(is_reliable, followers), None):
        yield from ("followed", *([] if best.rank else ["by a number alone"]))
    changed = (each for each in planting.in_the_output(text) if solution.is_wrong(each, examples))
    if wrong := next(changed, None):
        yield from ("output", *(["false alarm"] if solution.why(wrong).divergence else []))
    steps = code_of_steps(followers)
    counts = Counter(line for lines in steps.values() for line in lines)
    slips = islice(planting.in_lines(text, [n for n in counts if counts[n] == 1], rng), _TRIES)
    for planted, wrong in islice((s for s in slips if solution.is_wrong(s[1], examples)), 1):
        result = solution.why(wrong)
        yield "step"
        if (found := result.divergence) and result.failure:
            runs = solution.runs(
                [example(guarded, result.failure.input or "", drawn=True), *examples]
            )
            yield "divergence"
            if not is_true(found, planted, runs):
                yield "false alarm"
            code = next(lines for lines in steps.values() if planted in lines)
            if named := {found.line} - {None} or set(found.lines):
                yield "in the step" if named <= code else "elsewhere"


def against_submit(problem: str, file: Path) -> tuple[float, dict[str, Any]]:
    """Whole commands, each on an edited file, so that neither finds its build in the cache."""
    seconds: list[float] = []
    for command in ("submit", "why"):
        edited = Path(command, file.name)
        edited.parent.mkdir(exist_ok=True)
        edited.write_bytes(file.read_bytes() + b"\n" * (1 + len(seconds)))
        start = time.perf_counter()
        printed = call(JUDGE, command, problem, edited, "--json", codes=(0, 1))
        seconds.append(time.perf_counter() - start)
    return seconds[1] / seconds[0], json.loads(printed)


def drawn(engine: Engine, folder: Path, suffix: str, seed: int) -> list[Solution]:
    files = sorted(folder.glob(f"*/*{suffix}"))
    random.Random(seed).shuffle(files)
    found = (Solution(engine, engine.problem(file.parent.name), file) for file in files)
    return [each for each in found if "simulation" in each.guarded.problem.tags]


def measure_right(engine: Engine, folder: Path, seed: int, count: int) -> None:
    for suffix in (".py", ".cpp", ".java"):
        total = Counter[str]()
        for solution in drawn(engine, folder, suffix, seed)[:count]:
            found = list(outcomes(solution, random.Random(f"{seed} {solution.file.name}")))
            print(f"  {solution.file.relative_to(folder)}: {', '.join(found)}", flush=True)
            total.update(found)
        print(f"{suffix}: {dict(total)}", flush=True)


def measure_failing(engine: Engine, folder: Path, seed: int, count: int) -> None:
    total, ratios = Counter[str](), []
    for suffix in (".py", ".cpp", ".java"):
        for solution in drawn(engine, folder, suffix, seed)[:count]:
            fixed_suite(solution.guarded)  # so that the first command does not pay for it
            ratio, found = against_submit(solution.guarded.id, solution.file)
            kind = next((k for k in ("divergence", "mistake", "rules") if found[k]), "nothing")
            total[kind] += 1
            ratios.append(ratio)
            name, said = solution.file.relative_to(folder), json.dumps(found.get(kind))
            print(f"  {name}: {found['verdict']}, {ratio:.2f}x, {kind} {said}", flush=True)
    print(dict(total))
    report("why against a failing submit", "median", statistics.median(ratios), at_most=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--failing", action="store_true", help="the solutions are wrong ones")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=60, help="in each language")
    options = parser.parse_args()
    folder = options.folder.absolute()
    with scratch(), Engine() as engine:
        measure = measure_failing if options.failing else measure_right
        measure(engine, folder, options.seed, options.count)


if __name__ == "__main__":
    main()
