"""Making a sound history out of what can still be read in a damaged one."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from judge.history.connecting import connect, exists, log_of, stored_revision
from judge.history.faults import UNDECODABLE, Damaged, Foreign
from judge.history.integrity import ROW_CHECKS
from judge.history.migrating import migrate
from judge.history.packing import source_hash, unpacked
from judge.history.records import REVISION

DETAILS_LOST = json.dumps(
    [
        [
            "The details were lost when the history was damaged.",
            "기록이 손상되어 자세한 내용은 남아 있지 않습니다.",
        ]
    ]
)
"""The warnings of a judgement that stands in for those that were lost."""

_UNREADABLE = (sqlite3.Error, *UNDECODABLE)
_SMALLEST_ROW_BYTES = 32
_TABLES = "SELECT * FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"

# A submission outlives its source, its exam and its judgements: the verdict and note still count.
_MENDS = f"""
INSERT OR IGNORE INTO sources VALUES ('{source_hash(b"")}', x'');
UPDATE submissions SET source_hash = '{source_hash(b"")}'
    WHERE source_hash NOT IN (SELECT hash FROM sources);
UPDATE submissions SET exam_id = NULL WHERE exam_id NOT IN (SELECT id FROM exams);
DELETE FROM judgements WHERE submission_id NOT IN (SELECT id FROM submissions);
DELETE FROM results WHERE judgement_id NOT IN (SELECT id FROM judgements);
UPDATE judgements SET warnings = '{DETAILS_LOST}'
    WHERE verdict != 'CE' AND id NOT IN (SELECT judgement_id FROM results);
DELETE FROM unfinished_rejudges;
INSERT INTO judgements (submission_id, judged_at, verdict, tests_total, toolchain, tests_digest,
        time_limit_ms, memory_limit_kb, warnings, stderr)
    SELECT id, submitted_at, verdict, tests_total, '', '', 0, 0, '{DETAILS_LOST}', ''
    FROM submissions WHERE id NOT IN (SELECT submission_id FROM judgements);
"""


def salvage(damaged: Path, folder: Path) -> Path:
    """A new database in `folder`. `damaged` is only copied."""
    copy, sound = shutil.copyfile(damaged, folder / "damaged.db"), folder / "sound.db"
    if exists(log_of(damaged)):
        shutil.copyfile(log_of(damaged), log_of(copy))
    migrate(sound, to=_revision_of(copy) or REVISION)
    with closing(connect(sound)) as new:
        tables = new.execute(_TABLES).fetchall()
        if not _revision_of(copy):
            _graft_schema(copy, tables)
        with closing(_tolerant(copy)) as old:
            new.execute("BEGIN")
            for name in {table[1] for table in tables} - {"alembic_version"}:
                _copy_table(old, new, name, copy.stat().st_size // _SMALLEST_ROW_BYTES)
            new.executescript(_MENDS)
    migrate(sound, keep_copy=False)
    with closing(connect(sound)) as new:
        _drop_undecodable(new)
        new.executescript(_MENDS)
    return sound


def _tolerant(path: Path) -> sqlite3.Connection:
    """With a writable schema, SQLite reads a file that is shorter than its header says."""
    connection = connect(path)
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def _revision_of(path: Path) -> str | None:
    """None if the schema cannot be read whole."""
    with suppress(Damaged, Foreign, *_UNREADABLE), closing(_tolerant(path)) as connection:
        for table in connection.execute(_TABLES).fetchall():
            connection.execute(f"EXPLAIN SELECT * FROM {table[1]}").fetchall()
        return stored_revision(connection)
    return None


def _graft_schema(path: Path, tables: list[Any]) -> None:
    """Give it a new first page. A history has its tables at the same pages as a new one.

    One that a migration added lies elsewhere. What is read in its place fails the rows' checks.
    """
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.execute("PRAGMA user_version = 1")  # which makes it write a first page
        page = bytearray(blank.serialize())
    page[28:32] = bytes(4)  # No count of pages, so that the file's length decides.
    log_of(path).unlink(missing_ok=True)
    with path.open("r+b") as file:
        file.write(page)
    with suppress(sqlite3.Error), closing(_tolerant(path)) as connection:
        connection.executemany("INSERT INTO sqlite_master VALUES (?, ?, ?, ?, ?)", tables)


def _copy_table(old: sqlite3.Connection, new: sqlite3.Connection, table: str, most: int) -> None:
    columns = [row[1] for row in new.execute(f"PRAGMA table_info({table})")]
    insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
    for row in _readable_rows(old, table, ", ".join(columns), most):
        with suppress(sqlite3.IntegrityError, OverflowError):
            new.execute(insert, row)


def _readable_rows(old: sqlite3.Connection, table: str, columns: str, most: int) -> Iterator[Any]:
    """A scan ends at the first bad page, so then each key is looked up alone."""
    query, key = f"SELECT {columns} FROM {table}", "judgement_id" if table == "results" else "rowid"
    try:
        yield from old.execute(f"{query} NOT INDEXED")
    except _UNREADABLE:
        for number in range(1, most):
            with suppress(*_UNREADABLE):
                yield from old.execute(f"{query} WHERE {key} = ?", (number,))


def _drop_undecodable(connection: sqlite3.Connection) -> None:
    def passes(table: str, *values: Any) -> bool:
        with suppress(*UNDECODABLE):
            return bool((ROW_CHECKS[table][1] if table else unpacked)(*values))
        return False

    connection.create_function("passes", -1, passes)
    connection.execute("UPDATE judgements SET failure = NULL WHERE NOT passes('', failure)")
    connection.execute(
        "UPDATE submissions SET verdict = coalesce((SELECT verdict FROM judgements WHERE"
        " submission_id = submissions.id ORDER BY judged_at DESC, id DESC), verdict)"
        " WHERE NOT passes('results', verdict)"
    )
    connection.execute("UPDATE submissions SET place = submitted_at WHERE place = 0")
    for table, (columns, _) in ROW_CHECKS.items():
        connection.execute(f"DELETE FROM {table} WHERE NOT passes('{table}', {columns})")
