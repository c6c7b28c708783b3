"""The blocks of a source, whether braces or indentation mark them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages.scanning.code import Code


class Block(NamedTuple):
    """A statement, with its body if it has one."""

    start: int
    body: int
    end: int
    head: str
    """What stands before the body. An ``else`` comes after the head of its ``if``."""


def braced_blocks(code: Code) -> Iterator[Block]:
    opened: list[tuple[int, int, str, int]] = []
    start, depth, previous = 0, 0, ""
    for mark in code.find(r"[{};()]"):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if mark[0] in "()" or (mark[0] == ";" and depth > 0):
            continue
        head = re.sub(r"(?m)^[ \t]*#[ \t]*[a-z].*", "", code.plain[start : mark.start()])
        head = previous = _chained(previous, head)
        if mark[0] == "{":
            opened.append((start, mark.end(), head, depth))
            depth = 0
        else:
            yield Block(start, mark.end(), mark.end(), head)
        if mark[0] == "}" and opened:
            start, body, previous, depth = opened.pop()
            yield Block(start, body, mark.end(), previous)
        start = mark.end()
    yield Block(start, len(code.text), len(code.text), code.plain[start:])


def indented_blocks(code: Code) -> Iterator[Block]:
    opened: list[tuple[int, Block]] = []
    for start, colon, end in _logical_lines(code):
        line = code.bare[start:end]
        if not line.strip():
            continue
        indent, previous = len(line) - len(line.lstrip()), ""
        while opened and opened[-1][0] >= indent:
            block = opened.pop()[1]
            previous = block.head
            yield block._replace(end=start)
        if colon:
            head = _chained(previous, code.plain[start : colon - 1])
            opened.append((indent, Block(start, colon, len(code.text), head)))
        yield Block(colon or start, end, end, code.plain[colon or start : end])
    yield from (block for _, block in opened)


def _logical_lines(code: Code) -> Iterator[tuple[int, int, int]]:
    """Where each starts, where its body does (0 if it has none), and where it ends."""
    start, colon, depth = 0, 0, 0
    compound = re.compile(r"\s*(?:async|def|class|if|elif|else|for|while|try|except|with|case)\b")
    for mark in code.find(r'"[^"]*"|\\\n|:(?!=)|[][(){}\n]|\Z'):
        depth += (mark[0] in ("(", "[", "{")) - (mark[0] in (")", "]", "}"))
        if depth == 0 and mark[0] == ":" and not colon and compound.match(code.bare, start):
            colon = mark.end()
        elif depth == 0 and mark[0] in ("\n", ""):
            yield start, colon, mark.start()
            start, colon = mark.end(), 0


def _chained(previous: str, head: str) -> str:
    return f"{previous} {head}" if re.match(r"\s*(?:else|elif)\b", head) else head
