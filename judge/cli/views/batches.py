"""The summaries of ``import`` and ``rejudge``."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from judge.cli.views.terminal import text, verdict_text
from judge.pages.inert import inert
from judge.pages.labels import submission_name
from judge.text import Text as Words
from judge.text import plural, tr

if TYPE_CHECKING:
    from judge.api.results import ImportedSolution, Rejudged, Report, Skip

_REASONS = {
    "unrecognised": Words("not a problem of this judge", "이 채점기에 없는 문제"),
    "duplicate": Words("code that is recorded already", "이미 기록된 코드"),
    "unreadable": Words("nothing to judge in it", "채점할 코드를 읽지 못함"),
    "unavailable": Words("no such language or problem here", "없는 언어나 문제"),
    "toolchain": Words("a missing toolchain", "컴파일러나 인터프리터 없음"),
    "fault": Words("a fault of the judge or a plugin", "채점기나 플러그인의 오류"),
    "exam": Words("in the running exam", "진행 중인 시험의 문제"),
    "stopped": Words("not done yet", "아직 채점하지 못함"),
}
_EXAMPLES = 3
_INLINE_INPUT = 48


def plan_lines(entries: Sequence[ImportedSolution]) -> Iterator[Text]:
    waiting = [entry for entry in entries if not entry.skip]
    width = max((len(entry.problem or "") for entry in waiting), default=0)
    for entry in waiting:
        day = f"{entry.dated.at.astimezone():%Y-%m-%d}" if entry.dated else ""
        yield Text.assemble(text(f"{day}  ", "dim"), f"{entry.problem:{width}}  {_name(entry)}")
    yield from _skipped_lines([(_name(e), e.skip) for e in entries if e.skip], gap=bool(waiting))
    count, skipped = len(waiting), len(entries) - len(waiting)
    yield Text()
    yield text(
        tr(
            f"Would judge {plural(count, 'file')} and skip {skipped:,}. Nothing was recorded.",
            f"파일 {count:,}개를 채점하고 {skipped:,}개를 건너뛸 예정입니다. 기록하지 않았습니다.",
        ),
        "bold",
    )


def import_lines(entries: Sequence[ImportedSolution]) -> Iterator[Text]:
    judged = [(entry, entry.report) for entry in entries if entry.report]
    accepted = [entry for entry, report in judged if report.verdict == "AC"]
    failing = [(entry, report) for entry, report in judged if report.verdict != "AC"]
    if accepted:
        yield text(
            tr(f"✓ Accepted: {len(accepted):,}", f"✓ 정답 {len(accepted):,}개"), "bold green"
        )
        width = max(len(entry.problem or "") for entry in accepted)
        for entry in accepted:
            pypy = text("  PyPy", "dim") if entry.language == "pypy" else ""
            yield Text.assemble(_id(entry.id), f"{entry.problem:{width}}  {_name(entry)}", pypy)
    if failing:
        if accepted:
            yield Text()
        yield text(tr(f"✗ Failing: {len(failing):,}", f"✗ 오답 {len(failing):,}개"), "bold red")
        for entry, report in failing:
            verdict = verdict_text(report.verdict)
            yield Text.assemble(_id(entry.id), verdict, f"  {entry.problem}  {_name(entry)}")
            yield from _evidence_lines(report)
    yield from _skipped_lines([(_name(e), e.skip) for e in entries if e.skip], gap=bool(judged))
    solved, skipped = len({entry.problem for entry in accepted}), len(entries) - len(judged)
    yield Text()
    yield text(
        tr(
            f"{len(accepted):,} accepted ({plural(solved, 'problem')}), {len(failing):,} failing, "
            f"{skipped:,} skipped.",
            f"정답 {len(accepted):,}개({solved:,}문제), 오답 {len(failing):,}개, "
            f"건너뜀 {skipped:,}개.",
        ),
        "bold",
    )
    yield from _inspect_hint([entry.id for entry, _ in failing if entry.id])


def rejudge_lines(rows: Sequence[Rejudged]) -> Iterator[Text]:
    changed = [row for row in rows if row.changed]
    for row in changed:
        summary = row.summary
        exam = (
            tr("  (its exam's result stands)", "  (시험 결과는 그대로)") if summary.exam_id else ""
        )
        yield Text.assemble(
            _id(summary.id),
            verdict_text(row.before),
            " → ",
            verdict_text(row.verdict),
            text(f"  {summary.problem}  {_plain(summary.file)}"),
            text(exam, "dim"),
        )
        if row.report:
            yield from _evidence_lines(row.report)
    skips = [(submission_name(row.summary.id), row.skip) for row in rows if row.skip]
    yield from _skipped_lines(skips, gap=bool(changed))
    if changed or skips:
        yield Text()
    done = len(rows) - len(skips)
    yield text(
        tr(
            f"Rejudged {plural(done, 'submission')}: {len(changed):,} changed, "
            f"{done - len(changed):,} the same.",
            f"제출 {done:,}개를 다시 채점했습니다. 바뀜 {len(changed):,}개, "
            f"그대로 {done - len(changed):,}개.",
        ),
        "bold",
    )
    yield from _inspect_hint([row.summary.id for row in changed])


def _skipped_lines(skips: Sequence[tuple[str, Skip]], *, gap: bool) -> Iterator[Text]:
    """By reason, with a few examples. What the user can mend comes with its own message."""
    if not skips:
        return
    if gap:
        yield Text()
    yield text(tr(f"Skipped: {len(skips):,}", f"건너뜀 {len(skips):,}개"), "bold yellow")
    for reason, title in _REASONS.items():
        by_message: dict[str, list[str]] = defaultdict(list)
        for name, skip in skips:
            if skip.reason == reason:
                routine = reason in ("unrecognised", "duplicate", "stopped")
                by_message["" if routine else skip.message].append(name)
        if by_message:
            yield text(f"{sum(map(len, by_message.values())):>6,}  {title}")
        for message, names in by_message.items():
            yield from (_detail(name) for name in names[:_EXAMPLES])
            if (more := len(names) - _EXAMPLES) > 0:
                words = tr(f"and {more:,} more; --json has all", f"외 {more:,}개(전체는 --json)")
                yield _detail(words)
            yield from (_detail(f"  {line}", "") for line in message.splitlines())


def _evidence_lines(report: Report) -> Iterator[Text]:
    if not (failure := report.failure):
        return
    given = " / ".join((failure.input or "").splitlines())
    if 0 < len(given) <= _INLINE_INPUT:
        yield _detail(tr(f"Input: {given}", f"입력: {given}"))
    yield _detail(failure.message.partition("\n")[0][:200])


def _inspect_hint(ids: Sequence[int]) -> Iterator[Text]:
    if ids:
        command = f"judge inspect {ids[0]}"
        yield text(tr(f"See one in full:  {command}", f"자세히 보기:  {command}"), "dim")


def _id(number: int | None) -> Text:
    if number is None:
        return text(tr("  NOT SAVED  ", "  저장 안 됨  "), "bold yellow")
    return text(f"{number:>6}  ", "dim")


def _detail(line: str, style: str = "dim") -> Text:
    return text(f"        {line}", style)


def _name(entry: ImportedSolution) -> str:
    return _plain(str(entry.name))


def _plain(name: str) -> str:
    return inert(unicodedata.normalize("NFC", name)).replace("\n", "\\n")
