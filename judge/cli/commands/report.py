from contextlib import suppress
from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.options import option
from judge.errors import RequestError
from judge.files import write_file
from judge.practice.reporting import chapters_of, in_full
from judge.practice.study import load_study
from judge.practice.workbench import Workbench
from judge.text import tr
from judge.views.report import report_page


def command(
    out: Annotated[Path, option("--out -o", "FILE", "The page to write.", "만들 HTML 파일입니다.")],
) -> None:
    with Workbench() as bench:
        with suppress(OSError):
            if out.samefile(bench.database.path):
                raise RequestError(
                    tr(
                        f"{out} is your history itself. Name another file.",
                        f"{out}: 제출 기록이 담긴 파일입니다. 다른 파일을 지정하세요.",
                    )
                )
        study = load_study(bench)
        chapters = chapters_of(bench, study)
        write_file(out, report_page(study, chapters, in_full(bench, chapters)))
    output.say(tr(f"Wrote {out}", f"만든 파일: {out}"))
