"""What to run, and under which limits."""

import os
import resource
import stat
import sys

assert sys.platform != "win32"

from . import wire
from .meter import Meter

_SCRATCH_FILE_BYTES = 64 << 20
_BUILD_FILE_BYTES = 1 << 30


class LaunchError(Exception):
    """The program never started. The argument says why."""


class Order:
    argv: list[bytes]
    env: dict[bytes, bytes]
    folder: bytes | None
    readable: list[bytes]
    private: list[bytes]
    cpu_seconds: float
    wall_seconds: float
    memory_kb: int
    stack_bytes: int
    output_bytes: int
    kept_bytes: int
    whole_stderr: bool
    processes: int
    poll_seconds: float

    def __init__(self, fields: dict[str, object], scratch: bytes) -> None:
        vars(self).update(fields)
        self.working_folder = self.folder or scratch
        self.env = {b"HOME": scratch, b"TMPDIR": scratch, **self.env, wire.MARK.encode(): scratch}

    def check(self) -> None:
        """Name the usual reasons for not starting, before a shell can blur them."""
        try:
            if not stat.S_ISDIR(os.stat(self.working_folder).st_mode):
                raise LaunchError(f"{os.fsdecode(self.working_folder)}: Not a directory")
            if not stat.S_ISREG(os.stat(self.argv[0]).st_mode):
                raise LaunchError("Not a regular file")
        except OSError as error:
            raise LaunchError(f"{os.fsdecode(error.filename)}: {error.strerror}") from error
        if not os.access(self.argv[0], os.X_OK):
            raise LaunchError("Permission denied")

    def meter(self) -> Meter:
        return Meter(
            self.cpu_seconds, self.wall_seconds, self.memory_kb, self.output_bytes, self.processes
        )

    def rlimits(self) -> dict[int, tuple[int, int]]:
        """The kernel's limits: a backstop for the polled ones, and the size of the stack."""
        ram = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        file_bytes = _BUILD_FILE_BYTES if self.folder else _SCRATCH_FILE_BYTES
        # The kernel counts this one in ticks, which on a busy machine run well ahead of the true
        # time. A kill that came before the polled limit would look like a crash.
        cpu = int(4 * self.cpu_seconds) + 5
        return {
            resource.RLIMIT_CORE: (0, 0),
            resource.RLIMIT_CPU: within_hard_limit(resource.RLIMIT_CPU, cpu),
            resource.RLIMIT_FSIZE: within_hard_limit(
                resource.RLIMIT_FSIZE, max(file_bytes, self.output_bytes + 1)
            ),
            # glibc gives each thread a stack of this size, and the kernel refuses any one mapping
            # that is larger than the machine's memory.
            resource.RLIMIT_STACK: within_hard_limit(
                resource.RLIMIT_STACK, min(self.stack_bytes, ram >> 21 << 20, 2 << 30)
            ),
        }


def lift_soft_limits() -> None:
    """Those of the judge's shell, so that a run has the same room in any terminal."""
    for kind in (
        resource.RLIMIT_AS,
        resource.RLIMIT_DATA,
        resource.RLIMIT_FSIZE,
        resource.RLIMIT_CPU,
    ):
        hard = resource.getrlimit(kind)[1]
        try:
            resource.setrlimit(kind, (hard, hard))
        except (OSError, ValueError):
            pass  # macOS refuses some, and does not enforce them either.


def within_hard_limit(kind: int, wanted: int) -> tuple[int, int]:
    hard = resource.getrlimit(kind)[1]
    soft = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    # Solutions raise their own stack limit, and CPython throws if they may not.
    return soft, hard if kind == resource.RLIMIT_STACK else soft
