"""From a problem's name and a file to a verdict."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from judge.building.build import Rules
from judge.building.source import Source
from judge.engine.engine import Engine
from judge.engine.events import Built, Recognised, TestDone
from judge.errors import RequestError, cannot_read
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Graded, Task, judge
from judge.grading.suite import Suite, Test
from judge.kit import Format, Limits
from judge.settings import ExamProfile
from judge.solving.loose_tests import judge_loose
from judge.solving.recognition import recognise
from judge.text import tr

_NO_PROBLEMS_LIMITS = Limits(seconds=2, memory_mb=512)


def problem_of(
    engine: Engine, problem: str | None, file: Path, otherwise: str | None = None
) -> str:
    """The id of the problem that is named, or else of the one that the file's path means."""
    if problem is not None:
        return engine.problem(problem).id
    if not file.exists() and engine.registry.lookup(str(file)):
        raise RequestError(
            tr(
                f"Which file? Give it after the problem: {file} FILE",
                f"채점할 파일도 적어 주세요: {file} FILE",
            )
        )
    if listing := recognise(file.absolute(), engine.registry.lookup):
        engine.emit(Recognised(engine.problem(listing.id).id, str(listing.title)))
        return listing.id
    if otherwise:
        return otherwise
    if not file.exists():
        raise cannot_read(file, FileNotFoundError())
    raise RequestError(
        tr(
            f"Cannot tell which problem {file} is for. Name it before the file; "
            "judge list has them all.",
            f"{file}: 어느 문제의 풀이인지 알 수 없습니다. 파일 앞에 문제를 적어 주세요(목록: "
            "judge list).",
        ),
        "unknown-problem",
    )


def exam_rules(profile: ExamProfile) -> Rules:
    return Rules(True, profile.stack_mb or None, profile.banned_imports)


def make_task(
    engine: Engine,
    guarded: GuardedProblem | None,
    source: Source,
    language: str | None = None,
    profile: ExamProfile | None = None,
) -> Task:
    """With a profile, the rules are the exam's."""
    rules = exam_rules(profile) if profile else Rules()
    chosen = engine.language_for(source, language)
    task = Task(source, chosen, _NO_PROBLEMS_LIMITS, rules=rules, warm_build=engine.warm_build)
    if not guarded:
        return replace(task, loose=True)
    return replace(
        task,
        limits=guarded.problem.limits,
        problem=guarded.id,
        check=guarded.decide,
        loose=guarded.loose,
        in_cases=guarded.problem.style == "cases",
        free_spacing=isinstance(guarded.problem.format, Format),
    )


def judge_task(
    engine: Engine,
    task: Task,
    suite: Suite | Iterator[Test],
    *,
    every_test: bool = False,
    on_attempt: Callable[[Attempt], bool | None] = lambda attempt: None,
) -> Graded:
    """`judge`, with its events, and with what loose tests need."""
    once = partial(_with_events, engine, task, every_test, on_attempt)
    if task.loose and isinstance(suite, Suite):
        return judge_loose(task, suite, once)
    return once(suite)


def _with_events(
    engine: Engine,
    task: Task,
    every_test: bool,
    on_attempt: Callable[[Attempt], bool | None],
    suite: Suite | Iterator[Test],
) -> Graded:
    done = count(1)

    def built(grader: Grader) -> None:
        engine.emit(Built(task.language.id, grader.program.toolchain))

    def attempted(attempt: Attempt) -> bool | None:
        if isinstance(suite, Suite):
            engine.emit(TestDone(attempt.result, next(done), len(suite.tests)))
        return on_attempt(attempt)

    engine.progress(tr("Building", "컴파일 중"))
    runner, settings = engine.runner, engine.settings
    return judge(
        task, suite, runner, settings, every_test=every_test, on_built=built, on_attempt=attempted
    )
