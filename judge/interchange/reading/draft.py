"""A problem as a built-in importer puts it together."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from judge.errors import RequestError
from judge.interchange.reading.tree import Tree
from judge.kit import ImportJob, ImportResult, Language
from judge.programs.cpp import TESTLIB
from judge.text import tr

Table = dict[str, Any]


class Draft(ImportResult):
    def __init__(self, job: ImportJob, *tags: str) -> None:
        self.limits: Table = {}
        super().__init__({"tags": list(tags), "limits": self.limits})
        self.tree, self.languages = Tree(job.root, job.unpacked), job.languages

    def language_of(self, path: Path) -> Language | None:
        usual = (language for language in self.languages if language.by_extension)
        return next((each for each in usual if path.suffix.lower() in each.extensions), None)

    def add_test(self, name: str, text: Path | bytes, answer: Path | None, *, sample: bool) -> None:
        stem = f"{'samples' if sample else 'cases'}/{safe_name(name).lower()}"
        while f"{stem}.in" in self.files:
            stem += "_"
        self.files[f"{stem}.in"] = text
        if answer:
            self.files[f"{stem}.ans"] = answer

    def share_testlib(self, content: bytes) -> list[str]:
        """The value of ``libraries`` for a program that needs this testlib.h."""
        name = _library_name(content)
        self.libraries[name] = {TESTLIB: content}
        return [name]


def unsupported(en: str, ko: str) -> RequestError:
    """Takes what the problem is: ``unsupported("interactive", "인터랙티브")``."""
    return RequestError(tr(f"Not supported: {en}.", f"지원하지 않는 문제입니다: {ko}"))


def refuse_interactor(files: Iterable[Path]) -> None:
    for path in files:
        if path.name.lower().startswith("interactor") or path.suffix == ".interaction":
            raise unsupported(f"an interactive problem ({path.name})", f"인터랙티브({path.name})")


def safe_name(name: str) -> str:
    """A file name that every system accepts, and that is not hidden."""
    name = re.sub(r"[^A-Za-z0-9_.+-]+", "-", name).strip(".-")[-100:].lstrip(".") or "test"
    reserved = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", PurePosixPath(name).stem)
    return f"_{name}" if reserved else name


@cache
def _library_name(content: bytes) -> str:
    return f"testlib-{hashlib.sha256(content).hexdigest()[:12]}"
