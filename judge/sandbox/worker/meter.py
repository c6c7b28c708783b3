"""A run's figures, and the one place that holds them to its limits, on every platform."""

import time

GAP = b"\n[...]\n"
"""Stands for the middle of a long stderr."""

_STARVED_FACTOR = 20
_LONGEST_POLL_SECONDS = 0.25
"""A longer gap between two polls means that the machine slept, or the judge was suspended."""
_PROGRESS_SECONDS = 0.5
_PROGRESS_SHARE = 0.02


class Meter:
    def __init__(
        self,
        cpu_seconds: float,
        wall_seconds: float,
        memory_kb: int,
        output_bytes: int,
        processes: int,
    ) -> None:
        self._cpu_limit = cpu_seconds
        self._wall_limit = wall_seconds
        self._memory_limit = memory_kb
        self._output_limit = output_bytes
        self._process_limit = processes
        self._polled_at = time.monotonic()
        self._elapsed = self._paused = self._progress_at = self._progress_cpu = 0.0
        self._last_sum = 0
        self.cpu_seconds = 0.0
        self.memory_kb = 0
        self.output_bytes = 0
        self.processes = 0
        self.queued_seconds: float | None = None
        """Time spent waiting for a core, where the system tells."""
        self.runnable = False
        """Whether it has or wants a core just now; `queued_seconds` omits the present wait."""
        self.suspended = False
        self.exit_code = 0
        self.stopped_for = ""

    def note(self, cpu_seconds: float = 0.0, memory_kb: int = 0) -> None:
        self.cpu_seconds = max(self.cpu_seconds, cpu_seconds)
        self.memory_kb = max(self.memory_kb, memory_kb)

    def note_resident(self, sizes_kb: list[int]) -> None:
        """A sum counts once it is seen twice: a child shows its parent's size until it execs."""
        total = sum(sizes_kb)
        self.note(memory_kb=max([min(total, self._last_sum), *sizes_kb]))
        self._last_sum = total
        self.processes = max(self.processes, len(sizes_kb))

    def should_stop(self) -> bool:
        self.stopped_for = self.exceeded() or ("wall" if self._out_of_patience() else "")
        return bool(self.stopped_for)

    def exceeded(self) -> str:
        if self.stopped_for:
            return self.stopped_for
        if self.output_bytes > self._output_limit:
            return "output"
        if self.processes > self._process_limit:
            return "processes"
        if self.memory_kb > self._memory_limit:
            return "memory"
        return "cpu" if self.cpu_seconds > self._cpu_limit else ""

    def _out_of_patience(self) -> bool:
        now = time.monotonic()
        step, self._polled_at = min(now - self._polled_at, _LONGEST_POLL_SECONDS), now
        if self.suspended:
            self._paused += step
        else:
            self._elapsed += step
        elapsed = self._elapsed
        # A program can suspend itself, so even that wait has an end.
        if elapsed + self._paused > self._wall_limit * _STARVED_FACTOR:
            return True
        if self.runnable or self.suspended:
            return False
        if self.queued_seconds is not None:
            return elapsed - self.queued_seconds > self._wall_limit
        # Without that figure, a program that still gains CPU time is taken to be short of a core.
        window = elapsed - self._progress_at
        if window < _PROGRESS_SECONDS:
            return False
        idle = self.cpu_seconds - self._progress_cpu < window * _PROGRESS_SHARE
        self._progress_at, self._progress_cpu = elapsed, self.cpu_seconds
        return idle and elapsed > self._wall_limit
