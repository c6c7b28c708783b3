"""Starting and ending one worker process, and the pipes that lead to it."""

import contextlib
import fcntl
import os
import signal
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

assert sys.platform != "win32"

from judge.sandbox import faults
from judge.sandbox.worker import scratch, wire

_PIPE_BYTES = 256 << 10
_EXIT_SECONDS = 10
# The worker is imported as a package of its own, so that it loads nothing else of the judge.
_BOOT = "import sys; sys.path += sys.argv[1:3]; from worker.serve import main; main(*sys.argv[3:])"


class Queue:
    """One pipe of requests for all workers. Only the holder of the token reads from it."""

    def __init__(self) -> None:
        reader, self.writer = _pipe(roomy=True)
        token, token_return = _pipe()
        os.write(token_return, b".")
        os.set_blocking(token, False)
        os.set_blocking(self.writer, False)
        self.shared = (reader, token, token_return)

    def close(self) -> None:
        for descriptor in (self.writer, *self.shared):
            os.close(descriptor)


class WorkerProcess:
    def __init__(self, backend: str, queue: Queue, pipes: tuple[int, ...] = ()) -> None:
        self.received = bytearray()
        self._scratch = os.path.realpath(tempfile.mkdtemp(prefix="judge-run-"))
        self._killed_idle = False
        self.replies, reply_writer = _pipe(roomy=True)
        control_reader, self._control = _pipe()
        os.set_blocking(self._control, False)
        here = str(Path(__file__).parent)
        libraries = _folder_of("psutil") if backend == "posix" else here
        shared = (*queue.shared, *pipes)
        arguments = [here, libraries, backend, self._scratch, *map(str, shared)]
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-I", "-S", "-c", _BOOT, *arguments],
                stdin=control_reader,
                stdout=reply_writer,
                stderr=subprocess.PIPE,
                pass_fds=shared,
                cwd="/",
                start_new_session=True,
            )
        except OSError:
            os.close(self.replies)
            os.close(self._control)
            scratch.remove(self._scratch)
            raise
        finally:
            os.close(control_reader)
            os.close(reply_writer)

    def receive(self) -> None:
        """Add to `received`. Call it only when `replies` is readable."""
        if chunk := os.read(self.replies, _PIPE_BYTES):
            self.received += chunk
            return
        assert self._process.stderr
        os.set_blocking(self._process.stderr.fileno(), False)
        errors = (self._process.stderr.read() or b"").decode(errors="replace").splitlines()
        raise faults.worker_lost(errors[-1] if errors else f"pid {self._process.pid}")

    def cancel(self, batch: int) -> None:
        with contextlib.suppress(OSError):
            os.write(self._control, wire.CANCEL.pack(batch))

    def stop(self, *, idle: bool) -> None:
        # An idle worker has nothing to tidy, and one that is still starting is not worth the wait.
        self._killed_idle = idle
        self.cancel(wire.EVERYTHING)
        if idle:
            self._process.kill()
        os.close(self._control)
        os.close(self.replies)

    def join(self) -> None:
        try:
            self._process.wait(None if self._killed_idle else _EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        if self._process.returncode and not self._killed_idle:
            self._end_orphans()
        assert self._process.stderr
        self._process.stderr.close()
        scratch.remove(self._scratch)

    def _end_orphans(self) -> None:
        """End what a dead worker left: its session, and whatever has its scratch folder."""
        import psutil

        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error, OSError, SystemError):  # environ(), on macOS
                in_session = os.getsid(process.pid) == self._process.pid
                if in_session or process.environ().get(wire.MARK) == self._scratch:
                    process.send_signal(signal.SIGKILL)


def _pipe(*, roomy: bool = False) -> tuple[int, int]:
    # A judge started with a standard stream closed would otherwise be given its number.
    ends = os.pipe()
    reader, writer = (fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 3) for end in ends)
    for end in ends:
        os.close(end)
    if sys.platform == "linux" and roomy:
        with contextlib.suppress(OSError):
            fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    return reader, writer


def _folder_of(package: str) -> str:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"No module named '{package}'")
    return str(Path(spec.origin).parent.parent)
