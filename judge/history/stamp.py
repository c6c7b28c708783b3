"""Whether a history is still as a judge left it, which spares checking a large one whole.

The stamp is a cache: without it, the next write only takes longer.
"""

from contextlib import suppress
from pathlib import Path

from judge import home
from judge.grading.outputs import digest


def is_as_left(path: Path) -> bool:
    try:
        return _stamp_file(path).read_bytes() == _stamp(path)
    except OSError:
        return False


def note_as_left(path: Path) -> None:
    with suppress(OSError):
        _stamp_file(path).parent.mkdir(parents=True, exist_ok=True)
        _stamp_file(path).write_bytes(_stamp(path))


def _stamp_file(path: Path) -> Path:
    return home.cache_root() / f"history-{digest(ascii(path))}.stamp"


def _stamp(path: Path) -> bytes:
    status = path.stat()
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns}".encode()
