"""The recipe for a watched run of C or C++."""

import re
from dataclasses import replace

from judge.kit.language import Recipe
from judge.languages.c.dialects import gcc_release
from judge.languages.c.source import compiles_cpp, with_header

HEADER = "judge_watch.h"
_BRACKETS = (" /*judge(*/", "/*)judge*/ ")
_PROBE = ".*?".join(map(re.escape, _BRACKETS))


def watch(recipe: Recipe) -> Recipe | None:
    from judge.languages.c.probes import with_probes  # Which loads the parser.

    text = with_probes(recipe.text, compiles_cpp(recipe), _BRACKETS)
    if text is None:
        return None
    recipe = with_header(replace(recipe, text=text), HEADER)
    # Unoptimised code is built much sooner, and a missing return must not become a trap in it.
    flags = ["-w", "-O0"]
    if "clang" in recipe.context.version:
        flags += ["-fno-strict-return"] if compiles_cpp(recipe) else []
    else:
        flags += ["-fno-unreachable-traps"] if gcc_release(recipe.context) >= 13 else []
        # GCC takes the precompiled header only with the macros that it was made with.
        flags += ["-D__OPTIMIZE__", "-U__NO_INLINE__"] if recipe.speedup else []
    return replace(recipe, build=(*recipe.build, *flags))


def without_refused_probes(recipe: Recipe, output: str) -> Recipe:
    """Without the probes on each line that the compiler's complaints name."""
    refused = set(map(int, re.findall(rf"{re.escape(recipe.file)}:(\d+):", output)))
    lines = enumerate(recipe.text.split("\n"), 1)
    kept = (re.sub(_PROBE, "", line) if number in refused else line for number, line in lines)
    return replace(recipe, text="\n".join(kept))
