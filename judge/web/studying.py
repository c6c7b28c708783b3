"""The screens around solving: home, the problems, lessons, history, statistics and the exam."""

from datetime import date
from typing import Any

from starlette.responses import RedirectResponse, Response

from judge.api import RequestError
from judge.api.results import Submission
from judge.pages.code import changes, highlighted
from judge.pages.labels import slot_name
from judge.pages.report import pieces, progress_values
from judge.text import tr
from judge.web.solving import first_board
from judge.web.visits import Visit

_PAGE = 100
_FIRST_YEAR = 2015


def home(visit: Visit) -> Response:
    step, path = visit.judge.next(), visit.judge.path()
    return visit.page("home.html", tr("Home", "홈"), step=step, path=path)


def problems(visit: Visit) -> Response:
    status: Any = visit.text("status") or None
    rows = visit.judge.problems(
        tags=list(filter(None, [visit.text("technique")])),
        level=visit.text("level") or None,
        year=visit.number("year"),
        status=status,
        search=visit.text("search"),
        untried_imports=bool(visit.text("search") or visit.text("imported")),
    )
    start = visit.number("from") or 0
    return visit.page(
        "problems.html",
        tr("Problems", "문제"),
        rows=rows[start : start + _PAGE],
        total=len(rows),
        warnings=rows.warnings,
        years=[(year, year) for year in range(date.today().year, _FIRST_YEAR - 1, -1)],
        more=start + _PAGE < len(rows) and _address(visit, "from", start + _PAGE),
    )


def lesson(visit: Visit) -> Response:
    found = visit.judge.lesson(visit.text("technique"))
    return visit.page("lesson.html", found.name, lesson=found)


def history(visit: Visit) -> Response:
    judge = visit.judge
    rows = judge.history(
        visit.text("problem") or None,
        verdicts=list(filter(None, [visit.text("verdict")])),
        language=visit.text("language") or None,
        search=visit.text("search") or None,
        limit=_PAGE + 1,
        after=visit.number("after"),
    )
    return visit.page(
        "history.html",
        tr("History", "기록"),
        rows=rows[:_PAGE],
        titles=judge.titles(*{row.problem for row in rows}),
        languages=[(each.id, each.name) for each in judge.languages()],
        more=len(rows) > _PAGE and _address(visit, "after", rows[_PAGE - 1].id),
    )


def submission(visit: Visit) -> Response:
    found = visit.judge.submission(visit.number("id") or 0)
    return visit.page(
        "submission.html",
        _name(visit, found),
        submission=found,
        board=first_board(visit.judge, found.problem, found.report.failure),
        code=[list(pieces(line)) for line in highlighted(found)],
    )


def note(visit: Visit) -> Response:
    number = visit.number("id") or 0
    visit.judge.set_note(number, visit.text("note").replace("\r\n", "\n"))
    return RedirectResponse(f"/submission/{number}?noted=1", 303)


def compare(visit: Visit) -> Response:
    chosen = visit.request.query_params.getlist("id")
    if len(chosen) != 2 or not all(each.isascii() and each.isdigit() for each in chosen):
        raise RequestError(tr("Tick exactly two submissions.", "제출을 정확히 두 개 고르세요."))
    both = visit.judge.compare(*sorted(int(each[:19]) for each in chosen))
    rows = changes(highlighted(both.old), highlighted(both.new))
    return visit.page(
        "comparison.html",
        tr("Two submissions", "제출 비교"),
        both=both,
        rows=[(row, list(pieces(row.line))) for row in rows],
    )


def stats(visit: Visit) -> Response:
    return visit.page(
        "stats.html", tr("Statistics", "통계"), **progress_values(visit.judge.stats())
    )


def exam(visit: Visit) -> Response:
    judge, latest = visit.judge, visit.latest_exam()
    slots = {each.exam for each in judge.problems(tags=["recent"], untried_imports=False)}
    return visit.page(
        "exam.html",
        tr("Mock exam", "모의고사"),
        exam=latest,
        titles=judge.titles(*latest.exam.problems) if latest else {},
        languages=[(each.id, each.name) for each in judge.languages()],
        sittings=[(slot, slot_name(slot)) for slot in sorted(slots, reverse=True)],
    )


def start_exam(visit: Visit) -> Response:
    style: Any = visit.text("style") or None
    visit.judge.start_exam(
        minutes=visit.number("minutes"),
        language=visit.text("language") or None,
        folder=visit.folder,
        style=style,
        replay=visit.text("replay") or None,
    )
    return RedirectResponse("/exam", 303)


def finish_exam(visit: Visit) -> Response:
    visit.judge.finish_exam()
    return RedirectResponse("/exam", 303)


def _name(visit: Visit, found: Submission) -> str:
    title = visit.judge.titles(found.problem)[found.problem]
    return tr(f"Submission {found.id}: {title}", f"제출 {found.id}번: {title}")


def _address(visit: Visit, name: str, value: int) -> str:
    return f"?{visit.request.url.include_query_params(**{name: value}).query}"
