"""A pool of residents gives each input its own answer, whatever becomes of its processes."""

import sys
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from judge.sandbox import open_runner
from judge.sandbox.residents import ResidentPool
from tests.sandbox.stage import command

# It echoes each input, but for those that tell it to end, to hang or to talk nonsense.
ECHO = """
import sys, time
print("ready", flush=True)
while size := sys.stdin.buffer.readline():
    data = sys.stdin.buffer.read(int(size))
    if data == b"end": break
    if data == b"hang": time.sleep(30)
    sys.stdout.buffer.write(b"?\\n" if data == b"junk" else b"0 %d\\n%b" % (len(data), data))
    sys.stdout.flush()
"""


@pytest.fixture
def pool_of():
    def pool_of(script=ECHO):
        python = Path(sys._base_executable).resolve()
        resident = command(python, "-ISc", script, readable=[Path(sys.base_prefix)])
        return closing(ResidentPool(runner, resident, 3))

    with open_runner(1) as runner:
        yield pool_of


def printed(outcomes):
    return [outcome and outcome.stdout for outcome in outcomes]


@pytest.mark.parametrize(
    "trouble", [b"end", b"junk", pytest.param(b"hang", marks=pytest.mark.slow)]
)
def test_a_lost_process_costs_only_the_input_that_it_was_on(pool_of, trouble):
    inputs = [trouble if number in (30, 31, 90) else b"%d" % number for number in range(200)]
    with pool_of() as pool:
        answers = printed(islice(pool.map(inputs, 3 if trouble == b"hang" else 60), len(inputs)))
    assert answers == [None if each == trouble else each for each in inputs]


def test_answers_to_a_map_that_was_left_reach_no_later_one(pool_of):
    with pool_of() as pool:
        with closing(pool.map((b"old %d" % number for number in range(999)), 9)) as outcomes:
            assert len(list(islice(outcomes, 60))) == 60
        assert printed(pool.map([b"a", b"x" * 300_000, b"c"], 9)) == [b"a", b"x" * 300_000, b"c"]


@pytest.mark.parametrize("script", [ECHO, "pass"], ids=["keeps ending", "never starts"])
def test_a_pool_that_does_not_pay_closes(pool_of, script):
    with pool_of(script) as pool:
        answers = list(pool.map([b"end"] * 50, 9))
        assert pool.closed and answers == [None] * (4 if script == ECHO else 1)
