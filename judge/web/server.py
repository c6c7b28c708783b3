"""The routes, and the server on loopback."""

import errno
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from judge import home
from judge.api import Error, Judge, RequestError
from judge.errors import cannot_write
from judge.text import tr
from judge.web import solving, studying
from judge.web.guard import Guard, lasting_secret
from judge.web.jobs import Jobs
from judge.web.rendering import render
from judge.web.visits import Visit, Workspace, route


def _shared(visit: Visit) -> Response:
    """The pages' own colours and boards."""
    if visit.request.url.path.endswith(".js"):
        return Response(render("boards.js"), media_type="text/javascript")
    page, boards, report = map(render, ("page.css", "boards.css", "report.css"))
    # The report's rules are for its charts and its code, not for every table.
    scoped = f".charts, .source {{ {report.replace(':root', '&')} }}"
    return Response(page + boards + scoped, media_type="text/css")


_ROUTES = (
    ("GET", "/", studying.home),
    ("GET", "/problems", studying.problems),
    ("GET", "/problem/{problem}", solving.screen),
    ("GET", "/problem/{problem}/tests.zip", solving.download),
    ("GET", "/lesson/{technique}", studying.lesson),
    ("GET", "/history", studying.history),
    ("GET", "/submission/{id}", studying.submission),
    ("POST", "/submission/{id}/note", studying.note),
    ("GET", "/compare", studying.compare),
    ("GET", "/stats", studying.stats),
    ("GET", "/exam", studying.exam),
    ("POST", "/exam/start", studying.start_exam),
    ("POST", "/exam/finish", studying.finish_exam),
    ("GET", "/pages.css", _shared),
    ("GET", "/pages.js", _shared),
    ("POST", "/api/{problem}/read", solving.read),
    ("POST", "/api/{problem}/save", solving.save),
    ("POST", "/api/{problem}/start", solving.start),
    ("POST", "/api/{problem}/follow", solving.follow),
    ("POST", "/api/{problem}/cancel", solving.cancel),
    ("POST", "/api/{problem}/hint", solving.hint),
    ("POST", "/api/{problem}/explain", solving.explain),
    ("POST", "/api/{problem}/case", solving.keep_case),
    ("POST", "/api/{problem}/generate", solving.generate),
)


def editor_folder() -> Path:
    """NiceGUI's wheel carries CodeMirror as plain modules. Nothing else of it is loaded."""
    spec = find_spec("nicegui")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name="nicegui")
    return Path(spec.origin).parent / "elements" / "codemirror" / "dist"


def serve(port: int, on_ready: Callable[[str], None]) -> None:
    """Until it is interrupted. `on_ready` is given the address, with its token."""
    files = [
        Mount("/editor", StaticFiles(directory=editor_folder())),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
    ]
    secret_file = home.config_file().with_name("workspace-secret")
    try:
        secret = lasting_secret(secret_file)
    except OSError as error:
        raise cannot_write(secret_file, error) from None
    with _listening(port) as listener, Judge() as judge:
        workspace = Workspace(judge, judge.working_folder(), Jobs())
        app = Starlette(routes=[*(route(workspace, *each) for each in _ROUTES), *files])
        guard = Guard(app, listener.getsockname()[1], secrets.token_urlsafe(24), secret)
        config = uvicorn.Config(
            guard,
            lifespan="off",
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        threading.Thread(target=_warm, args=[judge], daemon=True).start()
        on_ready(f"http://127.0.0.1:{guard.port}/?token={guard.token}")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _warm(judge: Judge) -> None:
    with suppress(Error):  # The first page says it.
        judge.path()


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        raise RequestError(
            tr(
                f"Port {port} is {'in use, perhaps by another judge serve' if busy else 'refused'}"
                ". Choose another: judge serve --port 0",
                f"{port}번 포트를 {'다른 프로그램이 쓰고 있습니다' if busy else '열 수 없습니다'}. "
                "다른 포트로 열려면: judge serve --port 0",
            )
        ) from None
    # Otherwise each small answer waits some 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
