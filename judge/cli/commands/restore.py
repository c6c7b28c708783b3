from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, argument
from judge.cli.progress import ProgressBar
from judge.text import plural, tr


def command(
    file: Annotated[
        Path, argument("FILE", "A file from judge backup.", "judge backup으로 만든 파일입니다.")
    ],
    as_json: Json = False,
) -> None:
    with open_judge() as judge, ProgressBar() as bar:
        bar.update(tr("Checking and merging", "검사하고 합치는 중"))
        added = judge.restore(file)
    if as_json:
        output.write_json(added.to_json())
        return
    counts = [
        (added.submissions, "submission", "제출 {:,}개"),
        (added.rejudges, "rejudge", "재채점 {:,}건"),
        (added.notes, "note", "메모 {:,}개"),
        (added.cases, "case", "케이스 {:,}개"),
        (added.exams, "exam", "모의고사 {:,}회"),
        (added.aids, "opened hint", "힌트·해설 열람 {:,}건"),
    ]
    if what := ", ".join(tr(plural(n, en), ko.format(n)) for n, en, ko in counts if n):
        output.say(tr(f"Added {what}.", f"기록에 더했습니다: {what}"))
    else:
        output.say(
            tr(
                f"Your history has everything in {file} already.",
                f"{file}의 내용은 이미 모두 기록에 있습니다.",
            )
        )
    if moved := added.renumbered:
        output.say(
            tr(
                f"New ids were given to {plural(moved, 'submission')} whose own were in use.",
                f"번호가 겹치는 제출 {moved:,}개에는 새 번호를 붙였습니다.",
            ),
            "dim",
        )
