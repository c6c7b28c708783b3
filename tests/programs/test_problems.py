import os
import signal
import time

import psutil
import pytest

from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.guard import PluginError
from judge.kit import InvalidInput
from judge.plugins.registry import Registry
from judge.sandbox import open_runner
from judge.settings import load_settings
from tests.programs.fixtures import (
    GENERATOR,
    LIMITS,
    VALIDATOR,
    WRONG,
    WRONG_ON,
    add_programs,
    write_tree,
)
from tests.support import RIGHT

KATTIS = {"convention": "kattis"}


def load(name="adding"):
    settings = load_settings()
    return GuardedProblem(Registry(settings).find(name), settings)


@pytest.mark.slow
def test_every_command_works(cli, home):
    add_programs(home, reference=RIGHT, generators=GENERATOR, validators=VALIDATOR)
    right, wrong = cli.write("right.py", RIGHT), cli.write("wrong.py", WRONG)
    assert "1 2 3" in cli("show", "adding", code=0).out
    assert cli("run", "adding", right, "--json", code=0).json["tests_passed"] == 1
    assert cli("submit", "adding", right, "--json", code=0).json["tests_passed"] == 3
    found = cli("stress", "adding", wrong, "--seed", 1, "--json", code=1).json
    assert found["failure"]["input"] == WRONG_ON
    assert cli("submit", "adding", wrong, "--json", code=1).json["failure"]["input"] == WRONG_ON
    made = cli("gen", "adding", "--seed", 5, code=0).out
    assert made == load().generate(0.3, "random", 5, 1)
    answer = cli("solve", "adding", stdin=made, code=0).out
    assert int(answer) == sum(map(int, made.split()[1:]))
    assert "not n and then n numbers" in cli("solve", "adding", stdin="2\n1\n", code=2).err
    assert [row["verdict"] for row in cli("history", "adding", "--json").json] == ["WA", "AC"]


def test_verify_finds_a_sample_that_the_reference_disagrees_with(cli, home):
    folder = add_programs(home, reference=RIGHT, validators=VALIDATOR)
    cli("problem", "verify", "adding", code=0)
    (folder / "samples" / "1.ans").write_text("7\n")
    assert "expected '7', found '6'" in cli("problem", "verify", "adding", code=3).out


def test_without_a_validator_only_generated_inputs_are_shown(cli, home):
    marked = GENERATOR + "print('as generated')"
    add_programs(home, reference=RIGHT, generators=marked)
    run = cli("stress", "adding", cli.write("a.py", WRONG), "--seed", 1, "--json", code=1)
    assert run.json["failure"]["input"].endswith("\nas generated\n")


def test_a_solution_receives_a_tests_own_whitespace(cli, home):
    text = "\n a\tb \n\n"
    folder = add_programs(home)
    write_tree(folder, {"samples/1.in": text, "samples/1.ans": f"{len(text)}\n"})
    counts = cli.write("a.py", "import sys; print(len(sys.stdin.read()))")
    assert cli("submit", "adding", counts, "--json", code=0).json["verdict"] == "AC"
    assert load().clean(text) == text


def test_a_pasted_input_is_tidied_for_a_strict_validator(home):
    add_programs(home, validators=VALIDATOR)
    assert load().clean("\n2 \n1\u00a02") == "2\n1 2\n"
    with pytest.raises(InvalidInput, match="not n and then n numbers"):
        load().clean("3 \n1 2")


def test_a_failing_program_is_exit_code_3_and_is_not_recorded(cli, home):
    add_programs(home, reference="def (", generators=GENERATOR)
    run = cli("submit", "adding", cli.write("a.py", RIGHT), "--json", code=3)
    assert "Plugin 'adding' failed" in run.err and "reference.py:1 does not compile" in run.err
    assert run.out == "" and not (home / "history.db").exists()


CALLS = {
    "reference": lambda guarded: guarded.answer("1\n1\n"),
    "generators": lambda guarded: guarded.generate(0.5, 1),
    "validators": lambda guarded: guarded.clean("1\n1\n"),
    "checker": lambda guarded: guarded.check(b"1\n1\n", "1", "2"),
}
FAULTS = {
    "does not compile": "def (",
    "did not finish": "while True: pass",
    "killed by signal": "import os; os.kill(os.getpid(), 11)",
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("part", CALLS)
def test_each_fault_of_each_program_names_the_plugin(home, part, fault):
    if fault == "killed by signal" and os.name != "posix":
        pytest.skip("there are no signals")
    if fault == "did not finish":
        (home / "config.toml").write_text("plugin_seconds = 1")
    add_programs(home, **{"reference": RIGHT, part: FAULTS[fault]})
    with pytest.raises(PluginError, match=rf"Plugin 'adding' failed: .*{part}\.py.* {fault}"):
        CALLS[part](load())


def test_a_missing_toolchain_or_language_is_the_requests_fault(cli, home):
    (home / "config.toml").write_text('[toolchains]\nrustc = "/no/such/rustc"')
    add_programs(home, reference=("fn main() {}", {"source": "a.rs"}))
    assert "rustc" in cli("solve", "adding", stdin="1\n1\n", code=2).err
    add_programs(home, reference=("?", {"source": "a.odd"}))
    with pytest.raises(RequestError, match=r"a\.odd, whose language"):
        load().answer("1\n1\n")


def test_stored_tests_are_judged_without_the_tools_of_unneeded_programs(cli, home):
    (home / "config.toml").write_text('[toolchains]\nrustc = "/no/such/rustc"')
    add_programs(home, reference=RIGHT, validators=("fn main() {}", {"source": "a.rs"}))
    run = cli("submit", "adding", cli.write("a.py", "print(0)"), "--json", code=1)
    assert run.json["failure"]["input"] == "3\n1 2 3\n"


SLOW_LANGUAGE = """
from dataclasses import replace
from judge.kit import hookimpl
from judge.languages.python import PYTHON

@hookimpl
def judge_languages():
    build = ("{python3}", "-c", "import time; time.sleep(2.5)")
    return [replace(PYTHON, id="slow", name="Slow", aliases=(), extensions=(".slow",), build=build)]
"""


@pytest.mark.slow
def test_a_plugins_language_may_build_for_longer_than_the_deadline(cli, home):
    (home / "config.toml").write_text("plugin_seconds = 2")
    write_tree(home / "problems" / "slow", {"problem.py": SLOW_LANGUAGE})
    add_programs(home, reference=(RIGHT, {"source": "a.slow"}))
    assert cli("solve", "adding", stdin="2\n1 2\n", code=0).out == "3\n"


def test_a_program_is_confined(cli, home):
    with open_runner(1) as runner:
        if not any(each.id == "read" and each.enforced for each in runner.protections()):
            pytest.skip("this system does not confine reading")
    secret = cli.write("secret.txt", "42")
    add_programs(home, reference=f"print(open({str(secret)!r}).read())")
    with pytest.raises(PluginError, match="PermissionError"):
        load().answer("1\n1\n")


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_an_interrupted_checker_leaves_nothing_behind(cli, home, tmp_path):
    add_programs(home, checker="import time; time.sleep(50)")
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    process = cli.start("submit", "adding", cli.write("a.py", RIGHT), env=env)
    while not list(tmp_path.glob("judge-check-*/answer")) and process.poll() is None:
        time.sleep(0.05)
    children = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=30)
    assert process.returncode == 130
    assert psutil.wait_procs(children, timeout=10)[1] == [] == list(tmp_path.iterdir())


SOMETIMES_INVALID = GENERATOR + "if random.random() < 0.5: print('one line too many')"


def test_refused_inputs_are_drawn_again_only_if_the_manifest_says_so(home):
    generator = (SOMETIMES_INVALID, {"skip_invalid": True, "args": ["{seed}", "{size}"]})
    add_programs(home, reference=RIGHT, generators=generator, validators=VALIDATOR)
    guarded = load()
    assert all(guarded.generate(0.5, seed).count("\n") == 2 for seed in range(4))
    add_programs(home, reference=RIGHT, generators=SOMETIMES_INVALID, validators=VALIDATOR)
    with pytest.raises(PluginError, match=r"generators\.py \d+ made an invalid input"):
        [load().generate(0.5, seed) for seed in range(4)]


def test_a_generator_that_is_always_refused_is_given_up(home, monkeypatch):
    monkeypatch.setattr("judge.programs.problem._MOST_REFUSALS", 4)
    generator = ("print('x')", {"skip_invalid": True, "args": ["{size}"]})
    add_programs(home, reference=RIGHT, generators=generator, validators=VALIDATOR)
    with pytest.raises(PluginError, match="made an invalid input"):
        load().generate(0.5, 1)


def test_size_reaches_a_generator_or_else_chooses_among_its_inputs(home):
    dial = ("import sys; print(float(sys.argv[1]))", {"args": ["{size}"]})
    add_programs(home, reference=RIGHT, generators=dial)
    assert load().generate(0.25, 1) == "0.25\n"
    add_programs(home, reference=RIGHT, generators=GENERATOR)
    guarded = load()
    assert all(len(guarded.generate(0, seed)) < len(guarded.generate(1, seed)) for seed in range(2))


TESTLIB_CHECKER = """
import sys
given = open(sys.argv[2]).read().strip()
assert open(sys.argv[1]).read() == "in\\n" and open(sys.argv[3]).read() == "0\\n"
print("because", given, file=sys.stderr)
sys.exit(int(given))
"""
KATTIS_CHECKER = """
import sys
given = input()
assert open(sys.argv[1]).read() == "in\\n" and sys.argv[4:] == ["flag"]
open(sys.argv[3] + "judgemessage.txt", "w").write("because " + given)
sys.exit(int(given))
"""


@pytest.mark.parametrize(
    ("checker", "right", "wrong", "faults"),
    [
        (TESTLIB_CHECKER, "0", ["1", "2", "4", "8"], ["3", "7", "42", "raises"]),
        ((KATTIS_CHECKER, KATTIS | {"args": ["flag"]}), "42", ["43"], ["0", "1", "raises"]),
    ],
    ids=["testlib", "kattis"],
)
def test_a_checkers_exit_codes(home, checker, right, wrong, faults):
    add_programs(home, checker=checker)
    guarded = load()
    assert guarded.check(b"in\n", right, right) is None
    for code in wrong:
        mismatch = guarded.check(b"in\n", right, code)
        assert f"because {code}" in mismatch.message and not mismatch.layout_only
    for code in faults:
        with pytest.raises(PluginError, match=r"checker\.py ended with exit code"):
            guarded.check(b"in\n", right, code)


def test_a_checker_that_rejects_the_answer_itself_gives_no_verdict(home):
    add_programs(home, checker="raise SystemExit(1)")
    with pytest.raises(PluginError, match="rejects even the problem's own answer"):
        load().check(b"3\n1 2 3\n", "6", "6")


def test_a_stored_input_is_checked_with_its_own_kattis_answer_file(home):
    """A saved case comes with the reference's output, in which the checker finds no hint."""
    checker = """
import sys
hint = int(open(sys.argv[2]).read())
sys.exit(42 if int(input().removeprefix("sum=")) == hint else 43)
"""
    add_programs(home, checker=(checker, KATTIS))
    assert load().check(b"3\n1 2 3\n", "sum=6", "sum=6") is None
    assert "rejects" in load().check(b"3\n1 2 3\n", "sum=6", "sum=5").message


def test_a_kattis_answer_file_need_not_be_an_output(home):
    add_programs(home, checker=("raise SystemExit(42 if input() == 'six' else 43)", KATTIS))
    assert load().check(b"3\n1 2 3\n", "6", "six") is None
    assert "rejects" in load().check(b"3\n1 2 3\n", "6", "five").message


@pytest.mark.parametrize(
    ("manifest", "complaint"),
    [
        ("", "limits is missing"),
        ("[limits", "problem.toml: Expected"),
        ("titel = 'x'\n" + LIMITS, "titel is not a key"),
        ("id = 'Adding Up'\n" + LIMITS, "must be lower-case"),
        ("[limits]\nseconds = true\nmemory_mb = 64", "limits.seconds must be a number"),
        (LIMITS + "[generators]\nsource = 'a.py'", "double brackets"),
        (LIMITS + "[[generators]]\nsource = 'a.py'", "need a .reference."),
        (LIMITS + "[reference]\nsource = '../a.py'", "reference.source must be a relative path"),
        (LIMITS + "[checker]\nsource = 'a.py'\nconvention = 'x'", '"testlib", "kattis"'),
        (LIMITS + "[checker]\nsource = 'a.py'\n[compare]", "not both"),
    ],
)
def test_a_wrong_manifest_is_explained(home, manifest, complaint):
    write_tree(home / "problems" / "adding", {"problem.toml": manifest})
    with pytest.raises(PluginError, match=complaint):
        load()


def test_a_saved_case_that_repeats_a_stored_test_has_the_stored_answer(cli, home):
    off_on_the_sample = (
        "input()\ntotal = sum(map(int, input().split()))\nprint(total + (total == 6))"
    )
    add_programs(home, reference=off_on_the_sample)
    cli("case", "add", "adding", stdin="3\n1 2 3\n", code=0)
    report = cli("submit", "adding", cli.write("a.py", RIGHT), "--json", code=0).json
    assert report["tests"][0]["test"] == "saved-1"


@pytest.mark.slow
def test_a_reference_that_gets_the_sample_wrong_gives_no_verdict(cli, home):
    add_programs(home, reference="print(0)", generators=GENERATOR)
    cli.write("a.py", RIGHT)
    for command in ("submit adding a.py", "stress adding a.py", "problem lock adding"):
        assert "the reference disagrees with" in cli(*command.split(), code=3).err


def test_a_validator_that_cannot_load_is_not_blamed_on_the_input(cli, home):
    add_programs(home, reference=RIGHT, validators="import no_such_helper")
    assert "no_such_helper" in cli("solve", "adding", stdin="1\n1\n", code=3).err
