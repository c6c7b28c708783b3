"""Submitting: an engine judges, and the verdict is recorded here as soon as there is one."""

from dataclasses import dataclass, replace
from typing import Any

from judge import clock, home
from judge.building.source import Source
from judge.engine.events import Decided, Event
from judge.engine.request import Request
from judge.errors import RequestError
from judge.grading.results import Report
from judge.history import quick_reads
from judge.history.database import Database
from judge.history.recording import add_case, add_submission, replace_failure
from judge.history.records import Exam, HistoryError
from judge.solving.dispatching import carry_out
from judge.solving.jobs import Job, Judged
from judge.text import tr


@dataclass(frozen=True, kw_only=True)
class SubmitResult(Report):
    id: int | None
    """None if it could not be saved; a warning says why."""
    source: Source
    traceable: bool
    """Whether a trace of the failing input would help."""
    interrupted: bool
    swept: int
    """How many small inputs passed, besides the tests."""

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, **super().to_json(), "swept": self.swept}


class Submitting:
    def __init__(self, request: Request, job: Job, exam: Exam | None, autosave: bool) -> None:
        """`exam` is the one that has not been handed in."""
        self._request, self._job, self._at = request, job, clock.now()
        self._autosave, self._swept = autosave, 0
        self._database = Database(home.database_file())
        self._id: int | None = None
        self._first: Report | None = None
        self._warnings: list[str] = []
        self._unreadable: HistoryError | None = None
        self._open = exam if exam and job.problem in exam.problems else None
        self._exam = self._open if self._open and not self._open.time_up else None

    def result(self) -> SubmitResult:
        try:
            if self._exam:
                self._job = replace(self._job, profile=self._exam.profile)
                self._refuse_over_limit(self._exam)
            else:
                saved = quick_reads.saved_inputs(home.database_file(), self._job.problem)
                self._job = replace(self._job, saved=saved)
        except HistoryError as error:
            self._unreadable = error
        judged = carry_out(self._request, self._job, self._listen)
        self._record_evidence(judged)
        return SubmitResult(
            **vars(judged.report.warned(*self._warnings)),
            id=self._id,
            source=self._job.source,
            traceable=judged.traceable,
            interrupted=judged.interrupted,
            swept=self._swept,
        )

    def _listen(self, event: Event) -> None:
        if isinstance(event, Decided):
            self._record(event.report)
            event, self._swept = replace(event, id=self._id), event.swept
        self._request.emit(event)

    def _refuse_over_limit(self, exam: Exam) -> None:
        problem, limit = self._job.problem, exam.profile.max_submissions
        if limit and quick_reads.exam_attempts(home.database_file(), exam, problem) >= limit:
            raise RequestError(
                tr(
                    f"The exam allows {limit} submissions to {problem}, and all are used.",
                    f"{problem} 문제의 제출 기회 {limit}번을 모두 썼습니다.",
                ),
                "submission-limit",
            )

    def _record(self, report: Report) -> None:
        job, exam = self._job, self._exam
        try:
            with self._database.recording() as connection:
                if exam:  # Again under the lock: another submission may have got there first.
                    self._refuse_over_limit(exam)
                number = add_submission(
                    connection,
                    job.source,
                    report,
                    self._at,
                    strict=job.profile is not None,
                    profile=job.profile,
                    exam_id=exam.id if exam else None,
                    autosave=self._autosave,
                )
        except HistoryError as error:
            self._warn("This submission was not saved.", "이 제출은 저장되지 않았습니다.", error)
        else:
            self._id, self._first = number, report
            if fault := self._unreadable:
                self._warn(
                    "Your saved cases were not tried.",
                    "저장된 케이스는 돌려 보지 못했습니다.",
                    fault,
                )
        if self._open and not exam:
            self._warn(
                "The exam's time is up, so this does not count for it. See the debrief:",
                "시험 시간이 끝나 이 제출은 시험에 반영되지 않습니다. 결과 보기:",
                "judge exam finish",
            )

    def _record_evidence(self, judged: Judged) -> None:
        failure = judged.report.failure
        if not (self._id and self._first and failure and failure != self._first.failure):
            return
        try:
            with self._database.recording() as connection:
                replace_failure(connection, self._id, failure)
                if judged.case:
                    add_case(connection, self._job.problem, judged.case, "submit", clock.now())
        except HistoryError as error:
            self._warn("The counterexample was not saved.", "반례는 저장되지 않았습니다.", error)

    def _warn(self, en: str, ko: str, detail: object) -> None:
        self._warnings.append(f"{tr(en, ko)} {detail}")
