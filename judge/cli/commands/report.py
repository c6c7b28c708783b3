from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import option
from judge.pages.report import report_page
from judge.pages.saving import write_page
from judge.text import tr


def command(
    out: Annotated[Path, option("--out -o", "FILE", "The page to write.", "만들 HTML 파일입니다.")],
) -> None:
    with open_judge() as judge:
        write_page(out, report_page(judge.report()))
    output.say(tr(f"Wrote {out}", f"만든 파일: {out}"))
