"""The plugins that add commands or listen for submissions.

Finding them means loading every plugin, so what was found is kept until a plugin changes.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypedDict

from judge import home, stamped

if TYPE_CHECKING:
    from judge.engine.engine import Engine
    from judge.engine.request import Request
    from judge.history.records import Submission

_KEPT = "extensions"


class Extensions(TypedDict):
    commands: dict[str, tuple[str, str]]
    """From a command's name to its plugin's key and its summary."""
    listeners: bool


def remembered() -> Extensions | None:
    return stamped.recall(_KEPT, _places())  # type: ignore[no-any-return]


def find(request: Request) -> tuple[Extensions, list[str]]:
    """With the faults of the hooks for commands."""
    places = _places()
    found, files, faults = request.ask(_survey)
    if files is not None:
        stamped.keep(_KEPT, [*places, *files], found)
    return found, faults


def notify(request: Request, submissions: Iterable[Submission]) -> list[str]:
    """Tell each listener, and give their faults. They change nothing that was recorded."""
    from judge.errors import Cancelled, JudgeError

    faults = []
    with suppress(Cancelled):
        if (remembered() or find(request)[0])["listeners"]:
            listeners = request.ask(_listeners)
            for submission in submissions:
                for plugin in list(listeners):
                    try:
                        request.ask(_tell, plugin, submission)
                    except JudgeError as error:
                        faults.append(str(error))
                        listeners.remove(plugin)
    return faults


def _places() -> list[str]:
    """What changes when a plugin is installed, removed or switched off."""
    places = [str(home.config_file())]
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder or ".") as entries:
            places += [e.path for e in entries if e.name.endswith((".dist-info", ".egg-info"))]
    return places + [str(file) for file in home.problems_folder().glob("*/problem.py")]


def _survey(engine: Engine) -> tuple[Extensions, list[str] | None, list[str]]:
    """The files are None if a package failed to load, since nothing tells when it is mended."""
    from judge.guard import PluginError, plugin_call

    found, faults = Extensions(commands={}, listeners=bool(_listeners(engine))), []
    for plugin, hook, key in engine.registry.implementing("judge_commands"):
        import typer

        try:
            with plugin_call(plugin, "judge_commands", engine.settings.plugin_seconds, source=key):
                hook(app=(app := typer.Typer()))
                group: Any = typer.main.get_group(app)
                for name, command in group.commands.items():
                    found["commands"].setdefault(name, (key, command.get_short_help_str(80)))
        except PluginError as error:
            faults.append(str(error))
    return found, engine.registry.package_files(), faults


def _listeners(engine: Engine) -> list[str]:
    return [each.key for each in engine.registry.implementing("judge_submission_recorded")]


def _tell(engine: Engine, listener: str, submission: Submission) -> None:
    from judge.errors import RequestError
    from judge.guard import PluginError, plugin_call

    for plugin, hook, key in engine.registry.implementing(name := "judge_submission_recorded"):
        if key == listener:
            try:
                with plugin_call(plugin, name, engine.settings.plugin_seconds):
                    hook(submission=submission)
            except RequestError as error:
                raise PluginError(plugin, f"{name}: {error}") from None
