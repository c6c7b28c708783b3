"""From a command's arguments to something to judge."""

from dataclasses import dataclass
from pathlib import Path

from judge.building.build import Rules
from judge.building.source import Source
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task
from judge.settings import ExamProfile
from judge.solving.recognition import recognise
from judge.text import tr


@dataclass(frozen=True)
class Target:
    guarded: GuardedProblem
    file: Path
    guessed: bool
    """The problem was read from the path, so the user should be told which it is."""


def find_target(bench: Workbench, arguments: list[str]) -> Target:
    """From ``PROBLEM FILE`` or ``FILE``."""
    if len(arguments) > 2:
        raise RequestError(
            tr(
                f"Expected [PROBLEM] FILE, got {len(arguments)} arguments. "
                "Put quotes around a name with spaces.",
                f"[PROBLEM] FILE 자리에 인자가 {len(arguments)}개 왔습니다. "
                "공백이 든 이름은 따옴표로 감싸세요.",
            )
        )
    file = Path(arguments[-1])
    if len(arguments) == 2:
        return Target(bench.problem(arguments[0]), file, guessed=False)
    if not file.exists() and bench.registry.lookup(arguments[0]):
        raise RequestError(
            tr(
                f"Which file? Give it after the problem: {file} FILE",
                f"채점할 파일도 적어 주세요: {file} FILE",
            )
        )
    if listing := recognise(file.absolute(), bench.registry.lookup):
        return Target(bench.problem(listing.id), file, guessed=True)
    if not file.exists():
        raise RequestError(tr(f"No such file: {file}", f"파일이 없습니다: {file}"))
    raise RequestError(
        tr(
            f"Cannot tell which problem {file} is for. Name it before the file; "
            "judge list has them all.",
            f"{file}: 어느 문제의 풀이인지 알 수 없습니다. 파일 앞에 문제를 적어 주세요(목록: "
            "judge list).",
        )
    )


def make_task(
    bench: Workbench,
    guarded: GuardedProblem,
    source: Source,
    language: str | None = None,
    profile: ExamProfile | None = None,
) -> Task:
    chosen = bench.language_for(source, language)
    return Task(
        source, chosen, guarded.problem.limits, guarded.id, guarded.decide, strict_rules(profile)
    )


def strict_rules(profile: ExamProfile | None) -> Rules:
    """The exam's rules, or the usual forgiving ones where there is no profile."""
    return Rules(True, profile.stack_mb or None, profile.banned_imports) if profile else Rules()
