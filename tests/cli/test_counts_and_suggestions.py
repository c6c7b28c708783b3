"""What a verdict says besides itself."""

import os
import re
import sys

import pytest

from tests.support import RIGHT, TOTAL, TOTAL_TESTS, WRONG, add_problem


def test_tests_that_did_not_run_are_not_counted_as_failed(cli, total):
    file = cli.write("a.py", "print(6)")
    stopped = cli("submit", "total", file, "--no-shrink", code=1).out
    assert f"1 passed, 1 failed, {TOTAL_TESTS - 2} not run" in stopped
    assert f"1+/{TOTAL_TESTS}" in cli("history").out
    whole = cli("submit", "total", file, "--no-shrink", "--all", code=1).out
    assert f"1 passed, {TOTAL_TESTS - 1} failed\n" in whole


def test_a_test_with_no_answer_is_not_counted_as_failed(cli):
    for name, text in {"1.in": "1\n4\n", "1.ans": "4\n", "2.in": "1\n5\n"}.items():
        cli.write(f"tests/{name}", text)
    shown = cli("run", cli.write("a.py", RIGHT), "--tests", "tests", code=0).out
    assert "1 passed, 1 unchecked (no answer)" in shown


@pytest.mark.slow
@pytest.mark.parametrize("draws", [True, False])
def test_trace_is_suggested_only_where_there_is_one(cli, home, draws):
    add_problem(home, TOTAL if draws else TOTAL.replace("if trace.step():", "if False:"))
    cli.write("a.py", WRONG)
    shown = [cli(command, "total", "a.py", code=1).out for command in ("submit", "stress")]
    cli("exam", "start", "-p", "total", code=0)
    assert "judge trace" not in cli("submit", "total", "a.py").out + cli("exam", "status").out
    for each in (*shown, cli("exam", "finish").out):
        suggested = re.search("judge (trace .*)", each)
        assert bool(suggested) == draws
        if draws:
            assert "Add them up" in cli(*suggested[1].split(), code=0).out


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("command", ["run total a.py --input -", "solve total", "case add total"])
def test_a_terminal_is_asked_for_the_input(cli, total, command):
    cli.write("a.py", RIGHT)
    ours, theirs = os.openpty()
    with cli.start(*command.split(), stdin=theirs) as judge:
        assert b"Type or paste the input" in judge.stderr.readline()
        os.write(ours, b"1\n4\n\x04")
        assert judge.wait(60) == 0
    for end in (ours, theirs):
        os.close(end)
