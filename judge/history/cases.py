"""The user's own cases: counterexamples that were found, and inputs that they added."""

from datetime import datetime

from sqlalchemy import Connection, delete, insert, select

from judge.grading.outputs import digest
from judge.history.faults import decoding
from judge.history.records import SavedCase, from_millis, to_millis
from judge.history.tables import cases


def add_case(connection: Connection, problem: str, text: str, origin: str, at: datetime) -> int:
    """Save an input, unless it is there already. Either way, give its id."""
    same = select(cases.c.id).where(cases.c.problem == problem, cases.c.input_hash == digest(text))
    if (known := connection.execute(same).scalar()) is not None:
        return int(known)
    row = {
        "problem": problem,
        "input_hash": digest(text),
        "origin": origin,
        "saved_at": to_millis(at),
        "input": text,
    }
    return connection.execute(insert(cases), row).lastrowid


def list_cases(connection: Connection, problem: str | None = None) -> list[SavedCase]:
    """Newest first."""
    query = select(cases).order_by(cases.c.id.desc())
    rows = connection.execute(query.where(cases.c.problem == problem) if problem else query)
    with decoding("cases"):
        return [
            SavedCase(r.id, r.problem, r.input, r.origin, from_millis(r.saved_at)) for r in rows
        ]


def remove_cases(connection: Connection, ids: list[int]) -> None:
    connection.execute(delete(cases).where(cases.c.id.in_(ids)))
