"""What goes into the report. It is one page, so a long history has to be chosen from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import ClassVar

from judge.engine.request import Request
from judge.history.queries import Selection
from judge.history.records import Submission, Summary
from judge.plugins.listing import Listing
from judge.study.browsing import browse
from judge.study.comparing import last_fix
from judge.study.record import Study, Track
from judge.study.records import read_submissions
from judge.study.review import Review, review_of
from judge.study.stats import Stats, stats_of

MOST_PROBLEMS = 200
MOST_ATTEMPTS = 20
MOST_IN_FULL = 500
_SOURCE_BUDGET = 1_500_000


@dataclass(frozen=True)
class Chapter:
    problem: str
    listing: Listing | None
    track: Track
    attempts: list[Summary]
    """The latest, newest first."""
    fix: tuple[Summary, Summary] | None


@dataclass(frozen=True)
class StudyReport:
    stats: Stats
    review: Review
    chapters: list[Chapter]
    in_full: list[Submission]
    """The submissions whose code and evidence there is room for."""
    most_characters: ClassVar[int] = 20_000
    """Of one source."""


def study_report(request: Request, study: Study) -> StudyReport:
    chapters = _chapters(request, study)
    return StudyReport(
        stats_of(study), review_of(study), chapters, list(_in_full(request, chapters))
    )


def _chapters(request: Request, study: Study) -> list[Chapter]:
    """The most recently tried problems, the latest first."""
    chapters = []
    for track in study.latest_first()[:MOST_PROBLEMS]:
        problem = track.last.problem
        attempts = browse(request, Selection(problem), MOST_ATTEMPTS)
        listing = study.listings.get(problem)
        chapters.append(Chapter(problem, listing, track, attempts, last_fix(attempts)))
    return chapters


def _in_full(request: Request, chapters: list[Chapter]) -> Iterator[Submission]:
    """The problems take turns."""
    turns = zip_longest(*map(_most_telling_first, chapters))
    ids = [number for turn in turns for number in turn if number]
    room = _SOURCE_BUDGET
    for submission in read_submissions(request, ids[:MOST_IN_FULL]):
        submission = replace(submission, judgements=submission.judgements[-1:])
        room -= min(len(submission.source), StudyReport.most_characters)
        if room < 0:
            return
        yield submission


def _most_telling_first(chapter: Chapter) -> list[int]:
    ordered = [*chapter.attempts[:1], *(chapter.fix or ()), *chapter.attempts]
    return list(dict.fromkeys(attempt.id for attempt in ordered))
