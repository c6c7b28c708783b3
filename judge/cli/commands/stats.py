from judge.cli import output
from judge.cli.options import Json
from judge.cli.views.history import no_submissions
from judge.cli.views.stats import stats_json, stats_view
from judge.engine.engine import Workbench
from judge.study.progress import progress_of
from judge.study.record import load_study


def command(as_json: Json = False) -> None:
    with Workbench() as bench:
        study = load_study(bench)
    if as_json:
        output.write_json(stats_json(study, progress_of(study)))
    elif study.tracks or study.sessions:
        output.show(*stats_view(study, progress_of(study)))
    else:
        output.say(no_submissions())
