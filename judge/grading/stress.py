"""Looking for any failing input: edge cases first, then random inputs, growing and tiny."""

from collections.abc import Iterator
from itertools import chain, count

from judge.grading.guarded_problem import GuardedProblem
from judge.grading.suite import Test, fixed_suite, solved_test
from judge.kit import Rng

_CASES_TO_FULL_SIZE = 600
_CASES_PER_TINY = 2
_CASES_PER_EXTREME = 25
_SPECIAL = ("edge-", "extreme-", "tiny-", "cases-")


def stress_tests(guarded: GuardedProblem, seed: int, size: float | None = None) -> Iterator[Test]:
    """An endless run of tests that depends on the seed alone. A `size` gives only that size."""
    if size is None and (guarded.makes_extremes or next(guarded.edge_cases(), None)):
        yield from (test for test in fixed_suite(guarded).tests if test.name.startswith(_SPECIAL))
    dial = Rng("stress", seed)
    mixed_in = {
        _CASES_PER_TINY: guarded.tiny_cases(seed),
        _CASES_PER_EXTREME: _extremes(guarded, seed),
    }
    for number in count(1):
        # The ceiling rises, but most inputs stay well below it: small ones are quick to try.
        share = dial.random()
        grown = min(1.0, 0.1 + number / _CASES_TO_FULL_SIZE) * min(1.0, 1.05 * share * share)
        text, answer = guarded.example(grown if size is None else size, "random", seed, number)
        yield solved_test(guarded, f"seed-{seed}-case-{number}", text, answer)
        for period, cases in mixed_in.items():
            if size is None and number % period == 0 and (named := next(cases, None)):
                text = guarded.own_input(named[1], named[0])
                yield solved_test(guarded, f"seed-{seed}-{named[0]}", text)


def _extremes(guarded: GuardedProblem, seed: int) -> Iterator[tuple[str, str]]:
    for number in count(1):
        cases = guarded.extreme_cases(seed, number)
        if (first := next(cases, None)) is None:
            return
        yield from ((f"{name}-{number}", text) for name, text in chain([first], cases))
