"""Which files a run may read and write."""

import os
import stat
import struct
import sys

assert sys.platform == "linux"

from . import kernel

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_MAKE_CHAR, _MAKE_BLOCK, _REFER, _TRUNCATE = 1 << 6, 1 << 11, 1 << 13, 1 << 14
_READ = _EXECUTE | _READ_FILE | _READ_DIR
_FOR_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_TCP = 0b11
_ABSTRACT_SOCKETS_AND_SIGNALS = 0b11

# Runtimes and sanitizers need /proc/self, which no rule can name before the process exists.
# Landlock itself keeps other processes' memory, environment and open files out of reach.
_SYSTEM = (
    b"/usr /bin /sbin /lib /lib32 /lib64 /libx32 /etc /opt /snap /nix/store /gnu/store /proc "
    b"/sys/devices/system /sys/fs/cgroup /sys/kernel/mm"
).split()
_DEVICES = b"/dev/null /dev/zero /dev/full /dev/random /dev/urandom".split()
# Service accounts have these as their home.
_NEVER_PRIVATE = b"/usr/bin /usr/sbin /usr/lib /usr/local".split()


def restrict(
    version: int, readable: list[bytes], writable: list[bytes], private: list[bytes]
) -> None:
    """Confine the calling thread, and all that it starts."""
    handled = _REFER - 1 | (_REFER if version >= 2 else 0) | (_TRUNCATE if version >= 3 else 0)
    attributes = struct.pack(
        "QQQ",
        handled,
        _TCP if version >= 4 else 0,
        _ABSTRACT_SOCKETS_AND_SIGNALS if version >= 6 else 0,
    )
    ruleset = kernel.call("syscall", kernel.LANDLOCK_CREATE_RULESET, attributes, len(attributes), 0)
    private = [path for path in private if path not in _NEVER_PRIVATE]
    try:
        for path in _SYSTEM + readable:
            _allow_around(ruleset, os.path.realpath(path), private)
        for path in _DEVICES:
            _allow(ruleset, path, (_READ_FILE | _WRITE_FILE | _TRUNCATE) & handled)
        for path in writable:
            _allow(ruleset, path, handled & ~(_MAKE_CHAR | _MAKE_BLOCK))
        kernel.call("syscall", kernel.LANDLOCK_RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _allow_around(ruleset: int, path: bytes, private: list[bytes]) -> None:
    """Landlock has no exceptions, so a folder that holds a private one is allowed in pieces."""
    prefix = path.rstrip(b"/") + b"/"
    inside = [hidden for hidden in private if hidden.startswith(prefix) and hidden != path]
    if not inside:
        _allow(ruleset, path, _READ)
        return
    _allow(ruleset, path, _READ_DIR)
    try:
        entries = list(os.scandir(path))
    except OSError:
        return
    for entry in entries:
        if entry.path not in inside and not entry.is_symlink():
            _allow_around(ruleset, entry.path, inside)


def _allow(ruleset: int, path: bytes, access: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except OSError:
        return
    try:
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            access &= _FOR_FILES
        if access:
            rule = struct.pack("=Qi", access, descriptor)
            kernel.call("syscall", kernel.LANDLOCK_ADD_RULE, ruleset, 1, rule, 0)
    finally:
        os.close(descriptor)
