from itertools import islice
from types import SimpleNamespace

import pytest

from judge.building.source import source_from_bytes
from judge.engine.engine import Engine
from judge.grading import counterexample
from judge.grading.counterexample import Counterexample
from judge.grading.judging import prepare
from judge.grading.suite import known_test
from judge.solving.solution import make_task

WRONG_ON_SOME = """
import sys
words = sys.stdin.read().split()
_, *rooms, b, c = map(int, words)
total = sum(1 + max(0, -((b - a) // c)) for a in rooms)
print(total + (len(rooms) == {rooms} or words == {small}))
"""


@pytest.mark.slow
@pytest.mark.parametrize(("rooms", "traded"), [(60_000, True), (2_000, False)])
def test_a_huge_input_gives_most_of_its_time_to_small_random_ones(monkeypatch, rooms, traded):
    start = f"{rooms}\n{' '.join(['1'] * rooms)}\n1 1\n"

    def search_with(bench, small):
        guarded = bench.problem("exam-proctors")
        code = WRONG_ON_SOME.format(rooms=rooms, small=small.split())
        task = make_task(bench, guarded, source_from_bytes("main.py", code.encode()))
        grader = prepare(task, bench.runner, bench.settings)
        failed = grader.attempt(known_test("large", start, guarded.answer(start)))
        return Counterexample(guarded, grader, failed)

    with Engine() as bench:
        *_, sixth = islice(search_with(bench, "")._fresh_starts(), 6)
        search = search_with(bench, sixth)
        # Each run takes one second by this clock.
        monkeypatch.setattr(counterexample, "time", SimpleNamespace(monotonic=lambda: search.runs))
        search.shrink(9)
    assert (search.text == sixth) == traded
