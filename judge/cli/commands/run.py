from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import (
    EveryTest,
    FailedSubmission,
    Jobs,
    Json,
    Lang,
    ProblemAndFile,
    SavedCaseId,
    Strict,
    Style,
    Tolerance,
    Watch,
    given_input,
    option,
    problem_and_file,
)
from judge.cli.run_report import show_run
from judge.cli.watching import on_each_save
from judge.text import tr


def command(
    arguments: ProblemAndFile,
    input_file: Annotated[
        Path | None,
        option(
            "--input -i",
            "FILE",
            "Try this input; - reads stdin.",
            "이 입력으로 실행합니다. -는 표준 입력입니다.",
        ),
    ] = None,
    submission: FailedSubmission = None,
    case: SavedCaseId = None,
    folder: Annotated[
        Path | None,
        option(
            "--tests",
            "DIR",
            "Try a folder or zip of tests, such as 1.in and 1.out, or input.txt and output.txt.",
            "1.in과 1.out, input.txt와 output.txt 같은 테스트가 든 폴더나 zip으로 실행합니다.",
        ),
    ] = None,
    seconds: Annotated[
        float | None,
        option(
            "--time-limit",
            "S",
            "The base time limit. Default: the problem's, or 2.",
            "기본 시간 제한입니다. 생략하면 문제의 제한 또는 2초입니다.",
            min=0.01,
            max=3600,
        ),
    ] = None,
    memory_mb: Annotated[
        int | None,
        option(
            "--memory-limit",
            "MB",
            "The base memory limit. Default: the problem's, or 512.",
            "기본 메모리 제한입니다. 생략하면 문제의 제한 또는 512 MB입니다.",
            min=8,
            max=65536,
        ),
    ] = None,
    tolerance: Tolerance = None,
    lang: Lang = None,
    style: Style = None,
    every_test: EveryTest = False,
    strict: Strict = False,
    watch: Watch = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> int:
    problem, file = problem_and_file(arguments)
    success = None if folder else tr("Samples passed", "예제 통과")
    if input_file or submission or case:
        success = tr("Right on this input", "이 입력에서는 맞았습니다")
    with open_judge(jobs, watch=watch) as judge:
        given = given_input(input_file) if input_file else None

        def once() -> int:
            with Work() as work:
                result = judge.run(
                    problem,
                    file,
                    input=given,
                    submission=submission,
                    case=case,
                    tests=folder,
                    language=lang,
                    style=style,
                    every_test=every_test,
                    strict=strict,
                    time_limit=seconds,
                    memory_limit=memory_mb,
                    tolerance=tolerance,
                    **work.control,
                )
            if as_json:
                output.write_json(result.to_json())
            else:
                show_run(result, listed=every_test or 1 < result.tests_total <= 12, success=success)
            output.warn(result.warnings)
            return work.exit_code(result.verdict)

        return on_each_save(file, once) if watch else once()
