"""Which exam is running. This loads SQLAlchemy only at the moment when one is found to be over."""

from contextlib import suppress
from dataclasses import replace

from judge import clock, home
from judge.history import quick_reads
from judge.history.records import Exam, HistoryError


def latest_exam() -> Exam | None:
    """The running exam, or else the last one."""
    now = clock.now()
    exams = [_checked(exam) for exam in quick_reads.exams(home.database_file())]
    return next(reversed([exam for exam in exams if exam.running(now)] or exams), None)


def open_exam() -> Exam | None:
    """The exam that has not been handed in. Its time may have run out."""
    with suppress(HistoryError):  # It must not stop practice; saving to it will complain.
        if (exam := latest_exam()) and exam.finished_at is None:
            return exam
    return None


def running_exam(problem: str | None = None) -> Exam | None:
    """With a problem, only if that is one of the exam's."""
    exam = open_exam()
    return exam if exam and not exam.time_up and problem in (None, *exam.problems) else None


def _checked(exam: Exam) -> Exam:
    if exam.finished_at or exam.time_up or exam.running(clock.now()):
        return exam
    from judge.history.database import Database
    from judge.history.exams import call_time

    with suppress(HistoryError), Database(home.database_file()).writing() as connection:
        call_time(connection, exam)
    return replace(exam, time_up=True)
