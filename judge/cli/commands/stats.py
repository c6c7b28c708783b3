from judge.cli import output
from judge.cli.options import Json
from judge.practice.progress import progress_of
from judge.practice.study import load_study
from judge.practice.workbench import Workbench
from judge.views.history import no_submissions
from judge.views.stats import stats_json, stats_view


def command(as_json: Json = False) -> None:
    with Workbench() as bench:
        study = load_study(bench)
    if as_json:
        output.write_json(stats_json(study, progress_of(study)))
    elif study.tracks or study.sittings:
        output.show(*stats_view(study, progress_of(study)))
    else:
        output.say(no_submissions())
