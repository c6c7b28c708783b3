"""The limits are in force before a program starts."""

import os
import resource
import time

from judge.sandbox.worker import launcher
from judge.sandbox.worker.order import Order
from judge.sandbox.worker.streams import Streams


def test_limits_are_set_after_a_slow_exec_has_restored_its_own(tmp_path, monkeypatch):
    slow_exec = b"sleep 0.1; ulimit -Ss 1024"
    monkeypatch.setattr(launcher, "_SCRIPT", slow_exec + launcher._SCRIPT)
    scratch = os.fsencode(tmp_path)
    fields = {"argv": [b"/bin/true"], "env": {}, "folder": None, "cpu_seconds": 1}
    order = Order({**fields, "stack_bytes": 4 << 20, "output_bytes": 1}, scratch)
    streams = Streams(scratch, in_memory=False)
    shell = launcher.Launcher(order, scratch, streams, {"landlock": 0, "seccomp": 0})
    try:
        time.sleep(0.3)
        assert resource.prlimit(shell.pid, resource.RLIMIT_STACK)[0] == 4 << 20
    finally:
        shell.close()
        streams.close()
