"""Writing a backup, and opening one. A fault of that file or its place is a `RequestError`."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from judge.errors import JudgeError, RequestError, bad_file, cannot_read
from judge.history.connecting import exists, open_to_read, stored_revision
from judge.history.copying import drafted_copy, publish
from judge.history.database import Database, driver_of
from judge.history.faults import Damaged, Foreign, Newer, cause_of, classified, newer_message
from judge.history.integrity import check_contents, check_length, check_structure
from judge.history.migrating import migrate
from judge.history.records import REVISION
from judge.json_values import json_of
from judge.text import tr

_MAGIC = b"SQLite format 3\0"


@dataclass(frozen=True)
class Contents:
    submissions: int
    notes: int
    cases: int
    exams: int
    file: Path | None = None

    def to_json(self) -> dict[str, Any]:
        return json_of(self, "file", **vars(self))


def write_backup(database: Database, file: Path, *, overwrite: bool) -> Contents:
    target = Path(os.path.realpath(file))
    _refuse_target(database, file, target, overwrite)
    with database.reading() as connection:
        try:
            with classified():
                target.parent.mkdir(parents=True, exist_ok=True)
                with drafted_copy(driver_of(connection), target) as draft:
                    contents = checked_contents(draft)
                    publish(draft, target, overwrite=overwrite)
                    return replace(contents, file=file)
        except (sqlite3.Error, OSError) as error:
            _refuse_target(database, file, target, overwrite)
            cause = cause_of(error)
            raise bad_file(
                f"Cannot write {file}: {cause}.", f"{file}: 쓸 수 없습니다({cause})."
            ) from error


@contextmanager
def opened_backup(file: Path) -> Iterator[Path]:
    """A checked copy of the backup, in today's format. The file itself is only read."""
    with tempfile.TemporaryDirectory(prefix="judge-restore-") as folder:
        copy = Path(folder, "backup.db")
        with _refusing(file):
            _refuse_source(file)
            with closing(open_to_read(file, in_use=False)) as source:
                if (stored := stored_revision(source)) is None:
                    raise Foreign
                check_length(source, file)
                check_structure(source)
                with drafted_copy(source, copy) as draft:
                    publish(draft, copy, overwrite=True)
            if stored != REVISION:
                migrate(copy, keep_copy=False)
            with closing(open_to_read(copy)) as connection:
                check_contents(connection)
        yield copy


def checked_contents(path: Path) -> Contents:
    with closing(open_to_read(path, in_use=False)) as connection:
        check_structure(connection)
        check_contents(connection)
        sets = ("submissions", "submissions WHERE note != ''", "cases", "exams")
        counts = ", ".join(f"(SELECT count(*) FROM {rows})" for rows in sets)
        return replace(Contents(*connection.execute(f"SELECT {counts}").fetchone()), file=path)


def _refuse_target(database: Database, file: Path, target: Path, overwrite: bool) -> None:
    own = os.path.realpath(database.path)
    if not database.exists():
        message = tr(
            f"There is no history to back up yet (looked for {database.path}).",
            f"아직 백업할 기록이 없습니다(찾아본 곳: {database.path}).",
        )
    elif str(target) in (f"{own}-wal", f"{own}-shm") or (exists(target) and target.samefile(own)):
        message = tr(
            f"{file} is the history itself. Name another file.",
            f"{file}: 지금 쓰고 있는 기록 파일입니다. 다른 파일을 지정하세요.",
        )
    elif not exists(target):
        return
    elif not target.is_file():
        example = f"judge backup {file / 'history.db' if target.is_dir() else 'history.db'}"
        message = tr(
            f"{file} is a folder or a device. Name a file, as in: {example}",
            f"{file}: 폴더이거나 장치입니다. 파일 이름을 적어 주세요. 예: {example}",
        )
    elif not overwrite:
        message = tr(
            f"{file} exists already. Name another file, or replace it with --force.",
            f"{file}: 이미 있는 파일입니다. 다른 이름을 쓰거나 --force로 덮어쓰세요.",
        )
    else:
        return
    raise RequestError(message, "bad-file")


def _refuse_source(file: Path) -> None:
    try:
        if file.exists() and not file.is_file():
            raise Foreign
        with file.open("rb") as opened:
            if opened.read(len(_MAGIC)) != _MAGIC:
                raise Foreign
    except OSError as error:
        raise cannot_read(file, error) from None


@contextmanager
def _refusing(file: Path) -> Iterator[None]:
    try:
        with classified():
            yield
    except Damaged as error:
        raise bad_file(
            f"{file} is damaged ({error}). Nothing was restored; try another backup.",
            f"{file}: 백업이 손상되었습니다({error}). 아무것도 복원하지 않았습니다. "
            "다른 백업을 써 보세요.",
        ) from error
    except Foreign as error:
        raise bad_file(
            f"{file} is not a backup of this judge. One is made by: judge backup FILE",
            f"{file}: 이 채점기의 백업 파일이 아닙니다. 백업은 judge backup FILE로 만듭니다.",
        ) from error
    except Newer as error:
        raise RequestError(newer_message(file, error), "bad-file") from error
    except (sqlite3.Error, OSError) as error:
        where, cause = tempfile.gettempdir(), cause_of(error)
        raise JudgeError(
            tr(
                f"Cannot make a working copy of {file} in {where}: {cause}.",
                f"{where}에 {file}의 작업용 사본을 만들 수 없습니다({cause}).",
            )
        ) from error
