"""Why a database cannot be used, and how to say so."""

import errno
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from judge.history.records import HistoryError
from judge.text import tr

UNDECODABLE = (ValueError, TypeError, KeyError, OverflowError, OSError, zlib.error)
"""What turning a damaged row into a value can raise."""

_DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_DAMAGE_WORDS = ("Could not decode", "no such table", "no such column", "unsupported file format")
_STORAGE_CODES = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR", "SQLITE_FULL")


class Damaged(Exception):
    """The argument says what is wrong, or where."""


class Foreign(Exception):
    """An SQLite database of some other program's."""


class Newer(Exception):
    """The argument is the format."""


@contextmanager
def decoding(what: str) -> Iterator[None]:
    try:
        yield
    except UNDECODABLE as error:
        raise Damaged(what) from error


@contextmanager
def classified() -> Iterator[None]:
    """Take off SQLAlchemy's wrapper, and raise `Damaged` for each way that SQLite reports it."""
    try:
        yield
    except Exception as error:
        cause = getattr(error, "orig", None) or error
        if isinstance(cause, sqlite3.Error) and (
            _code(cause).startswith(_DAMAGE_CODES) or str(cause).startswith(_DAMAGE_WORDS)
        ):
            raise Damaged(str(cause).partition(" with text")[0]) from error
        if cause is error:
            raise
        raise cause from None


def is_storage_fault(error: BaseException) -> bool:
    """Whether the place is at fault (full, read-only, out of reach), rather than the content."""
    return isinstance(error, OSError) or _code(error).startswith(_STORAGE_CODES)


def cause_of(error: BaseException) -> str:
    code, number = _code(error), getattr(error, "errno", None)
    if code == "SQLITE_FULL" or number == errno.ENOSPC:
        return tr("the disk is full", "디스크가 가득 찼습니다")
    if code.startswith("SQLITE_READONLY") or number == errno.EROFS:
        return tr("it is read-only", "읽기 전용입니다")
    if code.startswith("SQLITE_IOERR"):
        return tr("the disk is full or failing", "디스크가 가득 찼거나 이상이 있습니다")
    if code.startswith("SQLITE_BUSY"):
        return tr("another program keeps it locked", "다른 프로그램이 계속 잠그고 있습니다")
    return str(getattr(error, "strerror", None) or error)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with the user's history into a `HistoryError`."""
    try:
        with classified():
            yield
    except Damaged as error:
        raise HistoryError(
            tr(
                f"{path} is damaged ({error}). It was left as it is. "
                "Save what can be read with: judge repair",
                f"{path}: 기록 파일이 손상되었습니다({error}). 파일은 그대로 두었습니다. "
                "읽을 수 있는 것을 살리려면: judge repair",
            )
        ) from error
    except Foreign as error:
        raise HistoryError(
            tr(
                f"{path} is not a history of this judge. It was left as it is.",
                f"{path}: 이 채점기의 기록 파일이 아닙니다. 파일은 그대로 두었습니다.",
            )
        ) from error
    except Newer as error:
        raise HistoryError(newer_message(path, error)) from error
    except (sqlite3.Error, OSError) as error:
        cause = cause_of(error)
        raise HistoryError(
            tr(f"Cannot use {path}: {cause}.", f"{path}: 기록 파일을 쓸 수 없습니다({cause}).")
        ) from error


def newer_message(path: Path, error: Newer) -> str:
    return tr(
        f"{path} was written by a newer version of the judge (format {error}). "
        "Upgrade the judge to open it. It was left as it is.",
        f"{path}: 더 새로운 버전의 채점기가 만든 기록입니다(형식 {error}). "
        "채점기를 업그레이드하세요. 파일은 그대로 두었습니다.",
    )


def _code(error: BaseException) -> str:
    return getattr(error, "sqlite_errorname", None) or ""
