"""A user's source file: its exact bytes, and its text."""

from dataclasses import dataclass
from pathlib import Path

from judge.decoding import MAX_SOURCE_BYTES, decode, read_bytes, refuse_oversize
from judge.errors import bad_file


@dataclass(frozen=True)
class Source:
    name: str
    """The file's name, without its folder."""
    raw: bytes
    text: str
    """Decoded, with ``\\n`` line ends."""


def read_source(path: Path) -> Source:
    return source_from_bytes(path.name, read_bytes(path, MAX_SOURCE_BYTES))


def source_from_bytes(name: str, raw: bytes) -> Source:
    refuse_oversize(raw, name, MAX_SOURCE_BYTES)
    text = decode(raw, name)
    if not text.strip():
        raise bad_file(
            f"{name} is empty. Has it been saved?",
            f"{name}: 빈 파일입니다. 저장했는지 확인하세요.",
        )
    return Source(name, raw, text)
