import pytest

from tests.solving.why.tides import PROBLEM


@pytest.fixture
def tides(home):
    (home / "config.toml").write_text("shrink_seconds = 120\n")
    folder = home / "problems" / "tides"
    (folder / "samples").mkdir(parents=True)
    (folder / "problem.py").write_text(PROBLEM, encoding="utf-8")
    (folder / "samples" / "1.in").write_text("2 2 1\n1 2\n3 4\n")
    (folder / "samples" / "1.ans").write_text("23\n")
    return folder
