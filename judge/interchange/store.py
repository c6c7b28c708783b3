"""The folder of imported problems, in which each one appears whole or not at all."""

import json
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from judge.interchange.draft import Draft, Table
from judge.plugins import discovery
from judge.programs.cpp import TESTLIB
from judge.programs.plugin import MANIFEST_FILE

_ORIGIN_FILE = ".origin"
_WORK_PREFIX = ".importing-"
_ABANDONED_SECONDS = 60 * 60


class ProblemStore:
    def __init__(self) -> None:
        self.root = discovery.imported_root()

    def origin(self, problem: str) -> str | None:
        """The digest of what this problem was imported from, or None if there is no such one."""
        if not os.path.lexists(self.root / problem):
            return None
        try:
            return (self.root / problem / _ORIGIN_FILE).read_text(encoding="ascii")
        except (OSError, ValueError):
            return ""

    @cached_property
    def by_origin(self) -> dict[str | None, str]:
        """The problems that are named after a folder, which may since have been renamed."""
        names = (origin.name for origin in discovery.imported_folders())
        return {self.origin(n): n for n in names if not n.startswith(discovery.NUMBERED_PREFIX)}

    def put(self, manifest: Table, draft: Draft, digest: str) -> None:
        for name, content in draft.libraries.items():
            library = discovery.libraries_folder() / name
            if not (library / TESTLIB).is_file():
                _publish(library, [(TESTLIB, content)])

        def files() -> Iterator[tuple[str, bytes]]:
            yield MANIFEST_FILE, toml_text(manifest).encode(errors="replace")
            yield _ORIGIN_FILE, digest.encode()
            yield from ((name, draft.content(name)) for name in draft.files)

        _publish(self.root / manifest["id"], files())

    def sweep(self) -> None:
        """Remove what an import that was killed outright has left."""
        for folder in (self.root, discovery.libraries_folder()):
            for path in folder.glob(f"{_WORK_PREFIX}*"):
                with suppress(OSError):
                    if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                        shutil.rmtree(path)


def _publish(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    new = folder.with_name(_WORK_PREFIX + os.urandom(8).hex())
    old = new.with_name(f"{new.name}-old")
    try:
        for name, content in files:
            if not (new / name).parent.is_dir():
                (new / name).parent.mkdir(parents=True)
            (new / name).write_bytes(content)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        for leftover in filter(Path.exists, (new, old)):
            shutil.rmtree(leftover, ignore_errors=True)


def toml_text(manifest: Table) -> str:
    """Only as much of TOML as a manifest needs. Empty values are left out."""
    plain, sections = {}, []
    for key, value in manifest.items():
        if isinstance(value, dict) and key != "title":
            sections.append(f"[{key}]\n{_lines(value)}")
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            sections += [f"[[{key}]]\n{_lines(each)}" for each in value]
        else:
            plain[key] = value
    return "\n".join([_lines(plain), *sections])


def _lines(table: Table) -> str:
    return "".join(f"{key} = {_value(v)}\n" for key, v in table.items() if v not in ("", [], {}))


def _key(key: str) -> str:
    return key if key.isascii() and key.isalnum() else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_value(v)}" for key, v in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
