"""The list of problems: filtered, ordered, and with the user's status on each."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any

from judge.building.selection import find_language
from judge.curriculum.levels import LEVELS, spellings
from judge.curriculum.names import tag_name, technique_name
from judge.curriculum.techniques import TECHNIQUES
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.json_values import EveryField, Rows
from judge.plugins.listing import Listing, name_key
from judge.text import tr, wordings


class Status(StrEnum):
    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"


@dataclass(frozen=True, kw_only=True)
class ProblemEntry(Listing, EveryField):
    status: Status


@dataclass(frozen=True)
class LanguageEntry(EveryField):
    id: str
    name: str
    functions: bool
    """Whether it has that style."""


def listings(engine: Engine, hidden: Collection[str] = ()) -> list[Listing]:
    """`hidden` has a running exam's problems."""
    return _hiding(engine.registry.listings(), hidden)


def _hiding(known: list[Listing], hidden: Collection[str]) -> list[Listing]:
    return [disguised(each) if each.id in hidden else each for each in known]


def disguised(listing: Listing) -> Listing:
    """Without what a real exam would not tell."""
    return replace(listing, tags=(), techniques=(), level="")


def lookup(engine: Engine, name: str) -> str | None:
    return listing.id if (listing := engine.registry.lookup(name)) else None


def problem_id(engine: Engine, name: str) -> str:
    return engine.problem(name).id


def titles(engine: Engine, problems: Collection[str]) -> dict[str, str]:
    found = {each.id: each for each in _in_use(engine, problems)}
    return {name: tr(*found[name].title) if name in found else name for name in problems}


def _in_use(engine: Engine, tried: Collection[str]) -> list[Listing]:
    """Every problem but the imported ones that were never tried."""
    engine.registry.leave_out_imports()
    found = {each.id: each for each in engine.registry.listings()}
    imported = filter(None, map(engine.registry.lookup, set(tried) - found.keys()))
    return [*({each.id: each for each in imported} | found).values()]


def languages(engine: Engine) -> Rows[LanguageEntry]:
    return Rows(LanguageEntry(e.id, e.name, bool(e.harness)) for e in engine.registry.languages())


def language_id(engine: Engine, name: str) -> str:
    return find_language(name, engine.registry.languages()).id


def problems(
    engine: Engine,
    solved: dict[str, bool],
    hidden: Collection[str],
    tags: tuple[str, ...],
    level: str | None,
    year: int | None,
    status: str | None,
    search: str,
    order: str,
    untried_imports: bool,
) -> Rows[ProblemEntry]:
    known = engine.registry.listings() if untried_imports else _in_use(engine, solved)
    if tags:
        _refuse_unknown_tags(tags, engine.registry.listings())
    levels = _levels(level) if level else None
    states = {None: Status.NEW, False: Status.TRIED, True: Status.SOLVED}
    wanted = (Status.NEW, Status.TRIED) if status == "unsolved" else [status] if status else Status
    rows = [
        ProblemEntry(**vars(each), status=state)
        for each in _hiding(known, hidden)
        if (state := states[solved.get(each.id)]) in wanted
        and all(name_key(tag) in _subjects(each.techniques, each.tags) for tag in tags)
        and (levels is None or each.level in levels)
        and (year is None or each.exam.startswith(str(year)))
        and (not search or _mentions(each, search))
    ]
    rows.sort(key=_ORDERS[order])
    return Rows(rows, engine.registry.faults())


def study_order(listing: Listing) -> tuple[int, str, str]:
    """Easy to hard; within a level, the older exams first, since later ones build on them."""
    rank = LEVELS.index(listing.level) if listing.level in LEVELS else len(LEVELS)
    return rank, listing.exam or "~", listing.id


_ORDERS: dict[str, Callable[[Listing], tuple[Any, ...]]] = {
    "study": study_order,
    "id": lambda listing: (listing.id,),
    "exam": lambda listing: (listing.exam or "~", listing.id),
}


def _mentions(listing: Listing, words: str) -> bool:
    names = map(name_key, (listing.id, *listing.aliases, *listing.title))
    wanted = name_key(words)
    return any(wanted in name for name in (*names, *_subjects(listing.techniques, ())))


@cache
def _subjects(techniques: tuple[str, ...], tags: tuple[str, ...]) -> frozenset[str]:
    """Every name that they go by."""
    known = (*map(technique_name, techniques), *map(tag_name, tags))
    return frozenset(map(name_key, (*techniques, *(n for each in known for n in wordings(each)))))


def _levels(wanted: str) -> list[str]:
    key = name_key(wanted.replace("-", ""))
    if not (matching := [level for level in LEVELS if key in map(name_key, spellings(level))]):
        raise RequestError(
            tr(
                f"No level '{wanted}'. Give a tier such as gold, or a level such as gold3.",
                f"'{wanted}' 난이도는 없습니다. 골드 같은 등급이나 골드3 같은 단계를 적어 주세요.",
            )
        )
    return matching


def _refuse_unknown_tags(wanted: tuple[str, ...], listings: list[Listing]) -> None:
    tags = tuple(sorted({tag for listing in listings for tag in listing.tags}))
    techniques = (*TECHNIQUES, *{each for listing in listings for each in listing.techniques})
    for tag in wanted:
        if name_key(tag) not in _subjects(techniques, tags):
            names = ", ".join(map(tag_name, tags[:40]))
            raise RequestError(
                tr(
                    f"No tag '{tag}'. The tags are: {names}. For the techniques: judge lesson",
                    f"'{tag}' 태그는 없습니다. 태그 목록: {names}. 기법 목록: judge lesson",
                )
            )
