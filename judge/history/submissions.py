"""Reading whole submissions, and adding a rejudge to one."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, Table, func, select, update

from judge.grading.results import Report, Result, Verdict
from judge.history.database import driver_of
from judge.history.faults import UNDECODABLE, Damaged, decoding
from judge.history.packing import figures, source_hash, unpacked, unpacked_message
from judge.history.recording import insert_judgement
from judge.history.records import (
    Judgement,
    Submission,
    Summary,
    from_millis,
    place_after,
    to_millis,
)
from judge.history.tables import judgements, results, sources, submissions

SUMMARY_COLUMNS = [submissions.c[name] for name in Summary._fields]


def next_place(connection: Connection, table: Table, at: datetime) -> int:
    return place_after(connection.execute(select(func.max(table.c.place))).scalar(), at)


def add_judgement(connection: Connection, submission_id: int, report: Report, at: datetime) -> None:
    """Record a rejudge. The earlier judgements stay."""
    times = select(func.max(judgements.c.judged_at))
    last = connection.execute(times.where(judgements.c.submission_id == submission_id)).scalar_one()
    # A clock that was set back must not reorder them.
    millis = max(to_millis(at), last + 1)
    insert_judgement(driver_of(connection), submission_id, report, millis)
    connection.execute(
        update(submissions).where(submissions.c.id == submission_id), figures(report)
    )


def show_latest_judgement(connection: Connection, submission_id: int) -> None:
    """Bring the submission's own figures into line with its judgements."""
    submission = load_submission(connection, submission_id)
    assert submission is not None
    connection.execute(
        update(submissions).where(submissions.c.id == submission_id), figures(submission.report)
    )


def find_source(connection: Connection, problem: str, spellings: Iterable[bytes]) -> int | None:
    """The first submission to the problem whose source is one of these."""
    query = select(submissions.c.id, submissions.c.problem).order_by(submissions.c.id)
    rows = connection.execute(
        query.where(submissions.c.source_hash.in_(map(source_hash, spellings)))
    )
    return next((row.id for row in rows.all() if row.problem == problem), None)


def as_first_judged(connection: Connection, summary: Summary) -> Summary:
    first = connection.execute(_judgements_of(summary.id).limit(1)).first()
    if first is None:
        return summary
    report = _judgement(connection, summary, first).report
    return summary._replace(**figures(report))._replace(verdict=report.verdict)


def summary_from_row(row: Any) -> Summary:
    summary = Summary._make(row)
    try:
        return summary._replace(
            verdict=Verdict(row.verdict), submitted_at=from_millis(row.submitted_at)
        )
    except UNDECODABLE as error:
        raise Damaged(f"submission {row.id}") from error


def load_submission(connection: Connection, submission_id: int) -> Submission | None:
    """In full. `judge.api.secrecy` withholds what a running exam hides."""
    query = select(*SUMMARY_COLUMNS).where(submissions.c.id == submission_id)
    if not 0 < submission_id < 1 << 63 or (row := connection.execute(query).first()) is None:
        return None
    summary = summary_from_row(row)
    rows = connection.execute(_judgements_of(submission_id)).all()
    if not rows:
        raise Damaged(f"submission {submission_id}")
    judged = tuple(_judgement(connection, summary, each) for each in rows)
    return Submission(summary, load_source(connection, submission_id), judged)


def load_source(connection: Connection, submission_id: int) -> bytes:
    query = select(sources).join(submissions).where(submissions.c.id == submission_id)
    with decoding(f"submission {submission_id}"):
        row = connection.execute(query).first()
        if row is None or source_hash(row.content) != row.hash:
            raise Damaged(f"submission {submission_id}")
        return bytes(row.content)


def _judgements_of(submission_id: int) -> Select[Any]:
    query = select(judgements).where(judgements.c.submission_id == submission_id)
    return query.order_by(judgements.c.judged_at, judgements.c.id)


def _judgement(connection: Connection, summary: Summary, row: Any) -> Judgement:
    tests = connection.execute(
        select(results).where(results.c.judgement_id == row.id).order_by("position")
    )
    with decoding(f"submission {summary.id}"):
        report = Report(
            summary.problem,
            summary.language,
            Verdict(row.verdict),
            tuple(
                Result(t.test, Verdict(t.verdict), t.time_ms, t.memory_kb, t.test_ko) for t in tests
            ),
            row.tests_total,
            failure=unpacked(row.failure) if row.failure else None,
            warnings=tuple(map(unpacked_message, json.loads(row.warnings))),
            toolchain=row.toolchain,
            tests_digest=row.tests_digest,
            time_limit_ms=row.time_limit_ms,
            memory_limit_kb=row.memory_limit_kb,
            stderr=row.stderr,
            style=summary.style,
        )
        return Judgement(from_millis(row.judged_at), report)
