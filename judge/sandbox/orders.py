"""Turning a command into the plain values that a worker is sent."""

import marshal
import os
import sys
import tempfile
from pathlib import Path

from judge import home
from judge.sandbox.api import KEPT_OUTPUT_BYTES, Command

_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin")


def encode(command: Command, private: list[bytes]) -> bytes:
    """The arguments of the worker's `Order`. Paths are bytes, whatever the worker's locale."""
    budget = command.budget
    path = dict.fromkeys((str(Path(command.argv[0]).parent), *_PATH))
    env = {"PATH": ":".join(path), "LANG": _LOCALE, "LC_ALL": _LOCALE, **command.env}
    return marshal.dumps(
        {
            "argv": [os.fsencode(word) for word in command.argv],
            "env": {os.fsencode(name): os.fsencode(value) for name, value in env.items()},
            "folder": command.folder and os.fsencode(command.folder.absolute()),
            "readable": [os.fsencode(path.absolute()) for path in command.readable],
            "private": private,
            "cpu_seconds": budget.cpu_seconds,
            "wall_seconds": budget.wall_seconds,
            "memory_kb": budget.memory_mb << 10,
            "stack_bytes": (budget.stack_mb or budget.memory_mb) << 20,
            "output_bytes": budget.output_bytes,
            "kept_bytes": KEPT_OUTPUT_BYTES,
            "whole_stderr": command.whole_stderr,
            "processes": budget.processes,
            "poll_seconds": budget.poll_seconds,
        }
    )


def private_paths() -> list[bytes]:
    """What stays unreadable even where it lies inside a system folder such as ``/opt``."""
    package = Path(home.__file__).parent
    checkout = package.parent
    paths: list[Path | str] = [
        checkout if (checkout / "pyproject.toml").exists() else package,
        home.database_file().parent,
        home.config_file().parent,
        home.cache_root(),
        tempfile.gettempdir(),
        os.environ.get("HOME", "/"),
        "/usr/src",
        "/usr/local/src",
    ]
    return [os.fsencode(os.path.realpath(path)) for path in paths]
