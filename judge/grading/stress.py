"""Looking for any failing input: edge cases first, then random inputs of growing size."""

from collections.abc import Iterator
from itertools import count

from judge.grading.guarded_problem import GuardedProblem
from judge.grading.suite import Test, fixed_suite, solved_test
from judge.kit import Rng

_CASES_TO_FULL_SIZE = 600


def stress_tests(guarded: GuardedProblem, seed: int, size: float | None = None) -> Iterator[Test]:
    """An endless run of tests that depends on the seed alone. A `size` gives only that size."""
    if size is None and next(guarded.edge_cases(), None):
        yield from (test for test in fixed_suite(guarded).tests if test.name.startswith("edge-"))
    dial = Rng("stress", seed)
    for number in count(1):
        # The ceiling rises, but most inputs stay well below it: small ones are quick to try.
        share = dial.random()
        grown = min(1.0, 0.1 + number / _CASES_TO_FULL_SIZE) * min(1.0, 1.05 * share * share)
        text, answer = guarded.example(grown if size is None else size, "random", seed, number)
        yield solved_test(guarded, f"seed-{seed}-case-{number}", text, answer)
