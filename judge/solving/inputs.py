"""Inputs that the user brings."""

import sys
from pathlib import Path

from judge.decoding import MAX_INPUT_BYTES, decode, refuse_oversize
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import read_text
from judge.kit import InvalidInput

STDIN = Path("-")


def valid_input(guarded: GuardedProblem, file: Path) -> str:
    """The clean form of a file, or of stdin for ``-``. An invalid one is a `RequestError`."""
    return cleaned(guarded, read_input(file), "stdin" if file == STDIN else str(file))


def read_input(file: Path) -> str:
    if file != STDIN:
        return read_text(file)
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1) if sys.stdin else b""
    refuse_oversize(data, "stdin", MAX_INPUT_BYTES)
    return decode(data, "stdin")


def cleaned(guarded: GuardedProblem, text: str, name: str) -> str:
    try:
        return guarded.clean(text)
    except InvalidInput as error:
        raise RequestError(f"{name}: {error}") from None
