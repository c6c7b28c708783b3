"""The runner of the Linux and the portable POSIX back ends, which differ in their workers."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from functools import cached_property

assert sys.platform != "win32"

from judge.sandbox import faults, orders, ulimits
from judge.sandbox.api import Command, Outcome, Protection, Runner
from judge.sandbox.worker_pool import Ticket, WorkerPool

_AHEAD_PER_JOB = 32
_AHEAD_BYTES = 16 << 20
_DRAWING_SECONDS = 0.002


class UnixRunner(Runner):
    def __init__(self, name: str, jobs: int) -> None:
        self.name = name
        self.jobs = jobs
        self._pool = WorkerPool(name, jobs)
        # So that `run` never waits behind the look-ahead of a `map`.
        self._spare = WorkerPool(name, 1)
        self._piped: set[WorkerPool] = set()
        self._ulimits = ulimits.inherited()
        self._pool.start()

    def run(self, command: Command, stdin: bytes = b"") -> Outcome:
        pool = self._spare if self._pool.busy else self._pool
        batch = pool.open_batch(self._encode(command))
        try:
            ticket = pool.submit(batch, stdin)
            while ticket.result is None:
                pool.exchange(ticket, wait=True)
            return self._outcome(command, ticket)
        finally:
            pool.cancel(batch)

    def map(self, command: Command, inputs: Iterable[bytes]) -> Generator[Outcome, None, None]:
        batch = self._pool.open_batch(self._encode(command))
        source = iter(inputs)
        pending: deque[Ticket] = deque()
        window = _AHEAD_PER_JOB * self.jobs
        pending_bytes = 0
        exhausted = False
        failure: Exception | None = None

        def has_room() -> bool:
            light = pending_bytes < _AHEAD_BYTES or len(pending) <= self.jobs
            return not exhausted and len(pending) < window and light

        try:
            while pending or not exhausted:
                # Every system call lets another thread take the GIL for milliseconds, so inputs
                # go out and outcomes come in many at a time.
                if len(pending) <= window // 2 or pending[0].result is None:
                    deadline = time.monotonic() + _DRAWING_SECONDS
                    while has_room() and time.monotonic() < deadline:
                        try:
                            stdin = next(source)
                        except StopIteration:
                            exhausted = True
                        except Exception as error:
                            exhausted, failure = True, error
                        else:
                            pending.append(self._pool.submit(batch, stdin))
                            pending_bytes += len(stdin)
                    if pending:
                        self._pool.exchange(pending[0], wait=not has_room())
                if pending and pending[0].result is not None:
                    pending_bytes -= pending[0].input_bytes
                    yield self._outcome(command, pending.popleft())
            if failure:
                raise failure
        finally:
            self._pool.cancel(batch)

    def start(self, command: Command, stdin: int, stdout: int) -> Callable[[], None]:
        pool = WorkerPool(self.name, 1)
        self._piped.add(pool)
        try:
            pool.start((stdin, stdout))
        finally:
            os.close(stdin)
            os.close(stdout)
        pool.exchange(pool.submit(pool.open_batch(self._encode(command)), b""), wait=False)

        def end() -> None:
            pool.stop()
            self._piped.discard(pool)

        return end

    def protections(self) -> list[Protection]:
        from judge.sandbox import protections

        if sys.platform == "linux" and self.name == "linux":
            from judge.sandbox.worker import kernel

            return protections.describe_linux(kernel.features())
        return protections.describe(protections.UNCONFINED)

    def close(self) -> None:
        for pool in (self._pool, self._spare, *self._piped):
            pool.stop()

    @cached_property
    def _private(self) -> list[bytes]:
        return orders.private_paths() if self.name == "linux" else []

    def _encode(self, command: Command) -> bytes:
        return orders.encode(command, self._private)

    def _outcome(self, command: Command, ticket: Ticket) -> Outcome:
        result = ticket.result
        if isinstance(result, str):
            raise faults.cannot_launch(command.argv[0], result)
        if not isinstance(result, Outcome):
            raise result or AssertionError("the run has not ended")
        if causes := [each for each in self._ulimits if each.explains(result, command.budget)]:
            raise faults.held_back(causes, building=command.folder is not None)
        return result
