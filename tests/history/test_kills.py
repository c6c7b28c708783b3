"""Judges that run at once, and judges that are killed."""

import shutil
import signal
from itertools import count

import pytest

from judge.history.database import Database
from judge.history.records import REVISION
from tests.history.stores import assert_sound, later_migrations, rows, sample_history, sql
from tests.support import RIGHT, WRONG, WRONG_ON

pytestmark = [pytest.mark.new_interpreter, pytest.mark.slow]

KILLED = -9


def recovered(home, tmp_path):
    """A copy, opened as the judge would. The original's log is left for the next command."""
    folder = tmp_path / "recovered"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in home.glob("history.db*"):
        shutil.copy(file, folder)
    with Database(folder / "history.db").reading():
        pass
    assert_sound(folder / "history.db")
    return folder / "history.db"


@pytest.mark.parametrize("earlier", [0, 5])
def test_eight_submissions_at_once(cli, home, total, earlier):
    if earlier:
        sample_history(home)
    files = [cli.write(f"{n}.py", f"# {n}\n{RIGHT}") for n in range(8)]
    judges = [cli.start("submit", "total", file, "--jobs", 1) for file in files]
    for judge in judges:
        _, err = judge.communicate(timeout=300)
        assert (judge.returncode, b"not saved" in err) == (0, False), err
    path = home / "history.db"
    query = "SELECT content FROM submissions JOIN sources ON hash = source_hash WHERE id > ?"
    assert sorted(sql(path, query, earlier)) == [(file.read_bytes(),) for file in files]
    assert_sound(path)


def test_a_kill_at_each_step_of_a_submission(cli, home, total, doomed, tmp_path):
    cli.write("a.py", "print(-1)")
    run, states = doomed(), []
    for step in count(1):
        for file in home.glob("history.db*"):
            file.unlink()
        sql(sample_history(home), "DELETE FROM cases")
        before = rows(home / "history.db")
        status = run("submit", "total", "a.py", step=step)
        after = rows(recovered(home, tmp_path))
        assert all(set(before[table]) <= set(after[table]) for table in before)
        states.append((len(after["submissions"]), [case[-1] for case in after["cases"]]))
        if status != KILLED:
            break
    assert status == 1 and step > 12
    assert states == sorted(states)
    assert (states[0], states[-1]) == ((5, []), (6, ["1\n0\n"])) and (6, []) in states


def test_a_kill_in_the_middle_of_writing_a_commit(cli, home, total, doomed, tmp_path):
    cli.write("a.py", RIGHT)
    run, before = doomed(), rows(sample_history(home))
    for size in (20, 3000, 13_000, 30_000):
        assert run("submit", "total", "a.py", tear_at=size) == -signal.SIGXFSZ
        assert (home / "history.db-wal").stat().st_size == size
        assert rows(recovered(home, tmp_path)) == before
    assert run("submit", "total", "a.py") == 0
    assert len(rows(home / "history.db")["submissions"]) == 6


def test_a_killed_import_goes_on(cli, home, total, doomed, tmp_path):
    for number, source in enumerate((WRONG, RIGHT, "def (\n", f"# again\n{RIGHT}")):
        cli.write(f"old/total/{number}.py", source)
    sample_history(home)
    run, counts = doomed(), set()
    for step in count(4, 3):
        status = run("import", "old", "--jobs", "1", step=step)
        counts.add(len(rows(recovered(home, tmp_path))["submissions"]))
        if status != KILLED:
            break
    assert status == 0 and len(counts) >= 3
    imported = sql(home / "history.db", "SELECT file, verdict FROM submissions WHERE id > 5")
    # The sample has the first file already.
    assert sorted(imported) == [("1.py", "AC"), ("2.py", "CE"), ("3.py", "AC")]


def test_a_kill_at_each_step_of_the_first_migration(cli, total, home, doomed, tmp_path):
    cli.write("case.txt", WRONG_ON)
    run = doomed()
    for step in count(1):
        for file in home.glob("history.db*"):
            file.unlink()
        status = run("case", "add", "total", "case.txt", step=step)
        assert len(rows(recovered(home, tmp_path))["cases"]) <= 1
        if status != KILLED:
            break
    assert status == 0 and step > 20


def test_a_kill_at_each_step_of_a_later_migration(doomed, tmp_path):
    run = doomed(LATER_MIGRATIONS=str(later_migrations(tmp_path)))
    for step in count(1):
        home = tmp_path / str(step)
        path = sample_history(home)
        before = rows(path)
        status = run("history", step=step, home=home)
        assert run("history", home=home) == 0
        after = rows(path)
        assert after.pop("submissions") == [(*row, "calm") for row in before["submissions"]]
        assert after == {table: before[table] for table in after}
        assert rows(home / f"history.db.format-{REVISION}") == before
        if status != KILLED:
            break
    assert status == 0 and step > 12


def test_a_kill_at_any_step_of_a_restore_adds_all_or_nothing(home, doomed, tmp_path):
    backup, run = sample_history(tmp_path / "old"), doomed()
    with Database(home / "history.db").writing():
        pass
    empty = rows(home / "history.db")
    for step in count(1, 2):
        status = run("restore", backup, step=step)
        assert rows(recovered(home, tmp_path)) in (empty, rows(backup))
        if status != KILLED:
            break
    assert status == 0 and step > 20 and rows(home / "history.db") == rows(backup)
