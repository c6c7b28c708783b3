"""Preparing JavaScript source, and reading Node's errors."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Cause, Recipe
from judge.languages.scanning.code import Code, Edit
from judge.languages.scanning.flow import Flow
from judge.languages.scanning.opened_files import Opening
from judge.languages.scanning.redirects import redirect, stream_name
from judge.languages.stack import overflow_advice

# The last two parts are a regular expression, and the odd spaces that JavaScript allows.
LITERALS = (
    r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|`(?:\\[\s\S]|[^`\\])*`?"
    r"""|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?"""
    r"|(?:(?<=[(,=:\[!&|?])|(?<=[(,=:\[!&|?] ))/(?:\\.|[^/\\\n])+/"
    r"|[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"
)
_FUNCTIONS = r"\b(?:readFile|writeFile|appendFile)(?:Sync)?|\bcreate(?:Read|Write)Stream"
_READS = r"\bstdin\b(?!\s*=)|\breadSync\(\s*0|\bfd\s*:\s*0"
_PRINTS = r"\bconsole\b(?!\.(?:error|warn|time))|\bstdout\b(?!\s*=)|\bwriteSync\(\s*1"


def prepare(recipe: Recipe) -> Recipe:
    code = Code(recipe.text, LITERALS)
    is_module = code.has(r"(?m)^\s*(?:import\b(?!\s*\()|export\s)") or (
        recipe.context.name.lower().endswith(".mjs") and not code.has(r"\brequire\s*\(")
    )
    # Said by the extension, so that no package.json above the cache has a say.
    recipe = replace(recipe, file="main.mjs" if is_module else "main.cjs")
    return redirect(recipe, Flow(code), _openings(recipe, code), reads=_READS, prints=_PRINTS)


def imports(text: str) -> Iterator[tuple[str, int]]:
    code = Code(text, LITERALS)
    for found in code.find(r'\b(?:(?:require|import)\s*\(|from|import)\s*"( *)"'):
        name = text[found.start(1) : found.end(1)].removeprefix("node:")
        yield name.replace("/", "."), code.line(found.start())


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
    own = rf"{re.escape(recipe.file)}:(\d+)"
    place = re.search(rf"(?m)^\s+at .*{own}", stderr) or re.search(own, stderr)
    return Cause(message, int(place[1]) if place else None)


def _openings(recipe: Recipe, code: Code) -> Iterator[Opening]:
    for call in code.calls(_FUNCTIONS):
        declared = re.match(r"\s*\{", code.bare[call.end :]) or (
            "Sync" not in call.match[0] and code.has(rf"(?:function|const)\s+{call.match[0][:-1]}")
        )
        if not call.args or declared:
            continue
        writes = "read" not in call.match[0].lower()
        if "Stream" in call.match[0]:
            if re.search(r"\bfd\b", " ".join(call.args[1:])):
                continue
            edit = Edit(call.match.end(), call.end, f"null, {{fd: {int(writes)}}})")
        else:
            start = code.plain.index(call.args[0], call.match.end())
            edit = Edit(start, start + len(call.args[0]), f"({stream_name(recipe, writes)})")
        waits = "Sync" in call.match[0]
        yield Opening(
            call.start, call.args[0], (edit,), writes, raises=waits, takes_descriptor=waits
        )
