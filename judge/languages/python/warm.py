"""The resident that runs a Python solution: see `Language.warm`."""

import re
from pathlib import Path

from judge.kit.language import Recipe, Resident
from judge.languages.python.source import imports

_FILE = "judge_resident.py"
_STATELESS = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "fractions"),
    *("functools", "heapq", "io", "itertools", "math", "operator", "pprint", "re"),
    *("string", "sys", "time", "typing"),
}
"""Whatever a program can change in these is in their namespaces, where the resident looks."""
_REACHES_FURTHER = (
    r"\b(?:__import__|eval|exec|modules|register|set(?:trace|profile|switchinterval))\b"
    r"|hook|sys\._"
)


def warm(recipe: Recipe) -> Resident | None:
    """A fork for each input costs ten times what sharing CPython does, and Windows has none."""
    modules = sorted({name.partition(".")[0] for name, _ in imports(recipe.text)} - {""})
    plain = _STATELESS.issuperset(modules) and not re.search(_REACHES_FURTHER, recipe.text)
    if recipe.context.platform == "windows":
        way = "share" if plain else None
    else:  # PyPy needs a whole collection between two inputs, which takes as long as a fork.
        way = "share" if plain and "PyPy" not in recipe.context.version else "fork"
    if way is None:
        return None
    return Resident(
        files={_FILE: Path(__file__).with_name("resident.py").read_text("utf-8")},
        run=(*recipe.run[:-1], f"{{resident}}/{_FILE}", way, "{source}", *modules),
    )
