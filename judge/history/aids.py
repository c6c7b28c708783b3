"""The hints and explanations that the user has seen."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from judge.history.records import to_millis
from judge.history.submissions import next_place
from judge.history.tables import aids, submissions

EXPLANATION = 0


class Aid(NamedTuple):
    problem: str
    hint: int
    """Its number, or `EXPLANATION`."""
    millis: int
    place: int
    """It was seen before the submissions at this place and later."""


def add_aid(connection: Connection, problem: str, hint: int, at: datetime) -> None:
    row = {"problem": problem, "hint": hint, "seen_at": to_millis(at)}
    connection.execute(insert(aids), {**row, "place": next_place(connection, submissions, at)})


def list_aids(connection: Connection, problem: str | None = None) -> list[Aid]:
    """Oldest first."""
    column = aids.c
    query = select(column.problem, column.hint, column.seen_at, column.place).order_by("place")
    rows = connection.execute(query.where(column.problem == problem) if problem else query)
    return list(map(Aid._make, rows))
