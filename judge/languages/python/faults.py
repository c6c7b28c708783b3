"""Reading Python's syntax errors and tracebacks."""

import re

from judge.kit.language import Cause, Recipe
from judge.text import tr


def explain_build(recipe: Recipe, output: str) -> Cause | None:
    found = re.search(r"(?m)^(?:SyntaxError|IndentationError|TabError): .*", output)
    return Cause(found[0], _last_line(recipe, output)) if found else None


def explain_crash(recipe: Recipe, stderr: str) -> Cause | None:
    frames = list(re.finditer(r'(?m)^  File ".*", line \d+', stderr))
    found = frames and re.search(r"(?m)^[^\W\d][\w.]*(?::.*)?$", stderr[frames[-1].end() + 1 :])
    if not found:
        return None
    message = found[0]
    if message.startswith("RecursionError"):
        message += ". " + _recursion_advice(recipe)
    elif message.startswith("EOFError"):
        message += tr(
            ". The program reads more lines than the input has.",
            ". 입력에 있는 것보다 많은 줄을 읽으려고 했습니다.",
        )
    elif message.startswith("ModuleNotFoundError"):
        message += tr(
            ". Only this file and the standard library can be relied on.",
            ". 제출한 파일 하나와 표준 라이브러리만 쓸 수 있습니다.",
        )
    return Cause(message, _last_line(recipe, stderr))


def _last_line(recipe: Recipe, traceback: str) -> int | None:
    own = rf'(?m)^  File "(?:.*[/\\][0-9a-f]{{32}}[/\\])?{re.escape(recipe.file)}", line (\d+)'
    lines = re.findall(own, traceback)
    return int(lines[-1]) if lines else None


def _recursion_advice(recipe: Recipe) -> str:
    if "setrecursionlimit" in recipe.text:
        return tr(
            "The recursion went past the recursion limit that you set: check its base case.",
            "직접 설정한 재귀 한도를 넘었습니다. 종료 조건을 확인하세요.",
        )
    if recipe.context.strict:
        return tr(
            "Python's recursion limit is about 1,000 calls. Check the base case, or use a loop "
            "with a stack of your own.",
            "파이썬의 재귀 한도는 약 1,000번입니다. 종료 조건을 확인하거나 반복문과 스택으로 "
            "바꾸세요.",
        )
    return tr(
        "Python's recursion limit is about 1,000 calls. If the recursion does end, raise it with "
        "sys.setrecursionlimit(10**6), or use a loop.",
        "파이썬의 재귀 한도는 약 1,000번입니다. 끝나는 재귀가 맞다면 "
        "sys.setrecursionlimit(10**6)으로 한도를 늘리거나 반복문으로 바꾸세요.",
    )
