"""Source code: highlighted, inert, and compared."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from rich.style import Style
from rich.syntax import ANSISyntaxTheme, Syntax
from rich.text import Text

from judge.pages.inert import inert

if TYPE_CHECKING:
    from judge.api.results import Submission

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
    return coloured(submission.text[:most], submission.language, submission.summary.file)


def coloured(source: str, language: str, file: str = "") -> list[Text]:
    code = inert(source).removesuffix("\n").expandtabs(4)
    if len(code) > _LONGEST_HIGHLIGHTED:
        return [Text(line) for line in code.split("\n")]
    theme = ANSISyntaxTheme({token: Style(color=name) for token, name in _COLOURS.items()})
    syntax = Syntax(code, _LEXERS.get(language, language), theme=theme)
    if syntax.lexer is None:
        syntax = Syntax(code, PurePath(file).suffix[1:], theme=theme)
    return list(syntax.highlight(code).split("\n", allow_blank=True))[: code.count("\n") + 1]


class Change(NamedTuple):
    sign: str
    """``-``, ``+``, a space for a line that stayed, or ``…`` for a gap."""
    old_number: int | None
    new_number: int | None
    line: Text


def changes(old: Sequence[Text], new: Sequence[Text]) -> Iterator[Change]:
    matcher = SequenceMatcher(None, [line.plain for line in old], [line.plain for line in new])
    for at, hunk in enumerate(matcher.get_grouped_opcodes(3)):
        if at:
            yield Change("…", None, None, Text())
        for kind, old_from, old_to, new_from, new_to in hunk:
            before, after = range(old_from, old_to), range(new_from, new_to)
            if kind == "equal":
                pairs = zip(before, after, strict=True)
                yield from (Change(" ", i + 1, j + 1, new[j]) for i, j in pairs)
            else:
                yield from (Change("-", i + 1, None, old[i]) for i in before)
                yield from (Change("+", None, j + 1, new[j]) for j in after)
