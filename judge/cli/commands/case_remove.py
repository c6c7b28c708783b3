from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import argument
from judge.text import plural, tr


def command(
    ids: Annotated[
        list[int],
        argument("ID...", "Numbers from judge case list.", "judge case list에 나오는 번호입니다."),
    ],
) -> None:
    with open_judge() as judge:
        judge.remove_cases(*ids)
    count = len(set(ids))
    output.say(tr(f"Removed {plural(count, 'case')}.", f"케이스 {count}개를 지웠습니다."))
