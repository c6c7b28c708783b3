"""Reading javac's errors and the JVM's stack traces."""

import re

from judge.kit.language import Cause, Recipe
from judge.languages.stack import overflow_advice
from judge.text import tr


def explain_build(recipe: Recipe, output: str) -> Cause | None:
    found = re.search(r"(?m)^.*\.java:(\d+): error: (.+)(?:\n.*\n.*\n +symbol: +(.+))?", output)
    if found is None:
        return None
    line = int(found[1]) if "reached end of file" not in found[2] else None
    return Cause(f"{found[2]}: {found[3]}" if found[3] else found[2], line or _last_line(recipe))


def explain_crash(recipe: Recipe, stderr: str) -> Cause | None:
    if found := re.search(r"(?m)^Error: (Main method .*?)(?:, please|$)", stderr):
        return Cause(f"{found[1]}: public static void main(String[] args)")
    traces = list(re.finditer(r'(?m)(?:Exception in thread ".*?"|^Caused by:) (\S.*)', stderr))
    if not traces:
        return None
    root = traces[-1]
    message = re.sub(r"^java\.(?:lang|util|io)\.", "", root[1])
    if message.startswith("StackOverflowError"):
        message += ". " + overflow_advice(recipe.context)
    elif message.startswith("NoSuchElementException") and re.search("Scanner|Tokenizer", stderr):
        message += tr(
            ". The program reads more than the line or the input has.",
            ". 그 줄이나 입력에 있는 것보다 많이 읽으려고 했습니다.",
        )
    # The JDK's own frames name their module, or at least their package.
    own = rf"(?m)^\s+at (?!java\.).*\({re.escape(recipe.file)}:(\d+)\)"
    frame = re.search(own, stderr[root.end() :]) or re.search(own, stderr)
    return Cause(message, int(frame[1]) if frame else None)


def _last_line(recipe: Recipe) -> int:
    return recipe.text.rstrip().count("\n") + 1
