"""What one run does and measures, on every back end."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from judge.errors import JudgeError, RequestError
from judge.sandbox import open_runner
from judge.sandbox.api import KEPT_OUTPUT_BYTES, Exceeded
from tests.sandbox.stage import SUFFIX, alive, command

FIVE_MB = b"".join(b"%099d\n" % line for line in range(50_000))


def test_streams_and_exit_code(runner, act):
    outcome = runner.run(act("echo", 0, "warn", "careful", "exit", 3), b"one\r\ntwo")
    assert (outcome.stdout, outcome.stderr) == (b"one\r\ntwo", b"careful\n")
    assert (outcome.exit_code, outcome.exceeded) == (3, None)


def test_it_is_known_whether_the_input_was_read(runner, act):
    runs = (runner.run(act(*words), b"one\n") for words in (("echo", 0), ("say", "hi")))
    assert [outcome.input_read for outcome in runs] == [True, False]


@pytest.mark.parametrize("code", [1, 2, 126, 127, 137])
def test_a_shells_exit_codes_are_the_programs_own(runner, act, code):
    assert runner.run(act("exit", code)).exit_code == code


def test_arguments_arrive_untouched(runner, act):
    words = ["", "two words", "it's", '"quoted"', "$HOME", "back\\", "--", "a;b"]
    outcome = runner.run(act(*(part for word in words for part in ("say", word))))
    assert outcome.stdout.decode().splitlines() == words


def test_an_awkward_path(runner, actor, tmp_path):
    folder = tmp_path / "-백준 it's #1\u2005$x"
    folder.mkdir()
    program = shutil.copy(actor, folder / f"감시 1{SUFFIX}")
    assert runner.run(command(program, "mark", "made", folder=folder)).exit_code == 0
    assert (folder / "made").exists()


def test_a_crash_keeps_the_output_so_far(runner, act):
    outcome = runner.run(act("say", "so far", "crash", 0))
    assert (outcome.stdout, outcome.exceeded) == (b"so far\n", None)
    assert outcome.exit_code == (0xC0000005 if sys.platform == "win32" else -signal.SIGSEGV)


def test_large_input_echoed_or_ignored(runner, act):
    assert runner.run(act("echo", 0), FIVE_MB).stdout == FIVE_MB
    assert runner.run(act("say", "no"), FIVE_MB).stdout == b"no\n"
    assert runner.run(act("echo", 0)).stdout == b""


def test_the_environment_is_minimal(backend, act, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    with open_runner(1, backend) as runner:
        outcome = runner.run(act("env", "SECRET", "env", "GIVEN", env={"GIVEN": "a b"}))
    assert outcome.stdout == b"unset\na b\n"


def test_scratch_is_writable_and_empty_each_time(runner, act):
    outcomes = runner.map(act("exists", "left", "mark", "left", "exists", "left"), [b""] * 5)
    assert [outcome.stdout for outcome in outcomes] == [b"0\n1\n"] * 5


def test_home_is_scratch_and_goes_with_the_runner(backend, act):
    with open_runner(1, backend) as runner:
        home, temporary = runner.run(act("env", "HOME", "env", "TMPDIR")).stdout.splitlines()
    assert home == temporary != b"unset"
    assert not os.path.lexists(home)


def test_cpu_time_is_measured_and_sleep_is_not(runner, act):
    # Wine tells a process's time only while it lives, so there the program waits to be polled.
    linger = 500 if sys.platform == "win32" else 0
    assert 190 <= runner.run(act("spin", 200, "nap", linger)).cpu_ms < 1000
    assert runner.run(act("nap", 500)).cpu_ms < 400


def test_an_endless_loop(runner, act):
    outcome = runner.run(act("spin", 60_000, cpu_seconds=0.3))
    assert outcome.exceeded is Exceeded.CPU
    assert 300 <= outcome.cpu_ms < 5000


def test_childrens_cpu_time_is_summed(runner, act):
    both = act("spinner", 300, "spinner", 300, "nap", 60_000, cpu_seconds=0.45, wall_seconds=10)
    assert runner.run(both).exceeded is Exceeded.CPU


def test_a_sleeper_is_stopped_soon(runner, act):
    started = time.monotonic()
    assert runner.run(act("nap", 60_000, wall_seconds=0.6)).exceeded is Exceeded.WALL
    assert 0.6 <= time.monotonic() - started < 10


@pytest.mark.slow
def test_a_busy_machine_gives_no_time_out(runner, act, actor):
    """The program has a quarter of a core, so its wall time is well over the wall limit."""
    hogs = [subprocess.Popen([actor, "spin", "20000"]) for _ in range(3 * min(os.cpu_count(), 8))]
    try:
        outcome = runner.run(act("spin", 500, cpu_seconds=0.9, wall_seconds=0.9))
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert (outcome.exceeded, outcome.exit_code) == (None, 0)


def test_peak_memory_is_measured(runner, act):
    outcome = runner.run(act("touch", 60, "nap", 300))
    assert outcome.exceeded is None
    assert 60 << 10 <= outcome.memory_kb < 90 << 10


def test_the_judges_memory_is_not_billed(backend, act):
    ballast = b"x" * (300 << 20)
    with open_runner(1, backend) as runner:
        outcome = runner.run(act("say", "hi"), ballast[: 20 << 20])
    assert 0 < outcome.memory_kb < (4 << 10 if backend == "linux" else 20 << 10)


def test_too_much_memory(runner, act):
    assert runner.run(act("hold", 100, memory_mb=64)).exceeded is Exceeded.MEMORY


def test_childrens_memory_is_summed(runner, act):
    both = act("holder", 60, "holder", 60, "nap", 60_000, memory_mb=110, wall_seconds=10)
    assert runner.run(both).exceeded is Exceeded.MEMORY


def test_an_untouched_array_is_free(runner, actor):
    outcome = runner.run(command(actor.with_name(f"untouched{SUFFIX}"), "nap", 50, memory_mb=64))
    assert (outcome.exceeded, outcome.exit_code) == (None, 0)


def test_deep_recursion(runner, act):
    assert runner.run(act("descend", 1_000_000)).stdout == b"1000000\n"


@pytest.mark.parametrize("flood", ["flood", "flood-stderr"])
def test_endless_printing(runner, act, flood):
    outcome = runner.run(act(flood, 1 << 20, "nap", 60_000, wall_seconds=10))
    assert outcome.exceeded is Exceeded.OUTPUT
    assert KEPT_OUTPUT_BYTES // 2 < len(outcome.stdout + outcome.stderr) <= KEPT_OUTPUT_BYTES


def test_the_output_limit_is_exact(runner, act):
    assert runner.run(act("flood", 1, output_bytes=1024)).exceeded is None
    assert runner.run(act("flood", 1, output_bytes=1023)).exceeded is Exceeded.OUTPUT


def test_long_stderr_keeps_both_ends(runner, act):
    outcome = runner.run(act("warn", "first", "flood-stderr", 500, "warn", "last"))
    assert outcome.exceeded is None
    assert outcome.stderr.startswith(b"first\n") and outcome.stderr.endswith(b"last\n")
    assert len(outcome.stderr) <= KEPT_OUTPUT_BYTES


def test_too_many_processes(runner, act):
    # Wine's server can crash if a child is ended as it starts, so there the first poll is late.
    late = {"poll_seconds": 1} if sys.platform == "win32" else {}
    outcome = runner.run(act("sleepers", 6, "nap", 60_000, processes=3, wall_seconds=10, **late))
    assert outcome.exceeded is Exceeded.PROCESSES


def test_children_left_behind_are_ended(runner, act):
    outcome = runner.run(act("leave", 0, "leave", 1))
    children = [int(word) for word in outcome.stdout.split()]
    assert (outcome.exit_code, len(children), all(children)) == (0, 2, True)
    assert not any(map(alive, children))


@pytest.mark.parametrize("content", [None, b"", b"not a program\n", b"\x7fELF\0\0cut short"])
def test_a_program_that_cannot_be_launched(runner, act, tmp_path, content):
    program = tmp_path / f"broken{SUFFIX}"
    if content is not None:
        program.write_bytes(content)
        program.chmod(0o755)
    with pytest.raises(JudgeError, match=r"Could not launch .*broken"):
        runner.run(command(program))
    assert runner.run(act("say", "next")).stdout == b"next\n"


def test_a_missing_working_folder(runner, act, tmp_path):
    with pytest.raises(JudgeError, match="Could not launch"):
        runner.run(act("say", "hi", folder=tmp_path / "gone"))


def test_protections_say_why_they_are_lacking(runner):
    protections = {each.id: each for each in runner.protections()}
    assert all(protections[name].enforced for name in ("limits", "processes", "cleanup"))
    assert all(each.detail for each in protections.values() if not each.enforced)
    assert runner.name == "linux" or not protections["network"].enforced


def test_the_environment_names_the_back_end(backend, monkeypatch):
    monkeypatch.setenv("JUDGE_BACKEND", backend)
    with open_runner(1) as runner:
        assert runner.name == backend
    monkeypatch.setenv("JUDGE_BACKEND", "plan9")
    with pytest.raises(RequestError, match="plan9"):
        open_runner(1)
