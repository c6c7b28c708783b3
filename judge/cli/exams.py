"""Printing an exam: its standing while it runs, and the debrief afterwards.

An exam keeps the judgements that it gave, whatever a rejudge has found since.
"""

from judge.cli import output
from judge.cli.views.documents import failure_json
from judge.cli.views.exams import exam_title, rules_line, session_json, standing_view
from judge.cli.views.verdicts import banner, evidence
from judge.decoding import decode
from judge.engine.engine import Workbench
from judge.history.records import Submission
from judge.study.exams import ExamSession
from judge.study.records import find_submission
from judge.text import tr


def show_session(bench: Workbench, session: ExamSession, as_json: bool) -> None:
    ids = [attempt.id for standing in session.standings for attempt in standing.attempts]
    whole = {number: find_submission(bench, number) for number in ids}
    if as_json:
        document = session_json(session)
        for row in (row for problem in document["problems"] for row in problem["submissions"]):
            row["failure"] = failure_json(whole[row["id"]].judgements[0].report.failure)
        output.write_json(document)
        return
    output.show(exam_title(session))
    for standing in session.standings:
        output.show(*standing_view(session, standing))
        if session.time_left is None:
            _show_counterexamples([whole[attempt.id] for attempt in standing.attempts])
    if session.time_left is not None:
        output.say(f"\n{rules_line(session.exam.profile)}", "dim")


def _show_counterexamples(submissions: list[Submission]) -> None:
    shown = set()
    for submission in submissions:
        report, summary = submission.judgements[0].report, submission.summary
        if report.failure and (key := (report.failure.input, report.failure.message)) not in shown:
            shown.add(key)
            output.show(
                "", banner(report.verdict, tr(f"submission {summary.id}", f"제출 {summary.id}번"))
            )
            output.show(
                *evidence(report.failure, decode(submission.source, summary.file), summary.file)
            )
