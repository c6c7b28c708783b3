"""Preparing Rust source, and reading rustc's errors and a program's panics."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Cause, Recipe
from judge.languages.scanning.code import Code, Edit
from judge.languages.scanning.flow import Flow
from judge.languages.scanning.opened_files import Opening
from judge.languages.scanning.redirects import redirect
from judge.languages.stack import linked_stack_bytes, overflow_advice, stack_flags

LITERALS = (
    r'//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|\bb?r(?P<fence>#*)"[\s\S]*?(?:"(?P=fence)|\Z)'
    r"""|"(?:\\[\s\S]|[^"\\])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n])'"""
)
_STREAMS = """
mod judge_streams {
    use std::{fs::File, io};
    #[cfg(unix)]
    fn copy(stream: impl std::os::unix::io::AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }
    #[cfg(windows)]
    fn copy(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
        stream.as_handle().try_clone_to_owned().map(File::from)
    }
    pub fn open<P>(_: P) -> io::Result<File> { copy(io::stdin()) }
    pub fn create<P>(_: P) -> io::Result<File> { copy(io::stdout()) }
    pub fn read_to_string<P>(_: P) -> io::Result<String> { io::read_to_string(io::stdin()) }
}
"""


def prepare(recipe: Recipe) -> Recipe:
    context = recipe.context
    flags = stack_flags(context)
    if context.facts.get("host", "").endswith("msvc"):
        flags = (f"/STACK:{linked_stack_bytes(context)}",)
    recipe = replace(recipe, build=(*recipe.build, *(f"-Clink-arg={flag}" for flag in flags)))
    code = Code(recipe.text, LITERALS)
    recipe = redirect(
        recipe,
        Flow(code),
        _openings(code),
        reads=r"\bstdin\s*\(",
        prints=r"\bprint(?:ln)?!|\bstdout\s*\(",
    )
    return recipe if recipe.text == code.text else replace(recipe, text=recipe.text + _STREAMS)


def imports(text: str) -> Iterator[tuple[str, int]]:
    code = Code(text, LITERALS)
    for found in code.find(r"\b(?:use|extern\s+crate)\s+([\w:]+)([^;]*)"):
        for name in re.findall(r"[\w:]+", found[2]) if found[1].endswith("::") else ():
            yield found[1] + name, code.line(found.start())
        yield found[1], code.line(found.start())


def explain_build(recipe: Recipe, output: str) -> Cause | None:
    found = re.search(
        rf"(?m)^error(?:\[\w+\])?: (.+)\n *--> {re.escape(recipe.file)}:(\d+)", output
    )
    return Cause(found[1], int(found[2])) if found else None


def explain_crash(recipe: Recipe, stderr: str) -> Cause | None:
    if "has overflowed its stack" in stderr:
        return Cause(overflow_advice(recipe.context))
    # Before Rust 1.73, the message stood in quotes before the place.
    found = re.search(r"panicked at (?:'(.*)', )?(.+?):(\d+):\d+(?::\n(.*))?", stderr)
    if found is None:
        return None
    return Cause(
        f"panic: {found[1] or found[4]}", int(found[3]) if found[2] == recipe.file else None
    )


def _openings(code: Code) -> Iterator[Opening]:
    name = (
        r"(?<![\w.:])(?<!fn )(?:std::)?(?:(?:fs::)?File::(open|create)|(?:fs::)?(read_to_string))"
    )
    for call in code.calls(name):
        if len(call.args) != 1 or "stdin(" in code.value(call.args[0]):
            continue
        if call.match[0].startswith("read_to_string") and not code.has(
            r"\bfs::[^;]*read_to_string"
        ):
            continue
        function = call.match[1] or call.match[2]
        edit = Edit(call.start, call.match.end(), f"crate::judge_streams::{function}(")
        raises = re.match(r"\s*\.\s*(?:unwrap|expect)\s*\(", code.bare[call.end :]) is not None
        writes = function == "create"
        yield Opening(call.start, call.args[0], (edit,), writes, raises=raises, tested=not raises)
