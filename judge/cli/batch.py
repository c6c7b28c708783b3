"""What ``import`` and ``rejudge`` share on the command line."""

from collections.abc import Callable
from typing import Annotated

from judge.cli import output
from judge.cli.options import option
from judge.cli.progress import Progress
from judge.history.records import HistoryError
from judge.solving.evidence import OnProgress
from judge.text import tr

BatchJobs = Annotated[
    int | None,
    option(
        "--jobs -j",
        "N",
        "How many solutions to judge at once.",
        "동시에 채점할 코드 수입니다.",
        min=1,
        max=256,
    ),
]


def run_and_summarise(work: Callable[[OnProgress], None], summarise: Callable[[], None]) -> int:
    """What was done is shown even after Ctrl-C, or when the history can take no more."""
    try:
        with Progress() as progress:
            work(progress.update)
    except KeyboardInterrupt:
        summarise()
        output.tell(
            tr(
                "Interrupted. What was judged is saved; run the same command again to go on.",
                "중단했습니다. 채점한 것은 저장했으니, 같은 명령을 다시 실행하면 이어서 합니다.",
            ),
            "yellow",
        )
        return 130
    except HistoryError:
        summarise()
        raise
    summarise()
    return 0
