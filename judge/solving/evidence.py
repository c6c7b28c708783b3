"""Making a failure as useful as it can be. None of this changes a verdict."""

from dataclasses import dataclass, replace

from judge.building.selection import find_language
from judge.engine.engine import Engine
from judge.engine.events import Shrunk
from judge.errors import JudgeError, RequestError
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Graded, Task, judge
from judge.grading.lock import confirm_reference
from judge.grading.results import Report, Verdict, token_count
from judge.grading.suite import Suite
from judge.solving.jobs import stopped_early
from judge.text import joined, tr

_MOST_CALLED_TOKENS = 5000


@dataclass(frozen=True)
class Evidence:
    report: Report
    interrupted: bool = False


def find_evidence(
    engine: Engine, task: Task, graded: Graded, guarded: GuardedProblem | None, seconds: float = 0
) -> Evidence:
    """With a problem, the failing input is shrunk for up to `seconds`. Without, it stays."""
    found = _evidence(engine, task, graded, guarded, seconds)
    failure = found.report.failure
    if task.calls and failure and failure.input and failure.size <= _MOST_CALLED_TOKENS:
        failure = replace(failure, calls=task.calls(failure.input))
        return replace(found, report=replace(found.report, failure=failure))
    return found


def _evidence(
    engine: Engine, task: Task, graded: Graded, guarded: GuardedProblem | None, seconds: float
) -> Evidence:
    report, grader, failed = graded.report, graded.grader, graded.failed
    if not (grader and failed and report.failure):
        return Evidence(report)
    # A small input says nothing about a time-out or a memory overrun.
    if failed.verdict not in (Verdict.WA, Verdict.RE) or failed.outcome.exceeded:
        advice = _pypy_advice(engine, task, failed)
        message = joined("\n", filter(None, [report.failure.message, advice]))
        return Evidence(replace(report, failure=replace(report.failure, message=message)))
    if guarded:
        return _shrunk(engine, guarded, grader, failed, report, seconds)
    if failed.verdict is Verdict.RE:
        from judge.grading.counterexample import with_sanitizers

        engine.progress(tr("Looking for the cause", "원인을 찾는 중"))
        failure = with_sanitizers(grader, failed, report.failure, engine.settings)
        report = replace(report, failure=failure)
    return Evidence(report)


def _shrunk(
    engine: Engine,
    guarded: GuardedProblem,
    grader: Grader,
    failed: Attempt,
    report: Report,
    seconds: float,
) -> Evidence:
    """Cancelling, or a fault of the problem's, keeps the best so far."""
    from judge.grading.counterexample import Counterexample

    search, interrupted = Counterexample(guarded, grader, failed), False
    best = search.text

    def show() -> None:
        nonlocal best
        if search.text != best:
            best = search.text
            engine.emit(Shrunk(search.failure()))
        size = token_count(best)
        label = tr(f"Shrinking: {size:,} values; runs:", f"반례 줄이는 중: 값 {size:,}개, 실행")
        engine.progress(label, search.runs)

    search.on_run = show
    try:
        show()
        confirm_reference(guarded)
        search.shrink(seconds * engine.settings.time_scale)
        engine.progress(tr("Looking for the cause", "원인을 찾는 중"))
        search.diagnose(engine.settings)
    except KeyboardInterrupt:
        interrupted = True
    except JudgeError as error:
        report = stopped_early(report, error)
    return Evidence(replace(report, failure=search.failure()), interrupted)


def under_pypy(engine: Engine, task: Task, suite: Suite) -> Graded | None:
    """A Python solution judged by PyPy, if there is one that works."""
    if task.language.id != "python":
        return None
    try:
        pypy = find_language("pypy", engine.registry.languages(built_in_only=True))
        return judge(replace(task, language=pypy), suite, engine.runner, engine.settings)
    except (RequestError, JudgeError):
        return None


def _pypy_advice(engine: Engine, task: Task, failed: Attempt) -> str:
    again = (
        under_pypy(engine, task, Suite((failed.test,))) if failed.verdict is Verdict.TLE else None
    )
    if not again or again.report.verdict is not Verdict.AC:
        return ""
    ms = again.report.time_ms
    return tr(
        f"PyPy passes this test in {ms} ms. Try: --lang pypy",
        f"PyPy로는 이 테스트를 {ms} ms에 통과합니다. --lang pypy로 제출해 보세요.",
    )
