"""Plain SQLite connections. One that only reads changes no file, and needs no room to write."""

import errno
import os
import re
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from judge import home
from judge.history.faults import Damaged, Foreign, Newer, decoding, is_storage_fault
from judge.history.records import REVISION

_BUSY_SECONDS = 30
_SMALLEST_PAGE = 512


def exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises in a closed folder)


def connect(path: Path, options: str = "") -> sqlite3.Connection:
    """Transactions on it are begun by hand."""
    # SQLite takes a Windows share only as a path, not as a host.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return sqlite3.connect(
        f"{address}?{options}", timeout=_BUSY_SECONDS, isolation_level=None, uri=True
    )


def open_to_write(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not _is_writable(path):
        # SQLite would leave a read-only log behind, to be in the way after the cause has gone.
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))
    _refuse_emptied(path)
    connection = connect(path)
    try:
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def open_to_read(path: Path, *, in_use: bool = True) -> sqlite3.Connection:
    """Without `in_use`, as for a backup, not even a lock file is made beside it."""
    _refuse_emptied(path)
    logged = has_log(path)
    if logged or (in_use and _is_writable(path)):
        try:
            # Closing a writable connection folds the log into the file, even into a damaged one.
            return _reader(path, "mode=ro" if logged else "mode=rw")
        except sqlite3.Error as error:
            if not is_storage_fault(error):
                raise
    # Readers share an index file, which cannot be made on a full or a read-only disk.
    if has_log(path):
        return _reader(private_copy(path), "mode=ro")
    return _reader(path, "mode=ro&immutable=1")


def has_log(path: Path) -> bool:
    """Whether a judge that is writing, or was killed, has changes that are not yet in the file."""
    try:
        return log_of(path).stat().st_size > 0
    except OSError:
        return False


def private_copy(path: Path) -> Path:
    """A copy that lasts as long as this process, for a database that cannot be used in place."""
    import shutil

    originals = [file for file in (path, log_of(path)) if exists(file)]
    state = hash(tuple((file, file.stat().st_size, file.stat().st_mtime_ns) for file in originals))
    copy = home.temporary_cache(f"history{state}") / "history.db"
    if not copy.exists():
        for original, twin in reversed(list(zip(originals, (copy, log_of(copy)), strict=False))):
            shutil.copyfile(original, copy.with_name("partial")).replace(twin)
    return copy


def stored_revision(connection: sqlite3.Connection) -> str | None:
    """The format, which this judge can open or migrate. None is an empty database."""
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    if not rows:
        return None
    if ("alembic_version",) not in rows or ("submissions",) not in rows:
        raise Foreign
    versions = connection.execute("SELECT * FROM alembic_version").fetchall()
    if len(versions) != 1 or not isinstance(stored := versions[0][0], str):
        raise Damaged("alembic_version")
    if not (re.fullmatch("[0-9]{4}", stored) and stored <= REVISION):
        raise Newer(stored)
    return stored


def unfinished_mark(path: Path) -> Path:
    """It is there from before a history is made until that has its tables."""
    return path.with_name(f"{path.name}-new")


def _refuse_emptied(path: Path) -> None:
    """SQLite would take it for a new one, and delete its log."""

    def emptied() -> bool:
        return exists(path) and path.stat().st_size < _SMALLEST_PAGE

    # Twice, since another judge may finish making it between the first two looks.
    if emptied() and not exists(unfinished_mark(path)) and emptied():
        raise Damaged(f"{path.stat().st_size} bytes")


def _reader(path: Path, options: str) -> sqlite3.Connection:
    connection = connect(path, options)
    try:
        connection.execute("PRAGMA query_only = ON")
        with decoding("sqlite_master"):  # SQLite quotes a broken schema, in bytes of any kind.
            connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except BaseException:
        connection.close()
        raise
    return connection


def _is_writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (os.access(path, os.W_OK) or not exists(path))


def log_of(path: Path) -> Path:
    with suppress(OSError, RuntimeError):
        path = path.resolve()
    return path.with_name(f"{path.name}-wal")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Changing the journal mode ignores the busy timeout, so the waiting is done here."""
    give_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
