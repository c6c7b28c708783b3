from judge.cli.options import Json
from judge.cli.sitting import show_sitting
from judge.practice.exams import latest_sitting
from judge.practice.workbench import Workbench


def command(as_json: Json = False) -> None:
    with Workbench() as bench:
        show_sitting(bench, latest_sitting(bench, finish=True), as_json)
