"""A problem's screen: its file, and all that can be done with it."""

import io
import tempfile
import zipfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from random import randrange
from typing import Any

from starlette.responses import HTMLResponse, JSONResponse, Response

from judge.api import Control, Error, Judge, RequestError
from judge.api.results import ExamSession, Failure, Frame, Starter
from judge.pages.code import coloured
from judge.pages.diagnoses import findings
from judge.pages.report import pieces
from judge.pages.statements import pieces_data, player
from judge.pages.why import why_player
from judge.text import tr
from judge.web.drafts import SolutionFile
from judge.web.rendering import render
from judge.web.visits import Visit

_MOST_DRAWN_TOKENS = 3000
_MOST_TESTS = 100


@dataclass(frozen=True)
class Choice:
    """Which of a problem's files is meant. The page never names a path."""

    problem: str
    language: str | None
    style: Any
    exam: int | None

    @classmethod
    def of(cls, visit: Visit) -> "Choice":
        language, style = visit.text("lang") or None, visit.text("style") or "plain"
        return cls(visit.text("problem"), language, style, visit.number("exam"))

    def starter(self, visit: Visit, *, write: bool = False) -> Starter:
        how: dict[str, Any] = {"language": self.language, "style": self.style, "dry_run": not write}
        return visit.judge.new_solution(self.problem, folder=self.folder(visit), **how)

    def folder(self, visit: Visit) -> Path:
        return visit.folder / f"exam-{self.exam}" if self.exam else visit.folder


def _file(visit: Visit, starter: Starter) -> SolutionFile:
    return SolutionFile(starter.path, visit.folder, starter.text)


def screen(visit: Visit) -> Response:
    judge, exam = visit.judge, visit.latest_exam()
    problem = judge.problem_id(visit.text("problem"))
    sitting = exam if exam and exam.time_left and problem in exam.exam.problems else None
    choice = _resumed(visit, problem, sitting)
    starter, statement = choice.starter(visit), judge.statement(problem, style=choice.style)
    draft, job = _file(visit, starter).read(), visit.jobs.running(problem)
    load, languages = visit.number("load"), judge.languages()
    settings = {
        "problem": problem,
        "choice": {"lang": starter.language, "style": choice.style, "exam": choice.exam or ""},
        "with_functions": [each.id for each in languages if each.functions],
        "path": str(starter.path.absolute()),
        "draft": vars(draft),
        "job": job and job.state,
        "load": load and judge.submission(load).text,
    }
    return visit.page(
        "problem.html",
        statement.problem.title,
        exam=exam,
        sitting=sitting,
        statement=statement,
        notes={name: pieces_data(note, statement.images) for name, note in statement.notes.items()},
        starter=starter,
        languages=languages,
        hint=None if sitting else _seen(judge, problem),
        latest=_latest_result(judge, problem, draft.text, sitting),
        settings=settings,
    )


def _resumed(visit: Visit, problem: str, sitting: ExamSession | None) -> Choice:
    """What the address leaves open is that of the file which was edited last."""
    asked = Choice.of(visit)
    choice = replace(asked, problem=problem, exam=sitting.exam.id if sitting else asked.exam)
    held = sitting.exam.profile.style if sitting else ""
    styles = [held] if held else [visit.text("style")] if visit.text("style") else []
    for each in visit.judge.solutions(problem, folder=choice.folder(visit)):
        fits = not styles or (each.style == "functions") == (styles[0] == "functions")
        if (fits or held) and asked.language in (None, each.language):
            style = each.style if each.style == "functions" or not styles else styles[0]
            choice = replace(choice, language=each.language, style=style)
            break
    if held and held not in visit.judge.statement(problem).problem.styles:
        return replace(choice, style="cases" if held != "plain" else held)
    return replace(choice, style=held or choice.style)


def _seen(judge: Judge, problem: str) -> object:
    with suppress(Error):
        return judge.hints_seen(problem)
    return None


def _latest_result(judge: Judge, problem: str, text: str, sitting: ExamSession | None) -> str:
    with suppress(Error):
        for row in judge.history(problem, limit=1):
            if sitting and row.exam_id != sitting.exam.id:
                break
            whole = judge.submission(row.id)
            report, same = whole.report, whole.text == text
            board = first_board(judge, problem, report.failure)
            return render("result.html", report=report, number=row.id, board=board, marks=same)
    return ""


def first_board(judge: Judge, problem: str, failure: Failure | None) -> Frame | None:
    """The failing input as the problem itself draws it."""
    if failure and failure.input and not failure.calls and failure.size <= _MOST_DRAWN_TOKENS:
        with suppress(Error):
            return judge.trace(problem, failure.input, steps=1).frames[0]
    return None


def read(visit: Visit) -> Response:
    draft = _file(visit, Choice.of(visit).starter(visit)).read()
    return JSONResponse({} if draft.version == visit.text("base") else vars(draft))


def save(visit: Visit) -> Response:
    choice = Choice.of(visit)
    starter, keep = choice.starter(visit), bool(visit.values.get("keep"))
    draft = _file(visit, starter).save(visit.text("text"), visit.text("base"), keep=keep)
    if starter.main and not starter.main.exists():
        choice.starter(visit, write=True)
    return JSONResponse(vars(draft) | {"text": None})


def start(visit: Visit) -> Response:
    judge, choice, action = visit.judge, Choice.of(visit), visit.text("action")
    starter = choice.starter(visit)
    _file(visit, starter).read()
    problem, path, language = starter.problem, starter.path, starter.language
    # As on the command line, a file in the usual style may turn out to be in another.
    style = None if choice.style == "plain" else choice.style
    how: dict[str, Any] = {"language": language, "style": style}
    given: dict[str, Any] = {name: visit.number(name) for name in ("submission", "case")}
    given["input"] = visit.text("input") if "input" in visit.values else None

    def submit(control: Control) -> str:
        result = judge.submit(problem, path, **how, **control)
        board = first_board(judge, problem, result.failure)
        return render("result.html", report=result, number=result.id, board=board, marks=True)

    def run(control: Control) -> str:
        result = judge.run(problem, path, **how, **given, **control)
        board = first_board(judge, problem, result.failure)
        return render("ran.html", report=result, board=board, on_samples=not any(given.values()))

    def stress(control: Control) -> str:
        result = judge.stress(problem, path, **how, **control)
        board = first_board(judge, problem, result.failure)
        return render("stressed.html", search=result, board=board)

    def why(control: Control) -> str:
        result = judge.why(problem, path, language=language, **given, **control)
        lines = result.source.text.split("\n")
        found = findings(result)
        return render(
            "diagnosis.html", result=result, found=found, lines=lines, player=why_player(result)
        )

    def trace(control: Control) -> str:
        recording = judge.trace(problem, **given, **control)
        return render("traced.html", player=player(recording) | {"left_out": ""})

    works = {each.__name__: each for each in (submit, run, stress, why, trace)}
    if action not in works:
        raise RequestError(tr(f"No action '{action}'.", f"'{action}' 동작은 없습니다."))
    return JSONResponse(visit.jobs.start(problem, action, works[action]).state)


def follow(visit: Visit) -> Response:
    job = visit.jobs.find(visit.number("job") or 0)
    return JSONResponse(job.after(visit.number("after") or 0))


def cancel(visit: Visit) -> Response:
    visit.jobs.find(visit.number("job") or 0).cancel.set()
    return JSONResponse({})


def hint(visit: Visit) -> Response:
    return HTMLResponse(render("hints.html", hint=visit.judge.hint(visit.text("problem"))))


def explain(visit: Visit) -> Response:
    """Without ``spoil``, an unsolved problem gives a question instead."""
    problem, spoil = visit.text("problem"), bool(visit.values.get("spoil"))
    try:
        found = visit.judge.explain(problem, spoil=spoil, language=visit.text("model") or None)
    except RequestError as error:
        if error.code != "unsolved":
            raise
        return HTMLResponse(render("explanation.html", found=None))
    code = [list(pieces(line)) for line in coloured(found.solution or "", found.language or "")]
    return HTMLResponse(render("explanation.html", found=found, code=code))


def keep_case(visit: Visit) -> Response:
    [number] = visit.judge.add_cases(visit.text("problem"), visit.text("input"))
    return JSONResponse(
        tr(
            f"Kept as case {number}, which each run and submission tries.",
            f"{number}번 케이스로 저장했습니다. 실행하고 제출할 때마다 함께 돌려 봅니다.",
        )
    )


def generate(visit: Visit) -> Response:
    choice, size = Choice.of(visit), (visit.number("size") or 0) / 100
    seed = randrange(1_000_000)
    return JSONResponse(
        visit.judge.generate(choice.problem, seed=seed, size=size, style=choice.style)
    )


def download(visit: Visit) -> Response:
    judge, choice, archive = visit.judge, Choice.of(visit), io.BytesIO()
    problem, count = judge.problem_id(choice.problem), min(_MOST_TESTS, visit.number("count") or 10)
    with tempfile.TemporaryDirectory() as folder:
        seed = randrange(1_000_000)
        judge.generate_tests(problem, folder, seed=seed, count=count, style=choice.style)
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for path in sorted(Path(folder).iterdir()):
                packed.write(path, path.name)
    named = {"Content-Disposition": f'attachment; filename="{problem}-tests.zip"'}
    return Response(archive.getvalue(), headers=named, media_type="application/zip")
