from dataclasses import replace
from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, ProblemName, given_input, inputs_argument
from judge.text import tr


def command(
    problem: ProblemName,
    files: Annotated[list[str] | None, inputs_argument()] = None,
    as_json: Json = False,
) -> int:
    files = files or ["-"]
    with open_judge() as judge:
        rows = judge.solve(judge.problem_id(problem), *(given_input(Path(file)) for file in files))
    rows[:] = (replace(row, file=file) for row, file in zip(rows, files, strict=True))  # as typed
    for row in rows:
        if row.answer is None:
            output.tell(f"{tr('Error', '오류')}: {row.error}", "red")
        elif not as_json:
            if len(files) > 1:
                output.tell(f"{row.file}:")
            output.write_bytes(row.answer.encode())
    if as_json:
        output.write_json(rows.to_json())
    return 2 if any(row.error for row in rows) else 0
