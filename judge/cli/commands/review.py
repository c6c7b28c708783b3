from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, option
from judge.cli.views.review import review_view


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
    with open_judge() as judge:
        review = judge.review(limit)
    output.write_json(review.to_json()) if as_json else output.show(*review_view(review))
