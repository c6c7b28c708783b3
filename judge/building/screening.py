"""Checks of a source's text that are the same in every language."""

import re
from typing import NamedTuple

from judge.building.plugged import ask
from judge.kit.language import Language, Rejected
from judge.text import Text, tr

_INVISIBLE = (
    "[\u00a0\u00ad\u115f\u1160\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f-\u2064\u2066-\u2069"
    "\u3000\u3164\ufeff\uffa0]"
)


class Invisible(NamedTuple):
    message: Text
    line: int


def find_invisible(text: str, language: Language) -> list[Invisible]:
    """The first invisible character of each line, outside strings and comments."""
    if text.isascii() or not language.literals or not re.search(_INVISIBLE, text):
        return []
    import unicodedata

    pattern = f"(?:{language.literals})|(?P<invisible>{_INVISIBLE})"
    places: dict[int, tuple[int, str]] = {}
    line, counted = 1, 0
    for match in re.finditer(pattern, text):
        if match["invisible"]:
            line += text.count("\n", counted, match.start())
            counted = match.start()
            if line not in places:
                places[line] = (counted - text.rfind("\n", 0, counted), match[0])
    more = len(places) - 1
    found = []
    for line, (column, character) in places.items():
        name = f"U+{ord(character):04X} {unicodedata.name(character)}"
        message = Text(
            f"An invisible character, {name}, is at line {line}, column {column}. It usually "
            "comes with code pasted from a web page: delete it, or type a plain space."
            + (f" Other lines that have one: {more}." if more else ""),
            f"{line}번째 줄 {column}번째 칸에 보이지 않는 문자({name})가 있습니다. 웹 페이지에서 "
            "코드를 복사할 때 흔히 딸려 옵니다. 지우거나 보통 공백으로 바꾸세요."
            + (f" 다른 {more}개 줄에도 있습니다." if more else ""),
        )
        found.append(Invisible(message, line))
    return found


def refuse_banned_imports(text: str, language: Language, banned: tuple[str, ...]) -> None:
    """Raise `Rejected` at the first import of a banned name, or of anything inside it."""
    imports = language.imports
    if not banned or imports is None:
        return
    found = ask(language, list, lambda: [(int(line), str(name)) for name, line in imports(text)])
    for line, name in sorted(found, key=lambda each: each[0]):
        for ban in banned:
            if name == ban or name.startswith((f"{ban}.", f"{ban}::")):
                raise Rejected(
                    tr(
                        f"Line {line} imports {ban}, which the exam rules ban.",
                        f"{line}번째 줄: {ban} 사용은 시험 규칙에서 금지되어 있습니다.",
                    ),
                    line,
                )
