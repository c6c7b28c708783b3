from pathlib import Path

import pytest

from judge.grading.file_pairs import pairs


def paired(names):
    found = pairs(Path(), [Path(name) for name in names])
    return [(text.as_posix(), answer and answer.as_posix()) for text, answer in found]


@pytest.mark.parametrize(
    "pair",
    [
        ("1.in", "1.ans"),
        ("input.txt", "output.txt"),
        ("sample_input.txt", "sample_output.txt"),
        ("input (2).txt", "output (2).txt"),
        ("Input1.TXT", "expected_output1.txt"),
        ("in/1.txt", "out/1.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("inputs/1.in", "outputs/1.out"),
        ("01", "01.a"),
        ("01/A.INP", "01/A.OUT"),
        ("1.in.txt", "1.out.txt"),
        ("sum.in.1a", "sum.out.1a"),
        ("예제 입력 1.txt", "예제 출력 1.txt"),
    ],
)
def test_layouts(pair):
    assert paired([*pair, "README.txt", "input.py", "Makefile", "a.out"]) == [pair]


def test_tests_are_never_crossed():
    names = ["input1.txt", "input10.txt", "input2.txt", "output10.txt", "output1.txt"]
    assert paired(names) == [(names[0], names[4]), (names[1], names[3]), (names[2], None)]


def test_an_answer_outranks_an_output():
    assert paired(["input.txt", "output.txt", "answer.txt"]) == [("input.txt", "answer.txt")]


def test_two_candidates_are_not_guessed_between():
    assert paired(["input.txt", "output.txt", "out.txt"]) == [("input.txt", None)]
