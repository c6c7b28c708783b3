"""CPU time under Wine, where the Windows back end is tested.

Wine leaves a job's accounts empty, and answers ``GetProcessTimes`` with the caller's own times
whichever process is asked about. Only its list of all processes has the right ones.
"""

import ctypes
import struct
import sys
from functools import cache

assert sys.platform == "win32"

_SYSTEM_PROCESS_INFORMATION = 5
# The offset of the next entry, user time, kernel time and id in a SYSTEM_PROCESS_INFORMATION.
_ENTRY = struct.Struct("I36xqqHHPiP")


@cache
def is_running() -> bool:
    return hasattr(ctypes.windll.ntdll, "wine_get_version")


def cpu_ticks() -> dict[int, int]:
    """The time of each living process, in units of 100 ns."""
    size = ctypes.c_ulong(32 << 10)
    while True:
        entries = ctypes.create_string_buffer(size.value * 2)
        status = ctypes.windll.ntdll.NtQuerySystemInformation(
            _SYSTEM_PROCESS_INFORMATION, entries, len(entries), ctypes.byref(size)
        )
        if status == 0:
            break
        if size.value <= len(entries):
            raise OSError(f"NtQuerySystemInformation: status {status & 0xFFFFFFFF:#x}")
    ticks, offset = {}, 0
    while True:
        step, user, kernel, *_, pid = _ENTRY.unpack_from(entries, offset)
        ticks[pid] = user + kernel
        if not step:
            return ticks
        offset += step
