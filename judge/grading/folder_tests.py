"""Tests from any folder of inputs and answers."""

import os
from collections.abc import Callable
from functools import partial
from itertools import filterfalse
from pathlib import Path

from judge.grading.file_pairs import Pair, is_clutter, name_of, natural, pairs
from judge.grading.lock import read_text
from judge.grading.suite import Test


def _paired_files(folder: Path) -> list[Pair]:
    """Each input in the folder or below it, in natural order, with its answer if it has one."""
    files: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = filterfalse(is_clutter, folders)
        files += map(Path(parent).joinpath, filterfalse(is_clutter, names))
    return pairs(folder, sorted(files, key=lambda path: natural(str(path))))


def folder_tests(folder: Path, read: Callable[[Path], str] = read_text) -> list[Test]:
    return [
        Test(
            name_of(path, folder),
            partial(_encoded, read, path),
            partial(read_text, answer) if answer else None,
        )
        for path, answer in _paired_files(folder)
    ]


def _encoded(read: Callable[[Path], str], path: Path) -> bytes:
    return read(path).encode()
