from judge.cli.exams import show_session
from judge.cli.options import Json
from judge.engine.engine import Workbench
from judge.study.exams import latest_session


def command(as_json: Json = False) -> None:
    with Workbench() as bench:
        show_session(bench, latest_session(bench), as_json)
