"""The recipe that a source is first built with, under the rules in force."""

from dataclasses import dataclass

from judge.building.plugged import ask
from judge.building.source import Source
from judge.building.templates import words
from judge.building.toolchain import PLATFORM, Toolchain
from judge.kit.language import Context, Language, Recipe


@dataclass(frozen=True)
class Rules:
    strict: bool = False
    """Serve no file redirect, and reject a Java class that is not Main or Solution."""
    stack_mb: int | None = None
    banned_imports: tuple[str, ...] = ()
    own_files: bool = False
    """For a problem's helper programs: leave the files that they open alone."""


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
        text=source.text,
        file=f"main{language.extensions[0]}",
        build=words(language.build),
        run=words(language.run),
        build_env=language.build_env,
        run_env=language.run_env,
    )
    return ask(language, Recipe, language.prepare, recipe) if language.prepare else recipe
