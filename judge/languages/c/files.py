"""Putting the hook on the files that C and C++ open."""

from dataclasses import replace

from judge.kit.language import Recipe
from judge.languages.c.names import LITERALS
from judge.languages.c.source import with_precompiled_header
from judge.languages.scanning.code import Code, Edit


def hook(recipe: Recipe) -> Recipe | None:
    code = Code(recipe.text, LITERALS)
    streams = code.has(r"fstream\b(?!\s*>)")
    if not streams and not code.has(r"\bf(?:re)?open"):
        return None
    flags = ["-include", "judge_files.h", *(["-DJUDGE_STREAMS"] if streams else [])]
    recipe = with_precompiled_header(recipe)
    if recipe.speedup:  # It serves only the header that comes first, and only once.
        flags[:0] = "-include", "bits/stdc++.h"
        includes = code.find(r"#\s*include\s*<bits/stdc\+\+\.h>")
        recipe = replace(recipe, text=code.edited(Edit(*found.span(), "") for found in includes))
    return replace(recipe, build=(*recipe.build, *flags))
