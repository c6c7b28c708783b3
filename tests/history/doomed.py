"""Runs judge commands that are killed at an exact point. Started by the `doomed` fixture.

Each line on stdin is an order, and the answer is the command's exit status. The judge is imported
once and then forked, since importing it takes longer than most of these commands.
"""

import json
import os
import resource
import signal
import sqlite3
import sys
from pathlib import Path

if later := os.environ.get("LATER_MIGRATIONS"):
    import judge.history.records

    judge.history.records.REVISION = "9001"
    import judge.history.migrating

    judge.history.migrating.SCRIPTS = Path(later)

import alembic.command  # noqa: F401
import sqlalchemy.dialects.sqlite  # noqa: F401

import judge.cli.commands.import_
import judge.cli.commands.submit
from judge.cli.main import run


def arm(step, tear_at):
    """Die before the given step that writes, or in the first commit once a file is that long."""
    steps = 0

    def count():
        nonlocal steps
        steps += 1
        if steps == step:
            os.kill(os.getpid(), signal.SIGKILL)

    class Watched(sqlite3.Connection):
        wrote = False

        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.set_trace_callback(self.see)

        def see(self, statement):
            if statement.split()[0] in ("INSERT", "UPDATE", "DELETE", "CREATE", "DROP", "ALTER"):
                self.wrote = True
            elif statement == "COMMIT" and self.wrote and tear_at:
                signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                resource.setrlimit(resource.RLIMIT_FSIZE, (tear_at, tear_at))
            elif statement not in ("COMMIT", "BEGIN IMMEDIATE", "PRAGMA journal_mode = WAL"):
                return
            count()

        def close(self):
            if self.wrote:
                count()  # Committed, but still only in the log.
            super().close()

    connect = sqlite3.connect
    sqlite3.connect = lambda *arguments, **options: connect(*arguments, **options, factory=Watched)


for line in sys.stdin:
    order = json.loads(line)
    if not (child := os.fork()):
        os.environ["JUDGE_HOME"] = order["home"]
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        arm(order["step"], order["tear_at"])
        os._exit(run(order["arguments"]))
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
