from judge.cli import output
from judge.cli.client import open_judge, titles
from judge.cli.options import Json
from judge.cli.views.exams import session_view


def command(as_json: Json = False) -> None:
    with open_judge() as judge:
        session, names = judge.exam(), titles(judge)
    output.write_json(session.to_json()) if as_json else output.show(*session_view(session, names))
