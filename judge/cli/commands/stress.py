import random
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated

from judge.building.source import read_source
from judge.cli import output
from judge.cli.judging import announced_target, exit_code
from judge.cli.options import Jobs, Json, Lang, ProblemAndFile, Seed, Size, option
from judge.cli.progress import Progress
from judge.cli.views.documents import failure_json
from judge.engine.engine import Workbench
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task
from judge.grading.stress import stress_tests
from judge.grading.suite import Test
from judge.solving.solution import make_task
from judge.solving.stressing import Search, stress
from judge.solving.trying import given_test
from judge.study.exam_rules import refuse_during_exam
from judge.text import plural, tr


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
    jobs: Jobs = None,
    as_json: Json = False,
) -> int:
    seed = random.randrange(1_000_000) if seed is None else seed
    limit = seconds if seconds is not None else float("inf") if count else 10.0
    with Workbench(jobs=jobs) as bench, Progress() as progress:
        target = announced_target(bench, arguments)
        guarded = target.guarded
        refuse_during_exam(guarded.id, "stress")
        guarded.require("solve")
        task = make_task(bench, guarded, read_source(target.file), lang)
        tests: Iterable[Test]
        if input_file:
            tests = [given_test(guarded, input_file, with_answer=True)]
        else:
            guarded.require("generate")
            tests = islice(stress_tests(guarded, seed, size), count)
        search = stress(bench, guarded, task, tests, limit, progress.update)
    if as_json:
        output.write_json(
            {
                "problem": guarded.id,
                "language": task.language.id,
                "verdict": search.verdict,
                "cases_tried": search.cases_tried,
                "seconds": round(search.seconds, 3),
                "seed": seed,
                "failure": failure_json(search.failure),
                "warnings": search.warnings,
                "case_id": search.case_id,
                "interrupted": search.interrupted,
            }
        )
    else:
        _show(search, guarded, task, None if input_file else seed)
    output.warn(search.warnings)
    return exit_code(search.verdict, interrupted=search.interrupted)


def _show(search: Search, guarded: GuardedProblem, task: Task, seed: int | None) -> None:
    from judge.cli.views.verdicts import banner, evidence

    tried, spent = search.cases_tried, search.seconds
    effort = tr(
        f"{plural(tried, 'case')} in {spent:.1f} s", f"{spent:.1f}초 동안 케이스 {tried:,}개"
    )
    details = [guarded.id, task.language.name]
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
    output.show(*evidence(search.failure, task.source.text, task.source.name))
    if number := search.case_id:
        output.say(
            tr(
                f"\n  Saved as case {number}, which the next submission tries first.",
                f"\n  {number}번 케이스로 저장했습니다. 다음 제출에서 가장 먼저 실행합니다.",
            ),
            "dim",
        )
        if guarded.draws:
            trace = f"judge trace {guarded.id} --case {number}"
            output.say(
                tr(
                    f"  Watch the right answer unfold:  {trace}",
                    f"  정답이 나오는 과정 보기:  {trace}",
                ),
                "dim",
            )
