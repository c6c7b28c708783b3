"""The ways in which a problem can be solved."""

from typing import Any, Literal

from judge.kit.calls import interface_of
from judge.kit.formats.format import Format
from judge.kit.problem import Problem

Style = Literal["plain", "cases", "functions"]


def styles_of(problem: Problem[Any]) -> tuple[Style, ...]:
    """Its own comes first."""
    if problem.style not in ("plain", "cases"):
        raise TypeError(f"a problem's style must be 'plain' or 'cases', not {problem.style!r}")
    format = problem.format
    if problem.style == "cases":
        return ("cases",)
    if type(format) is not Format or problem.can("check") or not problem.can("solve"):
        return ("plain",)
    return ("plain", "cases", "functions") if interface_of(format) else ("plain", "cases")
