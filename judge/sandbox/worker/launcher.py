"""A confined shell that supplies small processes, each ready to become the program.

The kernel's peak memory for a process starts from the size of whatever forked it, so the program
must be forked by something as small as ``sh``; and only its parent can read that figure, so the
worker must adopt it.
"""

import _socket
import _thread
import os
import resource
import select
import struct
import sys

assert sys.platform == "linux"

from . import kernel, landlock, seccomp, signals
from .order import LaunchError, Order, within_hard_limit
from .streams import Streams

# Each round forks a go-between, which forks the child, which waits at a gate. Both announce
# themselves on a socket that tells the worker their ids. Killing the go-between hands the child to
# the worker, and starts the next round at the other gate. With `&` there would be no need for a
# go-between to kill, but dash then ignores SIGINT and SIGQUIT in the child for good.
_SCRIPT = b"""
cd "$1" || exit; shift; unset OLDPWD
echo
read -r judge_line <&6 || exit
while :; do for judge_gate in 6 7; do
  ( echo; ( echo; read -r judge_line <&$judge_gate &&
            exec "$@" <&3 >&4 2>&5 3<&- 4>&- 5>&- 6<&- 7<&- ); exit 1 )
  [ $? -gt 128 ] && echo || exit
done; done
"""
_CREDENTIALS = struct.Struct("iII")
_SPARE_TASKS = 4096


class Launcher:
    def __init__(
        self, order: Order, scratch: bytes, streams: Streams, features: dict[str, int]
    ) -> None:
        self._reports, reporter = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        self._reports.setsockopt(_socket.SOL_SOCKET, _socket.SO_PASSCRED, 1)
        # Each is a pipe's reader and writer.
        self._next_gate, self._last_gate = os.pipe(), os.pipe()
        self._ended = _thread.allocate_lock()
        self._failure: Exception | None = None
        self.pid = 0
        null = os.open(os.devnull, os.O_RDWR)
        started = _thread.allocate_lock()
        started.acquire()
        self._ended.acquire()
        gates = self._next_gate[0], self._last_gate[0]
        descriptors = [null, reporter.fileno(), null, *streams.descriptors, *gates]
        _thread.start_new_thread(self._parent, (order, scratch, features, descriptors, started))
        started.acquire()
        reporter.close()
        os.close(null)
        try:
            if self._failure:
                raise self._failure
            # `posix_spawn` returns before the exec is over, and the exec ends by restoring the
            # stack limit that it began with. The shell's first line shows that it is over.
            self._next_speaker()
            limits = order.rlimits()
            # The shell lives through many runs, so this one limit is set on each child instead.
            self._cpu_limit = limits.pop(resource.RLIMIT_CPU)
            limits[resource.RLIMIT_NPROC] = _task_limit()
            for kind, limit in limits.items():
                resource.prlimit(self.pid, kind, limit)
            os.write(self._next_gate[1], b"\n")
        except (OSError, ValueError) as error:
            self.close()
            raise LaunchError(str(error)) from error

    def adopt(self) -> int:
        """A new child of the worker, in a process group of its own, waiting for `release`."""
        go_between, child = self._next_speaker(), self._next_speaker()
        # If the last run was killed before it read its line, the next at that gate must not get it.
        if select.select([self._last_gate[0]], [], [], 0)[0]:
            os.read(self._last_gate[0], 1)
        os.kill(go_between, signals.KILL)
        self._next_speaker()
        os.setpgid(child, child)
        resource.prlimit(child, resource.RLIMIT_CPU, self._cpu_limit)
        return child

    def release(self) -> None:
        os.write(self._next_gate[1], b"\n")
        self._next_gate, self._last_gate = self._last_gate, self._next_gate

    def close(self) -> None:
        for end in (*self._next_gate, *self._last_gate):
            os.close(end)
        self._ended.acquire()
        self._reports.close()

    def _next_speaker(self) -> int:
        line, ancillary, _, _ = self._reports.recvmsg(16, _socket.CMSG_SPACE(_CREDENTIALS.size))
        pid: int = _CREDENTIALS.unpack(ancillary[0][2])[0] if line and ancillary else 0
        if pid <= 0:
            raise ChildProcessError("/bin/sh ended early")
        return pid

    def _parent(
        self,
        order: Order,
        scratch: bytes,
        features: dict[str, int],
        descriptors: list[int],
        started: _thread.LockType,
    ) -> None:
        """A thread, since confinement is per thread and for good; it outlives the shell, which
        would otherwise pass to the main thread and be taken for a stray."""
        try:
            try:
                _confine(order, scratch, features)
                self.pid = _spawn_shell(order, descriptors)
            except Exception as error:
                self._failure = error
                return
            finally:
                started.release()
            os.waitpid(self.pid, 0)
        finally:
            self._ended.release()


def _confine(order: Order, scratch: bytes, features: dict[str, int]) -> None:
    if features["landlock"] or features["seccomp"]:
        kernel.prctl(kernel.PR_SET_NO_NEW_PRIVS, 1)
        kernel.drop_capabilities()
    if features["landlock"]:
        readable = [order.argv[0], *order.readable]
        writable = [scratch, order.working_folder]
        landlock.restrict(features["landlock"], readable, writable, order.private)
    if features["seccomp"]:
        kernel.install_filter(
            seccomp.program(
                kernel.MACHINE,
                building=order.folder is not None,
                landlock=features["landlock"],
                protected=[os.getpid(), os.getppid()],
            )
        )


def _spawn_shell(order: Order, descriptors: list[int]) -> int:
    # By way of high numbers, so that no move overwrites the source of a later one.
    high = max(*descriptors, len(descriptors)) + 1
    moves: list[tuple[int, ...]] = []
    for target, source in enumerate(descriptors):
        moves.insert(0, (os.POSIX_SPAWN_DUP2, source, high + target))
        moves += [
            (os.POSIX_SPAWN_DUP2, high + target, target),
            (os.POSIX_SPAWN_CLOSE, high + target),
        ]
    return os.posix_spawn(
        b"/bin/sh",
        [b"sh", b"-c", _SCRIPT, b"sh", order.working_folder, *order.argv],
        order.env,
        file_actions=moves,
        setsigdef=signals.CATCHABLE,
        setsigmask=[],
    )


def _task_limit() -> tuple[int, int]:
    """A backstop between two polls. The kernel counts every thread of the user against it."""
    with open("/proc/loadavg", "rb") as file:
        running = int(file.read().split()[3].split(b"/")[1])
    if not running:
        return resource.getrlimit(resource.RLIMIT_NPROC)
    return within_hard_limit(resource.RLIMIT_NPROC, running + _SPARE_TASKS)
