from collections import namedtuple

import pytest

from judge.kit import (
    Command,
    Commands,
    Format,
    InCases,
    Int,
    InvalidInput,
    Line,
    PlainText,
    Problem,
    Rng,
    Row,
    Tuples,
)
from tests.toolchains import need

PYTHON = """\
for tc in range(1, int(input()) + 1):
    total = 0
    input()
    for value in input().split():
        total += int(value)
    print(f"#{tc} {total}")
"""
FORGETS = "total = 0\n" + PYTHON.replace("    total = 0\n", "")
PLAIN = "input()\nprint(sum(map(int, input().split())))\n"


def submitted(cli, source, *words, name="a.py"):
    return cli("submit", "total", cli.write(name, source), *words, "--json").json


@pytest.mark.parametrize(
    ("source", "style"),
    [
        (PYTHON, "cases"),
        (PYTHON.replace("} {", "}\\n{"), "cases"),
        (PYTHON.replace('f"#{tc} {total}"', '"#" + str(tc), total'), "cases"),
        (PLAIN, "plain"),
        (f'wall = "#"\nlabel = "#%d"\n{PLAIN}', "plain"),
    ],
)
def test_the_style_is_worked_out_and_recorded(cli, total, source, style):
    result = submitted(cli, source, "--strict")
    assert (result["verdict"], result["style"]) == ("AC", style)
    assert cli("history", "--json").json[0]["style"] == style


@pytest.mark.slow
def test_a_style_that_is_named_holds_through_a_rejudge(cli, total):
    assert submitted(cli, PLAIN, "--style", "cases")["verdict"] != "AC"
    assert not cli("rejudge", "--json").json[0]["changed"]
    assert "style: cases" in cli("inspect", 1).out


def test_a_mistake_within_a_case_shrinks_to_one_case(cli, total):
    failure = submitted(cli, PYTHON.replace("int(value)", "int(value) % 77"))["failure"]
    assert (failure["input"], failure["carried_over"]) == ("1\n1\n77\n", False)
    assert cli("solve", "total", stdin=failure["input"], code=0).out == "#1 77\n"
    assert submitted(cli, PLAIN)["verdict"] == "AC"


def test_state_that_is_carried_over_gives_a_pair_and_the_variable(cli, total):
    failure = submitted(cli, FORGETS)["failure"]
    assert failure["carried_over"] and failure["input"].split()[:2] == ["2", "1"]
    assert len(failure["input"].split()) == 5 and "carried over" in failure["message"]
    found = cli("why", "--submission", 1, "--json", code=1).json["leftover"]
    assert (found["variable"], found["line"]) == ("total", 5)


@pytest.mark.slow
def test_a_global_in_cpp_is_named_and_the_case_number_is_not(cli, total):
    need("g++")
    source = """#include <cstdio>
int T, tc, n, v, sum;
int main() {
    scanf("%d", &T);
    while (T--) {
        tc++;
        scanf("%d", &n);
        while (n--) { scanf("%d", &v); sum += v; }
        printf("#%d %d\\n", tc, sum);
    }
}
"""
    found = cli("why", "total", cli.write("a.cpp", source), "--json", code=1).json
    assert found["leftover"]["variable"] == "sum"


@pytest.mark.slow
def test_a_wrong_case_number_is_not_blamed_on_a_variable(cli, total):
    failure = submitted(cli, PYTHON.replace("#{tc}", "#{1}"))["failure"]
    assert "its own number" in failure["message"]
    assert cli("why", "--submission", 1, "--json", code=1).json["leftover"] is None


def test_a_plain_case_that_was_saved_counts_as_one_case(cli, total):
    cli("case", "add", "total", stdin="2\n3 4\n", code=0)
    assert submitted(cli, PYTHON)["tests"][0]["test"] == "saved-1"


def test_gen_stress_and_new_take_the_style(cli, total):
    made = cli("gen", "total", "--style", "cases", "--seed", 1, code=0).out
    assert cli("solve", "total", stdin=made, code=0).out.startswith("#1 ")
    found = cli("stress", "total", cli.write("a.py", FORGETS), "--seed", 1, "--json", code=1).json
    assert (found["style"], found["failure"]["carried_over"]) == ("cases", True)
    cli("new", "total", "--style", "cases", "--lang", "python", code=0)
    assert "#{tc}" in (cli.folder / "submissions" / "total.py").read_text()


def test_an_exam_holds_its_style(cli, total):
    cli("exam", "start", "-p", "total", "--style", "functions", "--lang", "python", code=0)
    assert submitted(cli, PLAIN, "--style", "plain")["style"] == "cases"
    assert submitted(cli, PYTHON)["verdict"] == "AC"


def test_every_bundled_problem_has_cases_and_nearly_each_of_commands_has_functions(cli):
    rows = cli("list", "--json", code=0).json
    assert all("cases" in row["styles"] for row in rows)
    without = {r["id"] for r in rows if "commands" in r["tags"] and "functions" not in r["styles"]}
    assert without <= {"frog-journey"}


def test_in_cases_needs_a_format():
    problem = type("Loose", (Problem,), {"format": PlainText()})()
    with pytest.raises(TypeError, match="needs a problem with a Format"):
        InCases(problem)


def test_tuples_on_a_line_are_read_written_and_located():
    format = Format(
        Line(Int("n", 1, 3), Tuples("pairs", "n-1", Int("a", 0, 9), Int("b", 0, 9))),
        Row(Int("c", 0, 9), 1),
        into=None,
    )
    assert format.write(format.parse("3  1 2 3 4\n5")) == "3 1 2 3 4\n5\n"
    with pytest.raises(InvalidInput, match=r"line 1, column 9: pairs\[1\].b must be in 0..9"):
        format.parse("3 1 2 3 44\n5")


def test_a_commands_kind_is_counted():
    kinds = (
        Command(1, into=namedtuple("A", ""), least=1, most=2),
        Command(2, into=namedtuple("B", "")),
    )
    format = Format(Line(Int("q", 1, 9)), Commands("commands", "q", *kinds), into=None)
    assert format.write(format.parse("2\n1\n1\n")) == "2\n1\n1\n"
    for text, reason in (("1\n2\n", "at least 1"), ("3\n1\n1\n1\n", "at most 2")):
        with pytest.raises(InvalidInput, match=f"{reason} of command 1"):
            format.parse(text)


def test_rationed_draws_keep_to_their_caps():
    assert sorted(Rng(1).rationed({"a": 9, "b": 1}, 5, {"a": 2})) == list("aabbb")
    assert Rng(1).rationed({"a": 1, "b": 0}, 5, {"a": 2}) == list("aa")
