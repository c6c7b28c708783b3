"""Habits in C and C++ that fail a right algorithm."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Cause, Recipe, Suspect, Symptoms
from judge.languages.c import repair
from judge.languages.c.names import LITERALS
from judge.languages.scanning.code import Code, Edit
from judge.text import tr

_FAMILIES = {
    "cin": r"\b(scanf\w*|getchar\w*|gets|f(?:scanf|gets|getc|read)(?=[^;]*stdin))\s*\(",
    "cout": r"\b(printf\w*|puts|putchar\w*|f(?:printf|puts|putc|write)(?=[^;]*stdout))\s*\(",
}
_NO_MAIN = r"undefined (?:reference to|symbol:) [`']?(?:Win)?[Mm]ain\b|\"_main\", referenced"


def suspects(recipe: Recipe, symptoms: Symptoms) -> Iterator[Suspect]:
    code = Code(recipe.text, LITERALS)
    unsynced = [Edit(*found.span(1), "true") for found in code.find(r"_with_stdio\s*\(([^()]+)\)")]
    for stream, family in _FAMILIES.items() if unsynced else ():
        call = next(code.find(family), None)
        if call and code.has(rf"(?<!&)\b{stream}\b(?!\s*\.\s*(?:tie|sync_with_stdio))"):
            message = tr(
                f"After sync_with_stdio(false), {call[1]} and {stream} each keep a buffer of their "
                "own. Use only one of them, or remove that call.",
                f"sync_with_stdio(false) 뒤에는 {call[1]}, {stream} 둘이 버퍼를 따로 씁니다. "
                "둘 중 하나만 쓰거나 그 호출을 지우세요.",
            )
            cure = replace(recipe, text=code.edited(unsynced))
            yield Suspect(Cause(message, code.line(call.start())), cure)
    if sizes := list(re.finditer(r"%[-+#\d.*]*(I64)[diuxX]", code.plain)):
        message = tr(
            "%I64d works only on Windows. Write %lld for a long long.",
            "%I64d는 Windows에서만 통합니다. long long에는 %lld를 쓰세요.",
        )
        cure = replace(recipe, text=code.edited(Edit(*size.span(1), "ll") for size in sizes))
        yield Suspect(Cause(message, code.line(sizes[0].start())), cure)


def explain_build(recipe: Recipe, output: str) -> Cause | None:
    if re.search(_NO_MAIN, output):
        return Cause(
            tr(
                "There is no main function. Here the program itself reads standard input and "
                "prints the answer, starting from int main().",
                "main 함수가 없습니다. 여기서는 프로그램이 int main()에서 시작해 직접 표준 입력을 "
                "읽고 답을 출력해야 합니다.",
            )
        )
    cause = repair.explain(recipe, output)
    missing = cause and re.search(r"([^ ']+)(?:: No such file|' file not found).*\Z", cause.message)
    if not cause or not missing or "Visual Studio" in missing[0]:
        return cause
    if not re.search(rf'include\s*"{re.escape(missing[1])}"', recipe.text):
        return cause
    advice = tr(
        ". Only this one file is judged, as on an online judge. If that header is your own, "
        "paste it in.",
        ". 온라인 저지처럼 이 파일 하나만 채점합니다. 직접 만든 헤더라면 내용을 붙여 넣으세요.",
    )
    return cause._replace(message=cause.message + advice)
