"""Writing history without first waiting for SQLAlchemy to load.

It takes longer to load than a small solution takes to judge, so it loads meanwhile. A thread would
share the interpreter's lock with the judging; on Linux a forked process does the writing instead.
Elsewhere there is no fork, or the system's SQLite is not safe to use after one.
"""

import importlib
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Self, TypeVar

from judge import home
from judge.errors import JudgeError
from judge.history.records import HistoryError
from judge.text import tr

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from judge.history.database import Database

T = TypeVar("T")


class Scribe:
    """Make it before any thread or child process, which a fork would not mix with."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._loader: threading.Thread | None = None
        self._child: _Child | None = None
        alone = threading.active_count() == 1
        if sys.platform == "linux" and alone and "sqlalchemy" not in sys.modules:
            with suppress(OSError):
                self._child = _Child(self._write_here)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._child:
            self._child.end()

    def get_ready(self) -> None:
        """Call it when this process is about to wait for others."""
        if not (self._child or self._loader):
            self._loader = threading.Thread(target=_load)
            self._loader.start()

    def write(self, work: "Callable[[Connection], T]") -> T:
        """Do the work in one transaction. It and its result must be fit to pickle."""
        if not self._child:
            return self._write_here(work)
        try:
            result = self._child.ask(work)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._child.end()
            self._child = None
            raise HistoryError(
                tr(
                    "The process that writes the history was ended before it could confirm.",
                    "기록을 쓰는 프로세스가 저장을 확인하기 전에 종료되었습니다.",
                )
            ) from None
        if isinstance(result, JudgeError):
            raise result
        return result  # type: ignore[no-any-return]

    def _write_here(self, work: "Callable[[Connection], T]") -> T:
        if self._loader:
            self._loader.join()
        with self._database.writing() as connection:
            return work(connection)

    @cached_property
    def _database(self) -> "Database":
        from judge.history.database import Database

        return Database(self._path)


def _load() -> None:
    with suppress(Exception):  # The first write fails in the same way, and is reported.
        for module in ("judge.history.database", "sqlalchemy.dialects.sqlite"):
            importlib.import_module(module)


class _Child:
    """A forked process that answers requests until their pipe closes, as it does if we die."""

    def __init__(self, answer: Callable[[Any], object]) -> None:
        assert sys.platform == "linux"
        (requests, self._requests), (self._replies, replies) = _pipe(), _pipe()
        self._idle = False
        with requests, replies:
            self._pid = os.fork()
            if not self._pid:
                try:
                    self._requests.close()
                    self._replies.close()
                    _serve(answer, requests, replies)
                finally:
                    os._exit(0)

    def ask(self, request: object) -> Any:
        self._idle = False
        _send(request, self._requests)
        reply = pickle.load(self._replies)
        self._idle = True
        return reply

    def end(self) -> None:
        assert sys.platform == "linux"
        with suppress(OSError):
            if not self._idle:  # It is still loading, or in a transaction that nobody waits for.
                os.kill(self._pid, signal.SIGKILL)
            self._requests.close()
        self._replies.close()
        with suppress(ChildProcessError):
            os.waitpid(self._pid, 0)


def _serve(answer: Callable[[Any], object], requests: BinaryIO, replies: BinaryIO) -> None:
    assert sys.platform == "linux"
    # Ctrl-C while shrinking keeps the best counterexample, which is then still to be written.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in {0, 1, 2} - {requests.fileno(), replies.fileno()}:
        os.dup2(nowhere, stream)
    _load()
    try:
        while True:
            request = pickle.load(requests)
            try:
                reply = answer(request)
            except HistoryError as error:
                reply = error
            except Exception as error:
                reply = JudgeError(f"{type(error).__name__}: {error}")
                reply.add_note(traceback.format_exc())
            _send(reply, replies)
    finally:
        home.remove_temporary_caches()


def _pipe() -> tuple[BinaryIO, BinaryIO]:
    reader, writer = os.pipe()
    return os.fdopen(reader, "rb"), os.fdopen(writer, "wb")


def _send(value: object, pipe: BinaryIO) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()
