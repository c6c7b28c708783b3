import pytest

from judge.api import Judge


@pytest.fixture
def judge(cli, monkeypatch):
    """Works in the folder of `cli`, so that the two can be compared."""
    monkeypatch.chdir(cli.folder)
    with Judge() as judge:
        yield judge
