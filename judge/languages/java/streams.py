"""Where Java source opens files."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Recipe
from judge.languages.java.classes import LITERALS
from judge.languages.scanning.code import Call, Code, Edit
from judge.languages.scanning.flow import Flow
from judge.languages.scanning.opened_files import Opening, is_tested
from judge.languages.scanning.redirects import redirect

# Each stand-in keeps the type and the checked exception of what it replaces, so that the user's
# declarations and catch clauses still compile.
_STREAMS = """
class JudgeStreams {
    static java.io.FileInputStream resource(Object... path) {
        return new java.io.FileInputStream(java.io.FileDescriptor.in); }
    static java.io.FileInputStream newFileInputStream(Object... path) MISSING { return resource(); }
    static java.io.FileReader newFileReader(Object... path) MISSING {
        return new java.io.FileReader(java.io.FileDescriptor.in); }
    static java.util.Scanner newScanner(Object... path) MISSING {
        return new java.util.Scanner(System.in); }
    static java.io.FileOutputStream newFileOutputStream(Object... path) MISSING {
        return new java.io.FileOutputStream(java.io.FileDescriptor.out); }
    static java.io.FileWriter newFileWriter(Object... path) FAILING {
        return new java.io.FileWriter(java.io.FileDescriptor.out); }
    static java.io.PrintStream newPrintStream(Object... path) MISSING {
        return new java.io.PrintStream(newFileOutputStream()); }
    static java.io.PrintWriter newPrintWriter(Object... path) MISSING {
        return new java.io.PrintWriter(newFileOutputStream()); }
    static java.io.InputStream newInputStream(Object... path) FAILING { return resource(); }
    static java.io.BufferedReader newBufferedReader(Object... path) FAILING {
        return new java.io.BufferedReader(newFileReader()); }
    static java.io.BufferedWriter newBufferedWriter(Object... path) FAILING {
        return new java.io.BufferedWriter(newFileWriter()); }
    static java.util.stream.Stream<java.lang.String> lines(Object... path) FAILING {
        return newBufferedReader().lines(); }
    static java.util.List<java.lang.String> readAllLines(Object... path) FAILING {
        return lines().collect(java.util.stream.Collectors.toList()); }
    static java.lang.String readString(Object... path) FAILING {
        return java.lang.String.join("\\n", readAllLines()) + "\\n"; }
    static byte[] readAllBytes(Object... path) FAILING { return readString().getBytes(); }
}
"""
_NEW = r"\bnew\s+(?:java\.(?:io|util)\.)?"
_FILES = (
    r"(?<![\w.])(?:java\.nio\.file\.)?Files\s*\.\s*"
    r"(newInputStream|newBuffered(?:Reader|Writer)|lines|readAll(?:Lines|Bytes)|readString)"
)
_A_FILE = rf"{_NEW}File\s*\(|\bPaths\.get\b|\bPath\.of\b"
_ALREADY_A_STREAM = r"Reader\b|Writer\b|Stream\b|\bSystem\.(?:in|out|err)\b|\bFiles\."


def redirect_files(recipe: Recipe) -> Recipe:
    code = Code(recipe.text, LITERALS)
    flow = Flow(code)
    imported = code.has(r"\bimport\s+static\s+java\.lang\.System\.\*")
    owner = r"\b" if imported else r"\b(?:System|FileDescriptor)\s*\.\s*"
    recipe = redirect(recipe, flow, _openings(flow), reads=rf"{owner}in\b", prints=rf"{owner}out\b")
    if recipe.text == code.text:
        return recipe
    streams = (
        _STREAMS.replace("MISSING", "throws java.io.FileNotFoundException")
        .replace("FAILING", "throws java.io.IOException")
        .replace("Object...", "java.lang.Object...")  # Solutions do name a class Object.
    )
    return replace(recipe, text=recipe.text + streams)


def _openings(flow: Flow) -> Iterator[Opening]:
    code = flow.code
    for call in code.calls(rf"{_NEW}(File(?:InputStream|Reader|OutputStream|Writer))"):
        yield _opening(flow, call, f"new{call.match[1]}")
    for call in code.calls(rf"{_NEW}(Scanner|PrintStream|PrintWriter)"):
        target = code.value(call.args[0]) if call.args else ""
        names_file = re.search(_A_FILE, target) or (
            call.match[1] != "Scanner" and re.match(r'(?:\w+ )?"', target)
        )
        if names_file and not re.search(_ALREADY_A_STREAM, target):
            yield _opening(flow, call, f"new{call.match[1]}")
    for call in code.calls(_FILES):
        yield _opening(flow, call, call.match[1])
    for call in code.calls(r"[\w$]+\.class\s*\.(?:getClassLoader\(\)\s*\.)?getResourceAsStream"):
        yield _opening(flow, call, "resource")


def _opening(flow: Flow, call: Call, stand_in: str) -> Opening:
    code = flow.code
    writes = re.search(r"Output|Writer|Print", stand_in) is not None
    statement = code.bare[
        max(code.bare.rfind(end, 0, call.start) for end in ";{}") + 1 : call.start
    ]
    setter = rf"\bset{'Out' if writes else 'In'}\s*\("
    named = re.search(r"([\w$]+)\s*=", statement)
    handle = named[1] if named else ""
    swap = next(code.find(rf"{setter}[^;]*\b{re.escape(handle)}\b"), None) if handle else None
    raises = stand_in != "resource"
    return Opening(
        offset=call.start,
        path=call.args[0] if call.args else "",
        edits=(Edit(call.start, call.match.end(), f"JudgeStreams.{stand_in}("),),
        writes=writes,
        replaces_stream=swap is not None or re.search(setter, statement) is not None,
        swapped_at=swap.start() if swap else None,
        raises=raises,
        tested=not raises and bool(handle) and is_tested(flow, call.start, handle, swap),
    )
