"""Where plugins come from. Finding one imports nothing."""

import importlib
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import judge.problems
from judge import home

PROBLEM_FILE = "problem.py"
MANIFEST_FILE = "problem.toml"

NUMBERED_PREFIX = "tc-"
"""An imported problem that is known by a number has this before it as its id."""

_BUILT_IN = {
    "languages": "judge.languages",
    "programs": "judge.programs.plugin",
    "interchange": "judge.interchange.plugin",
}


@dataclass(frozen=True)
class Origin:
    """A plugin that has not been loaded: a module to import, or a problem's folder."""

    name: str
    where: str
    load: Callable[[], object] | None = None
    """None for a folder, which is at `where`."""
    built_in: bool = False

    @property
    def key(self) -> str:
        """A folder's path. One package can hold several plugins."""
        return f"{self.where}: {self.name}" if self.load else self.where


def built_in_modules() -> list[Origin]:
    return [
        Origin(name, module, partial(importlib.import_module, module), built_in=True)
        for name, module in _BUILT_IN.items()
    ]


def bundled_folders() -> list[Origin]:
    return [origin for root in judge.problems.__path__ for origin in _folders(root, built_in=True)]


def installed_packages() -> list[Origin]:
    from importlib.metadata import entry_points

    return [
        Origin(
            point.name,
            f"{point.dist.name} {point.dist.version}" if point.dist else point.value,
            point.load,
        )
        for point in sorted(entry_points(group="judge"), key=lambda point: point.name)
    ]


def local_folders() -> list[Origin]:
    return _folders(str(home.problems_folder()))


def imported_root() -> Path:
    """Apart from the user's own problems, which are all read whenever a name is not bundled."""
    return home.problems_folder() / "_imported"


def libraries_folder() -> Path:
    """Files that the programs of many problems share, such as testlib.h."""
    return home.problems_folder() / "_libraries"


def imported_folders() -> list[Origin]:
    return _folders(str(imported_root()))


def imported_candidates(key: str) -> list[Origin]:
    """The imported folders that an id or a number can mean, found without listing them all."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,200}", key):
        return []
    names = (key, NUMBERED_PREFIX + key) if key.isdigit() else (key,)
    origins = (Origin(name, str(imported_root() / name)) for name in names)
    return [origin for origin in origins if os.path.isdir(origin.where)]  # noqa: PTH112


def _folders(root: str, *, built_in: bool = False) -> list[Origin]:
    try:
        with os.scandir(root) as entries:
            found = [e for e in entries if e.is_dir() and not e.name.startswith((".", "_"))]
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return []
    return [
        Origin(entry.name, entry.path, None, built_in)
        for entry in sorted(found, key=lambda e: e.name)
    ]
