"""How validators and checkers are called and what they answer, as testlib and Kattis have it.

Exports carry a copy of this module, so it imports nothing of the judge.
"""

import os
import re
import signal
from enum import Enum, auto
from pathlib import Path
from typing import Literal

Convention = Literal["testlib", "kattis"]

KATTIS_ACCEPTED, KATTIS_REJECTED = 42, 43
# Wrong answer, presentation error, extra output, early end. testlib's presentation error means
# that the output could not be read, so it is no sign that the values are right.
_TESTLIB_REJECTED = (1, 2, 4, 8)
# These runtimes answer an uncaught error with the very exit codes that testlib gives a meaning.
_UNCAUGHT = (
    r"(?m)^(Traceback \(most recent call last\):|Exception in thread \"|Node\.js v\d"
    r"|goroutine \d+ \[|Unhandled [Ee]xception)"
)
_UNLOADABLE = (
    r"(?m)^(ImportError|ModuleNotFoundError|Error: Cannot find module)\b"
    r"|java\.lang\.NoClassDefFoundError"
)
_WINDOWS_CRASH = 0xC0000000
_LONGEST = 4096


class Ruling(Enum):
    ACCEPTED = auto()
    REJECTED = auto()
    FAULT = auto()
    """The program itself failed, which says nothing about what it was given."""


def checker_call(
    convention: Convention, folder: Path, case: str, expected: str, actual: str
) -> tuple[list[str], str]:
    """Lays the files out in an empty folder, and gives the checker's arguments and its input."""
    texts = {"input": case, "output": actual, "answer": expected}
    if convention == "testlib":
        return _written(folder, texts), ""
    del texts["output"]
    (folder / "feedback").mkdir()
    return [*_written(folder, texts), f"{folder / 'feedback'}{os.sep}"], actual


def feedback(folder: Path, *kinds: str) -> str:
    """What a Kattis checker has written. The caller is not confined, so no link is followed."""
    notes = []
    for path in (folder / "feedback" / f"{kind}.txt" for kind in kinds):
        if path.is_file() and path.resolve() == path:
            with path.open("rb") as file:
                notes.append(file.read(_LONGEST).decode(errors="replace").strip())
    return " ".join(dict.fromkeys(filter(None, notes)))


def printed(stdout: bytes, stderr: bytes) -> str:
    return (stderr.strip() or stdout[:_LONGEST]).decode(errors="replace").strip()


def validator_ruling(convention: Convention, code: int, said: str) -> Ruling:
    """Many validators refuse an input by a failed assertion."""
    if code == (KATTIS_ACCEPTED if convention == "kattis" else 0):
        return Ruling.ACCEPTED
    crashed = code >= _WINDOWS_CRASH or (code < 0 and code != -signal.SIGABRT)
    return Ruling.FAULT if crashed or re.search(_UNLOADABLE, said) else Ruling.REJECTED


def checker_ruling(convention: Convention, code: int, said: str) -> Ruling:
    if convention == "kattis":
        rulings = {KATTIS_ACCEPTED: Ruling.ACCEPTED, KATTIS_REJECTED: Ruling.REJECTED}
        return rulings.get(code, Ruling.FAULT)
    if code == 0:
        return Ruling.ACCEPTED
    rejected = code in _TESTLIB_REJECTED and not re.search(_UNCAUGHT, said)
    return Ruling.REJECTED if rejected else Ruling.FAULT


def _written(folder: Path, texts: dict[str, str]) -> list[str]:
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode(errors="surrogateescape"))
    return [str(folder / name) for name in texts]
