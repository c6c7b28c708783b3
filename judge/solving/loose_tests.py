"""Tests that come with no format and no checker: a folder of them, tried or imported."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.decoding import plain_spaces
from judge.grading.judging import Graded, Task
from judge.grading.results import Verdict
from judge.grading.suite import Suite, Test
from judge.kit.checkers import nearness
from judge.text import tr


def judge_loose(task: Task, suite: Suite, judge: Callable[[Suite], Graded]) -> Graded:
    """As written first. Nothing says whether a blank line is stray, so only a failure asks."""
    graded = judge(suite)
    failed = graded.failed
    misread = failed and failed.verdict in (Verdict.WA, Verdict.RE) and not task.rules.strict
    if failed and misread and _tidied(failed.test) != failed.input:
        tidy = tuple(replace(test, input=partial(_tidied, test)) for test in suite.tests)
        again = judge(replace(suite, tests=tidy))
        if again.report.tests_passed > graded.report.tests_passed:
            warning = tr(
                f"Test {failed.test.name} fails as its file is written, so the inputs were given "
                "without blank lines or invisible characters, and with a final newline. If the "
                "real input is like the file, the solution fails there. --strict gives the "
                "files as they are.",
                f"테스트 {failed.test.name}: 파일 그대로는 통과하지 못해, 빈 줄과 보이지 않는 "
                "문자를 빼고 마지막 줄 바꿈을 붙인 입력으로 채점했습니다. 실제 입력도 파일과 "
                "같다면 틀립니다. 파일 그대로 채점하려면 --strict를 쓰세요.",
            )
            graded = replace(again, report=again.report.warned(warning))
    return replace(graded, report=graded.report.warned(*_tolerance_advice(task, graded)))


def _tidied(test: Test) -> bytes:
    """Spaces and tabs are data, and stay."""
    text = "\t".join(map(plain_spaces, test.input().decode().split("\t")))
    return re.sub("\n\n+", "\n", text + "\n").lstrip("\n").encode()


def _tolerance_advice(task: Task, graded: Graded) -> list[str]:
    failure = graded.report.failure
    if not failure or graded.report.verdict is not Verdict.WA:
        return []
    words = zip((failure.expected or "").split(), (failure.actual or "").split(), strict=False)
    differing = [pair for pair in words if pair[0] != pair[1]]
    if not differing or not all(nearness(*pair) for pair in differing):
        return []
    command = "judge problem import PATH --replace" if task.problem else "judge run …"
    return [
        tr(
            f"If the statement allows an error, give its size: {command} --tolerance 1e-6",
            f"문제에서 오차를 허용한다면 그 크기를 지정하세요: {command} --tolerance 1e-6",
        )
    ]
