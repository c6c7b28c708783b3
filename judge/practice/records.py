"""Stored submissions, as the user may see them now."""

from dataclasses import replace

from judge.decoding import decode
from judge.errors import RequestError
from judge.history.records import Submission
from judge.history.submissions import load_submission
from judge.practice.exam_rules import running_exam, withheld
from judge.practice.workbench import Workbench
from judge.text import tr


def find_submission(bench: Workbench, submission_id: int) -> Submission:
    submission = None
    if bench.database.exists():
        with bench.database.reading() as connection:
            submission = load_submission(connection, submission_id)
    if submission is None:
        raise RequestError(
            tr(
                f"No submission {submission_id}. See: judge history",
                f"{submission_id}번 제출이 없습니다. 목록: judge history",
            )
        )
    return as_visible(submission) if running_exam(submission.summary.problem) else submission


def as_visible(submission: Submission) -> Submission:
    """A submission to a problem of the running exam."""
    judged = tuple(replace(each, report=withheld(each.report)) for each in submission.judgements)
    return replace(submission, judgements=judged)


def source_text(submission: Submission) -> str:
    return decode(submission.source, submission.summary.file)
