"""Trying many inputs quickly. A warm process may pass an input; only a fresh one can fail it."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING, Self

from judge.grading.grader import Attempt, Grader
from judge.grading.suite import Test

if TYPE_CHECKING:
    from judge.sandbox.residents import ResidentPool

_SHARE_OF_THE_LIMIT = 0.5
"""A warm run that takes longer might be too slow in a fresh process."""


class WarmSearch:
    """Its processes last until it is closed. Without any, it is `Grader.attempts`."""

    def __init__(self, grader: Grader, *, has_run: bool = True) -> None:
        """Until the program `has_run` afresh, nobody knows whether it redirects its streams."""
        self.grader, self._has_run = grader, has_run
        self._program = grader.program
        self._pool: ResidentPool | None = None
        self._wanted = grader.program.language.warm is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Every later run is a fresh one."""
        self._wanted = False
        if self._pool:
            self._pool.close()

    def attempts(
        self, tests: Iterable[Test], *, confirm: bool = True
    ) -> Generator[Attempt, None, None]:
        """In order. Without `confirm` a failure may be a warm one, which must not be reported."""
        waiting: Iterator[Test] = iter(tests)
        started: deque[tuple[Test, bytes]] = deque()

        def inputs() -> Iterator[bytes]:
            for test in waiting:
                started.append((test, test.input()))
                yield started[-1][1]

        if self._wanted and not self._has_run:
            yield from map(self.grader.attempt, islice(waiting, 1))
            self._has_run, self._program = True, self.grader.program
        if pool := self._opened():
            seconds = _SHARE_OF_THE_LIMIT * self.grader.limits.seconds
            with closing(pool.map(inputs(), seconds)) as outcomes:
                for outcome in outcomes:
                    test, data = started.popleft()
                    if outcome is None:
                        yield self._afresh(test)
                        continue
                    warm = replace(self.grader.decide(test, data, outcome), warm=True)
                    yield self.confirmed(warm) if confirm and warm.failed else warm
        rest = chain([test for test, _ in started], waiting)
        yield from self.grader.attempts(rest, confirm=confirm)

    def confirmed(self, attempt: Attempt) -> Attempt:
        """The same test in a fresh process. If that passes, no warm one is trusted again."""
        if not attempt.warm:
            return attempt
        fresh = self._afresh(attempt.test)
        if not fresh.failed:
            self.close()
        return fresh

    def _afresh(self, test: Test) -> Attempt:
        attempt = self.grader.attempt(test)
        if self.grader.program is not self._program:  # A redirect is served from now on.
            self.close()
        return attempt

    def _opened(self) -> "ResidentPool | None":
        if self._wanted and not self._pool:
            from judge.building.residents import warm_runs

            grader = self.grader
            self._pool = warm_runs(grader.program, grader.limits.memory_mb, grader.runner)
            self._wanted = self._pool is not None
        return self._pool
