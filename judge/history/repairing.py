"""Putting a sound history in the place of a damaged one, which is kept beside it."""

import shutil
import tempfile
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from judge.errors import RequestError
from judge.history.backups import Contents, checked_contents
from judge.history.connecting import connect, exists, log_of
from judge.history.copying import drafted_copy, publish
from judge.history.database import Database
from judge.history.faults import Damaged, explained
from judge.history.records import HistoryError
from judge.history.salvaging import salvage
from judge.json_values import json_of
from judge.text import tr


@dataclass(frozen=True)
class Repair:
    held: Contents
    """What the history has now."""
    damaged_file: Path | None = None
    """Where the damaged history was put. None if it was sound."""
    without_source: int = 0
    """How many of the submissions have lost their code."""

    def to_json(self) -> dict[str, Any]:
        return self.held.to_json() | json_of(self, "damaged_file without_source")


def repair(database: Database) -> Repair:
    path = database.path
    if not database.exists():
        raise RequestError(
            tr(
                f"There is no history to repair (looked for {path}).",
                f"복구할 기록이 없습니다(찾아본 곳: {path}).",
            ),
            "not-found",
        )
    try:
        with database.writing(thorough=True), explained(path):
            return Repair(checked_contents(path))
    except HistoryError as error:
        if not isinstance(error.__cause__, Damaged):
            raise
    with explained(path), tempfile.TemporaryDirectory(prefix="judge-repair-") as folder:
        sound = salvage(path, Path(folder))
        checked_contents(sound)
        with closing(connect(sound)) as source, drafted_copy(source, path.resolve()) as draft:
            [(lost,)] = source.execute(
                "SELECT count(*) FROM submissions JOIN sources ON hash = source_hash"
                " WHERE content = x''"
            )
            kept = _set_aside(path.resolve())
            publish(draft, path.resolve(), overwrite=True)
        return Repair(checked_contents(path), kept, lost)


def _set_aside(path: Path) -> Path:
    """Copied, not moved, so that no kill leaves the judge to start a new history in silence."""
    kept = next(
        name for n in count(1) if not exists(name := path.with_name(f"{path.name}.damaged-{n}"))
    )
    with ExitStack() as undo:
        for original, twin in ((path, kept), (log_of(path), log_of(kept))):
            if exists(original):
                undo.callback(twin.unlink, missing_ok=True)
                shutil.copyfile(original, twin)
        undo.pop_all()
    for suffix in ("-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
    return kept
