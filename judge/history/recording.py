"""Recording a verdict and its evidence, in a transaction of `Database.recording`."""

import json
import os
from collections.abc import Mapping
from datetime import datetime
from sqlite3 import Connection

from judge.building.source import Source
from judge.grading.outputs import digest
from judge.grading.results import Failure, Report
from judge.history.packing import figures, packed, packed_message, source_hash, storable
from judge.history.records import place_after, profile_json, to_millis
from judge.history.statements import statements
from judge.settings import ExamProfile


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
    sql = statements()
    connection.execute(sql.add_source, {"hash": key, "content": source.raw})
    [(last,)] = connection.execute(sql.last_place)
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
        "place": to_millis(at) if origin == "import" else place_after(last, at),
        "profile": profile_json(profile) if profile and exam_id is None else None,
        **figures(report),
    }
    submission_id = _added(connection, sql.add_submission, row)
    insert_judgement(connection, submission_id, report, to_millis(judged_at or at))
    return submission_id


def insert_judgement(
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
        "warnings": json.dumps(list(map(packed_message, report.warnings))),
        "stderr": storable(report.stderr),
        "failure": packed(report.failure) if report.failure else None,
    }
    judgement_id = _added(connection, statements().add_judgement, row)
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
    connection.executemany(statements().add_result, rows)


def replace_failure(connection: Connection, submission_id: int, failure: Failure) -> None:
    """Give the judgement that it was submitted with better evidence."""
    values = {"submission": submission_id, "failure": packed(failure)}
    connection.execute(statements().replace_first_failure, values)


def add_case(connection: Connection, problem: str, text: str, origin: str, at: datetime) -> int:
    """Save an input, unless it is there already. Either way, give its id."""
    row = {
        "problem": problem,
        "input_hash": digest(text),
        "origin": origin,
        "saved_at": to_millis(at),
        "input": text,
    }
    known = connection.execute(statements().find_case, row).fetchall()
    return int(known[0][0]) if known else _added(connection, statements().add_case, row)


def _added(connection: Connection, statement: str, row: Mapping[str, object]) -> int:
    number = connection.execute(statement, row).lastrowid
    assert number is not None
    return number
