"""A value kept in the cache for as long as the files that it came from stay as they are.

Losing one costs only time, so every failure to read or write it is passed over.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from judge import __version__, home


def recall(name: str, files: Iterable[str] = ()) -> Any:
    """What was kept, if its files are unchanged and `files` are among them. Otherwise None."""
    with suppress(OSError, ValueError, TypeError):
        version, stamps, value = json.loads((home.cache_root() / f"{name}.json").read_bytes())
        if version == __version__ and stamps == _stamps({*stamps, *files}):
            return value
    return None


def keep(name: str, files: Iterable[str], value: object) -> None:
    with suppress(OSError):
        home.cache_root().mkdir(parents=True, exist_ok=True)
        text = json.dumps([__version__, _stamps(files), value])
        (home.cache_root() / f"{name}.json").write_text(text, encoding="ascii")


def file_stamp(status: os.stat_result) -> list[int]:
    """Changes with the file, even if it is unpacked or copied with the size and date it had."""
    return [status.st_mtime_ns, status.st_ctime_ns, status.st_size]


def stamp_of(file: str) -> list[int]:
    """Empty for a file that is not there."""
    try:
        return file_stamp(os.stat(file))  # noqa: PTH116 (a Path costs more than the call)
    except OSError:
        return []


def _stamps(files: Iterable[str]) -> dict[str, list[int]]:
    return {file: stamp_of(file) for file in files}
