"""Debugging Python: pdb or VS Code, both through ``debug_start.py``."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.kit.debugger import Debugger, DebugTarget
from judge.kit.language import Recipe
from judge.text import Text

_KEYS = Text(
    "n next line · s step in · b 18 stop at line 18 · c continue · p x print · l list · q quit",
    "n 다음 줄 · s 함수 안으로 · b 18 중단점 · c 계속 · p x 값 보기 · l 코드 보기 · q 끝내기",
)


def debug(recipe: Recipe, target: DebugTarget) -> Iterator[tuple[Recipe, Debugger]]:
    start, hook = (
        Path(__file__).with_name(n).read_text("utf-8") for n in ("debug_start.py", "hook.py")
    )
    # As sitecustomize, the hook would hand the input to the debugger for each file that it opens.
    hooked = hook in recipe.files.get("sitecustomize.py", "")
    files = {"debug_start.py": start, **({"judge_hook.py": hook} if hooked else {})}
    *python, copy = target.run
    script = str(target.folder / "debug_start.py")
    arguments = (str(target.path), copy, str(target.input), str(target.stack_mb))
    vscode = {
        "type": "debugpy",
        "python": python[0],
        "pythonArgs": python[1:],
        "program": script,
        "args": arguments,
        "env": {name: value for name, value in target.env.items() if name != "PYTHONPATH"},
        "console": "internalConsole",
        "stopOnEntry": True,
        "rules": [{"path": str(target.folder / name), "include": False} for name in files],
    }
    command = (*python, script, *arguments, "pdb")
    yield (
        replace(recipe, files=files),
        Debugger(
            name="pdb", command=command, keys=_KEYS, vscode=vscode, extension="ms-python.debugpy"
        ),
    )
