"""The judge's end of a set of workers that take runs from one queue."""

import contextlib
import os
import selectors
import sys
import threading
import time
import weakref
from collections import deque
from dataclasses import dataclass
from itertools import count

assert sys.platform != "win32"

from judge.errors import JudgeError
from judge.sandbox import faults
from judge.sandbox.api import Exceeded, Outcome
from judge.sandbox.worker import wire
from judge.sandbox.worker_process import Queue, WorkerProcess

_START_INTERVAL_SECONDS = 0.005
_HELD_BYTES = 16 << 20
_CHUNK = 64 << 10
# Some builds for macOS have no poll. Either takes one system call, where epoll would take several.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


@dataclass(eq=False)
class Batch:
    """The runs of one command, which can be cancelled together."""

    id: int
    order: bytes
    unfinished: int = 0
    cancelled: bool = False


@dataclass(eq=False)
class Ticket:
    id: int
    batch: Batch
    input_bytes: int
    result: Outcome | JudgeError | str | None = None
    """A string says why the program could not be launched."""


class WorkerPool:
    def __init__(self, backend: str, size: int) -> None:
        self._backend = backend
        self._size = size
        self._ids = count(1)
        self._lock = threading.RLock()
        self._queue: Queue | None = None
        self._workers: list[WorkerProcess] = []
        self._last_start = 0.0
        self._tickets: dict[int, Ticket] = {}
        self._unsent: deque[bytes | bytearray | memoryview] = deque()
        self._held_bytes = 0

    @property
    def busy(self) -> bool:
        with self._lock:
            return any(not ticket.batch.cancelled for ticket in list(self._tickets.values()))

    def start(self, pipes: tuple[int, ...] = ()) -> None:
        """Start one more worker, without waiting for it. `pipes` are for `Runner.start`."""
        try:
            self._queue = self._queue or Queue()
            worker = WorkerProcess(self._backend, self._queue, pipes)
        except OSError as error:
            raise faults.cannot_prepare(error) from error
        self._workers.append(worker)
        self._last_start = time.monotonic()
        for batch in {ticket.batch for ticket in self._tickets.values()}:
            if batch.cancelled:
                worker.cancel(batch.id)

    def open_batch(self, order: bytes) -> Batch:
        return Batch(next(self._ids), order)

    def submit(self, batch: Batch, stdin: bytes) -> Ticket:
        """Note a run. It is sent by the next `exchange`."""
        with self._lock:
            ticket = Ticket(next(self._ids), batch, len(stdin))
            if not self._unsent or not isinstance(self._unsent[-1], bytearray):
                self._unsent.append(bytearray())
            head = wire.REQUEST.pack(ticket.id, batch.id, len(batch.order), len(stdin))
            if len(stdin) < _CHUNK:
                self._unsent[-1] += head + batch.order + stdin  # type: ignore[operator]
            else:
                self._unsent += [head + batch.order, stdin]
            self._tickets[ticket.id] = ticket
            batch.unfinished += 1
            return ticket

    def cancel(self, batch: Batch) -> None:
        batch.cancelled = True
        if batch.unfinished:
            for worker in self._workers:
                worker.cancel(batch.id)

    def exchange(self, awaited: Ticket, *, wait: bool) -> None:
        """Send what can be sent and take what has arrived."""
        with self._lock:
            try:
                self._exchange(awaited, wait and awaited.result is None)
            except JudgeError as error:
                self.stop(error)
            except BaseException:
                # An interruption may have cut a message in two.
                self.stop()
                raise

    def stop(self, cause: JudgeError | None = None) -> None:
        """End every worker and fail the unfinished runs. The next run starts afresh."""
        with self._lock:
            workers, self._workers = self._workers, []
            tickets, self._tickets = self._tickets, {}
            queue, self._queue = self._queue, None
            self._unsent.clear()
            for ticket in tickets.values():
                ticket.result = cause or faults.runner_closed()
            if queue:
                queue.close()
            for worker in workers:
                worker.stop(idle=not tickets)
            for worker in workers:
                worker.join()

    def _exchange(self, awaited: Ticket, wait: bool) -> None:
        if not self._tickets:
            return
        if not self._workers:
            self.start()
        self._send()
        due = self._last_start + _START_INTERVAL_SECONDS <= time.monotonic()
        if due and self._needs_worker():
            self.start()
        assert self._queue
        with _Selector() as selector:
            if self._unsent:
                selector.register(self._queue.writer, selectors.EVENT_WRITE)
            for worker in self._workers:
                if self._wanted(worker, awaited):
                    selector.register(worker.replies, selectors.EVENT_READ, worker)
            patience = _START_INTERVAL_SECONDS if self._needs_worker() else None
            for ready, _ in selector.select(patience if wait else 0):
                if ready.data:
                    self._receive(ready.data)

    def _needs_worker(self) -> bool:
        return len(self._workers) < min(self._size, len(self._tickets))

    def _wanted(self, worker: WorkerProcess, awaited: Ticket) -> bool:
        """Whether to read on, or to let later outputs wait in their workers.

        A worker answers in the order of the queue, so one that is answering a later ticket
        cannot be holding back the awaited one.
        """
        if self._held_bytes < _HELD_BYTES or len(worker.received) < wire.REPLY.size:
            return True
        return bool(wire.REPLY.unpack_from(worker.received)[0] <= awaited.id)

    def _send(self) -> None:
        assert self._queue
        with contextlib.suppress(BlockingIOError):
            while self._unsent:
                sent = os.write(self._queue.writer, self._unsent[0])
                first = self._unsent.popleft()
                if sent < len(first):
                    self._unsent.appendleft(memoryview(first)[sent:])
                    return

    def _receive(self, worker: WorkerProcess) -> None:
        worker.receive()
        received = worker.received
        while len(received) >= wire.REPLY.size:
            number, kind, code, cpu_ms, memory_kb, read, out, err = wire.REPLY.unpack_from(received)
            middle = wire.REPLY.size + out
            if len(received) < middle + err:
                return
            with memoryview(received) as view:
                stdout = bytes(view[wire.REPLY.size : middle])
                stderr = bytes(view[middle : middle + err])
            del received[: middle + err]
            ticket = self._tickets.pop(number)
            ticket.batch.unfinished -= 1
            ending = wire.ENDINGS[kind]
            if ending in (wire.UNLAUNCHED, wire.CANCELLED):
                ticket.result = stderr.decode(errors="replace").strip()
                continue
            exceeded = Exceeded(ending) if ending else None
            ticket.result = Outcome(code, exceeded, cpu_ms, memory_kb, stdout, stderr, read)
            if out + err >= _CHUNK:
                self._held_bytes += out + err
                weakref.finalize(ticket, self._release, out + err)

    def _release(self, size: int) -> None:
        self._held_bytes -= size
