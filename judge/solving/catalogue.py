"""The list of problems: filtered, ordered, and with the user's status on each."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from judge.building.selection import find_language
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.json_values import EveryField, Rows
from judge.plugins.listing import LEVELS, Listing, name_key
from judge.text import tr


class Status(StrEnum):
    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"


@dataclass(frozen=True)
class ProblemEntry(Listing, EveryField):
    status: Status


def listings(engine: Engine) -> list[Listing]:
    return engine.registry.listings()


def lookup(engine: Engine, name: str) -> str | None:
    return listing.id if (listing := engine.registry.lookup(name)) else None


def problem_id(engine: Engine, name: str) -> str:
    return engine.problem(name).id


def language_id(engine: Engine, name: str) -> str:
    return find_language(name, engine.registry.languages()).id


def problems(
    engine: Engine,
    solved: dict[str, bool],
    tags: tuple[str, ...],
    level: str | None,
    year: int | None,
    status: str | None,
    search: str,
    order: str,
) -> Rows[ProblemEntry]:
    every = engine.registry.listings()
    _refuse_unknown_tags(tags, every)
    levels = _levels(level) if level else None
    states = {None: Status.NEW, False: Status.TRIED, True: Status.SOLVED}
    wanted = (Status.NEW, Status.TRIED) if status == "unsolved" else [status] if status else Status
    rows = [
        ProblemEntry(**vars(each), status=state)
        for each in every
        if (state := states[solved.get(each.id)]) in wanted
        and all(tag in each.tags for tag in tags)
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
    return any(
        name_key(words) in name_key(n) for n in (listing.id, *listing.aliases, *listing.title)
    )


def _levels(wanted: str) -> list[str]:
    korean = {
        "Bronze": "브론즈",
        "Silver": "실버",
        "Gold": "골드",
        "Platinum": "플래티넘",
        "Diamond": "다이아몬드",
        "Ruby": "루비",
    }
    matching = []
    for at, level in enumerate(LEVELS):
        tier, step = level.split()[0], 5 - at % 5
        names = (tier, korean[tier], level, *(f"{t}{step}" for t in (tier, tier[0], korean[tier])))
        if name_key(wanted.replace("-", "")) in map(name_key, names):
            matching.append(level)
    if not matching:
        raise RequestError(
            tr(
                f"No level '{wanted}'. Give a tier such as gold, or a level such as gold3.",
                f"'{wanted}' 난이도는 없습니다. gold 같은 등급이나 gold3 같은 단계를 적어 주세요.",
            )
        )
    return matching


def _refuse_unknown_tags(tags: tuple[str, ...], listings: list[Listing]) -> None:
    known = {tag for listing in listings for tag in listing.tags} if tags else set()
    for tag in tags:
        if tag not in known:
            names = ", ".join(sorted(known)[:40])
            raise RequestError(
                tr(
                    f"No tag '{tag}'. The tags are: {names}",
                    f"'{tag}' 태그는 없습니다. 태그 목록: {names}",
                )
            )
