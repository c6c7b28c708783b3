"""The study record: one pass over the history, and when each solved problem is due again."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta

from judge.engine.request import Request
from judge.history.queries import Mark, every_mark
from judge.history.records import from_millis
from judge.plugins.listing import Listing
from judge.solving.catalogue import listings
from judge.study import days
from judge.study.exams import ExamSession, all_sessions

INTERVALS = (3, 14, 45, 120)
"""Days from solving a problem until it is due again, for each rung of the ladder."""


@dataclass
class Track:
    """How one problem has gone."""

    last: Mark
    last_day: date
    attempts: int = 0
    attempts_to_ac: int | None = None
    """The accepted one included."""
    solved_on: date | None = None
    """The day from which the present interval runs."""
    rung: int = 0
    slips: int = 0
    """Failures since the last AC. Compile errors, and tinkering on the day of an AC, are none."""
    last_ac_day: date | None = None

    @property
    def solved(self) -> bool:
        return self.attempts_to_ac is not None

    @property
    def due_on(self) -> date | None:
        """None if it is unsolved, or has been solved after every interval."""
        if self.solved_on is None or self.rung >= len(INTERVALS):
            return None
        return self.solved_on + timedelta(INTERVALS[self.rung])

    def add(self, mark: Mark, day: date) -> None:
        self.last, self.last_day = mark, day
        self.attempts += 1
        if mark.verdict != "AC":
            self.slips += mark.verdict != "CE" and day != self.last_ac_day
            return
        if self.slips:
            self.rung, self.solved_on = 0, day
        elif not self.solved or (self.due_on and day >= self.due_on):
            self.rung, self.solved_on = self.rung + 1, day
        self.attempts_to_ac = self.attempts_to_ac or self.attempts
        self.slips, self.last_ac_day = 0, day


@dataclass
class Study:
    today: date
    listings: dict[str, Listing]
    """The problems that are installed. One that has a track need not be."""
    sessions: list[ExamSession] = field(default_factory=list)
    tracks: dict[str, Track] = field(default_factory=dict)
    """The most recently tried comes last."""
    verdicts: Counter[str] = field(default_factory=Counter)
    languages: Counter[str] = field(default_factory=Counter)
    submitted: Counter[date] = field(default_factory=Counter)
    accepted: Counter[date] = field(default_factory=Counter)

    def add(self, oldest_first: Iterable[Mark]) -> None:
        for mark in oldest_first:
            day = days.day_of(from_millis(mark.millis))
            known = self.tracks.pop(mark.problem, None)
            self.tracks[mark.problem] = known or Track(mark, day)
            self.tracks[mark.problem].add(mark, day)
            self.verdicts[mark.verdict] += 1
            self.languages[mark.language] += 1
            self.submitted[day] += 1
            self.accepted[day] += mark.verdict == "AC"

    def latest_first(self) -> list[Track]:
        return list(reversed(self.tracks.values()))


def load_study(request: Request) -> Study:
    study = Study(days.today(), {listing.id: listing for listing in request.ask(listings)})
    if request.database.exists():
        with request.database.reading() as connection:
            study.add(every_mark(connection))
            study.sessions = all_sessions(connection)
    return study
