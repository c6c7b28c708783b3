"""What ``judge debug`` shows before the debugger starts, or in its place."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from judge.cli import output
from judge.cli.views.verdicts import evidence, headline
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import DebugSession


def show_trial(session: DebugSession, name: str, case: int | None, file: Path | None) -> None:
    if session.sample:
        origin = tr("the first sample", "첫 번째 예제")
    elif number := session.submission:
        origin = tr(f"what submission {number} failed on", f"{number}번 제출이 틀린 입력")
    elif case:
        origin = tr(f"saved case {case}", f"저장된 {case}번 케이스")
    else:
        origin = "stdin" if file == Path("-") else str(file)
    output.say(tr(f"Input: {origin}", f"입력: {origin}"))
    report, success = session.report, tr("Right on this input", "이 입력에서는 맞았습니다")
    output.show(headline(report, session.language_name, success=success))
    if report.failure:
        output.show(*evidence(report.failure, session.source, name))
    output.warn(report.warnings)


def show_editor_files(session: DebugSession, *, no_terminal: bool) -> None:
    debugger, language = session.debugger, session.language_name
    output.say("")
    if not debugger:
        output.say(
            tr(
                f"The judge starts no debugger for {language}.",
                f"{language} 디버거는 채점기가 띄워 주지 않습니다.",
            )
        )
    elif not debugger.command:
        output.say(
            tr(
                f"{debugger.name} was not found. Install it to debug here or in VS Code.",
                f"{debugger.name} 디버거가 없습니다. 터미널이나 VS Code에서 쓰려면 설치하세요.",
            ),
            "yellow",
        )
    elif no_terminal:
        output.say(
            tr(
                f"This is not a terminal, so {debugger.name} was not started.",
                f"터미널이 아니어서 {debugger.name} 디버거를 띄우지 않았습니다.",
            )
        )
    output.say(tr(f"Input file: {session.input_file}", f"입력 파일: {session.input_file}"))
    if debugger and (launch := session.launch_file):
        folder, extension = launch.parent.parent, debugger.extension
        output.say(tr(f"Launch configuration: {launch}", f"실행 구성: {launch}"))
        output.say(
            tr(
                f'  In VS Code, open {folder}, choose "judge debug" in Run and Debug, and press F5.'
                f"\n  It needs the extension {extension}.",
                f'  VS Code에서 {folder} 폴더를 열고, 실행 및 디버그에서 "judge debug"를 고른 뒤 '
                f"F5를 누르세요.\n  {extension} 확장이 필요합니다.",
            )
        )
    output.say(
        tr(
            "  In another editor, redirect the program's input from the input file.",
            "  다른 편집기에서는 실행 설정에서 표준 입력을 이 입력 파일로 지정하세요.",
        ),
        "dim",
    )
