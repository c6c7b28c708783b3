"""What a call reports while it works."""

from dataclasses import dataclass
from typing import Literal

from judge.grading.results import Failure, Report, Result


class Event:
    """Later releases may add kinds of event, so pass over those that you do not know."""


@dataclass(frozen=True)
class Progress(Event):
    """What is being done, in words for a person."""

    label: str
    done: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Recognised(Event):
    """The problem was read from the file's path."""

    problem: str
    title: str


@dataclass(frozen=True)
class Built(Event):
    """The source has compiled, and its tests begin."""

    language: str
    toolchain: str


@dataclass(frozen=True)
class TestDone(Event):
    __test__ = False  # not one of pytest's

    result: Result
    done: int
    total: int


@dataclass(frozen=True)
class Decided(Event):
    """A submission has its verdict, and is recorded. Only the evidence can still improve."""

    report: Report
    language_name: str
    id: int | None = None
    swept: int = 0
    """How many small inputs passed, besides the tests."""


@dataclass(frozen=True)
class Shrunk(Event):
    """A smaller failing input was found."""

    failure: Failure


@dataclass(frozen=True)
class Checked(Event):
    """One finding of a problem's verification."""

    problem: str
    check: str
    status: Literal["ok", "note", "skipped", "failed"]
    detail: str
