"""The user's own compilers and interpreters, remembered on disk so that finding them is free."""

import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge import __version__, home
from judge.building.cache import cached_folder, digest
from judge.building.probing import MissingToolchain, probe_tools, user_folder
from judge.kit.language import Language, Platform
from judge.settings import Settings

__all__ = ["PLATFORM", "MissingToolchain", "Toolchain", "find_toolchain"]

PLATFORM: Platform = (
    "windows" if sys.platform == "win32" else "macos" if sys.platform == "darwin" else "linux"
)

# What version managers read to choose the program behind a shim.
_SELECTING_VARIABLES = ("PYENV", "RUSTUP", "ASDF", "MISE", "NODENV", "JENV", "VOLTA", "JAVA_HOME")
_SELECTING_FILES = (
    ".pyenv/version",
    ".pyenv/pyenv-win/version",
    ".python-version",
    ".rustup/settings.toml",
    ".tool-versions",
    ".config/mise/config.toml",
    ".jenv/version",
    ".nodenv/version",
    ".volta/tools/user/platform.json",
    "/var/db/xcode_select_link",
    "/Library/Java/JavaVirtualMachines",
)
_CODE_FOLDERS = ("lib", "lib64", "libexec", "include")


@dataclass(frozen=True)
class Toolchain:
    version: str
    path: Path
    """The real program behind the language's first tool."""
    programs: Mapping[str, str]
    """From each tool's name to its path."""
    readable: tuple[Path, ...]
    """What confinement has to let the tools read."""
    facts: Mapping[str, str]
    identity: str
    """Changes whenever one of the tools does."""


def find_toolchain(language: Language, settings: Settings, *, fresh: bool = False) -> Toolchain:
    """The tools of a language, from the settings or PATH. ``fresh`` ignores what is remembered."""
    named = {tool.name: settings.toolchains.get(tool.name) for tool in language.tools}
    key = digest(__version__, language.tools, named, _surroundings())
    note = cached_folder("toolchains", key, lambda folder: None) / "found.json"
    found = None if fresh else _recall(note)
    if found is None:
        found = probe_tools(language, settings, PLATFORM)
        found["stamps"] = {path: _stamp(path) for path in found.pop("watched")}
        with suppress(OSError):
            draft = note.with_name(os.urandom(8).hex())
            draft.write_text(json.dumps(found), encoding="ascii")
            draft.replace(note)
    programs = found["programs"]
    return Toolchain(
        version=found["version"],
        path=Path(programs[language.tools[0].name]),
        programs=programs,
        readable=_without_private_folders([*programs.values(), *found["readable"]]),
        facts=found["facts"],
        identity=digest(found["version"], [(p, found["stamps"][p]) for p in programs.values()]),
    )


def _recall(note: Path) -> dict[str, Any] | None:
    try:
        found: dict[str, Any] = json.loads(note.read_bytes())
        if all(_stamp(path) == stamp for path, stamp in found["stamps"].items()):
            return found
    except (OSError, ValueError, KeyError, TypeError):
        pass
    return None


def _surroundings() -> tuple[object, ...]:
    """Everything that decides which program a name leads to."""
    folders = [folder for folder in os.get_exec_path() if Path(folder).is_absolute()]
    variables = sorted(item for item in os.environ.items() if _selects(item[0]))
    user = user_folder()
    watched: list[str | Path] = [*folders, *(user / name for name in _SELECTING_FILES)]
    return folders, variables, [_stamp(path) for path in watched]


def _selects(variable: str) -> bool:
    # pyenv also exports the working folder, as PYENV_DIR, to whatever it starts.
    return variable.startswith(_SELECTING_VARIABLES) and not variable.endswith("_DIR")


def _stamp(path: str | Path) -> list[int] | None:
    try:
        status = Path(path).stat()
    except OSError:
        return None
    return [status.st_ino, status.st_size, status.st_mtime_ns, status.st_mode]


def _without_private_folders(paths: list[str]) -> tuple[Path, ...]:
    """A prefix such as ``~`` or ``~/.local`` holds the user's files too; keep only its code."""
    user = user_folder()
    private = [user / ".local" / "share", home.database_file(), home.cache_root(), Path()]
    private += [Path("/usr/src"), Path("/usr/local/src")]
    resolved = []
    for place in private:
        with suppress(OSError):
            resolved.append(Path(os.path.realpath(place)))
    kept: list[Path] = []
    for path in map(Path, paths):
        if any(place.is_relative_to(path) for place in resolved):
            kept += [path / name for name in _CODE_FOLDERS if (path / name).is_dir()]
        else:
            kept.append(path)
    return tuple(dict.fromkeys(kept))
