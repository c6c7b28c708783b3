from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.options import option
from judge.engine.engine import Workbench
from judge.files import write_page
from judge.pages.report import report_page
from judge.study.record import load_study
from judge.study.reporting import chapters_of, in_full
from judge.text import tr


def command(
    out: Annotated[Path, option("--out -o", "FILE", "The page to write.", "만들 HTML 파일입니다.")],
) -> None:
    with Workbench() as bench:
        study = load_study(bench)
        chapters = chapters_of(bench, study)
        write_page(out, report_page(study, chapters, in_full(bench, chapters)))
    output.say(tr(f"Wrote {out}", f"만든 파일: {out}"))
