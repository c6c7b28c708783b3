import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from judge.cli.main import run
from tests.support import Run
from tests.toolchains import missing


@pytest.fixture(autouse=True)
def time_to_shrink(home):
    """So that a busy machine still reaches the smallest counterexample."""
    (home / "config.toml").write_text("shrink_seconds = 120")


@pytest.fixture
def call(capfdbinary, monkeypatch, cli):
    """Like `cli`, but inside this process, which spares loading the judge for each command."""
    monkeypatch.chdir(cli.folder)

    def call(*arguments, code=0, **env):
        capfdbinary.readouterr()
        with monkeypatch.context() as patch:
            for name, value in env.items():
                patch.setenv(name, str(value))
            status = run(list(map(str, arguments)))
        out, err = capfdbinary.readouterr()
        done = Run(status, out, err.decode())
        assert status == code, done
        return done

    return call


@pytest.fixture
def doomed(cli, home):
    """Starts doomed.py, and gives a function that runs one command in it."""
    if not hasattr(os, "fork"):
        missing("this system cannot fork")

    def start(**env):
        server = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("doomed.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=cli.folder,
            env=os.environ | env,
        )
        servers.enter_context(server)

        def order(*arguments, step=0, tear_at=0, home=home):
            fields = {"arguments": arguments, "step": step, "tear_at": tear_at, "home": home}
            print(json.dumps(fields, default=str), file=server.stdin, flush=True)
            return int(server.stdout.readline())

        return order

    with ExitStack() as servers:
        yield start
