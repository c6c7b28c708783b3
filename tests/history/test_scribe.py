"""The process that `submit` writes its history from."""

import json
import sys

import psutil
import pytest

from tests.history.stores import assert_sound
from tests.sandbox.stage import alive, eventually
from tests.support import RIGHT

pytestmark = [
    pytest.mark.new_interpreter,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks one"),
]


@pytest.fixture
def watching(cli, total):
    """A judge that has recorded one submission and waits for the next, and its scribe."""
    with cli.start("submit", "total", cli.write("a.py", RIGHT), "--watch", "--json") as judge:
        try:
            assert json.loads(judge.stdout.readline())["id"] == 1
            parent = psutil.Process(judge.pid)
            [scribe] = [child for child in parent.children() if child.cmdline() == parent.cmdline()]
            yield judge, scribe
        finally:
            judge.kill()


def test_it_ends_when_the_judge_is_killed(watching):
    judge, scribe = watching
    judge.kill()
    assert eventually(lambda: not alive(scribe.pid))


def test_its_death_costs_no_verdict_and_no_later_submission(watching, cli, home):
    judge, scribe = watching
    scribe.kill()
    assert eventually(lambda: not alive(scribe.pid))

    def save(source):
        cli.write("draft", source).replace(cli.folder / "a.py")
        return json.loads(judge.stdout.readline())

    lost = save(f"# 2\n{RIGHT}")
    assert (lost["verdict"], lost["id"]) == ("AC", None) and "not saved" in lost["warnings"][0]
    assert save(f"# 3\n{RIGHT}")["id"] == 2
    assert_sound(home / "history.db")


def test_a_refused_submission_makes_no_history(cli, home, total):
    cli("submit", "total", "missing.py", code=2)
    assert not list(home.glob("history*"))
