"""The conformance suite of tests/sandbox, run by a Windows Python."""

from xml.etree import ElementTree

import pytest

from tests.sandbox.stage import build_actors
from tests.toolchains import need

pytestmark = pytest.mark.slow

MINGW = "x86_64-w64-mingw32-gcc"


@pytest.mark.parametrize("part", ["runs", "workers"])
def test_the_windows_back_end_conforms(wine, tmp_path, part):
    need(MINGW)
    report = tmp_path / "report.xml"
    result = wine.python(
        *("-m", "pytest", f"tests/sandbox/test_conformance_{part}.py", "-q"),
        *("-p", "no:cacheprovider", "-p", "no:hypothesispytest"),
        f"--basetemp={wine.path(tmp_path / 'temporary')}",
        f"--junitxml={wine.path(report)}",
        JUDGE_TEST_ACTORS=wine.path(build_actors(MINGW, tmp_path, "win32")),
    )
    assert result.returncode == 0, result.stdout + result.stderr
    suite = ElementTree.parse(report).find("testsuite")
    assert suite.get("skipped") == "0"
    assert all("[windows" in case.get("name") for case in suite.iter("testcase"))
