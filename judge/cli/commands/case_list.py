from judge.cli import output
from judge.cli.client import open_judge, titles
from judge.cli.options import Json, OptionalProblemName
from judge.cli.views.terminal import console, text, verbatim
from judge.pages.excerpts import excerpt
from judge.pages.labels import problem_name
from judge.text import tr

_ORIGINS = {
    "submit": "제출에서 찾음",
    "stress": "반례 탐색에서 찾음",
    "import": "가져온 코드에서 찾음",
    "rejudge": "재채점에서 찾음",
    "user": "직접 추가",
}


def command(problem: OptionalProblemName = None, as_json: Json = False) -> None:
    with open_judge() as judge:
        cases = judge.cases(problem or None)
        names = titles(judge)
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
        name, origin = problem_name(case.problem, names), _ORIGINS.get(case.origin, case.origin)
        title = f"{tr('Case', '케이스')} {case.id} · {name} · {tr(case.origin, origin)} · {day}"
        output.show(
            text(title, "bold"), verbatim(excerpt(case.input, console().width, 12, tabs=True))
        )
