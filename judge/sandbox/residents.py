"""Processes that stay running, and answer one input after another: see `judge.kit.Resident`."""

import os
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Queue
from typing import IO

from judge.errors import JudgeError
from judge.sandbox.api import Command, Outcome, Runner

_START_SECONDS = 20
_WARMING_SECONDS = 1
_TICK = 0.05  # Ctrl-C does not interrupt a long wait on Windows.
_MOST_REPLY_BYTES = 4 << 20
_AHEAD_PER_PROCESS = 32
_AHEAD_BYTES = 4 << 20
_FORGIVEN_LOSSES = 3
_SERVED_PER_LOSS = 4


@dataclass
class _Request:
    data: bytes
    process: "_Process"
    sent_at: float = field(default_factory=time.monotonic)
    outcome: Outcome | None = None
    seconds: float = 0


class _Process:
    """One resident. A thread at each pipe, as Windows cannot wait for several."""

    def __init__(self, runner: Runner, command: Command) -> None:
        (stdin, requests), (replies, stdout) = os.pipe(), os.pipe()
        writer, reader = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
        self._unsent = Queue[bytes | None]()
        self._news = threading.Condition()
        self._free_since = time.monotonic()
        self._grace = _START_SECONDS
        """What the input in hand may take on top of its own time."""
        self._ended = self.started = False
        self.unanswered = deque[_Request]()
        try:
            self._end = runner.start(command, stdin, stdout)
        except BaseException:
            writer.close()
            reader.close()
            raise
        for work, pipe in ((self._write, writer), (self._read, reader)):
            threading.Thread(target=work, args=[pipe], daemon=True).start()

    def send(self, data: bytes) -> _Request:
        self.unanswered.append(request := _Request(data, self))
        self._unsent.put(b"%d\n%b" % (len(data), data))
        return request

    def wait(self, request: _Request, seconds: float) -> None:
        """Until it has its outcome, or the process has ended or is stuck on any input."""
        with self._news:
            while not (request.outcome or self._ended):
                if self._spent(self.unanswered[0]) > seconds + self._grace:
                    return
                self._news.wait(_TICK)

    def close(self) -> None:
        self._unsent.put(None)
        self._end()

    def _spent(self, request: _Request) -> float:
        return time.monotonic() - max(self._free_since, request.sent_at)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while request := self._unsent.get():
                pipe.write(request)
                if self._unsent.empty():
                    pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, ValueError, IndexError), pipe:
            if pipe.readline(80).strip() != b"ready":
                raise ValueError
            with self._news:
                self.started, self._free_since, self._grace = (
                    True,
                    time.monotonic(),
                    _WARMING_SECONDS,
                )
            while True:
                code, size = map(int, pipe.readline(80).split())
                if not 0 <= size <= _MOST_REPLY_BYTES or len(output := pipe.read(size)) < size:
                    raise ValueError
                with self._news:
                    request = self.unanswered.popleft()
                    request.seconds = self._spent(request)
                    request.outcome = Outcome(code, None, 0, 0, output, b"")
                    self._free_since, self._grace = time.monotonic(), 0
                    self._news.notify()
        with self._news:
            self._ended = True
            self._news.notify()


class ResidentPool:
    """Copies of one resident. One that ends or hangs is replaced, until that stops paying."""

    def __init__(self, runner: Runner, command: Command, size: int) -> None:
        self.command, self._runner, self._size = command, runner, size
        self._processes: list[_Process] = []
        self._served = self._lost = 0
        self.closed = False
        self._fill()

    def map(self, inputs: Iterable[bytes], seconds: float) -> Generator[Outcome | None, None, None]:
        """As `Runner.map`, but it ends early if the pool closes, and nothing is measured.

        None stands for an input that got no answer within `seconds`. Since an input that was sent
        cannot be called back, the look-ahead grows only as the outcomes are taken.
        """
        source, pending = iter(inputs), deque[_Request]()
        exhausted, failure, window, pending_bytes = False, None, 1, 0
        while not self.closed and (pending or not exhausted):
            room = len(pending) < window and pending_bytes < _AHEAD_BYTES
            # A reply that waits is taken first, unless the processes are about to run dry.
            due = len(pending) > window // 2 and pending[0].outcome
            if room and not exhausted and not due:
                try:
                    data = next(source)
                except StopIteration:
                    exhausted = True
                except Exception as error:
                    exhausted, failure = True, error
                else:
                    pending.append(self._send(data))
                    pending_bytes += len(data)
                continue
            first = pending.popleft()
            pending_bytes -= len(first.data)
            window = min(window + 1, _AHEAD_PER_PROCESS * self._size)
            first.process.wait(first, seconds)
            if first.outcome:
                self._served += 1
                yield first.outcome if first.seconds <= seconds else None
                continue
            self._lose(first.process)
            yield None
            for at, request in enumerate(list(pending)):
                if request.process is first.process and not self.closed:
                    pending[at] = self._send(request.data)
        if failure:
            raise failure

    def close(self) -> None:
        self.closed = True
        while self._processes:
            self._processes.pop().close()

    def _send(self, data: bytes) -> _Request:
        return min(self._processes, key=lambda each: len(each.unanswered)).send(data)

    def _lose(self, process: _Process) -> None:
        self._processes.remove(process)
        process.close()
        self._lost += 1
        often = self._lost > _FORGIVEN_LOSSES + self._served // _SERVED_PER_LOSS
        if often or not process.started:
            self.close()
        self._fill()

    def _fill(self) -> None:
        try:
            while len(self._processes) < self._size and not self.closed:
                self._processes.append(_Process(self._runner, self.command))
        except (JudgeError, OSError, RuntimeError):  # The machine allows no more files or threads.
            self.close()
