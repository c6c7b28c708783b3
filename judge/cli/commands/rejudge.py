from functools import partial
from typing import Annotated

from judge.cli import output
from judge.cli.batch import BatchJobs, run_and_summarise
from judge.cli.options import Json, argument, complete_problem, option
from judge.cli.views.batches import rejudge_lines, rejudged_json
from judge.engine.engine import Workbench
from judge.study.rejudging import Rejudge, carry_out, plan_rejudge
from judge.text import tr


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
    with Workbench(jobs=jobs) as bench:
        rejudge = plan_rejudge(bench, names or (), ids or ())
        output.warn(rejudge.warnings)
        summarise = partial(_summarise, rejudge, as_json)
        return run_and_summarise(partial(carry_out, bench, rejudge), summarise)


def _summarise(rejudge: Rejudge, as_json: bool) -> None:
    if count := rejudge.resumed:
        output.tell(
            tr(
                f"Went on from an interrupted rejudge, which had done {count:,}.",
                f"중단했던 재채점을 이어서 했습니다(지난번에 {count:,}개 완료).",
            )
        )
    if as_json:
        output.write_json([rejudged_json(row) for row in rejudge.rows])
    elif rejudge.rows:
        output.show_lines(rejudge_lines(rejudge.rows))
    else:
        output.say(tr("There is no submission to rejudge.", "다시 채점할 제출이 없습니다."))
