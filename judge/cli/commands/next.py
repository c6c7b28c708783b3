from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json
from judge.cli.views.learning import next_view


def command(as_json: Json = False) -> None:
    with open_judge() as judge:
        step = judge.next()
    output.write_json(step.to_json()) if as_json else output.show(*next_view(step))
