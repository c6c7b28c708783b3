"""The list of problems: filtered, ordered, and with the user's status on each."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from judge.errors import RequestError
from judge.plugins.listing import LEVELS, Listing, name_key
from judge.text import tr


class Status(StrEnum):
    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"


class Entry(NamedTuple):
    listing: Listing
    status: Status


@dataclass(frozen=True)
class Filter:
    tags: tuple[str, ...] = ()
    level: str | None = None
    """A tier, such as ``gold``, or one level: ``gold 3``, ``Gold III`` or ``g3``."""
    year: int | None = None
    statuses: tuple[Status, ...] = ()
    search: str = ""


def entries(listings: list[Listing], solved: dict[str, bool], wanted: Filter) -> list[Entry]:
    _refuse_unknown_tags(wanted.tags, listings)
    levels = _levels(wanted.level) if wanted.level else None
    status = {None: Status.NEW, False: Status.TRIED, True: Status.SOLVED}
    rows = (Entry(listing, status[solved.get(listing.id)]) for listing in listings)
    return [
        row
        for row in rows
        if all(tag in row.listing.tags for tag in wanted.tags)
        and (levels is None or row.listing.level in levels)
        and (wanted.year is None or row.listing.exam.startswith(str(wanted.year)))
        and (not wanted.statuses or row.status in wanted.statuses)
        and (not wanted.search or _mentions(row.listing, wanted.search))
    ]


def study_order(listing: Listing) -> tuple[int, str, str]:
    """Easy to hard; within a level, the older exams first, since later ones build on them."""
    rank = LEVELS.index(listing.level) if listing.level in LEVELS else len(LEVELS)
    return rank, listing.exam or "~", listing.id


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
