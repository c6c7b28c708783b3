"""The ``figure`` blocks of a statement.

Each line is a row of cells split by spaces. ``text:tone`` colours a cell, ``_`` leaves a gap, and
``== Title`` starts another board beside the last.
"""

import re

from judge.kit import Look, Tone
from judge.kit.boards import Panel

Figure = tuple[Panel, ...]

_TONES = {tone.value: tone for tone in Tone}


def split_statement(markdown: str) -> list[str | Figure]:
    """The statement's runs of Markdown and its figures, in order."""
    pieces = re.split(r"(?ms)^```figure[ \t]*\n(.*?)^```[ \t]*$", markdown)
    return [_figure(p) if at % 2 else p for at, p in enumerate(pieces) if p.strip()]


def _figure(block: str) -> Figure:
    boards: list[tuple[str, list[tuple[Look | None, ...]]]] = [("", [])]
    for line in block.splitlines():
        if line.startswith("== "):
            boards.append((line[3:].strip(), []))
        elif line.strip():
            boards[-1][1].append(tuple(map(_cell, line.split())))
    return tuple(Panel(tuple(rows), title) for title, rows in boards if rows)


def _cell(word: str) -> Look | None:
    text, _, tone = word.rpartition(":")
    if tone in _TONES:
        return Look(text, _TONES[tone])
    return None if word == "_" else Look(word, Tone.FAINT if word == "." else Tone.PLAIN)
