from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, argument, option
from judge.cli.progress import ProgressBar
from judge.pages.labels import contents
from judge.text import tr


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
        tr(f"Backed up {contents(held)} to {file}", f"{contents(held)}를 백업했습니다: {file}")
    )
