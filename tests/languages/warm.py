"""Comparing a resident's runs with fresh ones."""

from contextlib import closing

from judge.building.residents import warm_runs

INPUTS = [b"1 2\n", b"20 22\n7\n", b"3 4\n", b"1 2\n", b"5 6\n"]
"""The test programs misbehave on the third."""


def fresh_and_warm(bench, program, seconds=30):
    """The bench has one job, so every input goes to the same resident while it lasts."""
    fresh = [bench.run(program, data, seconds=seconds) for data in INPUTS]
    with closing(warm_runs(program, 256, bench.runner)) as pool:
        warm = list(pool.map(INPUTS, seconds))
    return list(zip(fresh, warm + [None] * len(INPUTS), strict=False))


def assert_agree(bench, program):
    """Gives how many inputs the resident answered."""
    answered = [pair for pair in fresh_and_warm(bench, program) if pair[1]]
    for fresh, warm in answered:
        assert bool(warm.exit_code) == bool(fresh.exit_code), fresh
        assert warm.exit_code or warm.stdout == fresh.stdout
    return len(answered)
