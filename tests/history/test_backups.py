import os
import shutil
import subprocess
import sys
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.grading.results import Failure
from judge.history.database import Database
from judge.history.merging import merged_note
from judge.history.recording import replace_failure
from judge.history.submissions import add_judgement, load_submission
from tests.history.stores import (
    HARMS,
    NOON,
    assert_sound,
    record,
    report_of,
    rows,
    sample_history,
    snapshot,
    sql,
    wait_for,
)
from tests.support import ROOT

WRITER = """
import pathlib, sys
from tests.history.stores import record
home = pathlib.Path(sys.argv[1])
for number in range(5000):
    if (home / "enough").exists():
        break
    record(home, f"# {sys.argv[2]} {number}")
"""


def test_another_home_gets_the_same_history(cli, call, home, tmp_path):
    path, file = sample_history(home), cli.folder / "새 폴더 #1?" / "100% 백업.db"
    held = call("backup", file, "--json").json
    assert held == {"file": str(file), "submissions": 5, "notes": 1, "cases": 2, "exams": 1}
    file.chmod(0o444)
    before = snapshot(file.parent)
    assert "Added 5 submissions" in cli("restore", file, JUDGE_HOME=str(tmp_path), code=0).out
    assert "already" in call("restore", file, JUDGE_HOME=tmp_path).out
    assert rows(tmp_path / "history.db") == rows(path)
    assert snapshot(file.parent) == before and len(before) == 2


@pytest.mark.slow
def test_a_backup_while_others_write(cli, call, home, tmp_path):
    path = sample_history(home)
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, home, n], cwd=ROOT) for n in "ab"]
    taken = [5]
    try:
        for number in range(4):
            wait_for(lambda: len(sql(path, "SELECT id FROM submissions")) > taken[-1])
            taken.append(call("backup", f"{number}.db", "--json").json["submissions"])
        assert [writer.poll() for writer in writers] == [None, None]
    finally:
        (home / "enough").touch()
        assert [writer.wait() for writer in writers] == [0, 0]
    for number, held in enumerate(taken[1:]):
        call("restore", f"{number}.db", JUDGE_HOME=tmp_path)
        assert_sound(tmp_path / "history.db")
        assert rows(tmp_path / "history.db")["submissions"] == rows(path)["submissions"][:held]


def test_a_backup_overwrites_only_when_told_to(cli, call, home):
    assert "no history" in call("backup", "a.db", code=2).err
    path, file = sample_history(home), cli.write("a.db", "precious")
    before = path.read_bytes()
    assert "--force" in call("backup", file, code=2).err
    assert "Cannot write" in call("backup", file / "b.db", code=2).err
    assert "Cannot write" in call("backup", "x" * 300, code=2).err
    assert "is a folder" in call("backup", cli.folder, "--force", code=2).err
    for own in (path, f"{path}-wal"):
        assert "the history itself" in call("backup", own, "--force", code=2).err
    assert (file.read_text(), path.read_bytes()) == ("precious", before)
    call("backup", file, "--force")
    assert rows(file) == rows(path) and list(cli.folder.iterdir()) == [file]


def test_a_backup_where_there_are_no_hard_links(cli, call, home, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    path = sample_history(home)
    call("backup", "a.db")
    assert rows(cli.folder / "a.db") == rows(path)


def test_restoring_over_history_keeps_both(call, home, tmp_path):
    backup = sample_history(tmp_path)
    now = {"JUDGE_NOW": "2026-01-01T09:00+09:00"}
    call("exam", "start", "-p", "cctv", **now)
    call("exam", "finish", **now)
    record(home, "# mine", exam_id=1)
    record(home, "# mine too", "WA")
    path = home / "history.db"
    before = rows(path)
    added = call("restore", backup, "--json").json
    assert (added["submissions"], added["renumbered"], added["exams"]) == (5, 2, 1)
    after = rows(path)
    assert all(set(before[table]) <= set(after[table]) for table in before)
    with Database(path).reading() as ours, Database(backup).reading() as theirs:
        for old, new in {1: 6, 2: 7, 3: 3, 4: 4, 5: 5}.items():
            was, is_now = load_submission(theirs, old), load_submission(ours, new)
            assert (was.source, was.judgements) == (is_now.source, is_now.judgements)
            assert was.summary._replace(id=new, exam_id=2 if old == 4 else None) == is_now.summary
    call("restore", backup)
    call("restore", path)
    assert rows(path) == after


def test_two_homes_that_went_their_own_ways(call, home, tmp_path):
    ours, theirs = sample_history(home), sample_history(tmp_path)
    sql(ours, "UPDATE exams SET finished_at = NULL")
    for path, note, verdict, days in ((ours, "here", "TLE", 2), (theirs, "there", "WA", 1)):
        sql(path, "UPDATE submissions SET note = ? WHERE id = 1", note)
        with Database(path).writing() as connection:
            add_judgement(connection, 2, report_of(verdict), NOON + timedelta(days))
        record(path.parent, "# imported on both", origin="import", merges=True)
    with Database(ours).recording() as connection:
        replace_failure(connection, 1, Failure("not shrunk yet"))
    call("restore", theirs)
    call("restore", ours, JUDGE_HOME=tmp_path)
    for path in (ours, theirs):
        with Database(path).reading() as connection:
            noted, rejudged = load_submission(connection, 1), load_submission(connection, 2)
        assert sorted(noted.summary.note.split("\n")) == ["here", "there"]
        assert noted.judgements[0].report.failure.shrunk_from
        assert [each.report.verdict for each in rejudged.judgements] == ["AC", "WA", "TLE"]
        assert rejudged.summary.verdict == "TLE"
        assert len(rows(path)["submissions"]) == 6
    assert rows(ours)["exams"] == rows(theirs)["exams"]


@given(st.text("ab\n", max_size=6), st.text("ab\n", max_size=6))
def test_merging_notes_loses_no_line_and_settles(ours, theirs):
    merged = merged_note(ours, theirs)
    assert merged.startswith(ours) and set(theirs.split()) <= set(merged.split())
    assert merged_note(merged, theirs) == merged


def test_a_restore_does_not_end_a_running_exam(call, home, tmp_path):
    backup, now = sample_history(tmp_path), "2026-03-02T08:00+09:00"
    call("exam", "start", "-p", "cctv", JUDGE_NOW=now)
    before = rows(home / "history.db")
    assert "exam finish" in call("restore", backup, JUDGE_NOW=now, code=2).err
    assert rows(home / "history.db") == before


@pytest.mark.parametrize("kind", HARMS)
def test_a_bad_backup_is_refused(call, home, tmp_path, kind):
    (harm, word), backup = HARMS[kind], sample_history(tmp_path)
    harm(backup)
    before = snapshot(tmp_path)
    message = call("restore", backup, code=2).err
    headless = kind in ("garbage", "emptied", "one byte", "first page")
    assert ("not a backup" if headless else word) in message and str(backup) in message
    assert snapshot(tmp_path) == before and not (home / "history.db").exists()


def test_a_file_that_is_no_backup_at_all(cli, call):
    assert "No such file" in call("restore", "gone.db", code=2).err
    for file in (cli.folder, cli.write("empty.db", "")):
        assert "not a backup" in call("restore", file, code=2).err


def test_a_backup_can_simply_be_put_in_place(cli, call, home):
    path = sample_history(home)
    call("backup", "a.db")
    shutil.copyfile(cli.folder / "a.db", path)
    assert record(home, "# next") == 6
    assert sql(path, "PRAGMA journal_mode") == [("wal",)]
