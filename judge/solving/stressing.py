"""Searching for a counterexample, and shrinking it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from judge.building.source import Source
from judge.engine.engine import Engine
from judge.grading.grader import Attempt
from judge.grading.judging import Graded
from judge.grading.results import Failure, Report, Verdict
from judge.grading.stress import stress_tests
from judge.grading.suite import Test
from judge.json_values import json_of
from judge.solving.evidence import find_evidence
from judge.solving.inputs import Input, given_test
from judge.solving.solution import judge_task
from judge.solving.styles import styled_task
from judge.solving.tracing import draws
from judge.text import tr

_PATIENCE = 10
"""Stress may shrink this many times longer than submit, so that a seed gives one result."""


@dataclass(frozen=True, kw_only=True)
class StressResult:
    problem: str
    source: Source
    language: str
    language_name: str
    style: str
    verdict: Verdict
    """AC if no counterexample was found."""
    failure: Failure | None
    warnings: tuple[str, ...]
    cases_tried: int
    cases_warm: int
    """How many of them a warm process passed."""
    seconds: float
    seed: int
    traceable: bool
    interrupted: bool
    case_id: int | None = None
    """The case that the counterexample was saved as."""

    def to_json(self) -> dict[str, Any]:
        names = "problem language verdict cases_tried seconds seed failure warnings case_id"
        return json_of(self, f"{names} interrupted style cases_warm")


def stress(
    engine: Engine,
    problem: str,
    source: Source,
    *,
    language: str | None,
    style: str | None,
    seconds: float,
    count: int | None,
    seed: int,
    size: float | None,
    given: Input | None,
) -> StressResult:
    engine.problem(problem).require("solve")
    guarded, task = styled_task(engine, problem, source, language, style)
    start = end = tried = warm = 0

    def tests() -> Iterator[Test]:
        nonlocal start
        start = time.monotonic_ns()
        yield from chosen

    def note(attempt: Attempt) -> bool:
        nonlocal end, tried, warm
        end, tried, warm = time.monotonic_ns(), tried + 1, warm + attempt.warm
        engine.progress(label, tried)
        return end - start >= seconds * 1e9

    if given is None:
        guarded.require("generate")
    searched = islice(stress_tests(guarded, seed, size), count)
    chosen = searched if given is None else [given_test(guarded, given)]
    label, interrupted = tr("Cases tried:", "시도한 케이스:"), False
    try:
        graded = judge_task(engine, task, tests(), on_attempt=note)
    except KeyboardInterrupt:
        if not tried:
            raise
        graded, interrupted = Graded(Report(problem, task.language.id, Verdict.AC, (), 0)), True
    found = find_evidence(engine, task, graded, guarded, _PATIENCE * engine.settings.shrink_seconds)
    return StressResult(
        problem=guarded.id,
        source=source,
        language=task.language.id,
        language_name=task.language.name,
        style=task.style,
        verdict=found.report.verdict,
        failure=found.report.failure,
        warnings=found.report.warnings,
        cases_tried=tried,
        cases_warm=warm,
        seconds=round((end - start) / 1e9, 3) if tried else 0,
        seed=seed,
        traceable=found.report.worth_tracing and draws(guarded),
        interrupted=interrupted or found.interrupted,
    )
