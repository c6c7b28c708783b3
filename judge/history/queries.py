"""Finding submissions, always in order of place: an imported one has a new id and an old date."""

import unicodedata
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select, tuple_, update

from judge.grading.results import Verdict
from judge.history.packing import storable
from judge.history.records import Summary, to_millis
from judge.history.submissions import SUMMARY_COLUMNS, summary_from_row
from judge.history.tables import submissions


@dataclass(frozen=True)
class Selection:
    problem: str | None = None
    verdicts: tuple[Verdict, ...] = ()
    language: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    search: str | None = None
    """Words that the note holds, in any case. The empty string matches every note."""


class Mark(NamedTuple):
    """The little of a submission that progress is worked out from."""

    id: int
    problem: str
    language: str
    verdict: str
    millis: int
    autosave: bool = False
    place: int = 0


def every_mark(connection: Connection, problem: str | None = None) -> Iterator[Mark]:
    """Oldest first."""
    column = submissions.c
    query = select(*column["id", "problem", "language", "verdict", "submitted_at"])
    query = query.add_columns(column.autosave, column.place).order_by(column.place, column.id)
    rows = connection.execute(query.where(column.problem == problem) if problem else query)
    return map(Mark._make, rows)


def newest_first(
    connection: Connection, wanted: Selection, after: int | None = None
) -> Generator[Summary, None, None]:
    """Rows are read only as they are asked for. `after` is the last id of the page before."""
    column = submissions.c
    query = select(*SUMMARY_COLUMNS).order_by(column.place.desc(), column.id.desc())
    if wanted.problem:
        query = query.where(column.problem == wanted.problem)
    if wanted.verdicts:
        query = query.where(column.verdict.in_(wanted.verdicts))
    if wanted.language:
        query = query.where(column.language == wanted.language)
    if wanted.since:
        query = query.where(column.submitted_at >= to_millis(wanted.since))
    if wanted.before:
        query = query.where(column.submitted_at < to_millis(wanted.before))
    if wanted.search is not None:
        query = query.where(column.note != "")
    if after:
        place = connection.execute(select(column.place).where(column.id == after)).scalar()
        query = query.where(tuple_(column.place, column.id) < (place, after))
    # SQLite folds the case of ASCII only, and tells composed Hangul from decomposed.
    words = _folded(wanted.search or "")
    with connection.execute(query) as rows:
        for row in rows:
            if not words or words in _folded(row.note):
                yield summary_from_row(row)


def is_recorded(connection: Connection, column: str, value: str) -> bool:
    """Whether any submission has this ``problem`` or ``language``."""
    query = select(submissions.c.id).where(submissions.c[column] == storable(value)).limit(1)
    return connection.execute(query).first() is not None


def set_note(connection: Connection, submission_id: int, note: str) -> None:
    connection.execute(
        update(submissions).where(submissions.c.id == submission_id), {"note": storable(note)}
    )


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
