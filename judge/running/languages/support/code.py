"""Searching and editing source text without being fooled by its comments and strings."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

_CLOSERS = {"(": ")", "[": "]", "{": "}"}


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
                bare += between, f'"{blank[1:-1]}"'[: len(literal)]
        self.plain = "".join(plain) + text[done:]
        """With comments blanked."""
        self.bare = "".join(bare) + text[done:]
        """With the insides of strings blanked too."""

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

    def conditions(self, offset: int) -> str:
        """In a language with braces: each ``if``, ``try`` or ``?`` that the code there is under."""
        blocks: list[str] = []
        start, previous, last_closed = 0, "", ""
        for mark in re.compile(r"[{};]").finditer(self.bare, 0, offset):
            head = self._head(start, mark.start(), previous)
            if mark[0] == "{":
                blocks.append(head)
            elif mark[0] == "}":
                last_closed = blocks.pop() if blocks else ""
            start, previous = mark.end(), last_closed if mark[0] == "}" else head
        heads = [head for head in blocks if re.search(r"\b(?:if|else|catch)\b|\btry\s*$", head)]
        last = self._head(start, offset, previous)
        last = re.sub(r"\bif\s*\([\s!(]*(?:\w+\s*=+\s*)?$", "", last)  # It is the test itself.
        return " ".join([*heads, last] if re.search(r"\b(?:if|else)\b|\?|&&", last) else heads)

    def _head(self, start: int, end: int, previous: str) -> str:
        head = re.sub(r"(?m)^\s*#\s*[a-z].*", "", self.plain[start:end])
        return f"{previous} {head}" if re.match(r"\s*else\b", head) else head

    def value(self, expression: str) -> str:
        """An expression, followed by whatever is assigned to the names in it."""
        names = set(
            re.findall(r"\b[A-Za-z_]\w*\b(?!\s*[(.])", re.sub(r"([\"'`]).*?\1", "", expression))
        )
        values = [
            found[1]
            for name in sorted(names)
            for found in re.finditer(
                rf"(?:\b{name}(?:\[\])?\s*=(?!=)|#\s*define\s+{name}\b)"
                r"\s*((?:[^;\n]|\n(?=\s*[?:]))*)",
                self.plain,
            )
        ]
        return " ".join([expression, *values])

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
