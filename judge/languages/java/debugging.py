"""Debugging Java: jdb through ``jdb_start.py``, or VS Code."""

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.kit.debugger import Debugger, DebugTarget
from judge.kit.language import Recipe
from judge.languages.java.classes import LITERALS, NAME, declared_classes, main_class
from judge.languages.scanning.code import Code, Edit
from judge.text import Text

_INPUT = "judge_files/Input.java"
_DESCRIPTOR = r"(?:\bjava\.io\.)?\bFileDescriptor\s*\.\s*in\b"
_PUBLIC_CLASS = r"\bpublic(?=(?:\s+(?:final|abstract|strictfp))*\s+(?:class|interface|enum)\b)"


def debug(recipe: Recipe, target: DebugTarget) -> Iterator[tuple[Recipe, Debugger]]:
    recipe = replace(recipe, build=(recipe.build[0], "-g", *recipe.build[1:]), speedup=None)
    if own := _as_in_the_editor(recipe, target):
        yield _with_debugger(own, target, feeds_itself=True)
    yield _with_debugger(recipe, target, feeds_itself=False)


def _as_in_the_editor(recipe: Recipe, target: DebugTarget) -> Recipe | None:
    """An editor finds a class by its package and its file's name, both of which judging changes."""
    code = Code(recipe.text, LITERALS)
    if not (main := main_class(declared_classes(code), recipe.context.name)):
        return None
    body = code.bare.index("{", main.offset) + 1
    feed = f' static boolean $input = judge_files.Input.open("{target.input.name}");'
    edits = [Edit(body, body, feed), *(Edit(*f.span(), "") for f in code.find(_PUBLIC_CLASS))]
    text, name = code.edited(edits), recipe.run[-1]
    package = re.match(rf"\s*package\s+((?:{NAME}|[.\s])+);", Code(target.text, LITERALS).bare)
    if package and "." not in name:
        prefix = "".join(package[1].split())
        text, name = f"package {prefix}; {text}", f"{prefix}.{name}"
    file = f"{target.path.stem}.java"
    files = {**recipe.files, file: text}
    files = {key: re.sub(_DESCRIPTOR, "judge_files.Input.in", each) for key, each in files.items()}
    return replace(
        recipe,
        file=file,
        text=files.pop(file),
        files={**files, _INPUT: Path(__file__).with_name("Input.java").read_text("utf-8")},
        build=(*recipe.build, _INPUT),
        run=(*recipe.run[:-1], name),
    )


def _with_debugger(
    recipe: Recipe, target: DebugTarget, *, feeds_itself: bool
) -> tuple[Recipe, Debugger]:
    java, *options, _, folder, _ = target.run
    name, jdb = recipe.run[-1], target.find("jdb")
    listed = "/".join(("source", *name.split(".")[:-1], recipe.file))
    start = (sys.executable, "-I", str(Path(__file__).with_name("jdb_start.py")))
    vscode = {
        "type": "java",
        "javaExec": java,
        "vmArgs": options,
        "mainClass": name,
        "classPaths": [folder],
        "sourcePaths": [str(target.path.parent), str(target.folder / "source")],
        "env": dict(target.env),
        "console": "internalConsole",
        "stopOnEntry": True,
    }
    keys = Text(
        f"next · step · stop at {name}:18 · cont · print x · dump array · locals · list · quit",
        f"next 다음 줄 · step 함수 안으로 · stop at {name}:18 중단점 · cont 계속 · "
        "print x 값 보기 · dump a 배열 보기 · list 코드 보기 · quit 끝내기",
    )
    debugger = Debugger(
        name="jdb",
        command=(*start, jdb, str(target.input), *target.run[:-1], name) if jdb else (),
        keys=keys,
        vscode=vscode if feeds_itself else None,
        extension="vscjava.vscode-java-debug",
    )
    return replace(recipe, files={**recipe.files, listed: target.text}), debugger
