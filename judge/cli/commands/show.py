from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import ProblemName, option
from judge.cli.views.statements import statement_view
from judge.pages.saving import write_page
from judge.text import tr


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
    with open_judge() as judge:
        statement = judge.statement(problem, worked=html is not None)
    if not html:
        output.show(*statement_view(statement))
        return
    from judge.pages.statements import statement_page

    write_page(html, statement_page(statement))
    output.say(tr(f"Wrote {html}", f"만든 파일: {html}"))
