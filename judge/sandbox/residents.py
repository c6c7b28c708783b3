"""Processes that stay running, and answer one input after another: see `judge.kit.Resident`."""

import os
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, Queue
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


class _Process:
    """One resident. A thread at each pipe, as Windows cannot wait for several."""

    def __init__(self, runner: Runner, command: Command) -> None:
        (stdin, requests), (replies, stdout) = os.pipe(), os.pipe()
        writer, reader = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
        self._unsent = Queue[bytes | None]()
        self._replies = Queue[tuple[Outcome, float] | None]()
        self._sent_at = deque[float]()
        self._ready_at: float | None = None
        self._started_at = time.monotonic()
        self.sent = self._taken = 0
        try:
            self._end = runner.start(command, stdin, stdout)
        except BaseException:
            writer.close()
            reader.close()
            raise
        for work, pipe in ((self._write, writer), (self._read, reader)):
            threading.Thread(target=work, args=[pipe], daemon=True).start()

    @property
    def backlog(self) -> int:
        return len(self._sent_at)

    @property
    def started(self) -> bool:
        return self._ready_at is not None

    def send(self, data: bytes) -> int:
        self._sent_at.append(time.monotonic())
        self._unsent.put(b"%d\n%b" % (len(data), data))
        self.sent += 1
        return self.sent

    def has_answered(self, number: int) -> bool:
        return self._taken + self._replies.qsize() >= number

    def reply(self, number: int, seconds: float) -> tuple[Outcome, float] | None:
        """With the time that it took. None if the process ended, or is stuck on an input."""
        while True:
            try:
                reply = self._replies.get(timeout=_TICK)
            except Empty:
                if self._is_stuck(seconds):
                    return None
                continue
            self._taken += 1
            if reply is None or self._taken == number:
                return reply

    def close(self) -> None:
        self._unsent.put(None)
        self._end()

    def _is_stuck(self, seconds: float) -> bool:
        if self._ready_at is None:
            return time.monotonic() - self._started_at > _START_SECONDS
        seconds += 0 if self._taken else _WARMING_SECONDS
        with suppress(IndexError):  # It has just answered.
            return time.monotonic() - max(self._ready_at, self._sent_at[0]) > seconds
        return False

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
            self._ready_at = time.monotonic()
            while True:
                code, size = map(int, pipe.readline(80).split())
                if not 0 <= size <= _MOST_REPLY_BYTES or len(output := pipe.read(size)) < size:
                    raise ValueError
                since, self._ready_at = self._ready_at, time.monotonic()
                seconds = self._ready_at - max(since, self._sent_at.popleft())
                outcome = Outcome(code, None, round(seconds * 1000), 0, output, b"")
                self._replies.put((outcome, seconds))
        self._replies.put(None)


@dataclass
class _Ticket:
    data: bytes
    process: _Process
    number: int


class ResidentPool:
    """Copies of one resident. One that ends or hangs is replaced, until that stops paying."""

    def __init__(self, runner: Runner, command: Command, size: int) -> None:
        self.command, self._runner, self._size = command, runner, size
        self._processes: list[_Process] = []
        self._served = self._lost = 0
        self.closed = False
        self._fill()

    def map(self, inputs: Iterable[bytes], seconds: float) -> Generator[Outcome | None, None, None]:
        """As `Runner.map`, but it ends early if the pool closes, and an outcome has no stderr.

        None stands for an input that got no answer within `seconds`. Since an input that was sent
        cannot be called back, the look-ahead grows only as the outcomes are taken.
        """
        source, pending = iter(inputs), deque[_Ticket]()
        exhausted, failure, window, pending_bytes = False, None, 1, 0
        while not self.closed and (pending or not exhausted):
            room = len(pending) < window and pending_bytes < _AHEAD_BYTES
            # A reply that waits is taken first, unless the processes are about to run dry.
            due = len(pending) > window // 2 and pending[0].process.has_answered(pending[0].number)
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
            if reply := first.process.reply(first.number, seconds):
                self._served += 1
                yield reply[0] if reply[1] <= seconds else None
                continue
            self._lose(first.process)
            yield None
            for at, ticket in enumerate(list(pending)):
                if ticket.process is first.process and not self.closed:
                    pending[at] = self._send(ticket.data)
        if failure:
            raise failure

    def close(self) -> None:
        self.closed = True
        while self._processes:
            self._processes.pop().close()

    def _send(self, data: bytes) -> _Ticket:
        process = min(self._processes, key=lambda each: each.backlog)
        return _Ticket(data, process, process.send(data))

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
