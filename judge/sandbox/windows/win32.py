"""The parts of the Win32 API that the back end calls."""

import ctypes
import msvcrt
import os
import sys
from ctypes import Structure, c_int64, c_size_t, c_ssize_t, c_void_p
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR, LPWSTR, UINT, WORD
from functools import cache
from typing import Any

assert sys.platform == "win32"

MAX_PROCESSES = 1024
_READ, _SHARE_READ_WRITE, _EXISTING, _FOLDER = 0x80000000, 3, 3, 0x2000000


class StartupInfo(Structure):
    """STARTUPINFOEXW"""

    _fields_ = (
        ("size", DWORD),
        ("names", c_void_p * 3),
        ("window", DWORD * 7),
        ("flags", DWORD),
        ("show", WORD),
        ("reserved_size", WORD),
        ("reserved", c_void_p),
        ("streams", HANDLE * 3),
        ("attributes", c_void_p),
    )


class ProcessInformation(Structure):
    _fields_ = (("process", HANDLE), ("thread", HANDLE), ("pid", DWORD), ("thread_id", DWORD))


class _BasicLimits(Structure):
    _fields_ = (
        ("process_time", c_int64),
        ("job_time", c_int64),
        ("flags", DWORD),
        ("working_set", c_size_t * 2),
        ("processes", DWORD),
        ("affinity", c_size_t),
        ("priority", DWORD),
        ("scheduling", DWORD),
    )


class JobLimits(Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

    CLASS = 9
    _fields_ = (("basic", _BasicLimits), ("io", c_int64 * 6), ("memory", c_size_t * 4))


class JobAccounts(Structure):
    """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION"""

    CLASS = 1
    _fields_ = (
        ("user_time", c_int64),
        ("kernel_time", c_int64),
        ("this_period", c_int64 * 2),
        ("counts", DWORD * 4),
    )


class JobMembers(Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST"""

    CLASS = 3
    _fields_ = (("assigned", DWORD), ("listed", DWORD), ("pids", c_size_t * MAX_PROCESSES))


class MemoryCounters(Structure):
    """PROCESS_MEMORY_COUNTERS"""

    _fields_ = (
        ("size", DWORD),
        ("page_faults", DWORD),
        ("peak_working_set", c_size_t),
        ("working_set", c_size_t),
        ("others", c_size_t * 6),
    )


_POINTER = c_void_p
# Each function's result, then its arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "CloseHandle": (BOOL, HANDLE),
    "CreateFileW": (c_ssize_t, LPCWSTR, DWORD, DWORD, _POINTER, DWORD, DWORD, HANDLE),
    "CreateJobObjectW": (HANDLE, _POINTER, LPCWSTR),
    "CreateProcessW": (
        *(BOOL, LPCWSTR, LPWSTR, _POINTER, _POINTER, BOOL, DWORD),
        *(_POINTER, LPCWSTR, _POINTER, _POINTER),
    ),
    "DeleteProcThreadAttributeList": (None, _POINTER),
    "GetConsoleCP": (UINT,),
    "GetErrorMode": (UINT,),
    "GetExitCodeProcess": (BOOL, HANDLE, _POINTER),
    "GetProcessTimes": (BOOL, HANDLE, _POINTER, _POINTER, _POINTER, _POINTER),
    "GetShortPathNameW": (DWORD, LPCWSTR, LPWSTR, DWORD),
    "InitializeProcThreadAttributeList": (BOOL, _POINTER, DWORD, DWORD, _POINTER),
    "IsProcessInJob": (BOOL, HANDLE, HANDLE, _POINTER),
    "K32GetProcessMemoryInfo": (BOOL, HANDLE, _POINTER, DWORD),
    "OpenProcess": (HANDLE, DWORD, BOOL, DWORD),
    "QueryFullProcessImageNameW": (BOOL, HANDLE, DWORD, LPWSTR, _POINTER),
    "QueryInformationJobObject": (BOOL, HANDLE, DWORD, _POINTER, DWORD, _POINTER),
    "ResumeThread": (DWORD, HANDLE),
    "SetErrorMode": (UINT, UINT),
    "SetInformationJobObject": (BOOL, HANDLE, DWORD, _POINTER, DWORD),
    "TerminateJobObject": (BOOL, HANDLE, UINT),
    "UpdateProcThreadAttribute": (
        *(BOOL, _POINTER, DWORD, c_size_t),
        *(_POINTER, c_size_t, _POINTER, _POINTER),
    ),
    "WaitForSingleObject": (DWORD, HANDLE, DWORD),
}


@cache
def kernel32() -> ctypes.CDLL:
    library = ctypes.WinDLL("kernel32", use_last_error=True)
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def hold_folder(path: str) -> int:
    """A descriptor that keeps a folder from being renamed or deleted until it is closed."""
    handle = kernel32().CreateFileW(path, _READ, _SHARE_READ_WRITE, None, _EXISTING, _FOLDER, None)
    checked(handle != -1)
    return msvcrt.open_osfhandle(handle, os.O_RDONLY)


def checked(result: int | None) -> int:
    """The result of a call that gives zero when it fails."""
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
