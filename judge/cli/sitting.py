"""Printing an exam: its standing while it runs, and the debrief afterwards.

An exam keeps the judgements that it gave, whatever a rejudge has found since.
"""

from judge.cli import output
from judge.decoding import decode
from judge.history.records import Submission
from judge.practice.exams import Sitting
from judge.practice.records import find_submission
from judge.practice.workbench import Workbench
from judge.text import tr
from judge.views.documents import failure_json
from judge.views.exams import exam_title, rules_line, sitting_json, standing_view
from judge.views.verdicts import banner, evidence


def show_sitting(bench: Workbench, sitting: Sitting, as_json: bool) -> None:
    ids = [attempt.id for standing in sitting.standings for attempt in standing.attempts]
    whole = {number: find_submission(bench, number) for number in ids}
    if as_json:
        document = sitting_json(sitting)
        for row in (row for problem in document["problems"] for row in problem["submissions"]):
            row["failure"] = failure_json(whole[row["id"]].judgements[0].report.failure)
        output.write_json(document)
        return
    output.show(exam_title(sitting))
    for standing in sitting.standings:
        output.show(*standing_view(sitting, standing))
        if sitting.time_left is None:
            _show_counterexamples([whole[attempt.id] for attempt in standing.attempts])
    if sitting.time_left is not None:
        output.say(f"\n{rules_line(sitting.exam.profile)}", "dim")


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
