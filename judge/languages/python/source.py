"""Preparing Python source. It is scanned, not parsed: the user's Python may be newer than ours."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.kit.language import Recipe
from judge.languages.scanning.code import Code
from judge.languages.scanning.packages import screen_packages

LITERALS = (
    r'#[^\n]*|"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)'
    r"|'''(?:\\[\s\S]|[^\\])*?(?:'''|\Z)"
    r"""|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?"""
)
_WITHOUT_PACKAGES = """
import sys
while any(folder.endswith("-packages") for folder in sys.path):
    sys.path.pop()
"""


def prepare(recipe: Recipe) -> Recipe:
    recipe = replace(recipe, text=_declared_as_utf8(recipe.text))
    recipe = screen_packages(recipe, Code(recipe.text, LITERALS), imports(recipe.text))
    # Not by -S, which would also take away exit() and quit().
    return run_first(recipe, _WITHOUT_PACKAGES) if recipe.context.strict else recipe


def hook_files(recipe: Recipe) -> Recipe | None:
    if not re.search(r"open|Path|FileIO|fileinput", recipe.text):
        return None
    return run_first(recipe, Path(__file__).with_name("hook.py").read_text("utf-8"))


def watch(recipe: Recipe) -> Recipe:
    watcher = Path(__file__).with_name("watcher.py").read_text("utf-8")
    threads = {"JUDGE_THREADS": "1"} if "threading" in recipe.text else {}
    files, env = {**recipe.files, "judge_watcher.py": watcher}, {**recipe.run_env, **threads}
    return run_first(replace(recipe, files=files, run_env=env), "\nimport judge_watcher\n")


def run_first(recipe: Recipe, text: str) -> Recipe:
    """Have Python run something at its start, where no traceback shows it."""
    name = "sitecustomize.py"
    return replace(
        recipe,
        files={**recipe.files, name: recipe.files.get(name, "") + text},
        run_env={**recipe.run_env, "PYTHONPATH": "{folder}"},
    )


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
