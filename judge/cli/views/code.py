"""Source code: highlighted, numbered and inert."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import PurePath

from rich.cells import chop_cells
from rich.style import Style
from rich.syntax import ANSISyntaxTheme, Syntax
from rich.text import Text

from judge.history.records import Submission
from judge.inert import inert
from judge.study.records import source_text

# The terminal's own colours, which suit a light background as well as a dark one.
_COLOURS: dict[tuple[str, ...], str] = {
    ("Comment",): "bright_black",
    ("Comment", "Preproc"): "magenta",
    ("Comment", "PreprocFile"): "yellow",
    ("Keyword",): "magenta",
    ("Keyword", "Type"): "cyan",
    ("Operator", "Word"): "magenta",
    ("Name", "Builtin"): "cyan",
    ("Name", "Class"): "blue",
    ("Name", "Function"): "blue",
    ("Literal", "Number"): "yellow",
    ("Literal", "String"): "yellow",
}
_LEXERS = {"pypy": "python"}
"""A language's id names its lexer, but Pygments means PyPy's log files by this one."""
_LONGEST_HIGHLIGHTED = 40_000
"""Characters. Some lexers take quadratic time over generated code."""


def highlighted(submission: Submission, most: int | None = None) -> list[Text]:
    """The lines of the source, or of its first `most` characters."""
    code = inert(source_text(submission)[:most]).removesuffix("\n").expandtabs(4)
    if len(code) > _LONGEST_HIGHLIGHTED:
        return [Text(line) for line in code.split("\n")]
    theme = ANSISyntaxTheme({token: Style(color=name) for token, name in _COLOURS.items()})
    language = submission.summary.language
    syntax = Syntax(code, _LEXERS.get(language, language), theme=theme)
    if syntax.lexer is None:
        syntax = Syntax(code, PurePath(submission.summary.file).suffix[1:], theme=theme)
    return list(syntax.highlight(code).split("\n", allow_blank=True))[: code.count("\n") + 1]


def guttered(gutter: Text, line: Text, width: int | None) -> Iterator[Text]:
    """A line beside its gutter, folded under itself where it is wider than `width`."""
    room = max(10, width - gutter.cell_len) if width else None
    parts = [line]
    if room and line.cell_len > room:
        parts = list(line.divide(list(accumulate(map(len, chop_cells(line.plain, room))))[:-1]))
    for at, part in enumerate(parts):
        whole = Text.assemble(" " * gutter.cell_len if at else gutter, part)
        whole.rstrip()
        yield whole


def source_lines(submission: Submission, width: int | None) -> Iterator[Text]:
    """With the line at fault marked."""
    lines, failure = highlighted(submission), submission.report.failure
    digits = len(str(len(lines)))
    for number, line in enumerate(lines, 1):
        mark, style = ("›", "bold red") if failure and failure.line == number else (" ", "dim")
        yield from guttered(Text(f"{mark} {number:{digits}} │ ", style), line, width)
