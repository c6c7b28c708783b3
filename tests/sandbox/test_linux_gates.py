"""The launcher's waiting processes start only when they are told to."""

import sys

import psutil
import pytest

from judge.sandbox import open_runner
from judge.sandbox.api import Exceeded
from tests.sandbox.stage import command, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's launcher")


@pytest.mark.slow
def test_a_run_that_is_ended_at_its_gate_lets_no_later_one_start_early():
    cat = command("/bin/sh", "-c", "/bin/cat; echo end; /bin/sleep 0.05", wall_seconds=0.4)
    before = set(psutil.Process().children())
    with open_runner(1, "linux") as runner:
        assert runner.run(cat, b"first\n").stdout == b"first\nend\n"
        [worker] = set(psutil.Process().children()) - before
        eventually(lambda: len(worker.children(recursive=True)) == 3)
        [waiting] = (each for each in worker.children(recursive=True) if not each.children())
        eventually(lambda: waiting.status() == psutil.STATUS_SLEEPING)
        waiting.suspend()  # As on a busy machine, it is killed before it reads its line.
        eventually(lambda: waiting.status() == psutil.STATUS_STOPPED)
        assert runner.run(cat, b"never\n").exceeded is Exceeded.WALL
        for data in (b"1\n", b"2\n", b"3\n"):
            assert runner.run(cat, data).stdout == data + b"end\n"
