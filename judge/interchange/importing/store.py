"""The folder of imported problems, in which each one appears whole or not at all."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path

import tomli_w

from judge.decoding import MAX_INPUT_BYTES, decode
from judge.interchange.reading.draft import Table
from judge.interchange.reading.tree import Tree, too_large
from judge.kit import ImportResult
from judge.plugins import discovery
from judge.sandbox.api import MAX_OUTPUT_BYTES
from judge.text import tr

MAX_PROBLEM_BYTES = 2 << 30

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

    def put(self, manifest: Table, draft: ImportResult, tree: Tree, digest: str) -> None:
        for name, files in draft.libraries.items():
            if not all((discovery.libraries_folder() / name / file).is_file() for file in files):
                _publish(discovery.libraries_folder() / name, files.items())
        text = tomli_w.dumps(_without_empty(manifest)).encode(errors="replace")
        own = {discovery.MANIFEST_FILE: text, _ORIGIN_FILE: digest.encode()}
        _publish(self.root / manifest["id"], chain(contents(draft, tree), own.items()))
        self.by_origin[digest] = manifest["id"]

    def sweep(self) -> None:
        """Remove what an import that was killed outright has left."""
        for folder in (self.root, discovery.libraries_folder()):
            for path in folder.glob(f"{_WORK_PREFIX}*"):
                with suppress(OSError):
                    if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                        shutil.rmtree(path)


def contents(draft: ImportResult, tree: Tree) -> Iterator[tuple[str, bytes]]:
    """A test that the judge could not run is refused here."""
    for name, source in sorted(draft.files.items()):
        limit = MAX_OUTPUT_BYTES if name.endswith(".ans") else MAX_INPUT_BYTES
        data = source if isinstance(source, bytes) else tree.read(source, limit)
        if b"\0" in data and name.endswith((".in", ".ans")):
            decode(data, name if isinstance(source, bytes) else tree.name(source))
        yield name, data


def digest_of(draft: ImportResult, tree: Tree) -> str:
    """The same for the same problem, whatever it is called."""
    rest = {
        k: v for k, v in draft.manifest.items() if k not in ("id", "aliases", "title", "limits")
    }
    described = json.dumps([rest, draft.manifest["limits"]], sort_keys=True)
    whole, size = hashlib.sha256(described.encode()), 0
    for name, data in contents(draft, tree):
        whole.update(f"{name}\0{len(data)}\0".encode() + data)
        if (size := size + len(data)) > MAX_PROBLEM_BYTES:
            raise too_large(tr("The problem", "문제"), MAX_PROBLEM_BYTES)
    return whole.hexdigest()[:32]


def _publish(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    new = folder.with_name(_WORK_PREFIX + os.urandom(8).hex())
    old = new.with_name(f"{new.name}-old")
    try:
        for name, content in files:
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        for leftover in filter(Path.exists, (new, old)):
            shutil.rmtree(leftover, ignore_errors=True)


def _without_empty(table: Table) -> Table:
    kept = {key: value for key, value in table.items() if value not in ("", [], {})}
    return kept | ({"limits": _without_empty(kept["limits"])} if "limits" in kept else {})
