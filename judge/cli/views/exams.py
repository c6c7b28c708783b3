"""A mock exam's standing and debrief."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.terminal import table, text, verdict_text
from judge.cli.views.verdicts import banner, evidence, indented, trace_hint, why_hint
from judge.pages.labels import (
    duration,
    passed,
    problem_name,
    rules_line,
    submission_name,
)
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import ExamSession, Listing, Standing, Submission


def exam_title(session: ExamSession) -> Text:
    exam, count = session.exam, len(session.standings)
    solved = tr(f"{session.solved} of {count} solved", f"{count}문제 중 {session.solved}문제 해결")
    if session.time_left is None:
        used = duration((exam.finished_at or exam.ends_at) - exam.started_at)
        state = tr(
            f"Exam {exam.id} is over after {used}", f"모의고사 {exam.id}회 종료, 사용 시간 {used}"
        )
    else:
        left, end = duration(session.time_left), f"{exam.ends_at.astimezone():%H:%M}"
        state = tr(
            f"Exam {exam.id}: {left} left, until {end}",
            f"모의고사 {exam.id}회: 남은 시간 {left} ({end}까지)",
        )
    return text(f"{state} · {solved}", "bold")


def _standing_view(session: ExamSession, standing: Standing, name: str) -> Iterator[RenderableType]:
    used, limit = len(standing.attempts), session.exam.profile.max_submissions
    count = f"{used}/{limit}" if limit else str(used)
    if standing.time_to_ac is None:
        state = text(tr("not solved", "미해결"), "yellow")
    else:
        after = duration(standing.time_to_ac)
        state = text(tr(f"solved after {after}", f"{after} 만에 해결"), "green")
    yield Text()
    yield Text.assemble(
        text(name, "bold"),
        "  ",
        state,
        text(tr(f" · submissions: {count}", f" · 제출 {count}")),
    )
    if standing.attempts:
        rows = table(
            "ID",
            tr("At", "시각"),
            tr("Verdict", "결과"),
            tr("Passed", "통과"),
            tr("Language", "언어"),
            right=(0, 3),
        )
        for attempt in standing.attempts:
            at = duration(attempt.submitted_at - session.exam.started_at)
            rows.add_row(
                str(attempt.id),
                at,
                verdict_text(attempt.verdict),
                passed(attempt),
                text(attempt.language),
            )
        yield indented(rows)


def session_view(session: ExamSession, titles: Mapping[str, Listing]) -> Iterator[RenderableType]:
    """The standing while the exam runs, and the debrief afterwards."""
    yield exam_title(session)
    for standing in session.standings:
        yield from _standing_view(session, standing, problem_name(standing.problem, titles))
        if session.time_left is None:
            attempts = [session.submissions[each.id] for each in standing.attempts]
            yield from _counterexamples(attempts, standing.problem in session.traceable)
    if session.time_left is not None:
        yield text(f"\n{rules_line(session.exam.profile)}", "dim")


def _counterexamples(submissions: list[Submission], traceable: bool) -> Iterator[RenderableType]:
    shown = set()
    for submission in submissions:
        report, number = submission.judgements[0].report, submission.id
        if report.failure and (key := (report.failure.input, report.failure.message)) not in shown:
            shown.add(key)
            yield Text()
            yield banner(report.verdict, submission_name(number))
            yield from evidence(report.failure, submission.text, submission.summary.file)
            if traceable and submission.report.worth_tracing:
                yield text("\n" + why_hint(f"--submission {number}"))
                yield text(trace_hint(f"{report.problem} --submission {number}"), "dim")
