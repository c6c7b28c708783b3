"""Stored submissions, as the user may see them now."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from judge.decoding import decode
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.results import Report, Verdict
from judge.history.queries import set_note
from judge.history.records import Submission
from judge.history.submissions import load_submission
from judge.study.exam_rules import running_exam, withheld
from judge.text import tr


def find_submission(bench: Workbench, submission_id: int) -> Submission:
    for submission in read_submissions(bench, [submission_id]):
        return submission
    raise RequestError(
        tr(
            f"No submission {submission_id}. See: judge history",
            f"{submission_id}번 제출이 없습니다. 목록: judge history",
        )
    )


def read_submissions(bench: Workbench, ids: Iterable[int]) -> Iterator[Submission]:
    """Those that exist, one at a time: a failing input can take megabytes."""
    if not bench.database.exists():
        return
    in_exam = cache(running_exam)
    with bench.database.reading() as connection:
        for submission_id in ids:
            if submission := load_submission(connection, submission_id):
                yield as_visible(submission) if in_exam(submission.summary.problem) else submission


def as_visible(submission: Submission) -> Submission:
    """A submission to a problem of the running exam."""
    judged = tuple(replace(each, report=_hidden(each.report)) for each in submission.judgements)
    return replace(submission, judgements=judged)


def _hidden(report: Report) -> Report:
    """A warning that was stored outside the exam's rules may quote a test's output."""
    return report if report.verdict is Verdict.CE else replace(withheld(report), warnings=())


def write_note(bench: Workbench, submission_id: int, note: str) -> str:
    """Gives the note that it replaces."""
    earlier = find_submission(bench, submission_id).summary.note
    with bench.database.writing() as connection:
        set_note(connection, submission_id, note)
    return earlier


def source_text(submission: Submission) -> str:
    return decode(submission.source, submission.summary.file)
