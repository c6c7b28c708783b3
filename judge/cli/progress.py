"""Progress on stderr: a live bar on a terminal, an occasional plain line in a pipe."""

import sys
import threading
import time
from typing import TYPE_CHECKING, Self

from judge.pages.inert import inert

if TYPE_CHECKING:
    import rich.progress

_QUIET_SECONDS = 0.5
_PLAIN_LINE_SECONDS = 3.0


class ProgressBar:
    """Quick work shows nothing, and does not pay for loading the display."""

    def __init__(self) -> None:
        self._state: tuple[str, int | None, int | None] = ("", None, None)
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        self._bar: rich.progress.Progress | None = None
        self._last_line = time.monotonic()
        self._live = sys.stderr.isatty()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def update(self, label: str, done: int | None = None, total: int | None = None) -> None:
        self._state = label, done, total
        if not self._live:
            if time.monotonic() - self._last_line >= _PLAIN_LINE_SECONDS:
                self._last_line = time.monotonic()
                print(self._words(), file=sys.stderr)
        elif self._bar:
            self._draw(self._bar)
        elif not self._timer:
            self._timer = threading.Timer(_QUIET_SECONDS, self._start)
            self._timer.daemon = True
            self._timer.start()

    def clear(self) -> None:
        """Take the bar off the screen, so as to print something. The next update brings it back."""
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._bar:
                self._bar.stop()
            self._timer = self._bar = None
            self._last_line = time.monotonic()

    def _start(self) -> None:
        with self._lock:
            if self._timer is not threading.current_thread():
                return
            from rich.progress import BarColumn, Progress, TextColumn

            from judge.cli.views.terminal import console

            bar = Progress(
                BarColumn(20),
                TextColumn("{task.description}", markup=False),
                console=console(stderr=True),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            bar.add_task("", total=None)
            self._draw(bar)
            bar.start()
            self._bar = bar

    def _draw(self, bar: "rich.progress.Progress") -> None:
        task = bar.tasks[0]
        task.description, task.completed, task.total = (
            self._words(),
            self._state[1] or 0,
            self._state[2],
        )

    def _words(self) -> str:
        label, done, total = self._state
        count = "" if done is None else f" {done:,}/{total:,}" if total else f" {done:,}"
        return inert(label) + count
