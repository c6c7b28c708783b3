"""The one form in which outputs and answers are compared."""

import hashlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.kit.problem import Answer


def normalised(output: str) -> str:
    """Without carriage returns, trailing spaces or final newlines, which no checker sees."""
    if any(pair in output for pair in ("\r", " \n", "\t\n")):
        output = "\n".join(line.rstrip(" \t\r") for line in output.split("\n"))
    return output.rstrip(" \t\n")


def as_lines(output: str) -> str:
    """A normalised output as a file holds it."""
    return output + "\n" if output else ""


def readable(output: bytes) -> str:
    """A program's bytes as text. What is not UTF-8 is kept as escapes, so it matches nothing."""
    return output.decode("utf-8", errors="backslashreplace")


def answer_text(answer: "Answer") -> str:
    """What `Problem.solve` returned, as the text that a right solution prints."""
    from judge.kit.problem import answer_lines  # History uses this module, but not the kit.

    return as_lines(normalised("\n".join(answer_lines(answer))))


def digest(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:32]
