"""Shapes of input that no bundled problem has, but that a plugin's may."""

from collections import namedtuple

import pytest

from benchmarks.input_order import is_smaller
from judge.grading.shrinking.descent import shrink
from judge.kit import (
    Choice,
    Format,
    Index,
    Int,
    InvalidInput,
    Line,
    Real,
    Records,
    Row,
    Table,
    Word,
)

N = Line(Int("n", 1, 99))


def format_of(names, *parts):
    return Format(*parts, into=namedtuple("Case", names))


def shrunk(format, text, fails):
    def valid_and_fails(candidate):
        try:
            return fails(format.parse(candidate))
        except InvalidInput:
            return False

    assert valid_and_fails(text)
    return shrink(format, text, lambda candidates: next(filter(valid_and_fails, candidates), None))


def test_a_tree_loses_an_edge_along_with_its_leaf():
    tree = format_of(
        "n edges", N, Table("edges", "n-1", Index("a", "n"), Index("b", "n"), Int("w", 0, 9))
    )

    def is_a_tree_with_seven_and_nine(case):
        reached = {1}
        for _ in case.edges:
            reached |= {end for a, b, _ in case.edges if {a, b} & reached for end in (a, b)}
        return len(reached) == case.n and {7, 9} <= {w for *_, w in case.edges}

    start = "7\n7 2 0\n4 6 1\n2 5 2\n3 1 3\n5 3 7\n3 6 9\n"
    assert shrunk(tree, start, is_a_tree_with_seven_and_nine).split()[0] == "3"


def test_a_list_of_parents_loses_a_node_along_with_its_value():
    tree = format_of("n up value", N, Row(Index("up", "n"), "n-1"), Row(Int("value", 0, 9), "n"))

    def seven_is_the_parent_of_nine(case):
        links = list(enumerate(case.up, 2))
        pairs = [(case.value[up - 1], case.value[node - 1]) for node, up in links]
        return all(up < node for node, up in links) and (7, 9) in pairs

    start = "6\n1 2 1 3 4\n1 2 3 7 5 9\n"
    assert shrunk(tree, start, seven_is_the_parent_of_nine) == "2\n1\n7 9\n"


def test_a_permutation_stays_one():
    order = format_of("n p", N, Row(Index("p", "n"), "n"))

    def has_three_falling(case):
        falling = any(a > b > c for a, b, c in zip(case.p, case.p[1:], case.p[2:], strict=False))
        return falling and len(set(case.p)) == case.n

    assert shrunk(order, "8\n5 8 1 3 7 4 2 6\n", has_three_falling) == "3\n3 2 1\n"


@pytest.mark.parametrize(
    ("length", "start", "smallest"),
    [
        ("n*m", "3 4\n0 0 0 0 0 0 7 0 0 0 9 0\n", "2 1\n7 9\n"),
        ("m*m", "1 4\n0 0 0 0 0 0 7 0 0 0 9 0 0 0 0 0\n", "1 2\n7 0 9 0\n"),
    ],
)
def test_a_grid_that_is_written_as_one_row_loses_columns(length, start, smallest):
    flat = format_of("n m a", Line(Int("n", 1, 9), Int("m", 1, 9)), Row(Int("a", 0, 9), length))

    def seven_is_above_nine(case):
        return (7, 9) in zip(case.a, case.a[case.m :], strict=False)

    assert sorted(shrunk(flat, start, seven_is_above_nine).split()) == sorted(smallest.split())


@pytest.mark.parametrize(("length", "start"), [("n", "6\naaaabc\n"), ("2*n", "3\naaaabc\n")])
def test_a_word_of_a_given_length_is_cut_anywhere(length, start):
    word = format_of("n s", N, Line(Word("s", "abc", length)))
    assert shrunk(word, start, lambda case: "bc" in case.s).split()[1] == "bc"


def test_an_expression_inside_a_record_is_cut():
    cases = format_of(
        "n cases", N, Records("cases", "n", Line(Int("k", 1, 9)), Row(Int("a", 0, 9), "2*k"))
    )
    start = "2\n1\n0 0\n3\n0 0 0 0 0 7\n"
    assert shrunk(cases, start, lambda case: any(7 in a for _, a in case.cases)) == "1\n1\n0 7\n"


def test_a_length_may_come_from_a_number_that_is_not_positive():
    odd = format_of("n a", Line(Int("n", -2, 9)), Row(Int("a", 0, 9), "n+3"))
    assert shrunk(odd, "0\n0 0 7\n", lambda case: 7 in case.a) == "-2\n7\n"


def test_a_length_is_never_computed_from_values_out_of_their_bounds():
    head = Line(Int("n", 1, 9), Int("k", 0, "n-1"))
    odd = format_of("n k a", head, Row(Int("a", 0, 9), "n//(n-k)"))
    assert shrunk(odd, "4 3\n0 0 0 7\n", lambda case: 7 in case.a) == "1 0\n7\n"


@pytest.mark.parametrize(
    ("token", "plainer", "other"),
    [
        (Int("v", -9, 9), "-1", "-2"),
        (Int("v", -9, 99), "9", "10"),
        (Choice("v", "ba"), "b", "a"),
        (Word("v", "ba", 2), "ba", "aa"),
        (Real("v", 0, 1, digits=2), "0.30", "0.26"),
    ],
)
def test_of_two_inputs_as_long_the_plainer_is_smaller(token, plainer, other):
    one = format_of("v", Line(token))
    assert is_smaller(one, plainer, other)
    assert not is_smaller(one, other, plainer)
    assert not is_smaller(one, other, other)
