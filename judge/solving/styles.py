"""Which style a solution is in, and the problem and the task as that style has them."""

import re
from dataclasses import replace
from functools import partial

from judge.building.build import CompileFailure
from judge.building.source import Source
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task, prepare
from judge.grading.suite import sample_tests
from judge.kit import Format, Language
from judge.kit.calls import FIXED_MAIN, Harness, Interface, calls_in, interface_of
from judge.kit.cases import apart
from judge.kit.styles import styles_of
from judge.settings import ExamProfile
from judge.solving.solution import make_task
from judge.text import tr

_QUOTED_HASH = r"""["'] *#|\\n#"""
_NUMBERED = r"""#%d|#\{|["']#["'] *(<<|\+|,) *\w"""


def in_style(engine: Engine, guarded: GuardedProblem, style: str) -> GuardedProblem:
    """``plain`` is the problem as it is written, which may be in cases already."""
    offered = styles_of(guarded.problem)
    if style in ("plain", offered[0]):
        return guarded
    if style not in offered:
        raise RequestError(
            tr(
                f"{guarded.id} has no style '{style}'. It has: {', '.join(offered)}",
                f"{guarded.id} 문제에는 '{style}' 방식이 없습니다. 가능한 방식: "
                f"{', '.join(offered)}",
            ),
            "unsupported",
        )
    from judge.grading.grouped import GroupedProblem

    return GroupedProblem(guarded, engine.settings)


def exam_style(guarded: GuardedProblem, wanted: str) -> str:
    """An exam of functions has its first problem in cases."""
    offered = styles_of(guarded.problem)
    return wanted if wanted in offered or wanted == "plain" else offered[-1]


def harness_of(language: Language) -> Harness:
    if language.harness is None:
        raise RequestError(
            tr(
                f"{language.name} has no style 'functions'. Use C++, Java or Python.",
                f"{language.name}: 'functions' 방식은 C++, Java, Python에서만 쓸 수 있습니다.",
            ),
            "unsupported",
        )
    return language.harness


def styled_task(
    engine: Engine,
    problem: str,
    source: Source,
    language: str | None,
    style: str | None,
    profile: ExamProfile | None = None,
) -> tuple[GuardedProblem, Task]:
    """Without a `style`, it is worked out. An exam's own goes before either."""
    own = engine.problem(problem)
    task = make_task(engine, own, source, language, profile)
    if FIXED_MAIN in source.text[:200] and (harness := task.language.harness):
        raise RequestError(
            tr(
                f"{source.name} is the fixed main program. Give {harness.user_file} instead.",
                f"{source.name}: 고정된 메인 프로그램입니다. {harness.user_file} 파일을 주세요.",
            )
        )
    if profile and profile.style:
        style = exam_style(own, profile.style)
    style = style or _worked_out(engine, own, task)
    guarded = in_style(engine, own, style)
    if guarded is not own:
        task = make_task(engine, guarded, source, task.language.id, profile)
    if style == "functions":
        harness_of(task.language)
        rules = replace(task.rules, interface=interface_of(own.problem.format))
        task = replace(task, rules=rules, calls=partial(_calls, own, guarded))
    return guarded, task


def _worked_out(engine: Engine, own: GuardedProblem, task: Task) -> str:
    """Only a source that might print ``#x`` costs a run. One that passes a sample is plain."""
    offered, text = styles_of(own.problem), task.source.text
    interface = interface_of(own.problem.format) if "functions" in offered else None
    if interface and _only_functions(task, interface):
        return "functions"
    if len(offered) == 1 or not re.search(_QUOTED_HASH, text):
        return offered[0]
    samples = sample_tests(own)
    if not samples or (samples[0].answer or str)().startswith("#"):
        return "plain"
    grader = prepare(task, engine.runner, engine.settings)
    if not isinstance(grader, CompileFailure):
        # On an input of the other style, a program may well loop or wait for ever.
        seconds = min(grader.limits.seconds, 2 * engine.settings.time_scale)
        grader = replace(grader, limits=replace(grader.limits, seconds=seconds))
        grouped = sample_tests(in_style(engine, own, "cases"))[0]
        plainly, in_cases = grader.attempt(samples[0]), grader.attempt(grouped)
        if not plainly.failed:
            return "plain"
        if re.search(rb"(?m)^# ?1\b", in_cases.outcome.stdout):
            return "cases"
        if in_cases.outcome.stdout.strip():
            return "plain"
    return "cases" if re.search(_NUMBERED, text) else "plain"


def _only_functions(task: Task, interface: Interface) -> bool:
    language = task.language
    code = re.sub(language.literals or "$^", " ", task.source.text)
    named = (re.search(rf"\b{each.name}\s*\(", code) for each in interface.functions)
    harness = language.harness
    return harness is not None and not re.search(harness.whole_program, code) and any(named)


def _calls(own: GuardedProblem, grouped: GuardedProblem, text: str) -> str:
    """An input as the calls that it makes, each with what it should return."""
    format, lines = own.problem.format, []
    assert isinstance(format, Format)
    for case in apart(grouped.problem, text):
        answers = iter(own.answer(case).splitlines())
        for function, call in calls_in(format, case):
            answer = next(answers, "") if function.returns else ""
            if function.returns == "list":
                answer = f"[{', '.join(answer.split())}]"
            lines.append(f"{call} → {answer}" if answer else call)
    return "\n".join(lines) + "\n"
