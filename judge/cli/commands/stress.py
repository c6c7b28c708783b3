from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import (
    Jobs,
    Json,
    Lang,
    ProblemAndFile,
    Seed,
    Size,
    Style,
    given_input,
    option,
    problem_and_file,
)
from judge.text import plural, tr

if TYPE_CHECKING:
    from judge.api.results import StressResult


def command(
    arguments: ProblemAndFile,
    seconds: Annotated[
        float | None,
        option(
            "--seconds",
            "S",
            "How long to search. Default: 10.",
            "탐색할 시간입니다. 기본값은 10초입니다.",
            min=0,
        ),
    ] = None,
    count: Annotated[
        int | None,
        option(
            "--count",
            "N",
            "Stop after this many cases.",
            "이 개수만큼 시도하고 멈춥니다.",
            min=1,
            max=10**12,
        ),
    ] = None,
    seed: Seed = None,
    size: Size = None,
    input_file: Annotated[
        Path | None,
        option(
            "--input -i",
            "FILE",
            "Shrink this failing input; - reads stdin.",
            "틀리는 이 입력을 줄입니다. -는 표준 입력입니다.",
        ),
    ] = None,
    lang: Lang = None,
    style: Style = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> int:
    problem, file = problem_and_file(arguments)
    given = given_input(input_file) if input_file else None
    with open_judge(jobs) as judge, Work() as work:
        search = judge.stress(
            problem,
            file,
            seconds=seconds,
            count=count,
            seed=seed,
            size=size,
            input=given,
            language=lang,
            style=style,
            **work.control,
        )
    if as_json:
        output.write_json(search.to_json())
    else:
        _show(search, None if input_file else search.seed, file, lang)
    output.warn(search.warnings)
    return work.exit_code(search.verdict)


def _show(search: "StressResult", seed: int | None, file: Path, lang: str | None) -> None:
    from judge.cli.views.verdicts import (
        banner,
        evidence,
        file_arguments,
        rerun_hint,
        trace_hint,
        why_hint,
    )
    from judge.pages.labels import style_name

    tried, spent = search.cases_tried, search.seconds
    effort = tr(
        f"{plural(tried, 'case')} in {spent:.1f} s", f"{spent:.1f}초 동안 케이스 {tried:,}개"
    )
    details = [search.problem, search.language_name, *filter(None, [style_name(search.style)])]
    if seed is not None and tried:
        details += [effort, f"--seed {seed}"]
    if search.failure is None:
        given = tr("That input passes", "이 입력에서는 맞습니다")
        title = given if seed is None else tr("No counterexample found", "반례를 찾지 못했습니다")
        if search.interrupted:
            title = tr(
                "Interrupted; no counterexample so far", "중단했습니다. 지금까지는 반례가 없습니다"
            )
        output.say(f"✓ {title}   {' · '.join(details)}", "green")
        return
    output.show(banner(search.verdict, *details))
    output.show(*evidence(search.failure, search.source.text, search.source.name))
    if number := search.case_id:
        output.say(
            tr(
                f"\n  Saved as case {number}, which the next submission tries first.",
                f"\n  {number}번 케이스로 저장했습니다. 다음 제출에서 가장 먼저 실행합니다.",
            ),
            "dim",
        )
        if search.traceable:
            output.say(why_hint(f"{file_arguments(file, lang)} --case {number}"))
            output.say(trace_hint(f"{search.problem} --case {number}"), "dim")
        output.say(rerun_hint(file, lang, f"--case {number}"), "dim")
