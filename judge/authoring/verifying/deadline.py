"""Interrupting a mutant of the reference, which may loop for ever."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


class Overdue(BaseException):
    """Not an `Exception`, so that the interrupted code does not swallow it by accident."""


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raise `Overdue` in the block once it has used this much CPU time; on Windows, wall time."""
    with ExitStack() as undo:
        if sys.platform == "win32":
            import ctypes

            target = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(Overdue)
            timer = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, target)
            undo.callback(timer.cancel)
            timer.start()
        else:
            undo.callback(signal.signal, signal.SIGPROF, signal.signal(signal.SIGPROF, _ring))
            undo.callback(signal.setitimer, signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_PROF, seconds, 0.5)
        yield


def _ring(*_: object) -> None:
    raise Overdue
