"""What to solve next: unfinished problems, those that are due again, weak tags, and new ones."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from statistics import median_low
from typing import Any

from judge.curriculum.levels import LEVELS
from judge.curriculum.names import slot_name, tag_name
from judge.json_values import json_of
from judge.plugins.listing import Listing
from judge.solving.catalogue import study_order
from judge.study.exams import ExamSession
from judge.study.record import Study, Track
from judge.study.stats import Tally, stats_of
from judge.text import plural, tr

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
    why: str
    track: Track | None = None
    tag: str | None = None

    def to_json(self) -> dict[str, Any]:
        return json_of(self.listing, "title level", problem=self.listing.id) | json_of(
            self,
            "reason why tag",
            last_submission=self.track and self.track.last.id,
            due_on=self.track.due_on if self.track and self.reason is Reason.DUE else None,
        )


@dataclass(frozen=True)
class Review:
    suggestions: list[Suggestion]
    """In the order of `Reason`. No problem comes twice."""
    left_out: dict[Reason, int]
    """How many more are unsolved or due."""
    weak_tags: dict[str, Tally]
    """The weakest first."""
    running: ExamSession | None

    def to_json(self) -> dict[str, Any]:
        weak = [{"tag": tag, **vars(tally)} for tag, tally in self.weak_tags.items()]
        return json_of(self, "suggestions left_out", weak_tags=weak)


def review_of(study: Study, limit: int = 3) -> Review:
    """At most `limit` problems for each reason. Those of a running exam are left out."""
    running = study.running
    taken = set(running.exam.problems if running else ())
    offered = {problem: each for problem, each in study.listings.items() if problem not in taken}
    tracks = [track for track in study.latest_first() if track.last.problem in offered]
    unsolved = [track for track in tracks if track.slips or not track.solved]
    due = [t for t in tracks if not t.slips and t.due_on and t.due_on <= study.today]
    due.sort(key=lambda track: (track.rung, track.due_on))

    suggestions, left_out = [], {}
    for reason, found, why in ((Reason.UNSOLVED, unsolved, _unsolved), (Reason.DUE, due, _due)):
        suggestions += [
            Suggestion(reason, offered[t.last.problem], why(t, study.today), t)
            for t in found[:limit]
        ]
        left_out[reason] = len(found[limit:])

    weak, fresh = _weak_tags(study), _fresh(study, offered)
    for_tags: list[Suggestion] = []
    for tag in weak:
        listing = next((each for each in fresh if tag in each.tags and not _for_exams(each)), None)
        if listing and len(for_tags) < limit:
            fresh.remove(listing)
            for_tags.append(Suggestion(Reason.WEAK_TAG, listing, _weak(tag, weak[tag]), tag=tag))
    suggestions += [
        *for_tags,
        *(Suggestion(Reason.NEW, each, _new(each, study)) for each in fresh[:limit]),
    ]
    return Review(suggestions, left_out, weak, running)


def _weak_tags(study: Study) -> dict[str, Tally]:
    """Those in which fewer than half of the problems were solved at the first try."""
    weak = [
        (tag, tally)
        for tag, tally in stats_of(study).tags.items()
        if tag not in _NOT_SKILLS
        and tally.attempted >= _ENOUGH_PROBLEMS
        and 2 * tally.first_try < tally.attempted
    ]
    # Smoothed, so that one of eight is weaker than none of two.
    return dict(sorted(weak, key=lambda item: (item[1].first_try + 1) / (item[1].attempted + 2)))


def _fresh(study: Study, offered: dict[str, Listing]) -> list[Listing]:
    """The untried: those with a hint seen, then past exams', nearest in level to recent solves."""
    solved = (study.listings.get(t.last.problem) for t in study.latest_first() if t.solved)
    recent = [LEVELS.index(each.level) for each in solved if each and each.level in LEVELS]
    level = median_low(recent[:_RECENT] or [0])

    def rank(listing: Listing) -> tuple[object, ...]:
        height, *rest = study_order(listing)
        distance = abs(height - level) if listing.level in LEVELS else len(LEVELS)
        begun = listing.id in study.aids
        return not begun, _for_exams(listing), not listing.exam, distance, height < level, *rest

    return sorted((each for each in offered.values() if each.id not in study.tracks), key=rank)


def _for_exams(listing: Listing) -> bool:
    """An original problem is worth most unseen, in a mock exam."""
    return "original" in listing.tags


def _weak(tag: str, tally: Tally) -> str:
    return tr(
        f"{tag}: {tally.first_try} of {tally.attempted} solved at the first try",
        f"{tag_name(tag)}: {tally.attempted}문제 중 {tally.first_try}문제를 한 번에 맞힘",
    )


def _new(listing: Listing, study: Study) -> str:
    if listing.id in study.aids:
        return tr("you asked for help, and submitted nothing", "힌트나 해설만 보고 제출하지 않음")
    if exam := listing.exam:
        return tr(f"not tried yet; set in {exam}", f"아직 안 푼 {slot_name(exam)} 기출")
    return tr("not tried yet", "아직 안 푼 문제")


def _unsolved(track: Track, today: date) -> str:
    verdict, number, ago = track.last.verdict, track.last.id, _ago(track.last_day, today)
    last = tr(f"{verdict} {ago} (submission {number})", f"{ago} {verdict} (제출 {number}번)")
    if track.solved:
        return tr(f"solved before, but {last}", f"전에 맞혔지만 {last}")
    return tr(f"{plural(track.attempts, 'attempt')}; {last}", f"{track.attempts:,}번 시도, {last}")


def _due(track: Track, today: date) -> str:
    ago = _ago(track.last_ac_day or today, today)
    if track.helped:
        return tr(f"solved {ago}, with help", f"힌트나 해설을 보고 {ago}에 맞힘")
    if track.rung:
        return tr(f"solved {ago}", f"{ago}에 맞힘")
    return tr(f"solved {ago}, after failing", f"틀렸다가 {ago}에 맞힘")


def _ago(day: date, today: date) -> str:
    count = (today - day).days
    if count < 0:
        return str(day)
    named = {0: tr("today", "오늘"), 1: tr("yesterday", "어제")}
    return named.get(count, tr(f"{count:,} days ago", f"{count:,}일 전"))
