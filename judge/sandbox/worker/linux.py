"""Running a program on Linux: confined, adopted by the worker, and measured by the kernel."""

import fcntl
import os
import sys
import time

assert sys.platform == "linux"

from . import kernel, procfs, signals
from .inbox import Inbox
from .launcher import Launcher
from .meter import Meter
from .order import LaunchError, Order
from .streams import Streams

_LAUNCHERS = 6
_THIS_THREAD_ONLY = 0x20000000
"""``__WNOTHREAD``: orphans go to the main thread, while each shell belongs to its own."""


class LinuxSpawner:
    def __init__(self, scratch: bytes, inbox: Inbox) -> None:
        kernel.prctl(kernel.PR_SET_CHILD_SUBREAPER, 1)
        self._features = kernel.features()
        self._scratch = scratch
        self._inbox = inbox
        self.streams = Streams(scratch, in_memory=bool(self._features["memfd"]))
        self._alarm = None if self._features["pidfd"] else signals.child_alarm()
        self._census = procfs.Census()
        self._launchers: dict[str, Launcher] = {}
        self._key = ""
        self._lifeline = _lifeline()

    def prepare(self, order: Order) -> None:
        # A Landlock rule follows a file, not its name, so a rebuilt program needs a new shell.
        paths = [order.argv[0], order.working_folder, self._scratch, *order.readable]
        self._key = repr((vars(order), [_identity(path) for path in paths]))
        if launcher := self._launchers.pop(self._key, None):
            self._launchers[self._key] = launcher
            return
        _check_format(order.argv[0])
        if len(self._launchers) >= _LAUNCHERS:
            self._launchers.pop(next(iter(self._launchers))).close()

    def run(self, order: Order) -> Meter:
        launcher, pid = self._adopt(order)
        meter = order.meter()
        try:
            for end in self._lifeline:
                fcntl.fcntl(end, fcntl.F_SETOWN, -pid)
            launcher.release()
            self._watch(order, pid, meter)
        finally:
            self._finish(pid, meter)
        return meter

    def _adopt(self, order: Order, *, again: bool = True) -> tuple[Launcher, int]:
        if self._key not in self._launchers:
            self._launchers[self._key] = Launcher(
                order, self._scratch, self.streams, self._features
            )
        launcher = self._launchers[self._key]
        try:
            return launcher, launcher.adopt()
        except OSError as error:
            self._launchers.pop(self._key).close()
            self._end_strays()
            if again:
                return self._adopt(order, again=False)
            raise LaunchError(str(error)) from error

    def _watch(self, order: Order, pid: int, meter: Meter) -> None:
        """Return once the program has ended, or should."""
        alarm = os.pidfd_open(pid) if self._alarm is None else self._alarm
        waits: dict[str, float] = {}
        due = time.monotonic() + order.poll_seconds
        try:
            while True:
                if self._inbox.wait(alarm, max(0, due - time.monotonic())):
                    if self._alarm is not None:
                        os.read(alarm, 4096)
                    if end := os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                        if end.si_code == os.CLD_EXITED and end.si_status in (1, 2, 126, 127):
                            self._check_launched(order, pid, end.si_status)
                        return
                if self._inbox.cancelled:
                    return
                if time.monotonic() >= due:
                    self._sample(order, meter, waits)
                    if meter.should_stop():
                        return
                    due = time.monotonic() + order.poll_seconds
        finally:
            if self._alarm is None:
                os.close(alarm)

    def _sample(self, order: Order, meter: Meter, waits: dict[str, float]) -> None:
        family = self._family()
        living = [process for process in family if not process.ended]
        sizes = [process.resident_kb for process in living]
        if len(sizes) > 1 and sum(sizes) > order.memory_kb:
            # A forked child shares its parent's pages, which must not count twice towards MLE.
            sizes = [process.proportional_kb() for process in living]
        meter.note_resident(sizes)
        meter.note(cpu_seconds=sum(process.cpu_seconds for process in family))
        meter.output_bytes = max(self.streams.sizes())
        meter.runnable = any(process.runnable for process in living)
        meter.suspended = any(process.suspended for process in living)
        if self._features["schedstat"]:
            for process in living:
                waits.update(process.queued_seconds())
            meter.queued_seconds = sum(waits.values())

    def _check_launched(self, order: Order, pid: int, code: int) -> None:
        """Tell the shell's or the loader's failure from a program that exits with their codes."""
        complaint = os.pread(self.streams.stderr, 1000, 0)
        try:
            executed = procfs.Process(pid).executed
        except OSError:
            executed = True
        unloadable = order.argv[0] + b": error while loading shared libraries"
        if not executed or (code == 127 and complaint.startswith(unloadable)):
            cause = complaint.partition(order.argv[0] + b": ")[2] or complaint
            raise LaunchError(os.fsdecode(cause))

    def _finish(self, pid: int, meter: Meter) -> None:
        signals.kill(-pid)
        signals.kill(pid)
        _, status, usage = os.wait4(pid, 0)
        meter.exit_code = os.waitstatus_to_exitcode(status)
        cpu_seconds, memory_kb = self._end_strays()
        meter.note(usage.ru_utime + usage.ru_stime + cpu_seconds, max(usage.ru_maxrss, memory_kb))

    def _end_strays(self) -> tuple[float, int]:
        """End and reap whatever else has been adopted; give its CPU time and greatest peak."""
        cpu_seconds, memory_kb = 0.0, 0
        while True:
            try:
                pid, _, usage = os.wait4(-1, os.WNOHANG | _THIS_THREAD_ONLY)
            except ChildProcessError:
                return cpu_seconds, memory_kb
            if pid:
                cpu_seconds += usage.ru_utime + usage.ru_stime
                memory_kb = max(memory_kb, usage.ru_maxrss)
            else:
                for process in self._family():
                    signals.kill(process.pid)
                time.sleep(0.001)

    def _family(self) -> list[procfs.Process]:
        return self._census.descendants({shell.pid for shell in self._launchers.values()})


def _lifeline() -> tuple[int, int]:
    """A pipe that makes the kernel kill its owner, a run's group, when the worker dies."""
    ends = os.pipe()
    for end in ends:
        fcntl.fcntl(end, fcntl.F_SETSIG, signals.KILL)
        fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)
    return ends


def _identity(path: bytes) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _check_format(program: bytes) -> None:
    """A shell would take any other file for a script of its own."""
    try:
        with open(program, "rb") as file:
            head = file.read(4)
    except OSError:
        return
    if not head.startswith((b"\x7fELF", b"#!")):
        raise LaunchError("Exec format error")
