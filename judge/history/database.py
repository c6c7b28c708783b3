"""Transactions on the history. A file that is damaged, or not ours to touch, is never written."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from judge.history.connecting import (
    exists,
    open_to_read,
    open_to_write,
    private_copy,
    stored_revision,
)
from judge.history.faults import classified, explained, is_storage_fault
from judge.history.integrity import check_contents, check_length, check_structure
from judge.history.migrating import migrate
from judge.history.records import REVISION
from judge.history.stamp import is_as_left, note_as_left

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

ALWAYS_CHECKED_BYTES = 4 << 20
"""A larger history is checked whole if something else has changed it, or if asked."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._readable = path
        self._checked = False

    def exists(self) -> bool:
        return exists(self.path)

    @contextmanager
    def reading(self) -> Iterator["Connection"]:
        with explained(self.path):
            self._readable = self._in_todays_format()
            with self._reader.connect() as connection:
                connection.exec_driver_sql("BEGIN")
                yield connection

    @contextmanager
    def writing(self, *, thorough: bool = False) -> Iterator["Connection"]:
        """One transaction. `thorough` first checks the whole file, however large it is."""
        with (
            self._fit_to_write(thorough),
            self._writer.connect() as connection,
            _transaction(driver_of(connection)),
        ):
            yield connection

    @contextmanager
    def recording(self) -> Iterator[sqlite3.Connection]:
        """`writing` for `judge.history.recording`, which does not wait for SQLAlchemy to load."""
        with (
            self._fit_to_write(thorough=False),
            closing(open_to_write(self.path)) as connection,
            _transaction(connection),
        ):
            yield connection

    @cached_property
    def _reader(self) -> "Engine":
        return _engine(lambda: open_to_read(self._readable))

    @cached_property
    def _writer(self) -> "Engine":
        return _engine(lambda: open_to_write(self.path))

    @contextmanager
    def _fit_to_write(self, thorough: bool) -> Iterator[None]:
        with explained(self.path):
            large = self.exists() and self.path.stat().st_size > ALWAYS_CHECKED_BYTES
            trusted = is_as_left(self.path) if large else self._checked
            if self._revision(check=thorough or not trusted) != REVISION:
                migrate(self.path)
            self._checked = True
            yield
            if large:
                note_as_left(self.path)

    def _revision(self, *, check: bool = False) -> str | None:
        if not self.exists():
            return None
        with closing(open_to_read(self.path)) as connection:
            connection.execute("BEGIN")
            stored = stored_revision(connection)
            check_length(connection, self.path)
            if stored and (check or stored != REVISION):
                check_structure(connection)
            if check and stored == REVISION:
                check_contents(connection)
            return stored

    def _in_todays_format(self) -> Path:
        if self._revision() == REVISION:
            return self.path
        try:
            with classified():
                migrate(self.path)
        except (sqlite3.Error, OSError) as error:
            if not (is_storage_fault(error) and self.exists()):
                raise
            copy = private_copy(self.path)
            migrate(copy, keep_copy=False)
            return copy
        return self.path


def _engine(connect: Callable[[], sqlite3.Connection]) -> "Engine":
    from sqlalchemy import NullPool, create_engine

    return create_engine("sqlite://", creator=connect, poolclass=NullPool)


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")  # Locks at once: SQLite does not wait to upgrade a lock.
    stored_revision(connection)  # A newer judge may have held it.
    yield
    connection.commit()


def driver_of(connection: "Connection") -> sqlite3.Connection:
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw
