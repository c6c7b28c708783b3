"""Bringing a database to today's format, in one transaction."""

import threading
from contextlib import closing
from pathlib import Path

from judge.history.connecting import (
    exists,
    open_to_read,
    open_to_write,
    stored_revision,
    unfinished_mark,
)
from judge.history.copying import drafted_copy, publish
from judge.history.integrity import check_structure
from judge.history.records import REVISION

SCRIPTS = Path(__file__).with_name("migrations")
_ALEMBIC = threading.Lock()
"""It keeps the migration in hand in globals."""


def migrate(path: Path, *, keep_copy: bool = True, to: str = REVISION) -> None:
    if not exists(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished_mark(path).touch()
    with _ALEMBIC:
        _upgrade(path, keep_copy, to)
    unfinished_mark(path).unlink(missing_ok=True)


def _upgrade(path: Path, keep_copy: bool, to: str) -> None:
    with closing(open_to_write(path)) as raw:
        from alembic import command
        from alembic.config import Config
        from sqlalchemy import NullPool, create_engine

        # SQLite alters a table by dropping and remaking it, which its dependants would forbid.
        raw.execute("PRAGMA foreign_keys = OFF")
        engine = create_engine("sqlite://", creator=lambda: raw, poolclass=NullPool)
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            stored = stored_revision(raw)
            if stored == REVISION:
                return  # Another judge got there first.
            if stored and keep_copy:
                with closing(open_to_read(path)) as old, drafted_copy(old, path) as draft:
                    publish(draft, path.with_name(f"{path.name}.format-{stored}"), overwrite=True)
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
            command.upgrade(config, to)
            check_structure(raw)
            connection.commit()
