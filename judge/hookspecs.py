"""The hooks that a plugin may implement, each marked with `judge.kit.hookimpl`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pluggy

from judge import kit
from judge.kit import Language, Problem

hookspec = pluggy.HookspecMarker("judge")


@hookspec
def judge_problems() -> Iterable[Problem[Any]]:
    """The problems that this plugin adds."""
    raise NotImplementedError


@hookspec
def judge_languages() -> Iterable[Language]:
    """The languages that this plugin adds."""
    raise NotImplementedError


@hookspec
def judge_importers() -> "Iterable[kit.Importer]":
    """The formats that this plugin lets ``judge problem import`` read."""
    raise NotImplementedError


@hookspec
def judge_exporters() -> "Iterable[kit.Exporter]":
    """The formats that this plugin lets ``judge problem export`` write."""
    raise NotImplementedError


@hookspec(firstresult=True)
def judge_problem_folder(folder: Path) -> Problem[Any] | None:
    """The problem in a folder that has no ``problem.py``, or None if its layout is not yours."""
    raise NotImplementedError


@hookspec
def judge_commands(app: Any) -> None:
    """Add commands to `app`, a `typer.Typer`. A built-in command's name cannot be taken."""


@hookspec
def judge_submission_recorded(submission: Any) -> None:
    """A `judge.api.results.Submission` is safe in the history, from a submit or an import."""
