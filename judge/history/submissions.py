"""Writing and reading whole submissions."""

import hashlib
import json
import os
import zlib
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, func, insert, select, update

from judge.grading.results import Failure, Report, Result, Verdict
from judge.history.records import Judgement, Submission, Summary, from_millis, to_millis
from judge.history.tables import judgements, results, sources, submissions
from judge.running.source import Source

SUMMARY_COLUMNS = [submissions.c[name] for name in Summary._fields]

_KEPT_OUTPUT = 1 << 20


def source_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def storable(text: str) -> str:
    """SQLite takes only valid Unicode, which a file name or an argument need not be."""
    return text.encode(errors="replace").decode()


def add_submission(
    connection: Connection,
    source: Source,
    report: Report,
    at: datetime,
    *,
    origin: str = "submit",
    strict: bool = False,
    exam_id: int | None = None,
    judged_at: datetime | None = None,
) -> int:
    key = source_hash(source.raw)
    connection.execute(
        insert(sources).prefix_with("OR IGNORE"), {"hash": key, "content": source.raw}
    )
    row = {
        "uid": os.urandom(16).hex(),
        "problem": report.problem,
        "language": report.language,
        "submitted_at": to_millis(at),
        "file": storable(source.name),
        "source_hash": key,
        "origin": origin,
        "strict": strict,
        "exam_id": exam_id,
        "note": "",
        **_figures(report),
    }
    submission_id = connection.execute(insert(submissions), row).lastrowid
    _insert_judgement(connection, submission_id, report, judged_at or at)
    return submission_id


def add_judgement(connection: Connection, submission_id: int, report: Report, at: datetime) -> None:
    """Record a rejudge. The earlier judgements stay."""
    _insert_judgement(connection, submission_id, report, at)
    connection.execute(
        update(submissions).where(submissions.c.id == submission_id), _figures(report)
    )


def replace_failure(connection: Connection, submission_id: int, failure: Failure) -> None:
    """Give the latest judgement better evidence."""
    latest = select(func.max(judgements.c.id)).where(judgements.c.submission_id == submission_id)
    connection.execute(
        update(judgements).where(judgements.c.id == latest.scalar_subquery()),
        {"failure": _packed(failure)},
    )


def summary_from_row(row: Any) -> Summary:
    summary = Summary._make(row)
    return summary._replace(
        verdict=Verdict(row.verdict), submitted_at=from_millis(row.submitted_at)
    )


def load_submission(connection: Connection, submission_id: int) -> Submission | None:
    """Commands go through `judge.practice.records`, which withholds what a running exam hides."""
    query = select(*SUMMARY_COLUMNS).where(submissions.c.id == submission_id)
    if not 0 < submission_id < 1 << 63 or (row := connection.execute(query).first()) is None:
        return None
    summary = summary_from_row(row)
    content = select(sources.c.content).join(submissions).where(submissions.c.id == submission_id)
    rows = connection.execute(
        select(judgements).where(judgements.c.submission_id == submission_id).order_by("id")
    ).all()
    judged = tuple(_judgement(connection, summary, each) for each in rows)
    return Submission(summary, connection.execute(content).scalar_one(), judged)


def _figures(report: Report) -> dict[str, object]:
    names = ("time_ms", "memory_kb", "tests_passed", "tests_total")
    return {"verdict": report.verdict.value, **{name: getattr(report, name) for name in names}}


def _insert_judgement(
    connection: Connection, submission_id: int, report: Report, at: datetime
) -> None:
    row = {
        "submission_id": submission_id,
        "judged_at": to_millis(at),
        "verdict": report.verdict.value,
        "tests_total": report.tests_total,
        "toolchain": storable(report.toolchain),
        "tests_digest": report.tests_digest,
        "time_limit_ms": report.time_limit_ms,
        "memory_limit_kb": report.memory_limit_kb,
        "warnings": json.dumps(report.warnings),
        "stderr": report.stderr,
        "failure": _packed(report.failure) if report.failure else None,
    }
    judgement_id = connection.execute(insert(judgements), row).lastrowid
    rows = [
        {"judgement_id": judgement_id, "position": position, **vars(result)}
        for position, result in enumerate(report.results)
    ]
    if rows:
        connection.execute(insert(results), rows)


def _packed(failure: Failure) -> bytes:
    kept = replace(failure, actual=failure.actual and failure.actual[:_KEPT_OUTPUT])
    return zlib.compress(json.dumps(asdict(kept)).encode(), 1)


def _judgement(connection: Connection, summary: Summary, row: Any) -> Judgement:
    tests = connection.execute(
        select(results).where(results.c.judgement_id == row.id).order_by("position")
    )
    report = Report(
        summary.problem,
        summary.language,
        Verdict(row.verdict),
        tuple(Result(t.test, Verdict(t.verdict), t.time_ms, t.memory_kb) for t in tests),
        row.tests_total,
        failure=Failure(**json.loads(zlib.decompress(row.failure))) if row.failure else None,
        warnings=tuple(json.loads(row.warnings)),
        toolchain=row.toolchain,
        tests_digest=row.tests_digest,
        time_limit_ms=row.time_limit_ms,
        memory_limit_kb=row.memory_limit_kb,
        stderr=row.stderr,
    )
    return Judgement(from_millis(row.judged_at), report)
