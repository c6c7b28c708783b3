"""The few facts that commands need before they start, read without SQLAlchemy.

Loading SQLAlchemy takes longer than judging a small solution, so it is kept off the path to the
first test. Only a database of an older format goes through the full store, to be migrated.
"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from judge.grading.outputs import digest
from judge.history.connecting import exists, open_to_read, stored_revision
from judge.history.faults import Damaged, decoding, explained
from judge.history.records import EXAM_COLUMNS, REVISION, Exam, exam_from_row


def exams(path: Path) -> list[Exam]:
    """Oldest first."""
    rows = _rows(path, f"SELECT {EXAM_COLUMNS} FROM exams ORDER BY place, id")
    with explained(path), decoding("exams"):
        return [exam_from_row(row) for row in rows]


def exam_attempts(path: Path, exam: Exam, problem: str) -> int:
    query = "SELECT count(*) FROM submissions WHERE exam_id = ? AND problem = ?"
    return sum(count for (count,) in _rows(path, query, exam.id, problem))


def saved_inputs(path: Path, problem: str) -> list[tuple[int, str]]:
    """The id and text of each of the user's cases, newest first."""
    query = "SELECT id, input, input_hash FROM cases WHERE problem = ? ORDER BY id DESC"
    rows = _rows(path, query, problem)
    with explained(path):
        if not all(isinstance(text, str) and digest(text) == key for _, text, key in rows):
            raise Damaged("cases")
    return [(number, text) for number, text, _ in rows]


def solved_by_problem(path: Path) -> dict[str, bool]:
    """For each problem that has a submission: whether one was accepted."""
    rows = _rows(path, "SELECT problem, min(verdict) FROM submissions GROUP BY problem")
    return {problem: best == "AC" for problem, best in rows}  # AC sorts before every other verdict


def latest_language(path: Path) -> str | None:
    rows = _rows(path, "SELECT language FROM submissions ORDER BY place DESC LIMIT 1")
    return rows[0][0] if rows else None


def _rows(path: Path, query: str, *parameters: object) -> Sequence[Any]:
    if not exists(path):
        return []
    with explained(path), closing(open_to_read(path)) as connection:
        if (stored := stored_revision(connection)) in (None, REVISION):
            return connection.execute(query, parameters).fetchall() if stored else []
    from judge.history.database import Database

    with Database(path).reading() as full:
        return full.exec_driver_sql(query, parameters).all()
