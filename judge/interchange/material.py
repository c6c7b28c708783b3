"""What every format of export holds: the fixed tests and the statements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from judge.grading.guarded_problem import GuardedProblem
from judge.grading.suite import Suite
from judge.kit import Text

_BOUNDS = Text("Bounds", "제한 조건")


@dataclass(frozen=True)
class Case:
    name: str
    """Safe as a file's name, and sorting in judging order."""
    input: bytes
    answer: bytes
    sample: bool


@dataclass(frozen=True)
class Statement:
    title: str
    markdown: str


def cases(guarded: GuardedProblem, suite: Suite) -> Iterator[Case]:
    samples = {test.name for test in guarded.stored_tests() if test.sample}
    width = max(2, len(str(len(suite.tests))))
    for number, test in enumerate(suite.tests, 1):
        assert test.answer is not None
        name = f"{number:0{width}}-{file_name(test.name)}"
        yield Case(name, test.input(), test.answer().encode(), test.name in samples)


def file_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "-", name)[:80].strip("-") or "unnamed"


def statements(guarded: GuardedProblem) -> dict[str, Statement]:
    """By locale, with the bounds that ``judge show`` adds. A stand-in for the other is left out."""
    title = guarded.problem.title
    titles = title if isinstance(title, Text) else Text(title, title)
    texts = {locale: guarded.statement(locale).strip() for locale in Text._fields}
    if texts["en"] == texts["ko"]:
        del texts["en" if re.search("[가-힣]", texts["ko"]) else "ko"]
    bounds = "".join(f"\n- `{line}`" for line in guarded.problem.format.bounds())
    return {
        locale: Statement(
            getattr(titles, locale),
            f"{text}\n\n## {getattr(_BOUNDS, locale)}\n{bounds}\n" if bounds else f"{text}\n",
        )
        for locale, text in texts.items()
    }
