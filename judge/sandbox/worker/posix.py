"""Running a program on any POSIX system: forked by the small worker, and polled with psutil."""

import os
import resource
import sys
import time

assert sys.platform != "win32"

import psutil

from . import signals, wire
from .inbox import Inbox
from .meter import Meter
from .order import LaunchError, Order
from .streams import Streams

_MAXRSS_PER_KB = 1024 if sys.platform == "darwin" else 1
_EXEC_RETRIES = 25


class PosixSpawner:
    def __init__(self, scratch: bytes, inbox: Inbox) -> None:
        self._mark = os.fsdecode(scratch)
        self._inbox = inbox
        self._alarm = signals.child_alarm()
        self._limits: dict[int, tuple[int, int]] = {}
        self.streams = Streams(scratch, in_memory=False)

    def prepare(self, order: Order) -> None:
        self._limits = order.rlimits()

    def run(self, order: Order) -> Meter:
        family = _Family(self._mark)
        meter = order.meter()
        pid = self._spawn(order)
        ended = None
        try:
            due = time.monotonic() + order.poll_seconds
            while not self._inbox.cancelled:
                if self._inbox.wait(self._alarm, max(0, due - time.monotonic())):
                    os.read(self._alarm, 4096)
                    if (report := os.wait4(pid, os.WNOHANG))[0]:
                        ended = report
                        break
                if time.monotonic() >= due:
                    family.sample(meter)
                    meter.output_bytes = max(self.streams.sizes())
                    if meter.should_stop():
                        break
                    due = time.monotonic() + order.poll_seconds
        finally:
            signals.kill(-pid)
            if not ended:
                signals.kill(pid)
                ended = os.wait4(pid, 0)
            family.end()
        _, status, usage = ended
        meter.exit_code = os.waitstatus_to_exitcode(status)
        meter.note(usage.ru_utime + usage.ru_stime, usage.ru_maxrss // _MAXRSS_PER_KB)
        return meter

    def _spawn(self, order: Order) -> int:
        reader, writer = os.pipe()
        try:
            if (pid := os.fork()) == 0:
                self._become(order, writer)
        except OSError as error:
            os.close(reader)
            raise LaunchError(str(error)) from error
        finally:
            os.close(writer)
        complaint = os.read(reader, 1000)
        os.close(reader)
        if complaint:
            os.waitpid(pid, 0)
            raise LaunchError(os.fsdecode(complaint))
        return pid

    def _become(self, order: Order, complaints: int) -> None:
        try:
            os.setpgid(0, 0)
            os.chdir(order.working_folder)
            for target, source in enumerate(self.streams.descriptors):
                os.dup2(source, target)
            signals.restore_defaults()
            argv = order.argv
            for kind, limit in self._limits.items():
                try:
                    resource.setrlimit(kind, limit)
                except (OSError, ValueError):
                    # macOS refuses some, for which polling stands in. It refuses the stack's to
                    # a Python that was linked with a stack size, but not to a shell.
                    if kind == resource.RLIMIT_STACK:
                        script = b'ulimit -Ss %d 2>/dev/null; exec "$@"' % (limit[0] >> 10)
                        argv = [b"/bin/sh", b"-c", script, b"sh", *argv]
            os.execve(argv[0], argv, order.env)
        except BaseException as error:
            os.write(complaints, os.fsencode(getattr(error, "strerror", None) or repr(error)))
        finally:
            os._exit(127)


class _Family:
    """The processes of one run. With nobody to adopt orphans, a new process is known by its
    session, its parent or the mark in its environment."""

    def __init__(self, mark: str) -> None:
        self._mark = mark
        self._seen = set(psutil.pids())
        self._members: dict[int, psutil.Process] = {}
        self._cpu_seconds: dict[int, float] = {}

    def sample(self, meter: Meter) -> None:
        sizes = []
        meter.suspended = False
        for process in self._living():
            try:
                with process.oneshot():
                    self._cpu_seconds[process.pid] = sum(process.cpu_times()[:2])
                    sizes.append(process.memory_info().rss >> 10)
                    meter.suspended |= process.status() == psutil.STATUS_STOPPED
            except psutil.Error:
                continue
        meter.note_resident(sizes)
        meter.note(cpu_seconds=sum(self._cpu_seconds.values()))

    def end(self) -> None:
        while living := self._living():
            for process in living:
                try:
                    process.kill()
                except psutil.Error:
                    del self._members[process.pid]
            time.sleep(0.001)

    def _living(self) -> list[psutil.Process]:
        pids = set(psutil.pids())
        for pid in sorted(pids - self._seen):
            try:
                if self._belongs(process := psutil.Process(pid)):
                    self._members[pid] = process
            except (psutil.Error, OSError, SystemError):  # The last is environ()'s, on macOS.
                continue
        self._seen = pids
        self._members = {pid: each for pid, each in self._members.items() if _alive(each)}
        return list(self._members.values())

    def _belongs(self, process: psutil.Process) -> bool:
        return (
            os.getsid(process.pid) == os.getpid()
            or process.ppid() in self._members
            or _environment(process).get(wire.MARK) == self._mark
        )


def _environment(process: psutil.Process) -> dict[str, str]:
    """It reads as empty while the process is in the middle of an exec."""
    for _ in range(_EXEC_RETRIES):
        if variables := process.environ():
            return variables
        if process.status() not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
            break
        time.sleep(0.002)
    return process.environ()


def _alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
