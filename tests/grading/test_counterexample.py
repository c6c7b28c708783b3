from itertools import islice
from types import SimpleNamespace

import pytest

from judge.grading import counterexample
from judge.grading.counterexample import Counterexample
from judge.grading.judging import prepare
from judge.grading.suite import known_test
from judge.practice.solution import make_task
from judge.practice.workbench import Workbench
from judge.running.source import source_from_bytes

WRONG_ON_SOME = """
import sys
words = sys.stdin.read().split()
_, *rooms, b, c = map(int, words)
total = sum(1 + max(0, -((b - a) // c)) for a in rooms)
print(total + (len(rooms) == {rooms} or words == {small}))
"""


@pytest.mark.parametrize(("rooms", "traded"), [(60_000, True), (2_000, False)])
def test_a_huge_input_gives_most_of_its_time_to_small_random_ones(monkeypatch, rooms, traded):
    start = f"{rooms}\n{' '.join(['1'] * rooms)}\n1 1\n"

    def search_with(bench, small):
        oracle = bench.oracle("exam-proctors")
        code = WRONG_ON_SOME.format(rooms=rooms, small=small.split())
        task = make_task(bench, oracle, source_from_bytes("main.py", code.encode()))
        grader = prepare(task, bench.runner, bench.settings)
        failed = grader.attempt(known_test("large", start, oracle.answer(start)))
        return Counterexample(oracle, grader, failed)

    with Workbench() as bench:
        *_, sixth = islice(search_with(bench, "")._fresh_starts(), 6)
        search = search_with(bench, sixth)
        # Each run takes one second by this clock.
        monkeypatch.setattr(counterexample, "time", SimpleNamespace(monotonic=lambda: search.runs))
        search.shrink(9)
    assert (search.text == sixth) == traded
