"""What judging gives: verdicts, per-test figures, and the evidence of a failure."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from judge.grading.korean_names import KoreanNames
from judge.json_values import json_of
from judge.text import tr


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    PE = "PE"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"


@dataclass(frozen=True)
class Result:
    """One test's outcome."""

    test: str
    verdict: Verdict | None
    """None where the program ran well but there is no answer to compare with."""
    time_ms: int
    memory_kb: int
    test_ko: str = ""
    """The test's name in Korean, where the problem gives one."""

    @property
    def title(self) -> str:
        """The test's name for the reader."""
        return _title(self.test, self.test_ko)


@dataclass(frozen=True)
class Failure:
    """The evidence for a verdict. For CE, the compiler's output is in `stderr`."""

    message: str
    test: str | None = None
    input: str | None = None
    expected: str | None = None
    actual: str | None = None
    stderr: str = ""
    line: int | None = None
    """The line of the source at fault."""
    output_line: int | None = None
    """The line of the output that first differs."""
    shrunk_from: int | None = None
    """How many tokens the input had, if `input` is a smaller one found since."""
    unstable: bool = False
    """The solution gave different results on this one input."""
    free_spacing: bool = False
    """The problem's format reads `input` the same however it is spaced."""
    test_ko: str = ""
    carried_over: bool = False
    """`input` has several cases, and each passes alone."""
    calls: str | None = None
    """In the style ``functions``: `input` as calls, each with what it should return."""

    @property
    def title(self) -> str:
        """The test's name for the reader."""
        return _title(self.test or "", self.test_ko)

    @property
    def size(self) -> int:
        """How many tokens `input` has."""
        return token_count(self.input or "")


@dataclass(frozen=True)
class Report:
    problem: str | None
    language: str
    verdict: Verdict
    results: tuple[Result, ...]
    tests_total: int
    failure: Failure | None = None
    warnings: tuple[str, ...] = ()
    toolchain: str = ""
    tests_digest: str = ""
    time_limit_ms: int = 0
    memory_limit_kb: int = 0
    stderr: str = ""
    """The first text that a passing test wrote to stderr."""
    style: str = "plain"

    @property
    def unchecked(self) -> bool:
        """The program ran well, but no test had an answer, so AC would say too much."""
        return bool(self.results) and all(result.verdict is None for result in self.results)

    @property
    def worth_tracing(self) -> bool:
        """Whether the right steps on the failing input would help, if the problem draws them."""
        has_input = self.failure is not None and self.failure.input is not None
        return has_input and self.verdict in (Verdict.WA, Verdict.RE)

    @property
    def tests_passed(self) -> int:
        return sum(result.verdict is Verdict.AC for result in self.results)

    @property
    def time_ms(self) -> int:
        return max((result.time_ms for result in self.results), default=0)

    @property
    def memory_kb(self) -> int:
        return max((result.memory_kb for result in self.results), default=0)

    def warned(self, *warnings: str) -> Self:
        return replace(self, warnings=(*self.warnings, *warnings))

    def to_json(self) -> dict[str, Any]:
        return json_of(
            self,
            "problem language verdict time_ms memory_kb tests_passed tests_total warnings failure "
            "stderr time_limit_ms memory_limit_kb toolchain style",
            verdict=None if self.unchecked else self.verdict,
            tests=self.results,
        )


def _title(test: str, korean: str) -> str:
    return tr(test, korean or KoreanNames().test(test))


def token_count(text: str) -> int:
    return len(text.split())
