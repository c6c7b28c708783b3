"""Calling a plugin's code, which may raise, exit, print or never return."""

import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from contextvars import ContextVar
from pathlib import Path

from judge.errors import JudgeError, RequestError
from judge.kit.formats.invalid import InvalidInput
from judge.text import tr


class Overdue(BaseException):
    """Not an `Exception`, so that the interrupted code does not swallow it by accident."""


class _Alarm:
    """Interrupts the main thread with a signal."""

    def __init__(self, timer: int) -> None:
        self._timer = timer

    def set(self, seconds: float) -> float:
        """Ring after this long, or never for 0, and say how long the previous setting had left."""
        assert sys.platform != "win32"
        return signal.setitimer(self._timer, seconds, 0.5 if seconds else 0)[0]


class _Watchdog:
    """An `_Alarm` for where there are no signals."""

    def __init__(self) -> None:
        self._timer: threading.Timer | None = None
        self._due = 0.0

    def set(self, seconds: float) -> float:
        left = 0.0
        if self._timer:
            self._timer.cancel()
            left = max(0.001, self._due - time.monotonic())
        self._timer, self._due = None, time.monotonic() + seconds
        if seconds:
            self._timer = threading.Timer(seconds, _interrupt, [threading.get_ident()])
            self._timer.daemon = True
            self._timer.start()
        return left


_ticking: ContextVar[tuple[_Alarm | _Watchdog, ...]] = ContextVar("deadlines", default=())


@contextmanager
def deadline(seconds: float, *, cpu: bool = False) -> Iterator[None]:
    """Raise `Overdue` in the block once it has taken this long (of CPU, where that is possible)."""
    with ExitStack() as undo:
        clock: _Alarm | _Watchdog
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
            number = signal.SIGPROF if cpu else signal.SIGALRM
            undo.callback(signal.signal, number, signal.signal(number, _raise_overdue))
            clock = _Alarm(signal.ITIMER_PROF if cpu else signal.ITIMER_REAL)
        else:
            clock = _Watchdog()
        undo.callback(_ticking.reset, _ticking.set((*_ticking.get(), clock)))
        outer = clock.set(seconds)
        try:
            yield
        finally:
            clock.set(outer)


@contextmanager
def untimed() -> Iterator[None]:
    """Stop the clock of every `deadline` around the block, which must have a limit of its own."""
    with ExitStack() as undo:
        for clock in _ticking.get():
            undo.callback(clock.set, clock.set(0))
        yield


def _raise_overdue(*_: object) -> None:
    raise Overdue


def _interrupt(thread: int) -> None:
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Overdue))


class PluginError(JudgeError):
    def __init__(self, plugin: str, reason: str) -> None:
        super().__init__(
            tr(
                f"Plugin '{plugin}' failed: {reason}",
                f"'{plugin}' 플러그인이 실패했습니다: {reason}",
            )
        )
        self.plugin, self.reason = plugin, reason


@contextmanager
def plugin_call(
    plugin: str, call: str, seconds: float, *, may_refuse: bool = False
) -> Iterator[None]:
    """Turn whatever goes wrong in the block into a `PluginError`.

    With `may_refuse`, `InvalidInput` is an answer and passes through. Stray prints go to stderr,
    since stdout may be carrying JSON.
    """
    try:
        with deadline(seconds), redirect_stdout(sys.stderr):
            yield
    except (PluginError, RequestError):
        raise
    except Overdue:
        reason = tr(
            f"{call} did not finish in {seconds:g} s (plugin_seconds in config.toml).",
            f"{call}: {seconds:g}초 안에 끝나지 않았습니다(config.toml의 plugin_seconds).",
        )
        raise PluginError(plugin, reason) from None
    except (Exception, SystemExit) as error:
        if may_refuse and isinstance(error, InvalidInput):
            raise
        raise PluginError(plugin, f"{call}: {_describe(error)}") from error


def _describe(error: BaseException) -> str:
    if isinstance(error, JudgeError):
        return str(error)
    text = f"{type(error).__name__}: {error}"
    package = Path(__file__).parent
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        ours = file.is_relative_to(package) and not file.is_relative_to(package / "problems")
        if not ours and file.is_file() and file.parent != Path(traceback.__file__).parent:
            return f"{text} ({file}:{frame.lineno})"
    return text
