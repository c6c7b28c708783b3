from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.options import Json, ProblemName, argument
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.solving.inputs import STDIN, valid_input
from judge.study.exam_rules import refuse_during_exam
from judge.text import tr


def command(
    problem: ProblemName,
    files: Annotated[
        list[str] | None,
        argument(
            "[INPUT]...",
            "Input files. Default: stdin.",
            "입력 파일입니다. 생략하면 표준 입력을 읽습니다.",
        ),
    ] = None,
    as_json: Json = False,
) -> int:
    rows = []
    with Workbench() as bench:
        guarded = bench.problem(problem)
        refuse_during_exam(guarded.id, "solve")
        guarded.require("solve")
        for file in files or [str(STDIN)]:
            output.prompt_for_stdin(Path(file) == STDIN)
            try:
                answer = guarded.answer(valid_input(guarded, Path(file)))
            except RequestError as error:
                rows.append({"file": file, "error": str(error)})
                output.tell(f"{tr('Error', '오류')}: {error}", "red")
                continue
            rows.append({"file": file, "answer": answer})
            if not as_json:
                if files and len(files) > 1:
                    output.tell(f"{file}:")
                output.write_bytes(answer.encode())
    if as_json:
        output.write_json(rows)
    return 2 if any("error" in row for row in rows) else 0
