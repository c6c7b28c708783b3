from typing import Annotated

from judge.api import RequestError
from judge.cli import output
from judge.cli.browser import deliver
from judge.cli.client import open_judge
from judge.cli.options import Html, Json, Open, argument
from judge.cli.paging import read
from judge.cli.views.learning import lesson_view, techniques_view
from judge.text import tr


def command(
    words: Annotated[
        list[str] | None,
        argument(
            "[TECHNIQUE]",
            "Its id or name. Without it, the techniques are listed.",
            "기법의 id나 이름입니다. 생략하면 기법 목록을 보여 줍니다.",
        ),
    ] = None,
    html: Html = None,
    open_it: Open = False,
    as_json: Json = False,
) -> None:
    if not words:
        if html or open_it:
            advice = tr(
                "Name a technique. See: judge lesson", "기법을 적어 주세요. 목록: judge lesson"
            )
            raise RequestError(advice)
        _list(as_json)
        return
    with open_judge() as judge:
        lesson = judge.lesson(" ".join(words))
    if html or open_it:
        from judge.pages.statements import reading_page

        page = reading_page(str(lesson.name), lesson)
        deliver(page, html, f"lesson-{lesson.technique}", open_it, say=output.tell)
    if as_json:
        output.write_json(lesson.to_json())
    elif not (html or open_it):
        read(lesson_view(lesson))


def _list(as_json: bool) -> None:
    with open_judge() as judge:
        stages = judge.path()
    if as_json:
        output.write_json([each for stage in stages.to_json() for each in stage["techniques"]])
    else:
        read(techniques_view(stages))
