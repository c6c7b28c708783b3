"""A mock exam: picking the problems, the standing, and the debrief."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from judge import clock
from judge.engine.request import Request
from judge.errors import JudgeError, RequestError
from judge.grading.results import Verdict
from judge.history import quick_reads
from judge.history.exams import add_exam, close_exam, exam_submissions, list_exams
from judge.history.records import Exam, Submission, Summary
from judge.json_values import json_of
from judge.plugins.listing import Listing
from judge.solving.catalogue import listings, problem_id
from judge.solving.starters import Starter, write_starter
from judge.solving.tracing import drawing
from judge.study.exam_clock import latest_exam
from judge.study.records import read_submissions
from judge.study.sittings import sitting
from judge.text import tr

KINDS = ("simulation", "commands")
"""The tags of an exam's first and second problem."""


@dataclass(frozen=True)
class Standing:
    """How one problem of an exam went."""

    problem: str
    attempts: tuple[Summary, ...]
    time_to_ac: timedelta | None


@dataclass(frozen=True)
class ExamSession:
    exam: Exam
    standings: tuple[Standing, ...]
    time_left: timedelta | None
    """None once the exam is over."""
    submissions: dict[int, Submission] = field(default_factory=dict)
    """The attempts in full, by id. The exam keeps their first judgements, whatever came since."""
    starters: tuple[Starter, ...] = ()
    """Only when it has just started."""
    traceable: tuple[str, ...] = ()
    """Once it is over: the problems that had a failure and draw a trace."""

    @property
    def solved(self) -> int:
        return sum(standing.time_to_ac is not None for standing in self.standings)

    def to_json(self) -> dict[str, Any]:
        exam, left = self.exam, self.time_left
        return json_of(
            exam,
            "id started_at ends_at profile",
            running=left is not None,
            finished_at=None if left is not None else exam.finished_at or exam.ends_at,
            seconds_left=_seconds(left) or 0,
            solved=self.solved,
            problems=[
                {
                    "problem": standing.problem,
                    "solved": standing.time_to_ac is not None,
                    "seconds_to_ac": _seconds(standing.time_to_ac),
                    "submissions": map(self._attempt_json, standing.attempts),
                }
                for standing in self.standings
            ],
            **({"files": [each.path for each in self.starters]} if self.starters else {}),
        )

    def _attempt_json(self, attempt: Summary) -> dict[str, Any]:
        whole = self.submissions.get(attempt.id)
        return attempt.to_json() | (
            {"failure": whole.judgements[0].report.failure} if whole else {}
        )


def _seconds(span: timedelta | None) -> int | None:
    return None if span is None else round(span.total_seconds())


def start_exam(
    request: Request,
    names: Sequence[str],
    minutes: int | None,
    language: str | None,
    folder: Path,
    style: str | None = None,
    replay: str | None = None,
) -> ExamSession:
    latest, now = quick_reads.latest_language(request.database.path), clock.now()
    profile = replace(request.settings.exam, minutes=minutes or request.settings.exam.minutes)
    profile = replace(profile, style=style or "")
    named = list(dict.fromkeys(request.ask(problem_id, name) for name in names))
    if replay is not None:
        named = sitting(request.ask(listings), replay)
    with request.database.reading() as connection:
        seen = {problem for exam in list_exams(connection) for problem in exam.problems}
    solved = quick_reads.solved_by_problem(request.database.path)
    problems = named or _pick(request.ask(listings), solved, seen, style)
    with request.database.writing() as connection:
        for earlier in list_exams(connection):
            if earlier.running(now):
                raise RequestError(
                    tr(
                        "An exam is already running. "
                        "See judge exam status, or end it with judge exam finish.",
                        "이미 시험이 진행 중입니다. "
                        "judge exam status로 확인하거나 judge exam finish로 끝내세요.",
                    ),
                    "exam-running",
                )
            if earlier.finished_at is None:
                close_exam(connection, earlier, now)
        exam = add_exam(connection, problems, profile, now)
        # Inside the transaction: if the files cannot be written, no clock is left running.
        folder /= f"exam-{exam.id}"
        starters = (
            request.ask(
                write_starter, folder, each, language, latest, style or "plain", nearest=True
            )
            for each in problems
        )
        return replace(_session(connection, exam, now), starters=tuple(starters))


def latest_session(request: Request, *, finish: bool = False) -> ExamSession:
    """The running exam, or else the last one."""
    if exam := latest_exam():
        with request.database.writing() if finish else request.database.reading() as connection:
            if finish and exam.finished_at is None:
                close_exam(connection, exam, clock.now())
                exam = next(each for each in list_exams(connection) if each.id == exam.id)
            session = _session(connection, exam, clock.now())
        ids = [attempt.id for standing in session.standings for attempt in standing.attempts]
        whole = {each.id: each for each in read_submissions(request, ids)}
        failed = {each.problem for each in whole.values() if each.report.worth_tracing}
        traceable = _that_draw(request, failed) if session.time_left is None else ()
        return replace(session, submissions=whole, traceable=tuple(traceable))
    raise RequestError(
        tr(
            "There is no exam yet. Start one with: judge exam start",
            "아직 시험이 없습니다. 시작하려면: judge exam start",
        ),
        "not-found",
    )


def _that_draw(request: Request, problems: set[str]) -> Iterator[str]:
    for problem in sorted(problems):
        with suppress(RequestError, JudgeError):  # It may have been removed since.
            if request.ask(drawing, problem):
                yield problem


def all_sessions(connection: Connection) -> list[ExamSession]:
    """Oldest first, a running one included."""
    return [_session(connection, exam, clock.now()) for exam in list_exams(connection)]


def _session(connection: Connection, exam: Exam, now: datetime) -> ExamSession:
    submissions = exam_submissions(connection, exam)
    standings = []
    for problem in exam.problems:
        # In a history of format 0001, two at once may both have slipped under the limit.
        attempts = [s for s in submissions if s.problem == problem][
            : exam.profile.max_submissions or None
        ]
        accepted = next((s for s in attempts if s.verdict is Verdict.AC), None)
        time_to_ac = accepted and max(timedelta(), accepted.submitted_at - exam.started_at)
        standings.append(Standing(problem, tuple(attempts), time_to_ac))
    return ExamSession(exam, tuple(standings), exam.ends_at - now if exam.running(now) else None)


def _pick(
    offered: list[Listing], solved: dict[str, bool], seen: set[str], style: str | None
) -> list[str]:
    """One of each kind: unseen before unsolved before solved, and today's style before the past."""

    def rank(listing: Listing) -> tuple[bool, bool, bool, bool, float]:
        known = listing.id in solved or listing.id in seen
        unfit = style == "functions" and kind == "commands" and style not in listing.styles
        past = not {"original", "recent"} & {*listing.tags}
        return unfit, known, solved.get(listing.id, False), past, random.random()

    picked: list[str] = []
    for kind in KINDS:
        choices = [each for each in offered if kind in each.tags and each.id not in picked]
        if not choices:
            raise RequestError(
                tr(
                    f"No problem is tagged '{kind}'. Name the exam's problems with --problem.",
                    f"'{kind}' 태그의 문제가 없습니다. --problem으로 문제를 지정하세요.",
                )
            )
        picked.append(min(choices, key=rank).id)
    return picked
