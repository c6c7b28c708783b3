"""A problem that has been read from its source, and not yet written."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from judge.decoding import MAX_INPUT_BYTES, decode
from judge.errors import RequestError
from judge.interchange.tree import Tree, too_large
from judge.kit import Language
from judge.sandbox.api import MAX_OUTPUT_BYTES
from judge.text import tr

MAX_PROBLEM_BYTES = 2 << 30
DEFAULT_SECONDS = 5
DEFAULT_MEMORY_MB = 1024

Table = dict[str, Any]


@dataclass
class Draft:
    tree: Tree
    languages: Sequence[Language]
    name: str = ""
    """What its id is made from."""
    number: str | None = None
    """What people know it by."""
    title: str | Table = ""
    manifest: Table = field(default_factory=dict)
    """Without the id, the aliases and the title."""
    limits: Table = field(default_factory=dict)
    files: dict[str, Path | bytes] = field(default_factory=dict)
    libraries: dict[str, bytes] = field(default_factory=dict)
    """From a library's name to the testlib.h in it."""
    notes: list[str] = field(default_factory=list)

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
        self.libraries[name] = content
        return [name]

    def content(self, name: str) -> bytes:
        """One of `files`. A test that the judge could not run is refused here."""
        source = self.files[name]
        if isinstance(source, bytes):
            return source
        data = self.tree.read(
            source, MAX_OUTPUT_BYTES if name.endswith(".ans") else MAX_INPUT_BYTES
        )
        if b"\0" in data and name.endswith((".in", ".ans")):
            decode(data, self.tree.name(source))
        return data

    def digest(self) -> str:
        """The same for the same problem, whatever its folder is called."""
        whole = hashlib.sha256(json.dumps([self.manifest, self.limits], sort_keys=True).encode())
        size = 0
        for name in sorted(self.files):
            data = self.content(name)
            whole.update(f"{name}\0{len(data)}\0".encode() + data)
            if (size := size + len(data)) > MAX_PROBLEM_BYTES:
                raise too_large(tr("The problem", "문제"), MAX_PROBLEM_BYTES)
        return whole.hexdigest()[:32]


def unsupported(en: str, ko: str) -> RequestError:
    """Takes what the problem is: ``unsupported("interactive", "인터랙티브")``."""
    return RequestError(tr(f"Not supported: {en}.", f"지원하지 않는 문제입니다: {ko}"))


def safe_name(name: str) -> str:
    """A file name that every system accepts, and that is not hidden."""
    name = re.sub(r"[^A-Za-z0-9_.+-]+", "-", name).strip(".-")[-100:].lstrip(".") or "test"
    reserved = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", PurePosixPath(name).stem)
    return f"_{name}" if reserved else name


@cache
def _library_name(content: bytes) -> str:
    return f"testlib-{hashlib.sha256(content).hexdigest()[:12]}"
