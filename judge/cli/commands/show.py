from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.options import ProblemName, option
from judge.files import write_page
from judge.grading.lock import answered_samples
from judge.practice.exam_rules import running_exam
from judge.practice.tracing import record
from judge.practice.workbench import Workbench
from judge.text import locale, tr
from judge.views.statements import statement_view


def command(
    problem: ProblemName,
    html: Annotated[
        Path | None,
        option(
            "--html",
            "FILE",
            "Write a page, with the first sample worked through.",
            "첫 예제의 풀이 과정이 담긴 HTML 파일을 만듭니다.",
        ),
    ] = None,
) -> None:
    with Workbench() as bench:
        oracle = bench.oracle(problem)
        markdown, samples = oracle.statement(locale()), answered_samples(oracle)
        if not html:
            output.show(*statement_view(oracle.problem, markdown, samples))
            return
        from judge.views.pages import statement_page

        traced = samples and oracle.draws and not running_exam(oracle.id)
        worked = record(oracle, samples[0].input) if traced else None
        write_page(html, statement_page(oracle.problem, markdown, samples, worked))
    output.say(tr(f"Wrote {html}", f"만든 파일: {html}"))
