"""Checking a whole database. Each check raises `Damaged`."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import starmap
from pathlib import Path

from judge.grading.outputs import digest
from judge.grading.results import Verdict
from judge.history.connecting import has_log
from judge.history.faults import Damaged, decoding
from judge.history.packing import source_hash, unpacked
from judge.history.records import EXAM_COLUMNS, exam_from_row, from_millis, profile_from_json

ROW_CHECKS: dict[str, tuple[str, Callable[..., object]]] = {
    "sources": ("hash, content", lambda key, raw: source_hash(raw) == key),
    "cases": ("input_hash, input", lambda key, text: digest(text) == key),
    "exams": (EXAM_COLUMNS, lambda *row: exam_from_row(row)),
    "submissions": (
        "verdict, submitted_at, profile, problem, language, file, note",
        lambda verdict, at, profile, *_: (
            (Verdict(verdict), from_millis(at), profile and profile_from_json(profile))
        ),
    ),
    "judgements": (
        "verdict, judged_at, warnings, failure, toolchain, stderr",
        lambda verdict, at, warnings, failure, *_: (
            (Verdict(verdict), from_millis(at), json.loads(warnings), failure and unpacked(failure))
        ),
    ),
    "results": ("verdict", Verdict),
    "aids": (
        "problem, hint, seen_at, place",
        lambda problem, hint, at, place: problem.isascii() and 0 <= hint < at <= place,
    ),
}
"""For each table: some columns, and a function of them that is false or raises for a bad row."""


def check_length(connection: sqlite3.Connection, path: Path) -> None:
    """SQLite pads a last page that was cut short with zeros, and says nothing."""
    [(page_size,)] = connection.execute("PRAGMA page_size")
    if path.stat().st_size % page_size and not has_log(path):
        raise Damaged("truncated")


def check_structure(connection: sqlite3.Connection) -> None:
    """What holds for every format."""
    with decoding("integrity_check"):
        [(finding,)] = connection.execute("PRAGMA integrity_check(1)")
    if finding != "ok":
        raise Damaged(finding.splitlines()[-1])
    if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
        raise Damaged(f"{orphan[0]} → {orphan[2]}")


def check_contents(connection: sqlite3.Connection) -> None:
    """That the values, which SQLite keeps no checksum of, can be read back. Today's format only."""
    # A cursor that an error left open would keep the connection from closing.
    with closing(connection.cursor()) as cursor:
        for table, (columns, passes) in ROW_CHECKS.items():
            with decoding(table):
                distinct = "DISTINCT" if table == "results" else ""
                rows = cursor.execute(f"SELECT {distinct} {columns} FROM {table}")
                if not all(starmap(passes, rows)):
                    raise Damaged(table)
