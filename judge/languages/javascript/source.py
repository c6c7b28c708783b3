"""Preparing JavaScript source, and reading Node's errors."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.kit.language import Cause, Recipe, Suspect, Symptoms
from judge.languages.scanning.code import Code
from judge.languages.scanning.packages import screen_packages
from judge.languages.scanning.uncalled import uncalled
from judge.languages.stack import overflow_advice
from judge.text import tr

# The last two parts are a regular expression, and the odd spaces that JavaScript allows.
LITERALS = (
    r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|`(?:\\[\s\S]|[^`\\])*`?"
    r"""|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?"""
    r"|(?:(?<=[(,=:\[!&|?])|(?<=[(,=:\[!&|?] ))/(?:\\.|[^/\\\n])+/"
    r"|[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
)
_FUNCTION = (
    r"(?m)^(?:function\s+(\w+)\s*\([^()]*\)"
    r"|(?:const|let|var)\s+(\w+)\s*=\s*(?:function\s*\([^()]*\)|(?:\([^()]*\)|\w+)\s*=>))\s*\{"
)
_WITHOUT_PACKAGES = 'require("module")._resolveLookupPaths = () => [];'


def prepare(recipe: Recipe) -> Recipe:
    code = Code(recipe.text, LITERALS)
    is_module = code.has(r"(?m)^\s*(?:import\b(?!\s*\()|export\s)") or (
        recipe.context.name.lower().endswith(".mjs") and not code.has(r"\brequire\s*\(")
    )
    # Said by the extension, so that no package.json above the cache has a say.
    recipe = replace(recipe, file="main.mjs" if is_module else "main.cjs")
    recipe = screen_packages(recipe, code, imports(recipe.text))
    return _preloading(recipe, "alone.cjs", _WITHOUT_PACKAGES) if recipe.context.strict else recipe


def hook_files(recipe: Recipe) -> Recipe | None:
    if not re.search(r"""fs(?:/promises)?["'`]""", recipe.text):
        return None
    return _preloading(recipe, "hook.cjs", Path(__file__).with_name("hook.cjs").read_text("utf-8"))


def _preloading(recipe: Recipe, name: str, text: str) -> Recipe:
    node, *rest = recipe.run
    run = (node, "--require", f"{{folder}}/{name}", *rest)
    return replace(recipe, files={**recipe.files, name: text}, run=run)


def imports(text: str) -> Iterator[tuple[str, int]]:
    code = Code(text, LITERALS)
    for found in code.find(r'\b(?:(?:require|import)\s*\(|from|import)\s*"( *)"'):
        name = text[found.start(1) : found.end(1)].removeprefix("node:")
        yield name.replace("/", "."), code.line(found.start())


def suspects(recipe: Recipe, symptoms: Symptoms) -> Iterator[Suspect]:
    code = Code(recipe.text, LITERALS)
    functions = {
        found[1] or found[2]: range(found.start(), end)
        for found in code.find(_FUNCTION)
        if (end := code.end_of(found.end() - 1)) and code.bare[end : end + 1] != "("
    }
    return uncalled(code, functions, symptoms)


def explain(recipe: Recipe, stderr: str) -> Cause | None:
    """An uncaught exception, a syntax error included."""
    thrown = re.search(r"(?m)^\s*\^+\s*\n+(\S.*)", stderr) or re.search(
        r"(?m)^(\w*Error\b.*)\n\s+at ", stderr
    )
    if thrown is None:
        return None
    message = thrown[1]
    if "Maximum call stack" in message:
        message += ". " + overflow_advice(recipe.context)
    elif "Cannot find module" in message or "Cannot find package" in message:
        message += tr(
            ". Only this file and the standard library can be relied on.",
            ". 제출한 파일 하나와 표준 라이브러리만 쓸 수 있습니다.",
        )
    own = rf"{re.escape(recipe.file)}:(\d+)"
    place = re.search(rf"(?m)^\s+at .*{own}", stderr) or re.search(own, stderr)
    return Cause(message, int(place[1]) if place else None)
