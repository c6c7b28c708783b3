"""The runner on Windows. Its workers are threads, as no process is billed its parent's memory."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event, Thread

assert sys.platform == "win32"

from judge.sandbox import faults, protections
from judge.sandbox.api import Command, Outcome, Protection, Runner
from judge.sandbox.windows.execution import execute, execute_piped

_AHEAD_PER_JOB = 3
# Ctrl-C does not interrupt a wait that has no time limit.
_WAIT_SECONDS = 0.1


class WindowsRunner(Runner):
    name = "windows"

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._pool = ThreadPoolExecutor(jobs, "judge-worker")
        self._closed = Event()
        self._piped: list[Thread] = []

    def run(self, command: Command, stdin: bytes = b"") -> Outcome:
        return self._execute(command, stdin, self._closed)

    def map(self, command: Command, inputs: Iterable[bytes]) -> Generator[Outcome, None, None]:
        source = iter(inputs)
        pending: deque[Future[Outcome]] = deque()
        cancelled = Event()
        exhausted = False
        failure: Exception | None = None
        try:
            while pending or not exhausted:
                if not exhausted and len(pending) < _AHEAD_PER_JOB * self.jobs:
                    try:
                        stdin = next(source)
                    except StopIteration:
                        exhausted = True
                    except Exception as error:
                        exhausted, failure = True, error
                    else:
                        pending.append(self._pool.submit(self._execute, command, stdin, cancelled))
                else:
                    wait([pending[0]], _WAIT_SECONDS)
                if pending and pending[0].done():
                    yield pending.popleft().result()
            if failure:
                raise failure
        finally:
            cancelled.set()
            # Windows will not delete a program that is running, and the caller may be about to.
            wait([future for future in pending if not future.cancel()])

    def start(self, command: Command, stdin: int, stdout: int) -> Callable[[], None]:
        ended = Event()
        arguments = command, stdin, stdout, lambda: ended.is_set() or self._closed.is_set()
        thread = Thread(target=execute_piped, args=arguments, daemon=True)
        self._piped = [*filter(Thread.is_alive, self._piped), thread]
        thread.start()
        return ended.set

    def protections(self) -> list[Protection]:
        return protections.describe(protections.UNCONFINED)

    def close(self) -> None:
        self._closed.set()
        self._pool.shutdown()
        for thread in self._piped:
            thread.join()

    def _execute(self, command: Command, stdin: bytes, cancelled: Event) -> Outcome:
        if not self._closed.is_set():
            outcome = execute(command, stdin, lambda: cancelled.is_set() or self._closed.is_set())
            if not self._closed.is_set():
                return outcome
        raise faults.runner_closed()
