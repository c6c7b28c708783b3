"""What a rejudge reads, and how far an unfinished one has come."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, or_, select

from judge.grading.results import Verdict
from judge.history.faults import decoding
from judge.history.records import Summary, profile_from_json
from judge.history.submissions import SUMMARY_COLUMNS, summary_from_row
from judge.history.tables import exams, judgements, submissions, unfinished_rejudges
from judge.settings import ExamProfile


class Done(NamedTuple):
    """A submission that was judged again after a rejudge began."""

    before: Verdict
    tests_digest: str


def select_submissions(
    connection: Connection, problems: Collection[str], ids: Collection[int]
) -> list[Summary]:
    """Those of these problems and those with these ids; with neither, all."""
    query = select(*SUMMARY_COLUMNS).order_by(submissions.c.id)
    if problems or ids:
        query = query.where(or_(submissions.c.problem.in_(problems), submissions.c.id.in_(ids)))
    return [summary_from_row(row) for row in connection.execute(query)]


def rules_of(connection: Connection, submission_id: int) -> ExamProfile | None:
    """The strict rules that it was submitted under, if any."""
    query = select(func.coalesce(exams.c.profile, submissions.c.profile))
    query = query.select_from(submissions.outerjoin(exams)).where(submissions.c.id == submission_id)
    profile = connection.execute(query).scalar()
    with decoding(f"submission {submission_id}"):
        return profile_from_json(profile) if profile else None


def begin_rejudge(connection: Connection, scope: str) -> dict[int, Done]:
    """Note that a rejudge is under way. If it was already, give what it has done, by submission."""
    table, column = unfinished_rejudges, judgements.c
    mark = connection.execute(select(table.c.last_judgement).where(table.c.scope == scope)).scalar()
    if mark is None:
        last = connection.execute(select(func.max(column.id))).scalar() or 0
        connection.execute(insert(table), {"scope": scope, "last_judgement": last})
        return {}
    query = select(column.id, column.submission_id, column.verdict, column.tests_digest)
    query = query.where(
        column.submission_id.in_(select(column.submission_id).where(column.id > mark))
    )
    before: dict[int, Verdict] = {}
    done = {}
    for row in connection.execute(query.order_by(column.judged_at, column.id)):
        if row.id <= mark or row.submission_id not in before:
            before[row.submission_id] = Verdict(row.verdict)
        else:
            done[row.submission_id] = Done(before[row.submission_id], row.tests_digest)
    return done


def end_rejudge(connection: Connection, scope: str) -> None:
    connection.execute(delete(unfinished_rejudges).where(unfinished_rejudges.c.scope == scope))
