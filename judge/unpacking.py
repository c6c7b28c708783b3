"""Unpacking a zip or tar archive that may be damaged or hostile."""

import lzma
import os
import posixpath
import re
import stat
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from judge.decoding import decode
from judge.errors import RequestError
from judge.text import tr

MAX_UNPACKED_BYTES = 2 << 30
MAX_ENTRIES = 200_000
SUFFIXES = r"(?i)\.(zip|kpp|tgz|tar(\.(gz|bz2|xz))?)$"

_UTF8_NAME = 1 << 11
_CHUNK = 1 << 20
_LONGEST_LINK = 4096
_DAMAGED = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(OSError, EOFError, KeyError, RuntimeError, ValueError),
)


@dataclass(frozen=True)
class _Entry:
    """A folder, unless it has something to open or a link."""

    name: str
    size: int = 0
    open: Callable[[], IO[bytes] | None] | None = None
    link: str | None = None


class _Refused(Exception):
    pass


@contextmanager
def opened(path: Path, progress: Callable[[str, int], None]) -> Iterator[Path]:
    """A folder as it is, or an archive in a temporary one."""
    if path.is_dir():
        yield path
        return
    if not path.is_file():
        raise RequestError(
            tr(f"No such folder or archive: {path}", f"폴더나 파일이 없습니다: {path}")
        )
    with tempfile.TemporaryDirectory(prefix="judge-unpack-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        _unpack_or_say(path, folder, partial(progress, tr("Unpacking", "압축 푸는 중")))
        try:
            yield folder
        except RequestError as error:  # The user knows its files by the archive's name.
            raise RequestError(error.message.replace(str(folder), str(path)), error.code) from None


def _unpack_or_say(archive: Path, folder: Path, on_entry: Callable[[int], None]) -> None:
    try:
        _unpack(_entries(archive), folder, on_entry)
    except _Refused as error:
        raise RequestError(
            tr(f"{archive} is refused: {error}", f"{archive}: 쓸 수 없습니다. {error}")
        ) from None
    except _DAMAGED as error:
        raise RequestError(
            tr(f"Cannot unpack {archive}: {error}", f"{archive}: 압축을 풀 수 없습니다: {error}")
        ) from None


def _unpack(entries: Iterator[_Entry], folder: Path, on_entry: Callable[[int], None]) -> None:
    room, links = MAX_UNPACKED_BYTES, []
    for count, entry in enumerate(entries, 1):
        on_entry(count)
        if count > MAX_ENTRIES:
            raise _Refused(
                tr(
                    f"it holds more than {MAX_ENTRIES:,} files.",
                    f"파일이 {MAX_ENTRIES:,}개를 넘습니다.",
                )
            )
        path = folder / _relative(entry.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if entry.link is not None:
            links.append((entry, path))
        elif entry.open:
            room -= _copy(entry, path, room)
        else:
            path.mkdir(exist_ok=True)
    # Last, so that nothing is ever written through one.
    for entry, path in links:
        target = (entry.link or "").replace("\\", "/")
        _relative(posixpath.join(posixpath.dirname(entry.name), target), entry.name, tidy=True)
        if path.parent.resolve() != path.parent:
            raise _escapes(entry.name)
        path.symlink_to(target)
    for entry, path in links:
        if not Path(os.path.realpath(path)).is_relative_to(folder):
            raise _escapes(entry.name)


def _copy(entry: _Entry, path: Path, room: int) -> int:
    """The bytes are counted as they come, since the size that an archive states can be a lie."""
    written = 0
    if entry.size <= room and entry.open and (source := entry.open()):
        with source, path.open("wb") as file:
            while written <= room and (chunk := source.read(_CHUNK)):
                written += file.write(chunk)
    if max(written, entry.size) > room:
        limit = f"{MAX_UNPACKED_BYTES >> 20:,} MB"
        raise _Refused(
            tr(f"it unpacks to more than {limit}.", f"압축을 푼 크기가 {limit}를 넘습니다.")
        )
    return written


def _relative(name: str, blamed: str = "", *, tidy: bool = False) -> str:
    path = name.replace("\\", "/")
    path = posixpath.normpath(path) if tidy else path
    drive = r"(^|/)[A-Za-z]:" if os.name != "nt" else ":"
    if path.startswith("/") or ".." in path.split("/") or re.search(drive, path):
        raise _escapes(blamed or name)
    return path


def _escapes(name: str) -> _Refused:
    return _Refused(
        tr(
            f"{name} leads outside the archive's folder.",
            f"{name} 항목이 압축 파일의 폴더 밖을 가리킵니다.",
        )
    )


def _entries(archive: Path) -> Iterator[_Entry]:
    # A plain tar that holds a zip near its end passes for a zip too.
    if tarfile.is_tarfile(archive):
        return _tar_entries(archive)
    if zipfile.is_zipfile(archive):
        return _zip_entries(archive)
    raise _Refused(
        tr(
            "it is not a folder, nor a whole zip or tar archive.",
            "폴더도 아니고 온전한 zip, tar 압축 파일도 아닙니다.",
        )
    )


def _zip_entries(archive: Path) -> Iterator[_Entry]:
    with zipfile.ZipFile(archive) as file:
        for member in file.infolist():
            name = member.filename
            if not member.flag_bits & _UTF8_NAME:  # Windows writes CP949 here, and macOS UTF-8.
                name = decode(name.encode("cp437", errors="replace"), str(archive))
            if stat.S_ISLNK(member.external_attr >> 16):
                with file.open(member) as target:
                    yield _Entry(name, link=os.fsdecode(target.read(_LONGEST_LINK)))
            elif name.endswith(("/", "\\")):
                yield _Entry(name)
            else:
                yield _Entry(name, member.file_size, partial(file.open, member))


def _tar_entries(archive: Path) -> Iterator[_Entry]:
    with tarfile.open(archive) as file:
        for member in file:
            if member.issym():
                yield _Entry(member.name, link=member.linkname)
            elif member.isdir():
                yield _Entry(member.name)
            elif member.isfile() or member.islnk():
                _relative(member.linkname, member.name)
                yield _Entry(member.name, member.size, partial(file.extractfile, member))
            else:
                raise _Refused(
                    tr(
                        f"{member.name} is a device or a pipe.",
                        f"{member.name} 항목이 장치 파일이나 파이프입니다.",
                    )
                )
