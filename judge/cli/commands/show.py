from pathlib import Path
from typing import Annotated

from judge.cli.browser import deliver
from judge.cli.client import open_judge
from judge.cli.options import Open, ProblemName, Style, option
from judge.cli.paging import read
from judge.cli.views.statements import statement_view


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
    open_it: Open = False,
    style: Style = None,
) -> None:
    with open_judge() as judge:
        statement = judge.statement(problem, worked=bool(html or open_it), style=style or "plain")
    if html or open_it:
        from judge.pages.statements import statement_page

        deliver(statement_page(statement), html, statement.problem.id, open_it)
    else:
        read(statement_view(statement))
