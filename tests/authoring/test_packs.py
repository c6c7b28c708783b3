"""Packs built, installed and used away from the checkout."""

import json
import shutil

import pytest

from tests.installing import installed, output, uv
from tests.support import ROOT
from tests.toolchains import need

pytestmark = [pytest.mark.installs, pytest.mark.slow]


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    scripts = installed(ROOT, tmp_path_factory.mktemp("clean"))
    uv("pip", "install", "--python", scripts.parent, "pytest")
    return scripts


def install(pack, scripts):
    """With no index, so that a pack which asked for the judge by name could not fetch it."""
    uv("build", "--out-dir", pack / "dist", pack)
    [wheel] = (pack / "dist").glob("*.whl")
    uv("pip", "install", "--no-index", "--python", scripts.parent, wheel)
    for source in pack.glob("judge_*"):
        shutil.rmtree(source)


def test_the_example_pack_judges_go_listens_and_adds_a_command(scripts, tmp_path):
    need("go")
    pack = shutil.copytree(ROOT / "docs" / "example-pack", tmp_path / "pack")
    solution = shutil.copy(next(pack.rglob("accepted.go")), tmp_path)
    install(pack, scripts)
    said = output(scripts / "judge", "submit", "puddles", solution, "--json", cwd=tmp_path)
    report = json.loads(said)
    assert (report["verdict"], report["language"]) == ("AC", "go")
    assert report["tests_passed"] == report["tests_total"] > 10
    assert "diary" in output(scripts / "judge", "--help", cwd=tmp_path)
    assert output(scripts / "judge", "diary", cwd=tmp_path) == "1 puddles AC\nSolved in all: 1\n"
    assert "2 passed" in output(scripts / "pytest", cwd=pack)


def test_a_new_pack_passes_its_own_tests(scripts, tmp_path):
    output(scripts / "judge", "problem", "new", "club-week-1", "--package", cwd=tmp_path)
    install(tmp_path / "club-week-1", scripts)
    assert "1 passed" in output(scripts / "pytest", cwd=tmp_path / "club-week-1")
    assert "The best run" in output(scripts / "judge", "show", "club-week-1", cwd=tmp_path)
