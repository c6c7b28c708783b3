"""From a failing test to the smallest failing input that can be found, and its cause."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import chain, pairwise

from judge.diagnosis.sanitizers import sanitize
from judge.grading.grader import Attempt, Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.outputs import digest
from judge.grading.results import Failure, Verdict, token_count
from judge.grading.shrinking.descent import shrink, size_of
from judge.grading.suite import Test, known_test
from judge.grading.warm_search import WarmSearch
from judge.kit import InvalidInput
from judge.kit.cases import apart, together
from judge.settings import Settings
from judge.text import joined, tr

_SMALL_TOKENS = 24
_HUGE_TOKENS = 50_000
_FRESH_STARTS = 150
_REPEATS = 2
_UNCONFIRMED_SECONDS = 0.5


def with_sanitizers(
    grader: Grader, failed: Attempt, failure: Failure, settings: Settings
) -> Failure:
    """The failure, with whatever a rerun under run-time checks can add."""
    seconds, memory_mb = grader.limits.seconds, grader.limits.memory_mb
    cause = sanitize(grader.program, failed.input, grader.runner, settings, seconds, memory_mb)
    if cause is None or cause.message == failure.message:
        return failure
    message = joined("\n", [failure.message, cause.message])
    return replace(failure, message=message, line=cause.line or failure.line)


def passes_apart(guarded: GuardedProblem, grader: Grader, text: str | None) -> bool:
    """Whether the input has several cases, and the solution gets each right alone."""
    cases = apart(guarded.problem, text) if text and guarded.problem.can("solve") else []
    if len(cases) < 2:
        return False
    alone = (together([each]) for each in cases)
    tests = (known_test("", each, guarded.answer(each)) for each in alone)
    with closing(grader.attempts(tests, confirm=False)) as attempts:
        return not any(each.failed for each in attempts)


class _Misled(Exception):
    """A failure of a warm process did not hold in a fresh one."""


class Counterexample:
    """A search that can be interrupted at any point: `failure` is always the best so far."""

    def __init__(self, guarded: GuardedProblem, grader: Grader, failed: Attempt) -> None:
        self._guarded, self._grader, self._best = guarded, grader, failed
        self._first = self._lead = failed
        """The search goes on from the lead, which becomes the best once it has failed afresh."""
        self._warm, self._confirmed_at = WarmSearch(grader), 0.0
        self._settled: set[str] = set()
        self._deadline = 0.0
        self._unstable = self._carried_over = False
        self._diagnosed: Failure | None = None
        self.runs = 0
        self.on_run: Callable[[], None] = lambda: None

    @property
    def text(self) -> str:
        return self._best.input.decode()

    @property
    def _leading(self) -> str:
        return self._lead.input.decode()

    def shrink(self, seconds: float) -> None:
        if not self._guarded.problem.can("solve"):
            return
        start = self._confirmed_at = time.monotonic()
        with self._warm, suppress(_Misled):
            self._descend(start, seconds)
            self._confirm()
            return
        self._lead = self._best
        self._descend(time.monotonic(), seconds)

    def _descend(self, start: float, seconds: float) -> None:
        problem = self._guarded.problem
        self._deadline = start + seconds / 3
        if len(cases := apart(problem, self._leading)) > 1:
            groups = chain(([each] for each in sorted(cases, key=len)), pairwise(cases))
            self._first_failure(together(each) for each in groups)
        if problem.can("generate") and (tokens := token_count(self._leading)) > _SMALL_TOKENS:
            # One cut of a huge input takes the reference as long as dozens of small inputs do.
            self._deadline = start + seconds * (3 / 4 if tokens > _HUGE_TOKENS else 1 / 3)
            self._first_failure(self._fresh_starts())
        # With neither a format nor a validator, nothing says that an edited input is still valid.
        if self._guarded.validates:
            self._deadline = start + seconds
            shrink(problem.format, self._leading, self._first_failure)

    def diagnose(self, settings: Settings) -> None:
        """Look for instability, and for what the sanitizers can name. The verdict stays."""
        best, grader = self._best, self._grader
        repeats = _REPEATS if best.outcome.cpu_ms < 1000 else 1
        for again in list(grader.attempts([best.test] * repeats, confirm=False)):
            differs = again.verdict is Verdict.WA and again.outcome.stdout != best.outcome.stdout
            if differs or again.verdict not in (best.verdict, Verdict.TLE):
                self._unstable = True
        self._carried_over = not self._unstable and passes_apart(self._guarded, grader, self.text)
        self._diagnosed = with_sanitizers(grader, best, grader.failure(best), settings)

    def failure(self) -> Failure:
        failure = self._diagnosed or self._grader.failure(self._best, hints=False)
        lines = [failure.message]
        if self._unstable:
            lines.append(
                tr(
                    "The solution is unstable: it gave different results on this same input. Look "
                    "for an uninitialised value, an index out of range, or reliance on hash order.",
                    "실행할 때마다 결과가 달라지는 불안정한 코드입니다. 초기화하지 않은 값, 범위를 "
                    "벗어난 인덱스, 해시 순서에 기대는 부분이 없는지 확인하세요.",
                )
            )
        if self._carried_over:
            lines.append(self._what_carries_over(failure))
        return replace(
            failure,
            carried_over=self._carried_over,
            test=self._first.test.name,
            test_ko=self._first.test.name_ko,
            message=joined("\n", lines),
            shrunk_from=token_count(self._first.input.decode()),
            unstable=self._unstable,
        )

    def _what_carries_over(self, failure: Failure) -> str:
        wanted, got = (
            re.findall(r"(?m)^#\d+", t or "") for t in (failure.expected, failure.actual)
        )
        if self._best.verdict is Verdict.WA and wanted != got:
            return tr(
                "Each of these cases passes alone. Every case needs a new line that begins with "
                "its own number: #1, #2 and so on.",
                "케이스를 하나씩 따로 실행하면 모두 맞습니다. 케이스마다 새 줄에서 #1, #2처럼 자기 "
                "번호로 출력을 시작해야 합니다.",
            )
        return tr(
            "Each of these cases passes alone, so state is carried over from one to the next. "
            "Look for a variable that is not reset, or for input that is left unread.",
            "케이스를 하나씩 따로 실행하면 모두 맞습니다. 앞 케이스의 상태가 다음 케이스로 "
            "넘어갑니다. 초기화하지 않은 변수나 읽지 않고 남긴 입력이 있는지 확인하세요.",
        )

    def _fresh_starts(self) -> Iterator[str]:
        """Small random inputs: one that fails is a better start than a large one cut down."""
        limit, too_large = size_of(self._leading), 0
        for number in range(_FRESH_STARTS):
            size = 0.6 * (number + 1) / _FRESH_STARTS
            text = self._guarded.generate(size, "shrink", number, checked=False)
            too_large = too_large + 1 if size_of(text) >= limit else 0
            if too_large > 20:
                return
            if not too_large:
                yield text

    def _first_failure(self, candidates: Iterable[str]) -> str | None:
        # A candidate that sends the solution into an endless loop should not use up the search.
        usual = self._grader.limits
        seconds = min(usual.seconds, 0.3 + 4 * self._best.outcome.cpu_ms / 1000)
        self._warm.grader = replace(self._grader, limits=replace(usual, seconds=seconds))
        with closing(self._warm.attempts(self._tests(candidates), confirm=False)) as attempts:
            for attempt in attempts:
                self.runs += 1
                if attempt.verdict is self._first.verdict:
                    self._lead = attempt
                    due = time.monotonic() > self._confirmed_at + _UNCONFIRMED_SECONDS
                    if due or not attempt.warm:
                        self._confirm()
                    return self._leading
                self._settled.add(digest(attempt.input))
                self.on_run()
                if time.monotonic() > self._deadline:
                    break
        return None

    def _confirm(self) -> None:
        self._warm.grader = self._grader
        self._lead = self._warm.confirmed(self._lead)
        if self._lead.verdict is not self._first.verdict:
            raise _Misled
        self._best, self._confirmed_at = self._lead, time.monotonic()
        self.on_run()

    def _tests(self, candidates: Iterable[str]) -> Iterator[Test]:
        for text in candidates:
            if time.monotonic() > self._deadline:
                return
            if (key := digest(text)) in self._settled:
                continue
            try:
                answer = self._guarded.answer(text)
            except InvalidInput:
                self._settled.add(key)
            else:
                yield known_test("", text, answer)
