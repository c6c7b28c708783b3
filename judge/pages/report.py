"""The study record as one page."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from rich.style import Style
from rich.text import Text

from judge.api.results import Chapter, Failure, Stats, Study, StudyReport, Submission
from judge.pages import calendars, labels
from judge.pages.code import changes, highlighted
from judge.pages.excerpts import excerpt
from judge.pages.html import render_page
from judge.pages.inert import inert
from judge.text import plural, tr

_MOST_LINES = 600
_MOST_CHARACTERS = StudyReport.most_characters
_MOST_YEARS = 3
_MOST_EXAMS = 30
_MOST_ROWS = 30


@dataclass(frozen=True)
class Detail:
    """As much of a submission as the page shows."""

    lines: list[Text]
    cut: bool
    line_at_fault: int | None
    message: str
    blocks: list[tuple[str, Text]]
    """The input and the outputs, each under its title."""
    stderr: Text | None


def report_page(report: StudyReport) -> str:
    progress, study, chapters = report.stats, report.stats.study, report.chapters
    details = {submission.summary.id: _detail(submission) for submission in report.in_full}
    years = list(_years(study))
    return render_page(
        "report.html",
        title=tr("Study record", "학습 기록"),
        **progress_values(progress),
        review=report.review,
        chapters=chapters,
        details=details,
        sessions=study.sessions[::-1][:_MOST_EXAMS],
        left_out=list(_left_out(study, chapters, len(details), len(years))),
        changes=changes,
        pieces=pieces,
    )


def progress_values(progress: Stats) -> dict[str, object]:
    """For ``report-progress.html``."""
    return {
        "study": progress.study,
        "progress": progress,
        "years": list(_years(progress.study))[:_MOST_YEARS],
        "most_rows": _MOST_ROWS,
        "calendars": calendars,
        "labels": labels,
        "plural": plural,
        "shown": _shown,
    }


def _years(study: Study) -> Iterator[list[list[date]]]:
    """Runs of 53 weeks, back from today. Of the earlier ones, only those with a submission."""
    monday = study.today.toordinal() - study.today.weekday()
    ages = {max(0, (monday + 6 - day.toordinal()) // (53 * 7)) for day in study.submitted}
    for age in sorted({0, *ages}):
        last = date.fromordinal(monday + 6 - 53 * 7 * age)
        yield calendars.weeks_until(min(last, study.today), 53)


def _left_out(study: Study, chapters: list[Chapter], in_full: int, years: int) -> Iterator[str]:
    listed = sum(len(chapter.attempts) for chapter in chapters)
    for count, en, ko in (
        (len(study.tracks) - len(chapters), "Older problems", "오래된 문제"),
        (study.verdicts.total() - listed, "Older submissions", "오래된 제출"),
        (listed - in_full, "Submissions listed without their code", "코드 없이 결과만 실은 제출"),
        (len(study.sessions) - _MOST_EXAMS, "Older mock exams", "오래된 모의고사"),
        (years - _MOST_YEARS, "Earlier years of the calendar", "달력에서 뺀 해"),
    ):
        if count > 0:
            yield f"{tr(en, ko)}: {count:,}"


def _detail(submission: Submission) -> Detail:
    lines, failure = highlighted(submission, _MOST_CHARACTERS), submission.report.failure
    return Detail(
        lines[:_MOST_LINES],
        len(lines) > _MOST_LINES or len(submission.text) > _MOST_CHARACTERS,
        failure.line if failure else None,
        _shown(failure.message) if failure else "",
        list(_blocks(failure)) if failure else [],
        _stderr(failure) if failure and failure.stderr.strip() else None,
    )


def _blocks(failure: Failure) -> Iterator[tuple[str, Text]]:
    def cut(content: str, around: int | None, style: str) -> Text:
        return excerpt(content, 120, 30, around=around, style=style if around else "")

    if failure.input is not None:
        smallest = tr("Smallest failing input", "가장 작은 반례")
        title = smallest if failure.shrunk_from else f"{tr('Input', '입력')} ({failure.title})"
        yield _shown(title), excerpt(failure.input, 120, 30, grid=failure.free_spacing, tabs=True)
        if failure.expected is not None:
            yield tr("Expected", "정답"), cut(failure.expected, failure.output_line, "green")
        yield tr("Yours", "내 출력"), cut(failure.actual or "", failure.output_line, "red")


def _stderr(failure: Failure) -> Text:
    """A compiler begins with what matters, and a traceback ends with it."""
    end = None if failure.input is None else failure.stderr.count("\n")
    return excerpt(failure.stderr, 200, 30, around=end)


def _shown(value: object) -> str:
    """Escaping stops markup, but not the marks that hide or reorder text."""
    words = str(value)
    return inert(words if len(words) <= 1000 else f"{words[:1000]}…")


def pieces(line: Text) -> Iterator[tuple[str, str]]:
    """The runs of a text whose styles do not overlap, each with the name of its colour."""
    plain, done = line.plain, 0
    for start, end, style in line.spans:
        name = (style.color.name if style.color else "") if isinstance(style, Style) else style
        if name and start >= done:
            yield "", plain[done:start]
            yield name, plain[start:end]
            done = end
    yield "", plain[done:]
