"""How a command calls the API: with a progress bar, and with Ctrl-C as its way to cancel."""

import signal
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import TYPE_CHECKING, Self

from judge.api import Control, Judge
from judge.api.events import Built, Event, Progress, Recognised, Shrunk, TestDone
from judge.cli import output
from judge.cli.progress import ProgressBar
from judge.text import locale, tr

if TYPE_CHECKING:
    from judge.api.results import Listing


def open_judge(jobs: int | None = None, *, watch: bool = False) -> Judge:
    return Judge(jobs=jobs, brief=not watch)


def titles(judge: Judge) -> Mapping[str, "Listing"]:
    """For `labels.problem_name`, which in English needs none."""
    return {each.id: each for each in judge.problems()} if locale() == "ko" else {}


class Work:
    """The first Ctrl-C lets the call keep what it has. A second one ends it at once."""

    def __init__(self, show: Callable[[Event], None] = lambda event: None) -> None:
        """`show` may print: it gets each event but progress, with the bar out of the way."""
        self._show, self._undo = show, ExitStack()
        self._cancel = threading.Event()
        self.bar = self._undo.enter_context(ProgressBar())
        self.control = Control(on_event=self._listen, cancel=self._cancel)

    def __enter__(self) -> Self:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is signal.default_int_handler:
                self._undo.callback(signal.signal, number, signal.signal(number, self._interrupt))
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def exit_code(self, verdict: str) -> int:
        return 130 if self._cancel.is_set() else 0 if verdict == "AC" else 1

    def _interrupt(self, *_: object) -> None:
        if self._cancel.is_set():
            raise KeyboardInterrupt
        self._cancel.set()

    def _listen(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.bar.update(event.label, event.done, event.total)
        elif isinstance(event, Built):
            self.bar.update(tr("Judging", "채점 중"))
        elif isinstance(event, TestDone):
            self.bar.update(tr("Judging", "채점 중"), event.done, event.total)
        elif isinstance(event, Recognised):
            name = f"{event.problem} ({event.title})"
            output.tell(tr(f"Problem, from the path: {name}", f"경로로 찾은 문제: {name}"))
        elif not isinstance(event, Shrunk):
            self.bar.clear()
            self._show(event)
