"""Progress, in the terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.history import one_line
from judge.cli.views.terminal import console, table, text, verdict_style
from judge.cli.views.verdicts import indented
from judge.pages.calendars import month_starting, weekday_names, weeks_until
from judge.pages.labels import (
    VERDICT_NAMES,
    attempt_groups,
    attempts_title,
    level_name,
    outcome,
    problem_name,
    strength,
    tag_name,
    technique_name,
    worth_showing,
)
from judge.text import plural, tr

if TYPE_CHECKING:
    from judge.api.results import ExamSession, Listing, Stats, Tally

_BAR = 14
_ROWS = 12
_EXAMS = 5


def stats_view(progress: Stats) -> Iterator[RenderableType]:
    study = progress.study
    problems, streak, count = progress.problems, progress.streak, study.verdicts.total()
    yield text(
        tr(
            f"{problems.solved:,} of {problems.total:,} solved · {problems.tried:,} tried · "
            f"{plural(count, 'submission')}",
            f"{problems.total:,}문제 중 {problems.solved:,}문제 해결 · "
            f"시도 중 {problems.tried:,}문제 · 제출 {count:,}번",
        ),
        "bold",
    )
    yield text(
        tr(
            f"Streak: {plural(streak.current, 'day')} (longest {streak.longest:,})",
            f"연속 학습 {streak.current:,}일 (최장 {streak.longest:,}일)",
        )
    )
    calendar = _calendar(study.submitted, study.today, console().width - 2)
    yield from _section(tr("Submissions a day", "날짜별 제출 수"), calendar)
    yield from _strengths(progress.techniques)
    yield from _tallies(tr("Tag", "태그"), progress.tags, _ROWS, tag_name)
    yield from _tallies(tr("Level", "난이도"), progress.levels, 2 * _ROWS, level_name)
    if progress.mean_attempts:
        yield from _section(attempts_title(progress), _bars(attempt_groups(progress), {}))
    verdicts = {f"{v:<3} {VERDICT_NAMES[v]}": v for v, _ in study.verdicts.most_common()}
    counts = {name: study.verdicts[verdict] for name, verdict in verdicts.items()}
    styles = {name: verdict_style(verdict) for name, verdict in verdicts.items()}
    if counts:
        yield from _section(tr("Verdicts", "채점 결과"), _bars(counts, styles))
    if study.sessions:
        yield from _exams(study.sessions, study.listings)


def _section(title: str, body: RenderableType) -> Iterator[RenderableType]:
    yield Text()
    yield text(title, "bold")
    yield indented(body)


def _strengths(techniques: Mapping[str, Tally]) -> Iterator[RenderableType]:
    headings = tr("Technique,Solved,Unaided,Failed,Strength", "기법,해결,단번에,오답,실력")
    rows = table(*headings.split(","), right=(1, 2, 3))
    for name, tally in techniques.items():
        if tally.attempted:
            figures = f"{tally.solved}/{tally.total}", str(tally.unaided), str(tally.failures)
            word = text(strength(tally), "red" if tally.weak else "")
            rows.add_row(text(one_line(technique_name(name))), *figures, word)
    if rows.row_count:
        note = tr(
            "Unaided: solved at the first attempt, with no hint.",
            "단번에: 힌트나 해설 없이 첫 시도에 맞힌 문제",
        )
        yield from (Text(), rows, text(note, "dim"))


def _tallies(
    heading: str, tallies: Mapping[str, Tally], most: int, named: Callable[[str], str]
) -> Iterator[RenderableType]:
    headings = tr("Solved,Tried,Total", "해결,시도 중,전체").split(",")
    rows = table(heading, *headings, "", right=(1, 2, 3))
    for name, tally in worth_showing(tallies, most, named).items():
        solved = _cells(tally.solved, tally.total)
        tried = min(_cells(tally.tried, tally.total), _BAR - solved)
        bar = Text.assemble(
            ("█" * solved, "green"), ("━" * tried, "red"), ("·" * (_BAR - solved - tried), "dim")
        )
        figures = (f"{figure:,}" for figure in (tally.solved, tally.tried, tally.total))
        rows.add_row(text(one_line(name)), *figures, bar)
    yield Text()
    yield rows
    if (more := len(tallies) - most) > 0:
        yield text(tr(f"… {more:,} more with --json", f"… 나머지 {more:,}개는 --json으로"), "dim")


def _bars(counts: Mapping[str, int], styles: Mapping[str, str]) -> RenderableType:
    rows, most = table("", "", "", right=(1,)), max(counts.values())
    for name, count in counts.items():
        rows.add_row(name, f"{count:,}", Text("█" * _cells(count, most), styles.get(name, "cyan")))
    return rows


def _cells(part: int, whole: int) -> int:
    return max(1, _BAR * part // whole) if part else 0


def _exams(sessions: list[ExamSession], titles: Mapping[str, Listing]) -> Iterator[RenderableType]:
    rows = table("", "", "", "", right=(0,))
    for session in reversed(sessions[-_EXAMS:]):
        lead = [str(session.exam.id), f"{session.exam.started_at.astimezone():%Y-%m-%d}"]
        for standing in session.standings:
            style = "yellow" if standing.time_to_ac is None else "green"
            name = text(problem_name(standing.problem, titles))
            rows.add_row(*lead, name, text(outcome(session, standing), style))
            lead = ["", ""]
    yield from _section(tr("Mock exams", "모의고사"), rows)
    if (more := len(sessions) - _EXAMS) > 0:
        yield text(tr(f"… {more:,} more with --json", f"… 나머지 {more:,}회는 --json으로"), "dim")


def _calendar(submitted: Mapping[date, int], today: date, width: int) -> Text:
    """Counts are digits rather than shades, so that they can be read without colour."""
    weeks = weeks_until(today, max(4, min(53, (width - 5) // 2)))
    months = ""
    for at, week in enumerate(weeks):
        if (name := month_starting(week)) and cell_len(months) < 3 + 2 * at:
            months = set_cell_size(months, 3 + 2 * at) + name
    lines = [Text(months, "dim")]
    for weekday, name in enumerate(weekday_names()):
        counts = [submitted.get(week[weekday], 0) for week in weeks if weekday < len(week)]
        lines.append(Text(" ").join([Text(name, "dim"), *map(_day, counts)]))
    return Text("\n").join(lines)


def _day(count: int) -> Text:
    return Text(str(count) if count < 10 else "+", "bold green") if count else Text("·", "dim")
