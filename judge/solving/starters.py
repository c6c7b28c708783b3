"""Starter files in the learner's working folder."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

import judge
from judge.building.plugged import ask
from judge.building.selection import find_language
from judge.engine.engine import Engine
from judge.files import write_file
from judge.json_values import Rows
from judge.kit.calls import interface_of
from judge.solving.styles import exam_style, harness_of, in_style


@dataclass(frozen=True)
class Starter:
    problem: str
    path: Path
    arguments: str
    """What follows ``judge run`` or ``judge submit`` for it."""
    created: bool
    """False if the file was there already. It is never touched."""
    style: str = "plain"
    main: Path | None = None
    """In the style ``functions``: the fixed main program, beside `path`."""
    language: str = ""
    text: str = ""
    """What a new file holds."""


@dataclass(frozen=True)
class SolutionFile:
    path: Path
    language: str
    style: str
    """``functions``, or ``plain`` for a whole program, which may be in cases."""


def working_folder() -> Path:
    """``submissions/`` of the checkout when inside one, and otherwise of the current folder."""
    checkout, here = Path(judge.__file__).resolve().parents[1], Path.cwd()
    if (checkout / "pyproject.toml").is_file() and here.is_relative_to(checkout):
        folder = checkout / "submissions"
        return folder.relative_to(here) if folder.is_relative_to(here) else folder
    return Path() if here.name == "submissions" else Path("submissions")


def write_starter(
    engine: Engine,
    folder: Path,
    problem: str,
    requested: str | None,
    latest: str | None,
    style: str = "plain",
    *,
    nearest: bool = False,
    dry_run: bool = False,
) -> Starter:
    """In the language asked for; else the latest one used; else Python, which is sure to run.

    With `nearest`, a problem that lacks the style gets the closest that it has.
    """
    guarded, languages = engine.problem(problem), engine.registry.languages()
    style, problem = exam_style(guarded, style) if nearest else style, guarded.id
    in_cases = in_style(engine, guarded, style).problem.style == "cases"
    known = any(each.id == latest and (each.harness or style != "functions") for each in languages)
    language = find_language(requested or (latest if latest and known else "python"), languages)
    path, main = folder / f"{problem}{language.extensions[0]}", None
    text = (in_cases and language.cases_starter) or language.starter
    if style == "functions" and (interface := interface_of(guarded.problem.format)):
        harness = harness_of(language)
        path, main = (folder / problem / name for name in (harness.user_file, harness.main_file))
        text = ask(language, str, harness.stubs, interface)
        if not dry_run and not os.path.lexists(main):
            write_file(main, ask(language, str, harness.main, interface), overwrite=False)
    if created := not dry_run and not os.path.lexists(path):
        write_file(path, text, overwrite=False)
    words = [path.as_posix(), *([] if language.by_extension else ["--lang", language.id])]
    return Starter(problem, path, shlex.join(words), created, style, main, language.id, text)


def solution_files(engine: Engine, folder: Path, problem: str) -> Rows[SolutionFile]:
    """Those that are where a starter would be, the latest edited first."""
    problem, found = engine.problem(problem).id, []
    for each in engine.registry.languages():
        if each.by_extension:
            found.append(SolutionFile(folder / f"{problem}{each.extensions[0]}", each.id, "plain"))
        if each.by_extension and each.harness:
            found.append(
                SolutionFile(folder / problem / each.harness.user_file, each.id, "functions")
            )
    written = (each for each in found if each.path.is_file())
    return Rows(sorted(written, key=lambda each: -each.path.stat().st_mtime))
