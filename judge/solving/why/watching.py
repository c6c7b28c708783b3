"""Running a solution under its language's watcher, beside the reference."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

from judge.building.build import rebuild
from judge.building.plugged import ask
from judge.diagnosis.following.truth import Run
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import stored_inputs
from judge.grading.redirects import Redirects
from judge.grading.results import Verdict, token_count
from judge.grading.suite import Test, known_test
from judge.kit import Recipe, Trace

_MOST_STEPS = 400
_USUAL_STEPS = 80
_USUAL_TOKENS = 600
_SIZES = (0.03, 0.06, 0.1, 0.14, 0.02, 0.08, 0.2)
_DRAWS = 120
_SECONDS = 4


@dataclass(frozen=True)
class Example:
    """An input, with the reference's work on it."""

    text: str
    answer: str
    trace: Trace

    @property
    def test(self) -> Test:
        return known_test("", self.text, self.answer)


def example(guarded: GuardedProblem, text: str, *, drawn: bool = False) -> Example:
    steps = _MOST_STEPS if drawn else _USUAL_STEPS
    trace = Trace(frames=steps, window=25 if drawn else 0, raw=True)
    return Example(text, guarded.answer(text, trace), trace)


def small_examples(guarded: GuardedProblem, but: str | None) -> Iterator[Example]:
    """The samples and random inputs that are quick to watch: always the same ones."""
    seen = {but}
    long: list[Example] = []
    for text in _small_inputs(guarded):
        if text not in seen and token_count(text) <= _USUAL_TOKENS:
            seen.add(text)
            found = example(guarded, text)
            if found.trace.steps <= _USUAL_STEPS or len(long) >= 10:
                yield found
            else:
                long.append(found)
    yield from long


def _small_inputs(guarded: GuardedProblem) -> Iterator[str]:
    yield from (each.input for each in islice(stored_inputs(guarded, samples_only=True), 2))
    for number in range(_DRAWS if guarded.problem.can("generate") else 0):
        yield guarded.generate(_SIZES[number % len(_SIZES)], "why", number)


def watching(grader: Grader) -> Grader:
    """The same grader, with the watched program if there is one, and time for its slowness."""
    program, redirects = grader.program, Redirects()
    redirects.doubts.clear()
    watch = program.language.watch
    recipe = watch and ask(program.language, Recipe | None, watch, program.recipe)
    watched = rebuild(program, recipe, grader.runner) if recipe else None
    seconds, memory_mb = _SECONDS * program.settings.time_scale, grader.limits.memory_mb + 128
    limits = replace(grader.limits, seconds=seconds, memory_mb=memory_mb)
    built = watched or program
    return replace(grader, built=built, limits=limits, whole_stderr=True, redirects=redirects)


def watch(grader: Grader, examples: Sequence[Example]) -> list[tuple[Attempt, Run]]:
    """It stops at a run that reaches a limit, as the others would be as slow."""
    found = []
    with closing(grader.attempts([each.test for each in examples], confirm=False)) as attempts:
        for each, attempt in zip(examples, attempts, strict=True):
            outcome = attempt.outcome
            if outcome.exceeded:
                break
            passed, whole = attempt.verdict is Verdict.AC, not outcome.exit_code
            moments = each.trace.moments
            run = Run(moments, outcome.stdout, outcome.stderr, passed=passed, whole=whole)
            found.append((attempt, run))
    return found
