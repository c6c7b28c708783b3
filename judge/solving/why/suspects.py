"""What outputs alone can say: a known mistake, or a rule that goes with the failures."""

from collections.abc import Sequence
from contextlib import closing, suppress

from judge.building.build import CompileFailure
from judge.engine.engine import Engine
from judge.errors import JudgeError, RequestError
from judge.grading.grader import Attempt
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import prepare
from judge.grading.known_programs import KnownProgram, known_programs
from judge.grading.results import Verdict
from judge.grading.warm_search import WarmSearch
from judge.kit import Trace
from judge.solving.solution import make_task
from judge.solving.why.findings import Mistake, SuspectRule

_BY_CHANCE = 0.01


def known_mistake(
    engine: Engine, guarded: GuardedProblem, attempts: Sequence[Attempt]
) -> Mistake | None:
    """A wrong program that prints what the solution does. The first attempt is a failing one."""
    wrong = [each for each in attempts if each.verdict is Verdict.WA]
    right = [each for each in attempts if each.verdict is Verdict.AC]
    # One wrong answer, such as -1, that is always the same and never right says nothing.
    varied = len({tuple(each.outcome.stdout.split()) for each in wrong}) > 1
    if len(wrong) < 2 or not (varied or right):
        return None
    for program in known_programs(guarded):
        # A toolchain that is missing or broken costs only this suggestion.
        with suppress(RequestError, JudgeError):
            if program.verdict is Verdict.WA and _agrees(engine, guarded, program, wrong + right):
                return Mistake(program.path.stem, str(program.mistake), len(wrong))
    return None


def _agrees(
    engine: Engine, guarded: GuardedProblem, program: KnownProgram, attempts: Sequence[Attempt]
) -> bool:
    grader = prepare(make_task(engine, guarded, program.source), engine.runner, engine.settings)
    if isinstance(grader, CompileFailure):
        return False
    tests = [each.test for each in attempts]
    with (
        WarmSearch(grader, has_run=False) as search,
        closing(search.attempts(tests, confirm=False)) as theirs,
    ):
        for own, other in zip(attempts, theirs, strict=True):
            words = other.outcome.stdout.split()
            same = own.outcome.stdout.split()[-len(words) :] == words
            if own.verdict is not other.verdict or (own.failed and not same):
                return False
    return True


def suspect_rules(traces: Sequence[tuple[Trace, bool]]) -> tuple[SuspectRule, ...]:
    """From each input's trace, and whether the solution passes it. The likeliest first."""
    failing = [trace.rules for trace, passed in traces if not passed]
    passing = [trace.rules for trace, passed in traces if passed]
    found = []
    for rule in failing[0] if failing else ():
        count = sum(rule in each for each in passing)
        chance = ((count + 1) / (len(passing) + 1)) ** len(failing)
        rare = 3 * count <= len(passing) and chance <= _BY_CHANCE
        if rare and all(rule in each for each in failing):
            found.append(SuspectRule(rule.id, str(rule.text), len(failing), count, len(passing)))
    return tuple(sorted(found, key=lambda each: each.passing))
