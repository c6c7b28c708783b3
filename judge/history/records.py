"""What the history holds, as plain values. Importing this does not load SQLAlchemy."""

import json
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from judge.decoding import decode
from judge.errors import JudgeError
from judge.grading.results import Report, Verdict
from judge.json_values import json_of
from judge.settings import ExamProfile

REVISION = "0003"
"""The newest migration. It is stated here so that Alembic is loaded only when there is work."""


class HistoryError(JudgeError):
    """The database cannot be read or written. It has been left as it was."""

    code = "history-unavailable"


class Summary(NamedTuple):
    """A submission's row, with the figures of its latest judgement."""

    id: int
    problem: str
    language: str
    verdict: Verdict
    time_ms: int
    memory_kb: int
    tests_passed: int
    tests_total: int
    submitted_at: datetime
    file: str
    origin: str
    """``submit`` or ``import``."""
    strict: bool
    exam_id: int | None
    note: str
    autosave: bool = False
    """It was a save under ``--watch``."""
    style: str = "plain"

    def to_json(self) -> dict[str, Any]:
        return json_of(self, **self._asdict())


@dataclass(frozen=True)
class Judgement:
    judged_at: datetime
    report: Report


@dataclass(frozen=True)
class Submission:
    summary: Summary
    source: bytes
    judgements: tuple[Judgement, ...]
    """Oldest first: a rejudge adds one and keeps the others."""

    @property
    def report(self) -> Report:
        return self.judgements[-1].report

    @property
    def id(self) -> int:
        return self.summary.id

    @property
    def problem(self) -> str:
        return self.summary.problem

    @property
    def language(self) -> str:
        return self.summary.language

    @property
    def verdict(self) -> Verdict:
        return self.summary.verdict

    @property
    def text(self) -> str:
        return decode(self.source, self.summary.file)

    def to_json(self) -> dict[str, Any]:
        *earlier, latest = (json_of(j, "judged_at") | j.report.to_json() for j in self.judgements)
        return {
            **self.summary.to_json(),
            **latest,
            "source": self.text,
            "earlier_judgements": earlier,
        }


class SavedCase(NamedTuple):
    id: int
    problem: str
    input: str
    origin: str
    """``submit``, ``stress``, ``import``, ``rejudge`` or ``user``."""
    saved_at: datetime

    def to_json(self) -> dict[str, Any]:
        return json_of(self, **self._asdict())


@dataclass(frozen=True)
class Exam:
    id: int
    problems: tuple[str, ...]
    profile: ExamProfile
    """As it was at the start, so that editing the settings does not change a running exam."""
    started_at: datetime
    ends_at: datetime
    finished_at: datetime | None
    time_up: bool = False
    """It was seen to have run out, so a clock that goes back does not revive it."""

    def running(self, now: datetime) -> bool:
        return self.finished_at is None and not self.time_up and now < self.ends_at


def to_millis(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def place_after(last: int | None, at: datetime) -> int:
    return max(to_millis(at), (last or 0) + 1)


def from_millis(millis: int) -> datetime:
    return datetime.fromtimestamp(millis / 1000, UTC)


def profile_json(profile: ExamProfile) -> str:
    return json.dumps(asdict(profile))


def profile_from_json(text: str) -> ExamProfile:
    rules = json.loads(text)
    return ExamProfile(**{**rules, "banned_imports": tuple(rules["banned_imports"])})


EXAM_COLUMNS = "id, problems, profile, started_at, ends_at, finished_at, time_up"


def exam_from_row(row: Any) -> Exam:
    id_, problems, profile, started, ends, finished, time_up = row
    return Exam(
        id_,
        tuple(json.loads(problems)),
        profile_from_json(profile),
        from_millis(started),
        from_millis(ends),
        None if finished is None else from_millis(finished),
        bool(time_up),
    )
