"""Judging what a plan has left to judge. Each file is recorded in a transaction of its own."""

from contextlib import closing
from functools import cache, partial
from pathlib import Path

from judge import clock
from judge.engine.request import Request
from judge.history import quick_reads
from judge.history.database import driver_of
from judge.history.recording import add_case, add_submission
from judge.history.submissions import find_source
from judge.json_values import Rows
from judge.solving.jobs import Job, Judged
from judge.study.batches import Skip, SkipReason, judge_all, settling
from judge.study.exam_clock import running_exam
from judge.study.importing.dating import spellings
from judge.study.importing.planning import ImportedSolution, missing_tool, plan_import
from judge.text import tr


def import_solutions(request: Request, folder: Path, *, dry_run: bool) -> Rows[ImportedSolution]:
    entries = request.ask(plan_import, folder, exam.problems if (exam := running_exam()) else ())
    _skip_duplicates(request, entries)
    lacking = cache(lambda language: request.ask(missing_tool, language))
    for entry in _waiting(entries):
        entry.skip = lacking(entry.language)
    if dry_run or not (waiting := _waiting(entries)):
        return entries
    with settling(entries, partial(_waiting, entries)):
        with request.database.writing(thorough=True):
            pass  # Better to learn now that nothing can be saved.
        problems = {entry.problem for entry in waiting if entry.problem}
        saved = {name: quick_reads.saved_inputs(request.database.path, name) for name in problems}
        jobs = (
            (e, Job(e.problem, e.source, e.language, saved[e.problem], pypy_may_stand_in=True))
            for e in waiting
            if e.problem and e.source
        )
        with closing(
            judge_all(request, jobs, tr("Judging", "채점 중"), 0, len(waiting))
        ) as finished:
            for entry, judged in finished:
                _record(request, entry, judged)
    return entries


def _waiting(entries: list[ImportedSolution]) -> list[ImportedSolution]:
    """Oldest first, so that ids tend to follow dates."""
    left = [entry for entry in entries if not entry.skip and not entry.report]
    return sorted(left, key=lambda entry: entry.dated or ())


def _already_recorded(number: int) -> Skip:
    message = tr(f"Recorded already, as submission {number}.", f"이미 {number}번 제출로 있습니다.")
    return Skip(SkipReason.DUPLICATE, message)


def _skip_duplicates(request: Request, entries: list[ImportedSolution]) -> None:
    if request.database.exists():
        with request.database.reading() as connection:
            for entry in _waiting(entries):
                assert entry.problem and entry.source
                if known := find_source(connection, entry.problem, spellings(entry.source.raw)):
                    entry.id, entry.skip = known, _already_recorded(known)
    originals: dict[tuple[str | None, bytes], ImportedSolution] = {}
    for entry in _waiting(entries):
        assert entry.source
        first = originals.setdefault((entry.problem, min(spellings(entry.source.raw))), entry)
        if first is not entry:
            message = tr(f"The same code as {first.name}.", f"같은 코드가 있습니다: {first.name}")
            entry.skip = Skip(SkipReason.DUPLICATE, message)


def _record(request: Request, entry: ImportedSolution, judged: Judged) -> None:
    assert entry.problem and entry.source and entry.dated
    now = clock.now()
    entry.report, entry.language = judged.report, judged.report.language
    with request.database.writing() as connection:
        # Another import, or a submission by hand, may have got there first.
        if known := find_source(connection, entry.problem, spellings(entry.source.raw)):
            entry.id, entry.skip, entry.report = known, _already_recorded(known), None
            return
        number = add_submission(
            driver_of(connection),
            entry.source,
            judged.report,
            entry.dated.at,
            origin="import",
            judged_at=now,
            merges=True,
        )
        if judged.case:
            add_case(driver_of(connection), entry.problem, judged.case, "import", now)
    entry.id = number
