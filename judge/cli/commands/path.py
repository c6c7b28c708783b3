from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json
from judge.cli.paging import read
from judge.cli.views.learning import path_view


def command(as_json: Json = False) -> None:
    with open_judge() as judge:
        stages = judge.path()
    output.write_json(stages.to_json()) if as_json else read(path_view(stages))
    output.warn(stages.warnings)
