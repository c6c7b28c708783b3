"""Where the judge keeps its files: all in ``JUDGE_HOME``, or in the platform's usual folders."""

import atexit
import os
import sys
from contextvars import ContextVar
from functools import cache
from pathlib import Path

_APP = "practice-judge"

chosen: ContextVar[str | None] = ContextVar("home", default=None)
"""The home of the `Judge` whose call this is, which goes before ``JUDGE_HOME``."""


def database_file() -> Path:
    return _folder("data") / "history.db"


def config_file() -> Path:
    return _folder("config") / "config.toml"


def problems_folder() -> Path:
    return _folder("data") / "problems"


def cache_root() -> Path:
    """The folder of all caches, which may be deleted at any time."""
    return _folder("cache") / "cache"


def temporary_cache(name: str) -> Path:
    """A folder for one kind of cache when the home is read-only; removed when the judge exits."""
    folder = _temporary_root() / name
    folder.mkdir(exist_ok=True)
    return folder


def remove_temporary_caches() -> None:
    if _temporary_root.cache_info().currsize:
        import shutil

        shutil.rmtree(_temporary_root(), ignore_errors=True)


@cache
def _temporary_root() -> Path:
    import tempfile

    atexit.register(remove_temporary_caches)
    return Path(tempfile.mkdtemp(prefix="judge-cache-"))


def _folder(kind: str) -> Path:
    if home := chosen.get() or os.environ.get("JUDGE_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    folder: Path = getattr(platformdirs.PlatformDirs(_APP, appauthor=False), f"user_{kind}_path")
    return _on_windows(kind, folder) if sys.platform == "win32" else folder


@cache
def _on_windows(kind: str, usual: Path) -> Path:
    """The Microsoft Store's Python redirects its writes under AppData to a folder of its own, so
    a compiler or an editor would not find them, and they would go when that Python does."""
    outside = Path.home() / f".{_APP}"
    if kind != "cache":
        redirected = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{_APP}"
        for folder in (outside, usual, *sorted(usual.parent.glob(redirected), reverse=True)):
            if any((folder / name).exists() for name in ("history.db", "config.toml", "problems")):
                return folder.resolve()
    return outside if "WindowsApps" in Path(sys.base_prefix).parts else usual
