"""Tests from any folder of ``*.in`` files with ``*.ans`` or ``*.out`` beside them."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from judge.decoding import plain_spaces
from judge.errors import RequestError
from judge.grading.lock import read_text
from judge.grading.suite import Test
from judge.kit import PlainText
from judge.text import tr


def paired_files(folder: Path) -> list[tuple[Path, Path | None]]:
    """Each input in the folder or below it, in natural order, with its answer if it has one."""
    if not folder.is_dir():
        raise RequestError(tr(f"No such folder: {folder}", f"폴더가 없습니다: {folder}"))
    files = (p for p in folder.rglob("*.*") if not p.name.startswith(".") and not p.is_dir())
    return pairs(sorted(files, key=lambda path: natural(str(path))))


def pairs(files: Iterable[Path]) -> list[tuple[Path, Path | None]]:
    """Each input, with its answer if it has one."""
    named = {(path.parent, path.stem, path.suffix.lower()): path for path in files}
    return [
        (path, named.get((parent, stem, ".ans")) or named.get((parent, stem, ".out")))
        for (parent, stem, suffix), path in named.items()
        if suffix == ".in"
    ]


def folder_tests(folder: Path, *, blank_lines: bool = False) -> list[Test]:
    """The inputs are tidied, and lose their blank lines unless `blank_lines`."""
    pairs = paired_files(folder)
    if not pairs:
        raise RequestError(tr(f"No *.in files in {folder}.", f"{folder}에 *.in 파일이 없습니다."))
    return [
        Test(
            path.relative_to(folder).with_suffix("").as_posix(),
            partial(_input, path, blank_lines),
            partial(_answer, answer) if answer else None,
        )
        for path, answer in pairs
    ]


def _input(path: Path, blank_lines: bool) -> bytes:
    return _tidied(path, blank_lines).encode()


def _tidied(path: Path, blank_lines: bool) -> str:
    text = PlainText().parse(plain_spaces(read_text(path)))
    return text if blank_lines else re.sub("\n\n+", "\n", text).lstrip("\n")


def _answer(path: Path) -> str:
    return _tidied(path, blank_lines=True)


def natural(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name)
