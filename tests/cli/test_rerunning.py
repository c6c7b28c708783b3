"""From a counterexample back to the editor, with ``judge run``."""

import re
import shlex

import pytest

from tests.support import EXAMPLES, RIGHT, WRONG, WRONG_ON


@pytest.mark.slow
@pytest.mark.parametrize("command", ["submit", "stress"])
def test_the_suggested_command_tries_a_fix_on_the_counterexample(cli, total, command):
    failed = cli(command, "total", cli.write("내 풀이/a.py", WRONG).relative_to(cli.folder), code=1)
    rerun = shlex.split(re.search("judge (run .*)", failed.out)[1])
    again = cli(*rerun, "--json", code=1).json
    assert (again["tests_total"], again["failure"]["input"]) == (1, WRONG_ON)
    cli.write("내 풀이/a.py", RIGHT)
    assert "Right on this input" in cli(*rerun, code=0).out


def test_saved_cases_follow_the_samples_and_a_pass_is_not_called_accepted(cli, total):
    shown = cli("run", "total", cli.write("a.py", WRONG), code=0).out
    assert "Samples passed" in shown and "judge submit" in shown and "Accepted" not in shown
    cli("case", "add", "total", stdin=WRONG_ON, code=0)
    tests = cli("run", "total", "a.py", "--json", code=1).json["tests"]
    assert [(t["test"], t["verdict"]) for t in tests] == [("sample-1", "AC"), ("saved-1", "WA")]
    cli("exam", "start", "-p", "total", code=0)
    assert cli("run", "total", "a.py", "--json", code=0).json["tests_total"] == 1
    assert "hidden" in cli("run", "a.py", "--case", 1, code=2).err


@pytest.mark.slow
def test_a_wrong_request_is_explained(cli, home, total):
    cli("submit", "total", cli.write("a.py", RIGHT), code=0)
    cli("case", "add", "total", stdin=WRONG_ON, code=0)
    for arguments, complaint in (
        (["a.py", "--submission", 1], "no failing input"),
        (["a.py", "--submission", 0], "No submission 0"),
        (["a.py", "--case", 2], "No case 2"),
        (["missing.py", "--case", 1], "missing.py"),
        ([EXAMPLES / "cctv.py", "--case", 1], "is of total, not cctv"),
        (["a.py", "--case", 1, "--submission", 1], "not both"),
    ):
        assert complaint in cli("run", *arguments, code=2).err
    (home / "history.db").write_text("not a database")
    assert "damaged" in cli("run", "total", "a.py", code=0).err


@pytest.mark.parametrize(("stream", "code"), [("stdout", 1), ("stderr", 0)])
def test_everything_that_was_printed_is_shown(cli, total, stream, code):
    lines = [f"{number}\t{'x' * 200}" for number in range(1000)]
    debug = f"import sys\nfor n in range(1000): print(n, 'x' * 200, sep='\\t', file=sys.{stream})\n"
    escape = f"print('\\x1b[2J', file=sys.{stream})\n"
    shown = cli("run", "total", cli.write("a.py", debug + escape + RIGHT), code=code).out
    assert "\n".join([*lines, "\\x1b[2J"]) in shown and "\x1b" not in shown


def test_an_endless_output_is_cut(cli, total):
    endless = "import sys\nwhile True: print('x' * 999); print('y' * 999, file=sys.stderr)"
    assert cli("run", "total", cli.write("a.py", endless), code=1).out.count("\n") < 500
