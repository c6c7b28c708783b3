"""ExamSession a mock exam: picking the problems, the standing, and the debrief."""

import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import Connection

from judge import clock
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.results import Verdict
from judge.history import quick_reads
from judge.history.exams import add_exam, close_exam, exam_submissions, list_exams
from judge.history.records import Exam, Summary
from judge.kit import Language
from judge.plugins.listing import Listing
from judge.study.starters import working_folder, write_starter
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

    @property
    def solved(self) -> int:
        return sum(standing.time_to_ac is not None for standing in self.standings)


def start_exam(
    bench: Workbench, names: list[str], minutes: int | None, language: Language
) -> tuple[ExamSession, list[Path]]:
    """Start the clock; give the session and its starter files."""
    now = clock.now()
    profile = replace(bench.settings.exam, minutes=minutes or bench.settings.exam.minutes)
    named = list(dict.fromkeys(bench.problem(name).id for name in names))
    with bench.database.reading() as connection:
        seen = {problem for exam in list_exams(connection) for problem in exam.problems}
    solved = quick_reads.solved_by_problem(bench.database.path)
    problems = named or _pick(bench.registry.listings(), solved, seen)
    with bench.database.writing() as connection:
        for earlier in list_exams(connection):
            if earlier.running(now):
                raise RequestError(
                    tr(
                        "An exam is already running. "
                        "See judge exam status, or end it with judge exam finish.",
                        "이미 시험이 진행 중입니다. "
                        "judge exam status로 확인하거나 judge exam finish로 끝내세요.",
                    )
                )
            if earlier.finished_at is None:
                close_exam(connection, earlier, now)
        exam = add_exam(connection, problems, profile, now)
        # Inside the transaction: if the files cannot be written, no clock is left running.
        folder = working_folder() / f"exam-{exam.id}"
        files = [write_starter(folder, problem, language)[0] for problem in problems]
        return _session(connection, exam, now), files


def latest_session(bench: Workbench, *, finish: bool = False) -> ExamSession:
    """The running exam, or else the last one."""
    now = clock.now()
    if bench.database.exists():
        with bench.database.writing() if finish else bench.database.reading() as connection:
            if exams := list_exams(connection):
                if finish and exams[-1].finished_at is None:
                    close_exam(connection, exams[-1], now)
                return _session(connection, list_exams(connection)[-1], now)
    raise RequestError(
        tr(
            "There is no exam yet. Start one with: judge exam start",
            "아직 시험이 없습니다. 시작하려면: judge exam start",
        )
    )


def all_sessions(connection: Connection) -> list[ExamSession]:
    """Oldest first, a running one included."""
    return [_session(connection, exam, clock.now()) for exam in list_exams(connection)]


def _session(connection: Connection, exam: Exam, now: datetime) -> ExamSession:
    submissions = exam_submissions(connection, exam)
    standings = []
    for problem in exam.problems:
        # Two submissions at once can both slip under the limit; only the allowed ones count.
        attempts = [s for s in submissions if s.problem == problem][
            : exam.profile.max_submissions or None
        ]
        accepted = next((s for s in attempts if s.verdict is Verdict.AC), None)
        time_to_ac = accepted.submitted_at - exam.started_at if accepted else None
        standings.append(Standing(problem, tuple(attempts), time_to_ac))
    return ExamSession(exam, tuple(standings), exam.ends_at - now if exam.running(now) else None)


def _pick(listings: list[Listing], solved: dict[str, bool], seen: set[str]) -> list[str]:
    """One of each kind: unseen before unsolved before solved, and today's style before the past."""

    def rank(listing: Listing) -> tuple[bool, bool, bool, float]:
        known = listing.id in solved or listing.id in seen
        return known, solved.get(listing.id, False), "original" not in listing.tags, random.random()

    picked: list[str] = []
    for kind in KINDS:
        choices = [each for each in listings if kind in each.tags and each.id not in picked]
        if not choices:
            raise RequestError(
                tr(
                    f"No problem is tagged '{kind}'. Name the exam's problems with --problem.",
                    f"'{kind}' 태그의 문제가 없습니다. --problem으로 문제를 지정하세요.",
                )
            )
        picked.append(min(choices, key=rank).id)
    return picked
