"""Korean for the words that typer itself prints."""

import re
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

from judge.text import locale

_KOREAN = {
    r"^Usage:": "사용법:",
    r"^Options:": "옵션:",
    r"^Arguments:": "인자:",
    r"^Commands:": "명령:",
    r"Show\s+this\s+message\s+and\s+exit\.": "이 도움말을 보여 줍니다.",
    r"Install\s+completion\s+for\s+the\s+\w+\s+shell\.": "셸 자동 완성을 설치합니다.",
    r"Show\s+completion\s+for\s+the[^.]+\.": "셸 자동 완성 스크립트를 출력합니다.",
    r"\[default:": "[기본값:",
    r"required\]": "필수]",
    r"^Missing (?:argument|option) (.+)\.$": r"\1 값이 필요합니다.",
    r"^Missing command\.": "명령이 필요합니다.",
    r"^No such command ('.*?')\.": r"\1 명령은 없습니다.",
    r"^No such option:? (\S+)": r"없는 옵션입니다: \1",
    r"Did you mean (.+)\?": r"혹시 \1인가요?",
    r"Possible options:": "비슷한 옵션:",
    r"^Option (.+) requires an argument\.": r"\1 옵션에는 값이 필요합니다.",
    r"^Option (.+) does not take a value\.": r"\1 옵션은 값을 받지 않습니다.",
    r"^Got unexpected extra arguments?(?:\(s\))?": "인자가 너무 많습니다",
    r"^Invalid value for (.+?):": r"\1 값이 잘못되었습니다:",
    r"(\S+) is not in the range (.+)\.": r"\1 (허용 범위: \2)",
    r"(\S+) is not a valid [\w ]+\.": r"\1 (형식이 맞지 않습니다)",
    r"(\S+) is not one of (.+)\.": r"\1 (가능한 값: \2)",
}


def translated(text: str) -> str:
    text = re.sub(r"  \[[0-9.]*(<=)?x[<>]=[0-9.]+\]", "", text)  # ranges are for errors to state
    if locale() == "ko":
        for english, korean in _KOREAN.items():
            text = re.sub(english, korean, text, flags=re.MULTILINE)
    return text


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """Each argument's metavar already says whether it is optional or repeated."""
        arguments = (each for each in self.params if isinstance(each, TyperArgument))
        return ["[OPTIONS]", *(each.metavar or "" for each in arguments)]

    def get_help(self, ctx: Any) -> str:
        return translated(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return translated(super().get_help(ctx))
