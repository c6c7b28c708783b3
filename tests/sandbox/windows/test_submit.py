"""Whole commands, run by a Windows Python with a g++ that itself runs on Windows."""

import json

import pytest

from tests.sandbox.stage import CHECKOUT

pytestmark = pytest.mark.slow

EXAMPLES = CHECKOUT / "submissions" / "examples"


def test_submissions_are_judged_and_recorded(wine, tmp_path):
    home = tmp_path / "채점 home"
    home.mkdir()
    # Too small for a precompiled header, whose build in the background would outlive the test.
    (home / "config.toml").write_text("cache_mb = 100\n")
    crashing = tmp_path / "감시 1.py"
    crashing.write_bytes("# 감시\r\nprint(1 // 0)\r\n".encode("cp949"))

    def judge(*arguments, exit_code=0):
        result = wine.python("-m", "judge", *arguments, "--json", JUDGE_HOME=wine.path(home))
        assert result.returncode == exit_code, result.stdout + result.stderr
        return json.loads(result.stdout)

    for name, swept, *options in (("cctv.py", 300), ("cctv.cpp", 0, "--no-sweep")):
        report = judge("submit", "cctv", wine.path(EXAMPLES / name), *options)
        assert (report["verdict"], report["swept"]) == ("AC", swept)
        assert report["tests_passed"] == report["tests_total"] >= 30
        assert report["memory_kb"] > 0
    assert report["toolchain"].startswith("g++.exe")

    report = judge("submit", "cctv", wine.path(crashing), exit_code=1)
    assert report["verdict"] == "RE"
    assert "ZeroDivisionError" in json.dumps(report["failure"])

    recorded = [(row["language"], row["verdict"]) for row in judge("history")]
    assert recorded == [("python", "RE"), ("cpp", "AC"), ("python", "AC")]

    search = judge(
        "stress", "cctv", wine.path(EXAMPLES / "cctv.py"), "--count", "50", "--size", "0"
    )
    assert (search["verdict"], search["cases_warm"]) == ("AC", 49)


def test_warm_and_fresh_runs_of_python_agree(wine, tmp_path):
    chosen = "globals or exit or open or readline or recursion or crash or module or endless"
    result = wine.python(
        *("-m", "pytest", "tests/languages/test_warm_python.py", "-q", "-k", chosen),
        *("-p", "no:cacheprovider", "-p", "no:hypothesispytest"),
        f"--basetemp={wine.path(tmp_path / 'temporary')}",
    )
    assert result.returncode == 0 and "skipped" not in result.stdout, result.stdout + result.stderr
