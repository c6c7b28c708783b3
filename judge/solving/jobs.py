"""What `submit` and `run` ask of an engine, and get back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.building.source import Source
from judge.errors import JudgeError
from judge.grading.results import Report
from judge.json_values import json_of
from judge.settings import ExamProfile
from judge.text import tr

if TYPE_CHECKING:
    from judge.solving.inputs import Input


@dataclass(frozen=True)
class Job:
    problem: str
    source: Source
    language: str | None = None
    saved: Sequence[tuple[int, str]] = ()
    """The id and text of the user's cases."""
    profile: ExamProfile | None = None
    every_test: bool = False
    shrink: bool = True
    pypy_may_stand_in: bool = False
    alone: bool = True
    """Beside other work, a time-out is only a suspicion."""
    suspect: Report | None = None
    """Such a time-out, which is now to be confirmed."""
    style: str | None = None
    """None has it worked out."""
    sweep: bool = True


@dataclass(frozen=True)
class Judged:
    report: Report
    case: str | None = None
    """A counterexample that is worth saving."""
    traceable: bool = False
    interrupted: bool = False


@dataclass(frozen=True, kw_only=True)
class Trial:
    """A run that is not recorded."""

    problem: str | None
    source: Source
    language: str | None
    style: str | None
    profile: ExamProfile | None
    given: "Input | None"
    saved: Sequence[tuple[int, str]]
    with_answer: bool
    folder: Path | None
    every_test: bool
    seconds: float | None
    memory_mb: int | None
    tolerance: float | None


@dataclass(frozen=True)
class Printed:
    """All that the program wrote on one test."""

    test: str
    stdout: str
    stderr: str


@dataclass(frozen=True, kw_only=True)
class RunResult(Report):
    source: Source
    language_name: str
    printed: tuple[Printed, ...]
    """On each test; of a folder's, only on the first that failed or else wrote to stderr."""

    @property
    def output(self) -> str | None:
        """What the program printed, if there was just one test."""
        return self.printed[0].stdout if self.printed and self.tests_total == 1 else None

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | json_of(self, "output printed")


def stopped_early(report: Report, error: JudgeError) -> Report:
    return report.warned(
        tr("Shrinking stopped early. ", "반례 줄이기를 중단했습니다. ") + error.message
    )
