"""Which problem a file's path means.

The nearest part of the path that names a problem decides. A number outranks a title, because other
problems share titles with ours, and a number that is not ours means that the problem is not either.
Each site has numbers and titles of its own, so the site that the path names must be the problem's.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import PurePath

from judge.plugins.discovery import bundled_folders, local_folders
from judge.plugins.listing import Listing

Lookup = Callable[[str], Listing | None]

_HOME_SITE = r"(?<![a-z])(boj|baekjoon|bj)(?![a-z])|백준"
_SITES = {
    "boj": _HOME_SITE,
    "swea": r"(?<![a-z])(swea|swex|sw[ _-]?expert)|모의[ _]?(sw[ _]?)?역량",
    "codetree": r"(?<![a-z])code[ _-]?tree(?![a-z])|코드 ?트리",
    "other": (
        r"(?<![a-z])(programmers|leetcode|jungol|codeup|softeer|goorm|codeforces|atcoder)(?![a-z])"
        r"|프로그래머스|정올|코드업|소프티어|리트코드"
    ),
}
_SITE_WORDS = (
    r"swea|swex|sw[ _-]?expert([ _-]?academy)?|모의[ _]?(sw[ _]?)?(역량[ _]?(테스트)?)?"
    r"|sw[ _]test[ _]샘플문제|code[ _-]?tree|코드 ?트리|(?<![a-z])(ct|d[1-8])(?![a-z0-9])"
)
# What people put around a title: the site, the tier, and which attempt it is.
_DECORATION = (
    r"boj|baekjoon|bj|백준|삼성|기출|문제|풀이|복습|main|solution|sol|solve|my|mine|new|old|final|try|test"
    r"|fix|fixed|wrong|ac|wa|tle|fast|slow|copy|example|bfs|dfs|exam[0-9]*|p|v[0-9]+|[bsgpd][1-5]"
    r"|bronze|silver|gold|platinum|dp|greedy|sim|retry|again|다시|재풀이|오답|정답|구현|시뮬레이션|완탐"
)
# What a file manager or a browser adds to a copy. "title 2" and "title(2)" may be a sequel.
_COPY = r"(?i)^copy of |(?: \([0-9]{1,2}\)|\(1\)|(?:의 |[ _-]+)(?:복?사본|copy)(?: ?[0-9]{1,2})?)+$"
_CAMEL_HUMP = r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"
_HEADED = r"[0-9]{4,5}\. "  # as a problem's folder is: "1113. title"
_SOURCE_FOLDERS = ("src", "main", "java", "cpp", "python")
_YEARS = range(2000, 2041)


def recognise(path: PurePath, lookup: Lookup) -> Listing | None:
    """`lookup` finds a problem by id or alias, whatever its case and spacing."""
    names = [path.stem, *reversed(path.parent.parts)]
    names = [re.sub(_COPY, "", unicodedata.normalize("NFKC", name)) for name in names]
    parts = [name.casefold() for name in names]
    ids = {o.name.replace("-", ""): o.name for o in (*local_folders(), *bundled_folders())}
    loosely = partial(_with_hyphens, lookup, ids)
    site, sequel = _site_in(parts), False
    if newer := _from_a_newer_site(parts, site, loosely):
        return newer
    foreign = site not in ("boj", None)
    for at, part in enumerate(parts):
        named = _by_name(part, lookup)
        by_id = named is not None and _letters(named.id) in _letters(part)
        own_folder = "submissions" in parts[1:4]
        if named and by_id and (own_folder or (not foreign and _site_of(named) == "boj")):
            return named
        # BabyShark counts as a title, which a number outranks.
        apart = re.sub(_CAMEL_HUMP, " ", names[at]).casefold()
        named = named or _by_name(apart, loosely)
        if sequel and not by_id:
            named = None
        sequel = sequel or (not named and _is_sequel(part, lookup))
        numbers = _numbers_about(part, parts[at + 1 :], named)
        decided, numbered = _by_number(numbers, part, lookup, titled=named is not None)
        if decided or named:
            found = None if foreign else numbered if decided else named
            others = found and _site_of(found) != "boj" and (site or re.match(_HEADED, part))
            return None if others else found
    return None


def _with_hyphens(lookup: Lookup, ids: dict[str, str], name: str) -> Listing | None:
    """A class or a module cannot have an id's hyphens in its name."""
    return lookup(name) or (lookup(ids[name]) if name in ids else None)


def _is_sequel(part: str, lookup: Lookup) -> bool:
    """``연구소 2`` is not the problem of the folder ``연구소`` that it is filed under."""
    return part[-1:].isdigit() and not part.isascii() and bool(lookup(part[:-1]))


def _numbers_about(part: str, above: Sequence[str], named: Listing | None) -> list[str]:
    """The part's own numbers, or for a bare title, those of the problem's folder that it is in."""
    if not named or not _is_all_title(part, named):
        return _numbers(part)
    folder = next((name for name in above if name not in _SOURCE_FOLDERS), "")
    return _numbers(folder) if _is_problem_folder(folder, part) else []


def _by_number(
    numbers: list[str], part: str, lookup: Lookup, *, titled: bool
) -> tuple[bool, Listing | None]:
    """Whether a number settles which problem it is, and that problem if it is one of ours."""
    # What may be a date, such as 1225, counts only if nothing else here names a problem.
    for number in sorted(numbers, key=_is_decisive, reverse=True):
        passed_over = _is_year(number, part) or (titled and not _is_decisive(number))
        found = None if passed_over else lookup(number)
        if found or _is_decisive(number) or _follows_site(number, part):
            return True, found
    return False, None


def _site_in(parts: Sequence[str]) -> str | None:
    return next((site for p in parts for site, mark in _SITES.items() if re.search(mark, p)), None)


def _site_of(listing: Listing) -> str:
    if any(alias.startswith("swea-") for alias in listing.aliases):
        return "swea"
    return "codetree" if "recent" in listing.tags else "boj"


def _from_a_newer_site(parts: Sequence[str], site: str | None, lookup: Lookup) -> Listing | None:
    """A number means one of theirs only where the path names the site, or beside its title."""
    for part in parts[:3] if site not in ("boj", "other") else ():
        bare = re.sub(_SITE_WORDS, " ", part)
        numbers = [number for number in _numbers(bare) if not _is_year(number, bare)]
        numbered = next(filter(None, (lookup(f"swea-{number}") for number in numbers)), None)
        if numbered and any(_letters(title) in _letters(part) for title in numbered.aliases[1:]):
            return numbered
        named = _by_name(part, lookup) or _by_name(bare, lookup)
        if named and site in (None, _site_of(named)) and _site_of(named) != "boj":
            headed = re.match(_HEADED, part)
            rival = numbered or (not site and (headed or any(map(_is_decisive, numbers))))
            return named if not rival or numbered == named else numbered if site else None
        if site == "swea" and any(map(_is_decisive, numbers)):
            return numbered
        if named or (not site and any(map(_is_decisive, numbers))):
            return None
    return None


def _numbers(part: str) -> list[str]:
    """Runs of digits that could number a problem. A range, such as 14001~16000, numbers none."""
    part = re.sub(r"[0-9]+ *~ *[0-9]*|[0-9]{2,}0[01] *- *[0-9]{2,}(00|99)(?![0-9])", " ", part)
    return [run for run in re.findall("[0-9]+", part) if 4 <= len(run.lstrip("0")) <= 5]


def _is_year(number: str, part: str) -> bool:
    """A date, unless it is written as a problem's folder is: ``2023. title``."""
    return int(number) in _YEARS and not re.match(rf"{number}\. ", part)


def _is_decisive(number: str) -> bool:
    """Whether an unknown number is another problem's, rather than a year or a month and day."""
    month, day = divmod(int(number), 100)
    return int(number) not in _YEARS and not (10 <= month <= 12 and 1 <= day <= 31)


def _follows_site(number: str, part: str) -> bool:
    """``boj1012`` is no date, whatever 1012 is."""
    marked = re.search(rf"({_HOME_SITE})[\W_]?{number}", part)
    return marked is not None and int(number) not in _YEARS


def _is_problem_folder(folder: str, title: str) -> bool:
    rest = [word for word in _words(folder) if not _numbers(word)]
    plain = all(re.fullmatch(_DECORATION, word) for word in rest)
    return plain or _letters(title) in _letters(folder) or bool(re.match("[0-9]{4,5}[._ ]", folder))


def _is_all_title(part: str, listing: Listing) -> bool:
    """Whether any number in the part belongs to the title, as in ``2048 (Easy)``."""
    return all(number in " ".join(listing.aliases[1:]) for number in _numbers(part))


def _words(part: str) -> list[str]:
    return re.findall(r"[0-9]{4,}|[a-z]+[0-9]{0,3}(?![0-9])|[a-z]+|[0-9]+|[^\W\da-z_]+", part)


def _letters(text: str) -> str:
    return "".join(_words(text))


def _by_name(part: str, lookup: Lookup) -> Listing | None:
    for spelling in dict.fromkeys(_spellings(part)):
        if not spelling.isdigit() and (found := lookup(spelling)):
            return found
    return None


def _spellings(part: str) -> Iterator[str]:
    yield part
    yield re.sub(r"^\W*[0-9]+\W+", "", part)
    words = _words(part)
    plain = [word for word in words if not re.fullmatch(_DECORATION, word)]
    for kept in (words, plain, [word for word in plain if not _numbers(word)]):
        if kept:
            yield from ("-".join(kept), "".join(kept), "".join(kept) + "!")
    # "title 2" is often another problem, but an id is ours, so there it is a second attempt.
    if len(plain) > 1 and plain[-1].isdigit() and "".join(plain).isascii():
        yield "-".join(plain[:-1])
