"""Judging that goes on when its page is closed, and that any page can follow."""

import threading
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from judge.api import Control, Error, RequestError
from judge.api.events import Built, Decided, Event, Progress, TestDone
from judge.text import tr
from judge.web.rendering import render

_WAIT_SECONDS = 2
_REMEMBERED = 20


class Job:
    def __init__(self, number: int, problem: str, action: str) -> None:
        self.problem, self.cancel = problem, threading.Event()
        self.state: dict[str, Any] = {"job": number, "action": action, "serial": 0, "over": False}
        self._changed = threading.Condition()

    def after(self, serial: int) -> dict[str, Any]:
        """The state, once it is newer than that, or after a short wait."""
        with self._changed:
            self._changed.wait_for(lambda: self.state["serial"] > serial, _WAIT_SECONDS)
            return self.state

    def carry_out(self, work: Callable[[Control], str]) -> None:
        html = render("fault.html", message=tr("The judge failed.", "채점기에 문제가 생겼습니다."))
        try:
            html = work(Control(on_event=self._listen, cancel=self.cancel))
        except Error as error:
            html = render("fault.html", message=error.message)
        finally:
            self._update(html=html, over=True)

    def _listen(self, event: Event) -> None:
        if isinstance(event, Progress):
            self._update(label=event.label, done=event.done, total=event.total)
        elif isinstance(event, Built | TestDone):
            done, total = (event.done, event.total) if isinstance(event, TestDone) else (None, None)
            self._update(label=tr("Judging", "채점 중"), done=done, total=total)
        elif isinstance(event, Decided):
            shown = {"report": event.report, "number": event.id, "swept": event.swept}
            self._update(html=render("decided.html", **shown))

    def _update(self, **changes: object) -> None:
        with self._changed:
            self.state = self.state | changes | {"serial": self.state["serial"] + 1}
            self._changed.notify_all()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[int, Job] = {}
        # A page that outlives the server must not follow the next server's job of that number.
        self._numbers = count(time.time_ns() // 1_000_000)
        self._lock = threading.Lock()

    def running(self, problem: str) -> Job | None:
        jobs = list(self._jobs.values())
        return next((job for job in jobs if job.problem == problem and not job.state["over"]), None)

    def start(self, problem: str, action: str, work: Callable[[Control], str]) -> Job:
        with self._lock:
            if self.running(problem):
                raise RequestError(
                    tr(
                        "This problem is being judged already, perhaps in another tab.",
                        "이 문제는 이미 채점 중입니다. 다른 탭을 확인해 보세요.",
                    )
                )
            for number in [n for n, job in self._jobs.items() if job.state["over"]][:-_REMEMBERED]:
                del self._jobs[number]
            number = next(self._numbers)
            job = self._jobs[number] = Job(number, problem, action)
        threading.Thread(target=job.carry_out, args=[work]).start()
        return job

    def find(self, number: int) -> Job:
        if number not in self._jobs:
            raise RequestError(
                tr(
                    "The server was restarted meanwhile. A verdict that was reached is in the "
                    "history; otherwise try again.",
                    "그사이 서버가 다시 시작되었습니다. 결과가 나왔다면 기록에 있고, 없다면 다시 "
                    "시도하세요.",
                ),
                "not-found",
            )
        return self._jobs[number]
