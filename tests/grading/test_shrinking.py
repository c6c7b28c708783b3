import zlib
from functools import cache
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.grading.shrinking.descent import shrink, size_of
from judge.kit import InvalidInput, PlainText
from judge.practice.workbench import Workbench

# Between them: character grids, tied coordinates, nested records, ids and odd sides.
PROBLEMS = [
    "cctv",
    "dice-rolling",
    "tornado",
    "last-survivor",
    "marble-escape",
    "fishing-king",
    "adult-shark",
    "cube",
]


@cache
def oracle(name):
    return Workbench().oracle(name)


def shrunk(name, text, fails, format=None, lookahead=1):
    def valid(candidate):
        try:
            return oracle(name).clean(candidate).split() == candidate.split()
        except InvalidInput:
            return False

    def first_failure(candidates):
        candidates = iter(candidates)
        while batch := list(islice(candidates, lookahead)):
            if found := [each for each in batch if valid(each) and fails(each)]:
                return found[0]
        return None

    return shrink(format or oracle(name).problem.format, text, first_failure)


@settings(max_examples=80)
@given(
    st.sampled_from(PROBLEMS),
    st.integers(0, 999),
    st.floats(0, 0.15),
    st.integers(1, 9),
    st.booleans(),
)
def test_shrinking_ends_on_a_valid_failing_input_that_is_no_larger(
    name, seed, size, rarity, declared
):
    start = oracle(name).generate(size, seed)

    def fails(text):
        return (zlib.crc32(text.encode()) - zlib.crc32(start.encode())) % rarity == 0

    format = None if declared else PlainText()
    result = shrunk(name, start, fails, format)
    assert fails(result)
    assert oracle(name).clean(result).split() == result.split()
    assert size_of(result) <= size_of(start)
    assert shrunk(name, start, fails, format, lookahead=5) == result


@pytest.mark.parametrize(
    ("name", "smallest"),
    [
        ("cctv", "1 1\n0\n"),
        ("tornado", "3\n0 0 0\n0 0 0\n0 0 0\n"),
        ("dice-rolling", "1 1 0 0 1\n0\n1\n"),
        ("fishing-king", "2 2 0\n"),
    ],
)
def test_where_everything_fails_the_result_is_the_least_input(name, smallest):
    assert shrunk(name, oracle(name).generate(0.3, 1), lambda text: True) == smallest


def test_tallies_drop_along_with_what_they_count():
    assert (
        shrunk("insert-operators", "4\n5 6 7 8\n1 0 2 0\n", lambda text: "7" in text).split()[0]
        == "2"
    )


def test_coordinates_follow_the_rows_and_columns_that_remain():
    start = "3 4 2 3 1\n1 1 1 1\n1 1 1 7\n1 1 1 0\n3\n"

    def seven_is_north_of_the_die(text):
        case = oracle("dice-rolling").problem.format.parse(text)
        return case.x > 0 and case.board[case.x - 1][case.y] == 7

    assert shrunk("dice-rolling", start, seven_is_north_of_the_die) == "2 1 1 0 1\n7\n0\n1\n"


def test_with_no_format_counts_are_lowered_along_with_what_they_count():
    start = "3 4\n0 0 6 0\n0 0 5 6\n6 0 0 0\n"
    assert shrunk("cctv", start, lambda text: "5" in text, PlainText()) == "1 1\n5\n"
