"""Mock exams, past and running."""

import json
import os
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection, insert, select, update

from judge.history.faults import decoding
from judge.history.records import (
    EXAM_COLUMNS,
    Exam,
    Summary,
    exam_from_row,
    profile_json,
    to_millis,
)
from judge.history.submissions import SUMMARY_COLUMNS, as_first_judged, next_place, summary_from_row
from judge.history.tables import exams, submissions
from judge.settings import ExamProfile


def add_exam(
    connection: Connection, problems: Sequence[str], profile: ExamProfile, at: datetime
) -> Exam:
    ends_at = at + timedelta(minutes=profile.minutes)
    row = {
        "uid": os.urandom(16).hex(),
        "problems": json.dumps(list(problems)),
        "profile": profile_json(profile),
        "started_at": to_millis(at),
        "ends_at": to_millis(ends_at),
        "place": next_place(connection, exams, at),
    }
    exam_id = connection.execute(insert(exams), row).lastrowid
    return Exam(exam_id, tuple(problems), profile, at, ends_at, None)


def close_exam(connection: Connection, exam: Exam, at: datetime) -> None:
    ended = to_millis(exam.ends_at if exam.time_up else max(exam.started_at, min(at, exam.ends_at)))
    connection.execute(update(exams).where(exams.c.id == exam.id), {"finished_at": ended})


def call_time(connection: Connection, exam: Exam) -> None:
    connection.execute(update(exams).where(exams.c.id == exam.id), {"time_up": True})


def list_exams(connection: Connection) -> list[Exam]:
    """Oldest first."""
    rows = connection.exec_driver_sql(f"SELECT {EXAM_COLUMNS} FROM exams ORDER BY place, id")
    with decoding("exams"):
        return [exam_from_row(row) for row in rows]


def exam_submissions(connection: Connection, exam: Exam) -> list[Summary]:
    """With the figures that the exam gave them, whatever a rejudge has said since."""
    query = select(*SUMMARY_COLUMNS).where(submissions.c.exam_id == exam.id)
    rows = connection.execute(query.order_by(submissions.c.place, submissions.c.id))
    return [as_first_judged(connection, summary_from_row(row)) for row in rows.all()]
