from pathlib import Path
from typing import Annotated

from judge.api import RequestError
from judge.cli.browser import deliver
from judge.cli.client import open_judge
from judge.cli.options import Open, option
from judge.pages.report import report_page
from judge.text import tr


def command(
    out: Annotated[
        Path | None, option("--out -o", "FILE", "The page to write.", "만들 HTML 파일입니다.")
    ] = None,
    open_it: Open = False,
) -> None:
    if not (out or open_it):
        raise RequestError(tr("Give --out FILE or --open.", "--out FILE이나 --open을 주세요."))
    with open_judge() as judge:
        deliver(report_page(judge.report()), out, "report", open_it)
