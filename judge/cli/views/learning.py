"""Hints, explanations, lessons, the path, and the next step on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from judge.cli.views.catalogue import MARKS
from judge.cli.views.history import one_line
from judge.cli.views.statements import prose_view
from judge.cli.views.terminal import table, text, verbatim
from judge.cli.views.verdicts import indented
from judge.pages.code import coloured
from judge.pages.labels import level_name, technique_name
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import (
        Explanation,
        Hint,
        Lesson,
        Listing,
        NextStep,
        PathStage,
        ProblemEntry,
    )


def hint_view(hint: Hint) -> Iterator[RenderableType]:
    for number, each in enumerate(hint.seen, 1):
        title = tr(f"Hint {number} of {hint.total}", f"힌트 {number}/{hint.total}")
        yield text(title, "bold cyan" if number == hint.number else "dim")
        yield from list(prose_view(each.pieces))[1:]
        yield Text()
    more, whole = f"judge hint {hint.problem}", f"judge explain {hint.problem}"
    if hint.number < hint.total:
        yield text(tr(f"For the next one: {more}", f"다음 힌트: {more}"), "dim")
    else:
        yield text(
            tr(f"That is the last. For the solution: {whole}", f"마지막 힌트입니다. 해설: {whole}"),
            "dim",
        )


def explanation_view(found: Explanation) -> Iterator[RenderableType]:
    yield _named(found.listing)
    yield from prose_view(found.pieces)
    if "wrong/" in found.text:
        where = found.folder / "wrong"
        yield Text()
        yield verbatim(
            text(tr(f"Those programs are in {where}", f"틀린 코드의 위치: {where}"), "dim")
        )
    if found.solution and found.language:
        yield Text()
        yield text(tr("Model solution", "모범 코드") + f" ({found.language})", "bold")
        yield Text()
        yield verbatim(Text("\n").join(coloured(found.solution, found.language)))
        if others := ", ".join(each for each in found.languages if each != found.language):
            yield text(tr(f"\nAlso with --lang: {others}", f"\n다른 언어(--lang): {others}"), "dim")


def next_view(step: NextStep) -> Iterator[RenderableType]:
    yield _heading(step)
    yield indented(text(step.why[:1].upper() + step.why[1:]))
    yield Text()
    rows = table("", "")
    for technique in step.lessons:
        name = technique_name(technique)
        rows.add_row(tr(f"Learn: {name}", f"배우기: {name}"), f"judge lesson {technique}")
    for label, command in _commands(step):
        rows.add_row(label, text(f"judge {command}"))
    yield indented(rows)
    if step.others:
        yield text(tr("\nOr instead", "\n다른 선택"), "bold")
    for other in step.others:
        yield indented(_heading(other))
        yield indented(indented(text(other.why, "dim")))


def _heading(step: NextStep) -> Text:
    return _named(step.listing) if step.listing else text(tr("A mock exam", "모의고사"), "bold")


def _commands(step: NextStep) -> Iterator[tuple[str, str]]:
    if step.problem:
        yield tr("Read it", "문제 보기"), f"show {step.problem}"
    if step.reason == "running-exam":
        yield tr("The time left", "남은 시간"), "exam status"
    elif step.reason == "mock-exam":
        yield tr("Start the clock", "시작하기"), "exam start"
    elif step.reason == "unsolved":
        yield tr("Your attempts", "지난 제출"), f"history {step.problem}"
        yield tr("If you are stuck", "막혔다면"), f"hint {step.problem}"
    elif step.reason != "due":
        yield tr("Start a file", "파일 만들기"), f"new {step.problem}"


def path_view(stages: Sequence[PathStage]) -> Iterator[RenderableType]:
    for stage in stages:
        done, total = stage.solved, len(stage.problems)
        count = tr(f"  {done} of {total} solved", f"  {total}문제 중 {done}문제 해결")
        yield Text.assemble(_title(stage), text(count * bool(total), "dim"))
        if lessons := ", ".join(str(each.name) for each in stage.techniques):
            yield indented(text(tr(f"Lessons: {lessons}", f"배울 기법: {lessons}"), "dim"))
        if stage.id == "exam":
            advice = tr(
                "Leave these unread, and meet them with: judge exam start",
                "미리 읽지 말고 모의고사에서 만나세요: judge exam start",
            )
            yield indented(text(advice, "dim"))
        yield from _problems(stage.problems)
        yield Text()
    yield text(
        tr(
            "A lesson: judge lesson NAME. What to solve now: judge next",
            "기법 배우기: judge lesson 이름, 지금 풀 문제: judge next",
        ),
        "dim",
    )


def techniques_view(stages: Sequence[PathStage]) -> Iterator[RenderableType]:
    for stage in (each for each in stages if each.techniques):
        yield _title(stage)
        yield from (
            Text.assemble(text(f"  {t.id:20}", "cyan"), str(t.name)) for t in stage.techniques
        )
    yield text(tr("\nRead one: judge lesson NAME", "\n읽기: judge lesson 이름"), "dim")


def lesson_view(lesson: Lesson) -> Iterator[RenderableType]:
    yield text(lesson.name, "bold")
    yield from prose_view(lesson.pieces)
    if lesson.problems:
        yield text(tr("\nPractise it on", "\n연습 문제"), "bold")
        yield from _problems(lesson.problems)


def _title(stage: PathStage) -> Text:
    return text(f"{stage.number}. {stage.name}", "bold")


def _named(listing: Listing) -> Text:
    facts = " · ".join(filter(None, (listing.id, level_name(listing.level))))
    return Text.assemble(text(one_line(str(listing.title)), "bold"), "  ", text(facts, "cyan"))


def _problems(entries: Sequence[ProblemEntry]) -> Iterator[RenderableType]:
    rows = table("", "", "", "")
    for each in entries:
        cells = each.id, one_line(str(each.title)), level_name(each.level)
        rows.add_row(Text(*MARKS[each.status]), *map(text, cells))
    if entries:
        yield indented(rows)
