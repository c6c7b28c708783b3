"""Showing a long list or text a screen at a time, and reading no more of it than is shown."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, islice
from typing import TypeVar

import typer
from rich.console import RenderableType
from rich.segment import Segment, SegmentLines
from rich.text import Text

from judge.cli import output
from judge.cli.views.terminal import console, trimmed
from judge.text import tr

Row = TypeVar("Row")


def can_page() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def page(rows: Iterator[Row], lines: Callable[[list[Row]], Iterable[Text]]) -> None:
    """`lines` gives a heading and a line for each row. What was shown stays on the screen."""
    waiting: list[Row] = []
    while True:
        room = max(1, console().height - 2)
        waiting += islice(rows, max(0, room + 1 - len(waiting)))
        output.show_lines(lines(waiting[:room]))
        waiting = waiting[room:]
        if not waiting or not _wants_more():
            return


def read(items: Iterable[RenderableType]) -> None:
    """A long text, a screen at a time where somebody is there to turn the pages."""
    if not can_page():
        output.show(*items)
        return
    lines = [line for item in items for line in Segment.split_lines(trimmed(item).segments)]
    while lines:
        rows = accumulate(
            -(-Segment.get_line_length(each) // console().width) or 1 for each in lines
        )
        room = max(1, sum(used < console().height for used in rows))
        console().print(SegmentLines(lines[:room], new_lines=True), crop=False)
        lines = lines[room:]
        if lines and not _wants_more():
            return


def _wants_more() -> bool:
    prompt = tr("Space: more · q: quit", "스페이스: 더 보기 · q: 끝내기")
    console().print(Text(prompt, "reverse"), end="")
    try:
        typed = typer.getchar()
        # ㅂ is what the q key types while the keyboard is set to Korean.
        return typed not in ("\x1b", "") and not {"q", "Q", "ㅂ"} & set(typed)
    except EOFError:
        return False
    finally:
        print("\r" + " " * Text(prompt).cell_len + "\r", end="", flush=True)
