"""Habits in Python that fail a right algorithm."""

from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Cause, Recipe, Suspect, Symptoms
from judge.languages.python.source import LITERALS, run_first
from judge.languages.scanning.code import Code
from judge.languages.scanning.uncalled import uncalled
from judge.text import tr

# A decorator may call its function, so what follows one is taken to run.
_FUNCTION = r'(?m)^@(?:.*\n)+?def .*|^def (\w+).*(?:\n(?:[ \t)"].*)?$)*'
_BYTE_BY_BYTE = """
import io, sys
sys.stdin = io.TextIOWrapper(io.BufferedReader(sys.stdin.buffer.raw, 1), "utf-8")
sys.stdin._CHUNK_SIZE = 1
"""


def suspects(recipe: Recipe, symptoms: Symptoms) -> Iterator[Suspect]:
    code = Code(recipe.text, LITERALS)
    functions = {found[1]: range(*found.span()) for found in code.find(_FUNCTION) if found[1]}
    yield from uncalled(code, functions, symptoms)
    raw = next(code.find(r"\bstdin\.buffer\b|\b(?:open|read)\(\s*0\b"), None)
    builtin_input = code.has(r"\binput\(") and not code.has(r"\binput\s*=|\bdef input\b")
    if raw and (builtin_input or code.has(r"\bstdin\.read")):
        message = tr(
            "The input is read in two ways, and the first takes what is meant for the second. "
            "Read all of it in one way.",
            "입력을 두 가지 방법으로 읽어서, 먼저 읽은 쪽이 뒤의 입력까지 가져갑니다. "
            "한 가지 방법으로만 읽으세요.",
        )
        yield Suspect(Cause(message, code.line(raw.start())), run_first(recipe, _BYTE_BY_BYTE))
    if symptoms.cut_short and (leaving := next(code.find(r"\b_exit\("), None)):
        message = tr(
            "os._exit drops the output that is still in the buffer. Call sys.stdout.flush() first.",
            "os._exit는 버퍼에 남은 출력을 버립니다. 먼저 sys.stdout.flush()를 호출하세요.",
        )
        cure = replace(recipe, run_env={**recipe.run_env, "PYTHONUNBUFFERED": "1"})
        yield Suspect(Cause(message, code.line(leaving.start())), cure)
