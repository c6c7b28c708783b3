import shlex
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from judge.authoring.locking import named_problems
from judge.cli import output
from judge.cli.options import ProblemName, option
from judge.cli.progress import Progress
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.fresh_folder import fresh_folder
from judge.grading.suite import fixed_suite
from judge.interchange.kattis import writing as kattis
from judge.interchange.oj import writing as oj
from judge.study.exam_rules import refuse_during_exam
from judge.text import plural, tr


class Layout(StrEnum):
    oj = "oj"
    kattis = "kattis"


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
        Layout,
        option(
            "--format",
            "oj|kattis",
            "A test folder for oj, or a Kattis problem package.",
            "oj용 테스트 폴더 또는 Kattis 문제 패키지입니다.",
        ),
    ] = Layout.oj,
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
        [guarded], label = named, tr("Exporting", "내보내는 중")
        progress.update(label)
        with fresh_folder(out):
            suite, remarks = fixed_suite(guarded), []
            if layout is Layout.oj:
                warnings, trial = oj.write_folder(guarded, suite, out), oj.command(guarded, out)
            else:
                languages, on_test = bench.registry.languages(), partial(progress.update, label)
                package = kattis.Package(guarded, suite, languages, out, on_test)
                package.write()
                warnings, remarks = package.warnings, [_limits(package)]
                trial = f"cd {shlex.quote(out.as_posix())} && bt validate && bt run -G"
    output.warn(warnings)
    count = len(suite.tests)
    output.say(
        tr(
            f"Wrote {guarded.id}, with {plural(count, 'test')}, to {out}",
            f"{guarded.id} 문제와 테스트 {count}개를 내보냈습니다: {out}",
        )
    )
    for line in (*remarks, tr(f"Try it: {trial}", f"확인하기: {trial}")):
        output.say(f"  {line}", "dim")


def _limits(package: kattis.Package) -> str:
    given, base = package.limits, package.guarded.problem.limits
    line = tr(
        f"Limits for every language: {given.seconds:g} s, {given.memory_mb} MB",
        f"모든 언어의 제한: {given.seconds:g}초, {given.memory_mb} MB",
    )
    if (given.seconds, given.memory_mb) == (base.seconds, base.memory_mb):
        return line
    return line + tr(
        f" (here, C++ gets {base.seconds:g} s, {base.memory_mb} MB)",
        f" (이 채점기의 C++ 제한은 {base.seconds:g}초, {base.memory_mb} MB)",
    )
