"""What ``why`` can find."""

from dataclasses import dataclass, replace
from typing import Any, Self

from judge.building.source import Source
from judge.grading.results import Failure, Verdict
from judge.json_values import json_of
from judge.kit.boards import Panel
from judge.kit.trace import Frame
from judge.solving.tracing import Recording


@dataclass(frozen=True, kw_only=True)
class Divergence:
    """The first step after which a variable of the solution's is not the reference's state."""

    step: int
    """Its number in the trace."""
    step_id: str
    caption: str
    rule: str
    state: str
    variable: str | None
    """None for the boards that the solution prints."""
    reading: str
    """How the variable was read, if not as it is."""
    before: Any
    """A number, a row or a grid, as are the next two. None if this is the first state."""
    expected: Any
    actual: Any
    cells: tuple[tuple[int, ...], ...]
    """The indices, from 0, at which they differ. The first is the one that `line` wrote."""
    base: int
    """The statement's number for index 0."""
    line: int | None
    """None if the step left the wrong cells as they were."""
    function: str
    lines: tuple[int, ...]
    """Those that change the variable in this step, on other inputs too."""
    unseen: tuple[str, ...]
    """The captions of the steps just before, which could not be checked."""
    sure: bool
    panels: tuple[Panel, ...]
    """The three states, drawn."""

    def to_json(self) -> dict[str, Any]:
        names = "step caption variable expected actual cells line step_id rule state reading"
        return json_of(self, f"{names} before base function lines unseen sure")


@dataclass(frozen=True, kw_only=True)
class WrongCommand:
    """The command that gets the first wrong answer."""

    step: int
    caption: str
    rule: str
    expected: str
    actual: str
    before: Frame | None
    """The true state just before it."""
    earlier: tuple[str, ...]
    """The latest commands that touched what it asks about."""

    def to_json(self) -> dict[str, Any]:
        names = "step caption expected actual rule earlier"
        return json_of(self, names, variable=None, cells=[], line=None, sure=True)


@dataclass(frozen=True)
class Mistake:
    """One of the problem's ``wrong/`` programs, which goes wrong in the same way."""

    id: str
    text: str
    inputs: int
    """On how many inputs the two give the same wrong answer."""


@dataclass(frozen=True)
class SuspectRule:
    """A rule that is in play on every failing input."""

    id: str
    text: str
    failing: int
    passing: int
    """On how many of the `passed` inputs it is in play."""
    passed: int


@dataclass(frozen=True)
class Followed:
    """A variable that was seen to hold a state."""

    variable: str | None
    state: str
    steps: tuple[str, ...]
    right: bool
    """It is right at each of them, to the end of the failing input."""


@dataclass(frozen=True)
class Leftover:
    """A variable that begins a case with what the case before left in it."""

    variable: str
    value: int | None
    """None for an array."""
    line: int
    """Where the later case first changes it, when it is run alone."""


@dataclass(frozen=True, kw_only=True)
class WhyResult:
    problem: str
    title: str
    source: Source
    language: str
    language_name: str
    verdict: Verdict
    """AC if no failure was found."""
    failure: Failure | None
    warnings: tuple[str, ...] = ()
    examined: bool = False
    """False where the failure is no step's fault, such as a limit, or its input is too large."""
    can_follow: bool = False
    """Whether the problem gives states to follow."""
    variables: tuple[Followed, ...] = ()
    divergence: Divergence | None = None
    command: WrongCommand | None = None
    of_commands: bool = False
    """Whether it is a problem of commands, where `command` is the main finding."""
    leftover: Leftover | None = None
    mistake: Mistake | None = None
    rules: tuple[SuspectRule, ...] = ()
    recording: Recording | None = None
    """Both runs up to the divergence; without one, the reference's."""

    @property
    def followed(self) -> bool:
        return bool(self.variables or self.divergence)

    def warned(self, *warnings: str) -> Self:
        return replace(self, warnings=(*self.warnings, *warnings))

    def to_json(self) -> dict[str, Any]:
        shown = self.divergence and self.divergence.to_json()
        if self.command and (self.of_commands or not self.divergence):
            shown = self.command.to_json() | {"cause": shown}
        return json_of(
            self,
            "problem language verdict followed variables leftover mistake rules failure warnings",
            input=self.failure and self.failure.input,
            divergence=shown,
        )
