from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.options import ProblemName, argument
from judge.engine.engine import Workbench
from judge.solving.inputs import STDIN, valid_input
from judge.study.cases import save_inputs
from judge.text import tr


def command(
    problem: ProblemName,
    files: Annotated[
        list[Path] | None,
        argument(
            "[INPUT]...",
            "Input files. Default: stdin.",
            "입력 파일입니다. 생략하면 표준 입력을 읽습니다.",
        ),
    ] = None,
) -> None:
    with Workbench() as bench:
        guarded = bench.problem(problem)
        guarded.require("solve")
        output.prompt_for_stdin(not files)
        inputs = [valid_input(guarded, file) for file in files or [STDIN]]
        for number in save_inputs(bench, guarded.id, inputs, "user"):
            output.say(
                tr(
                    f"Saved as case {number} of {guarded.id}.",
                    f"{guarded.id}의 {number}번 케이스로 저장했습니다.",
                )
            )
