"""Redirects and hints hold through each use case, and are stored in both languages."""

import pytest

from judge.api import events
from tests.api.test_judge import cancel_at
from tests.support import RIGHT, WRONG, WRONG_ON

REDIRECTS = "import sys\nsys.stdin = open('input.txt')\nsys.stdout = open('output.txt', 'w')\n"
UNFLUSHED = f"import os\n{RIGHT}os._exit(0)\n"


@pytest.mark.slow
def test_redirects_are_served_in_runs_searches_and_shrinking(judge, cli, total):
    right, wrong = cli.write("a.py", REDIRECTS + RIGHT), cli.write("b.py", REDIRECTS + WRONG)
    passed = [
        judge.run("total", right),
        judge.submit("total", right),
        judge.stress("total", right, count=5),
    ]
    failed = [judge.submit("total", wrong), judge.stress("total", wrong, seed=1)]
    assert [result.verdict for result in passed + failed] == ["AC"] * 3 + ["WA"] * 2
    assert [(r.failure.input, r.failure.actual) for r in failed] == [(WRONG_ON, "76\n")] * 2
    for result in passed + failed:
        assert [warning[:6] for warning in result.warnings] == ["Line 2", "Line 3"]


@pytest.mark.slow
def test_an_exam_names_the_redirect_while_it_hides_the_test(judge, cli, total):
    judge.start_exam("total")
    result = judge.submit("total", cli.write("a.py", f"input = open('a').readline\n{RIGHT}"))
    assert (result.verdict, result.failure.input) == ("RE", None)
    assert result.warnings == ("Remove the redirect on line 1, and read standard input.",)


@pytest.mark.slow
def test_history_gives_hints_and_warnings_in_the_readers_language(judge, cli, total):
    source = f"try: import numpy_\nexcept ImportError: input = open('a').readline\n{UNFLUSHED}"
    result = judge.submit("total", cli.write("a.py", source))
    assert "Call sys.stdout.flush() first. With that mended" in result.failure.message
    stored = cli("inspect", result.id, "--json", JUDGE_LANG="ko").out
    for words in ("flush()를 호출하세요. 이것만", "numpy_ 모듈을", "2번째 줄에서 입력을"):
        assert words in stored


@pytest.mark.slow
def test_a_failure_with_a_hint_survives_cancelling(judge, cli, total):
    # It is slow, or the shrinking could end before the cancelling arrives.
    file = cli.write("a.py", f"import time\ntime.sleep(0.4)\n{UNFLUSHED}")
    result = judge.submit("total", file, **cancel_at(events.Decided))
    assert (result.verdict, result.interrupted) == ("WA", True)
