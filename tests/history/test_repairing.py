"""``judge repair``."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from judge.api import Judge
from judge.history.database import Database
from judge.history.migrating import migrate
from judge.history.repairing import repair
from tests.history.stores import (
    HARMS,
    _overwrite_page,
    record,
    rows,
    sample_history,
    sql,
)
from tests.support import RIGHT, ROOT

LEFT = {
    "garbage": (0, 0, 0),
    "emptied": (0, 0, 0),
    "one byte": (0, 0, 0),
    "page": (0, 2, 1),
    "page of cases": (5, 0, 1),
    "case": (5, 0, 1),
    "exam": (5, 2, 0),
    "first page": (5, 2, 1),
    "schema": (5, 2, 1),
    "failure": (5, 2, 1),
    "source": (5, 2, 1),
    "verdict": (5, 2, 1),
    "last bytes": (5, 2, 1),
    "half": (5, 0, 1),
}
"""The submissions, cases and exams that outlive each harm."""


def read_everything(home):
    with Judge(home) as judge:
        whole = [judge.submission(row.id).to_json() for row in judge.history()]
        assert judge.repair().damaged_file is None
        return len(whole), len(judge.cases())


@pytest.mark.slow
@pytest.mark.parametrize("kind", [kind for kind in HARMS if HARMS[kind][1] == "damaged"])
def test_what_can_be_read_is_saved_and_the_file_is_kept(call, home, kind):
    HARMS[kind][0](path := sample_history(home))
    before = path.read_bytes()
    done = call("repair", "--json").json
    assert (done["submissions"], done["cases"], done["exams"]) == LEFT[kind]
    assert done["without_source"] == (5 if kind == "source" else 0)
    assert (home / "history.db.damaged-1").read_bytes() == before
    assert read_everything(home) == LEFT[kind][:2]


@pytest.mark.parametrize("kind", ["newer", "foreign"])
def test_a_file_that_is_not_ours_to_mend_is_left_alone(call, home, kind):
    HARMS[kind][0](path := sample_history(home))
    before = path.read_bytes()
    assert HARMS[kind][1] in call("repair", code=3).err and path.read_bytes() == before


def test_a_sound_or_absent_history_is_left_alone(call, home):
    assert "no history" in call("repair", code=2).err
    before = rows(path := sample_history(home))
    assert "sound: 5 submissions" in call("repair").out
    assert rows(path) == before and not list(home.glob("*damaged*"))


@pytest.mark.parametrize("kind", ["first page", "schema", "last bytes"])
def test_the_first_format_is_mended_and_migrated(call, home, tmp_path, kind):
    released = ROOT / "tests" / "released" / "stored" / "home" / "history.db"
    migrate(whole := shutil.copyfile(released, tmp_path / "history.db"))
    HARMS[kind][0](shutil.copyfile(released, home / "history.db"))
    call("repair")
    mended, before = rows(home / "history.db"), rows(whole)
    assert all(mended[table] == before[table] for table in ("judgements", "cases", "results"))
    assert [row[:6] for row in mended["submissions"]] == [row[:6] for row in before["submissions"]]


def test_a_backup_fills_in_what_was_lost(call, home):
    before = rows(path := sample_history(home))
    call("backup", "good.db")
    for table in ("sources", "judgements", "exams"):
        _overwrite_page(path, table)
    assert "The code of 5 submissions" in call("repair").out
    call("restore", "good.db")
    with Judge() as judge:
        assert judge.submission(1).report.failure.input and judge.submission(1).source
    assert rows(path)["submissions"] == before["submissions"]


@pytest.mark.slow
def test_rows_beyond_a_bad_page_and_in_the_log_are_saved(home, tmp_path):
    for number in range(150):
        record(tmp_path, f"# {number}")
    source = tmp_path / "history.db"
    leaf = "SELECT pageno, ncell FROM dbstat WHERE name = 'submissions' AND pagetype = 'leaf'"
    page, cells = sql(source, leaf)[1]
    with closing(sqlite3.connect(source, isolation_level=None)) as killed:
        killed.execute("UPDATE submissions SET note = 'last words' WHERE id = 150")
        for name in ("history.db", "history.db-wal"):
            shutil.copyfile(tmp_path / name, home / name)
    with (home / "history.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    held = repair(Database(home / "history.db")).held
    assert (held.submissions, held.notes) == (150 - cells, 1)
    assert (home / "history.db.damaged-1-wal").stat().st_size


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_damage_leaves_a_history_that_can_be_read(home, seed):
    data, rng = bytearray(sample_history(home).read_bytes()), random.Random(seed)
    used = [at for at in range(100, len(data)) if data[at]]
    for at in rng.sample(used, 4 + 10 * (seed % 3)):
        data[at] = rng.randrange(256)
    (home / "history.db").write_bytes(data[:-1])
    held = repair(Database(home / "history.db")).held
    assert read_everything(home) == (held.submissions, held.cases)


def test_the_next_submission_is_saved(call, cli, home, total):
    (home / "history.db").touch()
    unsaved = call("submit", "total", cli.write("a.py", RIGHT), "--json").json
    assert unsaved["id"] is None and "0 bytes" in unsaved["warnings"][0]
    call("repair")
    assert call("submit", "total", "a.py", "--json").json["id"] == 1


def test_what_was_lost_is_said_to_be_lost(call, home, total):
    path = sample_history(home)
    for table in ("results", "sources"):
        _overwrite_page(path, table)
    call("repair")
    assert "details were lost" in call("inspect", 2, "--json").json["warnings"][0]
    assert "code was lost" in call("rejudge", "--id", 2, "--json").json[0]["reason"]
