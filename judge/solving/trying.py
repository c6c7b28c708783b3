"""Trying a solution on the samples, one input or a folder of tests. Nothing is recorded."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from judge.building.source import Source
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.grading.folder_tests import folder_tests, paired_files
from judge.grading.grader import Attempt
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task
from judge.grading.outputs import readable
from judge.grading.results import Report
from judge.grading.suite import Suite, Test, sample_tests
from judge.settings import ExamProfile
from judge.solving.evidence import find_evidence
from judge.solving.inputs import Input, given_test, valid_input
from judge.solving.solution import judge_task, make_task
from judge.text import tr


@dataclass(frozen=True, kw_only=True)
class RunResult(Report):
    source: Source
    language_name: str
    output: str | None = None
    """What the program printed, if there was just one test."""

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "output": self.output}


def run(
    engine: Engine,
    problem: str | None,
    source: Source,
    *,
    language: str | None,
    profile: ExamProfile | None,
    given: Input | None,
    with_answer: bool,
    folder: Path | None,
    every_test: bool,
    seconds: float | None,
    memory_mb: int | None,
) -> RunResult:
    guarded = engine.problem(problem) if problem else None
    task = make_task(engine, guarded, source, language, profile)
    limits = replace(task.limits, memory_mb=memory_mb or task.limits.memory_mb)
    if seconds:
        limits = replace(limits, seconds=seconds, language_seconds={})
    attempt = partial(_try, engine, replace(task, limits=limits), every_test or not folder)
    if not folder:
        assert guarded
        if given is None:
            return attempt(_samples(guarded))
        return attempt([given_test(guarded, given, with_answer=with_answer)])
    result = attempt(_tests_in(folder, guarded))
    # With no problem to say whether blank lines are stray or part of the format, a failure on an
    # input that had some is tried again with them.
    if not guarded and (failure := result.failure):
        written = folder_tests(folder, blank_lines=True)
        if any(t.name == failure.test and t.input().decode() != failure.input for t in written):
            return max(result, attempt(written), key=lambda each: each.tests_passed)
    return result


def _try(engine: Engine, task: Task, every_test: bool, tests: list[Test]) -> RunResult:
    output = None

    def note(attempt: Attempt) -> None:
        nonlocal output
        output = readable(attempt.outcome.stdout) if len(tests) == 1 else None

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
    return RunResult(
        **vars(report), source=task.source, language_name=task.language.name, output=output
    )


def _samples(guarded: GuardedProblem) -> list[Test]:
    if not (tests := sample_tests(guarded)):
        raise RequestError(
            tr(
                f"{guarded.id} has no samples. Give an input with --input.",
                f"{guarded.id} 문제에는 예제가 없습니다. --input으로 입력을 주세요.",
            )
        )
    return tests


def _tests_in(folder: Path, guarded: GuardedProblem | None) -> list[Test]:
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
