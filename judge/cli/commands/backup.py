from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, argument, option
from judge.cli.progress import ProgressBar
from judge.text import plural, tr


def command(
    file: Annotated[Path, argument("FILE", "The file to write.", "백업을 저장할 파일입니다.")],
    force: Annotated[
        bool, option("--force", None, "Replace FILE if it exists.", "파일이 있으면 덮어씁니다.")
    ] = False,
    as_json: Json = False,
) -> None:
    with open_judge() as judge, ProgressBar() as bar:
        bar.update(tr("Copying and checking", "복사하고 검사하는 중"))
        held = judge.backup(file, overwrite=force)
    if as_json:
        output.write_json(held.to_json())
        return
    output.say(
        tr(
            f"Backed up {plural(held.submissions, 'submission')}, {plural(held.notes, 'note')}, "
            f"{plural(held.cases, 'case')} and {plural(held.exams, 'exam')} to {file}",
            f"제출 {held.submissions:,}개, 메모 {held.notes:,}개, 케이스 {held.cases:,}개, "
            f"모의고사 {held.exams:,}회를 백업했습니다: {file}",
        )
    )
