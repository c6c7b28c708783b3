"""An engine process as its parent sees it: started, given orders, timed, and ended."""

import atexit
import mmap
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, Queue
from typing import Any

from judge.engine.events import Event
from judge.engine.serving import Done, Order, receive_all, send, serve
from judge.errors import Cancelled, JudgeError
from judge.guard import NOTE, PluginCall, PluginError, noted_call
from judge.text import tr

_TICK = 0.05
_PARTING_SECONDS = 10
_PLUGIN_PARTING_SECONDS = 1
# -P keeps the current folder off the path: a learner's may well hold a queue.py.
_BOOT = """import gc, mmap, sys
gc.set_threshold(300_000); sys.path[:] = sys.argv[1:]
from judge.engine.serving import serve
serve(mmap.mmap(*{}))"""


class Stopped(PluginError):
    """A plugin's call ended the engine, or had to be ended with it."""

    def __init__(self, call: PluginCall, reason: str) -> None:
        super().__init__(call.plugin, reason)
        self.source = call.source


class EngineProcess:
    def __init__(self, *, fork: bool = False) -> None:
        """It has a session of its own, so that Ctrl-C cannot pass for a plugin's fault."""
        self._held = ExitStack()
        # Not a SimpleQueue, whose wait can lose its time-out when a signal interrupts it.
        self._inbox = Queue[bytes | None]()
        (orders, our_orders), (our_replies, replies) = os.pipe(), os.pipe()
        self._orders = os.fdopen(our_orders, "wb")
        self._process = self._start(orders, replies, our_replies, fork)
        for descriptor in (orders, replies):
            os.close(descriptor)
        arguments = os.fdopen(our_replies, "rb"), self._inbox
        self._listener = threading.Thread(target=receive_all, args=arguments, daemon=True)
        self._listener.start()

    @property
    def usable(self) -> bool:
        return not self._orders.closed and self._listener.is_alive()

    def carry_out(
        self, order: Order, on_event: Callable[[Event], object], cancelled: Callable[[], bool]
    ) -> Any:
        try:
            with suppress(OSError):  # The listener reports a death.
                send(order, self._orders)
            done = self._wait(on_event, cancelled)
        except BaseException:
            self.close()
            raise
        if done.error:
            raise done.error
        return done.result

    def close(self) -> None:
        """Let it clear up after itself, if it does so soon."""
        with self._held:
            with suppress(Cancelled, Stopped):
                while True:
                    self._wait(lambda event: None, lambda: True)
            self._process.wait()

    def _kill(self) -> None:
        self._process.kill()
        self._inbox.put(None)  # A plugin's own child may keep the pipe open.

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._orders.close()

    def _wait(self, on_event: Callable[[Event], object], cancelled: Callable[[], bool]) -> Done:
        spent, parting, last = defaultdict[int, float](float), 0.0, time.monotonic()
        while True:
            if cancelled():
                self._hang_up()
            try:
                frame = self._inbox.get(timeout=_TICK)
            except Empty:
                frame = b""
            if frame is None:
                raise self._cause_of_death()
            if frame:
                if isinstance(message := pickle.loads(frame), Done):
                    return message
                on_event(message)
            # Time is counted in ticks, so that a suspended or sleeping machine adds none.
            now = time.monotonic()
            tick, last, call = min(now - last, 4 * _TICK), now, noted_call(self._notes)
            spent[call.serial] += tick if call.seconds else 0
            parting += tick if self._orders.closed else 0
            if parting > (_PLUGIN_PARTING_SECONDS if call.seconds else _PARTING_SECONDS):
                self._kill()
            elif 0 < call.seconds < spent[call.serial]:
                self._kill()
                raise Stopped(call, _overdue(call))

    def _cause_of_death(self) -> Exception:
        self._inbox.put(None)
        if self._orders.closed:
            return Cancelled()
        code, call = self._process.wait(), noted_call(self._notes)
        ended = tr(
            f"the process ended suddenly (status {code}).",
            f"프로세스가 갑자기 끝났습니다(종료 상태 {code}).",
        )
        if call.plugin:
            return Stopped(call, f"{call.call}: " + ended)
        return JudgeError(tr("Judging stopped: ", "채점이 중단되었습니다: ") + ended)

    def _start(self, orders: int, replies: int, ours: int, fork: bool) -> "_Process":
        shared: tuple[Any, ...]
        options: dict[str, Any]
        if sys.platform == "win32":
            shared = (-1, NOTE.size, f"judge-{os.urandom(8).hex()}")
            options = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        else:
            shared = (self._memory_file(), NOTE.size)
            lifeline, kept = self._owned(*os.pipe())
            options = {"start_new_session": True, "pass_fds": (shared[0], lifeline)}
        self._notes = mmap.mmap(*shared)
        process: _Process
        if sys.platform == "linux" and fork and threading.active_count() == 1:
            process = _Fork(orders, replies, self._notes, [ours, self._orders.fileno(), kept])
        else:
            command = [sys.executable, "-P", "-c", _BOOT.format(shared), *sys.path]
            process = subprocess.Popen(command, stdin=orders, stdout=replies, **options)
        if sys.platform == "linux":
            import fcntl

            # If we die, the kernel ends the engine, even one that is stuck in a C call.
            fcntl.fcntl(lifeline, fcntl.F_SETOWN, process.pid)
            fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
        return process

    def _memory_file(self) -> int:
        if sys.platform == "linux" and hasattr(os, "memfd_create"):  # not in conda's builds
            [descriptor] = self._owned(os.memfd_create("judge"))
        else:
            import tempfile

            descriptor = self._held.enter_context(tempfile.TemporaryFile()).fileno()  # noqa: SIM115
        os.ftruncate(descriptor, NOTE.size)
        return descriptor

    def _owned(self, *descriptors: int) -> tuple[int, ...]:
        for descriptor in descriptors:
            self._held.callback(os.close, descriptor)
        return descriptors


class _Fork:
    """Stands in for a `Popen`, and spares the child the imports that are done already."""

    def __init__(self, orders: int, replies: int, notes: mmap.mmap, parents: list[int]) -> None:
        assert sys.platform == "linux"
        self._status: int | None = None
        self.pid = os.fork()
        if not self.pid:
            try:
                os.setsid()
                atexit._clear()
                for descriptor in parents:
                    os.close(descriptor)
                os.dup2(orders, 0)
                os.dup2(replies, 1)
                serve(notes)
            finally:
                os._exit(1)

    def kill(self) -> None:
        if self._status is None:
            os.kill(self.pid, 9)

    def wait(self) -> int:
        if self._status is None:
            self._status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self._status


_Process = subprocess.Popen[bytes] | _Fork


def _overdue(call: PluginCall) -> str:
    return tr(
        f"{call.call} did not finish in {call.seconds:g} s (plugin_seconds in config.toml).",
        f"{call.call}: {call.seconds:g}초 안에 끝나지 않았습니다(config.toml의 plugin_seconds).",
    )
