"""Starter files in the learner's working folder."""

import shlex
from contextlib import suppress
from pathlib import Path

import judge
from judge import home
from judge.building.selection import find_language
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.files import write_file
from judge.history.quick_reads import latest_language
from judge.history.records import HistoryError
from judge.kit import Language


def working_folder() -> Path:
    """``submissions/`` of the checkout when inside one, and otherwise of the current folder."""
    checkout, here = Path(judge.__file__).resolve().parents[1], Path.cwd()
    if (checkout / "pyproject.toml").is_file() and here.is_relative_to(checkout):
        folder = checkout / "submissions"
        return folder.relative_to(here) if folder.is_relative_to(here) else folder
    return Path() if here.name == "submissions" else Path("submissions")


def preferred_language(bench: Workbench, requested: str | None) -> Language:
    """The one asked for; else that of the latest submission; else Python, which is sure to run."""
    languages = bench.registry.languages()
    if requested is None:
        with suppress(HistoryError, RequestError):
            return find_language(latest_language(home.database_file()) or "python", languages)
    return find_language(requested or "python", languages)


def write_starter(folder: Path, problem: str, language: Language) -> tuple[Path, bool]:
    """The starter's path, and whether it is new. An existing file is never touched."""
    path = folder / f"{problem}{language.extensions[0]}"
    if path.exists() or path.is_symlink():
        return path, False
    return write_file(path, language.starter, overwrite=False), True


def as_arguments(path: Path, language: Language) -> str:
    """What follows ``judge run`` or ``judge submit`` for a starter file."""
    return shlex.join(
        [path.as_posix(), *([] if language.by_extension else ["--lang", language.id])]
    )
