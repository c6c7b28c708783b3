from pathlib import Path
from typing import Annotated, Any

from judge.building.source import read_source
from judge.cli import output
from judge.cli.judging import EveryTest, Strict, Watch, announced_target, exit_code, on_each_save
from judge.cli.options import Jobs, Json, Lang, ProblemAndFile, option
from judge.cli.progress import Progress
from judge.cli.views.documents import report_json
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task
from judge.grading.suite import Test
from judge.kit import Limits
from judge.solving import trying
from judge.solving.solution import make_task, strict_rules
from judge.text import tr

_DEFAULT_LIMITS = Limits(seconds=2, memory_mb=512)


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
    folder: Annotated[
        Path | None,
        option(
            "--tests",
            "DIR",
            "Try a folder of *.in with *.ans or *.out.",
            "*.in과 *.ans(*.out)가 든 폴더로 실행합니다.",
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
    lang: Lang = None,
    every_test: EveryTest = False,
    strict: Strict = False,
    watch: Watch = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> int:
    if input_file and folder:
        raise RequestError(
            tr("Give --input or --tests, not both.", "--input과 --tests는 함께 쓸 수 없습니다.")
        )
    with Workbench(jobs=jobs) as bench:
        file, guarded, exam = Path(arguments[-1]), None, None
        if not folder or len(arguments) > 1:
            from judge.study.exam_rules import running_exam

            guarded = announced_target(bench, arguments).guarded
            exam = running_exam(guarded.id)
        profile = exam.profile if exam else bench.settings.exam if strict else None
        tests = _tests(guarded, input_file, folder, in_exam=exam is not None) if guarded else []

        def once() -> int:
            source = read_source(file)
            if guarded:
                task = make_task(bench, guarded, source, lang, profile)
            else:
                language = bench.language_for(source, lang)
                task = Task(source, language, _DEFAULT_LIMITS, rules=strict_rules(profile))
            task = trying.with_limits(task, seconds, memory_mb)
            with Progress() as progress:
                options: dict[str, Any] = {
                    "every_test": every_test or not folder,
                    "progress": progress.update,
                }
                if folder and not guarded:
                    trial = trying.try_folder(bench, task, folder, **options)
                else:
                    trial = trying.try_out(bench, task, tests, **options)
            if as_json:
                output.write_json({**report_json(trial.report), "output": trial.output})
            else:
                _show(trial, task, listed=every_test or 1 < trial.report.tests_total <= 12)
            output.warn(trial.report.warnings)
            return exit_code(trial.report.verdict)

        return on_each_save(file, once) if watch else once()


def _tests(
    guarded: GuardedProblem, input_file: Path | None, folder: Path | None, *, in_exam: bool
) -> list[Test]:
    if folder:
        return trying.tests_in(folder, guarded)
    if input_file:
        return [trying.given_test(guarded, input_file, with_answer=not in_exam)]
    return trying.samples(guarded)


def _show(trial: trying.Trial, task: Task, *, listed: bool) -> None:
    from judge.cli.views.verdicts import evidence, headline, result_table, stream

    report = trial.report
    output.show(headline(report, task.language.name))
    if listed and report.results:
        output.show("", result_table(report.results))
    if report.failure:
        output.show(*evidence(report.failure, task.source.text, task.source.name))
        return
    if trial.output is not None:
        output.show(*stream(tr("Output", "출력"), trial.output, 200))
    if report.stderr:
        output.show(*stream("stderr", report.stderr, 40))
