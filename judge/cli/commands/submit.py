from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from judge.api.events import Decided, Event
from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import (
    EveryTest,
    Jobs,
    Json,
    Lang,
    ProblemAndFile,
    Strict,
    Style,
    Watch,
    option,
    problem_and_file,
)
from judge.cli.views import verdicts
from judge.cli.views.verdicts import evidence, headline, result_table, stream
from judge.cli.watching import on_each_save

if TYPE_CHECKING:
    from judge.api.results import SubmitResult


def command(
    arguments: ProblemAndFile,
    lang: Lang = None,
    style: Style = None,
    every_test: EveryTest = False,
    no_shrink: Annotated[
        bool,
        option(
            "--no-shrink",
            None,
            "Show the failing test as it is.",
            "틀린 테스트를 줄이지 않고 그대로 보여 줍니다.",
        ),
    ] = False,
    no_sweep: Annotated[
        bool,
        option(
            "--no-sweep",
            None,
            "Skip the hundreds of small inputs that follow the tests.",
            "테스트 뒤에 작은 입력 수백 개로 확인하는 단계를 건너뜁니다.",
        ),
    ] = False,
    strict: Strict = False,
    watch: Watch = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> int:
    problem, file = problem_and_file(arguments)

    def show_verdict(event: Event) -> None:
        if isinstance(event, Decided) and not as_json:
            output.show(headline(event.report, event.language_name, event.id, swept=event.swept))

    def once() -> int:
        with Work(show_verdict) as work:
            result = judge.submit(
                problem,
                file,
                language=lang,
                style=style,
                every_test=every_test,
                shrink=not no_shrink,
                sweep=not no_sweep,
                strict=strict,
                autosave=watch,
                **work.control,
            )
        output.write_json(result.to_json()) if as_json else _show_details(
            result, every_test, file, lang
        )
        output.warn(result.warnings)
        return work.exit_code(result.verdict)

    with open_judge(jobs, watch=watch) as judge:
        return on_each_save(file, once) if watch else once()


def _show_details(result: "SubmitResult", listed: bool, file: Path, lang: str | None) -> None:
    if listed and result.results:
        output.show("", result_table(result.results))
    if result.failure:
        output.show(*evidence(result.failure, result.source.text, result.source.name))
    elif result.stderr:
        output.show(*stream("stderr", result.stderr, 5))
    if result.id and result.failure and result.failure.input:
        stored = f"--submission {result.id}"
        output.say("")
        if result.traceable:
            output.say(verdicts.why_hint(stored))
            output.say(verdicts.trace_hint(f"{result.problem} {stored}"), "dim")
        output.say(verdicts.rerun_hint(file, lang, stored), "dim")
