"""Calling a plugin's code, which may raise, exit, print or never return."""

import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from judge.errors import JudgeError, RequestError
from judge.kit.formats.invalid import InvalidInput
from judge.text import tr


class Overdue(BaseException):
    """Not an `Exception`, so that the interrupted code does not swallow it by accident."""


@contextmanager
def deadline(seconds: float, *, cpu: bool = False) -> Iterator[None]:
    """Raise `Overdue` in the block once it has taken this long (of CPU, where that is possible)."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        timer, alarm = (
            (signal.ITIMER_PROF, signal.SIGPROF) if cpu else (signal.ITIMER_REAL, signal.SIGALRM)
        )
        handler = signal.signal(alarm, _raise_overdue)
        outer = signal.setitimer(timer, seconds, 0.5)
        try:
            yield
        finally:
            signal.setitimer(timer, *outer)
            signal.signal(alarm, handler)
    else:
        watchdog = threading.Timer(seconds, _interrupt, [threading.get_ident()])
        watchdog.daemon = True
        watchdog.start()
        try:
            yield
        finally:
            watchdog.cancel()


def _raise_overdue(*_: object) -> None:
    raise Overdue


def _interrupt(thread: int) -> None:
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Overdue))


class PluginError(JudgeError):
    def __init__(self, plugin: str, reason: str) -> None:
        super().__init__(
            tr(f"Plugin '{plugin}' failed: {reason}", f"플러그인 '{plugin}' 오류: {reason}")
        )
        self.plugin, self.reason = plugin, reason


@contextmanager
def guarded(plugin: str, call: str, seconds: float, *, may_refuse: bool = False) -> Iterator[None]:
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
