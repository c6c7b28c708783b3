"""Trying a solution on the samples, one input or a folder of tests. Nothing is recorded."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.folder_tests import folder_tests, paired_files
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task, compile_report, grade, prepare
from judge.grading.outputs import readable
from judge.grading.results import Report, Verdict
from judge.grading.suite import Suite, Test, sample_tests, solved_test
from judge.solving.evidence import OnProgress, can_shrink, quietly, with_pypy_advice
from judge.solving.inputs import valid_input
from judge.text import tr


@dataclass(frozen=True)
class Trial:
    report: Report
    output: str | None = None
    """What the program printed, if there was just one test."""


def given_test(guarded: GuardedProblem, file: Path, *, with_answer: bool) -> Test:
    text = valid_input(guarded, file)
    if with_answer and guarded.problem.can("solve"):
        return solved_test(guarded, file.name, text, guarded.answer(text))
    return Test(file.name, text.encode, None)


def samples(guarded: GuardedProblem) -> list[Test]:
    if not (tests := sample_tests(guarded)):
        raise RequestError(
            tr(
                f"{guarded.id} has no samples. Give an input with --input.",
                f"{guarded.id} 문제에는 예제가 없습니다. --input으로 입력을 주세요.",
            )
        )
    return tests


def tests_in(folder: Path, guarded: GuardedProblem | None) -> list[Test]:
    """With a problem, the inputs are validated and cleaned by its format."""
    tests = folder_tests(folder)
    if all(test.answer is None for test in tests):
        raise RequestError(
            tr(
                f"No input in {folder} has an answer file (.ans or .out), so nothing can be "
                "checked.",
                f"{folder}의 어느 입력에도 정답 파일(.ans 또는 .out)이 없어 채점할 수 없습니다.",
            )
        )
    if guarded is None:
        return tests
    files = (path for path, _ in paired_files(folder))
    return [
        replace(test, input=partial(_clean_bytes, guarded, file))
        for test, file in zip(tests, files, strict=True)
    ]


def _clean_bytes(guarded: GuardedProblem, file: Path) -> bytes:
    return valid_input(guarded, file).encode()


def try_folder(
    bench: Workbench, task: Task, folder: Path, *, every_test: bool, progress: OnProgress = quietly
) -> Trial:
    """With no problem to say whether blank lines are stray or part of the format, a failure on an
    input that had some is tried again with them."""
    trial = try_out(bench, task, tests_in(folder, None), every_test=every_test, progress=progress)
    if failure := trial.report.failure:
        written = folder_tests(folder, blank_lines=True)
        if any(t.name == failure.test and t.input().decode() != failure.input for t in written):
            again = try_out(bench, task, written, every_test=every_test, progress=progress)
            return max(trial, again, key=lambda each: each.report.tests_passed)
    return trial


def with_limits(task: Task, seconds: float | None, memory_mb: int | None) -> Task:
    limits = replace(task.limits, memory_mb=memory_mb or task.limits.memory_mb)
    if seconds:
        limits = replace(limits, seconds=seconds, language_seconds={})
    return replace(task, limits=limits)


def try_out(
    bench: Workbench,
    task: Task,
    tests: list[Test],
    *,
    every_test: bool,
    progress: OnProgress = quietly,
) -> Trial:
    suite = Suite(tuple(tests))
    progress(tr("Building", "컴파일 중"))
    grader = prepare(task, bench.runner, bench.settings)
    if not isinstance(grader, Grader):
        return Trial(compile_report(task, grader, suite))
    done, label, output = count(1), tr("Running", "실행 중"), None

    def note(attempt: Attempt) -> None:
        nonlocal output
        progress(label, next(done), len(tests))
        output = readable(attempt.outcome.stdout) if len(tests) == 1 else None

    progress(label, 0, len(tests))
    report, failed = grade(task, grader, suite, every_test=every_test, on_attempt=note)
    if failed and report.failure:
        failure = with_pypy_advice(bench, task, failed, report.failure)
        if failed.verdict is Verdict.RE and can_shrink(failed):
            progress(tr("Looking for the cause", "원인을 찾는 중"))
            from judge.grading.counterexample import with_sanitizers

            failure = with_sanitizers(grader, failed, failure, bench.settings)
        report = replace(report, failure=failure)
    if unchecked := [result.test for result in report.results if result.verdict is None]:
        names = ", ".join(unchecked[:5]) + (", …" if len(unchecked) > 5 else "")
        warning = tr(
            f"There is no answer for {names}: not checked, and not counted as passed.",
            f"정답이 없어 채점하지 않았고 통과로 세지도 않았습니다: {names}",
        )
        report = replace(report, warnings=(*report.warnings, warning))
    return Trial(report, output)
