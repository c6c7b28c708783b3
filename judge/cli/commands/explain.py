import sys
from typing import Annotated

from judge.api import RequestError
from judge.cli import output
from judge.cli.browser import deliver
from judge.cli.client import open_judge
from judge.cli.options import Html, Json, Lang, Open, ProblemName, option
from judge.cli.paging import read
from judge.cli.views.learning import explanation_view
from judge.text import tr

_YES = ("y", "yes", "ㅛ", "예", "네")
"""ㅛ is what the y key types while the keyboard is set to Korean."""


def command(
    problem: ProblemName,
    lang: Lang = None,
    yes: Annotated[
        bool,
        option(
            "--yes -y",
            None,
            "Do not ask, even if the problem is unsolved.",
            "아직 못 푼 문제여도 묻지 않고 보여 줍니다.",
        ),
    ] = False,
    html: Html = None,
    open_it: Open = False,
    as_json: Json = False,
) -> None:
    can_ask = bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()
    with open_judge() as judge:
        try:
            found = judge.explain(problem, language=lang, spoil=yes or not can_ask)
        except RequestError as error:
            if error.code != "unsolved":
                raise
            if not _agrees(error):
                if as_json:
                    raise
                hint = f"judge hint {judge.problem_id(problem)}"
                output.tell(tr(f"A hint gives less away: {hint}", f"힌트부터 보기: {hint}"))
                return
            found = judge.explain(problem, language=lang)
    if html or open_it:
        from judge.pages.statements import reading_page

        page = reading_page(str(found.listing.title), found, found.solution)
        deliver(page, html, f"explain-{found.problem}", open_it, say=output.tell)
    if as_json:
        output.write_json(found.to_json())
    elif not (html or open_it):
        read(explanation_view(found))
    output.warn(found.warnings)


def _agrees(warning: RequestError) -> bool:
    output.tell(str(warning), "")
    print(tr("Show it? [y/N] ", "그래도 볼까요? [y/N] "), end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in _YES
