"""Starter files in the learner's working folder."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

import judge
from judge.building.selection import find_language
from judge.engine.engine import Engine
from judge.files import write_file


@dataclass(frozen=True)
class Starter:
    problem: str
    path: Path
    arguments: str
    """What follows ``judge run`` or ``judge submit`` for it."""
    created: bool
    """False if the file was there already. It is never touched."""


def working_folder() -> Path:
    """``submissions/`` of the checkout when inside one, and otherwise of the current folder."""
    checkout, here = Path(judge.__file__).resolve().parents[1], Path.cwd()
    if (checkout / "pyproject.toml").is_file() and here.is_relative_to(checkout):
        folder = checkout / "submissions"
        return folder.relative_to(here) if folder.is_relative_to(here) else folder
    return Path() if here.name == "submissions" else Path("submissions")


def write_starter(
    engine: Engine, folder: Path, problem: str, requested: str | None, latest: str | None
) -> Starter:
    """In the language asked for; else the latest one used; else Python, which is sure to run."""
    problem, languages = engine.problem(problem).id, engine.registry.languages()
    known = any(each.id == latest for each in languages)
    language = find_language(requested or (latest if latest and known else "python"), languages)
    path = folder / f"{problem}{language.extensions[0]}"
    if created := not os.path.lexists(path):
        write_file(path, language.starter, overwrite=False)
    words = [path.as_posix(), *([] if language.by_extension else ["--lang", language.id])]
    return Starter(problem, path, shlex.join(words), created)
