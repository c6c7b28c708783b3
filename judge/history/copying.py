"""Copying a database that may be in use, so that the copy is either whole or absent."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from judge.history.connecting import connect, exists


@contextmanager
def drafted_copy(source: sqlite3.Connection, beside: Path) -> Iterator[Path]:
    """One file with the source's committed state. It is removed unless the block publishes it."""
    draft = beside.with_name(f".history-{os.urandom(6).hex()}.partial")
    try:
        draft.touch(exist_ok=False)  # The system says what is in the way; SQLite would not.
        with closing(connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE").fetchall()
        yield draft
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):
            with suppress(OSError):
                draft.with_name(draft.name + suffix).unlink()


def publish(draft: Path, target: Path, *, overwrite: bool) -> None:
    """Without `overwrite`, raises `FileExistsError`, even for a file that has only just come."""
    if overwrite:
        draft.replace(target)
    else:
        try:
            os.link(draft, target)
        except OSError:  # Memory sticks and some shares have no hard links.
            if exists(target):
                raise FileExistsError(target) from None
            draft.replace(target)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
