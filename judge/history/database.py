"""Opening the database: creating or migrating it, and refusing one that is not ours to touch."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from judge.history.records import REVISION, HistoryError
from judge.text import tr

_BUSY_SECONDS = 30


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)
        self._current = False

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 (Path.exists raises in a closed folder)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. It takes the write lock at once: SQLite does not wait to upgrade one."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            if not self._current:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._engine.connect() as connection:
                if not self._current:
                    self._bring_up_to_date(connection)
                    self._current = True
                connection.exec_driver_sql(begin)
                yield connection
                connection.commit()
        except (DBAPIError, sqlite3.Error, OSError) as error:
            raise self._explained(getattr(error, "orig", error)) from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _bring_up_to_date(self, connection: Connection) -> None:
        if self._revision(connection) == REVISION:
            return
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        scripts = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", scripts.replace("%", "%%"))
        _use_write_ahead_log(connection)
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        stored = self._revision(connection)  # another judge may have got there first
        if stored and stored != REVISION:
            self._keep_copy(stored)
        command.upgrade(config, REVISION)
        connection.commit()

    def _revision(self, connection: Connection) -> str | None:
        run = connection.exec_driver_sql
        tables = set(run("SELECT name FROM sqlite_master WHERE type = 'table'").scalars())
        if not tables:
            return None
        ours = {"alembic_version", "submissions"} <= tables
        stored = run("SELECT version_num FROM alembic_version").scalar() if ours else None
        if stored is None:
            raise HistoryError(
                tr(
                    f"{self.path} is not a history of this judge. It was left as it is.",
                    f"{self.path}: 이 채점기의 기록 파일이 아닙니다. 파일은 그대로 두었습니다.",
                )
            )
        if not (len(str(stored)) == len(REVISION) and str(stored) <= REVISION):
            raise HistoryError(
                tr(
                    f"{self.path} was written by a newer version of the judge (format {stored}). "
                    "Upgrade the judge to open it. It was left as it is.",
                    f"{self.path}: 더 새로운 버전의 채점기가 만든 기록입니다(형식 {stored}). "
                    "채점기를 업그레이드하세요. 파일은 그대로 두었습니다.",
                )
            )
        return str(stored)

    def _keep_copy(self, revision: str) -> None:
        copy = self.path.with_name(f"{self.path.name}.format-{revision}")
        with closing(self._connect()) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)

    def _explained(self, error: BaseException) -> HistoryError:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return HistoryError(
                tr(
                    f"{self.path} is damaged ({error}). It was left as it is. Move it aside to "
                    "start afresh, then bring a backup back with: judge restore FILE",
                    f"{self.path}: 기록 파일이 손상되었습니다({error}). 파일은 그대로 두었습니다. "
                    "다른 곳으로 옮기면 새로 시작하며, 백업은 judge restore FILE로 되살립니다.",
                )
            )
        return HistoryError(
            tr(f"Cannot use {self.path}: {error}", f"{self.path}: 기록을 쓸 수 없습니다: {error}")
        )


def _use_write_ahead_log(connection: Connection) -> None:
    """Changing the journal mode ignores the busy timeout, so the waiting is done here."""
    give_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except DBAPIError as error:
            if "locked" not in str(error.orig) or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
