import sys
from typing import Annotated

from judge.api import RequestError
from judge.cli import output
from judge.cli.client import open_judge, titles
from judge.cli.options import Json, SubmissionId, option
from judge.cli.views.submissions import heading_view, results_view
from judge.cli.views.terminal import console
from judge.pages.inert import inert
from judge.text import tr


def command(
    submission_id: SubmissionId,
    source: Annotated[
        bool,
        option(
            "--source",
            None,
            "Write only the source, byte for byte.",
            "소스 코드만 제출한 그대로 출력합니다.",
        ),
    ] = False,
    as_json: Json = False,
) -> None:
    if source and as_json:
        raise RequestError(
            tr("Give --source or --json, not both.", "--source와 --json은 함께 쓸 수 없습니다.")
        )
    with open_judge() as judge:
        submission = judge.submission(submission_id)
        names = {} if source or as_json else titles(judge)
    if as_json:
        output.write_json(submission.to_json())
    elif source and sys.stdout.isatty():
        print(inert(submission.text).removesuffix("\n"))
    elif source:
        output.write_bytes(submission.source)
    else:
        from judge.cli.views.code import source_lines

        output.show(*heading_view(submission, names))
        output.show_lines(
            source_lines(submission, console().width if sys.stdout.isatty() else None)
        )
        output.show(*results_view(submission))
