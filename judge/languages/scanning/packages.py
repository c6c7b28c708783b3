"""Imports from outside the standard library, which an exam's judge does not have."""

import re
from collections.abc import Iterable
from dataclasses import replace

from judge.kit.language import Recipe, Rejected
from judge.languages.scanning.code import Code
from judge.text import Text, tr

_CONDITIONAL = r"\A\s|\b(?:if|elif|else|try|except|def|lambda|and|or)\b|[?]|&&|\|\||=>"


def screen_packages(recipe: Recipe, code: Code, imports: Iterable[tuple[str, int]]) -> Recipe:
    """Warn of the first. Strict rules refuse one that is sure to run, and leave any other to fail.

    The toolchain's fact ``modules`` names the standard library.
    """
    standard = recipe.context.facts.get("modules", "").split()
    lines = code.bare.split("\n")
    for name, line in imports if standard else ():
        package = name.partition(".")[0]
        if not package or package in standard or package.startswith("__"):
            continue
        message = Text(
            f"Line {line} imports {package}, which is not in the standard library. An exam's judge "
            "has only that library and this one file.",
            f"{line}번째 줄에서 표준 라이브러리에 없는 {package} 모듈을 가져옵니다. 시험 "
            "채점기에서는 표준 라이브러리와 제출한 파일 하나만 쓸 수 있습니다.",
        )
        if not recipe.context.strict:
            return replace(recipe, warnings=(*recipe.warnings, message))
        above = "".join(lines[: line - 1])
        in_block = above.count("{") > above.count("}")
        statement = re.split(r"\b(?:import|require)\b", lines[line - 1])[0]
        if not in_block and not re.search(f"{_CONDITIONAL}|function", statement):
            raise Rejected(tr(*message), line)
    return recipe
