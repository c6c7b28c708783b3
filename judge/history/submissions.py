"""Writing and reading whole submissions."""

import hashlib
import json
import os
import zlib
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, Table, func, insert, select, update

from judge.building.source import Source
from judge.grading.results import Failure, Report, Result, Verdict
from judge.history.faults import UNDECODABLE, Damaged, decoding
from judge.history.records import (
    Judgement,
    Submission,
    Summary,
    from_millis,
    profile_json,
    to_millis,
)
from judge.history.tables import judgements, results, sources, submissions
from judge.settings import ExamProfile
from judge.text import tr, wordings

SUMMARY_COLUMNS = [submissions.c[name] for name in Summary._fields]

_KEPT_OUTPUT = 1 << 20


def source_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def storable(text: str) -> str:
    """SQLite takes only valid Unicode, which a file name or an argument need not be."""
    return text.encode(errors="replace").decode()


def next_place(connection: Connection, table: Table, at: datetime) -> int:
    last = connection.execute(select(func.max(table.c.place))).scalar() or 0
    return max(to_millis(at), last + 1)


def add_submission(
    connection: Connection,
    source: Source,
    report: Report,
    at: datetime,
    *,
    origin: str = "submit",
    strict: bool = False,
    profile: ExamProfile | None = None,
    exam_id: int | None = None,
    judged_at: datetime | None = None,
    merges: bool = False,
    autosave: bool = False,
) -> int:
    """With `merges`, the same source of the same date in another history is this submission."""
    key = source_hash(source.raw)
    connection.execute(
        insert(sources).prefix_with("OR IGNORE"), {"hash": key, "content": source.raw}
    )
    identity = f"{report.problem} {report.language} {key} {to_millis(at)}"
    row = {
        "uid": source_hash(identity.encode())[:32] if merges else os.urandom(16).hex(),
        "problem": report.problem,
        "language": report.language,
        "submitted_at": to_millis(at),
        "file": storable(source.name),
        "source_hash": key,
        "origin": origin,
        "strict": strict,
        "exam_id": exam_id,
        "note": "",
        "autosave": autosave,
        "style": report.style,
        "place": to_millis(at) if origin == "import" else next_place(connection, submissions, at),
        **_figures(report),
    }
    if profile and exam_id is None:
        row["profile"] = profile_json(profile)
    submission_id = connection.execute(insert(submissions), row).lastrowid
    _insert_judgement(connection, submission_id, report, to_millis(judged_at or at))
    return submission_id


def add_judgement(connection: Connection, submission_id: int, report: Report, at: datetime) -> None:
    """Record a rejudge. The earlier judgements stay."""
    times = select(func.max(judgements.c.judged_at))
    last = connection.execute(times.where(judgements.c.submission_id == submission_id)).scalar_one()
    # A clock that was set back must not reorder them.
    _insert_judgement(connection, submission_id, report, max(to_millis(at), last + 1))
    connection.execute(
        update(submissions).where(submissions.c.id == submission_id), _figures(report)
    )


def show_latest_judgement(connection: Connection, submission_id: int) -> None:
    """Bring the submission's own figures into line with its judgements."""
    submission = load_submission(connection, submission_id)
    assert submission is not None
    connection.execute(
        update(submissions).where(submissions.c.id == submission_id), _figures(submission.report)
    )


def replace_failure(connection: Connection, submission_id: int, failure: Failure) -> None:
    """Give the judgement that it was submitted with better evidence."""
    first = _judgements_of(submission_id).with_only_columns(judgements.c.id).limit(1)
    connection.execute(
        update(judgements).where(judgements.c.id == connection.execute(first).scalar()),
        {"failure": _packed(failure)},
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
    return summary._replace(**_figures(report))._replace(verdict=report.verdict)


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


def unpacked(failure: bytes) -> Failure:
    values = json.loads(zlib.decompress(failure))
    return Failure(**values | {"message": _message(values["message"])})


def _message(stored: str | list[str]) -> str:
    return stored if isinstance(stored, str) else tr(*stored)


def _stored(message: str) -> str | list[str]:
    en, ko = wordings(message)
    return en if en == ko else [en, ko]


def _judgements_of(submission_id: int) -> Select[Any]:
    query = select(judgements).where(judgements.c.submission_id == submission_id)
    return query.order_by(judgements.c.judged_at, judgements.c.id)


def _figures(report: Report) -> dict[str, Any]:
    names = ("time_ms", "memory_kb", "tests_passed", "tests_total")
    return {"verdict": report.verdict.value, **{name: getattr(report, name) for name in names}}


def _insert_judgement(
    connection: Connection, submission_id: int, report: Report, millis: int
) -> None:
    row = {
        "submission_id": submission_id,
        "judged_at": millis,
        "verdict": report.verdict.value,
        "tests_total": report.tests_total,
        "toolchain": storable(report.toolchain),
        "tests_digest": report.tests_digest,
        "time_limit_ms": report.time_limit_ms,
        "memory_limit_kb": report.memory_limit_kb,
        "warnings": json.dumps(list(map(_stored, report.warnings))),
        "stderr": storable(report.stderr),
        "failure": _packed(report.failure) if report.failure else None,
    }
    judgement_id = connection.execute(insert(judgements), row).lastrowid
    rows = [
        {
            "judgement_id": judgement_id,
            "position": position,
            **vars(result),
            "test": storable(result.test),
            "test_ko": storable(result.test_ko),
        }
        for position, result in enumerate(report.results)
    ]
    if rows:
        connection.execute(insert(results), rows)


def _packed(failure: Failure) -> bytes:
    kept = {"actual": failure.actual and failure.actual[:_KEPT_OUTPUT]}
    values = vars(failure) | kept | {"message": _stored(failure.message)}
    return zlib.compress(json.dumps(values).encode(), 1)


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
            warnings=tuple(map(_message, json.loads(row.warnings))),
            toolchain=row.toolchain,
            tests_digest=row.tests_digest,
            time_limit_ms=row.time_limit_ms,
            memory_limit_kb=row.memory_limit_kb,
            stderr=row.stderr,
            style=summary.style,
        )
        return Judgement(from_millis(row.judged_at), report)
