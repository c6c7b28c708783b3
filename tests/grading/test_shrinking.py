import zlib
from functools import cache
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.input_order import is_smaller
from judge.engine.engine import Engine
from judge.grading.shrinking.descent import shrink, size_of
from judge.kit import InvalidInput, PlainText

# Between them: character grids, tied coordinates, nested records, ids, odd sides, and
# lengths that are expressions.
PROBLEMS = [
    "cctv",
    "dice-rolling",
    "tornado",
    "last-survivor",
    "marble-escape",
    "fishing-king",
    "adult-shark",
    "cube",
    "conveyor-belt",
]


@cache
def guarded(name):
    return Engine().problem(name)


def is_valid(name, text):
    try:
        return guarded(name).clean(text).split() == text.split()
    except InvalidInput:
        return False


def shrunk(name, text, fails, format=None, lookahead=1):
    def first_failure(candidates):
        candidates = iter(candidates)
        while batch := list(islice(candidates, lookahead)):
            if found := [each for each in batch if is_valid(name, each) and fails(each)]:
                return found[0]
        return None

    return shrink(format or guarded(name).problem.format, text, first_failure)


@pytest.mark.slow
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
    start = guarded(name).generate(size, seed)

    def fails(text):
        return (zlib.crc32(text.encode()) - zlib.crc32(start.encode())) % rarity == 0

    format = None if declared else PlainText()
    result = shrunk(name, start, fails, format)
    assert fails(result)
    assert guarded(name).clean(result).split() == result.split()
    assert size_of(result) <= size_of(start)
    if declared and result != start:
        assert is_smaller(guarded(name).problem.format, result, start)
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
    assert shrunk(name, guarded(name).generate(0.3, 1), lambda text: True) == smallest


def test_tallies_drop_along_with_what_they_count():
    assert (
        shrunk("insert-operators", "4\n5 6 7 8\n1 0 2 0\n", lambda text: "7" in text).split()[0]
        == "2"
    )


def test_coordinates_follow_the_rows_and_columns_that_remain():
    start = "3 4 2 3 1\n1 1 1 1\n1 1 1 7\n1 1 1 0\n3\n"

    def seven_is_north_of_the_die(text):
        case = guarded("dice-rolling").problem.format.parse(text)
        return case.x > 0 and case.board[case.x - 1][case.y] == 7

    assert shrunk("dice-rolling", start, seven_is_north_of_the_die) == "2 1 1 0 1\n7\n0\n1\n"


def test_with_no_format_counts_are_lowered_along_with_what_they_count():
    start = "3 4\n0 0 6 0\n0 0 5 6\n6 0 0 0\n"
    assert shrunk("cctv", start, lambda text: "5" in text, PlainText()) == "1 1\n5\n"


@pytest.mark.parametrize("name", [listing.id for listing in Engine().registry.listings()])
def test_the_format_alone_gives_a_smaller_valid_input_on_every_problem(name):
    start, found = guarded(name).generate(0.6, 1), []
    fixed_length = name in ("array-sorting", "teen-shark", "yut")

    def first_failure(candidates):
        for text in candidates:
            if (fixed_length or len(text.split()) < len(start.split())) and is_valid(name, text):
                found.append(text)
                break

    shrink(guarded(name).problem.format, start, first_failure)
    assert found
    assert is_smaller(guarded(name).problem.format, found[0], start)


def test_a_table_of_n_squared_numbered_records_is_cut_to_the_least():
    start = guarded("classroom").generate(0.4, 1)
    assert int(start.split()[0]) > 5
    assert len(shrunk("classroom", start, lambda text: True).split()) == 1 + 9 * 5


def test_records_still_name_one_another_after_others_are_cut():
    liked = {number: [(number + step) % 25 + 1 for step in range(4)] for number in range(1, 26)}
    clique = [3, 9, 14, 20, 25]
    liked |= {number: [other for other in clique if other != number] for number in clique}
    queue = [number for number in liked if number not in clique]
    queue[17:17] = clique
    start = "5\n" + "".join(" ".join(map(str, [n, *liked[n]])) + "\n" for n in queue)

    def five_in_a_row_like_one_another(text):
        circles = [frozenset(line.split()) for line in text.splitlines()[1:]]
        return any(len(set(circles[at : at + 5])) == 1 for at in range(len(circles) - 4))

    assert shrunk("classroom", start, five_in_a_row_like_one_another).split()[0] == "3"


@pytest.mark.parametrize(
    ("name", "start", "smallest"),
    [
        ("conveyor-belt", "5 1\n1 1 1 1 1 1 1 1 7 9\n", "2 1\n1 1 7 9\n"),
        ("conveyor-belt", "5 1\n1 1 7 1 1 1 1 9 1 1\n", "2 1\n1 7 1 9\n"),
        (
            "firestorm",
            "3 1\n" + "0 0 0 0 0 0 0 0\n" * 7 + "0 0 0 0 0 0 7 9\n0\n",
            "2 1\n" + "0 0 0 0\n" * 3 + "0 0 7 9\n0\n",
        ),
    ],
)
def test_a_length_that_is_an_expression_is_cut_anywhere(name, start, smallest):
    result = shrunk(name, start, lambda text: {"7", "9"} <= set(text.split()))
    assert sorted(result.split()) == sorted(smallest.split())
