"""Stepping through a trace by key, on the terminal's alternate screen."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import typer
from rich.console import Group
from rich.text import Text

from judge.cli.views.boards import frame_lines
from judge.cli.views.terminal import console, text
from judge.pages.boards import left_out
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Recording

_FAR = 10**9
# Each key as a letter, as terminals send it, and as the Windows console does. The Hangul letters
# are the same keys under a Korean input method.
_MOVES = {
    1: (" ", "\r", "\n", "n", "l", "j", "ㅜ", "\x1b[C", "\x1bOC", "\x1b[B", "\xe0M", "\xe0P"),
    -1: ("\x7f", "\b", "p", "h", "k", "ㅔ", "\x1b[D", "\x1bOD", "\x1b[A", "\xe0K", "\xe0H"),
    10: ("\x1b[6~", "\xe0Q"),
    -10: ("\x1b[5~", "\xe0I"),
    _FAR: ("G", "\x1b[F", "\x1bOF", "\x1b[4~", "\xe0O"),
    -_FAR: ("g", "\x1b[H", "\x1bOH", "\x1b[1~", "\xe0G"),
}
_QUIT = ("q", "Q", "ㅂ", "\x1b", "")


def step_through(recording: Recording) -> None:
    moves = {key: move for move, keys in _MOVES.items() for key in keys}
    at, last = 0, len(recording.frames) - 1
    with console().screen() as screen:
        while True:
            lines = frame_lines(recording, at, console().width, plain=False)
            screen.update(Group(_keys(), *lines, *(_ending(recording) if at == last else ())))
            try:
                typed = typer.getchar()
            except EOFError:
                return
            # Keys that are held down or typed quickly arrive together.
            # On Windows, the number pad and VS Code's terminal begin with \x00 instead of \xe0.
            typed = typed.replace("\x00", "\xe0")
            for key in re.findall(r"\x1b[\[O][0-9;]*.|\xe0.|.", typed, re.DOTALL) or [""]:
                if key in _QUIT:
                    return
                at = max(0, min(last, at + moves.get(key, 0)))


def _keys() -> Text:
    return text(
        tr(
            "← → step · PgUp PgDn ten · Home End · q quits · underlined: changed",
            "← → 한 단계 · PgUp PgDn 열 단계 · Home End · q 끝내기 · 밑줄: 바뀐 칸",
        ),
        "dim",
    )


def _ending(recording: Recording) -> list[Text]:
    answer = " ".join(recording.answer[:200].split())
    return [Text(), text(left_out(recording) or f"{tr('Answer', '정답')}: {answer}", "green")]
