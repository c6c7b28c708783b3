"""What a running exam refuses and hides. Every command that could give an answer away asks here."""

from dataclasses import replace

from judge import clock, home
from judge.errors import RequestError
from judge.grading.results import Failure, Report, Verdict
from judge.history import quick_reads
from judge.history.records import Exam, HistoryError
from judge.text import tr


def _unfinished_exam() -> Exam | None:
    try:
        return quick_reads.open_exam(home.database_file())
    except HistoryError:
        return None  # An unreadable history must not stop practice; saving to it will complain.


def open_exam(problem: str) -> Exam | None:
    """The unfinished exam that has this problem. Its time may have run out."""
    exam = _unfinished_exam()
    return exam if exam and problem in exam.problems else None


def current_exam() -> Exam | None:
    exam = _unfinished_exam()
    return exam if exam and exam.running(clock.now()) else None


def running_exam(problem: str) -> Exam | None:
    exam = current_exam()
    return exam if exam and problem in exam.problems else None


def refuse_during_exam(problem: str, command: str) -> None:
    if running_exam(problem):
        raise RequestError(
            tr(
                f"'{command}' is not allowed on {problem} while the exam runs. End it with: "
                "judge exam finish",
                f"시험 중에는 {problem} 문제에 '{command}' 명령을 쓸 수 없습니다. 시험 끝내기: "
                "judge exam finish",
            )
        )


def refuse_over_limit(exam: Exam, problem: str) -> None:
    limit = exam.profile.max_submissions
    if limit and quick_reads.exam_attempts(home.database_file(), exam, problem) >= limit:
        raise RequestError(
            tr(
                f"The exam allows {limit} submissions to {problem}, and all are used.",
                f"{problem} 문제의 제출 기회 {limit}번을 모두 썼습니다.",
            )
        )


def withheld(report: Report) -> Report:
    """The verdict and the counts, without anything that could show what a test holds."""
    if report.verdict is Verdict.CE:
        return report
    hidden = Failure(
        tr(
            "The failing test is hidden until the exam ends.",
            "틀린 테스트는 시험이 끝난 뒤에 공개됩니다.",
        )
    )
    return replace(
        report,
        results=tuple(replace(r, test=f"#{number}") for number, r in enumerate(report.results, 1)),
        failure=hidden if report.failure else None,
        stderr="",
    )
