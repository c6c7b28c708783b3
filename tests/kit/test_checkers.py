import pytest

from judge.grading.outputs import normalised, readable
from judge.kit import ExactLines, Floats, Tokens


def check(checker, expected, actual):
    return checker(normalised(expected), normalised(actual))


@pytest.mark.parametrize("checker", [Tokens(), ExactLines(), Floats()])
@pytest.mark.parametrize("actual", ["1 2\r\n3\r\n", "1 2  \n3 \n", "1 2\n3", "1 2\n3\n\n\n"])
def test_line_ends_and_trailing_space_never_matter(checker, actual):
    assert check(checker, "1 2\n3\n", actual) is None


@pytest.mark.parametrize("actual", ["1\n2\n3\n", "1 2 3\n", "\n1 2\n3\n", "1  2\n3\n", " 1 2\n3\n"])
def test_right_tokens_in_the_wrong_layout(actual):
    assert check(Tokens(), "1 2\n3\n", actual).layout_only
    assert not check(ExactLines(), "1 2\n3\n", actual).layout_only


@pytest.mark.parametrize(
    ("expected", "actual", "message"),
    [
        ("45\n", "45.0\n", "Line 1, token 1: expected '45', found '45.0'."),
        ("1\n2 3\n", "1\n2\n", "Line 2, token 2: expected '3', but the output ends."),
        ("1\n", "1\n2\n", "Line 2, token 1: the output should have ended, found '2'."),
        ("", "0\n", "Line 1, token 1: the output should have ended, found '0'."),
        ("1 2\n", "1\u00a02\n", "Line 1, token 1: expected '1', found '1\\xa02'."),
        ("1\n2\n", "1 3\n", "Line 1, token 2: expected '2', found '3'."),
    ],
)
def test_the_first_difference_is_named(expected, actual, message):
    mismatch = check(Tokens(), expected, actual)
    assert (str(mismatch.message), mismatch.layout_only) == (message, False)


@pytest.mark.parametrize(("actual", "line"), [("\n1 2\n3", 1), ("1 2\n\n\n3", 2), ("1 2\n 3", 2)])
def test_the_first_line_with_the_wrong_layout_is_named(actual, line):
    assert check(Tokens(), "1 2\n3\n", actual).line == line


def test_an_empty_answer_takes_an_empty_output():
    assert check(Tokens(), "", "\n") is None


def test_bytes_that_are_not_utf8_match_nothing():
    assert check(Tokens(), "1\n", readable(b"1\xff\n"))


@pytest.mark.parametrize(
    ("expected", "actual", "right"),
    [
        ("0.3", "0.301", True),
        ("0.3", "0.299", True),
        ("0.3", "0.3010001", False),
        ("1000", "1001", True),
        ("1000", "1.0011e3", False),
        ("1", "nan", False),
        ("1", "inf", False),
        ("1", "1e999999999", False),
        ("yes 1", "yes 1.0", True),
        ("yes 1", "no 1", False),
    ],
)
def test_floats(expected, actual, right):
    assert (check(Floats(1e-3), expected, actual) is None) == right


@pytest.mark.parametrize(
    ("expected", "actual", "hint"),
    [
        ("0.333333333", "0.3333333333333333", "nearly agree: they differ by 3.3e-10"),
        ("0.67", "0.6666666", "nearly agree"),
        ("0.000001", "1.1e-06", "nearly agree"),
        ("0.50", "0.5", "the same number"),
        ("0.000", "-0.000", "the same number"),
        ("0.33", "0.34", None),
        ("1000000007", "1000000008", None),
        ("1.5", "nan", None),
    ],
)
def test_numbers_that_nearly_agree_are_still_wrong_but_get_a_hint(expected, actual, hint):
    mismatch = Tokens()(expected, actual)
    assert not mismatch.layout_only
    after = mismatch.message.en.partition(f"found {actual!r}.")[2]
    assert hint in after if hint else after == ""
