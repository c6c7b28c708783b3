"""From a source file and a suite to a report."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field

from judge.building.build import CompileFailure, Rules, build
from judge.building.source import Source
from judge.grading.grader import Attempt, Check, Grader, allowance
from judge.grading.outputs import normalised, readable
from judge.grading.results import Failure, Report, Result, Verdict
from judge.grading.suite import Suite
from judge.kit import Language, Limits, Mismatch, Tokens
from judge.sandbox.api import Runner
from judge.settings import Settings
from judge.text import tr

_KEPT_STDERR = 2000


def compare_tokens(_: bytes, expected: str, actual: str) -> Mismatch | None:
    return Tokens()(normalised(expected), normalised(actual))


def layout_warning(mismatch: Mismatch) -> str:
    return f"{mismatch.message} " + tr(
        "A strict judge would reject that (PE).", "엄격한 채점기에서는 출력 형식 오류(PE)가 됩니다."
    )


@dataclass(frozen=True)
class Task:
    """A solution, and the terms on which it is judged."""

    source: Source
    language: Language
    limits: Limits
    problem: str | None = None
    check: Check = compare_tokens
    rules: Rules = field(default_factory=Rules)


def prepare(task: Task, runner: Runner, settings: Settings) -> Grader | CompileFailure:
    program = build(task.source, task.language, runner, settings, task.rules)
    if isinstance(program, CompileFailure):
        return program
    limits = allowance(task.limits, task.language, settings.time_scale)

    def prove() -> None:
        from judge.diagnosis.self_test import prove_language

        prove_language(task.language, runner, settings)

    return Grader(program, runner, task.check, limits, task.rules.strict, prove)


def compile_report(task: Task, error: CompileFailure, suite: Suite) -> Report:
    return Report(
        task.problem,
        task.language.id,
        Verdict.CE,
        results=(),
        tests_total=len(suite.tests),
        failure=Failure(error.message, stderr=error.output, line=error.line),
        warnings=error.warnings,
        toolchain=error.toolchain,
        tests_digest=suite.digest,
    )


def grade(
    task: Task,
    grader: Grader,
    suite: Suite,
    *,
    every_test: bool = False,
    on_attempt: Callable[[Attempt], None] = lambda attempt: None,
) -> tuple[Report, Attempt | None]:
    """Run the suite, stopping at the first failure unless `every_test`; give that failure too."""
    results: list[Result] = []
    first_failure: Attempt | None = None
    layout = stderr = ""
    with closing(grader.attempts(suite.tests)) as attempts:
        for attempt in attempts:
            results.append(attempt.result)
            on_attempt(attempt)
            if attempt.failed:
                first_failure = first_failure or attempt
                if not every_test:
                    break
                continue
            stderr = stderr or readable(attempt.outcome.stderr)[:_KEPT_STDERR]
            if attempt.mismatch and not layout:
                layout = layout_warning(attempt.mismatch)
    if first_failure:
        passed_any = any(result.verdict in (Verdict.AC, None) for result in results)
        grader.confirm(first_failure, passed_any=passed_any)
    report = Report(
        task.problem,
        task.language.id,
        first_failure.verdict if first_failure and first_failure.verdict else Verdict.AC,
        tuple(results),
        len(suite.tests),
        failure=grader.failure(first_failure) if first_failure else None,
        warnings=(*grader.program.warnings, *([layout] if layout else [])),
        toolchain=grader.program.toolchain,
        tests_digest=suite.digest,
        time_limit_ms=round(grader.limits.seconds * 1000),
        memory_limit_kb=grader.limits.memory_mb * 1024,
        stderr=stderr,
    )
    return report, first_failure


def judge(task: Task, suite: Suite, runner: Runner, settings: Settings) -> Report:
    """Build and grade, with no counterexample search."""
    grader = prepare(task, runner, settings)
    if isinstance(grader, CompileFailure):
        return compile_report(task, grader, suite)
    return grade(task, grader, suite)[0]
