"""One call of the API: its settings and history, and the engines that it borrows."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from judge import home, stamped
from judge.engine.events import Event, Progress
from judge.errors import Cancelled
from judge.settings import Settings
from judge.text import tr, wordings

if TYPE_CHECKING:
    from judge.engine.engine import Engine
    from judge.engine.process import EngineProcess
    from judge.history.database import Database

P = ParamSpec("P")
T = TypeVar("T")
_STOPPED = "stopped-plugins"


class EnginePool:
    """Engine processes that wait, warm, for the next request. Each serves one at a time."""

    def __init__(self, *, brief: bool = False) -> None:
        self.brief, self._lock = brief, threading.Lock()
        self._idle: list[EngineProcess] = []
        self.closed = False

    def take(self) -> "EngineProcess":
        from judge.engine.process import EngineProcess

        with self._lock:
            while self._idle:
                if (process := self._idle.pop()).usable:
                    return process
                process.close()
            return EngineProcess()

    def give_back(self, process: "EngineProcess") -> None:
        with self._lock:
            if not self.closed:
                return self._idle.append(process)
        return process.close()

    def close(self) -> None:
        with self._lock:
            self.closed, idle, self._idle = True, self._idle, []
        for process in idle:
            process.close()


@dataclass
class Request:
    pool: EnginePool
    settings: Settings
    emit: Callable[[Event], object] = lambda event: None
    cancelled: Callable[[], bool] = lambda: False
    _serial: int = field(default_factory=count().__next__)
    _stopped: dict[str, str] = field(default_factory=dict)
    """The plugins that hung or ended an engine as they loaded, so that nobody waits again."""

    @cached_property
    def database(self) -> "Database":
        from judge.history.database import Database

        return Database(home.database_file())

    def progress(self, label: str, done: int | None = None, total: int | None = None) -> None:
        self.emit(Progress(label, done, total))

    def telling(self, emit: Callable[[Event], object]) -> "Request":
        """The same request, with another listener."""
        return replace(self, emit=emit)

    def ask(
        self, work: "Callable[Concatenate[Engine, P], T]", /, *args: P.args, **options: P.kwargs
    ) -> T:
        """Do the work in an engine. It, its arguments and its result must be fit to pickle."""
        from judge.engine.messages import Order, Terms
        from judge.engine.process import Stopped

        environment = {**os.environ, **({"JUDGE_HOME": at} if (at := home.chosen.get()) else {})}
        advice = tr(" Try it again with: judge plugins", " 다시 불러오려면: judge plugins")
        for key, reason in (stamped.recall(_STOPPED, [str(home.config_file())]) or {}).items():
            self._stopped.setdefault(key, tr(*reason) + advice)
        while not self.cancelled():
            where = _current_folder(), environment
            terms = Terms(self._serial, *where, self.settings, self._stopped, self.pool.brief)
            process = self.pool.take()
            try:
                order = Order(terms, work, args, options)
                return process.carry_out(order, self.emit, self.cancelled)  # type: ignore[no-any-return]
            except Stopped as error:
                if not error.source or error.source in self._stopped:
                    raise
                self._do_without(error.source, error.reason)
            finally:
                self.pool.give_back(process)
        raise Cancelled

    def retry_stopped_plugins(self) -> None:
        stamped.keep(_STOPPED, (), {})

    def _do_without(self, key: str, reason: str) -> None:
        self._stopped[key] = reason
        known = {**(stamped.recall(_STOPPED) or {}), key: wordings(reason)}
        files = [str(file) for folder in known for file in Path(folder).glob("*.py")]
        stamped.keep(_STOPPED, [str(home.config_file()), *files], known)


def _current_folder() -> str:
    with suppress(FileNotFoundError):
        return str(Path.cwd())
    return str(Path(__file__).anchor)  # It has been deleted, so no relative path leads anywhere.
