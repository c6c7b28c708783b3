"""What has been released stays. ``python -m tests.released.test_names`` adds today's surface."""

import inspect
import os
from enum import Enum
from pathlib import Path
from unittest import mock

import typer

from judge import api, hookspecs, kit, testing
from judge.api import events, results
from judge.cli.main import _application
from judge.kit import grid, rules
from tests.support import public_names

RELEASED = Path(__file__).with_name("names.txt")


def command_lines(command, path):
    yield path
    for parameter in command.params:
        if parameter.param_type_name == "option":
            value = "" if parameter.is_flag else " VALUE"
            yield from (f"{path} {flag}{value}" for flag in parameter.opts)
    for name, child in getattr(command, "commands", {}).items():
        yield from command_lines(child, f"{path} {name}")


def call_line(path, function):
    """Defaults and types are left out: only what a caller writes is kept."""
    words = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY:
            yield f"{path}(..., {each.name}=)"
        elif each.name != "self":
            words.append("*" if each.kind is each.VAR_POSITIONAL else each.name)
            yield f"{path}({', '.join(words)})"


def api_lines(path, thing):
    yield path
    ours = getattr(thing, "__module__", "").startswith("judge.")
    if ours and isinstance(thing, type) and issubclass(thing, Enum):
        yield from (f"{path}.{name}" for name in thing.__members__)
    elif ours and inspect.isfunction(thing):
        yield from call_line(path, thing)
    elif ours and isinstance(thing, type):
        if inspect.isfunction(thing.__init__) or issubclass(thing, tuple):
            yield from call_line(path, thing)
        if thing in (kit.Problem, kit.Rng, kit.Trace, kit.InputFormat, grid.Die, api.Judge):
            for name in {*vars(thing), *inspect.get_annotations(thing)}:
                if not name.startswith("_"):
                    yield from api_lines(f"{path}.{name}", getattr(thing, name, None))


def result_lines(module):
    """Callers read these, and never make one."""
    for name, kind in vars(module).items():
        if isinstance(kind, type):
            yield (path := f"{module.__name__}.{name}")
            ours = [each for each in kind.__mro__ if each.__module__.startswith("judge.")]
            members = {n for each in ours for n in (*vars(each), *inspect.get_annotations(each))}
            yield from (f"{path}.{member}" for member in members if not member.startswith("_"))


def surface():
    with mock.patch.dict(os.environ, _JUDGE_COMPLETE=""):  # which loads every command
        lines = set(command_lines(typer.main.get_command(_application([])), "judge"))
    hooks = [name for name in vars(hookspecs) if name.startswith("judge_")]
    for module in (api, kit, grid, rules, testing, hookspecs):
        for name in hooks if module is hookspecs else public_names(module):
            lines.update(api_lines(f"{module.__name__}.{name}", getattr(module, name)))
    return lines.union(result_lines(events), result_lines(results))


def test_no_released_command_flag_or_name_is_gone():
    released = set(RELEASED.read_text(encoding="utf-8").splitlines())
    assert "judge submit --json" in released
    assert sorted(released - surface()) == []


if __name__ == "__main__":
    known = RELEASED.read_text(encoding="utf-8").splitlines()
    RELEASED.write_text("\n".join(sorted({*known, *surface()})) + "\n", encoding="utf-8")
