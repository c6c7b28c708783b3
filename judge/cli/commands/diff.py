import sys
from typing import TYPE_CHECKING, Annotated

from judge.api import Judge, RequestError
from judge.cli import output
from judge.cli.client import open_judge, titles
from judge.cli.options import argument, complete_problem
from judge.cli.views.comparison import diff_lines, failures_view, figures_view
from judge.cli.views.terminal import console
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Comparison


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
    with open_judge() as judge:
        comparison, known = _chosen(judge, names), titles(judge)
    old, new = comparison.old, comparison.new
    output.show(*figures_view(comparison, known))
    output.show_lines(diff_lines(old, new, console().width if sys.stdout.isatty() else None))
    output.show(*failures_view(old, new))


def _chosen(judge: Judge, names: list[str]) -> "Comparison":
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
        return judge.compare(old, new)
    try:
        return judge.last_fix(names[0])
    except RequestError as error:
        if error.code != "unknown-problem":
            raise
        raise RequestError(f"{error}\n{usage}") from None
