"""What to solve next: unfinished problems, those that are due again, weak tags, and new ones."""

from dataclasses import dataclass
from enum import StrEnum
from statistics import median_low

from judge.plugins.listing import LEVELS, Listing
from judge.study.catalogue import study_order
from judge.study.exams import ExamSession
from judge.study.progress import Tally, progress_of
from judge.study.record import Study, Track

_NOT_SKILLS = ("implementation", "original")
"""Nearly every problem has the first, and the second tells where a problem is from."""
_ENOUGH_PROBLEMS = 2
_RECENT = 5


class Reason(StrEnum):
    UNSOLVED = "unsolved"
    DUE = "due"
    WEAK_TAG = "weak-tag"
    NEW = "new"


@dataclass(frozen=True)
class Suggestion:
    reason: Reason
    listing: Listing
    track: Track | None = None
    tag: str | None = None


@dataclass(frozen=True)
class Review:
    suggestions: list[Suggestion]
    """In the order of `Reason`. No problem comes twice."""
    left_out: dict[Reason, int]
    """How many more are unsolved or due."""
    weak_tags: dict[str, Tally]
    """The weakest first."""
    running: ExamSession | None


def review_of(study: Study, limit: int = 3) -> Review:
    """At most `limit` problems for each reason. Those of a running exam are left out."""
    running = next((each for each in study.sessions if each.time_left is not None), None)
    taken = set(running.exam.problems if running else ())
    offered = {problem: each for problem, each in study.listings.items() if problem not in taken}
    tracks = [track for track in study.latest_first() if track.last.problem in offered]
    unsolved = [track for track in tracks if track.slips or not track.solved]
    due = [t for t in tracks if not t.slips and t.due_on and t.due_on <= study.today]
    due.sort(key=lambda track: (track.rung, track.due_on))

    suggestions, left_out = [], {}
    for reason, found in ((Reason.UNSOLVED, unsolved), (Reason.DUE, due)):
        suggestions += [Suggestion(reason, offered[t.last.problem], t) for t in found[:limit]]
        left_out[reason] = len(found[limit:])

    weak, fresh = _weak_tags(study), _fresh(study, offered)
    for_tags: list[Suggestion] = []
    for tag in weak:
        listing = next((each for each in fresh if tag in each.tags and not _for_exams(each)), None)
        if listing and len(for_tags) < limit:
            fresh.remove(listing)
            for_tags.append(Suggestion(Reason.WEAK_TAG, listing, tag=tag))
    suggestions += [*for_tags, *(Suggestion(Reason.NEW, listing) for listing in fresh[:limit])]
    return Review(suggestions, left_out, weak, running)


def _weak_tags(study: Study) -> dict[str, Tally]:
    """Those in which fewer than half of the problems were solved at the first try."""
    weak = [
        (tag, tally)
        for tag, tally in progress_of(study).tags.items()
        if tag not in _NOT_SKILLS
        and tally.attempted >= _ENOUGH_PROBLEMS
        and 2 * tally.first_try < tally.attempted
    ]
    # Smoothed, so that one of eight is weaker than none of two.
    return dict(sorted(weak, key=lambda item: (item[1].first_try + 1) / (item[1].attempted + 2)))


def _fresh(study: Study, offered: dict[str, Listing]) -> list[Listing]:
    """The untried problems: past exams' first, and the nearest to the recent solves in level."""
    solved = (study.listings.get(t.last.problem) for t in study.latest_first() if t.solved)
    recent = [LEVELS.index(each.level) for each in solved if each and each.level in LEVELS]
    level = median_low(recent[:_RECENT] or [0])

    def rank(listing: Listing) -> tuple[object, ...]:
        height, *rest = study_order(listing)
        distance = abs(height - level) if listing.level in LEVELS else len(LEVELS)
        return _for_exams(listing), not listing.exam, distance, height < level, *rest

    return sorted((each for each in offered.values() if each.id not in study.tracks), key=rank)


def _for_exams(listing: Listing) -> bool:
    """An original problem is worth most unseen, in a mock exam."""
    return "original" in listing.tags
