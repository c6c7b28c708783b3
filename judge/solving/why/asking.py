"""From a source to a small failing input, and all that can be said of it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from judge.building.source import Source
from judge.diagnosis.following.followers import find_followers
from judge.diagnosis.following.parting import Parting, find_parting
from judge.diagnosis.following.truth import Run
from judge.engine.engine import Engine
from judge.grading.counterexample import passes_apart
from judge.grading.grader import Attempt, Check, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Graded, Task
from judge.grading.results import Failure, Verdict, token_count
from judge.grading.suite import Test, fixed_suite
from judge.grading.warm_search import WarmSearch
from judge.kit import Mismatch
from judge.solving.evidence import find_evidence
from judge.solving.inputs import Input, given_test, saved_tests
from judge.solving.solution import judge_task
from judge.solving.styles import styled_task
from judge.solving.sweeping import swept
from judge.solving.tracing import Recording
from judge.solving.why import describing
from judge.solving.why.commands import wrong_command
from judge.solving.why.findings import WhyResult
from judge.solving.why.leftovers import leftover
from judge.solving.why.suspects import known_mistake, suspect_rules
from judge.solving.why.watching import Example, example, small_examples, watch, watching
from judge.text import tr

_WATCHED = 9
_COMPARED = 24
_MOST_TOKENS = 5000


def why(
    engine: Engine,
    problem: str,
    source: Source,
    language: str | None,
    given: Input | None,
    saved: list[tuple[int, str]],
    style: str | None = None,
) -> WhyResult:
    """An input that is given is taken as it is."""
    engine.problem(problem).require("solve")
    guarded, task = styled_task(engine, problem, source, language, style)
    if given is None:
        suite = fixed_suite(guarded, lazily=True)
        tests = [*saved_tests(guarded, saved, suite), *suite.tests]
    else:
        tests = [given_test(guarded, given)]
    graded = _judged(engine, task, tests)
    if given is None:
        graded = swept(engine, guarded, graded)
    shrinkable, seconds = guarded if given is None else None, engine.settings.shrink_seconds
    evidence = find_evidence(engine, task, graded, shrinkable, seconds)
    if evidence.interrupted:
        raise KeyboardInterrupt
    report = evidence.report
    result = WhyResult(
        problem=guarded.id,
        title=str(guarded.problem.title),
        source=source,
        language=task.language.id,
        language_name=task.language.name,
        verdict=report.verdict,
        failure=report.failure,
        warnings=report.warnings,
        of_commands="commands" in guarded.problem.tags,
    )
    failure = report.failure
    # A limit is no step's fault, and an unstable solution may do otherwise when it is watched.
    if not graded.grader or (failure and (not report.worth_tracing or failure.unstable)):
        return result
    if failure and failure.size > _MOST_TOKENS:
        return result
    result = replace(result, examined=True)
    if failure and (failure.carried_over or passes_apart(guarded, graded.grader, failure.input)):
        failure = replace(failure, carried_over=True)
        return replace(result, failure=failure, leftover=leftover(guarded, graded.grader, failure))
    return _examined(engine, guarded, graded, graded.grader, result, given=given is not None)


def _judged(engine: Engine, task: Task, tests: list[Test]) -> Graded:
    """Boards printed before the answer are not the failure to look into, if there is another."""
    forgiven = False

    def note(attempt: Attempt) -> None:
        nonlocal forgiven
        answer = attempt.test.answer
        if answer and not forgiven and attempt.outcome.stdout.count(b"\n") > 2:
            forgiven = _answer_part(answer(), attempt.outcome.stdout.decode(errors="replace")) != ""

    graded = judge_task(engine, task, iter(tests))
    if graded.failed and graded.report.verdict is Verdict.WA:
        note(graded.failed)
    if not forgiven:
        return graded
    lenient = judge_task(engine, replace(task, check=_on_the_answer(task.check)), iter(tests))
    return lenient if lenient.report.worth_tracing else graded


def _answer_part(expected: str, actual: str) -> str:
    """The end of an output that has at least a small board more than the answer."""
    lines, count = actual.strip().splitlines(), len(expected.strip().splitlines())
    return "\n".join(lines[-count:]) + "\n" if len(lines) >= count + 2 else ""


def _on_the_answer(check: Check) -> Check:
    def lenient(data: bytes, expected: str, actual: str) -> Mismatch | None:
        return check(data, expected, _answer_part(expected, actual) or actual)

    return lenient


def _examined(
    engine: Engine,
    guarded: GuardedProblem,
    graded: Graded,
    grader: Grader,
    result: WhyResult,
    *,
    given: bool,
) -> WhyResult:
    failure = result.failure
    failing = example(guarded, failure.input, drawn=True) if failure and failure.input else None
    others = small_examples(guarded, failing.text if failing else None)
    examples = [*filter(None, [failing]), *islice(others, _WATCHED)]
    if failing and failing.trace.frames:
        frames, steps = tuple(failing.trace.frames), failing.trace.steps
        recording = Recording(result.title, failing.text, failing.answer, frames, steps)
        result = replace(result, recording=recording)
    attempts: list[Attempt] = []
    # A fixed main program's variables hold the same values as the user's, and would be blamed.
    has_states = any(moment.states for each in examples for moment in each.trace.moments)
    if has_states and graded.report.style != "functions":
        engine.progress(tr("Following the variables", "변수를 따라가는 중"))
        result, watched = replace(result, can_follow=True), watch(watching(grader), examples)
        if watched and (not failure or _fails_alike(watched[0][0], failure)):
            result = _followed(grader, examples, watched, result, given=given)
            attempts = [attempt for attempt, _ in watched]
    if not failure or not failing:
        return result
    if result.verdict is Verdict.WA and any(each.step.prints for each in failing.trace.moments):
        result = replace(result, command=wrong_command(guarded, result.failure or failure))
    if result.divergence:
        return result
    engine.progress(tr("Comparing with known mistakes", "흔한 실수와 비교하는 중"))
    attempts += _plainly(grader, examples[len(attempts) :])
    # More inputs serve to tell the failing ones from the others, if there are others.
    if not all(each.failed for each in attempts):
        examples += [*islice(others, _COMPARED), *_first_failing(guarded, graded, examples)]
        attempts += _plainly(grader, examples[len(attempts) :])
    decided = [
        pair for pair in zip(examples, attempts, strict=True) if not pair[1].outcome.exceeded
    ]
    return replace(
        result,
        mistake=None if guarded.plain else known_mistake(engine, guarded, attempts),
        rules=suspect_rules([(each.trace, not attempt.failed) for each, attempt in decided]),
    )


def _followed(
    grader: Grader,
    examples: list[Example],
    watched: list[tuple[Attempt, Run]],
    result: WhyResult,
    *,
    given: bool,
) -> WhyResult:
    """The smallest input may be too bare to show a step, so the other failing ones are tried."""
    followers = find_followers([run for _, run in watched])
    failing = watched[0][1] if result.failure else None
    result = replace(result, variables=describing.followed(followers, failing))
    if not failing:
        return result
    if parting := find_parting(followers, failing):
        return _parted(result, examples[0], parting)
    others = zip(() if given else examples[1:], watched[1:], strict=False)
    for other, (attempt, run) in sorted(others, key=lambda each: len(each[0].text)):
        if attempt.verdict is result.verdict and (parting := find_parting(followers, run)):
            plain = grader.attempt(other.test)
            if plain.failed and _fails_alike(attempt, failure := grader.failure(plain)):
                variables = describing.followed(followers, run)
                return _parted(
                    replace(result, failure=failure, variables=variables), other, parting
                )
    return result


def _parted(result: WhyResult, on: Example, parting: Parting) -> WhyResult:
    frames = describing.both_runs(parting)
    recording = Recording(result.title, on.text, on.answer, frames, on.trace.steps)
    return replace(result, divergence=describing.divergence(parting), recording=recording)


def _fails_alike(watched: Attempt, failure: Failure) -> bool:
    """Otherwise the watching has changed what the solution does, and its log says nothing."""
    printed = watched.outcome.stdout.decode(errors="replace")
    return watched.failed and printed.split() == (failure.actual or "").split()


def _first_failing(
    guarded: GuardedProblem, graded: Graded, known: list[Example]
) -> Iterator[Example]:
    text = graded.failed.input.decode() if graded.failed else ""
    if 0 < token_count(text) <= _MOST_TOKENS and all(text != each.text for each in known):
        yield example(guarded, text)


def _plainly(grader: Grader, examples: list[Example]) -> list[Attempt]:
    seconds = min(grader.limits.seconds, grader.program.settings.time_scale)
    brief = replace(grader, limits=replace(grader.limits, seconds=seconds))
    with WarmSearch(brief) as search:
        attempts = list(search.attempts([each.test for each in examples], confirm=False))
    # The failures are the evidence, so they have to be fresh ones.
    doubted = [at for at, each in enumerate(attempts) if each.warm and each.failed]
    again = brief.attempts([attempts[at].test for at in doubted], confirm=False)
    fresh = dict(zip(doubted, again, strict=True))
    return [fresh.get(at, each) for at, each in enumerate(attempts)]
