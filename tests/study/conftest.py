import os
import select
import subprocess
import sys
import time

import pytest

from tests.history.conftest import call, doomed, time_to_shrink  # noqa: F401 (fixtures)


@pytest.fixture
def noon_in_seoul(monkeypatch):
    if sys.platform == "win32":
        pytest.skip("these tests set the time zone through TZ")
    with monkeypatch.context() as patch:
        patch.setenv("JUDGE_NOW", "2026-03-10T12:00:00+09:00")
        patch.setenv("TZ", "KST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture
def in_terminal(cli):
    """What a command writes to a terminal of 60 by 12. Each key answers one prompt of the pager."""

    def in_terminal(*arguments, keys="", **env):
        import pty
        import termios

        ours, theirs = pty.openpty()
        process = cli.start(
            *arguments,
            stdin=theirs,
            stdout=theirs,
            stderr=subprocess.STDOUT,
            env={**os.environ, "TERM": "xterm", "COLUMNS": "60", "LINES": "12", **env},
        )
        seen, pressed, give_up = b"", 0, time.monotonic() + 120
        try:
            while time.monotonic() < give_up:
                ended = process.poll() is not None
                if select.select([ours], [], [], 0.05)[0]:
                    seen += os.read(ours, 1 << 16)
                elif ended:
                    break
                # Going into raw mode discards what was typed before it.
                elif (
                    seen.count(b"q: ") > pressed
                    and not termios.tcgetattr(theirs)[3] & termios.ICANON
                ):
                    os.write(ours, keys[pressed].encode())
                    pressed += 1
            assert process.poll() == 0, seen
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
        return seen.decode().replace("\r\n", "\n")

    return in_terminal
