"""What ``import`` and ``rejudge`` share on the command line."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from judge.api import Control, JudgeError
from judge.cli import output
from judge.cli.client import Work
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Rows

Row = TypeVar("Row")


def run_batch(
    call: Callable[[Control], Rows[Row]], show: Callable[[Rows[Row]], None], as_json: bool
) -> int:
    """What was done is shown even after Ctrl-C, or when the history can take no more."""

    def summarise(rows: Rows[Row]) -> None:
        output.warn(rows.warnings)
        output.write_json(rows.to_json()) if as_json else show(rows)

    try:
        with Work() as work:
            rows = call(work.control)
    except JudgeError as error:
        if error.partial is not None:
            summarise(error.partial)
        raise
    summarise(rows)
    if rows.interrupted:
        output.tell(
            tr(
                "Interrupted. What was judged is saved; run the same command again to go on.",
                "중단했습니다. 채점한 것은 저장했으니, 같은 명령을 다시 실행하면 이어서 합니다.",
            ),
            "yellow",
        )
    return 130 if rows.interrupted else 0
