"""What is said of a solution that cannot be followed."""

import pytest

from tests.solving.why.tides import FORMULA

pytestmark = pytest.mark.slow
TURNS_RIGHT = FORMULA.replace("(at - t)", "(at + t)")


def test_a_known_mistake_is_named_only_if_the_answers_are_the_same(cli, tides):
    (tides / "wrong").mkdir()
    for name, source in {"a_halves": FORMULA.replace("% 10", "% 5"), "right": TURNS_RIGHT}.items():
        heading = f"# WA: moves {name}.\n# {name} 쪽으로 밉니다.\n"
        (tides / "wrong" / f"{name}.py").write_text(heading + source, encoding="utf-8")
    found = cli("why", "tides", cli.write("a.py", TURNS_RIGHT), "--json", code=1).json
    assert (found["mistake"]["id"], found["mistake"]["text"]) == ("right", "moves right.")
    assert "right 쪽으로 밉니다." in cli("why", "tides", "a.py", code=1, JUDGE_LANG="ko").out
    other = cli.write("b.py", FORMULA.replace("(at - t)", "at"))
    assert cli("why", "tides", other, "--json", code=1).json["mistake"] is None


def test_a_rule_that_is_in_play_on_just_the_failing_inputs_is_a_suspect(cli, tides):
    source = cli.write("a.py", FORMULA.replace("print(", "print((m == 5) + "))
    found = cli("why", "tides", source, "--json", code=1).json
    assert [(rule["id"], rule["passing"]) for rule in found["rules"]] == [("wide", 0)]


def test_with_nothing_to_say_it_says_so(cli, tides):
    source = cli.write("a.py", FORMULA.replace("print(", "print((t == 2) + "))
    said = " ".join(cli("why", "tides", source, code=1).out.split())
    assert "No step, known mistake or rule could be tied to this failure." in said
    assert "None of your variables could be matched" in said
