"""One run on Windows, from its files to its outcome."""

import msvcrt
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import IO

assert sys.platform == "win32"

from judge.sandbox import faults
from judge.sandbox.api import KEPT_OUTPUT_BYTES, Command, Exceeded, Outcome
from judge.sandbox.windows.job import Job
from judge.sandbox.windows.paths import plain_path, scratch_root
from judge.sandbox.worker.meter import GAP, Meter
from judge.text import Text

_LOADER_FAILURES = {
    0xC000007B: Text("a DLL is for another processor", "DLL이 다른 프로세서용입니다"),
    0xC0000135: Text("a DLL that it needs is missing", "필요한 DLL이 없습니다"),
    0xC0000139: Text("a DLL is of the wrong version", "DLL의 버전이 맞지 않습니다"),
    0xC0000142: Text("a DLL failed to start", "DLL을 초기화하지 못했습니다"),
}
_PASSED_ON = ("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "NUMBER_OF_PROCESSORS")
_IN_SCRATCH = ("TEMP", "TMP", "TMPDIR", "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")


def execute(command: Command, stdin: bytes, cancelled: Callable[[], bool]) -> Outcome:
    try:
        with ExitStack() as stack:
            scratch = stack.enter_context(_scratch())
            files: list[IO[bytes]] = [
                stack.enter_context(tempfile.TemporaryFile()) for _ in range(3)
            ]
            files[0].write(stdin)
            files[0].seek(0)
            files[0].flush()
            meter = _supervise(command, Path(scratch), files, cancelled)
            return _outcome(command, meter, *files)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise faults.cannot_launch(command.argv[0], cause) from error


def execute_piped(command: Command, stdin: int, stdout: int, cancelled: Callable[[], bool]) -> None:
    """See `Runner.start`."""
    with (
        suppress(OSError, ValueError),
        os.fdopen(stdin, "rb") as requests,
        os.fdopen(stdout, "wb") as replies,
        tempfile.TemporaryFile() as stderr,
        _scratch() as scratch,
    ):
        _supervise(command, Path(scratch), [requests, replies, stderr], cancelled)


def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(
        prefix="judge-run-", dir=scratch_root(), ignore_cleanup_errors=True
    )


def _supervise(
    command: Command, scratch: Path, files: list[IO[bytes]], cancelled: Callable[[], bool]
) -> Meter:
    budget = command.budget
    meter = Meter(
        budget.cpu_seconds,
        budget.wall_seconds,
        budget.memory_mb << 10,
        budget.output_bytes,
        budget.processes,
    )
    handles = [msvcrt.get_osfhandle(file.fileno()) for file in files]
    for handle in handles:
        os.set_handle_inheritable(handle, True)
    with closing(Job(budget.processes)) as job:
        env = _environment(command, scratch)
        job.start(_arguments(command), env, command.folder or scratch, handles, meter)
        try:
            while not job.wait(budget.poll_seconds) and not cancelled():
                job.sample(meter)
                meter.output_bytes = max(map(_size, files[1:]))
                if meter.should_stop():
                    break
        finally:
            meter.exit_code = job.end()
        job.sample(meter)
    return meter


def _arguments(command: Command) -> tuple[str, ...]:
    if command.folder is None:
        return command.argv  # A solution's paths show in its tracebacks.
    compiler = Path(command.argv[0])  # It knows its role by its own name.
    program = Path(plain_path(str(compiler.parent)), compiler.name)
    return str(program), *map(plain_path, command.argv[1:])


def _environment(command: Command, scratch: Path) -> dict[str, str]:
    windows = os.environ.get("SYSTEMROOT", r"C:\Windows")
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **dict.fromkeys(_IN_SCRATCH, str(scratch)),
        "PATH": rf"{Path(command.argv[0]).parent};{windows}\System32;{windows}",
        "PYTHONUTF8": "1",
        **{name.upper(): value for name, value in command.env.items()},
    }


def _outcome(
    command: Command, meter: Meter, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
) -> Outcome:
    if cause := _LOADER_FAILURES.get(meter.exit_code):
        raise faults.cannot_launch(command.argv[0], str(cause))
    out, err = _size(stdout), _size(stderr)
    meter.output_bytes = max(meter.output_bytes, out, err)
    if meter.output_bytes > command.budget.output_bytes:
        out = min(out, KEPT_OUTPUT_BYTES)
    exceeded = meter.exceeded()
    if err > KEPT_OUTPUT_BYTES and (exceeded or not command.whole_stderr):
        half = (KEPT_OUTPUT_BYTES - len(GAP)) // 2
        errors = _read(stderr, 0, half) + GAP + _read(stderr, err - half, half)
    else:
        errors = _read(stderr, 0, err)
    return Outcome(
        meter.exit_code,
        Exceeded(exceeded) if exceeded else None,
        round(meter.cpu_seconds * 1000),
        meter.memory_kb,
        _read(stdout, 0, out),
        errors,
        input_read=os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0,
    )


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read(file: IO[bytes], offset: int, size: int) -> bytes:
    file.seek(offset)
    return file.read(size)
