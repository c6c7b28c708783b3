from judge.cli import output
from judge.cli.options import Json, OptionalProblemName
from judge.cli.views.documents import moment
from judge.cli.views.terminal import console, text
from judge.cli.views.verdicts import indented
from judge.engine.engine import Workbench
from judge.pages.excerpts import excerpt
from judge.study.cases import hidden_cases_note, visible_cases
from judge.study.exam_rules import refuse_during_exam
from judge.text import tr


def command(problem: OptionalProblemName = None, as_json: Json = False) -> None:
    with Workbench() as bench:
        problem_id = bench.problem(problem).id if problem else None
        if problem_id:
            refuse_during_exam(problem_id, "case list")
        cases = visible_cases(bench, problem_id)
    if hidden := "" if problem_id else hidden_cases_note():
        output.tell(hidden)
    if as_json:
        output.write_json([{**case._asdict(), "saved_at": moment(case.saved_at)} for case in cases])
        return
    if not cases and not hidden:
        output.say(
            tr(
                "No saved cases. Add one with: judge case add",
                "저장된 케이스가 없습니다. 추가하려면: judge case add",
            )
        )
    for case in cases:
        day = f"{case.saved_at.astimezone():%Y-%m-%d}"
        title = f"{tr('Case', '케이스')} {case.id} · {case.problem} · {case.origin} · {day}"
        output.show(
            text(title, "bold"), indented(excerpt(case.input, console().width - 2, 12, grid=True))
        )
