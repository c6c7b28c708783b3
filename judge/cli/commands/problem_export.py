from pathlib import Path
from typing import Annotated

from judge.authoring.locking import named_problems
from judge.cli import output
from judge.cli.options import ProblemName, option
from judge.cli.progress import Progress
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.interchange.exporting import export_problem
from judge.study.exam_rules import refuse_during_exam
from judge.text import plural, tr


def command(
    problem: ProblemName,
    out: Annotated[
        Path,
        option(
            "--out",
            "DIR",
            "The folder to write, which must be new or empty.",
            "내보낼 폴더입니다. 아직 없거나 비어 있어야 합니다.",
        ),
    ],
    layout: Annotated[
        str,
        option(
            "--format",
            "FORMAT",
            "oj (a test folder), kattis (a problem package), or one that a plugin adds.",
            "oj(테스트 폴더), kattis(문제 패키지) 또는 플러그인이 추가한 형식입니다.",
        ),
    ] = "oj",
) -> None:
    with Workbench() as bench, Progress() as progress:
        named = named_problems(bench, problem)
        for guarded in named:
            refuse_during_exam(guarded.id, "problem export")
        if len(named) != 1:
            raise RequestError(
                tr(
                    f"{problem} holds {plural(len(named), 'problem')}. Name one by its id.",
                    f"{problem}에는 문제가 {len(named)}개 있습니다. 하나를 id로 지정하세요.",
                )
            )
        done = export_problem(named[0], bench.registry, layout, out, progress.update)
    output.warn(done.warnings)
    output.say(
        tr(
            f"Wrote {done.problem}, with {plural(done.tests, 'test')}, to {out}",
            f"{done.problem} 문제와 테스트 {done.tests}개를 내보냈습니다: {out}",
        )
    )
    trial = [tr(f"Try it: {done.command}", f"확인하기: {done.command}")] if done.command else []
    for line in (*done.remarks, *trial):
        output.say(f"  {line}", "dim")
