"""From a source file and a suite to a report."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace

from judge.building.build import CompileFailure, Rules, build
from judge.building.compiling import WarmBuild
from judge.building.source import Source
from judge.grading.grader import Attempt, Check, Grader, allowance
from judge.grading.outputs import normalised, readable
from judge.grading.results import Failure, Report, Result, Verdict
from judge.grading.suite import Suite, Test
from judge.grading.warm_search import WarmSearch
from judge.kit import Language, Limits, Mismatch, Tokens
from judge.sandbox.api import Runner
from judge.settings import Settings
from judge.text import joined, tr

_KEPT_STDERR = 2000


def compare_tokens(_: bytes, expected: str, actual: str) -> Mismatch | None:
    return Tokens()(normalised(expected), normalised(actual))


def _layout_warning(mismatch: Mismatch) -> str:
    strictly = tr(
        "A strict judge would reject that (PE).", "엄격한 채점기에서는 출력 형식 오류(PE)가 됩니다."
    )
    return joined(" ", [mismatch.message, strictly])


@dataclass(frozen=True)
class Task:
    """A solution, and the terms on which it is judged."""

    source: Source
    language: Language
    limits: Limits
    problem: str | None = None
    check: Check = compare_tokens
    rules: Rules = field(default_factory=Rules)
    loose: bool = False
    """Its tests are somebody's files, with no format or validator."""
    free_spacing: bool = False
    """Its inputs have a format, in which spacing means nothing."""
    whole_stderr: bool = False
    in_cases: bool = False
    calls: Callable[[str], str] | None = None
    """In the style ``functions``: from an input to the calls that it makes."""
    warm_build: WarmBuild | None = None

    @property
    def style(self) -> str:
        return "functions" if self.calls else "cases" if self.in_cases else "plain"


def prepare(task: Task, runner: Runner, settings: Settings) -> Grader | CompileFailure:
    program = build(task.source, task.language, runner, settings, task.rules, warm=task.warm_build)
    if isinstance(program, CompileFailure):
        return program
    limits = allowance(task.limits, task.language, settings.time_scale)

    def prove() -> None:
        from judge.diagnosis.self_test import prove_language

        prove_language(task.language, runner, settings)

    return Grader(
        program,
        runner,
        task.check,
        limits,
        task.rules.strict,
        prove,
        task.free_spacing,
        task.whole_stderr,
    )


@dataclass(frozen=True)
class Graded:
    report: Report
    grader: Grader | None = None
    """None if the source did not compile."""
    failed: Attempt | None = None
    swept: int = 0
    """How many of the sweep's inputs passed."""


def judge(
    task: Task,
    suite: Suite | Iterator[Test],
    runner: Runner,
    settings: Settings,
    *,
    every_test: bool = False,
    on_built: Callable[[Grader], None] = lambda grader: None,
    on_attempt: Callable[[Attempt], bool | None] = lambda attempt: None,
) -> Graded:
    """The one path from a source to its verdict, with no counterexample search.

    It stops at the first failure unless `every_test`, and when `on_attempt` says so. Tests that are
    no `Suite` are a search: it runs warm where it can, and its results are not kept.
    """
    fixed = suite if isinstance(suite, Suite) else Suite(())
    blank = Report(task.problem, task.language.id, Verdict.CE, (), len(fixed.tests))
    blank = replace(blank, tests_digest=fixed.digest, style=task.style)
    grader = prepare(task, runner, settings)
    if isinstance(grader, CompileFailure):
        failure = Failure(grader.message, stderr=grader.output, line=grader.line)
        return Graded(
            replace(blank, failure=failure, warnings=grader.warnings, toolchain=grader.toolchain)
        )
    on_built(grader)
    results: list[Result] = []
    failed: Attempt | None = None
    layout, stderr, passed_any = "", "", False
    with ExitStack() as running:
        if isinstance(suite, Suite):
            attempts = grader.attempts(suite.tests)
        else:
            attempts = running.enter_context(WarmSearch(grader, has_run=False)).attempts(suite)
        for attempt in running.enter_context(closing(attempts)):
            if suite is fixed:
                results.append(attempt.result)
            if attempt.failed:
                failed = failed or attempt
            else:
                passed_any = True
                stderr = stderr or readable(attempt.outcome.stderr)[:_KEPT_STDERR]
                if attempt.mismatch and not layout:
                    layout = _layout_warning(attempt.mismatch)
            if on_attempt(attempt) or (failed and not every_test):
                break
    if failed:
        grader.confirm(failed, passed_any=passed_any)
    report = replace(
        blank,
        verdict=failed.verdict if failed and failed.verdict else Verdict.AC,
        results=tuple(results),
        failure=grader.failure(failed) if failed else None,
        warnings=(*grader.program.warnings, *([layout] if layout else [])),
        toolchain=grader.program.toolchain,
        time_limit_ms=round(grader.limits.seconds * 1000),
        memory_limit_kb=grader.limits.memory_mb * 1024,
        stderr=stderr,
    )
    return Graded(report, grader, failed)
