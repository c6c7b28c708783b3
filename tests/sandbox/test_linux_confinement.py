"""What a run may not do on Linux, tried only on files, sockets and processes of the test's own."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from judge.sandbox import open_runner
from judge.sandbox.worker import kernel
from tests.sandbox.stage import CHECKOUT, alive, command, eventually, marked, run_judge
from tests.toolchains import missing

PYTHON = Path(sys.executable).resolve()
ATTEMPT = """
import os, sys
try:
    exec(sys.argv[1])
except OSError as error:
    print("denied" if error.errno in (1, 13, 18, 38) else error)
else:
    print("allowed")
"""
CHANGES = [
    "open(path, 'w')",
    "open(path, 'a')",
    "open(path + '.new', 'w')",
    "os.open(path, os.O_RDONLY | os.O_TRUNC)",
    "os.truncate(path, 0)",
    "os.unlink(path)",
    "os.rename(path, 'stolen')",
    "os.link(path, 'linked')",
    "os.mkdir(path + '.folder')",
    "os.chmod(path, 0)",
    "os.fchmod(os.open(path, os.O_RDONLY), 0)",
    "os.chown(path, os.getuid(), os.getgid())",
    "os.utime(path, (0, 0))",
    "os.setxattr(path, 'user.note', b'x')",
]


@pytest.fixture(scope="module")
def backend():
    features = kernel.features()
    if not (features["landlock"] and features["seccomp"]):
        missing("this kernel lacks Landlock or seccomp")
    return "linux"


@pytest.fixture
def secret(tmp_path):
    path = tmp_path / "answer"
    path.write_text("42")
    return path


def attempt(runner, code, path="", readable=(), **options):
    argv = (PYTHON, "-IS", "-c", ATTEMPT, f"path = {str(path)!r}; {code}")
    outcome = runner.run(command(*argv, readable=[Path(sys.base_prefix), *readable], **options))
    return (outcome.stdout + outcome.stderr).decode().strip()


@pytest.mark.parametrize("without", ["", "landlock2"])
def test_a_readable_file_cannot_be_changed(backend, secret, monkeypatch, without):
    monkeypatch.setenv("JUDGE_WITHOUT", without)
    before = secret.stat()
    with open_runner(1, backend) as runner:
        results = {code: attempt(runner, code, secret, [secret.parent]) for code in CHANGES}
    assert results == dict.fromkeys(CHANGES, "denied")
    assert secret.stat().st_ctime_ns == before.st_ctime_ns
    assert list(secret.parent.iterdir()) == [secret]


def test_each_command_has_only_its_own_permissions(runner, secret):
    for _ in range(2):
        assert attempt(runner, "open(path)", secret) == "denied"
        assert attempt(runner, "open(path)", secret, [secret]) == "allowed"
        assert attempt(runner, "open(path, 'a')", secret, folder=secret.parent) == "allowed"
        assert attempt(runner, "open(path, 'a')", secret, [secret]) == "denied"
        assert attempt(runner, "os.listdir(path)", secret.parent, [secret]) == "denied"
        assert attempt(runner, "os.symlink(path, 'a'); open('a')", secret) == "denied"


def test_a_program_rebuilt_in_place_still_runs(runner, actor, tmp_path):
    for _ in range(2):
        Path(shutil.copy(actor, tmp_path / "new")).replace(tmp_path / "program")
        assert runner.run(command(tmp_path / "program", "say", "hi")).stdout == b"hi\n"


@pytest.mark.parametrize("entry", ["environ", "mem", "maps", "fd/{fd}", "root{secret}"])
def test_the_judges_process_is_closed(runner, secret, entry):
    with secret.open() as file:
        path = f"/proc/{os.getpid()}/" + entry.format(fd=file.fileno(), secret=secret)
        assert attempt(runner, "open(path, 'rb').read(1)", path) == "denied"


def test_private_folders_inside_a_readable_one(backend, tmp_path, monkeypatch):
    """As when JUDGE_HOME or the checkout lies under /opt."""
    home = tmp_path / "apps" / "judge"
    files = [home / "history.db", home / "cache" / "build" / "program", tmp_path / "apps" / "tool"]
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    monkeypatch.setenv("JUDGE_HOME", str(home))
    readable = [tmp_path, files[1].parent, CHECKOUT.parent]
    with open_runner(1, backend) as runner:
        results = [attempt(runner, "open(path)", file, readable) for file in files]
        assert attempt(runner, "open(path)", CHECKOUT / "pyproject.toml", readable) == "denied"
    assert results == ["denied", "allowed", "allowed"]


def test_no_connection_reaches_a_local_server(runner, tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
    ):
        udp.bind(("127.0.0.1", 0))
        local.bind(f"\0judge-test-{os.getpid()}")
        for code in (
            f"socket().connect({tcp.getsockname()})",
            f"socket(type=SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socketpair(type=SOCK_DGRAM)[0].sendto(b'x', {local.getsockname()})",
        ):
            assert attempt(runner, f"from socket import *; {code}") == "denied"
    assert attempt(runner, "import socket; socket.socketpair()") == "allowed"


def test_no_io_uring(runner):
    code = (
        "import ctypes; libc = ctypes.CDLL(None, use_errno=True); libc.syscall(425, 0, None); "
        "raise OSError(ctypes.get_errno(), 'io_uring_setup')"
    )
    assert attempt(runner, code) == "denied"


@pytest.mark.parametrize("without", ["", "landlock6"])
def test_no_signal_reaches_the_judge_or_its_worker(backend, monkeypatch, without):
    monkeypatch.setenv("JUDGE_WITHOUT", without)
    with open_runner(1, backend) as runner:
        assert attempt(runner, f"os.kill({os.getpid()}, 0)") == "denied"
        assert attempt(runner, "os.kill(os.getppid(), 0)") == "denied"
        assert attempt(runner, "os.kill(os.getpid(), 0)") == "allowed"


def test_no_signal_reaches_a_bystander(runner, actor):
    if kernel.features()["landlock"] < 6:
        missing("this kernel's Landlock does not cover signals")
    with subprocess.Popen([actor, "nap", "60000"]) as bystander:
        try:
            assert attempt(runner, f"os.kill({bystander.pid}, 15)") == "denied"
        finally:
            bystander.kill()
    assert bystander.returncode == -signal.SIGKILL


def test_nothing_outlives_the_judge_and_its_worker_together(backend, actor, tmp_path):
    script = (
        "open_runner(1, 'linux').run(command(sys.argv[1], 'leave', 1, 'mark', 'pids', "
        "'nap', 60000, folder=Path(sys.argv[2])))"
    )
    with run_judge(script, actor, tmp_path, env={**os.environ, "TMPDIR": str(tmp_path)}) as judge:
        try:
            marked(tmp_path / "pids")
            (worker,) = psutil.Process(judge.pid).children()
            family = [child.pid for child in worker.children(recursive=True)]
            judge.send_signal(signal.SIGSTOP)
            worker.kill()
        finally:
            judge.kill()
    assert eventually(lambda: not any(map(alive, family)))


UNPRIVILEGED = """
import sys
from pathlib import Path
from judge.sandbox import open_runner
from judge.sandbox.api import Budget, Command
with open_runner(2, "linux") as runner:
    script = '''
        ls -A; cat /dev/stdin; mkdir -p a/b; mkdir -m 0 a/shut; setsid sleep 60 &
        cat "$0" || echo unread; echo >"$0.new" || echo unwritten
    '''
    command = Command(("/bin/sh", "-c", script, sys.argv[1]), Budget(5, 64, 20))
    for outcome in runner.map(command, [b"in "] * 3):
        print(*outcome.stdout.decode().split(), outcome.memory_kb < 5000)
"""


def test_an_unprivileged_user(backend):
    """Root drops to nobody, with a copy of the package and a Python that nobody can reach."""
    root = os.getuid() == 0
    python = "/usr/bin/python3" if root else sys.executable
    if root and not Path(python).exists():
        missing(f"{python} is not installed")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        shutil.copytree(CHECKOUT / "judge", folder / "judge")
        (folder / "answer").write_text("42")
        result = subprocess.run(
            [python, "-c", UNPRIVILEGED, folder / "answer"],
            cwd=folder,
            env={"JUDGE_HOME": str(folder / "home")},
            capture_output=True,
            text=True,
            timeout=60,
            **({"user": 65534, "group": 65534, "extra_groups": []} if root else {}),
        )
    assert (result.stdout, result.stderr) == ("in unread unwritten True\n" * 3, "")
