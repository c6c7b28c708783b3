import json
import os
import signal
import unicodedata
from pathlib import Path

import psutil
import pytest

from judge.languages.java import JAVA
from tests.history.stores import record, snapshot, sql, wait_for
from tests.support import RIGHT, TOTAL, WRONG, WRONG_ON, add_problem
from tests.toolchains import missing, need


def by_name(run):
    return {Path(row["file"]).as_posix().split("/", 1)[1]: row for row in run.json}


@pytest.mark.slow
def test_a_folder_is_judged_recorded_and_left_as_it_was(cli, call, home, total):
    hub = unicodedata.normalize("NFD", "백준/Gold/91234.\u2005합\u2005구하기/합\u2005구하기.py")
    files = {
        hub: RIGHT.replace("\n", "\r\n"),
        "week1/91234.py": WRONG,
        "week2/91234 copy.py": WRONG,
        "week2/91234 empty.py": "",
        "week2/91234 binary.py": b"\0\1\2",
        "week2/91234.kt": "fun main() {}",
        "week2/31907.py": RIGHT,
        "SWEA/91234.py": RIGHT,
    }
    unlisted = ["91234/README.md", "91234/input.txt", "91234/._a.py", "91234/__init__.py"]
    unlisted += [f"{folder}/91234.py" for folder in (".idea", "build", "node_modules", "env")]
    for at, (name, text) in enumerate({**files, **dict.fromkeys(unlisted, "print(1)")}.items()):
        os.utime(cli.write(f"old/{name}", text), (1_700_000_000 + at,) * 2)
    cli.write("old/env/pyvenv.cfg", "")
    before = snapshot(cli.folder)

    planned = by_name(call("import", "old", "--dry-run", "--json"))
    assert not (home / "history.db").exists()
    done = by_name(cli("import", "old", "--json", "--jobs", 2, code=0, TZ="KST-9"))
    assert {name: row["verdict"] or row["skipped"] for name, row in done.items()} == dict(
        zip(
            files,
            [
                "AC",
                "WA",
                "duplicate",
                "unreadable",
                "unreadable",
                "unavailable",
                "unrecognised",
                "unrecognised",
            ],
            strict=True,
        )
    )
    for name, row in done.items():
        assert row["problem"] == planned[name]["problem"] == (None if row["skipped"] else "total")
        assert planned[name]["verdict"] is None and bool(row["reason"]) == bool(row["skipped"])
    assert done[hub]["submitted_at"] == "2023-11-15T07:13:20+09:00"
    assert done["week1/91234.py"]["failure"]["input"] == WRONG_ON
    assert sql(home / "history.db", "SELECT input, origin FROM cases") == [(WRONG_ON, "import")]
    assert call("inspect", done[hub]["id"], "--source").raw == files[hub].encode()
    assert snapshot(cli.folder) == before


@pytest.mark.slow
def test_the_summary(cli, call, total):
    cli.write("old/91234.py", RIGHT)
    cli.write("old/91234 \x1b[31m.py" if os.name == "posix" else "old/91234 b.py", WRONG)
    cli.write("old/1000.py", RIGHT)
    assert "Would judge 2 files and skip 1" in call("import", "old", "--dry-run").out
    out = call("import", "old").out
    assert "1 accepted (1 problem), 1 failing, 1 skipped" in out and "\x1b" not in out
    assert "Input: 1 / 77" in out and "not a problem of this judge" in out


@pytest.mark.slow
def test_nothing_is_added_twice(cli, call, home, total):
    by_hand = record(home, RIGHT)
    cli.write("old/91234.py", RIGHT.replace("\n", "\r\n"))
    cli.write("old/total.py", WRONG)
    judges = [cli.start("import", "old") for _ in range(2)]
    assert [(judge.communicate(), judge.returncode)[1] for judge in judges] == [0, 0]
    (cli.folder / "old").rename(cli.folder / "moved")
    again = call("import", "moved", "--json").json
    assert [(row["skipped"], row["id"]) for row in again] == [
        ("duplicate", by_hand),
        ("duplicate", 2),
    ]
    assert len(call("history", "--json").json) == 2


def test_folders_above_name_no_problem_but_can_name_another_site(cli, call, total):
    for name in ("91234/old/a.py", "SWEA/D3/91234.py"):
        cli.write(name, RIGHT)
    for folder, problem in (("91234", "total"), ("91234/old", None), ("SWEA/D3", None)):
        assert call("import", folder, "--dry-run", "--json").json[0]["problem"] == problem


def test_links_pipes_and_starters(cli, call, total):
    if os.name != "posix":
        missing("this system has no links or named pipes")
    old = cli.write("old/a/91234.py", RIGHT).parents[1]
    (old / "a" / "loop").symlink_to(old)
    (old / "outside").symlink_to(cli.write("elsewhere/91234.py", WRONG).parent)
    (old / "91234 gone.py").symlink_to("nowhere")
    os.mkfifo(old / "91234 pipe.py")
    call("new", "total")
    (cli.folder / "submissions" / "total.py").rename(old / "total.py")
    found = by_name(call("import", "old", "--dry-run", "--json"))
    assert [name for name, row in found.items() if row["problem"]] == ["a/91234.py"]
    assert len(found) == 5 and "elsewhere" in found["outside"]["reason"]


def test_a_starter_of_an_earlier_release_is_skipped(cli, call, total):
    cli.write("old/total.java", JAVA.former_starters[0])
    (row,) = call("import", "old", "--dry-run", "--json").json
    assert "untouched starter" in row["reason"]


def test_a_bad_folder_argument(cli, call):
    assert "No such folder" in call("import", "gone", code=2).err
    assert "judge submit" in call("import", cli.write("a.py", RIGHT), code=2).err
    (cli.folder / "empty").mkdir()
    assert call("import", "empty", "--json").json == []


@pytest.mark.slow
def test_a_fault_skips_only_its_own_file(cli, call, home, total):
    (home / "config.toml").write_text('plugin_seconds = 3\n[toolchains]\nrustc = "/no/such/rustc"')
    bodies = {"raises": "1 / 0", "dies": "__import__('os')._exit(7)", "hangs": "while True: pass"}
    for name, body in bodies.items():
        source = TOTAL.replace('"total"', repr(name)).replace('("91234", "합 구하기")', "()")
        add_problem(home, source.replace("return sum(case.values)", body), name)
    add_problem(home, "def broken(:", "unloadable")
    for name in (*bodies, "unloadable", "total"):
        cli.write(f"old/{name}.py", RIGHT)
    cli.write("old/total.rs", "fn main() { todo!() }")
    done = by_name(call("import", "old", "--json", "--jobs", 2))
    assert done.pop("total.py")["verdict"] == "AC"
    assert done.pop("total.rs")["skipped"] == "toolchain"
    assert {row["skipped"] for row in done.values()} == {"fault"}
    words = {"raises": "ZeroDiv", "dies": "status 7", "hangs": "3 s", "unloadable": "SyntaxError"}
    assert all(word in done[f"{name}.py"]["reason"] for name, word in words.items())
    assert len(call("history", "--json").json) == 1


def test_a_module_in_the_current_folder_is_not_imported(cli, call, total):
    cli.write("queue.py", "raise SystemExit('imported')")
    cli.write("total.py", RIGHT)
    assert [row["verdict"] for row in call("import", ".", "--json").json] == [None, "AC"]


@pytest.mark.slow
def test_python_that_times_out_is_tried_under_pypy(cli, call, home):
    need("pypy3")
    add_problem(home, TOTAL.replace("seconds=1,", "seconds=0.5,"))
    cli.write("old/total fast.py", f"import sys\nwhile 'PyPy' not in sys.version: pass\n{RIGHT}")
    cli.write("old/total slow.py", "while True: pass")
    fast, slow = call("import", "old", "--json", "--jobs", 2).json
    assert (fast["verdict"], fast["language"]) == ("AC", "pypy") and "PyPy" in fast["warnings"][-1]
    assert (slow["verdict"], slow["language"]) == ("TLE", "python")
    assert {row["skipped"] for row in call("import", "old", "--json").json} == {"duplicate"}


@pytest.mark.slow
def test_an_exams_problems_wait_until_it_is_over(cli, call, total):
    cli.write("old/total.py", WRONG)
    call("exam", "start", "-p", "total")
    [row] = call("import", "old", "--json").json
    assert (row["skipped"], row["verdict"], row["failure"]) == ("exam", None, None)
    assert "judge exam finish" in call("import", "old").out
    call("exam", "finish")
    assert call("import", "old", "--json").json[0]["verdict"] == "WA"


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize("number", ["SIGINT", "SIGKILL"])
def test_it_stops_cleanly_and_goes_on(cli, call, home, total, number):
    record(home, "# so that there is a database to watch")
    os.utime(cli.write("old/total.py", RIGHT), (1_700_000_000,) * 2)
    cli.write("old/total slow.py", "import time; time.sleep(600)")
    (home / "config.toml").write_text("time_scale = 100")
    judge = cli.start("import", "old", "--json", "--jobs", 2, start_new_session=True)
    wait_for(lambda: len(sql(home / "history.db", "SELECT id FROM submissions")) == 2)
    children = psutil.Process(judge.pid).children(recursive=True)
    os.killpg(judge.pid, getattr(signal, number))
    out, err = judge.communicate(timeout=60)
    assert children and b"Traceback" not in err

    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(lambda: all(map(is_gone, children)), 30)
    if number == "SIGINT":
        assert judge.returncode == 130 and b"same command" in err
        assert [row["verdict"] or row["skipped"] for row in json.loads(out)] == ["stopped", "AC"]
    left = call("import", "old", "--dry-run", "--json").json
    assert [row["skipped"] for row in left] == [None, "duplicate"]
