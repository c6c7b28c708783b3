"""What only macOS does to the portable back end, played here."""

import os
import resource

import psutil

from judge.sandbox.worker import posix
from judge.sandbox.worker.order import Order


def test_a_process_whose_environment_cannot_be_read_is_a_stranger(monkeypatch):
    def unreadable(_):
        raise SystemError

    monkeypatch.setattr(psutil.Process, "environ", unreadable)
    monkeypatch.setattr(os, "getsid", lambda _: 0)
    family = posix._Family("mark")
    family._seen.remove(os.getpid())
    assert family._living() == []


def test_a_stack_limit_that_python_may_not_set_is_set_by_a_shell(tmp_path, monkeypatch):
    def refuse(*_):
        raise ValueError

    monkeypatch.setattr(resource, "setrlimit", refuse)
    monkeypatch.setattr(posix.signals, "child_alarm", lambda: None)
    scratch = os.fsencode(tmp_path)
    fields = {"argv": [b"/bin/sh", b"-c", b"ulimit -s"], "env": {}, "folder": None}
    order = Order({**fields, "cpu_seconds": 1, "stack_bytes": 3 << 20, "output_bytes": 9}, scratch)
    spawner = posix.PosixSpawner(scratch, None)
    spawner.prepare(order)
    os.waitpid(spawner._spawn(order), 0)
    assert os.pread(spawner.streams.stdout, 9, 0) == b"3072\n"
    spawner.streams.close()
