"""Trying a solution on the samples and saved cases, one input or a folder of tests."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.grading.folder_tests import folder_tests
from judge.grading.grader import Attempt, Check
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task
from judge.grading.outputs import normalised, readable
from judge.grading.suite import Suite, Test, fixed_suite, sample_tests
from judge.kit import Floats, Tokens
from judge.solving.evidence import find_evidence
from judge.solving.inputs import given_test, saved_tests, valid_input
from judge.solving.jobs import Printed, RunResult, Trial
from judge.solving.solution import judge_task, make_task
from judge.solving.styles import styled_task
from judge.text import tr


def run(engine: Engine, trial: Trial) -> RunResult:
    engine.runner  # noqa: B018 (its first worker starts while the tests are read)
    guarded: GuardedProblem | None = None
    source, language, profile = trial.source, trial.language, trial.profile
    if trial.problem:
        guarded, task = styled_task(engine, trial.problem, source, language, trial.style, profile)
    else:
        task = make_task(engine, None, source, language, profile)
    limits = replace(task.limits, memory_mb=trial.memory_mb or task.limits.memory_mb)
    if trial.seconds:
        limits = replace(limits, seconds=trial.seconds, language_seconds={})
    if trial.tolerance is not None:
        task = replace(task, check=_within(trial.tolerance, guarded))
    attempt = partial(_try, engine, replace(task, limits=limits, whole_stderr=True))
    if not trial.folder:
        assert guarded
        if trial.given is None:
            return attempt(_samples_and_cases(guarded, trial.saved))
        return attempt([given_test(guarded, trial.given, with_answer=trial.with_answer)])
    with _opened(trial.folder, engine) as unpacked:
        return attempt(_tests_in(unpacked, guarded), every_test=trial.every_test, many=True)


def _opened(tests: Path, engine: Engine) -> AbstractContextManager[Path]:
    if tests.is_dir():
        return nullcontext(tests)
    from judge.unpacking import opened  # The archive libraries are slow to import.

    return opened(tests, engine.progress)


def _within(tolerance: float, guarded: GuardedProblem | None) -> Check:
    from judge.programs.comparison import Comparison

    own = guarded.problem.checker if guarded else Tokens()
    if guarded and (
        guarded.problem.can("check") or not isinstance(own, Tokens | Floats | Comparison)
    ):
        raise RequestError(
            tr(
                f"{guarded.id} has its own checker, so --tolerance does not apply.",
                f"{guarded.id} 문제는 자체 체커로 채점하므로 --tolerance를 쓸 수 없습니다.",
            )
        )
    base = own if isinstance(own, Comparison) else Comparison()
    compare = replace(base, absolute_tolerance=tolerance, relative_tolerance=tolerance)
    return lambda _, expected, actual: compare(normalised(expected), normalised(actual))


def _try(
    engine: Engine, task: Task, tests: list[Test], *, every_test: bool = True, many: bool = False
) -> RunResult:
    kept: list[Attempt] = []

    def note(attempt: Attempt) -> None:
        kept.append(attempt)
        if many:  # Their outputs could fill the memory.
            kept[:] = [max(kept, key=lambda each: 2 if each.failed else bool(each.outcome.stderr))]

    graded = judge_task(engine, task, Suite(tuple(tests)), every_test=every_test, on_attempt=note)
    report = find_evidence(engine, task, graded, None).report
    if unchecked := [result.test for result in report.results if result.verdict is None]:
        names = ", ".join(unchecked[:5]) + (", …" if len(unchecked) > 5 else "")
        report = report.warned(
            tr(
                f"There is no answer for {names}: not checked, and not counted as passed.",
                f"정답이 없어 채점하지 않았고 통과로 세지도 않았습니다: {names}",
            )
        )
    own_names = graded.grader.program.own_names if graded.grader else str
    printed = tuple(
        Printed(a.test.name, readable(a.outcome.stdout), own_names(readable(a.outcome.stderr)))
        for a in kept
    )
    return RunResult(
        **vars(report), source=task.source, language_name=task.language.name, printed=printed
    )


def _samples_and_cases(guarded: GuardedProblem, saved: Sequence[tuple[int, str]]) -> list[Test]:
    cases = saved_tests(guarded, saved, fixed_suite(guarded)) if saved else ()
    if not (tests := [*sample_tests(guarded), *cases]):
        raise RequestError(
            tr(
                f"{guarded.id} has no samples. Give an input with --input.",
                f"{guarded.id} 문제에는 예제가 없습니다. --input으로 입력을 주세요.",
            )
        )
    return tests


def _tests_in(folder: Path, guarded: GuardedProblem | None) -> list[Test]:
    """With a problem, the inputs are validated and cleaned by its format."""
    tests = folder_tests(folder, partial(valid_input, guarded)) if guarded else folder_tests(folder)
    if all(test.answer is None for test in tests):
        raise RequestError(
            tr(
                f"No input in {folder} has an answer file, so nothing can be checked. Name them "
                "in pairs, such as 1.in and 1.out, or input.txt and output.txt.",
                f"{folder}에 입력과 정답 파일의 짝이 없어 채점할 수 없습니다. 1.in과 1.out, "
                "input.txt와 output.txt처럼 이름을 맞춰 주세요.",
            )
        )
    return tests
