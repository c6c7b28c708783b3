"""An account with a Korean name or a space, and the cache's hold on a folder."""

import shutil

import pytest

pytestmark = pytest.mark.slow

SCRIPT = """
import os, sys, tempfile
from judge.building import cache
from judge.sandbox import open_runner
from tests.sandbox.stage import command

tempfile.tempdir = os.environ["JUDGE_HOME"]
folder = cache.cached_folder("kind", "key", lambda folder: None)
with open_runner(1) as runner:
    show = "import os; print(os.environ['TMP'])"
    print(runner.run(command(sys.executable, "-c", show, folder=folder)).stdout.decode().strip())
try:
    folder.rename(folder.with_name("moved"))
except PermissionError:
    print("held")
cache.trim_cache(0)
print(folder.exists())
"""


def test_a_compiler_gets_a_plain_temporary_folder(wine, tmp_path):
    profile = tmp_path / "홍 길동"
    profile.mkdir()
    done = wine.python("-c", SCRIPT, JUDGE_HOME=wine.path(profile))
    assert done.returncode == 0, done.stderr
    temporary, *rest = done.stdout.splitlines()
    assert (temporary.isascii(), " " in temporary) == (True, False)
    assert rest == ["held", "False"]


def test_mingw_works_from_a_korean_profile(wine, tmp_path):
    profile = tmp_path / "홍 길동"
    profile.mkdir()
    shutil.copytree(wine.root / "gcc/Library/mingw-w64", profile / "mingw64")
    script = """
import sys
from judge.diagnosis.self_test import self_test
from judge.languages.c import C
from judge.sandbox import open_runner
from judge.settings import Settings

with open_runner(1) as runner:
    status = self_test(C, runner, Settings(toolchains={"gcc": sys.argv[1]}))
print(ascii((status.ok, status.detail, status.path.isascii())))
"""
    gcc = wine.path(profile / "mingw64/bin/gcc.exe")
    done = wine.python("-c", script, gcc, JUDGE_HOME=wine.path(profile))
    assert done.stdout.strip() == "(True, '', False)", done.stderr
