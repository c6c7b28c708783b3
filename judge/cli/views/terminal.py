"""The console, and the few pieces that every terminal view is built from."""

from functools import cache

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from judge.pages.inert import inert


@cache
def console(*, stderr: bool = False) -> Console:
    """Nothing printed through it is read as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def trimmed(item: RenderableType) -> Segments:
    """The item without the spaces that pad its lines, which would be copied along with them."""
    if isinstance(item, Segments):
        return item
    segments: list[Segment] = []
    for line in console().render_lines(item, pad=False):
        while line and not (line[-1].style and line[-1].style.bgcolor):
            last = line.pop()
            if kept := last.text.rstrip(" "):
                line.append(Segment(kept, last.style))
                break
        segments += [*line, Segment.line()]
    return Segments(segments)


def verbatim(block: Text) -> Segments:
    """Fit to be pasted: not wrapped or trimmed, and with its tabs."""
    block.highlight_regex(r"(?m)[ \t]+$", "underline")
    return Segments(list(block.render(console(), end="\n")))


def text(value: object, style: str = "") -> Text:
    """Any value as inert, styled text."""
    return Text(inert(str(value)), style)


def verdict_style(verdict: str | None) -> str:
    return {"AC": "green", "WA": "red", "RE": "magenta", None: "dim"}.get(verdict, "yellow")


def verdict_text(verdict: str | None) -> Text:
    return text(verdict or "?", verdict_style(verdict))


def table(*headings: str, right: tuple[int, ...] = ()) -> Table:
    """A borderless table; `right` lists the columns to align right."""
    result = Table(box=None, pad_edge=False, header_style="bold", show_header=any(headings))
    for number, heading in enumerate(headings):
        result.add_column(heading, justify="right" if number in right else "left", overflow="fold")
    return result
