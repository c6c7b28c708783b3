"""A planted mistake is found at its step and line, and a right step is never blamed."""

import pytest

from tests.solving.why.tides import JAVA, PRINTING_JS, PYTHON, C, line_of
from tests.toolchains import need

slow = pytest.mark.slow
pytestmark = pytest.mark.usefixtures("tides")
INPUT = "2 3 2\n8 1 2\n3 4 5\n"
"""Row 1, column 3 reaches 10 on day 2, which is step 4."""


def why(cli, name, source, *options, code=1):
    return cli("why", "tides", cli.write(name, source), "--json", *options, code=code).json


@pytest.mark.parametrize(
    ("name", "language", "tool", "source"),
    [
        ("a.py", "python", "python3", PYTHON),
        pytest.param("a.py", "pypy", "pypy3", PYTHON, marks=slow),
        pytest.param("a.c", "c", "gcc", C, marks=slow),
        pytest.param("a.cpp", "cpp", "g++", C, marks=slow),
        pytest.param("Main.java", "java", "javac", JAVA, marks=slow),
    ],
    ids=lambda value: value[:9],
)
def test_the_step_the_cell_and_the_line_are_named(cli, name, language, tool, source):
    need(tool)
    given = cli.write("given.in", INPUT)
    found = why(cli, name, source.replace("-= 10", "-= 9"), "-l", language, "--input", given)
    assert (found["verdict"], found["input"], found["followed"]) == ("WA", INPUT, True)
    wanted = {
        "step": 4,
        "caption": "Day 2: piling",
        "variable": "a",
        "before": [[2, 3, 9], [6, 7, 5]],
        "expected": [[3, 4, 0], [8, 9, 7]],
        "actual": [[3, 4, 1], [8, 9, 7]],
        "cells": [[0, 2]],
        "line": line_of(source, "pile"),
        "function": "pile",
    }
    assert {key: found["divergence"][key] for key in wanted} == wanted


@slow
def test_a_later_step_is_blamed_and_not_the_one_before_it(cli):
    source = PYTHON.replace("row.pop(0)", "row.pop(0) % 9")
    found = why(cli, "a.py", source)["divergence"]
    assert (found["step_id"], found["line"]) == ("wash", line_of(source, "wash"))


@slow
@pytest.mark.parametrize(("more", "written"), [(3, True), (1, False)])
def test_a_solution_that_passes_no_input_is_followed_up_to_its_mistake(cli, more, written):
    """With 1 more, the wrong cell of the sample gets the value that it had."""
    source = PYTHON.replace("row.pop(0)", f"row.pop(0) + {more}")
    found, line = why(cli, "a.py", source)["divergence"], line_of(source, "wash")
    assert (found["step"], found["lines"], found["sure"]) == (3, [line], False)
    assert found["line"] == (line if written else None)


@slow
def test_a_cell_that_should_have_changed_has_the_steps_code_and_no_line(cli):
    source = PYTHON.replace("for c in range(m):\n", "for c in range(min(m, 4)):\n")
    found = why(cli, "a.py", source)["divergence"]
    assert (found["step_id"], found["line"], found["function"]) == ("pile", None, "pile")
    assert found["lines"] == [4, 5] and {c for _, c in found["cells"]} == {4}


@slow
@pytest.mark.parametrize("printed", ["total + 1", "total + (total % 3 == 0)"])
def test_a_mistake_in_the_output_alone_blames_no_step(cli, printed):
    found = why(cli, "a.py", PYTHON.replace("print(total)", f"print({printed})"))
    assert found["divergence"] is None
    assert [(each["variable"], each["right"]) for each in found["variables"]] == [("a", True)]


@slow
def test_a_crash_in_a_step_is_no_divergence(cli):
    found = why(cli, "a.py", PYTHON.replace("a[r][c] -= 10", "a[r][c + 9] -= 10"))
    assert (found["verdict"], found["divergence"]) == ("RE", None)
    assert found["failure"]["line"] == line_of(PYTHON, "pile")


def test_a_right_solution_has_nothing_found(cli):
    found = why(cli, "a.py", PYTHON, code=0)
    assert (found["verdict"], found["followed"], found["input"]) == ("AC", True, None)
    assert (found["divergence"], found["mistake"], found["rules"]) == (None, None, [])


@slow
@pytest.mark.parametrize("stream", ["console.error", "console.log"])
def test_printed_boards_are_followed_in_any_language(cli, stream):
    need("node")
    given = cli.write("given.in", INPUT)
    found = why(cli, "a.js", PRINTING_JS.replace("SHOW", stream), "--input", given)["divergence"]
    assert (found["step"], found["variable"], found["cells"]) == (4, None, [[0, 2]])
