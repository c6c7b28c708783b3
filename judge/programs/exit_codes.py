"""What a validator's or a checker's exit code means, as testlib and Kattis have it.

Exports carry a copy of this module, so it imports nothing of the judge.
"""

import re
import signal
from enum import Enum, auto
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


class Ruling(Enum):
    ACCEPTED = auto()
    REJECTED = auto()
    FAULT = auto()
    """The program itself failed, which says nothing about what it was given."""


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
