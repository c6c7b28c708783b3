"""What to solve next, and why."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.exams import exam_title
from judge.cli.views.history import one_line
from judge.cli.views.terminal import text
from judge.cli.views.verdicts import indented
from judge.pages.labels import HEADINGS, level_name
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Review


def review_view(review: Review) -> Iterator[RenderableType]:
    if review.running:
        yield exam_title(review.running)
        yield Text()
    for reason, heading in HEADINGS.items():
        section = [each for each in review.suggestions if each.reason == reason]
        if not section:
            continue
        yield text(heading, "bold")
        for each in section:
            about = " · ".join(
                filter(None, (str(each.listing.title), level_name(each.listing.level)))
            )
            yield indented(Text.assemble(text(each.listing.id, "cyan"), "  ", one_line(about)))
            yield indented(indented(text(each.why, "dim")))
        if more := review.left_out.get(section[0].reason):
            yield indented(text(tr(f"… {more:,} more", f"… {more:,}문제 더"), "dim"))
        yield Text()
    yield text(_next_step(review))


def _next_step(review: Review) -> str:
    if review.running:
        return tr("Back to the exam: judge exam status", "시험으로 돌아가기: judge exam status")
    if not review.suggestions:
        return tr(
            "Nothing is waiting. Sit a mock exam: judge exam start",
            "남은 문제가 없습니다. 모의고사 보기: judge exam start",
        )
    first = review.suggestions[0]
    unsolved = first.track if first.reason == "unsolved" else None
    step = f"inspect {unsolved.last.id}" if unsolved else f"show {first.listing.id}"
    return tr(f"Start with: judge {step}", f"시작하기: judge {step}")
