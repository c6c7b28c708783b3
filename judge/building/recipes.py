"""The recipe that a source is first built with, under the rules in force."""

import re
from dataclasses import dataclass

from judge.building.plugged import ask
from judge.building.source import Source
from judge.building.templates import words
from judge.building.toolchain import PLATFORM, Toolchain
from judge.kit.calls import Interface
from judge.kit.language import Context, Language, Recipe, Rejected
from judge.text import tr


@dataclass(frozen=True)
class Rules:
    strict: bool = False
    """Serve no file redirect, and reject a Java class that is not Main or Solution."""
    stack_mb: int | None = None
    banned_imports: tuple[str, ...] = ()
    own_files: bool = False
    """For a problem's helper programs: leave the files that they open alone."""
    interface: Interface | None = None
    """The source has only these functions, and the main program is added to it."""


def self_test_source(language: Language) -> Source:
    return Source(f"main{language.extensions[0]}", language.self_test.encode(), language.self_test)


def first_recipe(source: Source, language: Language, tools: Toolchain, rules: Rules) -> Recipe:
    recipe = Recipe(
        context=Context(
            name=source.name,
            platform=PLATFORM,
            version=tools.version,
            facts=tools.facts,
            strict=rules.strict,
            stack_mb=rules.stack_mb or None,
            own_files=rules.own_files,
        ),
        text=_whole(source.text, language, rules.interface),
        file=f"main{language.extensions[0]}",
        build=words(language.build),
        run=words(language.run),
        build_env=language.build_env,
        run_env=language.run_env,
    )
    return ask(language, Recipe, language.prepare, recipe) if language.prepare else recipe


def _whole(text: str, language: Language, interface: Interface | None) -> str:
    """A compiler would complain of a line that the user cannot see, so say it first."""
    if not (interface and language.harness):
        return text
    code = re.sub(language.literals or "$^", " ", text)
    names = [each.name for each in interface.functions]
    if missing := ", ".join(name for name in names if not re.search(rf"\b{name}\b", code)):
        raise Rejected(
            tr(
                f"The main program calls functions that are missing here: {missing}",
                f"메인 프로그램이 호출하는 함수가 없습니다: {missing}",
            )
        )
    return f"{text}\n{ask(language, str, language.harness.appended, interface)}"
