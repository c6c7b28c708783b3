from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json
from judge.cli.progress import ProgressBar
from judge.pages.labels import contents
from judge.text import plural, tr


def command(as_json: Json = False) -> None:
    with open_judge() as judge, ProgressBar() as bar:
        bar.update(tr("Checking the history", "기록을 검사하는 중"))
        done = judge.repair()
    held, lost = contents(done.held), done.without_source
    if as_json:
        output.write_json(done.to_json())
    elif not done.damaged_file:
        output.say(tr(f"The history is sound: {held}.", f"기록에 이상이 없습니다: {held}"))
    else:
        output.say(
            tr(f"Saved what could be read: {held}.", f"읽을 수 있는 것을 살렸습니다: {held}")
        )
        if lost:
            output.say(
                tr(
                    f"The code of {plural(lost, 'submission')} could not be read.",
                    f"그중 제출 {lost:,}개는 코드를 읽을 수 없었습니다.",
                )
            )
        output.say(
            tr(
                f"The damaged file is kept as {done.damaged_file}\n"
                "If you have a backup, it brings back more: judge restore FILE",
                f"손상된 파일은 남겨 두었습니다: {done.damaged_file}\n"
                "백업이 있으면 더 되살릴 수 있습니다: judge restore FILE",
            ),
            "dim",
        )
