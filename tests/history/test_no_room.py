"""A full disk and a read-only home."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.history.stores import assert_sound, later_migrations, rows, sample_history
from tests.support import COMMAND, RIGHT, WRONG, WRONG_ON, Run, add_problem
from tests.toolchains import missing

pytestmark = [pytest.mark.new_interpreter, pytest.mark.slow]

UNSHARE = ["unshare", "--map-root-user", "--mount"]


def can_mount(folder):
    probe = [*UNSHARE, "mount", "-t", "tmpfs", "tmpfs", folder]
    return shutil.which("unshare") and subprocess.run(probe, capture_output=True).returncode == 0


def runner(prefix, cli, **options):
    def run(*arguments, code=0, command=COMMAND, stdin=b"", **env):
        done = subprocess.run(
            [*prefix, *command, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            env=os.environ | env,
            cwd=cli.folder,
            timeout=300,
            **options,
        )
        assert done.returncode == code and b"Traceback" not in done.stderr, done
        return Run(done.returncode, done.stdout, done.stderr.decode())

    return run


@pytest.fixture
def read_only(cli, home, total):
    """Runs the judge where it cannot write to its home, even as root."""
    (home / "cache").unlink(missing_ok=True)
    if can_mount(home):
        script = 'mount --bind "$0" "$0" && mount -o remount,bind,ro "$0" && exec "$@"'
        return runner([*UNSHARE, "sh", "-c", script, home], cli)
    if os.name != "posix" or (os.geteuid() == 0 and not shutil.which("setpriv")):
        missing("a folder cannot be made read-only here")
    script = 'chmod -R a-w "$0"; "$@"; status=$?; chmod -R u+w "$0"; exit $status'
    powerless = [] if os.geteuid() else ["setpriv", "--bounding-set=-dac_override"]
    return runner(["sh", "-c", script, home, *powerless], cli)


@contextmanager
def small_disk(cli, home):
    """Mounts 1 MB on the home. Gives a runner that sees it, and the path to it from outside."""
    if not can_mount(home):
        missing("a private file system cannot be mounted here")
    script = 'mount -t tmpfs -o size=1m tmpfs "$0" && echo && exec cat'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*UNSHARE, "sh", "-c", script, home], **pipes) as holder:
        holder.stdout.readline()
        enter = ["nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        disk = Path(f"/proc/{holder.pid}/root{home}")
        add_problem(disk)
        shutil.copy(home / "config.toml", disk)
        yield runner([*enter, f"--wd={cli.folder}"], cli), disk


def fill(disk, *, leaving=0):
    (disk / "filler").unlink(missing_ok=True)
    (disk / "filler").write_bytes(b"x" * (shutil.disk_usage(disk).free - leaving))


def test_a_read_only_home(cli, home, read_only):
    file = cli.write("old/total.py", f"# new\n{WRONG}")
    assert "was not saved" in read_only("submit", file, code=1).err
    path = sample_history(home)
    before = path.read_bytes()
    run = read_only("submit", file, "--json", code=1)
    assert (run.json["id"], run.json["failure"]["test"]) == (None, "saved-1")
    assert "was not saved" in run.err and "read-only" in run.err
    assert len(read_only("history", "--json").json) == 5
    assert "read-only" in read_only("import", "old", code=3).err
    read_only("backup", "out.db")
    assert path.read_bytes() == before and rows(cli.folder / "out.db") == rows(path)


def test_a_read_only_home_shows_what_a_killed_judge_left_in_the_log(home, read_only, tmp_path):
    with closing(sqlite3.connect(sample_history(tmp_path), isolation_level=None)) as killed:
        killed.execute("UPDATE submissions SET note = 'last words'")
        for name in ("history.db", "history.db-wal"):
            shutil.copyfile(tmp_path / name, home / name)
    assert {row["note"] for row in read_only("history", "--json").json} == {"last words"}


def test_a_later_judge_reads_a_read_only_home_of_this_format(home, read_only, tmp_path):
    sample_history(home)
    order = f'{{"arguments": ["inspect", "1"], "home": "{home}", "step": 0, "tear_at": 0}}\n'
    run = read_only(
        command=[sys.executable, "-P", Path(__file__).with_name("doomed.py")],
        stdin=order.encode(),
        LATER_MIGRATIONS=str(later_migrations(tmp_path)),
        TMPDIR=str(tmp_path),
    )
    assert (run.out, run.err) == ("0\n", "")


def test_a_full_disk(cli, home, tmp_path):
    sample, file = sample_history(tmp_path), cli.write("old/total.py", f"# new\n{WRONG}")
    with small_disk(cli, home) as (run, disk):
        fill(disk)
        assert "was not saved" in run("submit", file, code=1).err  # There is no database yet.
        fill(disk, leaving=sample.stat().st_size)
        shutil.copyfile(sample, disk / "history.db")
        for room in (40 << 10, 0):  # The first is enough to begin a transaction.
            fill(disk, leaving=room)
            judged = run("submit", file, "--json", code=1).json
            assert (judged["id"], judged["failure"]["input"]) == (None, WRONG_ON)
            assert "was not saved" in judged["warnings"][0] and "full" in judged["warnings"][0]
        assert len(run("history", "--json").json) == 5
        assert "full" in run("backup", home / "copy.db", code=2).err
        assert not list(disk.glob("*copy*")) + list(disk.glob(".*"))
        run("backup", "out.db")
        fill(disk, leaving=200 << 10)
        run("list")  # Or the index of the problems would take the room below.
        fill(disk, leaving=40 << 10)
        stopped = run("import", "old", code=3)
        assert "NOT SAVED" in stopped.out and "WA" in stopped.out and "full" in stopped.err
        (disk / "filler").unlink()
        assert run("submit", file, "--json", code=1).json["id"] == 6
    assert rows(cli.folder / "out.db") == rows(sample)


def test_a_limit_on_the_size_of_files(cli, home, total):
    if os.name != "posix":
        missing("this system has no limit on the size of files")
    path = sample_history(home)
    before = rows(path)
    file = cli.write("a.py", RIGHT)
    cli("run", "total", file, code=0)
    run = runner(["sh", "-c", 'ulimit -S -f 72; exec "$@"', "sh"], cli)("submit", "total", file)
    assert "Accepted" in run.out and "was not saved" in run.err
    assert_sound(path)
    assert rows(path) == before


def test_a_file_that_finds_no_room_is_not_left_empty(cli, home):
    if not can_mount(cli.folder):
        missing("a private file system cannot be mounted here")
    script = """mount -t tmpfs -o size=4k tmpfs "$0" && cd "$0" && echo > filler
        "$@"; status=$?; find . -type f; exit $status"""
    run = runner([*UNSHARE, "sh", "-c", script, cli.folder], cli)
    for command in (
        "new cctv",
        "gen cctv --out made",
        "show cctv --html a.html",
        "problem new a --dir .",
    ):
        refused = run(*command.split(), code=2)
        assert "No space left" in refused.err and refused.out == "./filler\n", command
