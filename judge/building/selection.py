"""Which language a source file is in."""

from collections.abc import Sequence
from pathlib import PurePath

from judge.building.plugged import ask
from judge.building.source import Source
from judge.errors import RequestError
from judge.kit.language import Language
from judge.text import tr


def choose_language(
    source: Source, languages: Sequence[Language], requested: str | None = None
) -> Language:
    """The language asked for, or else the one that the file's extension and text point to."""
    if requested is not None:
        return find_language(requested, languages)
    for language in languages:
        if language.claims and ask(language, object, language.claims, source.name, source.text):
            return language
    for language in sorted(languages, key=lambda language: not language.by_extension):
        if source.name.lower().endswith(tuple(e.lower() for e in language.extensions)):
            return language
    extension = PurePath(source.name).suffix
    choices = ", ".join(f"{each.id} ({each.extensions[0]})" for each in languages)
    raise RequestError(
        tr(
            f"Cannot tell the language of {source.name}: "
            + (f"unknown extension '{extension}'." if extension else "it has no extension.")
            + f" Rename it, or give --lang with one of: {choices}.",
            f"{source.name}의 언어를 알 수 없습니다: "
            + (f"모르는 확장자입니다('{extension}')." if extension else "확장자가 없습니다.")
            + f" 파일 이름을 바꾸거나 --lang으로 지정하세요: {choices}",
        ),
        "unknown-language",
    )


def find_language(name: str, languages: Sequence[Language]) -> Language:
    """The language with this id, alias or name, in any case."""
    known = {
        spelling.lower(): language
        for language in reversed(languages)
        for spelling in (language.name, *language.aliases)
    } | {language.id: language for language in languages}
    wanted = name.strip().lower()
    if wanted in known:
        return known[wanted]
    from difflib import get_close_matches

    hint = ""
    for close in get_close_matches(wanted, known, n=1):
        hint = tr(f" Did you mean {known[close].id}?", f" 혹시 {known[close].id}인가요?")
    choices = ", ".join(language.id for language in languages)
    raise RequestError(
        tr(
            f"No language '{name}'.{hint} The languages are: {choices}.",
            f"'{name}' 언어는 없습니다.{hint} 쓸 수 있는 언어: {choices}",
        ),
        "unknown-language",
    )
