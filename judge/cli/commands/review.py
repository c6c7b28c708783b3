from typing import Annotated

from judge.cli import output
from judge.cli.options import Json, option
from judge.cli.views.review import review_json, review_view
from judge.engine.engine import Workbench
from judge.study.record import load_study
from judge.study.review import review_of


def command(
    limit: Annotated[
        int,
        option(
            "--limit -n",
            "N",
            "How many problems for each reason.",
            "항목마다 보여 줄 문제 수입니다.",
            min=1,
        ),
    ] = 3,
    as_json: Json = False,
) -> None:
    with Workbench() as bench:
        study = load_study(bench)
    review = review_of(study, limit)
    if as_json:
        output.write_json(review_json(review, study.today))
    else:
        output.show(*review_view(review, study.today))
