"""The dates of imported files, from real repositories."""

import os
import shutil
import subprocess
import unicodedata
from datetime import UTC, datetime

import pytest

from judge.study.importing.dating import Calendar
from tests.history.stores import snapshot
from tests.toolchains import need

NOW = datetime(2026, 1, 1, tzinfo=UTC)
FILE_YEAR = 2025


class Repository:
    def __init__(self, folder, *options):
        need("git")
        self.folder = folder
        folder.mkdir(exist_ok=True)
        self.git("init", "--initial-branch=main", *options)

    def git(self, *arguments, year=2000, stdin=b""):
        env = {"GIT_AUTHOR_DATE": f"{year}-06-01T12:00:00+0900", "GIT_CONFIG_GLOBAL": os.devnull}
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        command = ["git", "-C", self.folder, *who, *arguments]
        return subprocess.run(
            command, env=os.environ | env, input=stdin, capture_output=True
        ).stdout

    def write(self, name, text):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
        os.utime(file, (datetime(FILE_YEAR, 6, 1).timestamp(),) * 2)
        return file

    def commit(self, year):
        self.git("add", "--all")
        self.git("commit", "--message=work", year=year)


@pytest.fixture
def repository(tmp_path):
    return Repository(tmp_path / "저장소")


def years(*files, warnings=0):
    calendar = Calendar(NOW)
    found = [calendar.date(file, file.read_bytes()).at.year for file in files]
    assert len(calendar.warnings) == warnings, calendar.warnings
    return found


def test_any_name_and_one_call(repository, monkeypatch):
    names = ["백준/15683.\u2005감시/감시.py", unicodedata.normalize("NFD", "뱀.py"), "-it's #1.py"]
    names += ['"quoted"\t\n1999\n.py'] if os.name == "posix" else []
    files = []
    for year, name in enumerate(names, 2011):
        files.append(repository.write(name, f"# {year}\n"))
        repository.commit(year)
    calls, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *a, **k: calls.append(a) or run(*a, **k))
    assert years(*files) == list(range(2011, 2011 + len(names))) and len(calls) == 1


def test_a_move_keeps_the_date_and_an_edit_does_not(repository):
    write = repository.write
    moved, edited, dirty, crlf = (write(f"{n}.py", f"# {n}\n") for n in range(4))
    repository.commit(2011)
    moved = moved.rename(write("sorted/0.py", "").with_name("zero.py"))
    write("1.py", "# fixed\n")
    repository.commit(2012)
    write("2.py", "# not committed\n"), write("3.py", "# 3\r\n")
    untracked = write("4.py", "# new\n")
    assert years(moved, edited, dirty, crlf, untracked) == [2011, 2012, FILE_YEAR, 2011, FILE_YEAR]


def test_content_that_a_merge_made(repository):
    file = repository.write("a.py", "# base\n")
    repository.commit(2011)
    for branch in ("one", "two"):
        repository.git("switch", "--create", branch, "main")
        repository.write("a.py", f"# {branch}\n")
        repository.commit(2012)
    repository.git("merge", "one")
    repository.write("a.py", "# both\n")
    repository.commit(2013)
    assert years(file) == [2013]


def test_nested_empty_and_future_repositories(repository, monkeypatch):
    inner = Repository(repository.folder / "inner", "--object-format=sha256")
    files = [repository.write("a.py", "# no commit yet\n"), inner.write("b.py", "# b\n")]
    inner.commit(2011)
    files.append(inner.write("c.py", "# c\n"))
    inner.commit(2090)
    monkeypatch.setenv("GIT_DIR", "/no/such/folder")
    assert years(*files) == [FILE_YEAR, 2011, NOW.year]


def test_without_a_working_git(repository, monkeypatch, tmp_path):
    file = repository.write("a.py", "# a\n")
    repository.commit(2011)
    assert years(shutil.copy2(file, tmp_path / "a.py")) == [FILE_YEAR]
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        assert years(file, file, warnings=1) == [FILE_YEAR] * 2
    (repository.folder / ".git" / "HEAD").write_text("nonsense")
    assert years(file, warnings=1) == [FILE_YEAR]


@pytest.mark.skipif(os.name != "posix", reason="a shell script")
def test_git_writes_nothing_and_runs_nothing_that_is_configured(repository, tmp_path):
    git, file = repository.git, repository.write("a.py", "# a\n")
    repository.write(".gitattributes", "* diff=trap filter=trap\n")
    repository.commit(2011)
    signature = b"\ngpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----\n\n"
    signed = git("cat-file", "commit", "HEAD").replace(b"\n\n", signature, 1)
    git("update-ref", "HEAD", git("hash-object", "-wtcommit", "--stdin", stdin=signed).strip())
    tree = git("rev-parse", "HEAD^{tree}").decode().strip()
    trap = tmp_path / "trap"
    trap.write_text(f"#!/bin/sh\ntouch '{tmp_path}/sprung'\n")
    trap.chmod(0o755)
    programs = "core.fsmonitor core.pager gpg.program diff.external diff.trap.textconv"
    for key in (*programs.split(), "filter.trap.clean", "remote.origin.uploadpack"):
        git("config", key, trap)
    for key in ("log.showSignature", "color.ui", "remote.origin.promisor"):
        git("config", key, "true")
    git("config", "remote.origin.url", tmp_path)
    git("config", "i18n.logOutputEncoding", "UTF-16")
    before = snapshot(tmp_path)
    assert years(file) == [2011] and snapshot(tmp_path) == before

    (repository.folder / ".git" / "objects" / tree[:2] / tree[2:]).unlink()  # as in a partial clone
    before = snapshot(tmp_path)
    assert years(file, warnings=1) == [FILE_YEAR] and snapshot(tmp_path) == before
