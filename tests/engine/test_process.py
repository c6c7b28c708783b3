"""The process in which plugins run and solutions are judged, as a command's user meets it."""

import json
import os
import signal
import sys
import time

import psutil
import pytest

from tests.history.stores import assert_sound
from tests.sandbox.stage import alive, eventually
from tests.support import RIGHT, TOTAL, WRONG, add_problem

pytestmark = [
    pytest.mark.new_interpreter,
    pytest.mark.skipif(
        sys.platform != "linux", reason="only Linux ends a stuck engine with its judge"
    ),
]


def engine_of(judge):
    [engine] = psutil.Process(judge.pid).children()
    return engine


def solver_that(home, line):
    """It makes the file ``solving`` first."""
    mark = f"open({str(home / 'solving')!r}, 'w').close()"
    add_problem(home, TOTAL.replace("return sum(", f"{mark}; {line}; return sum("))
    return home / "solving"


@pytest.fixture
def watching(cli, total):
    """A judge that has recorded one submission and waits for the next."""
    with cli.start("submit", "total", cli.write("a.py", RIGHT), "--watch", "--json") as judge:
        try:
            assert json.loads(judge.stdout.readline())["id"] == 1
            yield judge
        finally:
            judge.kill()


def test_it_ends_when_the_judge_is_killed(watching):
    engine = engine_of(watching)
    watching.kill()
    assert eventually(lambda: not alive(engine.pid))


def test_it_ends_with_the_judge_even_inside_one_c_call(cli, home):
    solving = solver_that(home, "sum(range(10**10))")
    with cli.start("solve", "total", cli.write("a.in", "1\n1\n")) as judge:
        assert eventually(solving.exists)
        engine = engine_of(judge)
        judge.kill()
    assert eventually(lambda: not alive(engine.pid))


@pytest.mark.slow
def test_its_death_between_submissions_costs_nothing(watching, cli, home):
    engine = engine_of(watching)
    engine.kill()
    assert eventually(lambda: not alive(engine.pid))
    cli.write("draft", f"# 2\n{RIGHT}").replace(cli.folder / "a.py")
    second = json.loads(watching.stdout.readline())
    assert (second["verdict"], second["id"]) == ("AC", 2)
    assert_sound(home / "history.db")


def test_ctrl_c_ends_a_plugin_inside_one_c_call(cli, home):
    solving = solver_that(home, "sum(range(10**10))")
    with cli.start("solve", "total", cli.write("a.in", "1\n1\n")) as judge:
        assert eventually(solving.exists)
        engine = engine_of(judge)
        judge.send_signal(signal.SIGINT)
        assert judge.wait() == 130 and b"failed" not in judge.stderr.read()
    assert not alive(engine.pid)


@pytest.mark.slow
@pytest.mark.parametrize("whole_machine", [False, True], ids=["Ctrl-Z", "asleep"])
def test_time_spent_suspended_counts_against_no_plugin(cli, home, whole_machine):
    (home / "config.toml").write_text("plugin_seconds = 2")
    go = home / "go"
    waiting = f"iter(__import__('pathlib').Path({str(go)!r}).exists, True)"
    solving = solver_that(home, f"[__import__('time').sleep(0.01) for _ in {waiting}]")
    with cli.start("gen", "total", "--count", 3, "--out", "made") as judge:
        assert eventually(solving.exists)
        stopped = [judge.pid, *([engine_of(judge).pid] if whole_machine else [])]
        for pid in stopped:
            os.kill(pid, signal.SIGSTOP)
        time.sleep(2.5)
        for pid in stopped:
            os.kill(pid, signal.SIGCONT)
        time.sleep(0.2)
        go.touch()
        assert judge.wait() == 0, judge.stderr.read()
    assert len(list((cli.folder / "made").glob("*.ans"))) == 3


def test_a_refused_submission_makes_no_history(cli, home, total):
    cli("submit", "total", "missing.py", code=2)
    assert not list(home.glob("history*"))


@pytest.mark.slow
def test_a_submission_loads_sqlalchemy_only_the_first_time(cli, total):
    path = cli.write("a.py", WRONG)
    cli("submit", "total", path, code=1)
    imported = cli("submit", "total", path, code=1, PYTHONPROFILEIMPORTTIME="1").err
    assert "judge.history.recording" in imported and "sqlalchemy" not in imported
    assert [row["verdict"] for row in cli("history", "--json").json] == ["WA", "WA"]
