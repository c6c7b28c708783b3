from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import argument, complete_problem
from judge.text import plural, tr


def command(
    problems: Annotated[
        list[str],
        argument(
            "PROBLEM...",
            "Problems, by name or by folder.",
            "문제의 이름이나 폴더입니다.",
            autocompletion=complete_problem,
        ),
    ],
) -> None:
    with open_judge() as judge:
        for problem, count in (each for n in problems for each in judge.lock_problem(n).items()):
            output.say(
                tr(
                    f"{problem}: pinned {plural(count, 'test')}.",
                    f"{problem}: 테스트 {count}개를 고정했습니다.",
                )
            )
