"""Planting one small mistake in a solution's text, in any of Python, C++ and Java."""

import random
import re
from collections.abc import Collection, Iterator

_SLIPS = {
    r" < ": " <= ",
    r"<=": "<",
    r" > ": " >= ",
    r">=": ">",
    r"==": "!=",
    r"!=": "==",
    r"\+=": "-=",
    r"-=": "+=",
    r"(?<![+\w]\+)(?<!\+)\+(?![+=])": "-",
    r"(?<=[\w\])]) ?-(?![-=>])": "+",
    r"&&": "||",
    r" and ": " or ",
    r"(?<![\w.])1(?![\w.])": "2",
    r"(?<![\w.])0(?![\w.])": "1",
    r"(?<![\w.])[2-9](?![\w.])": "1",
}
_PRINTING = re.compile(r'\bprint(?:ln)?\((?![)"*f])|cout ?<< ?(?!")|printf\("%l*d[^"]*", ?')
_COMMENT = re.compile(r"#.*|//\s*[^\d\s].*")


def in_lines(text: str, numbers: Collection[int], rng: random.Random) -> Iterator[tuple[int, str]]:
    """Each slip that can be made in these lines, in a random order, with its line."""
    lines = text.split("\n")
    places = [
        (number, found.span(), slip)
        for number in sorted(numbers)
        for pattern, slip in _SLIPS.items()
        for found in re.finditer(pattern, _COMMENT.sub("", lines[number - 1]))
    ]
    for number, (start, end), slip in rng.sample(places, len(places)):
        line = lines[number - 1]
        changed = line[:start] + slip + line[end:]
        yield number, "\n".join([*lines[: number - 1], changed, *lines[number:]])


def in_the_output(text: str) -> Iterator[str]:
    """One is added to what a statement prints, from the last such statement back."""
    for found in reversed(list(_PRINTING.finditer(text))):
        yield f"{text[: found.end()]}1 + {text[found.end() :]}"
