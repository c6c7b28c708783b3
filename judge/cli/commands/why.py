from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import (
    Jobs,
    Json,
    Lang,
    Open,
    SavedCaseId,
    argument,
    complete_problem,
    given_input,
    option,
    problem_and_file,
)


def command(
    arguments: Annotated[
        list[str] | None,
        argument(
            "[PROBLEM] [FILE]",
            "Your solution. Without PROBLEM, it is read from the file's path.",
            "살펴볼 코드입니다. PROBLEM을 생략하면 파일 경로에서 알아냅니다.",
            autocompletion=complete_problem,
        ),
    ] = None,
    input_file: Annotated[
        Path | None,
        option(
            "--input -i",
            "FILE",
            "Look into this input as it is; - reads stdin.",
            "이 입력을 그대로 살펴봅니다. -는 표준 입력입니다.",
        ),
    ] = None,
    submission: Annotated[
        int | None,
        option(
            "--submission",
            "ID",
            "Use this submission's failing input and, without FILE, its code.",
            "이 제출이 틀린 입력을 씁니다. FILE을 생략하면 코드도 이 제출의 것을 씁니다.",
        ),
    ] = None,
    case: SavedCaseId = None,
    html: Annotated[
        Path | None,
        option(
            "--html",
            "FILE",
            "Also write a page that plays the two runs side by side.",
            "두 실행을 나란히 재생하는 HTML 파일도 만듭니다.",
        ),
    ] = None,
    open_it: Open = False,
    lang: Lang = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> int:
    problem, file = problem_and_file(arguments) if arguments else (None, None)
    given = given_input(input_file) if input_file else None
    with open_judge(jobs) as judge, Work() as work:
        result = judge.why(
            problem,
            file,
            input=given,
            submission=submission,
            case=case,
            language=lang,
            **work.control,
        )
    if html or open_it:
        from judge.cli.browser import deliver
        from judge.pages.why import why_page

        deliver(why_page(result), html, f"why-{result.problem}", open_it, say=output.tell)
    if as_json:
        output.write_json(result.to_json())
    else:
        from judge.cli.views.diagnoses import diagnosis

        output.show(*diagnosis(result))
    output.warn(result.warnings)
    return work.exit_code(result.verdict)
