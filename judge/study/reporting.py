"""What goes into the report. It is one page, so a long history has to be chosen from."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest

from judge.engine.engine import Workbench
from judge.history.queries import Selection
from judge.history.records import Submission, Summary
from judge.plugins.listing import Listing
from judge.study.browsing import browse
from judge.study.comparing import last_fix
from judge.study.record import Study, Track
from judge.study.records import read_submissions

MOST_PROBLEMS = 200
MOST_ATTEMPTS = 20
MOST_IN_FULL = 500
MOST_CHARACTERS = 20_000
"""Of one source."""
_SOURCE_BUDGET = 1_500_000


@dataclass(frozen=True)
class Chapter:
    problem: str
    listing: Listing | None
    track: Track
    attempts: list[Summary]
    """The latest, newest first."""
    fix: tuple[Summary, Summary] | None


def chapters_of(bench: Workbench, study: Study) -> list[Chapter]:
    """The most recently tried problems, the latest first."""
    chapters = []
    for track in study.latest_first()[:MOST_PROBLEMS]:
        problem = track.last.problem
        attempts = list(islice(browse(bench, Selection(problem), MOST_ATTEMPTS), MOST_ATTEMPTS))
        listing = study.listings.get(problem)
        chapters.append(Chapter(problem, listing, track, attempts, last_fix(attempts)))
    return chapters


def in_full(bench: Workbench, chapters: list[Chapter]) -> Iterator[Submission]:
    """The submissions whose code and evidence there is room for. The problems take turns."""
    turns = zip_longest(*map(_most_telling_first, chapters))
    ids = [number for turn in turns for number in turn if number]
    room = _SOURCE_BUDGET
    for submission in read_submissions(bench, ids[:MOST_IN_FULL]):
        room -= min(len(submission.source), MOST_CHARACTERS)
        if room < 0:
            return
        yield submission


def _most_telling_first(chapter: Chapter) -> list[int]:
    ordered = [*chapter.attempts[:1], *(chapter.fix or ()), *chapter.attempts]
    return list(dict.fromkeys(attempt.id for attempt in ordered))
