from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, ProblemName
from judge.cli.views.learning import hint_view


def command(problem: ProblemName, as_json: Json = False) -> None:
    with open_judge() as judge:
        hint = judge.hint(problem)
    output.write_json(hint.to_json()) if as_json else output.show(*hint_view(hint))
    output.warn(hint.warnings)
