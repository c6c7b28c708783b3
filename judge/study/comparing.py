"""Two submissions side by side: which two, and which tests they differ on."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from judge.engine.request import Request
from judge.errors import RequestError
from judge.grading.results import Result, Verdict
from judge.history.queries import Selection
from judge.history.records import Submission, Summary
from judge.study.browsing import browse
from judge.text import tr


@dataclass(frozen=True)
class Comparison:
    old: Submission
    new: Submission

    @property
    def changed_tests(self) -> list[tuple[Result, Result]]:
        """The tests that both ran, with different verdicts."""
        same = self.old.problem == self.new.problem
        before = {result.test: result for result in self.old.report.results if same}
        return [
            (before[result.test], result)
            for result in self.new.report.results
            if result.test in before and before[result.test].verdict != result.verdict
        ]


def last_fix(newest_first: Iterable[Summary]) -> tuple[Summary, Summary] | None:
    """The latest failure that an accepted submission followed, with that submission."""
    for later, earlier in pairwise(newest_first):
        if later.verdict is Verdict.AC and earlier.verdict is not Verdict.AC:
            return earlier, later
    return None


def fix_of(request: Request, problem: str) -> tuple[int, int]:
    if pair := last_fix(latest := browse(request, Selection(problem))):
        return pair[0].id, pair[1].id
    ids = f"{latest[1].id} {latest[0].id}" if len(latest) >= 2 else "ID ID"
    raise RequestError(
        tr(
            f"{problem} has no failed submission with an accepted one after it. "
            f"Compare any two with: judge diff {ids}",
            f"{problem} 문제에는 틀린 뒤에 맞힌 제출이 없습니다. "
            f"두 제출을 직접 비교하려면: judge diff {ids}",
        ),
        "not-found",
    )
