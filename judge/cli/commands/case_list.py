from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, OptionalProblemName
from judge.cli.views.terminal import console, text, verbatim
from judge.pages.excerpts import excerpt
from judge.text import tr


def command(problem: OptionalProblemName = None, as_json: Json = False) -> None:
    with open_judge() as judge:
        cases = judge.cases(problem or None)
    for note in cases.warnings:
        output.tell(note)
    if as_json:
        output.write_json(cases.to_json())
        return
    if not cases and not cases.warnings:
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
            text(title, "bold"), verbatim(excerpt(case.input, console().width, 12, tabs=True))
        )
