"""Searching and editing source text without being fooled by its comments and strings."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_HOLE = r"(?<!\\)\$\{((?:[^{}]|\{[^{}]*\})*)\}"


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Call(NamedTuple):
    match: re.Match[str]
    """Ends with the opening parenthesis."""
    end: int
    """Just past the closing one."""
    args: tuple[str, ...]
    """As written, without comments."""

    @property
    def start(self) -> int:
        return self.match.start()


class Code:
    """A source in three views of the same length, so that an offset in one holds in all."""

    def __init__(self, text: str, literals: str | None) -> None:
        self.text = text
        plain: list[str] = []
        bare: list[str] = []
        done = 0
        for match in re.finditer(literals, text) if literals else ():
            between, literal, done = text[done : match.start()], match[0], match.end()
            blank = "\n".join(" " * len(line) for line in literal.split("\n"))
            if literal.startswith(("//", "/*", "#")) or not literal.strip():
                plain += between, blank
                bare += between, blank
            else:
                plain += between, literal
                blank = f'"{blank[1:-1]}"'[: len(literal)]
                for hole in re.finditer(_HOLE, literal) if literal[0] == "`" else ():
                    inside = Code(hole[1], literals).bare
                    blank = f"{blank[: hole.start()]} ({inside}){blank[hole.end() :]}"
                bare += between, blank
        self.plain = "".join(plain) + text[done:]
        """With comments blanked."""
        self.bare: str = "".join(bare) + text[done:]
        """With the insides of strings blanked too, but for the code in a template's ``${}``."""

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.bare) is not None

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        return re.finditer(pattern, self.bare)

    def line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def calls(self, name: str) -> Iterator[Call]:
        """Each complete call of something whose name matches a pattern."""
        for match in self.find(rf"(?:{name})\s*\("):
            cuts = self._cuts(match.end() - 1)
            if cuts is None:
                return  # The brackets are broken from here on, and the compiler will say so.
            args = [self.plain[a + 1 : b].strip() for a, b in pairwise(cuts)]
            yield Call(match, cuts[-1] + 1, tuple(arg for arg in args if arg))

    def end_of(self, opening: int) -> int | None:
        """Just past the partner of a bracket."""
        cuts = self._cuts(opening)
        return cuts[-1] + 1 if cuts else None

    def _cuts(self, opening: int) -> list[int] | None:
        """The offsets of a bracket, of the commas directly inside it, and of its partner."""
        cuts, depth = [opening], 0
        for mark in re.compile(r"[][(){},]").finditer(self.bare, opening):
            if mark[0] in _CLOSERS:
                depth += 1
            elif mark[0] != ",":
                depth -= 1
                if depth == 0:
                    return [*cuts, mark.start()]
            elif depth == 1:
                cuts.append(mark.start())
        return None

    def edited(self, edits: Iterable[Edit]) -> str:
        """The text with edits made and every line number kept. An edit inside another is lost."""
        pieces: list[str] = []
        done = 0
        for start, end, text in sorted(set(edits), key=lambda edit: (edit.start, -edit.end)):
            if start < done:
                continue
            lost = "\n" * (self.text.count("\n", start, end) - text.count("\n"))
            if "\\\n" in self.text[start:end]:
                lost = lost.replace("\n", "\\\n")
            # Inside the closing bracket, where a line break means nothing even to Python.
            kept = text[:-1] + lost + ")" if text.endswith(")") else text + lost
            pieces += self.text[done:start], kept
            done = end
        return "".join(pieces) + self.text[done:]
