"""Runs each ``judge`` command in a fork of a process that has done the imports already.

Importing is most of a short command's time, and the suite runs many hundreds of them. For the same
reason the command's first engine is a fork. Tests marked ``new_interpreter`` keep to whole
processes.
"""

import gc
import importlib
import json
import mmap
import os
import select
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

LIBRARIES = (
    *("alembic.command", "jinja2", "markdown_it", "rich.console", "rich.table"),
    *("sqlalchemy.dialects.sqlite", "typer", "yaml"),
)
# Nothing of judge.cli, whose help takes its language as it is imported.
OURS = (
    *("judge.engine.serving", "judge.history.submissions", "judge.languages"),
    *("judge.sandbox.unix", "judge.solving.submitting", "judge.solving.trying"),
    *("judge.api", "judge.history.queries", "judge.kit.interchange", "judge.solving.catalogue"),
    *("judge.solving.dispatching", "judge.solving.teaching", "judge.study.recording"),
)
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
    launching = importlib.import_module("judge.engine.launching")
    launching.launch_ahead = lambda *_: launching._ahead.append(_ForkedEngine())
    importlib.import_module("judge.__main__").main()


class _ForkedEngine:
    """Stands in for a `Launched`, and for its `Popen`."""

    def __init__(self):
        from judge.engine.serving import serve

        self.held, self.process, self.notes = ExitStack(), self, mmap.mmap(-1, mmap.PAGESIZE)
        (orders, our_orders), (our_replies, replies) = os.pipe(), os.pipe()
        self._status, self.pid = None, os.fork()
        if not self.pid:
            os.setsid()
            os.dup2(orders, 0)
            os.dup2(replies, 1)
        for descriptor in (orders, replies, *([] if self.pid else [our_orders, our_replies])):
            os.close(descriptor)
        if not self.pid:
            serve(self.notes)
        self.orders, self.replies = os.fdopen(our_orders, "wb"), os.fdopen(our_replies, "rb")

    def kill(self):
        if self._status is None:
            os.kill(self.pid, signal.SIGKILL)

    def wait(self):
        if self._status is None:
            self._status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self._status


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
