"""One request as a handler sees it, and how a handler becomes a route."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from judge.api import Error, Judge, JudgeError, RequestError
from judge.api.results import ExamSession
from judge.text import tr
from judge.web.jobs import Jobs
from judge.web.rendering import render


@dataclass(frozen=True)
class Workspace:
    judge: Judge
    folder: Path
    jobs: Jobs


@dataclass(frozen=True)
class Visit(Workspace):
    request: Request
    values: dict[str, Any]
    """From the path, the query and the body together."""

    def text(self, name: str) -> str:
        if not isinstance(value := self.values.get(name, ""), str):
            raise self._refusal(name)
        return value

    def number(self, name: str) -> int | None:
        word = str(self.values.get(name) or "")
        if word and not (word.isascii() and word.isdigit() and len(word) < 19):
            raise self._refusal(name)
        return int(word) if word else None

    def latest_exam(self) -> ExamSession | None:
        with suppress(Error):  # There is none, or the history cannot say. Reading goes on.
            return self.judge.exam()
        return None

    def page(
        self, template: str, title: object, status: int = 200, /, **values: object
    ) -> Response:
        exam = values.pop("exam") if "exam" in values else self.latest_exam()
        theme = self.request.cookies.get("judge-theme")
        frame = {"title": title, "exam": exam, "theme": theme, "here": self.request.url.path}
        return HTMLResponse(render(template, **frame, query=self.values, **values), status)

    def _refusal(self, name: str) -> RequestError:
        return RequestError(
            tr(f"The value of '{name}' is not valid.", f"'{name}' 값이 잘못되었습니다.")
        )


def route(
    workspace: Workspace, method: str, path: str, handler: Callable[[Visit], Response]
) -> Route:
    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(_answer, workspace, request, await request.body(), handler)

    return Route(path, endpoint, methods=[method])


def _answer(
    workspace: Workspace, request: Request, body: bytes, handler: Callable[[Visit], Response]
) -> Response:
    # There is one owner, so their choice can hold for the whole process, and for its engines.
    # A page that only watches its file, perhaps in another browser, has no say.
    chosen = request.cookies.get("judge-lang")
    if chosen in ("en", "ko") and not request.url.path.endswith("/read"):
        os.environ["JUDGE_LANG"] = chosen
    visit = Visit(**vars(workspace), request=request, values=dict(request.query_params))
    try:
        visit.values.update(_sent(request, body) | request.path_params)
        return handler(visit)
    except Error as error:
        missing = error.code in ("not-found", "unknown-problem")
        status = 500 if isinstance(error, JudgeError) else 404 if missing else 400
        if request.url.path.startswith("/api/"):
            return PlainTextResponse(error.message.encode(errors="replace"), status)
        title = tr("That did not work", "처리하지 못했습니다")
        return visit.page("refusal.html", title, status, message=error.message)


def _sent(request: Request, body: bytes) -> dict[str, Any]:
    if not body or request.headers.get("content-type") != "application/json":
        return dict(parse_qsl(body.decode(errors="replace")))
    try:
        return dict(json.loads(body))
    except (ValueError, TypeError, RecursionError):
        raise RequestError(tr("That is not a JSON object.", "JSON 객체가 아닙니다.")) from None
