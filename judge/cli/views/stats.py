"""Progress, in the terminal and as JSON."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.calendars import calendar_text
from judge.cli.views.exams import duration, session_json
from judge.cli.views.history import one_line
from judge.cli.views.terminal import VERDICT_NAMES, console, table, text, verdict_style
from judge.cli.views.verdicts import indented
from judge.study.exams import ExamSession, Standing
from judge.study.progress import Progress, Tally
from judge.study.record import Study
from judge.text import plural, tr

_BAR = 14
_ROWS = 12
_EXAMS = 5


def stats_json(study: Study, progress: Progress) -> dict[str, Any]:
    return {
        "submissions": study.verdicts.total(),
        **asdict(progress.problems),
        "tags": [{"tag": tag, **asdict(tally)} for tag, tally in progress.tags.items()],
        "levels": [{"level": level, **asdict(tally)} for level, tally in progress.levels.items()],
        "mean_attempts_to_ac": progress.mean_attempts,
        "attempts_to_ac": [
            {"attempts": attempts, "problems": count}
            for attempts, count in progress.attempts_to_ac.items()
        ],
        "verdicts": dict(study.verdicts.most_common()),
        "languages": dict(study.languages.most_common()),
        "streak": asdict(progress.streak),
        "calendar": [
            {"date": str(day), "submissions": count, "accepted": study.accepted[day]}
            for day, count in sorted(study.submitted.items())
        ],
        "exams": [session_json(session) for session in study.sessions],
    }


def stats_view(study: Study, progress: Progress) -> Iterator[RenderableType]:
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
    calendar = calendar_text(study.submitted, study.today, console().width - 2)
    yield from _section(tr("Submissions a day", "날짜별 제출 수"), calendar)
    yield from _tallies(tr("Tag", "태그"), progress.tags, _ROWS)
    yield from _tallies(tr("Level", "난이도"), progress.levels, 2 * _ROWS)
    if progress.mean_attempts:
        yield from _section(attempts_title(progress), _bars(attempt_groups(progress), {}))
    verdicts = {f"{v:<3} {VERDICT_NAMES[v]}": v for v, _ in study.verdicts.most_common()}
    counts = {name: study.verdicts[verdict] for name, verdict in verdicts.items()}
    styles = {name: verdict_style(verdict) for name, verdict in verdicts.items()}
    if counts:
        yield from _section(tr("Verdicts", "채점 결과"), _bars(counts, styles))
    if study.sessions:
        yield from _exams(study.sessions)


def attempts_title(progress: Progress) -> str:
    mean = progress.mean_attempts
    return tr(f"Attempts until AC (mean {mean:.1f})", f"맞히기까지 제출 수 (평균 {mean:.1f}번)")


def attempt_groups(progress: Progress) -> dict[str, int]:
    groups = Counter(dict.fromkeys(("1", "2", "3", "4", "5+"), 0))
    for attempts, count in progress.attempts_to_ac.items():
        groups[str(attempts) if attempts < 5 else "5+"] += count
    return groups


def worth_showing(tallies: Mapping[str, Tally], most: int) -> dict[str, Tally]:
    """Where there are too many, the most practised. The order is kept."""
    kept = sorted(tallies, key=lambda name: -tallies[name].attempted)[:most]
    return {name or tr("(none)", "(없음)"): each for name, each in tallies.items() if name in kept}


def outcome(session: ExamSession, standing: Standing) -> str:
    if standing.time_to_ac is not None:
        after = duration(standing.time_to_ac)
        return tr(f"solved after {after}", f"{after} 만에 해결")
    return tr("not solved", "미해결") if session.time_left is None else tr("running", "진행 중")


def _section(title: str, body: RenderableType) -> Iterator[RenderableType]:
    yield Text()
    yield text(title, "bold")
    yield indented(body)


def _tallies(heading: str, tallies: Mapping[str, Tally], most: int) -> Iterator[RenderableType]:
    headings = tr("Solved,Tried,Total", "해결,시도 중,전체").split(",")
    rows = table(heading, *headings, "", right=(1, 2, 3))
    for name, tally in worth_showing(tallies, most).items():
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


def _exams(sessions: list[ExamSession]) -> Iterator[RenderableType]:
    rows = table("", "", "", "", right=(0,))
    for session in reversed(sessions[-_EXAMS:]):
        lead = [str(session.exam.id), f"{session.exam.started_at.astimezone():%Y-%m-%d}"]
        for standing in session.standings:
            style = "yellow" if standing.time_to_ac is None else "green"
            rows.add_row(*lead, text(standing.problem), text(outcome(session, standing), style))
            lead = ["", ""]
    yield from _section(tr("Mock exams", "모의고사"), rows)
    if (more := len(sessions) - _EXAMS) > 0:
        yield text(tr(f"… {more:,} more with --json", f"… 나머지 {more:,}회는 --json으로"), "dim")
