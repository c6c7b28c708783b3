"""The schema, its migrations, and a database of each released format."""

import shutil
import sqlite3
from datetime import datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from judge.history.cases import list_cases
from judge.history.database import Database
from judge.history.exams import exam_submissions, list_exams
from judge.history.migrating import SCRIPTS
from judge.history.records import REVISION
from judge.history.rejudges import rules_of
from judge.history.submissions import load_submission
from judge.history.tables import metadata
from judge.settings import ExamProfile
from tests.history.stores import FORMATS, assert_sound, later_migrations, rows, sample_history, sql
from tests.support import RIGHT, WRONG_ON

RELEASED = sorted(path.stem for path in FORMATS.glob("*.db"))


def test_the_revision_is_the_head_and_every_format_has_a_sample():
    scripts = ScriptDirectory(str(SCRIPTS))
    assert scripts.get_heads() == [REVISION]
    assert sorted(script.revision for script in scripts.walk_revisions()) == RELEASED


@pytest.mark.parametrize("start", [None, *RELEASED])
def test_the_migrations_make_the_tables(home, start):
    path, declared = home / "history.db", home / "declared.db"
    if start:
        shutil.copyfile(FORMATS / f"{start}.db", path)
    with Database(path).reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(declared))
    metadata.create_all(engine)
    engine.dispose()
    options = """
        SELECT name, sql LIKE '%AUTOINCREMENT%', sql LIKE '%WITHOUT ROWID%' FROM sqlite_master
        WHERE type = 'table' AND name != 'alembic_version' ORDER BY name
    """  # Alembic does not compare these.
    assert sql(path, options) == sql(declared, options)


@pytest.mark.parametrize("released", RELEASED)
def test_a_released_format_opens_whole(home, released):
    path = shutil.copyfile(FORMATS / f"{released}.db", home / "history.db")
    for (table,) in sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert sql(path, f"SELECT 1 FROM {table}"), f"the sample has no row in {table}"
    with Database(path).reading() as connection:
        wrong, right, strict, sat, imported = (load_submission(connection, n) for n in range(1, 6))
        [exam] = list_exams(connection)
        assert [each.id for each in exam_submissions(connection, exam)] == [4]
        assert [rules_of(connection, n) for n in (2, 3, 4)] == [None, exam.profile, exam.profile]
        cases = [(case.input, case.origin) for case in list_cases(connection)]
    assert_sound(path)
    assert cases == [("1\n0\n", "import"), (WRONG_ON, "submit")]
    assert exam.profile == ExamProfile(240, 10, 1, ("sys", "itertools"))
    assert exam.finished_at == datetime.fromisoformat("2026-03-02T10:00+09:00")
    assert [each.report.verdict for each in wrong.judgements] == ["WA", "WA"]
    failure = wrong.judgements[0].report.failure
    assert (failure.input, failure.expected, failure.actual) == (WRONG_ON, "77\n", "76\n")
    assert wrong.summary.note == "77부터 틀림"
    assert right.source == f"# 합 구하기\n{RIGHT}".replace("\n", "\r\n").encode("cp949")
    assert (right.summary.file, right.report.tests_passed) == ("합.py", 8)
    assert (strict.summary.strict, strict.report.verdict, sat.report.verdict) == (True, "PE", "CE")
    assert (imported.summary.origin, imported.summary.submitted_at.year) == ("import", 2023)


@pytest.mark.slow
def test_a_later_judge_keeps_a_copy_and_this_one_then_refuses(home, doomed, call, tmp_path):
    path = sample_history(home)
    before = rows(path)
    assert doomed(LATER_MIGRATIONS=str(later_migrations(tmp_path)))("history") == 0
    assert sql(path, "SELECT DISTINCT mood FROM submissions") == [("calm",)]
    assert rows(home / f"history.db.format-{REVISION}") == before
    assert "newer version" in call("history", code=3).err


@pytest.mark.slow
def test_a_failing_migration_changes_nothing(home, doomed, tmp_path):
    path, scripts = sample_history(home), later_migrations(tmp_path)
    before = path.read_bytes()
    with (scripts / "versions" / "9001_later.py").open("a") as script:
        script.write('    op.execute("DELETE FROM sources")\n')
    assert doomed(LATER_MIGRATIONS=str(scripts))("history") == 3
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_later_judge_restores_a_backup_of_this_format(home, doomed, tmp_path):
    backup = sample_history(tmp_path / "old")
    before = backup.read_bytes()
    assert doomed(LATER_MIGRATIONS=str(later_migrations(tmp_path)))("restore", backup) == 0
    assert rows(home / "history.db")["judgements"] == rows(backup)["judgements"]
    assert (list(backup.parent.iterdir()), backup.read_bytes()) == ([backup], before)
