"""Trying a solution on one input, and making all ready for a debugger. Nothing is started."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from judge.building.source import read_source
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.results import Report
from judge.grading.suite import Suite, Test, sample_tests
from judge.kit import Debugger
from judge.solving.debugging import editor
from judge.solving.debugging.staging import stage
from judge.solving.inputs import Input, given_test
from judge.solving.solution import judge_task
from judge.solving.styles import styled_task
from judge.text import tr


@dataclass(frozen=True, kw_only=True)
class DebugSession:
    report: Report
    """Of an ordinary run on the input. After a compile error, nothing has been prepared."""
    source: str
    language_name: str
    submission: int | None = None
    """The one whose failing input this is."""
    sample: bool
    """The input is the first sample."""
    debugger: Debugger | None = None
    """Run its `command` in `folder`, with `env` added. None if the language has no debugger."""
    folder: Path | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    input_file: Path | None = None
    """Written for an editor, if that was asked for or there is no command to run."""
    launch_file: Path | None = None
    """VS Code's ``launch.json``, if it was given the configuration "judge debug"."""


def prepare(
    engine: Engine,
    problem: str,
    path: Path,
    *,
    given: Input | None,
    language: str | None,
    workspace: Path,
    vscode: bool,
) -> DebugSession:
    source = read_source(path)
    guarded, task = styled_task(engine, problem, source, language, None)
    test = _sample(guarded) if given is None else given_test(guarded, given)
    graded = judge_task(engine, task, Suite((test,)))
    session = DebugSession(
        report=graded.report,
        source=source.text,
        language_name=task.language.name,
        sample=given is None,
    )
    if not graded.grader:
        return session
    engine.progress(tr("Building for the debugger", "디버깅용으로 컴파일 중"))
    if staged := stage(graded.grader, path, test.input()):
        target, debugger = staged
        session = replace(session, debugger=debugger, folder=target.folder, env=target.env)
        if debugger.command and not vscode:
            return session
    input_file = editor.input_file(workspace)
    if not (isinstance(given, Path) and given.resolve() == input_file.resolve()):
        editor.write_input(workspace, test.input())
    session = replace(session, input_file=input_file)
    if not (session.debugger and session.debugger.vscode):
        return session
    launch = {**session.debugger.vscode, "cwd": str(session.folder)}
    again = [problem, str(path), "--input", str(input_file), "--lang", task.language.id]
    return replace(session, launch_file=editor.write_launch(workspace, launch, again))


def _sample(guarded: GuardedProblem) -> Test:
    for test in sample_tests(guarded):
        return test
    raise RequestError(
        tr(
            f"{guarded.id} has no samples. Give an input with --input.",
            f"{guarded.id} 문제에는 예제가 없습니다. --input으로 입력을 주세요.",
        )
    )
