"""The resident that runs a Python solution: see `Language.warm`."""

import re
from pathlib import Path

from judge.kit.language import Recipe, Resident
from judge.languages.python.source import imports

_FILE = "judge_resident.py"
_STATELESS = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "fractions"),
    *("functools", "heapq", "io", "itertools", "math", "operator", "pprint", "queue", "re"),
    *("string", "sys", "time", "typing"),
}
"""Whatever a program can change in these is in their namespaces, where the resident looks."""
_REACHES_FURTHER = (
    r"\b(?:__import__|eval|exec|modules|register|set(?:trace|profile|switchinterval))\b"
)


def warm(recipe: Recipe) -> Resident | None:
    """Each input gets a fork. Windows has none, so only a plain source can run warm there."""
    modules = sorted({name.partition(".")[0] for name, _ in imports(recipe.text)} - {""})
    forks = recipe.context.platform != "windows"
    if not forks and (not set(modules) <= _STATELESS or re.search(_REACHES_FURTHER, recipe.text)):
        return None
    way = "fork" if forks else "share"
    return Resident(
        files={_FILE: Path(__file__).with_name("resident.py").read_text("utf-8")},
        run=(*recipe.run[:-1], f"{{resident}}/{_FILE}", way, "{source}", *modules),
    )
