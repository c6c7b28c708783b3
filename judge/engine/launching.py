"""Starting an engine process. This imports little, so that a command can do it before all else."""

import mmap
import os
import subprocess
import sys
from contextlib import ExitStack, suppress

_NOTES_BYTES = 4096
# -P keeps the current folder off the path: a learner's may well hold a queue.py.
_BOOT = """import gc, mmap, sys
gc.set_threshold(300_000); sys.path[:] = sys.argv[1:]
from judge.engine.serving import serve
serve(mmap.mmap(*{}), {})"""


class Launched:
    """It has a session of its own, so that Ctrl-C cannot pass for a plugin's fault."""

    def __init__(self, modules: tuple[str, ...] = ()) -> None:
        self.held, self._modules = ExitStack(), modules
        (orders, our_orders), (our_replies, replies) = os.pipe(), os.pipe()
        self.orders, self.replies = os.fdopen(our_orders, "wb"), os.fdopen(our_replies, "rb")
        try:
            self.process = self._start(orders, replies)
        finally:
            os.close(orders)
            os.close(replies)

    def _start(self, orders: int, replies: int) -> subprocess.Popen[bytes]:
        if sys.platform == "win32":
            named = (-1, _NOTES_BYTES, f"judge-{os.urandom(8).hex()}")
            self.notes = mmap.mmap(*named)
            apart = subprocess.CREATE_NEW_PROCESS_GROUP
            return subprocess.Popen(
                self._command(named), stdin=orders, stdout=replies, creationflags=apart
            )
        else:  # noqa: RET505 - mypy skips only a whole branch for another platform
            shared = (self._memory_file(), _NOTES_BYTES)
            self.notes = mmap.mmap(*shared)
            lifeline, _ = self._owned(*os.pipe())
            process = subprocess.Popen(
                self._command(shared),
                stdin=orders,
                stdout=replies,
                start_new_session=True,
                pass_fds=(shared[0], lifeline),
            )
            if sys.platform == "linux":
                import fcntl

                # If we die, the kernel ends the engine, even one that is stuck in a C call.
                fcntl.fcntl(lifeline, fcntl.F_SETOWN, process.pid)
                fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
            return process

    def _command(self, notes: tuple[object, ...]) -> list[str]:
        return [sys.executable, "-P", "-c", _BOOT.format(notes, self._modules), *sys.path]

    def _memory_file(self) -> int:
        if sys.platform == "linux" and hasattr(os, "memfd_create"):  # not in conda's builds
            [descriptor] = self._owned(os.memfd_create("judge"))
        else:
            import tempfile

            descriptor = self.held.enter_context(tempfile.TemporaryFile()).fileno()  # noqa: SIM115
        os.ftruncate(descriptor, _NOTES_BYTES)
        return descriptor

    def _owned(self, *descriptors: int) -> tuple[int, ...]:
        for descriptor in descriptors:
            self.held.callback(os.close, descriptor)
        return descriptors


_ahead: list[Launched] = []


def launch_ahead(*modules: str) -> None:
    """Have the first engine load while the caller does. Follow it with `discard_unused`.

    With `modules`, it also imports those and starts its workers, as it will have something to run.
    """
    with suppress(OSError):  # It fails again when it is needed, and is reported then.
        _ahead.append(Launched(modules))


def launch() -> Launched:
    try:
        return _ahead.pop()
    except IndexError:
        return Launched()


def discard_unused() -> None:
    while _ahead:
        unused = _ahead.pop()
        with unused.held, unused.orders, unused.replies:
            unused.process.kill()
            unused.process.wait()
