import pytest

from tests.solving.why.conftest import tides as tides
from tests.solving.why.tides import PYTHON
from tests.support import ROOT, WRONG

SLIP = PYTHON.replace("-= 10", "-= 9")


@pytest.mark.slow
def test_submit_points_to_why_which_reads_the_stored_code_and_records_nothing(cli, tides):
    file = cli.write("a.py", SLIP)
    assert "judge why --submission 1" in cli("submit", "tides", file, code=1).out
    file.write_text(PYTHON)
    stored = [cli(*words, "--json").json for words in (["history"], ["case", "list"])]
    said = " ".join(cli("why", "--submission", 1, code=1).out.split())
    assert "Your `a` (the sand) first goes wrong at step 10. Day 5: piling" in said
    assert "was last written at line 5, in pile(): 5 │ if a[r][c] >= 10: a[r][c] -= 9" in said
    assert "The rule: A cell gains its row's number" in said
    assert "No failure found" in cli("why", file, "--submission", 1, code=0).out
    assert stored == [cli(*words, "--json").json for words in (["history"], ["case", "list"])]


@pytest.mark.slow
def test_the_page_opens_at_the_step_that_differs_and_keeps_the_source_as_text(
    cli, tides, open_page
):
    file = cli.write("a.py", SLIP + "# </pre><script>alert(1)</script>\n")
    given = cli.write("given.in", "2 3 2\n8 1 2\n3 4 5\n")
    cli("why", "tides", file, "--input", given, "--html", "why.html", code=1, JUDGE_LANG="ko")
    page = open_page(cli.folder / "why.html")
    assert page.inner_text("#caption") == "2일: 쌓기"
    assert page.locator("#frame h3").all_inner_texts() == ["정답", "내 코드"]
    assert page.locator("#frame td.red").all_inner_texts() == ["[1]"]
    page.click("#back")
    assert (page.inner_text("#caption"), page.locator("#frame td.red").count()) == ("1일: 밀기", 0)
    assert "-= 9" in page.inner_text(".blamed")
    assert "<script>alert(1)</script>" in page.inner_text("#source")


@pytest.mark.slow
def test_in_a_problem_of_commands_the_first_wrong_answer_names_its_command(cli):
    file = min((ROOT / "problems" / "pancake-pairs" / "wrong").glob("*.py"), key=is_not_wa)
    found = cli("why", "pancake-pairs", file, "--json", code=1).json
    failure, command = found["failure"], found["divergence"]
    pairs = zip(failure["expected"].splitlines(), failure["actual"].splitlines(), strict=True)
    assert (command["expected"], command["actual"]) == next((a, b) for a, b in pairs if a != b)
    assert command["cause"] is None or command["cause"]["step"] <= command["step"]
    traced = cli("trace", "pancake-pairs", stdin=found["input"], code=0).out
    assert f"Step {command['step']} of" in next(
        line for line in traced.splitlines()[::-1] if line.endswith(command["caption"])
    )


def is_not_wa(file):
    return not file.read_text("utf-8").startswith("# WA"), file.name


def test_a_problem_with_no_steps_still_gives_its_counterexample(cli, total):
    found = cli("why", "total", cli.write("a.py", WRONG), "--json", code=1).json
    assert (found["input"], found["followed"], found["divergence"]) == ("1\n77\n", False, None)


def test_a_compile_error_is_shown_with_no_diagnosis(cli, total):
    said = cli("why", "total", cli.write("a.py", "def (\n"), code=1).out
    assert "Compile error" in said and "No step" not in said


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Give a file, or --submission ID"),
        (["--submission", 7], "7"),
        (["total", "absent.py"], "absent.py"),
        (["total", "a.py", "--input", "a.py"], "a.py: "),
        (["total", "a.py", "--input", "a.py", "--case", 1], "not both"),
    ],
)
def test_a_wrong_request_names_its_cause(cli, total, words, cause):
    cli.write("a.py", WRONG)
    assert cause in cli("why", *words, code=2).err


@pytest.mark.slow
def test_a_variable_that_goes_on_past_the_last_step_is_not_called_right(cli):
    model = (ROOT / "problems" / "robot-vacuum" / "solutions" / "model.py").read_text("utf-8")
    file = cli.write("a.py", model.replace("print(cleaned)", "cleaned += 1\nprint(cleaned)"))
    found = cli("why", "robot-vacuum", file, "--json", code=1).json
    assert [each["right"] for each in found["variables"] if each["variable"] == "cleaned"] == [
        False
    ]
