"""`verify --deep` leaves strings alone, and the rules of `cube` are a table of them."""

import sys
from functools import cache

import pytest

from judge.engine.engine import Engine
from judge.grading.lock import fixed_inputs


@pytest.fixture(scope="module")
def guarded():
    with Engine() as bench:
        yield bench.problem("cube")


def slips(strip):
    """The strip backwards, with two stickers exchanged, or with one wrong character."""
    face, digits = strip.rstrip("012345678"), strip.lstrip("UDFBLR")
    made = {face + digits[::-1]}
    for at in range(len(digits)):
        made |= {face + digits[:at] + digit + digits[at + 1 :] for digit in "012345678"}
        made.add(face + digits[:at] + digits[at : at + 2][::-1] + digits[at + 2 :])
    made |= {other + digits for other in "UDFBLR" if face}
    return sorted(made - {strip})


def rings_with_a_slip(ring):
    for at, strip in enumerate(ring):
        yield from ((*ring[:at], slip, *ring[at + 1 :]) for slip in slips(strip))


@pytest.mark.slow
def test_the_fixed_tests_reject_every_slip_in_the_tables(guarded, monkeypatch):
    cube = sys.modules[type(guarded.problem).__module__]
    texts = sorted((test.input for test in fixed_inputs(guarded)), key=len)
    answers = {text: guarded.answer(text) for text in texts}
    mutants = [("OWN_STRIPS", ring) for ring in rings_with_a_slip(cube.OWN_STRIPS)]
    for face, right in cube.STRIPS.items():
        mutants += [("STRIPS", cube.STRIPS | {face: ring}) for ring in rings_with_a_slip(right)]

    def survives(name, table):
        with monkeypatch.context() as patch:
            patch.setattr(cube, name, table)
            patch.setattr(cube, "journeys", cache(cube.journeys.__wrapped__))
            return all(guarded.answer(text) == answer for text, answer in answers.items())

    assert len(mutants) == 836
    assert [mutant for mutant in mutants if survives(*mutant)] == []
