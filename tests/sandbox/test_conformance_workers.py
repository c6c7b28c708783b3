"""Parallel runs, and the end of a runner or its judge, on every back end."""

import itertools
import os
import signal
import sys
import time
import tracemalloc
from contextlib import closing

import psutil
import pytest

from judge.errors import JudgeError
from judge.sandbox import open_runner
from tests.sandbox.stage import alive, command, eventually, marked, run_judge


def numbers(outcomes):
    return [int(outcome.stdout) for outcome in outcomes]


def test_outcomes_come_in_order(runner, act):
    inputs = [b"%d\n%d" % (200 if n == 0 else 0, n) for n in range(12)]
    assert numbers(runner.map(act("nap", "-", "echo", 0), inputs)) == list(range(12))
    assert list(runner.map(act("echo", 0), [])) == []


@pytest.mark.slow
def test_workers_run_side_by_side(runner, act, tmp_path):
    """The first run is still asleep when later ones start, and closing the map ends it."""
    sleeper = act("mark", "pids", "nap", "-", folder=tmp_path)
    with closing(runner.map(sleeper, [b"1500", b"60000", b"60000"])) as outcomes:
        next(outcomes)
        pids = marked(tmp_path / "pids", 3)
        assert sum(map(alive, pids)) == 2
    assert eventually(lambda: not any(map(alive, pids)))
    assert runner.run(act("say", "after")).stdout == b"after\n"


def test_a_piped_run_talks_until_it_is_ended(runner, act, tmp_path):
    (stdin, requests), (replies, stdout) = os.pipe(), os.pipe()
    end = runner.start(act("mark", "pids", "say", "hi", "nap", "-", folder=tmp_path), stdin, stdout)
    with os.fdopen(requests, "wb", buffering=0) as writer, os.fdopen(replies, "rb") as reader:
        [pid] = marked(tmp_path / "pids")
        assert reader.readline().strip() == b"hi"
        writer.write(b"60000\n")
        assert runner.run(act("say", "beside")).stdout == b"beside\n" and alive(pid)
        end()
        assert reader.read() == b""
    assert eventually(lambda: not alive(pid))


@pytest.mark.parametrize("words", [("exit", 3), ("touch", 200, "nap", 60000)], ids=str)
def test_a_piped_run_that_ends_or_passes_a_limit_closes_its_pipe(runner, act, words):
    (stdin, requests), (replies, stdout) = os.pipe(), os.pipe()
    end = runner.start(act(*words, memory_mb=64, wall_seconds=100), stdin, stdout)
    with os.fdopen(requests, "wb"), os.fdopen(replies, "rb") as reader:
        started = time.monotonic()
        assert reader.read() == b"" and time.monotonic() - started < 59
    end()


def test_inputs_are_drawn_a_bounded_number_ahead(runner, act):
    drawn = itertools.count()
    inputs = (b"500" if n == 0 else b"0" for n in drawn)
    with closing(runner.map(act("nap", "-"), inputs)) as outcomes:
        next(outcomes)
    assert next(drawn) <= 32 * runner.jobs + 1


@pytest.mark.slow
def test_large_outputs_do_not_pile_up_behind_a_slow_run(runner, act):
    inputs = [b"1000\n1"] + [b"0\n8192"] * 24
    tracemalloc.start()
    try:
        sizes = [len(each.stdout) for each in runner.map(act("nap", "-", "flood", "-"), inputs)]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert sizes == [1024] + [8 << 20] * 24
    assert peak < 100 << 20


def test_run_does_not_wait_for_an_unfinished_map(runner, act):
    with closing(runner.map(act("nap", "-"), [b"0"] + [b"60000"] * 5)) as outcomes:
        next(outcomes)
        assert runner.run(act("say", "between")).stdout == b"between\n"


def test_inputs_may_come_from_the_same_runner(runner, act):
    generated = (runner.run(act("say", n)).stdout for n in range(8))
    relayed = (outcome.stdout for outcome in runner.map(act("echo", 0), generated))
    assert numbers(runner.map(act("echo", 1), relayed)) == list(range(8))


def test_an_error_from_the_inputs_comes_in_its_turn(runner, act):
    def inputs():
        yield from (b"0", b"1")
        raise KeyError("generator")

    outcomes = runner.map(act("echo", 0), inputs())
    assert numbers(itertools.islice(outcomes, 2)) == [0, 1]
    with pytest.raises(KeyError):
        next(outcomes)


def test_a_map_of_a_missing_program(runner, tmp_path):
    with pytest.raises(JudgeError, match="Could not launch"):
        list(runner.map(command(tmp_path / "absent"), [b""] * 3))


def test_closing_the_runner_ends_its_runs(backend, act, tmp_path):
    with open_runner(1, backend) as runner:
        outcomes = runner.map(act("mark", "pids", "nap", "-", folder=tmp_path), [b"300", b"60000"])
        next(outcomes)
        pids = marked(tmp_path / "pids", 2)
    assert not any(map(alive, pids))
    with pytest.raises(JudgeError):
        next(outcomes)


JUDGE = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
backend, actor, folder = sys.argv[1:]
runner = open_runner(2, backend)
sleeper = command(actor, "leave", 1, "mark", "pids", "nap", 60000, folder=Path(folder))
try:
    list(runner.map(sleeper, [b""] * 4))
except KeyboardInterrupt:
    pass
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "ending", ["SIGTERM"] if sys.platform == "win32" else ["SIGINT", "SIGTERM", "SIGKILL"]
)
def test_nothing_outlives_the_judge(backend, actor, tmp_path, ending):
    with run_judge(JUDGE, backend, actor, tmp_path) as judge:
        try:
            pids = marked(tmp_path / "pids", 2)
            pids += [child.pid for child in psutil.Process(judge.pid).children(recursive=True)]
        finally:
            judge.send_signal(getattr(signal, ending))
    assert eventually(lambda: not any(map(alive, pids)))
