"""Finding and measuring a run's processes in ``/proc``."""

import os
import sys
import time

assert sys.platform == "linux"

_TICKS = os.sysconf("SC_CLK_TCK")
_PAGE_KB = os.sysconf("SC_PAGE_SIZE") >> 10
_FORKED_BUT_NOT_EXECUTED = 0x40
_REMEMBERED_SECONDS = 2


class Process:
    """Raises `OSError` if it has gone."""

    def __init__(self, pid: int) -> None:
        fields = _read(f"/proc/{pid}/stat").rpartition(b") ")[2].split()
        if len(fields) < 22:
            raise ProcessLookupError(pid)
        self.pid = pid
        self.ended = fields[0] in b"ZX" and int(fields[17]) <= 1
        self.runnable = fields[0] == b"R"
        self.suspended = fields[0] == b"T"
        self.parent = int(fields[1])
        self.executed = not int(fields[6]) & _FORKED_BUT_NOT_EXECUTED
        self.cpu_seconds = sum(map(int, fields[11:15])) / _TICKS
        """Its own, and that of the children it has waited for."""
        self.resident_kb = int(fields[21]) * _PAGE_KB

    def proportional_kb(self) -> int:
        """Resident memory with shared pages split among those who share them. Slow to read."""
        try:
            return int(_read(f"/proc/{self.pid}/smaps_rollup").split(b"\nPss:")[1].split()[0])
        except ProcessLookupError:
            return 0
        except (OSError, IndexError):
            return self.resident_kb

    def queued_seconds(self) -> dict[str, float]:
        """How long each thread has waited for a core."""
        waits = {}
        try:
            for thread in os.listdir(f"/proc/{self.pid}/task"):
                figures = _read(f"/proc/{self.pid}/task/{thread}/schedstat").split()
                waits[thread] = int(figures[1]) / 1e9
        except (OSError, IndexError):
            pass
        return waits


class Census:
    """Lists the worker's descendants. Not every kernel lists a process's children, so this goes
    through all processes, and remembers the strangers so as to read each only once."""

    def __init__(self) -> None:
        self._strangers: set[int] = set()
        self._taken_at = 0.0

    def descendants(self, excluded: set[int]) -> list[Process]:
        """Parents first, without the `excluded` processes and what is below them."""
        now = time.monotonic()
        if now - self._taken_at > _REMEMBERED_SECONDS:
            self._strangers.clear()  # Their ids may have been given out again.
        self._taken_at = now
        pids = {int(name) for name in os.listdir("/proc") if name.isdigit()}
        self._strangers &= pids
        worker = os.getpid()
        children: dict[int, list[Process]] = {}
        # Parents first: a child read before its parent reaps it would have its time counted twice.
        for pid in sorted(pids - self._strangers - excluded - {worker}):
            try:
                process = Process(pid)
            except OSError:
                continue
            children.setdefault(process.parent, []).append(process)
        family = _below([worker], children)
        roots = [pid for pid in children if pid == 0 or pid in self._strangers]
        self._strangers.update(process.pid for process in _below(roots, children))
        return family


def _below(parents: list[int], children: dict[int, list[Process]]) -> list[Process]:
    found = [child for parent in parents for child in children.pop(parent, [])]
    for process in found:
        found += children.pop(process.pid, [])
    return found


def _read(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 4096)
    finally:
        os.close(descriptor)
