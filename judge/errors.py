"""The ways in which a call fails without giving a result. The codes are listed in docs/api.md."""

from typing import Any

from judge.text import tr


class Error(Exception):
    """The message is for a person, in their language; `code` is for a program, and stays."""

    code: str
    partial: Any = None
    """What an import or a rejudge had done before this stopped it."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.message, self.code = message, code or self.code

    def __reduce__(self) -> tuple[Any, ...]:
        # A subclass's own arguments need not be the message.
        return Exception.__new__, (type(self), *self.args), vars(self)


class RequestError(Error):
    """The request was wrong: an unknown problem, a missing file or toolchain. Exit code 2."""

    code = "bad-request"


class JudgeError(Error):
    """The judge or a plugin failed. Exit code 3, and never the user's verdict."""

    code = "judge-failed"


class Cancelled(Error):
    """The call was cancelled before it had anything to give. Exit code 130."""

    code = "cancelled"

    def __init__(self) -> None:
        super().__init__(tr("Cancelled.", "취소했습니다."))


def bad_file(en: str, ko: str) -> RequestError:
    """A file that the user named cannot be used."""
    return RequestError(tr(en, ko), "bad-file")


def cannot_read(path: object, error: OSError) -> RequestError:
    if isinstance(error, FileNotFoundError):
        return bad_file(f"No such file: {path}", f"파일이 없습니다: {path}")
    cause = error.strerror
    return bad_file(f"Cannot read {path}: {cause}", f"{path}: 읽을 수 없습니다 ({cause}).")


def cannot_write(path: object, error: OSError) -> RequestError:
    cause = error.strerror
    return bad_file(f"Cannot write {path}: {cause}", f"{path}: 쓸 수 없습니다 ({cause}).")
