import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from judge.api import JudgeError
from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import (
    FailedSubmission,
    Lang,
    ProblemAndFile,
    SavedCaseId,
    given_input,
    option,
    problem_and_file,
)
from judge.cli.views.debugging import editor_notes, input_origin, trial
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Debugger, DebugSession


def command(
    arguments: ProblemAndFile,
    input_file: Annotated[
        Path | None,
        option(
            "--input -i",
            "FILE",
            "Use this input. Default: your latest counterexample, or else the first sample.",
            "이 입력을 씁니다. 생략하면 최근에 틀린 입력을, 그것도 없으면 첫 예제를 씁니다.",
        ),
    ] = None,
    submission: FailedSubmission = None,
    case: SavedCaseId = None,
    vscode: Annotated[
        bool,
        option(
            "--vscode",
            None,
            "Start no debugger: write the input file and a VS Code launch configuration.",
            "디버거를 띄우지 않고 입력 파일과 VS Code 실행 구성을 만듭니다.",
        ),
    ] = False,
    lang: Lang = None,
) -> int:
    problem, file = problem_and_file(arguments)
    terminal = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    given = given_input(input_file) if input_file else None
    with open_judge() as judge, Work() as work:
        session = judge.debug(
            problem,
            file,
            input=given,
            submission=submission,
            case=case,
            language=lang,
            vscode=vscode or not terminal,
            **work.control,
        )
    output.say(input_origin(session, case, input_file))
    output.show(*trial(session, file.name))
    output.warn(session.report.warnings)
    if session.report.verdict == "CE":
        return 1
    if session.debugger and not session.input_file:
        _start(session.debugger, session)
    else:
        output.say("")
        for line, style in editor_notes(session, no_terminal=not (terminal or vscode)):
            output.say(line, style)
    return 0


def _start(debugger: "Debugger", session: "DebugSession") -> None:
    output.say(f"\n{debugger.name}: {debugger.keys}\n", "cyan")
    # Ctrl-C is the debugger's. It would inherit SIG_IGN, but does not inherit a handler.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        code = subprocess.call(
            debugger.command, cwd=session.folder, env={**os.environ, **session.env}
        )
    finally:
        signal.signal(signal.SIGINT, before)
    if code:
        raise JudgeError(
            tr(
                f"{debugger.name} ended with exit code {code}. --vscode sets up an editor instead.",
                f"{debugger.name} 디버거가 종료 코드 {code}(으)로 끝났습니다. --vscode를 주면 "
                "편집기에서 디버깅할 수 있습니다.",
            )
        )
