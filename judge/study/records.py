"""Stored submissions, in full."""

from collections.abc import Iterable, Iterator

from judge.engine.request import Request
from judge.errors import RequestError
from judge.history.queries import set_note
from judge.history.records import Submission
from judge.history.submissions import load_submission
from judge.text import tr


def find_submission(request: Request, submission_id: int) -> Submission:
    for submission in read_submissions(request, [submission_id]):
        return submission
    raise RequestError(
        tr(
            f"No submission {submission_id}. See: judge history",
            f"{submission_id}번 제출이 없습니다. 목록: judge history",
        ),
        "not-found",
    )


def read_submissions(request: Request, ids: Iterable[int]) -> Iterator[Submission]:
    """Those that exist, one at a time: a failing input can take megabytes."""
    if not request.database.exists():
        return
    with request.database.reading() as connection:
        for submission_id in ids:
            if submission := load_submission(connection, submission_id):
                yield submission


def write_note(request: Request, submission_id: int, note: str) -> str:
    """Gives the note that it replaces."""
    earlier = find_submission(request, submission_id).summary.note
    with request.database.writing() as connection:
        set_note(connection, submission_id, note)
    return earlier
