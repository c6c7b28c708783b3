from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json
from judge.cli.views.history import no_submissions
from judge.cli.views.stats import stats_view


def command(as_json: Json = False) -> None:
    with open_judge() as judge:
        stats = judge.stats()
    if as_json:
        output.write_json(stats.to_json())
    elif stats.study.tracks or stats.study.sessions:
        output.show(*stats_view(stats))
    else:
        output.say(no_submissions())
