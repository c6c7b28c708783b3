"""Progress in figures: by technique, tag and level, attempts until AC, and streaks."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from judge.curriculum.levels import LEVELS
from judge.curriculum.names import technique_name
from judge.curriculum.techniques import TECHNIQUES
from judge.json_values import json_of
from judge.study.record import Study, Track


@dataclass
class Tally:
    solved: int = 0
    tried: int = 0
    """Submitted to, and not solved."""
    total: int = 0
    first_try: int = 0
    """Solved by the first attempt."""
    unaided: int = 0
    """Of those, the ones solved with no hint or explanation."""
    failures: int = 0
    """Attempts that failed before a problem's first AC."""

    @property
    def attempted(self) -> int:
        return self.solved + self.tried

    @property
    def strength(self) -> float | None:
        """The share of the attempted that were solved at once and unaided."""
        return round(self.unaided / self.attempted, 2) if self.attempted else None

    @property
    def weak(self) -> bool:
        """One failure on one problem is no evidence."""
        return 2 * self.unaided < self.attempted and (self.attempted > 1 or self.failures > 2)

    def count(self, track: Track | None) -> None:
        self.total += 1
        if track:
            self.solved += track.solved
            self.tried += not track.solved
            self.first_try += track.attempts_to_ac == 1
            self.unaided += track.unaided
            self.failures += track.attempts_to_ac - 1 if track.attempts_to_ac else track.attempts


@dataclass(frozen=True)
class Streak:
    current: int
    """Days in a row up to today, or up to yesterday while today has no submission."""
    longest: int


@dataclass(frozen=True)
class Stats:
    study: Study
    problems: Tally
    tags: dict[str, Tally]
    """The most practised first."""
    levels: dict[str, Tally]
    """From easy to hard. Problems that have no level are under the empty string."""
    attempts_to_ac: dict[int, int]
    """How many problems took each number of attempts."""
    streak: Streak
    techniques: dict[str, Tally]
    """In the order of the path."""

    @property
    def mean_attempts(self) -> float | None:
        total = sum(attempts * count for attempts, count in self.attempts_to_ac.items())
        return round(total / self.problems.solved, 2) if total else None

    def to_json(self) -> dict[str, Any]:
        study = self.study
        return json_of(
            self,
            submissions=study.verdicts.total(),
            **vars(self.problems),
            tags=[{"tag": tag, **vars(tally)} for tag, tally in self.tags.items()],
            techniques=[
                json_of(tally, "strength weak", technique=t, name=technique_name(t), **vars(tally))
                for t, tally in self.techniques.items()
            ],
            levels=[{"level": level, **vars(tally)} for level, tally in self.levels.items()],
            mean_attempts_to_ac=self.mean_attempts,
            attempts_to_ac=[{"attempts": a, "problems": n} for a, n in self.attempts_to_ac.items()],
            verdicts=dict(study.verdicts.most_common()),
            languages=dict(study.languages.most_common()),
            streak=self.streak,
            calendar=[
                {"date": day, "submissions": count, "accepted": study.accepted[day]}
                for day, count in sorted(study.submitted.items())
            ],
            exams=study.sessions,
        )


def stats_of(study: Study) -> Stats:
    problems = Tally()
    tags, levels = defaultdict[str, Tally](Tally), defaultdict[str, Tally](Tally)
    techniques = defaultdict(Tally, {technique: Tally() for technique in TECHNIQUES})
    for problem in study.listings.keys() | study.tracks.keys():
        track, listing = study.tracks.get(problem), study.listings.get(problem)
        problems.count(track)
        levels[listing.level if listing else ""].count(track)
        for tag in set(listing.tags if listing else ()):
            tags[tag].count(track)
        for technique in set(listing.techniques if listing else ()):
            techniques[technique].count(track)
    rank = {level: at for at, level in enumerate(LEVELS)}
    attempts = Counter(t.attempts_to_ac for t in study.tracks.values() if t.attempts_to_ac)
    return Stats(
        study,
        problems,
        dict(sorted(tags.items(), key=lambda item: (-item[1].attempted, -item[1].total, item[0]))),
        dict(sorted(levels.items(), key=lambda i: (rank.get(i[0], len(rank)), not i[0], i[0]))),
        dict(sorted(attempts.items())),
        streak_of(study.submitted, study.today),
        {technique: tally for technique, tally in techniques.items() if tally.total},
    )


def streak_of(active: Iterable[date], today: date) -> Streak:
    runs: dict[date, int] = {}
    for day in sorted(day for day in active if day <= today):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    current = runs.get(today) or runs.get(today - timedelta(1), 0)
    return Streak(current, max(runs.values(), default=0))
