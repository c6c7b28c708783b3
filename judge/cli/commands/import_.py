from functools import partial
from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.batch import BatchJobs, run_and_summarise
from judge.cli.options import Json, argument, option
from judge.cli.progress import Progress
from judge.cli.views.batches import entry_json, import_lines, plan_lines
from judge.engine.engine import Workbench
from judge.study.importing.planning import Plan, plan_import
from judge.study.importing.recording import carry_out
from judge.text import tr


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
    with Workbench(jobs=jobs) as bench:
        with Progress() as progress:
            plan = plan_import(bench, folder, progress.update)
        output.warn(plan.warnings)
        summarise = partial(_summarise, folder, plan, dry_run, as_json)
        if dry_run:
            summarise()
            return 0
        return run_and_summarise(partial(carry_out, bench, plan), summarise)


def _summarise(folder: Path, plan: Plan, dry_run: bool, as_json: bool) -> None:
    if as_json:
        output.write_json([entry_json(folder, entry) for entry in plan.entries])
    elif plan.entries:
        output.show_lines(plan_lines(plan.entries) if dry_run else import_lines(plan.entries))
    else:
        output.say(tr(f"There is no source file in {folder}.", f"{folder}에 소스 파일이 없습니다."))
