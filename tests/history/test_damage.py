"""A history that is damaged, of a newer format, or not one at all."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from judge.history import database
from tests.history.stores import HARMS, sample_history, sql
from tests.support import RIGHT, WRONG, WRONG_ON

pytestmark = pytest.mark.new_interpreter

READERS = {"page of cases": "case list", "case": "case list", "exam": "exam status"}


@pytest.mark.slow
@pytest.mark.parametrize("kind", HARMS)
def test_it_is_named_and_left_alone_and_the_verdict_is_given(cli, call, home, total, kind):
    (harm, word), path = HARMS[kind], sample_history(home)
    good = shutil.copyfile(path, cli.folder / "good.db")
    harm(path)
    before = path.read_bytes()
    cli.write("old/total.py", RIGHT)
    judged = call("submit", "old/total.py", "--json").json
    assert (judged["verdict"], judged["id"]) == ("AC", None)
    assert "not saved" in judged["warnings"][0] and word in judged["warnings"][0]
    reader = READERS.get(kind, "inspect 1")
    for command in (reader, "import old", "rejudge", "backup new.db", "restore good.db"):
        message = call(*command.split(), code=3).err
        assert word in message and str(path) in message and "left as it is" in message, command
    assert path.read_bytes() == before
    assert [file.name for file in home.glob("history*")] == ["history.db"]
    assert {file.name for file in cli.folder.iterdir()} == {"old", good.name}


@pytest.mark.slow
def test_the_counterexample_is_still_shown_and_the_advice_works(cli, call, home, total):
    path = sample_history(home)
    call("backup", "good.db")
    HARMS["page"][0](path)
    run = cli("submit", "total", cli.write("a.py", WRONG), code=1)
    assert "Smallest failing input" in run.out and "was not saved" in run.err
    assert "judge repair" in run.err and "judge restore" in call("repair").out
    call("restore", "good.db")
    assert call("inspect", 1, "--json").json["failure"]["input"] == WRONG_ON


def test_a_newer_judges_log_is_not_folded_into_the_file(cli, call, home, total, tmp_path):
    with closing(sqlite3.connect(sample_history(tmp_path), isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        files = [shutil.copyfile(tmp_path / n, home / n) for n in ("history.db", "history.db-wal")]
    before = [file.read_bytes() for file in files]
    assert "newer version" in call("history", code=3).err
    assert "newer version" in call("submit", "total", cli.write("a.py", RIGHT)).err
    assert [file.read_bytes() for file in files] == before


@pytest.fixture
def large(cli, call, home, total, monkeypatch):
    """A history that counts as large, as a submission left it."""
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 0)
    path = sample_history(home)
    call("submit", "total", cli.write("a.py", RIGHT))
    return path


@pytest.mark.slow
@pytest.mark.parametrize("kind", HARMS)
def test_a_large_history_that_was_changed_from_outside_is_left_alone(call, large, kind):
    harm, word = HARMS[kind]
    harm(large)
    before = large.read_bytes()
    judged = call("submit", "total", "a.py", "--json").json
    assert (judged["verdict"], judged["id"]) == ("AC", None) and word in judged["warnings"][0]
    assert large.read_bytes() == before


@pytest.mark.slow
def test_damage_that_keeps_a_large_files_date_is_found_by_long_commands(call, large):
    status = large.stat()
    sql(large, "UPDATE cases SET input = '1\n55\n'")
    os.utime(large, ns=(status.st_atime_ns, status.st_mtime_ns))
    judged = call("submit", "total", "a.py", "--json").json
    assert judged["id"] == 7 and "saved cases were not tried" in judged["warnings"][0]
    assert "damaged" in call("rejudge", code=3).err
