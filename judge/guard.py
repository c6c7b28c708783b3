"""Calling a plugin's code, which may raise, exit or never return.

No thread can end a call such as ``sum(range(10**10))``. So an engine only notes, in memory that it
shares with its parent, which call it is in. The parent keeps the time, and ends the process.
"""

import os
import struct
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from mmap import mmap
from pathlib import Path
from typing import NamedTuple

from judge.errors import JudgeError, RequestError
from judge.text import tr, wordings

NOTE = struct.Struct("=Qd256s128s2048s")


class PluginCall(NamedTuple):
    serial: int = 0
    seconds: float = 0
    """How long it may take. 0 is no limit."""
    plugin: str = ""
    call: str = ""
    source: str = ""
    """Where the plugin is, if the call is the one that loads it."""


class _Notes:
    def __init__(self) -> None:
        self.memory: mmap | bytearray = bytearray(NOTE.size)
        self.current = PluginCall()
        self.serials = count(1)

    def enter(self, call: PluginCall) -> PluginCall:
        """Gives the call that was in hand, to be entered again afterwards."""
        outer, self.current = self.current, call
        NOTE.pack_into(self.memory, 0, call.serial, call.seconds, *_encoded(call[2:]))
        return outer


@lru_cache
def _encoded(names: tuple[str, ...]) -> tuple[bytes, ...]:
    return tuple(map(os.fsencode, names))


_notes = _Notes()


def note_calls_in(memory: mmap) -> None:
    _notes.memory = memory


def noted_call(memory: mmap) -> PluginCall:
    serial, seconds, *names = NOTE.unpack_from(memory)
    return PluginCall(serial, seconds, *(n.rstrip(b"\0").decode(errors="replace") for n in names))


class PluginError(JudgeError):
    code = "plugin-failed"

    def __init__(self, plugin: str, reason: str) -> None:
        en, ko = wordings(reason)
        super().__init__(
            tr(f"Plugin '{plugin}' failed: {en}", f"'{plugin}' 플러그인이 실패했습니다: {ko}")
        )
        self.plugin, self.reason = plugin, reason


@contextmanager
def plugin_call(
    plugin: str, call: str, seconds: float, *, may_refuse: bool = False, source: str = ""
) -> Iterator[None]:
    """Turn whatever goes wrong in the block into a `PluginError`.

    With `may_refuse`, `InvalidInput` is an answer and passes through.
    """
    outer = _notes.enter(PluginCall(next(_notes.serials), seconds, plugin, call, source))
    try:
        folder = os.getcwd()  # noqa: PTH109 (a Path costs more than most calls)
        try:
            yield
        finally:
            os.chdir(folder)  # The user's paths are relative to it.
    except (PluginError, RequestError):
        raise
    except (Exception, SystemExit) as error:
        from judge.kit import InvalidInput  # An engine's caller has no other need of the kit.

        if may_refuse and isinstance(error, InvalidInput):
            raise
        raise PluginError(plugin, call + ": " + _describe(error)) from error
    finally:
        _notes.enter(outer)


@contextmanager
def untimed() -> Iterator[None]:
    """Stop the clock of the `plugin_call` around the block, which must have a limit of its own."""
    outer = _notes.enter(_notes.current._replace(seconds=0))
    try:
        yield
    finally:
        _notes.enter(outer)


def _describe(error: BaseException) -> str:
    if isinstance(error, JudgeError):
        return error.message
    text = f"{type(error).__name__}: {error}"
    package = Path(__file__).parent
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        ours = file.is_relative_to(package) and not file.is_relative_to(package / "problems")
        if not ours and file.is_file() and file.parent != Path(traceback.__file__).parent:
            return f"{text} ({file}:{frame.lineno})"
    return text
