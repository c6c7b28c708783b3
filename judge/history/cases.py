"""The user's own cases: counterexamples that were found, and inputs that they added."""

from sqlalchemy import Connection, delete, select

from judge.history.faults import decoding
from judge.history.records import SavedCase, from_millis
from judge.history.tables import cases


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
