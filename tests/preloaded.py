"""Runs each ``judge`` command in a fork of a process that has done the imports already.

Importing is most of a short command's time, and the suite runs many hundreds of them. Tests marked
``new_interpreter`` keep to a whole process.
"""

import gc
import importlib
import json
import os
import select
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LIBRARIES = (
    *("alembic.command", "jinja2", "markdown_it", "rich.console", "rich.table"),
    *("sqlalchemy.dialects.sqlite", "typer"),
)
# Nothing of judge.cli, whose help takes its language as it is imported.
OURS = ("judge.history.database", "judge.solving.submitting", "judge.sandbox.unix")
READ_AT_START = ("PYTHON", "LC_", "LANG")
PIPE_BYTES = 4096


class Preloaded:
    def __init__(self):
        self._startup = _startup(os.environ)
        self._server = subprocess.Popen(
            [sys.executable, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def close(self):
        self._server.communicate()

    def can_run(self, stdin, env):
        return len(stdin) <= PIPE_BYTES and _startup(env) == self._startup

    def run(self, arguments, stdin, cwd, env):
        with tempfile.TemporaryDirectory() as folder:
            out, err = Path(folder, "out"), Path(folder, "err")
            order = [arguments, stdin.hex(), str(cwd), env, str(out), str(err)]
            self._server.stdin.write(json.dumps(order).encode() + b"\n")
            self._server.stdin.flush()
            code = int(self._server.stdout.readline())
            return subprocess.CompletedProcess(arguments, code, out.read_bytes(), err.read_bytes())


def _startup(env):
    return {name: value for name, value in env.items() if name.startswith(READ_AT_START)}


def _become(arguments, stdin, cwd, env, out, err):
    reader, writer = os.pipe()
    os.write(writer, bytes.fromhex(stdin))
    os.close(writer)
    sinks = [os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND) for path in (out, err)]
    for target, source in enumerate((reader, *sinks)):
        os.dup2(source, target)
        os.close(source)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    sys.argv[1:] = arguments
    importlib.import_module("judge.__main__").main()


def _wait(child, seconds=300):
    """The exit status. A command that hangs is killed, so that its test fails."""
    descriptor = os.pidfd_open(child)
    if not select.select([descriptor], [], [], seconds)[0]:
        os.kill(child, signal.SIGKILL)
    os.close(descriptor)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


if __name__ == "__main__":
    for module in (*LIBRARIES, *OURS):
        importlib.import_module(module)
    gc.freeze()
    # Apart from sys.stdin and sys.stdout, which a fork must find unused.
    with os.fdopen(os.dup(0), "rb") as orders:
        while line := orders.readline():
            if not (child := os.fork()):
                orders.close()
                _become(*json.loads(line))
            os.write(1, b"%d\n" % _wait(child))
