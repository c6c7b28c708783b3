"""Exports, tried with the real oj and BAPCtools."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from benchmarks.peers import peer
from tests.authoring.tutorial import follow
from tests.support import RIGHT, TOTAL, WRONG, add_problem
from tests.toolchains import need

pytestmark = [pytest.mark.installs, pytest.mark.slow]


@pytest.fixture(params=["total", "night-lamps"])
def problem(request, home, tmp_path, monkeypatch):
    """The folder of a token-checked problem or of the tutorial's, with solutions of both kinds."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))  # peer() sets it for good otherwise
    if request.param == "night-lamps":
        return follow(tmp_path, monkeypatch, only=("new", "lock"))[0].folder
    folder = add_problem(home, TOTAL.replace(", extra_time=False", ""))
    files = {
        "solutions/right.py": RIGHT,
        "wrong/capped.py": f"# WA: caps the values\n{WRONG}",
        "wrong/second.py": f"# RE: reads a third line\n{RIGHT}input()\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder


def call(*command, cwd):
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])  # noqa: PTH120
    own = dict.fromkeys(("TMPDIR", "HOME", "XDG_CONFIG_HOME"), os.environ["JUDGE_HOME"])
    env = {**os.environ, **own, "PATH": path}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    return done.returncode, re.sub(r"\x1b\[[\d;]*m", "", done.stdout + done.stderr)


def test_oj_gives_our_verdicts_with_the_command_that_we_print(cli, problem):
    said = cli("problem", "export", problem.name, "--out", "tests", code=0).out
    _, *words, _ = shlex.split(said.partition("Try it: ")[2])
    words[words.index("-t") + 1] = "60"  # oj limits wall time, which a busy machine stretches
    count = re.search(r"(\d+) tests", said)[1]
    for kind, ending in {"solutions": f"test success: {count} cases", "wrong": "WA"}.items():
        solution = shlex.join([sys.executable, str(min((problem / kind).iterdir()))])
        code, log = call(peer("oj"), *words, solution, cwd=cli.folder)
        assert code == (kind == "wrong") and ending in log and "Traceback" not in log, log


def test_bapctools_accepts_a_package_and_gives_each_solution_its_verdict(cli, problem):
    need("g++")
    run = cli("problem", "export", problem.name, "--out", "pkg", "--format", "kattis", code=0)
    assert "Warning" not in run.err
    code, log = call(peer("bt"), "validate", "-B", cwd=cli.folder / "pkg")
    assert code == 0 and "Input validation: Done" in log, log
    code, log = call(peer("bt"), "run", "-B", "-G", "--timeout", "60", cwd=cli.folder / "pkg")
    verdicts = dict(re.findall(r"(?m)^\w+/(\w+)\S*: +([A-Z]+) ", log))
    expected = {
        "total": {"right": "AC", "capped": "WA", "second": "RTE"},
        "night-lamps": {"from_the_right": "AC", "lamp_on_the_house": "WA"},
    }
    assert (code, verdicts) == (0, {"reference": "AC", **expected[problem.name]}), log
