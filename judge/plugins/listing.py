"""What is known of a problem without loading it, and the index that remembers that."""

import json
import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import astuple, dataclass
from functools import partial
from typing import Any

from judge import __version__, home
from judge.kit import Limits, Problem, Text
from judge.kit.styles import styles_of
from judge.stamped import file_stamp, stamp_of


def name_key(name: str) -> str:
    """The form in which ids and aliases are compared: no case, spaces or leading zeros."""
    key = "".join(unicodedata.normalize("NFKC", name).casefold().split())
    return key.lstrip("0") or key if key.isdigit() else key


@dataclass(frozen=True)
class Listing:
    id: str
    aliases: tuple[str, ...]
    title: Text
    tags: tuple[str, ...]
    level: str
    exam: str
    plugin: str
    techniques: tuple[str, ...] = ()
    styles: tuple[str, ...] = ("plain",)

    @property
    def imported(self) -> bool:
        return "imported" in self.tags


def listing_of(problem: Problem[Any], plugin: str) -> Listing:
    """Raises `TypeError` for a problem that is declared wrongly."""
    if not isinstance(problem, Problem):
        raise TypeError(f"expected an instance of a Problem subclass, got {problem!r}")
    name = type(problem).__name__
    kinds = {"id": str, "title": (Text, str), "limits": Limits, "level": str, "exam": str}
    for attribute, kind in kinds.items():
        if not isinstance(getattr(problem, attribute, None), kind):  # type: ignore[arg-type]
            raise TypeError(f"{name}.{attribute} is missing or of the wrong type")
    for attribute in ("aliases", "tags", "techniques"):
        names = getattr(problem, attribute)
        if not isinstance(names, tuple | list) or not all(isinstance(n, str) for n in names):
            raise TypeError(f"{name}.{attribute} must be a tuple of strings")
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", problem.id):
        raise TypeError(f"the id {problem.id!r} must be lower-case letters, digits and hyphens")
    if not hasattr(problem, "format"):
        raise TypeError(f"{name}.format is missing")
    if type(problem.random_tests) is not int or problem.random_tests < 0:
        raise TypeError(f"{name}.random_tests must be a whole number")
    title = problem.title if isinstance(problem.title, Text) else Text(problem.title, problem.title)
    aliases, tags = tuple(problem.aliases), tuple(problem.tags)
    facts = problem.level, problem.exam, plugin, tuple(problem.techniques), styles_of(problem)
    return Listing(problem.id, aliases, title, tags, *facts)


class FolderIndex:
    """The listings of problem folders, kept on disk and dropped when a folder changes.

    Losing it costs only time, so every failure to read or write it is passed over.
    """

    def __init__(self, name: str, declared_in: str | None = None) -> None:
        """With `declared_in`, only that one file of each folder is watched."""
        self._stamp = partial(_stamp, declared_in)
        self._file = home.cache_root() / f"index-{name}-{__version__}.json"
        self._used: dict[str, Any] = {}
        try:
            self._stored = dict(json.loads(self._file.read_bytes()))
        except (OSError, ValueError, TypeError):
            self._stored = {}

    def get(self, folder: str) -> list[Listing] | None:
        try:
            stamp, rows = entry = self._stored[folder]
            if stamp != self._stamp(folder):
                return None
            listings = [
                Listing(
                    id_, (*aliases,), Text(*title), (*tags,), lvl, exam, by, (*taught,), (*ways,)
                )
                for id_, aliases, title, tags, lvl, exam, by, taught, ways in rows
            ]
        except (KeyError, ValueError, TypeError):
            return None
        self._used[folder] = entry
        return listings

    def put(self, folder: str, listings: list[Listing]) -> None:
        self._used[folder] = [self._stamp(folder), list(map(astuple, listings))]

    def save(self) -> None:
        if self._used == self._stored:
            return
        draft = self._file.with_suffix(f".{os.getpid()}")
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(self._used), encoding="ascii")
            draft.replace(self._file)
        except OSError:
            with suppress(OSError):
                draft.unlink()


def _stamp(declared_in: str | None, folder: str) -> list[int]:
    """Changes when a file that can declare a problem is added, removed or edited."""
    if declared_in:
        return stamp_of(f"{folder}/{declared_in}")
    stamp: list[int] = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith((".py", ".toml", ".json", ".yaml")):
                stamp += file_stamp(entry.stat())
    return stamp
