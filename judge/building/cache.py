"""An on-disk cache of folders, shared safely by judges that run at once or are killed.

An entry is filled under a hidden name and renamed when whole, so whatever has its proper name is
complete. It is also renamed before it is deleted. Its modification time is its last use.
"""

import errno
import hashlib
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from judge import home
from judge.errors import JudgeError
from judge.text import tr

ABANDONED_SECONDS = 60 * 60

_ADDED = ".added"
_MAX_HELD = 64
_UNWRITABLE = {errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES, errno.EPERM}

_held: dict[Path, int] = {}
_fallen_back: dict[Path, Path] = {}


def digest(*parts: object) -> str:
    """A cache key for values whose ``repr`` is stable."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def cached_folder(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """The folder for ``key``, made by ``fill`` if it is not there.

    ``fill`` gets an empty folder that is renamed afterwards. If it raises, nothing is kept. It is
    called again, on a temporary folder, if it finds the disk full.
    """
    if found := find_folder(kind, key):
        return found
    entry = _entry(kind, key)
    if is_lasting():
        try:
            _publish(entry, fill)
        except OSError as error:
            if error.errno not in _UNWRITABLE:
                raise
        else:
            with suppress(OSError):
                (entry.parent.parent / _ADDED).touch()
            _use(entry)
            return entry
    try:
        stand_in = home.temporary_cache(kind) / entry.name
        _publish(stand_in, fill)
    except OSError as error:
        raise JudgeError(
            tr(
                f"Cannot write to {home.cache_root()} or to the temporary folder: {error}",
                f"{home.cache_root()}에도, 임시 폴더에도 쓸 수 없습니다: {error}",
            )
        ) from error
    _fallen_back[entry] = stand_in
    return stand_in


def find_folder(kind: str, key: str) -> Path | None:
    """The folder for ``key`` if it is there, marked as used."""
    entry = _entry(kind, key)
    if _can_run_from(entry) and _use(entry):
        return entry
    stand_in = _fallen_back.get(entry)
    return stand_in if stand_in and stand_in.is_dir() else None


def discard_folder(entry: Path) -> None:
    """Remove an entry, such as one that was found damaged."""
    _let_go(entry)
    doomed = _hidden(entry)
    with suppress(OSError):
        entry.rename(doomed)
        shutil.rmtree(doomed, ignore_errors=True)


def is_lasting() -> bool:
    """Whether what is cached now will be there for the next command."""
    root = home.cache_root()
    try:
        root.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(root, os.W_OK) and _can_run_from(root)


def trim_cache(limit_mb: int) -> None:
    """Remove the least recently used entries until the cache fits, and what killed runs left.

    Entries that other judges hold are spared. This one's are not, so call it when the work is done.
    """
    root = home.cache_root()
    try:
        (root / _ADDED).unlink()
    except OSError:
        return
    now = time.time()
    entries = []
    for used, entry in _entries(root):
        if not entry.name.startswith("."):
            entries.append((used, _size(entry), entry))
        elif now - used > ABANDONED_SECONDS:
            discard_folder(entry)
    excess = sum(size for _, size, _ in entries) - (limit_mb << 20)
    # One huge entry goes before all the rest would have to.
    entries.sort(key=lambda each: (each[1] <= limit_mb << 19, each[0]))
    for _, size, entry in entries:
        if excess > 0 and _evict(entry):
            excess -= size
    if excess > 0:
        with suppress(OSError):
            (root / _ADDED).touch()


def _entry(kind: str, key: str) -> Path:
    # Lower case only, as two keys must not meet on a file system that ignores case.
    plain = 0 < len(key) <= 80 and not key.strip("abcdefghijklmnopqrstuvwxyz0123456789-_")
    return home.cache_root() / kind / (key if plain else digest(key))


def _hidden(entry: Path) -> Path:
    return entry.with_name(f".{os.urandom(8).hex()}")


def _can_run_from(folder: Path) -> bool:
    if os.pathsep in str(folder):
        return False  # It could not be named in a class path.
    if sys.platform == "linux":
        try:
            return not os.statvfs(folder).f_flag & os.ST_NOEXEC
        except OSError:
            return False
    return True


def _publish(entry: Path, fill: Callable[[Path], None]) -> None:
    partial = _hidden(entry)
    partial.mkdir(parents=True)
    try:
        fill(partial)
        # On Windows a virus scanner holds new executables open for a moment.
        for patience in reversed(range(20 if sys.platform == "win32" else 1)):
            try:
                partial.rename(entry)
                return
            except OSError:
                if entry.is_dir():
                    return  # Another judge finished the same entry first.
                if not patience:
                    raise
                time.sleep(0.1)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _use(entry: Path) -> bool:
    """Mark an entry as used, and hold it against other judges' trimming while this one lives."""
    with suppress(OSError):
        os.utime(entry)
    if entry not in _held:
        with suppress(OSError):
            _hold(entry)
        if len(_held) > _MAX_HELD:
            with suppress(KeyError, RuntimeError):
                os.close(_held.pop(next(iter(_held))))
    elif (descriptor := _held.pop(entry, None)) is not None:
        _held[entry] = descriptor
    return os.path.isdir(entry)  # noqa: PTH112 (Path.is_dir raises in an unreadable folder)


def _hold(entry: Path) -> None:
    if sys.platform == "win32":
        from judge.sandbox.windows.win32 import hold_folder

        _held[entry] = hold_folder(str(entry))
    else:
        import fcntl

        _held[entry] = os.open(entry, os.O_RDONLY | os.O_DIRECTORY)
        fcntl.flock(_held[entry], fcntl.LOCK_SH)


def _let_go(entry: Path) -> None:
    if (descriptor := _held.pop(entry, None)) is not None:
        os.close(descriptor)


def _evict(entry: Path) -> bool:
    _let_go(entry)
    descriptor = None
    try:
        if sys.platform != "win32":  # Windows itself refuses to rename a folder that is in use.
            import fcntl

            descriptor = os.open(entry, os.O_RDONLY)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        discard_folder(entry)
        return not entry.exists()
    except OSError:
        return False
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _entries(root: Path) -> Iterator[tuple[float, Path]]:
    for entry in root.glob("*/*"):
        with suppress(OSError):
            if entry.is_dir() and not entry.is_symlink():
                yield entry.stat().st_mtime, entry


def _size(folder: str | Path) -> int:
    size = 4096
    with suppress(OSError), os.scandir(folder) as children:
        for child in children:
            if child.is_dir(follow_symlinks=False):
                size += _size(child.path)
            else:
                size += child.stat(follow_symlinks=False).st_size
    return size
