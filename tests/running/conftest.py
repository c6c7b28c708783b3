import pytest

from judge.running.process import open_runner
from tests.running.bench import Bench


@pytest.fixture(scope="module")
def bench():
    with open_runner(1) as runner:
        yield Bench(runner)
