"""A Job Object: one run's processes, which end when it is closed or the judge dies."""

import ctypes
import subprocess
import sys
from collections.abc import Mapping, Sequence
from ctypes import byref, c_int64, c_size_t, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE
from pathlib import Path

assert sys.platform == "win32"

from judge.sandbox.windows import win32, wine
from judge.sandbox.windows.win32 import checked, kernel32
from judge.sandbox.worker.meter import Meter

_INTERNAL_ERROR = 1359
_LAUNCH_TRIES = 5
_LIMIT_PROCESSES, _DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_CLOSE = 0x8, 0x400, 0x2000
_SUSPENDED, _UNICODE_ENVIRONMENT, _EXTENDED_STARTUP_INFO = 0x4, 0x400, 0x80000
_HANDLE_LIST, _JOB_LIST = 0x20002, 0x2000D
_QUERY_AND_WAIT = 0x100000 | 0x1000 | 0x400 | 0x10
_NO_ERROR_DIALOGS = 0x8003
_TICKS_PER_SECOND = 10_000_000
_PARTING_MS = 5000


class Job:
    def __init__(self, processes: int) -> None:
        self._job = checked(kernel32().CreateJobObjectW(None, None))
        self._members: dict[int, int] = {}
        self._console_hosts: set[int] = set()
        self._ticks: dict[int, int] = {}
        self._main = 0
        limits = win32.JobLimits()
        limits.basic.flags = _LIMIT_PROCESSES | _DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_CLOSE
        # Some room above the limit, so that a poll sees it passed and the run is told why.
        limits.basic.processes = min(processes + 8, win32.MAX_PROCESSES)
        checked(
            kernel32().SetInformationJobObject(
                self._job, limits.CLASS, byref(limits), sizeof(limits)
            )
        )

    def start(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        folder: Path,
        streams: Sequence[int],
        meter: Meter,
    ) -> None:
        """Create the process inside the job, so that at no moment could it outlive the judge."""
        api = kernel32()
        api.SetErrorMode(api.GetErrorMode() | _NO_ERROR_DIALOGS)
        size = c_size_t()
        api.InitializeProcThreadAttributeList(None, 2, 0, byref(size))
        attributes = ctypes.create_string_buffer(size.value)
        checked(api.InitializeProcThreadAttributeList(attributes, 2, 0, byref(size)))
        inherited, jobs = (HANDLE * 3)(*streams), (HANDLE * 1)(self._job)
        startup = win32.StartupInfo(
            size=sizeof(win32.StartupInfo),
            flags=subprocess.STARTF_USESTDHANDLES,
            streams=inherited,
            attributes=ctypes.addressof(attributes),
        )
        flags = _SUSPENDED | _UNICODE_ENVIRONMENT | _EXTENDED_STARTUP_INFO
        # Sharing the judge's console is faster than making one; Ctrl-C is the judge's to handle.
        flags |= subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= 0 if api.GetConsoleCP() else subprocess.CREATE_NO_WINDOW
        line = ctypes.create_unicode_buffer(subprocess.list2cmdline(argv))
        block = "".join(f"{name}={value}\0" for name, value in sorted(env.items())) + "\0"
        variables = block.encode("utf-16-le", "surrogatepass")
        created = win32.ProcessInformation()
        try:
            for name, value in ((_HANDLE_LIST, inherited), (_JOB_LIST, jobs)):
                checked(
                    api.UpdateProcThreadAttribute(
                        attributes, 0, name, value, sizeof(value), None, None
                    )
                )
            # Wine now and then fails to start a process. None of the program has run by then.
            for tries_left in reversed(range(_LAUNCH_TRIES)):
                try:
                    checked(
                        api.CreateProcessW(
                            *(None, line, None, None, True, flags),
                            *(variables, str(folder), byref(startup), byref(created)),
                        )
                    )
                    break
                except OSError as error:
                    if error.winerror != _INTERNAL_ERROR or not tries_left:
                        raise
        finally:
            api.DeleteProcThreadAttributeList(attributes)
        self._main = self._members[created.pid] = created.process
        # Wine forgets a process's memory when it ends, which may be before the first poll.
        self.sample(meter)
        api.ResumeThread(created.thread)
        api.CloseHandle(created.thread)

    def wait(self, seconds: float) -> bool:
        """Whether the first process has ended."""
        return _ended(self._main, round(seconds * 1000))

    def sample(self, meter: Meter) -> None:
        """Memory is the working set. A job's own peak counts pages that were never touched."""
        self._enrol()
        sizes = []
        listed = wine.cpu_ticks() if wine.is_running() else None
        for pid, process in self._members.items():
            if pid in self._console_hosts:
                continue
            ticks = _cpu_ticks(process) if listed is None else listed.get(pid, 0)
            self._ticks[pid] = max(ticks, self._ticks.get(pid, 0))
            memory = win32.MemoryCounters(size=sizeof(win32.MemoryCounters))
            kernel32().K32GetProcessMemoryInfo(process, byref(memory), sizeof(memory))
            meter.note(memory_kb=memory.peak_working_set >> 10)
            if not _ended(process):
                sizes.append(memory.working_set >> 10)
        meter.note_resident(sizes)
        # The job's accounts include children that lived between two polls.
        accounts = win32.JobAccounts()
        self._query(accounts)
        ticks = max(sum(self._ticks.values()), accounts.user_time + accounts.kernel_time)
        meter.note(cpu_seconds=ticks / _TICKS_PER_SECOND)

    def end(self) -> int:
        """End every process, and give the exit code of the first."""
        kernel32().TerminateJobObject(self._job, 1)
        self._enrol()
        for process in self._members.values():
            _ended(process, _PARTING_MS)
        code = DWORD()
        kernel32().GetExitCodeProcess(self._main, byref(code))
        return code.value

    def close(self) -> None:
        for handle in (self._job, *self._members.values()):
            kernel32().CloseHandle(handle)

    def _enrol(self) -> None:
        """Hold a handle to each process, which keeps its figures and its id after it ends."""
        members = win32.JobMembers()
        self._query(members)
        for pid in set(members.pids[: members.listed]) - self._members.keys():
            if not (process := kernel32().OpenProcess(_QUERY_AND_WAIT, False, pid)):
                continue
            ours = BOOL()
            kernel32().IsProcessInJob(process, self._job, byref(ours))
            if not ours:
                kernel32().CloseHandle(process)
                continue
            self._members[pid] = process
            if _image(process).lower().endswith("\\conhost.exe"):
                self._console_hosts.add(pid)

    def _query(self, answer: win32.JobAccounts | win32.JobMembers) -> None:
        kernel32().QueryInformationJobObject(
            self._job, answer.CLASS, byref(answer), sizeof(answer), None
        )


def _ended(process: int, milliseconds: int = 0) -> bool:
    return bool(kernel32().WaitForSingleObject(process, milliseconds) == 0)


def _cpu_ticks(process: int) -> int:
    _, _, kernel, user = times = [c_int64() for _ in range(4)]
    kernel32().GetProcessTimes(process, *map(byref, times))
    return kernel.value + user.value


def _image(process: int) -> str:
    name = ctypes.create_unicode_buffer(1024)
    kernel32().QueryFullProcessImageNameW(process, 0, name, byref(DWORD(len(name))))
    return str(name.value)
