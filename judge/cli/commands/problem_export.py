from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import ProblemName, option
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
    with open_judge() as judge, Work() as work:
        done = judge.export_problem(problem, out, format=layout, **work.control)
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
