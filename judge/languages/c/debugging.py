"""Debugging C and C++: gdb or lldb, in a terminal or under VS Code."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.debugger import Debugger, DebugTarget
from judge.kit.language import Recipe
from judge.text import Text

_KEYS = Text(
    "n next line · s step in · b 18 stop at line 18 · c continue · p x print · l list · q quit",
    "n 다음 줄 · s 함수 안으로 · b 18 중단점 · c 계속 · p x 값 보기 · l 코드 보기 · q 끝내기",
)
_OPTIMISE = r"(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+optimize.*"


def debug(recipe: Recipe, target: DebugTarget) -> Iterator[tuple[Recipe, Debugger]]:
    windows = recipe.context.platform == "windows"
    # MinGW's gdb opens no path with Korean in it, so it is shown a copy, which VS Code maps back.
    name = recipe.file if windows and not target.path.name.isascii() else target.path.name
    copy = target.folder / "source" / name
    named = json.dumps(copy.as_posix(), ensure_ascii=False)
    # gdb prints a vector's elements only for a libstdc++ that is linked dynamically.
    compiler, *flags = (flag for flag in recipe.build if flag != "-static" or windows)
    feeding = (f'-DJUDGE_INPUT_FILE="{target.input.name}"', "-include", "judge_input.h")
    debugger = _debugger(recipe, target, str(copy))
    # A function that is only `inline`, or a constant that is only declared, links once optimised.
    for level in ("-O0", "-Og", "-O2"):
        variant = replace(
            recipe,
            text=f"#line 1 {named}\n{re.sub(_OPTIMISE, '', recipe.text)}",
            files={**recipe.files, f"source/{name}": target.text},
            build=(compiler, *feeding, *flags, "-g", level),
            speedup=None,
        )
        yield variant, debugger


def _debugger(recipe: Recipe, target: DebugTarget, copy: str) -> Debugger:
    platform, program = recipe.context.platform, target.run[0]
    order = ("lldb", "gdb") if platform == "macos" else ("gdb", "lldb")
    name = next(filter(target.find, order), order[0])
    main = "judge_main" if "judge_main" in recipe.text else "main"
    if name == "gdb":
        setup = ["skip -rfunction ^(std|__gnu_cxx)::", "skip -gfile judge_*.h"]
        if platform == "linux":  # Elsewhere the linker has set the stack.
            raised = f"ulimit -s {target.stack_mb << 10} 2>/dev/null"
            setup.append(f"set exec-wrapper sh -c '{raised}; exec \"$0\"'")
        steps = ("set confirm off", *setup, f"break {main}", "run")
        options = ["-q", *(word for step in steps for word in ("-ex", step))]
    else:
        setup, options = [], ["-o", f"breakpoint set --name {main}", "-o", "run"]
    path = target.find(name)
    vscode = {
        "type": "cppdbg",
        "program": program,
        "MIMode": name,
        **({"miDebuggerPath": path} if path and name == "gdb" else {}),
        "environment": [{"name": key, "value": value} for key, value in target.env.items()],
        "sourceFileMap": {copy: {"editorPath": str(target.path), "useForBreakpoints": True}},
        "stopAtEntry": True,
        "setupCommands": [
            {"text": step, "ignoreFailures": True} for step in ("-enable-pretty-printing", *setup)
        ],
    }
    command = (path, *options, program) if path else ()
    return Debugger(
        name=name, command=command, keys=_KEYS, vscode=vscode, extension="ms-vscode.cpptools"
    )
