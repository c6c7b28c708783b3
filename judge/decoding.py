"""Reading the files that people really have: any usual encoding, any line ending."""

import codecs
import re
from pathlib import Path

from judge.errors import bad_file, cannot_read

MAX_SOURCE_BYTES = 1 << 20
MAX_INPUT_BYTES = 64 << 20

# UTF-32's little-endian mark begins with UTF-16's, so it has to be tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_ODD_SPACES = "[\t\u00a0\u2000-\u200a\u202f\u3000]"
_INVISIBLE = "[\u200b-\u200d\u2060\ufeff\x1a]"


def read_bytes(path: Path, limit: int) -> bytes:
    """A user's file, or a `RequestError` that names why it cannot be used."""
    if path.is_dir():
        raise bad_file(f"{path} is a folder, not a file.", f"{path}: 파일이 아니라 폴더입니다.")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise cannot_read(path, error) from None
    refuse_oversize(data, str(path), limit)
    return data


def refuse_oversize(data: bytes, name: str, limit: int) -> None:
    if len(data) > limit:
        raise bad_file(
            f"{name} is larger than the limit of {limit >> 20} MB.",
            f"{name}: 크기 제한 {limit >> 20} MB를 넘습니다.",
        )


def decode(data: bytes, name: str) -> str:
    """Text with ``\\n`` line ends, from UTF-8, CP949, or UTF-16 or UTF-32 with a BOM."""
    text, _ = _decoded(data)
    if "\0" in text:
        raise bad_file(
            f"{name} is a binary file, not text. If it is text, save it as UTF-8.",
            f"{name}: 텍스트가 아닌 바이너리 파일입니다. 텍스트라면 UTF-8로 저장하세요.",
        )
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def encode_like(text: str, model: bytes) -> bytes:
    """With the encoding and line ends of `model`; in UTF-8 if that encoding lacks a character."""
    before, encoding = _decoded(model)
    if 2 * before.count("\r\n") > before.count("\n"):
        text = text.replace("\n", "\r\n")
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode(errors="replace")


def _decoded(data: bytes) -> tuple[str, str]:
    """The text, and its encoding."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace"), encoding
    for encoding in ("utf-8", "cp949"):
        try:
            return data.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    # Nearly always a comment that was mangled between editors; the code around it is intact.
    return data.decode("utf-8", errors="replace"), "utf-8"


def plain_spaces(text: str) -> str:
    """Input as typed or pasted, with tabs and odd spaces made plain and invisible marks removed."""
    if text.isascii() and "\t" not in text and "\x1a" not in text:
        return text
    return re.sub(_INVISIBLE, "", re.sub(_ODD_SPACES, " ", text))
