"""The study record: one pass over the history, and when each solved problem is due again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta

from judge.engine.request import Request
from judge.history.aids import Aid, list_aids
from judge.history.queries import Mark, every_mark
from judge.history.records import from_millis
from judge.plugins.listing import Listing
from judge.solving.catalogue import listings
from judge.study import days
from judge.study.exams import ExamSession, all_sessions

INTERVALS = (3, 14, 45, 120)
"""Days from solving a problem until it is due again, for each rung of the ladder."""
_LONGEST_PAUSE_MILLIS = 2 * 3600 * 1000
"""Between two saves of one attempt."""


@dataclass
class Track:
    """How one problem has gone."""

    last: Mark
    last_day: date
    attempts: int = 0
    """A run of saves under ``--watch`` is one."""
    attempts_to_ac: int | None = None
    """The accepted one included."""
    solved_on: date | None = None
    """The day from which the present interval runs."""
    rung: int = 0
    slips: int = 0
    """Failures since the last AC. Compile errors, and tinkering on the day of an AC, are none."""
    last_ac_day: date | None = None
    helped: bool = False
    """The AC from which the present interval runs came after a hint or the explanation."""
    unaided: bool = False
    """It was solved at the first attempt, with neither."""

    @property
    def solved(self) -> bool:
        return self.attempts_to_ac is not None

    @property
    def due_on(self) -> date | None:
        """None if it is unsolved, or has been solved after every interval."""
        if self.solved_on is None or self.rung >= len(INTERVALS):
            return None
        return self.solved_on + timedelta(INTERVALS[self.rung])

    def add(self, mark: Mark, day: date, aided_on: date | None = None) -> None:
        """`aided_on` is the latest day before it on which a hint or the explanation was seen."""
        self.last, self.last_day = mark, day
        self.attempts += 1
        if mark.verdict != "AC":
            self.slips += mark.verdict != "CE" and day != self.last_ac_day
            return
        # To read the explanation of a solved problem is to compare, unless a new solution follows.
        helped = aided_on is not None and (
            self.last_ac_day is None
            or (aided_on > self.last_ac_day and day - aided_on <= timedelta(1))
        )
        if self.slips or helped:
            self.rung, self.solved_on, self.helped = 0, day, helped
        elif not self.solved or (self.due_on and day >= self.due_on):
            self.rung, self.solved_on, self.helped = self.rung + 1, day, False
        self.unaided |= self.attempts == 1 and not helped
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
    aids: dict[str, list[Aid]] = field(default_factory=lambda: defaultdict(list))
    """The hints and explanations seen, by problem, oldest first."""

    def add(self, oldest_first: Iterable[Mark], aids: Iterable[Aid] = ()) -> None:
        for aid in aids:
            self.aids[aid.problem].append(aid)
        marks = [(mark, _day(mark.millis)) for mark in oldest_first]
        for mark, day in marks:
            self.verdicts[mark.verdict] += 1
            self.languages[mark.language] += 1
            self.submitted[day] += 1
            self.accepted[day] += mark.verdict == "AC"
        for mark, day in _attempts(marks):
            seen = [
                aid.millis for aid in self.aids.get(mark.problem, ()) if aid.place <= mark.place
            ]
            known = self.tracks.pop(mark.problem, None)
            self.tracks[mark.problem] = known or Track(mark, day)
            self.tracks[mark.problem].add(mark, day, _day(seen[-1]) if seen else None)

    def latest_first(self) -> list[Track]:
        return list(reversed(self.tracks.values()))

    @property
    def running(self) -> ExamSession | None:
        return next((each for each in self.sessions if each.time_left is not None), None)


def _attempts(marks: list[tuple[Mark, date]]) -> Iterable[tuple[Mark, date]]:
    """Of each run of saves, the first that was accepted, or else the last."""
    kept: dict[int, tuple[Mark, date]] = {}
    runs: dict[str, tuple[Mark, int]] = {}
    for mark, day in marks:
        best, saved_at = runs.pop(mark.problem, (None, 0))
        if not (best and mark.autosave and mark.millis - saved_at <= _LONGEST_PAUSE_MILLIS):
            best = None
        if not best or best.verdict != "AC":
            if best:
                del kept[best.id]
            best, kept[mark.id] = mark, (mark, day)
        if mark.autosave:
            runs[mark.problem] = best, mark.millis
    return kept.values()


def _day(millis: int) -> date:
    return days.day_of(from_millis(millis))


def load_study(request: Request, hidden: Collection[str]) -> Study:
    """`hidden` has a running exam's problems."""
    study = Study(days.today(), {listing.id: listing for listing in request.ask(listings, hidden)})
    if request.database.exists():
        with request.database.reading() as connection:
            study.add(every_mark(connection), list_aids(connection))
            study.sessions = all_sessions(connection)
    return study
