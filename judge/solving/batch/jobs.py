"""What goes to a worker process, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from judge.building.source import Source
from judge.building.toolchain import MissingToolchain
from judge.errors import JudgeError, RequestError
from judge.grading.results import Report
from judge.settings import ExamProfile
from judge.text import tr


class Reason(StrEnum):
    """Why something was not judged. The values appear in JSON."""

    UNRECOGNISED = "unrecognised"
    DUPLICATE = "duplicate"
    UNREADABLE = "unreadable"
    UNAVAILABLE = "unavailable"
    TOOLCHAIN = "toolchain"
    FAULT = "fault"
    EXAM = "exam"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Skip:
    reason: Reason
    message: str

    @classmethod
    def of(cls, error: Exception) -> Self:
        if isinstance(error, MissingToolchain):
            return cls(Reason.TOOLCHAIN, str(error))
        if isinstance(error, RequestError):
            return cls(Reason.UNAVAILABLE, str(error))
        known = isinstance(error, JudgeError)
        return cls(Reason.FAULT, str(error) if known else f"{type(error).__name__}: {error}")

    @classmethod
    def for_exam(cls, problem: str) -> Self:
        message = tr(
            f"{problem} is in the exam that is running. Try again after: judge exam finish",
            f"{problem}: 진행 중인 시험의 문제입니다. judge exam finish 뒤에 다시 실행하세요.",
        )
        return cls(Reason.EXAM, message)

    @classmethod
    def stopped(cls) -> Self:
        message = tr(
            "Not done yet. Run the same command again to go on.",
            "아직 채점하지 못했습니다. 같은 명령을 다시 실행하면 이어서 합니다.",
        )
        return cls(Reason.STOPPED, message)


@dataclass(frozen=True)
class Job:
    key: int
    problem: str
    source: Source
    language: str
    saved: Sequence[tuple[int, str]] = ()
    """The id and text of the user's cases."""
    profile: ExamProfile | None = None
    pypy_may_stand_in: bool = False
    suspect: Report | None = None
    """A time-out that was seen beside other work, and is now to be confirmed alone."""


@dataclass(frozen=True)
class Judged:
    report: Report
    case: str | None = None
    """A counterexample that is worth saving."""
