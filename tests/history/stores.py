"""Filling, reading and harming databases, for the tests of this folder."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from judge.building.source import source_from_bytes
from judge.grading.results import Report, Result, Verdict
from judge.history import migrating
from judge.history.database import Database
from judge.history.integrity import check_contents, check_structure
from judge.history.recording import add_submission
from judge.history.records import REVISION
from judge.history.tables import metadata

FORMATS = Path(__file__).with_name("formats")
NOON = datetime(2026, 3, 7, 3, tzinfo=UTC)

LATER_MIGRATION = f'''
from alembic import op
from sqlalchemy import Column, Text

revision, down_revision = "9001", "{REVISION}"

def upgrade():
    with op.batch_alter_table("submissions", recreate="always") as table:
        table.add_column(Column("mood", Text))
    op.execute("UPDATE submissions SET mood = 'calm'")
'''


def later_migrations(folder):
    """Ours, and one more that remakes the table which most others refer to."""
    scripts = shutil.copytree(migrating.SCRIPTS, folder / "migrations")
    (scripts / "versions" / "9001_later.py").write_text(LATER_MIGRATION)
    return scripts


def sample_history(home):
    """Five submissions to ``total``, with a row in every table."""
    home.mkdir(exist_ok=True)
    return shutil.copyfile(FORMATS / f"{REVISION}.db", home / "history.db")


def report_of(verdict):
    verdict = Verdict(verdict)
    return Report("total", "python", verdict, (Result("sample-1", verdict, 1, 1),), 1)


def record(home, text, verdict="AC", at=NOON, **details):
    with Database(home / "history.db").recording() as connection:
        source = source_from_bytes("a.py", text.encode())
        return add_submission(connection, source, report_of(verdict), at, **details)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def rows(path):
    """Everything that is history, by table."""
    names = metadata.tables.keys() - {"unfinished_rejudges"}
    return {name: sql(path, f"SELECT * FROM {name} ORDER BY 1, 2") for name in names}


def assert_sound(path):
    with closing(sqlite3.connect(path)) as connection:
        check_structure(connection)
        check_contents(connection)
    half_written = """
        SELECT id FROM submissions s WHERE verdict != 'CE' AND NOT EXISTS (
            SELECT 1 FROM judgements j WHERE submission_id = s.id AND
            (SELECT count(*) FROM results WHERE judgement_id = j.id)
                = s.tests_passed + (s.verdict != 'AC'))
    """
    assert sql(path, half_written) == []


def snapshot(folder):
    """Every name in a folder, with its time and content."""
    return {
        path: (path.lstat().st_mtime_ns, path.is_file() and path.read_bytes())
        for path in (folder, *folder.rglob("*"))
    }


def wait_for(condition, seconds=120):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)


def _overwrite_page(path, table):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)


def _foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


HARMS = {
    "garbage": (lambda path: path.write_bytes(b"not a database\n" * 999), "damaged"),
    "emptied": (lambda path: path.write_bytes(b""), "damaged"),
    "one byte": (lambda path: path.write_bytes(b"S"), "damaged"),
    "first page": (
        lambda path: path.write_bytes(bytes(4096) + path.read_bytes()[4096:]),
        "damaged",
    ),
    "half": (lambda path: path.write_bytes(path.read_bytes()[: 8 * 4096]), "damaged"),
    "last bytes": (lambda path: path.write_bytes(path.read_bytes()[:-3]), "damaged"),
    "schema": (
        lambda path: path.write_bytes(
            path.read_bytes().replace(b"CREATE TABLE", b"CREATE \xffABLE")
        ),
        "damaged",
    ),
    "page": (lambda path: _overwrite_page(path, "submissions"), "damaged"),
    "page of cases": (lambda path: _overwrite_page(path, "cases"), "damaged"),
    "failure": (lambda path: sql(path, "UPDATE judgements SET failure = x'78010203'"), "damaged"),
    "source": (lambda path: sql(path, "UPDATE sources SET content = x'41'"), "damaged"),
    "case": (lambda path: sql(path, "UPDATE cases SET input = CAST(x'ff' AS TEXT)"), "damaged"),
    "exam": (lambda path: sql(path, "UPDATE exams SET profile = '{'"), "damaged"),
    "verdict": (lambda path: sql(path, "UPDATE submissions SET verdict = 'A?'"), "damaged"),
    "newer": (lambda path: sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    "foreign": (_foreign, "not a"),
}
"""Ways to harm the sample history, each with a word that the message about it must have."""
