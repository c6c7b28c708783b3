"""The summaries of ``import`` and ``rejudge``: for the terminal, and as JSON."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from judge.cli.views.documents import failure_json, moment
from judge.cli.views.terminal import text, verdict_text
from judge.grading.results import Report, Verdict
from judge.inert import inert
from judge.solving.batch.jobs import Reason, Skip
from judge.study.importing.planning import Entry
from judge.study.rejudging import Rejudged
from judge.text import Text as Words
from judge.text import plural, tr

_REASONS = {
    Reason.UNRECOGNISED: Words("not a problem of this judge", "이 채점기에 없는 문제"),
    Reason.DUPLICATE: Words("code that is recorded already", "이미 기록된 코드"),
    Reason.UNREADABLE: Words("nothing to judge in it", "채점할 코드를 읽지 못함"),
    Reason.UNAVAILABLE: Words("no such language or problem here", "없는 언어나 문제"),
    Reason.TOOLCHAIN: Words("a missing toolchain", "컴파일러나 인터프리터 없음"),
    Reason.FAULT: Words("a fault of the judge or a plugin", "채점기나 플러그인의 오류"),
    Reason.EXAM: Words("in the running exam", "진행 중인 시험의 문제"),
    Reason.STOPPED: Words("not done yet", "아직 채점하지 못함"),
}
_EXAMPLES = 3
_INLINE_INPUT = 48


def entry_json(folder: Path, entry: Entry) -> dict[str, Any]:
    report = entry.report
    return {
        "file": str(folder / entry.name),
        "problem": None if entry.skip else entry.problem,
        "verdict": report.verdict if report else None,
        "id": entry.id,
        "language": entry.language,
        "submitted_at": moment(entry.dated.at) if entry.dated else None,
        "dated_by": entry.dated.by if entry.dated else None,
        "warnings": report.warnings if report else [],
        "failure": failure_json(report.failure) if report else None,
        **_skip_json(entry.skip),
    }


def rejudged_json(row: Rejudged) -> dict[str, Any]:
    return {
        "id": row.summary.id,
        "problem": row.summary.problem,
        "language": row.summary.language,
        "previous_verdict": row.before,
        "verdict": row.verdict,
        "changed": row.changed,
        "failure": failure_json(row.report.failure) if row.report else None,
        **_skip_json(row.skip),
    }


def plan_lines(entries: Sequence[Entry]) -> Iterator[Text]:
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


def import_lines(entries: Sequence[Entry]) -> Iterator[Text]:
    judged = [(entry, entry.report) for entry in entries if entry.report]
    accepted = [entry for entry, report in judged if report.verdict is Verdict.AC]
    failing = [(entry, report) for entry, report in judged if report.verdict is not Verdict.AC]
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
    skips = [
        (tr(f"submission {row.summary.id}", f"제출 {row.summary.id}번"), row.skip)
        for row in rows
        if row.skip
    ]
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


def _skip_json(skip: Skip | None) -> dict[str, str | None]:
    return {"skipped": skip.reason if skip else None, "reason": skip.message if skip else None}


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
            if skip.reason is reason:
                routine = reason in (Reason.UNRECOGNISED, Reason.DUPLICATE, Reason.STOPPED)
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


def _name(entry: Entry) -> str:
    return _plain(str(entry.name))


def _plain(name: str) -> str:
    return inert(unicodedata.normalize("NFC", name)).replace("\n", "\\n")
