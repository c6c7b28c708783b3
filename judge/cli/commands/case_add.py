from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import ProblemName, given_input, inputs_argument
from judge.text import tr


def command(
    problem: ProblemName, files: Annotated[list[Path] | None, inputs_argument()] = None
) -> None:
    with open_judge() as judge:
        problem = judge.problem_id(problem)
        numbers = judge.add_cases(problem, *map(given_input, files or [Path("-")]))
    for number in numbers:
        output.say(
            tr(
                f"Saved as case {number} of {problem}.",
                f"{problem}의 {number}번 케이스로 저장했습니다.",
            )
        )
