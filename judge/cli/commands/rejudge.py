from typing import TYPE_CHECKING, Annotated

from judge.cli import output
from judge.cli.batch import run_batch
from judge.cli.client import open_judge
from judge.cli.options import BatchJobs, Json, argument, complete_problem, option
from judge.cli.views.batches import rejudge_lines
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Rejudged


def command(
    names: Annotated[
        list[str] | None,
        argument(
            "[PROBLEM | ID]...",
            "Problems, or submissions' ids. Default: every submission.",
            "문제 또는 제출 번호입니다. 생략하면 모든 제출을 다시 채점합니다.",
            autocompletion=complete_problem,
        ),
    ] = None,
    ids: Annotated[
        list[int] | None,
        option(
            "--id",
            "ID",
            "A submission, even if a problem has that number.",
            "같은 번호의 문제가 있어도 제출 번호로 봅니다.",
        ),
    ] = None,
    jobs: BatchJobs = None,
    as_json: Json = False,
) -> int:
    with open_judge(jobs) as judge:
        return run_batch(lambda c: judge.rejudge(*names or (), ids=ids or (), **c), _show, as_json)


def _show(rows: list["Rejudged"]) -> None:
    if count := sum(row.resumed for row in rows):
        output.tell(
            tr(
                f"Went on from an interrupted rejudge, which had done {count:,}.",
                f"중단했던 재채점을 이어서 했습니다(지난번에 {count:,}개 완료).",
            )
        )
    if rows:
        output.show_lines(rejudge_lines(rows))
    else:
        output.say(tr("There is no submission to rejudge.", "다시 채점할 제출이 없습니다."))
