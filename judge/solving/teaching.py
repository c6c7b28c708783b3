"""What a problem has for a learner who is stuck, or done: hints, an explanation and models."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge.building.selection import find_language
from judge.building.source import Source, read_source
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.json_values import json_of
from judge.kit import Language
from judge.plugins.listing import Listing, listing_of
from judge.solving.prose import Prose, images_of, written
from judge.text import locale, tr

_BOTH_WORDINGS = re.compile(r"(?m)^([ \t]*(?:#|//) [^가-힣\n]*\n)([ \t]*(?:#|//) .*[가-힣].*\n)")


@dataclass(frozen=True)
class Explanation(Prose):
    listing: Listing
    solution: str | None
    """The model solution, with its comments in the reader's language."""
    language: str | None
    languages: tuple[str, ...]
    """Those in which there is a model solution."""
    folder: Path
    """The problem's, which holds the ``wrong/`` programs that the text names."""
    warnings: tuple[str, ...] = ()

    @property
    def problem(self) -> str:
        return self.listing.id

    @property
    def text(self) -> str:
        return self.markdown

    def to_json(self) -> dict[str, Any]:
        return json_of(self, "problem text solution language languages")


def hints_in(folder: Path, locale: str) -> list[str]:
    pieces = re.split(r"(?m)^-{3,}[ \t]*$", written(folder, "hints", locale))
    return [piece.strip() for piece in pieces if piece.strip()]


def is_model(path: Path) -> bool:
    return (path.parent.name, path.stem) == ("solutions", "model")


def hints(engine: Engine, problem: str) -> list[Prose]:
    folder = engine.problem(problem).problem.folder
    if not (texts := hints_in(folder, locale())):
        message = tr(f"{problem} has no hints.", f"{problem} 문제에는 힌트가 없습니다.")
        raise RequestError(message, "unsupported")
    return [Prose(text, images=images_of(text, folder)) for text in texts]


def explanation(
    engine: Engine, problem: str, requested: str | None, latest: str | None
) -> Explanation:
    """In the language asked for; else in the latest one used; else in any, Python first."""
    guarded, every = engine.problem(problem), engine.registry.languages()
    folder, asked = guarded.problem.folder, requested and find_language(requested, every)
    markdown, models = written(folder, "explanation"), _models(folder, every)
    if not markdown and not models:
        message = tr(f"{problem} has no explanation.", f"{problem} 문제에는 해설이 없습니다.")
        raise RequestError(message, "unsupported")
    choices = (asked and asked.id, latest, "python", *models)
    chosen = next((each for each in choices if each and each in models), None)
    warnings = []
    if asked and chosen and chosen != asked.id:
        names = ", ".join(models)
        warnings.append(
            tr(
                f"There is no model solution in {asked.name}. There is in: {names}",
                f"{asked.name} 모범 코드는 없습니다. 모범 코드가 있는 언어: {names}",
            )
        )
    return Explanation(
        markdown,
        listing_of(guarded.problem, guarded.plugin),
        _in_readers_words(models[chosen]) if chosen else None,
        chosen,
        tuple(models),
        folder,
        tuple(warnings),
        images=images_of(markdown, folder),
    )


def _models(folder: Path, languages: Sequence[Language]) -> dict[str, Source]:
    paths = {path.suffix: path for path in (folder / "solutions").glob("model.*") if is_model(path)}
    return {
        language.id: read_source(paths[suffix])
        for language in languages
        for suffix in language.extensions
        if suffix in paths
    }


def _in_readers_words(source: Source) -> str:
    """A comment line in Korean says what the comment line above it does."""
    return _BOTH_WORDINGS.sub(r"\2" if locale() == "ko" else r"\1", source.text)
