from typing import Annotated

from judge.building.source import read_source
from judge.cli import output
from judge.cli.judging import EveryTest, Strict, Watch, announced_target, exit_code, on_each_save
from judge.cli.options import Jobs, Json, Lang, ProblemAndFile, option
from judge.cli.progress import Progress
from judge.cli.views.documents import report_json
from judge.engine.engine import Workbench
from judge.grading.results import Verdict
from judge.history.scribe import Scribe
from judge.solving.solution import Target
from judge.solving.submitting import Options, Receipt, open_scribe, submit
from judge.study.exam_rules import refuse_during_exam
from judge.text import tr


def command(
    arguments: ProblemAndFile,
    lang: Lang = None,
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
    strict: Strict = False,
    watch: Watch = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> int:
    with open_scribe() as scribe, Workbench(jobs=jobs) as bench:
        target = announced_target(bench, arguments)
        options = Options(lang, every_test, not no_shrink, strict)

        def once() -> int:
            if watch:  # An editor's autosave would use up the exam's submissions.
                refuse_during_exam(target.guarded.id, "submit --watch")
            return _submit(bench, scribe, target, options, as_json)

        return on_each_save(target.file, once) if watch else once()


def _submit(
    bench: Workbench, scribe: Scribe, target: Target, options: Options, as_json: bool
) -> int:
    with Progress() as progress:
        source = read_source(target.file)
        stages = submit(bench, scribe, target.guarded, source, options, progress.update)
        receipt = next(stages)
        progress.clear()
        if not as_json:
            from judge.cli.views.verdicts import headline

            output.show(headline(receipt.report, receipt.task.language.name, receipt.id))
        receipt = next(stages)
    if as_json:
        output.write_json({"id": receipt.id, **report_json(receipt.report)})
    else:
        _show_details(target, receipt, options)
    output.warn(receipt.report.warnings)
    return exit_code(receipt.report.verdict, interrupted=receipt.interrupted)


def _show_details(target: Target, receipt: Receipt, options: Options) -> None:
    from judge.cli.views.verdicts import evidence, result_table, stream

    report, source, problem = receipt.report, receipt.task.source, target.guarded.problem
    if options.every_test and report.results:
        output.show("", result_table(report.results))
    if report.failure:
        output.show(*evidence(report.failure, source.text, source.name))
    elif report.stderr:
        output.show(*stream("stderr", report.stderr, 5))
    worth_tracing = report.verdict in (Verdict.WA, Verdict.RE) and not receipt.exam
    if worth_tracing and receipt.id and target.guarded.draws:
        trace = f"judge trace {problem.id} --submission {receipt.id}"
        output.say(
            tr(
                f"\n  Watch the right answer unfold:  {trace}",
                f"\n  정답이 나오는 과정 보기:  {trace}",
            ),
            "dim",
        )
