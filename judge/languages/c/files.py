"""Putting the hook on the files that C and C++ open."""

from judge.kit.language import Recipe
from judge.languages.c.names import LITERALS
from judge.languages.c.source import with_header
from judge.languages.scanning.code import Code


def hook(recipe: Recipe) -> Recipe | None:
    code = Code(recipe.text, LITERALS)
    streams = code.has(r"fstream\b(?!\s*>)")
    if not streams and not code.has(r"\bf(?:re)?open"):
        return None
    return with_header(recipe, "judge_files.h", *(["-DJUDGE_STREAMS"] if streams else []))
