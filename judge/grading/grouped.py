"""A plain problem in the style ``cases``: its own tests, several to an input."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from judge.grading.guarded_problem import GuardedProblem
from judge.kit import InvalidInput, Limits
from judge.kit.cases import InCases, numbered, together
from judge.plugins.registry import Found
from judge.settings import Settings

GROUP = 5
"""The cases in one fixed test, which has that many times the problem's time."""
_DRAWN = 3


class GroupedProblem(GuardedProblem):
    plain: GuardedProblem

    def __init__(self, plain: GuardedProblem, settings: Settings) -> None:
        with plain._guard("format"):
            problem = InCases(plain.problem, drawn=_DRAWN)
        problem.limits = _for_a_group(problem.limits)
        super().__init__(Found(problem, plain.plugin), settings)
        self.plain = plain

    def clean(self, text: str) -> str:
        """A plain input, such as a case that was saved earlier, counts as one case."""
        try:
            return super().clean(text)
        except InvalidInput:
            with suppress(InvalidInput):
                return together([self.plain.clean(text)])
            raise


def answers_together(answers: Sequence[str]) -> str:
    return "".join(f"{numbered(number, each)}\n" for number, each in enumerate(answers, 1))


def _for_a_group(limits: Limits) -> Limits:
    own = {name: GROUP * seconds for name, seconds in limits.language_seconds.items()}
    return replace(limits, seconds=GROUP * limits.seconds, language_seconds=own)
