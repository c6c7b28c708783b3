"""What ``judge debug`` shows before the debugger starts, or in its place."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from judge.cli.views.verdicts import evidence, headline
from judge.text import tr

if TYPE_CHECKING:
    from rich.console import RenderableType

    from judge.api.results import DebugSession


def input_origin(session: DebugSession, case: int | None, file: Path | None) -> str:
    if session.sample:
        origin = tr("the first sample", "첫 번째 예제")
    elif number := session.submission:
        origin = tr(f"what submission {number} failed on", f"{number}번 제출이 틀린 입력")
    elif case:
        origin = tr(f"saved case {case}", f"저장된 {case}번 케이스")
    else:
        origin = "stdin" if file == Path("-") else str(file)
    return tr(f"Input: {origin}", f"입력: {origin}")


def trial(session: DebugSession, name: str) -> Iterator[RenderableType]:
    report, success = session.report, tr("Right on this input", "이 입력에서는 맞았습니다")
    yield headline(report, session.language_name, success=success)
    if report.failure:
        yield from evidence(report.failure, session.source, name)


def editor_notes(session: DebugSession, *, no_terminal: bool) -> Iterator[tuple[str, str]]:
    """Each line with its style."""
    debugger, language = session.debugger, session.language_name
    if not debugger:
        yield (
            tr(
                f"The judge starts no debugger for {language}.",
                f"{language} 디버거는 채점기가 띄워 주지 않습니다.",
            ),
            "",
        )
    elif not debugger.command:
        yield (
            tr(
                f"{debugger.name} was not found. Install it to debug here or in VS Code.",
                f"{debugger.name} 디버거가 없습니다. 터미널이나 VS Code에서 쓰려면 설치하세요.",
            ),
            "yellow",
        )
    elif no_terminal:
        yield (
            tr(
                f"This is not a terminal, so {debugger.name} was not started.",
                f"터미널이 아니어서 {debugger.name} 디버거를 띄우지 않았습니다.",
            ),
            "",
        )
    yield tr(f"Input file: {session.input_file}", f"입력 파일: {session.input_file}"), ""
    if debugger and (launch := session.launch_file):
        folder, extension = launch.parent.parent, debugger.extension
        yield tr(f"Launch configuration: {launch}", f"실행 구성: {launch}"), ""
        yield (
            tr(
                f'  In VS Code, open {folder}, choose "judge debug" in Run and Debug, and press F5.'
                f"\n  It needs the extension {extension}.",
                f'  VS Code에서 {folder} 폴더를 열고, 실행 및 디버그에서 "judge debug"를 고른 뒤 '
                f"F5를 누르세요.\n  {extension} 확장이 필요합니다.",
            ),
            "",
        )
    yield (
        tr(
            "  In another editor, redirect the program's input from the input file.",
            "  다른 편집기에서는 실행 설정에서 표준 입력을 이 입력 파일로 지정하세요.",
        ),
        "dim",
    )
