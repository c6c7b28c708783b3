from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from judge.cli import output
from judge.cli.batch import run_batch
from judge.cli.client import open_judge
from judge.cli.options import BatchJobs, Json, argument, option
from judge.cli.views.batches import import_lines, plan_lines
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import ImportedSolution


def command(
    folder: Annotated[
        Path,
        argument(
            "DIR",
            "Your solutions. Each one's problem is read from its path.",
            "풀어 둔 코드가 있는 폴더입니다. 문제는 파일 경로에서 알아냅니다.",
        ),
    ],
    dry_run: Annotated[
        bool,
        option(
            "--dry-run",
            None,
            "Only show what would be judged.",
            "채점하지 않고 무엇을 가져올지만 보여 줍니다.",
        ),
    ] = False,
    jobs: BatchJobs = None,
    as_json: Json = False,
) -> int:
    def show(entries: list["ImportedSolution"]) -> None:
        if entries:
            output.show_lines(plan_lines(entries) if dry_run else import_lines(entries))
        else:
            output.say(
                tr(f"There is no source file in {folder}.", f"{folder}에 소스 파일이 없습니다.")
            )

    with open_judge(jobs) as judge:
        return run_batch(
            lambda c: judge.import_solutions(folder, dry_run=dry_run, **c), show, as_json
        )
