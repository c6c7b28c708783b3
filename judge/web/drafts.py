"""The editor's side of a solution's file. The file is the truth, and no version of it is lost."""

import hashlib
import os
import threading
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from judge.decoding import MAX_SOURCE_BYTES, decode, encode_like, read_bytes, refuse_oversize
from judge.errors import bad_file
from judge.files import replace_file, write_file

_SAVING = threading.Lock()


@dataclass(frozen=True)
class Draft:
    text: str
    version: str
    """Of the file's bytes. Empty while there is no file."""
    kept: str | None = None
    """Where a version that this one replaced has been put."""
    kept_text: str | None = None


@dataclass(frozen=True)
class SolutionFile:
    path: Path
    root: Path
    """The working folder, which no link may lead out of."""
    starter: str

    def read(self) -> Draft:
        data = self._bytes()
        if data is None:
            return Draft(self.starter, "")
        return Draft(decode(data, str(self.path)), _version(data))

    def save(self, text: str, base: str, *, keep: bool = False) -> Draft:
        """`base` is the version that was edited. If the file is another by now, that is kept."""
        with _SAVING:
            old = self._bytes()
            data = encode_like(text, old or b"")
            refuse_oversize(data, self.path.name, MAX_SOURCE_BYTES)
            before = None if old is None else decode(old, str(self.path))
            if old is not None and before == text:
                return Draft(text, _version(old))
            # Bytes that could not be decoded would not be written back.
            at_risk = old and before and (keep or _version(old) != base or _mangled(before, old))
            kept = self._set_aside(old).as_posix() if old and at_risk else None
            replace_file(self.path, data)
            return Draft(text, _version(data), kept, before if kept else None)

    def _bytes(self) -> bytes | None:
        if not self.path.resolve().is_relative_to(self.root.resolve()):
            raise bad_file(
                f"{self.path} is a link out of {self.root}, so the workspace leaves it alone.",
                f"{self.path}: {self.root} 밖을 가리키는 링크여서 작업 공간에서 열지 않습니다.",
            )
        return read_bytes(self.path, MAX_SOURCE_BYTES) if self.path.exists() else None

    def _set_aside(self, data: bytes) -> Path:
        copies = (self.path.with_name(f"{self.path.name}.kept-{number}") for number in count(1))
        free = next(path for path in copies if not os.path.lexists(path))
        return write_file(free, data, overwrite=False)


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _mangled(text: str, data: bytes) -> bool:
    return "\ufffd" in text and encode_like(text, data) != data
