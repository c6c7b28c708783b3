"""Judging many solutions, so that one compiles while another runs."""

import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from contextvars import copy_context
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice
from typing import Any, Self, TypeVar

from judge.building.toolchain import MissingToolchain
from judge.engine.request import Request
from judge.errors import Cancelled, JudgeError, RequestError
from judge.grading.results import Report, Verdict
from judge.history.records import HistoryError
from judge.json_values import Rows, json_of
from judge.solving.dispatching import carry_out
from judge.solving.jobs import Job, Judged
from judge.study.exam_clock import running_exam
from judge.text import tr


class SkipReason(StrEnum):
    """Why something was not judged. The values appear in JSON."""

    UNRECOGNISED = "unrecognised"
    DUPLICATE = "duplicate"
    UNREADABLE = "unreadable"
    UNAVAILABLE = "unavailable"
    TOOLCHAIN = "toolchain"
    FAULT = "fault"
    EXAM = "exam"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Skip:
    reason: SkipReason
    message: str

    @classmethod
    def of(cls, error: Exception) -> Self:
        if isinstance(error, MissingToolchain):
            return cls(SkipReason.TOOLCHAIN, str(error))
        if isinstance(error, RequestError):
            return cls(SkipReason.UNAVAILABLE, str(error))
        known = isinstance(error, JudgeError)
        return cls(SkipReason.FAULT, str(error) if known else f"{type(error).__name__}: {error}")

    @classmethod
    def for_exam(cls, problem: str) -> Self:
        message = tr(
            f"{problem} is in the exam that is running. Try again after: judge exam finish",
            f"{problem}: 진행 중인 시험의 문제입니다. judge exam finish 뒤에 다시 실행하세요.",
        )
        return cls(SkipReason.EXAM, message)

    @classmethod
    def stopped(cls) -> Self:
        message = tr(
            "Not done yet. Run the same command again to go on.",
            "아직 채점하지 못했습니다. 같은 명령을 다시 실행하면 이어서 합니다.",
        )
        return cls(SkipReason.STOPPED, message)


@dataclass(kw_only=True)
class BatchRow:
    """With neither `skip` nor a verdict, it is still to judge."""

    skip: Skip | None = None
    report: Report | None = None

    def to_json(self) -> dict[str, Any]:
        return json_of(
            self,
            failure=self.report and self.report.failure,
            skipped=self.skip and self.skip.reason,
            reason=self.skip and self.skip.message,
        )


R = TypeVar("R", bound=BatchRow)


@contextmanager
def settling(rows: Rows[R], waiting: Callable[[], list[R]]) -> Iterator[None]:
    """The rows tell what was done, even if the block is cancelled or the history fails."""
    try:
        yield
    except Cancelled:
        rows.interrupted = True
    except HistoryError as error:
        error.partial = rows
        raise
    finally:
        for row in waiting():
            row.skip = Skip.stopped()


def judge_all(
    request: Request, jobs: Iterator[tuple[R, Job]], label: str, done: int, total: int
) -> Generator[tuple[R, Judged], None, None]:
    """The results as they come. A row that could not be judged gets its `skip` instead.

    Solutions that share caches or a core slow each other down, so time-outs come last, each
    confirmed with nothing else running.
    """
    suspects: list[tuple[R, Job]] = []
    request.progress(label, done, total)
    for queue, count in ((jobs, total - done), (iter(suspects), 1)):
        with closing(
            _in_engines(request, queue, min(request.settings.jobs, count) or 1)
        ) as finished:
            for row, job, result in finished:
                if running_exam(job.problem):  # It has begun since the plan was made.
                    row.skip = Skip.for_exam(job.problem)
                elif isinstance(result, Skip):
                    row.skip = result
                elif result.report.verdict is Verdict.TLE and not job.alone:
                    suspects.append((row, replace(job, suspect=result.report)))
                    continue
                else:
                    yield row, result
                request.progress(label, done := done + 1, total)


def _in_engines(
    request: Request, jobs: Iterator[tuple[R, Job]], engines: int
) -> Generator[tuple[R, Job, Judged | Skip], None, None]:
    stop = threading.Event()
    shared = replace(
        request,
        settings=replace(request.settings, jobs=request.settings.jobs // engines),
        cancelled=lambda: stop.is_set() or request.cancelled(),
    )

    def work(row: R, job: Job) -> tuple[R, Job, Judged | Skip]:
        try:
            judged = carry_out(shared, job, lambda event: None)
        except (RequestError, JudgeError, OSError) as error:
            return row, job, Skip.of(error)
        if judged.interrupted:
            raise Cancelled
        return row, job, judged

    with ThreadPoolExecutor(engines) as threads, ExitStack() as undo:
        undo.callback(stop.set)
        busy: set[Future[tuple[R, Job, Judged | Skip]]] = set()
        while True:
            for row, job in islice(jobs, engines - len(busy)):
                job = replace(job, alone=engines == 1)
                busy.add(threads.submit(copy_context().run, work, row, job))
            if not busy:
                return
            finished, busy = wait(
                busy, 0.1, FIRST_COMPLETED
            )  # Windows cannot interrupt a long wait.
            yield from (future.result() for future in finished)
