import pytest

from judge.programs.comparison import Comparison

KATTIS = {"case_sensitive": False, "spaces": "ignore"}


@pytest.mark.parametrize(
    ("options", "expected", "actual", "right"),
    [
        (KATTIS, "Yes 1", "yES\n\f 1", True),
        (KATTIS, "É", "é", False),
        (KATTIS, "1", "1.0", False),
        (KATTIS, "1", "1 1", False),
        (KATTIS, "1 1", "1", False),
        ({}, "Yes", "yes", False),
        ({"spaces": "exact"}, "a b", "a  b", False),
        ({"spaces": "exact", "absolute_tolerance": 0.1}, " a  1", " a  1.1", True),
        ({"absolute_tolerance": 0.01}, "1000", "1000.02", False),
        ({"relative_tolerance": 0.01}, "1000", "1.01e3", True),
        ({"relative_tolerance": 0.01}, "0.001", "0.002", False),
        ({"absolute_tolerance": 0}, "1", "1.0", True),
        ({"absolute_tolerance": 1}, "1", "nan", False),
    ],
)
def test_comparison(options, expected, actual, right):
    mismatch = Comparison(**options)(expected, actual)
    assert mismatch is None if right else not mismatch.layout_only


def test_the_first_real_difference_is_named():
    mismatch = Comparison(absolute_tolerance=0.1)("1\n2", "1.05\n2.50")
    assert str(mismatch.message) == "Line 2, token 1: expected '2', found '2.50'."
    assert Comparison()("1 2", "1\n2").layout_only
