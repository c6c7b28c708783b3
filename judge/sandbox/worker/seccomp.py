"""The system calls that Landlock does not cover, as a classic BPF filter."""

import errno
import struct

_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}

# Numbers on x86_64 and on aarch64, which never had the older calls.
NUMBERS: dict[str, tuple[int, int | None]] = {
    "add_key": (248, 217),
    "bind": (49, 200),
    "chmod": (90, None),
    "chown": (92, None),
    "connect": (42, 203),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "fchown": (93, 55),
    "fchownat": (260, 54),
    "file_setattr": (469, 469),
    "fremovexattr": (199, 16),
    "fsetxattr": (190, 7),
    "futimesat": (261, None),
    "io_uring_setup": (425, 425),
    "ioctl": (16, 29),
    "keyctl": (250, 219),
    "kill": (62, 129),
    "lchown": (94, None),
    "lremovexattr": (198, 15),
    "lsetxattr": (189, 6),
    "mq_open": (240, 180),
    "msgget": (68, 186),
    "open": (2, None),
    "openat": (257, 56),
    "openat2": (437, 437),
    "removexattr": (197, 14),
    "removexattrat": (466, 466),
    "semget": (64, 190),
    "setpgid": (109, 154),
    "setsid": (112, 157),
    "setxattr": (188, 5),
    "setxattrat": (463, 463),
    "shmget": (29, 194),
    "socket": (41, 198),
    "socketpair": (53, 199),
    "tgkill": (234, 131),
    "truncate": (76, 45),
    "unshare": (272, 97),
    "utime": (132, None),
    "utimensat": (280, 88),
    "utimes": (235, None),
}

_NETWORK = "socket connect bind"
_OUTLIVING_THE_RUN = "shmget msgget semget mq_open add_key keyctl"
_OWNERS = "chown fchown lchown fchownat unshare file_setattr"
_ATTRIBUTES = (
    "setxattr lsetxattr fsetxattr setxattrat removexattr lremovexattr fremovexattr removexattrat"
)
_MODES_AND_TIMES = "chmod fchmod fchmodat fchmodat2 utime utimes futimesat utimensat"

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_ALLOW, _FAIL_WITH = 0x7FFF0000, 0x00050000
_X32 = 0x40000000
_ALL = 0xFFFFFFFF
_SOCK_DGRAM, _SOCK_RAW = 2, 3
_O_ACCMODE, _O_TRUNC = 0o3, 0o1000
_SET_FILE_FLAGS = (0x40086602, 0x401C5820)


def program(machine: str, *, building: bool, landlock: int, protected: list[int]) -> bytes:
    """The filter. A build may set modes and times, as a linker must; no run signals `protected`."""
    column = list(_ARCHITECTURES).index(machine)
    code = [
        _step(_LOAD, 4),
        _step(_IF_EQUAL, _ARCHITECTURES[machine], yes=1),
        _step(_RETURN, _FAIL_WITH | errno.ENOSYS),
        _step(_LOAD, 0),
        _step(_IF_AT_LEAST, _X32, no=1),
        _step(_RETURN, _FAIL_WITH | errno.ENOSYS),
    ]

    def rule(names: str, body: list[bytes]) -> None:
        for name in names.split():
            if (number := NUMBERS[name][column]) is not None:
                code.extend([_step(_IF_EQUAL, number, no=len(body)), *body])

    rule(_NETWORK, _fail(errno.EACCES))
    rule(f"{_OUTLIVING_THE_RUN} {_OWNERS} {_ATTRIBUTES}", _fail(errno.EPERM))
    rule("io_uring_setup", _fail(errno.ENOSYS))
    # These succeed and do nothing, so that one signal to the group always ends the whole run.
    rule("setsid setpgid", _fail(0))
    # Runtimes talk to their children through pairs, but a datagram socket can send anywhere.
    rule("socketpair", _deny_if(1, 0xF, [_SOCK_DGRAM, _SOCK_RAW]))
    rule("ioctl", _deny_if(1, _ALL, list(_SET_FILE_FLAGS)))
    rule("kill tgkill", _deny_if(0, _ALL, [-1, *protected, *(-pid for pid in protected)]))
    if not building:
        rule(_MODES_AND_TIMES, _fail(errno.EPERM))
    if landlock < 3:
        rule("truncate", _fail(errno.EPERM))
        rule("openat2", _fail(errno.ENOSYS))
        for name, flags in (("open", 1), ("openat", 2)):
            rule(name, _deny_if(flags, _O_ACCMODE | _O_TRUNC, [_O_TRUNC, _O_TRUNC | _O_ACCMODE]))
    return b"".join([*code, _step(_RETURN, _ALLOW)])


def _fail(number: int) -> list[bytes]:
    return [_step(_RETURN, _FAIL_WITH | number)]


def _deny_if(argument: int, mask: int, values: list[int]) -> list[bytes]:
    return [
        _step(_LOAD, 16 + 8 * argument),
        _step(_AND, mask),
        *(_step(_IF_EQUAL, value, yes=len(values) - i) for i, value in enumerate(values)),
        _step(_RETURN, _ALLOW),
        *_fail(errno.EPERM),
    ]


def _step(operation: int, value: int, yes: int = 0, no: int = 0) -> bytes:
    return struct.pack("=HBBI", operation, yes, no, value & _ALL)
