"""Putting the hook on the files that Java opens. The JVM has no place for one, so calls get it."""

import re
from dataclasses import replace
from pathlib import Path

from judge.kit.language import Recipe
from judge.languages.java.classes import LITERALS
from judge.languages.scanning.code import Code, Edit

_OPENS = (
    r"\bnew\s+(?:java\.\w+\.)?(?:File(?:InputStream|Reader|OutputStream|Writer)|Scanner"
    r"|Print(?:Stream|Writer))|\bFiles\s*\.\s*(?:new(?:Buffered|Input|Output)|lines|read|write)\w*"
)
_RESOURCE = r"[\w$]+\.class\s*\.(?:getClassLoader\(\)\s*\.)?getResourceAsStream\s*\("
_HOOK = "judge_files/Hook.java"


def hook(recipe: Recipe) -> Recipe | None:
    code = Code(recipe.text, LITERALS)
    edits = [
        Edit(*found.span(), f"judge_files.Hook.resource({code.line(found.start())}, ")
        for found in code.find(_RESOURCE)
    ]
    for call in code.calls(_OPENS):
        if not call.args or re.search(r"\bSystem\.(?:in|out|err)\b|FileDescriptor", call.args[0]):
            continue
        method = "scanned" if "Scanner" in call.match[0] else "path"
        writes = "true" if re.search(r"Output|[Ww]rite|Print", call.match[0]) else "false"
        start = code.plain.index(call.args[0], call.match.end())
        end = start + len(call.args[0])
        wrapper = f"judge_files.Hook.{method}({code.line(call.start)}, {writes}, "
        edits += Edit(start, start, wrapper), Edit(end, end, ")")
    if not edits:
        return None
    files = {**recipe.files, _HOOK: Path(__file__).with_name("Hook.java").read_text("utf-8")}
    return replace(recipe, text=code.edited(edits), files=files, build=(*recipe.build, _HOOK))
