"""Where C and C++ source opens files."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Recipe
from judge.languages.c.flow import PreprocessedFlow
from judge.languages.c.names import LITERALS
from judge.languages.scanning.code import Call, Code, Edit
from judge.languages.scanning.flow import Flow
from judge.languages.scanning.opened_files import Opening, is_tested
from judge.languages.scanning.redirects import redirect

_STREAM_TYPE = r"(?<![\w<])(?:std\s*::\s*)?\b([io]?)fstream\b"
_READS = r"\b(?:w?scanf|scanf_s|_?getchar\w*|gets|stdin|STDIN_FILENO)\b|\bread\s*\(\s*0"
_PRINTS = r"\b(?:w?printf|printf_s|puts|_?putchar\w*|stdout|STDOUT_FILENO)\b|\bwrite\s*\(\s*1"
_SETTING = r"\s*\.\s*(?:tie|rdbuf|sync_with_stdio|precision|setf|exceptions)\b"


def redirect_files(recipe: Recipe) -> Recipe:
    if not re.search(r"fopen|freopen|fstream", recipe.text):
        return recipe
    code = Code(recipe.text, LITERALS)
    flow = PreprocessedFlow(code)
    recipe = redirect(
        recipe,
        flow,
        [*_stdio_openings(flow), *_stream_openings(flow)],
        reads=_READS + _or_use_of("cin", flow),
        prints=_PRINTS + _or_use_of("cout", flow),
    )
    if "judge_stream" not in recipe.text:
        return recipe
    compiler, *flags = recipe.build
    return replace(recipe, build=(compiler, "-include", "judge_stream.h", *flags))


def _or_use_of(stream: str, flow: Flow) -> str:
    """A file stream that is named cin or cout is not the standard one."""
    renamed = flow.code.find(rf"(?:fstream|#\s*define)\s+{stream}\b")
    if any(flow.compiled(found.end()) for found in renamed):
        return ""
    return rf"|(?<!tie\(&)(?<!using std::)\b{stream}\b(?!{_SETTING})"


def _assigned_to(code: Code, offset: int) -> str:
    before = code.bare[code.bare.rfind(";", 0, offset) + 1 : offset]
    named = re.search(r"\b(\w+)\s*=\s*(?:new\s+)?\Z", before)
    return named[1] if named else ""


def _stdio_openings(flow: Flow) -> Iterator[Opening]:
    code = flow.code
    for call in code.calls(r"(?<![\w.>])(?:std\s*::\s*)?f(re)?open(_s)?"):
        args = call.args[1:] if call.match[2] else call.args
        if len(args) != (3 if call.match[1] else 2):
            continue
        writes = re.search(r'"[wa]', args[1]) is not None
        stream = args[2] if call.match[1] else "stdout" if writes else "stdin"
        if stream in ("stdin", "stdout"):
            handle = call.args[0].lstrip("& ") if call.match[2] else _assigned_to(code, call.start)
            yield Opening(
                call.start,
                args[0],
                (Edit(call.start, call.end, _stdio_stand_in(call, stream)),),
                writes=stream == "stdout",
                replaces_stream=bool(call.match[1]),
                raises=False,
                # A freopen that fails has closed the stream, so no test of it helps.
                tested=not call.match[1] and is_tested(flow, call.start, handle),
            )


def _stdio_stand_in(call: Call, stream: str) -> str:
    # Unlike a bare stdin, a call is still a statement that has an effect, and draws no warning.
    if call.match[2]:
        return f"(*({' '.join(call.args[0].split())}) = {stream}, ferror({stream}))"
    return f"(ferror({stream}) ? {stream} : {stream})"


def _stream_openings(flow: Flow) -> Iterator[Opening]:
    code = flow.code
    for found in code.find(_STREAM_TYPE + r"(?:\s+(\w+)\s*[;,]|\s*(\w*)\s*[({]([^;]*))"):
        name = found[2] or found[3] or _assigned_to(code, found.start())
        if found[4] is not None:
            offset, path = found.start(), code.plain[found.start(4) : found.end(4)]
        elif opened := next(code.calls(rf"\b{name}\s*\.\s*open"), None):
            offset, path = opened.start, ", ".join(opened.args)
        else:
            continue
        writes = found[1] == "o" or (
            not found[1] and code.has(rf"\b{name}\s*<<") and not code.has(rf"\b{name}\s*>>")
        )
        # What takes the stream by reference, or is assigned it, has to take its stand-in.
        takers = r"\s*&" if found[2] or found[3] else rf"\s*&|[\s*]+{name}\b"
        places = [
            found,
            *code.find(rf"(?<![\w<])(?:std\s*::\s*)?\b({found[1]})fstream\b(?={takers})"),
        ]
        edits = tuple(Edit(p.start(), p.end(1) + len("fstream"), "judge_stream") for p in places)
        swap = next(code.find(rf"\bc(?:in|out)\s*\.\s*rdbuf\s*\(\s*{name}\s*(?:\.|->)"), None)
        yield Opening(
            offset,
            path,
            edits,
            writes=writes,
            replaces_stream=swap is not None or name in ("cin", "cout"),
            swapped_at=swap.start() if swap else None,
            raises=False,
            tested=is_tested(flow, offset, name, swap),
        )
