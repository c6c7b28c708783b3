import pytest

from judge.kit import Cutoff, Tokens
from judge.text import wordings
from tests.support import ROOT, TOTAL, add_problem
from tests.toolchains import need


@pytest.mark.parametrize(
    ("checker", "expected", "actual", "en", "ko"),
    [
        (Cutoff(1000), "1000", "-1", "exactly at the limit of 1000", "정확히 한도인 1000"),
        (Cutoff(1000), "-1", "1001", "one past the limit of 1000", "1000보다 1 큽니다"),
        (Cutoff(100, otherwise=101), "100", "101", "exactly at the limit", "정확히 한도"),
    ],
)
def test_a_slip_at_the_limit_is_named_in_both_languages(checker, expected, actual, en, ko):
    message = wordings(checker(expected, actual).message)
    assert f"expected '{expected}'" in message.en and en in message.en
    assert f"정답은 '{expected}'" in message.ko and ko in message.ko


@pytest.mark.parametrize(
    ("expected", "actual"),
    [("1000", "1000"), ("1000", " 1000"), ("1000", "7"), ("999", "-1"), ("-1", "1000"), ("-1", "")],
)
def test_anything_else_is_left_to_tokens(expected, actual):
    assert Cutoff(1000)(expected, actual) == Tokens()(expected, actual)


@pytest.mark.slow
def test_a_game_that_ends_in_the_last_turn_is_shown_as_that(cli):
    need("g++")
    wrong = ROOT / "problems" / "stacking-game" / "wrong" / "stops_before_turn_1000.cpp"
    failure = cli("submit", "stacking-game", wrong, "--json", code=1).json["failure"]
    assert "The answer is exactly at the limit of 1000" in failure["message"]


def test_an_export_leaves_the_comparison_to_the_other_judge(cli, home):
    add_problem(home, TOTAL.replace("random_tests = 5", "checker = Cutoff(5000)"))
    cli("problem", "export", "total", "--out", "pkg", "--format", "kattis", code=0)
    assert (cli.folder / "pkg" / "answer_validators").is_dir()
    assert not (cli.folder / "pkg" / "output_validator").exists()
