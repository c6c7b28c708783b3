"""Which classes a Java file declares, and which of them is meant to be run."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from judge.languages.scanning.code import Code

LITERALS = (
    r'//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)'
    r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,8}'"""
)
EXPECTED_NAMES = ("Main", "Solution")

# Combining marks, and the jamo of a decomposed Korean name, are parts of a name too.
NAME = r"[\w$\u0300-\u036f]+"
_DECLARATION = rf"(?<![\w$.])(?:class|interface|enum|record(?=\s+{NAME}\s*[(<]))\s+({NAME})"
_STRING = r"(?:java\s*\.\s*lang\s*\.\s*)?String"
_MAIN = (
    rf"\bvoid\s+main\s*\(\s*(?:(?:final\s+|@{NAME}\s+)*{_STRING}"
    rf"(?:\s*(?:\[\s*\]|\.\.\.)\s*{NAME}|\s+{NAME}\s*\[\s*\])\s*)?\)"
)


@dataclass
class JavaClass:
    path: tuple[str, ...]
    """Its own name, after those of the classes around it."""
    offset: int
    public: bool
    main_rank: int | None = None
    """0 for the classic main method; 1 for one that only a recent Java would start."""

    @property
    def binary_name(self) -> str:
        return "$".join(self.path)


def declared_classes(code: Code) -> list[JavaClass]:
    """Top-level and member classes, in order. Local and anonymous ones cannot be run."""
    classes: list[JavaClass] = []
    blocks: list[JavaClass | None] = []
    pending: JavaClass | None = None
    start = parentheses = 0
    for found in code.find(rf"{_DECLARATION}|({_MAIN})|[{{}};()]"):
        modifiers = code.bare[start : found.start()] if found[1] or found[2] else ""
        around = blocks[-1] if blocks else None
        if found[1]:
            if around or not blocks:
                path = (*(around.path if around else ()), found[1])
                pending = JavaClass(path, found.start(1), _has(modifiers, "public"))
        elif found[2]:
            if around:
                classic = _has(modifiers, "static") and "String" in found[2]
                around.main_rank = 0 if classic or around.main_rank == 0 else 1
        elif found[0] in "()":
            parentheses += 1 if found[0] == "(" else -1
        elif parentheses <= 0:  # Braces in parentheses belong to an annotation or a lambda.
            start = found.end()
            if found[0] == "{":
                blocks.append(pending)
                classes += [pending] if pending else []
            elif found[0] == "}" and blocks:
                blocks.pop()
            pending = None
    return classes


def main_class(classes: list[JavaClass], file_name: str) -> JavaClass | None:
    stem = PurePath(file_name).stem
    return min(
        (each for each in classes if each.main_rank is not None),
        key=lambda each: (
            each.main_rank,
            each.binary_name != "Main",
            each.binary_name != "Solution",
            len(each.path),
            not each.public,
            each.path[0] != stem,
        ),
        default=None,
    )


def _has(modifiers: str, word: str) -> bool:
    return re.search(rf"\b{word}\b", modifiers) is not None
