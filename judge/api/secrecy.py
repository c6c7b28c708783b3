"""What a running exam refuses and hides. Whatever could give an answer away passes through here."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from judge.engine.events import Decided, Event, Progress, Shrunk, TestDone
from judge.errors import RequestError
from judge.grading.results import Failure, Report, Verdict
from judge.history.records import SavedCase, Submission
from judge.json_values import Rows
from judge.study.exam_clock import open_exam
from judge.text import tr

if TYPE_CHECKING:
    from judge.study.batches import BatchRow

B = TypeVar("B", bound="BatchRow")
R = TypeVar("R", bound=Report)


class Secrecy:
    """The secrets of this moment."""

    def __init__(self) -> None:
        self.open_exam = exam = open_exam()
        self.problems = exam.problems if exam and not exam.time_up else ()

    def refuse(self, problem: str, command: str) -> None:
        if problem in self.problems:
            raise RequestError(
                tr(
                    f"'{command}' is not allowed on {problem} while the exam runs. End it with: "
                    "judge exam finish",
                    f"시험 중에는 {problem} 문제에 '{command}' 명령을 쓸 수 없습니다. 시험 끝내기: "
                    "judge exam finish",
                ),
                "exam-running",
            )

    def report(self, report: R) -> R:
        """The verdict and the counts, without anything that could show what a test holds."""
        if report.problem not in self.problems or report.verdict is Verdict.CE:
            return report
        hidden = tr(
            "The failing test is hidden until the exam ends.",
            "틀린 테스트는 시험이 끝난 뒤에 공개됩니다.",
        )
        results = tuple(
            replace(r, test=f"#{n}", test_ko="") for n, r in enumerate(report.results, 1)
        )
        return replace(
            report, results=results, failure=report.failure and Failure(hidden), stderr=""
        )

    def stored_report(self, report: Report) -> Report:
        """A warning that was stored outside the exam's rules may quote a test's output."""
        visible = self.report(report)
        return report if visible is report else replace(visible, warnings=())

    def submission(self, submission: Submission) -> Submission:
        judged = (replace(j, report=self.stored_report(j.report)) for j in submission.judgements)
        return replace(submission, judgements=tuple(judged))

    def batch(self, rows: Rows[B]) -> Rows[B]:
        """An exam may have begun since the first of them were judged."""
        for row in rows:
            row.report = row.report and self.stored_report(row.report)
        return rows

    def cases(self, cases: list[SavedCase]) -> Rows[SavedCase]:
        names = ", ".join(self.problems)
        note = tr(
            f"Cases of {names} are hidden until the exam ends.",
            f"{names} 문제의 케이스는 시험이 끝난 뒤에 볼 수 있습니다.",
        )
        return Rows((c for c in cases if c.problem not in self.problems), [note] if names else [])

    def listener(self, problem: str, emit: Callable[[Event], object]) -> Callable[[Event], object]:
        """Even the running size of a counterexample would be a hint."""
        secrecy, decided = self, False

        def listen(event: Event) -> None:
            nonlocal secrecy, decided
            if problem not in secrecy.problems and isinstance(event, Decided | Shrunk):
                secrecy = Secrecy()  # An exam may have begun meanwhile.
            if problem not in secrecy.problems:
                emit(event)
            elif isinstance(event, Decided):
                decided = True
                emit(replace(event, report=secrecy.report(event.report)))
                if event.report.failure:
                    emit(Progress(tr("Preparing the debrief", "시험 후 해설 준비 중")))
            elif isinstance(event, TestDone):
                emit(Progress(tr("Judging", "채점 중"), event.done, event.total))
            elif not decided and not isinstance(event, Shrunk):
                emit(event)

        return listen
