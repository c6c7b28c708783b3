"""Where C and C++ source opens files."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Recipe
from judge.running.languages.c import LITERALS
from judge.running.languages.support.code import Call, Code, Edit
from judge.running.languages.support.redirects import Opening, redirect

_STREAM_TYPE = r"(?<![\w<])(?:std\s*::\s*)?\b([io]?)fstream\b"
_READS = r"\b(?:scanf|scanf_s|getchar|gets|stdin)\b|\bcin\s*(?:>>|\.get|\.read)|\(\s*cin\s*,"
_PRINTS = r"\b(?:printf|puts|putchar|stdout)\b|\bcout\s*(?:<<|\.put|\.write)"
_DEFINED_HERE = {"ONLINE_JUDGE", "BOJ"}


def redirect_files(recipe: Recipe) -> Recipe:
    if not re.search(r"fopen|freopen|fstream", recipe.text):
        return recipe
    code = Code(recipe.text, LITERALS)
    openings = [*_stdio_openings(code), *_stream_openings(code)]
    # A file stream that is named cin or cout is not the standard one.
    reads = r"\bscanf\b" if code.has(r"fstream\s+cin\b") else _READS
    prints = r"\bprintf\b" if code.has(r"fstream\s+cout\b") else _PRINTS
    recipe = redirect(recipe, code, openings, reads=reads, prints=prints)
    if "judge_stream" not in recipe.text:
        return recipe
    compiler, *flags = recipe.build
    return replace(recipe, build=(compiler, "-include", "judge_stream.h", *flags))


def _stdio_openings(code: Code) -> Iterator[Opening]:
    for call in code.calls(r"(?<![\w.>])(?:std\s*::\s*)?f(re)?open(_s)?"):
        args = call.args[1:] if call.match[2] else call.args
        if len(args) != (3 if call.match[1] else 2):
            continue
        writes = re.search(r'"[wa]', args[1]) is not None
        stream = args[2] if call.match[1] else "stdout" if writes else "stdin"
        if stream in ("stdin", "stdout"):
            yield _opening(
                code,
                call.start,
                args[0],
                (Edit(call.start, call.end, _stdio_stand_in(call, stream)),),
                writes=stream == "stdout",
                replaces_stream=bool(call.match[1]),
            )


def _stdio_stand_in(call: Call, stream: str) -> str:
    # Unlike a bare stdin, a call is still a statement that has an effect, and draws no warning.
    if call.match[2]:
        return f"(*({' '.join(call.args[0].split())}) = {stream}, ferror({stream}))"
    return f"(ferror({stream}) ? {stream} : {stream})"


def _stream_openings(code: Code) -> Iterator[Opening]:
    for found in code.find(_STREAM_TYPE + r"\s+(\w+)\s*(?:[({]([^;]*)|[;,])"):
        name = found[2]
        opened = next(code.calls(rf"\b{name}\s*\.\s*open"), None)
        if found[3] is not None:
            offset, path = found.start(), code.plain[found.start(3) : found.end(3)]
        elif opened:
            offset, path = opened.start, ", ".join(opened.args)
        else:
            continue
        writes = found[1] == "o" or (
            not found[1] and code.has(rf"\b{name}\s*<<") and not code.has(rf"\b{name}\s*>>")
        )
        # A function that takes the stream by reference has to take its stand-in.
        places = [found, *code.find(rf"(?<![\w<])(?:std\s*::\s*)?\b({found[1]})fstream\b(?=\s*&)")]
        edits = tuple(Edit(p.start(), p.end(1) + len("fstream"), "judge_stream") for p in places)
        swapped = code.has(rf"\bc(?:in|out)\s*\.\s*rdbuf\s*\(\s*{name}\b")
        yield _opening(
            code,
            offset,
            path,
            edits,
            writes=writes,
            replaces_stream=swapped or name in ("cin", "cout"),
        )


def _opening(
    code: Code, offset: int, path: str, edits: tuple[Edit, ...], writes: bool, replaces_stream: bool
) -> Opening:
    branches = _branches(code, offset)
    condition = code.conditions(offset) + " ".join(test for test, on in branches if on is None)
    dead = any(on is False for _, on in branches)
    start = code.bare.replace("\\\n", "  ").rfind("\n", 0, offset) + 1
    if macro := re.match(r"\s*#\s*define\s+(\w+)", code.bare[start:offset]):
        uses = [use.start() for use in code.find(rf"\b{macro[1]}\b") if use.start() > offset]
        dead = dead or all(any(on is False for _, on in _branches(code, use)) for use in uses)
    return Opening(offset, path, edits, writes, replaces_stream, condition, dead)


def _branches(code: Code, offset: int) -> list[tuple[str, bool | None]]:
    """The preprocessor's tests around an offset, and whether each holds: None if unknown."""
    defined = set(_DEFINED_HERE)
    branches: list[tuple[str, bool | None]] = []
    for kind, rest in re.findall(r"(?m)^[ \t]*#[ \t]*(\w+)(.*)", code.bare[:offset]):
        if kind in ("if", "ifdef", "ifndef"):
            test = {"if": rest, "ifdef": f"defined {rest}", "ifndef": f"!defined {rest}"}[kind]
            branches.append((f"#if {test}", _holds(test, defined)))
        elif kind in ("else", "elif") and branches:
            test, on = branches[-1]
            otherwise = None if on is None or (kind == "elif" and not on) else not on
            branches[-1] = (test, otherwise)
        elif kind == "endif" and branches:
            branches.pop()
        elif kind in ("define", "undef") and all(on is not False for _, on in branches):
            names = set(re.findall(r"\w+", rest)[:1])
            defined = defined | names if kind == "define" else defined - names
    return branches


def _holds(test: str, defined: set[str]) -> bool | None:
    found = re.fullmatch(r"\s*(!?)\s*(defined\b)?[\s(]*(\w+)[\s)]*", test)
    if found is None:
        return None
    negated, asks_if_defined, name = found.groups()
    if name.isdigit():
        return bool(int(name)) != bool(negated)
    if name in defined:
        return not negated if asks_if_defined or name in _DEFINED_HERE else None
    if name.startswith("_") and name not in ("_DEBUG", "_MSC_VER"):
        return None  # The compiler may define it, as it does _WIN32.
    return bool(negated)
