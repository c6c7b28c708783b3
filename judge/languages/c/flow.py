"""What the preprocessor adds to the question of whether a place in C or C++ source runs."""

import re
from collections.abc import Iterator
from itertools import chain

from judge.languages.scanning.blocks import Block, braced_blocks
from judge.languages.scanning.code import Code
from judge.languages.scanning.flow import Flow

_DEFINED_HERE = {"ONLINE_JUDGE", "BOJ"}


class PreprocessedFlow(Flow):
    def __init__(self, code: Code) -> None:
        super().__init__(code, chain(braced_blocks(code), _macros(code)))

    def compiled(self, offset: int) -> bool | None:
        holds = [on for _, on in _branches(self.code, offset)]
        return False if False in holds else None if None in holds else True

    def guards(self, offset: int) -> str:
        places = (offset, *self.exits(offset))
        tests = [test for place in places for test, _ in _branches(self.code, place)]
        return " ".join([super().guards(offset), *tests])


def _macros(code: Code) -> Iterator[Block]:
    """Each is a function, called wherever it is named."""
    for found in code.find(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\\\n|.)*"):
        yield Block(found.start(), found.end(1), found.end(), f"#define {found[1]}")


def _branches(code: Code, offset: int) -> list[tuple[str, bool | None]]:
    """The preprocessor's tests around an offset, and whether each holds: None if unknown."""
    defined = set(_DEFINED_HERE)
    branches: list[tuple[str, bool | None]] = []
    for kind, rest in re.findall(r"(?m)^[ \t]*#[ \t]*(\w+)(.*)", code.bare[:offset]):
        if kind in ("if", "ifdef", "ifndef"):
            test = {"if": rest, "ifdef": f"defined {rest}", "ifndef": f"!defined {rest}"}[kind]
            branches.append((f"#if {test}", _holds(test, defined)))
        elif kind in ("else", "elif") and branches:
            test, on = branches[-1]
            otherwise = None if on is None or (kind == "elif" and not on) else not on
            branches[-1] = (test, otherwise)
        elif kind == "endif" and branches:
            branches.pop()
        elif kind in ("define", "undef") and all(on is not False for _, on in branches):
            names = set(re.findall(r"\w+", rest)[:1])
            defined = defined | names if kind == "define" else defined - names
    return branches


def _holds(test: str, defined: set[str]) -> bool | None:
    found = re.fullmatch(r"\s*(!?)\s*(defined\b)?[\s(]*(\w+)[\s)]*", test)
    if found is None:
        return None
    negated, asks_if_defined, name = found.groups()
    if name.isdigit():
        return bool(int(name)) != bool(negated)
    if name in defined:
        return not negated if asks_if_defined or name in _DEFINED_HERE else None
    if name.startswith("_") and name not in ("_DEBUG", "_MSC_VER"):
        return None  # The compiler may define it, as it does _WIN32.
    return bool(negated)
