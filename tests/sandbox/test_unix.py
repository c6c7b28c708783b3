"""What the two back ends with worker processes have in common."""

import os
import resource
import signal
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from judge.errors import JudgeError
from judge.sandbox import open_runner
from judge.sandbox.api import Exceeded
from tests.sandbox.stage import alive, command, eventually, marked, run_judge


def shell(script, **options):
    return command("/bin/sh", "-c", script, **options)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["INT", "QUIT", "PIPE", "HUP", "TERM", "USR1"])
def test_signals_start_as_default_whatever_the_judge_inherited(backend, name):
    number = getattr(signal, f"SIG{name}")
    before = signal.signal(number, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_BLOCK, [number])
    try:
        runner = open_runner(1, backend)
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [number])
        signal.signal(number, before)
    with runner:
        assert runner.run(shell(f"kill -{name} $$; echo ignored")).exit_code == -number


def test_stdin_can_be_opened_by_name(runner):
    assert runner.run(command("/bin/cat", "/dev/stdin"), b"text").stdout == b"text"


def test_no_other_descriptor_is_passed_on(runner):
    script = "for n in 3 4 5 6 7 8 9; do (: <&$n) 2>/dev/null && echo $n; done; echo end"
    assert runner.run(shell(script)).stdout == b"end\n"


def test_a_signal_to_its_group_ends_only_the_run(runner, act):
    assert runner.run(shell("kill -KILL 0")).exit_code == -signal.SIGKILL
    assert runner.run(act("say", "next")).stdout == b"next\n"


def test_a_program_that_stops_itself_ends_at_last(runner):
    assert runner.run(shell("kill -STOP $$", wall_seconds=0.03)).exceeded is Exceeded.WALL


@pytest.mark.slow
@pytest.mark.parametrize("with_worker", [False, True])
def test_time_suspended_is_not_counted(backend, tmp_path, with_worker):
    script = "echo $$ >pids; until [ -e resumed ]; do sleep 0.02; done"
    with open_runner(1, backend) as runner, ThreadPoolExecutor() as pool:
        outcome = pool.submit(runner.run, shell(script, folder=tmp_path, wall_seconds=1.5))
        program = psutil.Process(marked(tmp_path / "pids")[0])
        suspended = [program.parent(), program] if with_worker else [program]
        for process in suspended:
            process.suspend()
        time.sleep(2.2)
        for process in suspended:
            process.resume()
        time.sleep(0.05)
        (tmp_path / "resumed").touch()
        assert (outcome.result().exit_code, outcome.result().exceeded) == (0, None)


def test_a_peak_between_two_polls_counts(runner, act):
    assert runner.run(act("touch", 14, memory_mb=13)).exceeded is Exceeded.MEMORY


def test_a_file_that_fills_the_disk(runner):
    outcome = runner.run(shell("exec head -c 200000000 /dev/zero >big"))
    assert outcome.exceeded is Exceeded.OUTPUT


def test_a_mess_in_scratch_is_cleared(runner):
    mess = "mkdir -p a/b/c/0/1; ln -s / root; ln -s .. a/up; mkfifo a/b/fifo; mkdir -m 0 a/shut"
    outcomes = runner.map(shell(f"ls -A; {mess}; echo made"), [b""] * 4)
    assert [outcome.stdout for outcome in outcomes] == [b"made\n"] * 4


def test_a_program_without_permission_or_interpreter(runner, tmp_path):
    program = tmp_path / "script"
    program.write_text("#!/no/such/interpreter\n")
    with pytest.raises(JudgeError, match="Permission denied"):
        runner.run(command(program))
    program.chmod(0o755)
    with pytest.raises(JudgeError, match="Could not launch"):
        runner.run(command(program))


def test_a_low_hard_stack_limit(backend, actor):
    script = "print(open_runner(1, sys.argv[1]).run(command(sys.argv[2], 'descend', 9)).stdout)"

    def lower():
        resource.setrlimit(resource.RLIMIT_STACK, (4 << 20, 4 << 20))

    with run_judge(script, backend, actor, preexec_fn=lower) as judge:
        assert judge.stdout.read() == "b'9\\n'\n"


def test_a_judge_without_standard_streams(backend, actor, tmp_path):
    script = (
        "import os; os.closerange(0, 3)\n"
        "outcome = open_runner(1, sys.argv[1]).run(command(sys.argv[2], 'echo', 0), b'ok')\n"
        "Path(sys.argv[3]).write_bytes(outcome.stdout)"
    )
    with run_judge(script, backend, actor, tmp_path / "result") as judge:
        assert judge.wait(30) == 0
    assert (tmp_path / "result").read_bytes() == b"ok"


def test_further_workers_start_only_when_needed(backend, act):
    before = set(psutil.Process().children())
    with open_runner(4, backend) as runner:
        for _ in range(3):
            runner.run(act("nap", 20))
        assert len(set(psutil.Process().children()) - before) == 1
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_lost_worker_is_the_judges_fault(backend, act, tmp_path, ending):
    sleeper = act("leave", 1, "mark", "pids", "nap", "-", folder=tmp_path)
    with open_runner(1, backend) as runner:
        outcomes = runner.map(sleeper, [b"300", b"60000"])
        next(outcomes)
        worker = psutil.Process(marked(tmp_path / "pids", 2)[1]).parent()
        family = [child.pid for child in worker.children(recursive=True)]
        worker.send_signal(ending)
        with pytest.raises(JudgeError, match="worker process ended"):
            next(outcomes)
        assert eventually(lambda: not any(map(alive, family)))
        assert runner.run(act("say", "again")).stdout == b"again\n"


def test_a_worker_that_cannot_start(backend, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with pytest.raises(JudgeError, match="No such file"):
        open_runner(1, backend)


def test_an_awkward_temporary_folder(backend, monkeypatch, tmp_path):
    folder = tmp_path / "-임시 it's #1"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    with open_runner(1, backend) as runner:
        scratch = Path(os.fsdecode(runner.run(shell("echo >a && pwd")).stdout.strip()))
    assert scratch.parent == folder.resolve()
    assert not list(folder.iterdir())


def test_the_kernels_cpu_limit_is_far_behind_the_polled_one(runner):
    assert int(runner.run(shell("ulimit -t", cpu_seconds=17)).stdout) > 3 * 17
