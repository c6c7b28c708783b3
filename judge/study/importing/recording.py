"""Judging what a plan has left to judge. Each file is recorded in a transaction of its own."""

from contextlib import closing

from judge import clock
from judge.engine.engine import Workbench
from judge.history import quick_reads
from judge.history.cases import add_case
from judge.history.submissions import add_submission, find_source
from judge.solving.batch.jobs import Job, Judged, Skip
from judge.solving.batch.pool import judge_all
from judge.solving.evidence import OnProgress
from judge.study.exam_rules import running_exam
from judge.study.importing.dating import spellings
from judge.study.importing.planning import Entry, Plan, already_recorded
from judge.text import tr


def carry_out(bench: Workbench, plan: Plan, progress: OnProgress) -> None:
    """Fills in the plan's entries, so that they tell what was done even if this raises."""
    if not (waiting := plan.waiting):
        return
    label = tr("Judging", "채점 중")
    try:
        with bench.database.writing(thorough=True):
            pass  # Better to learn now that nothing can be saved.
        problems = {entry.problem for entry in waiting if entry.problem}
        saved = {name: quick_reads.saved_inputs(bench.database.path, name) for name in problems}
        jobs = (
            Job(key, e.problem, e.source, e.language, saved[e.problem], pypy_may_stand_in=True)
            for key, e in enumerate(waiting)
            if e.problem and e.source and e.language
        )
        progress(label, 0, len(waiting))
        with closing(judge_all(jobs, len(waiting), bench.settings.jobs)) as finished:
            for done, (job, result) in enumerate(finished, 1):
                entry = waiting[job.key]
                if running_exam(job.problem):  # It has begun since the plan was made.
                    entry.skip = Skip.for_exam(job.problem)
                elif isinstance(result, Skip):
                    entry.skip = result
                else:
                    _record(bench, entry, job, result)
                progress(label, done, len(waiting))
    finally:
        for entry in plan.waiting:
            entry.skip = Skip.stopped()


def _record(bench: Workbench, entry: Entry, job: Job, judged: Judged) -> None:
    assert entry.dated
    now = clock.now()
    entry.report, entry.language = judged.report, judged.report.language
    with bench.database.writing() as connection:
        # Another import, or a submission by hand, may have got there first.
        if known := find_source(connection, job.problem, spellings(job.source.raw)):
            entry.id, entry.skip, entry.report = known, already_recorded(known), None
            return
        number = add_submission(
            connection,
            job.source,
            judged.report,
            entry.dated.at,
            origin="import",
            judged_at=now,
            merges=True,
        )
        if judged.case:
            add_case(connection, job.problem, judged.case, "import", now)
    entry.id = number
