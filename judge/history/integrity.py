"""Checking a whole database. Each check raises `Damaged`."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from judge.grading.outputs import digest
from judge.grading.results import Verdict
from judge.history.connecting import has_log
from judge.history.faults import Damaged, decoding
from judge.history.records import EXAM_COLUMNS, exam_from_row, from_millis, profile_from_json
from judge.history.submissions import source_hash, unpacked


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
        _read_everything(cursor.execute)


def _read_everything(run: Callable[[str], sqlite3.Cursor]) -> None:
    with decoding("sources"):
        if any(source_hash(raw) != key for key, raw in run("SELECT hash, content FROM sources")):
            raise Damaged("sources")
    with decoding("cases"):
        if any(digest(text) != key for key, text in run("SELECT input_hash, input FROM cases")):
            raise Damaged("cases")
    with decoding("exams"):
        for row in run(f"SELECT {EXAM_COLUMNS} FROM exams"):
            exam_from_row(row)
    with decoding("submissions"):
        for verdict, at, profile, *_ in run(
            "SELECT verdict, submitted_at, profile, problem, language, file, note FROM submissions"
        ):
            Verdict(verdict), from_millis(at), profile and profile_from_json(profile)
    with decoding("judgements"):
        for verdict, at, warnings, failure, *_ in run(
            "SELECT verdict, judged_at, warnings, failure, toolchain, stderr FROM judgements"
        ):
            Verdict(verdict), from_millis(at), json.loads(warnings), failure and unpacked(failure)
    with decoding("results"):
        for (verdict,) in run("SELECT DISTINCT verdict FROM results"):
            Verdict(verdict)
