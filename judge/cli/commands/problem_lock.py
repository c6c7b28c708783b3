from typing import Annotated

from judge.authoring.locking import named_problems, write_lock
from judge.cli import output
from judge.cli.options import argument, complete_problem
from judge.engine.engine import Workbench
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
    with Workbench() as bench:
        for guarded in (each for name in problems for each in named_problems(bench, name)):
            count = write_lock(guarded)
            output.say(
                tr(
                    f"{guarded.id}: pinned {plural(count, 'test')}.",
                    f"{guarded.id}: 테스트 {count}개를 고정했습니다.",
                )
            )
