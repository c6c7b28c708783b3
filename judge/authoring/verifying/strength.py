"""Mutation testing: would the fixed tests notice a small mistake in the reference?

A mutant that passes the fixed tests is only held against them if another valid input, a given
vector, a random one or a tiny one, shows that it is wrong.
"""

import ast
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from judge.authoring.verifying.deadline import Overdue, deadline
from judge.authoring.verifying.mutants import mutations
from judge.authoring.verifying.reference import Reference, replace_child, solve_text
from judge.grading.guarded_problem import GuardedProblem
from judge.guard import plugin_call
from judge.kit import Problem

RANDOM_INPUTS = 300
_TINY_INPUTS = 60
_QUICK_SECONDS = 0.02

Fate = Literal["killed", "timed_out", "indistinguishable", "survived"]


@dataclass(frozen=True)
class Survivor:
    line: int
    change: str
    input: str
    """A valid input on which the mutant is wrong."""


@dataclass(frozen=True)
class Strength:
    fates: Counter[Fate]
    survivors: tuple[Survivor, ...]


@dataclass(frozen=True)
class _Probe:
    input: str
    answer: str
    seconds: float


def measure_strength(
    guarded: GuardedProblem,
    fixed: Iterable[str],
    vectors: Iterable[str],
    on_mutant: Callable[[int, int], None] = lambda done, total: None,
) -> Strength:
    tests = sorted((_probe(guarded, text) for text in fixed), key=lambda probe: probe.seconds)
    quick = [probe for probe in tests if probe.seconds <= _QUICK_SECONDS]
    tiny = (text for _, text in islice(guarded.tiny_cases("mutants"), _TINY_INPUTS))
    others = sorted(dict.fromkeys([*vectors, *_random_inputs(guarded), *tiny]), key=len)
    pool = [_probe(guarded, text) for text in others]
    reference = Reference(guarded.problem)
    sites = [(parent, old, new) for parent, old in reference.nodes() for new in mutations(old)]
    fates: Counter[Fate] = Counter()
    survivors = []
    for done, (parent, old, new) in enumerate(sites):
        on_mutant(done, len(sites))
        mutant = _load(reference, parent, old, new)
        fate = _first_difference(guarded, mutant, quick)[0] if mutant else "killed"
        if mutant and not fate:
            # The slow tests can only matter for a mutant that some input tells apart.
            _, witness = _first_difference(guarded, mutant, pool, patience=3)
            if witness is None:
                fate = "indistinguishable"
            elif not (fate := _first_difference(guarded, mutant, tests[len(quick) :])[0]):
                change = f"{ast.unparse(old)}  →  {ast.unparse(new)}"
                survivors.append(Survivor(getattr(old, "lineno", 0), change, witness))
                # Tried first from now on, so that one new test serves for many mutants.
                pool.sort(key=lambda probe: probe.input != witness)
        fates[fate or "survived"] += 1
    return Strength(fates, tuple(survivors))


def _random_inputs(guarded: GuardedProblem) -> list[str]:
    if not guarded.problem.can("generate"):
        return []
    parts = ((number + 1) / RANDOM_INPUTS for number in range(RANDOM_INPUTS))
    return [guarded.generate(0.25 * p * (1 + p), "mutants", n) for n, p in enumerate(parts)]


def _probe(guarded: GuardedProblem, text: str) -> _Probe:
    start = time.process_time()
    with plugin_call(guarded.plugin, "solve", 600):
        answer = solve_text(guarded.problem, text)
    return _Probe(text, answer, time.process_time() - start)


def _load(reference: Reference, parent: ast.AST, old: ast.AST, new: ast.AST) -> Problem[Any] | None:
    replace_child(parent, old, new)
    try:
        with deadline(2), warnings.catch_warnings(action="ignore"):
            return reference.load()
    except (Exception, Overdue):
        return None
    finally:
        replace_child(parent, new, old)


def _first_difference(
    guarded: GuardedProblem, mutant: Problem[Any], probes: list[_Probe], patience: int = 1
) -> tuple[Fate | None, str | None]:
    for probe in probes:
        try:
            with deadline(patience * (0.1 + 10 * probe.seconds)):
                answer = solve_text(mutant, probe.input)
        except Overdue:
            return "timed_out", probe.input
        except Exception:
            return "killed", probe.input
        if answer != probe.answer:
            mismatch = guarded.check(probe.input.encode(), probe.answer, answer)
            if mismatch and not mismatch.layout_only:
                return "killed", probe.input
    return None, None
