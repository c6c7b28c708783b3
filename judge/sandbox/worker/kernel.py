"""The Linux system calls that Python lacks, and which features this kernel has."""

import ctypes
import errno
import os
import struct
import sys

assert sys.platform == "linux"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PR_SET_SECCOMP = 22
PR_SET_CHILD_SUBREAPER = 36
PR_SET_NO_NEW_PRIVS = 38
SECCOMP_MODE_FILTER = 2
LANDLOCK_CREATE_RULESET, LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT_SELF = 444, 445, 446

MACHINE = os.uname().machine if sys.maxsize > 1 << 32 else "32-bit"

_libc = ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: int | bytes) -> int:
    words = [a if isinstance(a, bytes) else ctypes.c_long(a) for a in arguments]
    result: int = getattr(_libc, function)(*words)
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{function}: {os.strerror(number)}")
    return result


def prctl(option: int, first: int, second: int | bytes = 0) -> None:
    call("prctl", option, first, second, 0, 0)


def install_filter(program: bytes) -> None:
    """Put the calling thread under a seccomp filter."""
    code = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, header)


def drop_capabilities() -> None:
    """Leave the calling thread, if it is root's, only the power to get past file permissions."""
    header = ctypes.create_string_buffer(struct.pack("Ii", 0x20080522, 0))
    held = ctypes.create_string_buffer(24)
    if _libc.capget(header, held) == 0:
        kept = struct.unpack_from("I", held, 4)[0] & 0b110
        _libc.capset(header, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def features() -> dict[str, int]:
    """Zero for what is lacking or named in ``JUDGE_WITHOUT``; for Landlock, else its version."""
    probes: dict[str, Callable[[], int]] = {
        "landlock": lambda: call("syscall", LANDLOCK_CREATE_RULESET, 0, 0, 1),
        "seccomp": _has_seccomp,
        "pidfd": lambda: _opens(os.pidfd_open(os.getpid())),
        "memfd": lambda: _opens(os.memfd_create("probe")),
        "schedstat": lambda: int(os.path.exists("/proc/self/schedstat")),
    }
    without = os.environ.get("JUDGE_WITHOUT", "").split(",")
    found = {}
    for name, probe in probes.items():
        try:
            found[name] = 0 if name in without else probe()
        except (OSError, AttributeError):  # Python builds for an old libc lack some calls.
            found[name] = 0
    for version in range(found["landlock"], 0, -1):
        if f"landlock{version}" in without:
            found["landlock"] = version - 1
    return found


def _opens(descriptor: int) -> int:
    os.close(descriptor)
    return 1


def _has_seccomp() -> int:
    try:
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, 0)
    except OSError as error:
        # Only a kernel that has filters gets as far as reading the missing one.
        return int(error.errno == errno.EFAULT and MACHINE in ("x86_64", "aarch64"))
    return 0
