from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.options import ProblemName, option
from judge.cli.views.statements import statement_view
from judge.engine.engine import Workbench
from judge.files import write_page
from judge.grading.lock import answered_samples
from judge.solving.tracing import record
from judge.study.exam_rules import running_exam
from judge.text import locale, tr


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
        guarded = bench.problem(problem)
        markdown, samples = guarded.statement(locale()), answered_samples(guarded)
        if not html:
            output.show(*statement_view(guarded.problem, markdown, samples))
            return
        from judge.pages.statements import statement_page

        traced = samples and guarded.draws and not running_exam(guarded.id)
        worked = record(guarded, samples[0].input) if traced else None
        write_page(html, statement_page(guarded.problem, markdown, samples, worked))
    output.say(tr(f"Wrote {html}", f"만든 파일: {html}"))
