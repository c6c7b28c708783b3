import sys
from typing import Annotated

from judge.cli import output
from judge.cli.options import argument, complete_problem
from judge.cli.views.comparison import diff_lines, failures_view, figures_view
from judge.cli.views.terminal import console
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.study.browsing import problem_named
from judge.study.comparing import fix_of
from judge.study.records import find_submission
from judge.text import tr


def command(
    names: Annotated[
        list[str],
        argument(
            "ID ID | PROBLEM",
            "Two submissions, or a problem: its last failure and the AC that followed.",
            "제출 번호 두 개입니다. 문제를 적으면 마지막으로 틀린 제출과 그다음 정답을 비교합니다.",
            autocompletion=complete_problem,
        ),
    ],
) -> None:
    with Workbench() as bench:
        old, new = (find_submission(bench, number) for number in _chosen(bench, names))
    output.show(*figures_view(old, new))
    output.show_lines(diff_lines(old, new, console().width if sys.stdout.isatty() else None))
    output.show(*failures_view(old, new))


def _chosen(bench: Workbench, names: list[str]) -> tuple[int, int]:
    """Problems have numbers too, so it is the count of the names that tells what they are."""
    usage = tr(
        "Give two submissions (judge diff 3 5) or one problem (judge diff cctv).",
        "제출 번호 두 개(judge diff 3 5)나 문제 하나(judge diff cctv)를 적어 주세요.",
    )
    if len(names) != 1:
        try:
            old, new = map(int, names)
        except ValueError:
            raise RequestError(usage) from None
        return old, new
    try:
        problem = problem_named(bench, names[0])
    except RequestError as error:
        raise RequestError(f"{error}\n{usage}") from None
    return fix_of(bench, problem)
