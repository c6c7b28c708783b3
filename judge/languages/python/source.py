"""Preparing Python source. It is scanned, not parsed: the user's Python may be newer than ours."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Recipe
from judge.languages.scanning.blocks import indented_blocks
from judge.languages.scanning.code import Call, Code, Edit
from judge.languages.scanning.flow import Flow
from judge.languages.scanning.opened_files import Opening
from judge.languages.scanning.redirects import redirect, stream_name

LITERALS = (
    r'#[^\n]*|"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)'
    r"|'''(?:\\[\s\S]|[^\\])*?(?:'''|\Z)"
    r"""|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?"""
)
_READS = r"\b(?:__)?stdin(?:__)?\b(?!\s*=)|\bread\(\s*0|\bfileinput\b"
_PRINTS = r"\b(?:__)?stdout(?:__)?\b(?!\s*=)|\bp?print\b(?![^\n]*\bfile\s*=)|\bos\.write\(\s*1"


def prepare(recipe: Recipe) -> Recipe:
    recipe = replace(recipe, text=_declared_as_utf8(recipe.text))
    if not re.search(r"open|read_text|read_bytes|FileIO", recipe.text):
        return recipe
    code = Code(recipe.text, LITERALS)
    flow = Flow(code, indented_blocks(code))
    rebound = code.find(r"\binput\s*=|\bdef input\b")
    builtin = all(flow.skipped_on_error(found.start()) for found in rebound)
    reads = _READS + r"|\binput\s*\(" if builtin else _READS
    return redirect(recipe, flow, _openings(recipe, code), reads=reads, prints=_PRINTS)


def imports(text: str) -> Iterator[tuple[str, int]]:
    code = Code(text, LITERALS)
    gap = r"(?:[ \t]|\\\n)"
    statement = (
        rf"(?:\bfrom{gap}+([\w.]+){gap}+)?(?<![\w.])import\b{gap}*(\([^)]*|(?:\\\n|[^\n;])*)"
    )
    for found in code.find(statement):
        for name in re.findall(r"(?:^|,)[\s(\\]*([\w.*]+)", found[2]):
            yield f"{found[1]}.{name}" if found[1] else name, code.line(found.start())
    for call in code.calls(r"\b__import__|\bimport_module"):
        if call.args and (named := re.search(r"""["']([\w.]+)["']""", call.args[0])):
            yield named[1], code.line(call.start)


def _declared_as_utf8(text: str) -> str:
    """The copy that runs is UTF-8, whatever ``# coding: cp949`` said of the original."""
    lines = text.split("\n", 2)
    declaration = r"^(\s*#.*?coding[:=][ \t]*)[-\w.]+"
    return "\n".join([re.sub(declaration, r"\1utf-8", line) for line in lines[:2]] + lines[2:])


def _openings(recipe: Recipe, code: Code) -> Iterator[Opening]:
    if not code.has(r"(?m)^def open\b"):
        for call in code.calls(r"(?<![\w.])(?<!def )(?:(?:io|codecs)\.)?open|\bio\.FileIO"):
            if call.args:
                path = re.sub(r"^file\s*=\s*", "", call.args[0])
                mode = _mode(call.args[1:], "rb" if "FileIO" in call.match[0] else "r")
                yield _opening(recipe, code, call.start, call.end, path, mode)
    for method in code.calls(r"\.(?:read_text|read_bytes|open)"):
        start = _receiver_start(code, method.start)
        path = code.plain[start : method.start]
        if re.search(r"\bPath\b", _origin(code, path)):
            yield _path_opening(recipe, code, start, path, method)


def _origin(code: Code, path: str) -> str:
    """An expression with what its names were given, the object of a first method call included."""
    return code.value(f"{path} {path.partition('.')[0]}")


def _receiver_start(code: Code, dot: int) -> int:
    """Where the expression begins that a method is called on."""
    start, depth = dot, 0
    while start and (depth or re.match(r"[\w.)\]]", code.bare[start - 1])):
        start -= 1
        depth += (code.bare[start] in ")]") - (code.bare[start] in "([")
    return start


def _path_opening(recipe: Recipe, code: Code, start: int, path: str, method: Call) -> Opening:
    if "open" in method.match[0]:
        return _opening(recipe, code, start, method.end, path, _mode(method.args, "r"))
    mode = "rb" if "bytes" in method.match[0] else "r"
    return _opening(recipe, code, start, method.end, path, mode, then=".read()")


def _mode(args: tuple[str, ...], usual: str) -> str:
    modes = (re.fullmatch(r"""(?:mode\s*=\s*)?["']([rwaxbt+]+)["']""", arg) for arg in args)
    return next((mode[1] for mode in modes if mode), usual)


def _opening(
    recipe: Recipe, code: Code, start: int, end: int, path: str, mode: str, then: str = ""
) -> Opening:
    writes = not mode.startswith("r")
    mode = ("w" if writes else "r") + ("b" if "b" in mode else "")
    name = stream_name(recipe, writes)
    before = code.bare[code.bare.rfind("\n", 0, start) + 1 : start]
    return Opening(
        offset=start,
        path=path,
        edits=(Edit(start, end, f"open({name}, '{mode}', closefd={not name.isdigit()}){then}"),),
        writes=writes,
        replaces_stream=_becomes_stream(code, before, end, "stdout" if writes else "stdin"),
        takes_descriptor="Path" not in _origin(code, path),
    )


def _becomes_stream(code: Code, before: str, end: int, stream: str) -> bool:
    if re.search(rf"\b{stream}\b[\w., ]*=(?!=)", before):
        return True
    named = re.search(r"(\w+)\s*=\s*$", before) or re.match(r"\s+as\s+(\w+)", code.bare[end:])
    return named is not None and code.has(rf"\b{stream}\s*=\s*{named[1]}\b")
