"""Handing a solution to an engine. The caller is spared loading what judges it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from judge.engine.events import Decided, Event, Shrunk
from judge.engine.request import Request
from judge.errors import Cancelled, JudgeError
from judge.grading.results import Report
from judge.solving.jobs import Job, Judged, RunResult, Trial, stopped_early

if TYPE_CHECKING:
    from judge.engine.engine import Engine


def carry_out(request: Request, job: Job, on_event: Callable[[Event], None]) -> Judged:
    """Once there is a verdict, it outlives the engine, with the best evidence so far."""
    best: Report | None = None

    def listen(event: Event) -> None:
        nonlocal best
        if isinstance(event, Decided):
            best = event.report
        elif isinstance(event, Shrunk) and best:
            best = replace(best, failure=event.failure)
        on_event(event)

    try:
        return request.telling(listen).ask(_judge_job, job)
    except (Cancelled, JudgeError) as error:
        if best is None:
            raise
        if isinstance(error, Cancelled):
            return Judged(best, interrupted=True)
        return Judged(stopped_early(best, error))


def problem_of(engine: "Engine", problem: str | None, file: Path, known: str | None = None) -> str:
    from judge.solving import solution

    return solution.problem_of(engine, problem, file, known)


def run(engine: "Engine", trial: Trial) -> RunResult:
    from judge.solving import trying

    return trying.run(engine, trial)


def _judge_job(engine: "Engine", job: Job) -> Judged:
    from judge.solving import submitting

    return submitting.judge_job(engine, job)
