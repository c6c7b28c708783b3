"""What to solve next, and why."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import date
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.exams import exam_title
from judge.cli.views.history import one_line
from judge.cli.views.terminal import text
from judge.cli.views.verdicts import indented
from judge.study.record import Track
from judge.study.review import Reason, Review, Suggestion
from judge.text import Text as Words
from judge.text import plural, tr

HEADINGS = {
    Reason.UNSOLVED: Words("Finish these", "마저 풀 문제"),
    Reason.DUE: Words("Due again", "복습할 문제"),
    Reason.WEAK_TAG: Words("Weak tags", "약한 유형"),
    Reason.NEW: Words("Something new", "새로 풀 문제"),
}


def why(suggestion: Suggestion, review: Review, today: date) -> str:
    track, tag, exam = suggestion.track, suggestion.tag, suggestion.listing.exam
    if track:
        return _due(track, today) if suggestion.reason is Reason.DUE else _unsolved(track, today)
    if tag:
        tally = review.weak_tags[tag]
        return tr(
            f"{tag}: {tally.first_try} of {tally.attempted} solved at the first try",
            f"{tag}: {tally.attempted}문제 중 {tally.first_try}문제를 한 번에 맞힘",
        )
    if exam:
        return tr(f"not tried yet; set in {exam}", f"아직 안 푼 {exam} 기출")
    return tr("not tried yet", "아직 안 푼 문제")


def review_view(review: Review, today: date) -> Iterator[RenderableType]:
    if review.running:
        yield exam_title(review.running)
        yield Text()
    for reason, heading in HEADINGS.items():
        section = [each for each in review.suggestions if each.reason is reason]
        if not section:
            continue
        yield text(heading, "bold")
        for each in section:
            about = " · ".join(filter(None, (str(each.listing.title), each.listing.level)))
            yield indented(Text.assemble(text(each.listing.id, "cyan"), "  ", one_line(about)))
            yield indented(indented(text(why(each, review, today), "dim")))
        if more := review.left_out.get(reason):
            yield indented(text(tr(f"… {more:,} more", f"… {more:,}문제 더"), "dim"))
        yield Text()
    yield text(_next_step(review))


def review_json(review: Review, today: date) -> dict[str, Any]:
    return {
        "suggestions": [
            {
                "problem": each.listing.id,
                "title": str(each.listing.title),
                "level": each.listing.level,
                "reason": each.reason,
                "why": why(each, review, today),
                "last_submission": each.track.last.id if each.track else None,
                "due_on": str(each.track.due_on)
                if each.track and each.reason is Reason.DUE
                else None,
                "tag": each.tag,
            }
            for each in review.suggestions
        ],
        "left_out": review.left_out,
        "weak_tags": [{"tag": tag, **asdict(tally)} for tag, tally in review.weak_tags.items()],
    }


def _unsolved(track: Track, today: date) -> str:
    verdict, number, ago = track.last.verdict, track.last.id, _ago(track.last_day, today)
    last = tr(f"{verdict} {ago} (submission {number})", f"{ago} {verdict} (제출 {number}번)")
    if track.solved:
        return tr(f"solved before, but {last}", f"전에 맞혔지만 {last}")
    return tr(f"{plural(track.attempts, 'attempt')}; {last}", f"{track.attempts:,}번 시도, {last}")


def _due(track: Track, today: date) -> str:
    ago = _ago(track.last_ac_day or today, today)
    if track.rung:
        return tr(f"solved {ago}", f"{ago}에 맞힘")
    return tr(f"solved {ago}, after failing", f"틀렸다가 {ago}에 맞힘")


def _ago(day: date, today: date) -> str:
    count = (today - day).days
    if count < 0:
        return str(day)
    named = {0: tr("today", "오늘"), 1: tr("yesterday", "어제")}
    return named.get(count, tr(f"{count:,} days ago", f"{count:,}일 전"))


def _next_step(review: Review) -> str:
    if review.running:
        return tr("Back to the exam: judge exam status", "시험으로 돌아가기: judge exam status")
    if not review.suggestions:
        return tr(
            "Nothing is waiting. Sit a mock exam: judge exam start",
            "남은 문제가 없습니다. 모의고사 보기: judge exam start",
        )
    first = review.suggestions[0]
    unsolved = first.track if first.reason is Reason.UNSOLVED else None
    step = f"inspect {unsolved.last.id}" if unsolved else f"show {first.listing.id}"
    return tr(f"Start with: judge {step}", f"시작하기: judge {step}")
