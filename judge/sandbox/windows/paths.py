"""Paths for MinGW, whose linker fails on a Korean letter or a space in its folder or in TMP."""

import ctypes
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

assert sys.platform == "win32"

from judge.sandbox.api import is_plain
from judge.sandbox.windows.win32 import kernel32


def plain_path(path: str) -> str:
    """The 8.3 form of a path, if only that is plain. Not every drive keeps such names."""
    if is_plain(path) or not Path(path).is_absolute():
        return path
    short = ctypes.create_unicode_buffer(32768)
    kernel32().GetShortPathNameW(path, short, len(short))
    return str(short.value) if short.value and is_plain(short.value) else path


@cache
def scratch_root() -> str:
    """The user's temporary folder, or if that has no plain spelling, one open to all users."""
    usual = tempfile.gettempdir()
    for folder in (plain_path(usual), os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC")):
        if folder and is_plain(folder):
            # Not tempfile's, which on Windows tries for ever where it is refused.
            trial = Path(folder, f"judge-{os.urandom(8).hex()}")
            with suppress(OSError):
                trial.mkdir()
                trial.rmdir()
                return folder
    return usual
