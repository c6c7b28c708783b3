"""A crash of Wine itself is told apart from a failure of the judge."""

import signal
from threading import Thread

import pytest

from tests.sandbox.stage import eventually
from tests.sandbox.windows.conftest import WineCrashed

pytestmark = pytest.mark.slow


def test_a_crash_of_the_server_is_named_and_leaves_no_process(wine, tmp_path):
    started = tmp_path / "started"

    def crash():
        eventually(started.exists)
        wine.server.send_signal(signal.SIGSEGV)

    Thread(target=crash).start()
    script = "import sys, time; open(sys.argv[1], 'w'); time.sleep(600)"
    with pytest.raises(WineCrashed):
        wine.python("-c", script, wine.path(started))
    assert eventually(lambda: not wine.processes())
