"""The little of `signal` that the worker needs, without the ``enum`` that it imports."""

import os
import sys

assert sys.platform != "win32"

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    import _signal as signal

KILL = signal.SIGKILL
FILE_TOO_LARGE = signal.SIGXFSZ
CATCHABLE = [n for n in signal.valid_signals() if n not in (signal.SIGKILL, signal.SIGSTOP)]


def prepare_worker() -> None:
    """Undo what was inherited from the judge, and leave tidily when asked to."""
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, lambda number, _: sys.exit(f"signal {number}"))


def restore_defaults() -> None:
    for number in CATCHABLE:
        signal.signal(number, signal.SIG_DFL)


def child_alarm() -> int:
    """A descriptor that becomes readable when a child ends. Drain it after each wake."""
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    return reader


def kill(pid: int) -> None:
    """End a process, or with a negative number a group, unless it has ended already."""
    try:
        os.kill(pid, KILL)
    except (ProcessLookupError, PermissionError):
        pass
