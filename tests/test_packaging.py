"""The judge installed as users install it, away from the checkout, on each supported Python."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.installing import installed, output, uv
from tests.support import EXAMPLES, ROOT
from tests.toolchains import missing, need

pytestmark = [pytest.mark.installs, pytest.mark.slow]

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSIONS = [line.split()[-1] for line in PROJECT["classifiers"] if "Python :: 3." in line]
GENERATE = """
import hashlib
from judge.solving.generating import random_input
from judge.engine.engine import Engine
bench = Engine()
for listing in bench.registry.listings():
    draws = [(n, size, "plain") for n in range(3) for size in (0, 0.2, 0.4)]
    texts = [random_input(bench, listing.id, *draw) for draw in draws]
    print(listing.id, hashlib.sha256("".join(texts).encode()).hexdigest())
"""


def python_of(version):
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    for program in filter(
        None, [*pyenv.glob(f"versions/{version}.*/bin/python"), shutil.which(f"python{version}")]
    ):
        if subprocess.run([program, "-V"], capture_output=True).returncode == 0:
            return program
    return missing(f"Python {version} is not installed")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--out-dir", folder, ROOT)  # the wheel is built from the source distribution
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def generated():
    return output(sys.executable, "-c", GENERATE)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_wheel_judges_and_generates_the_same_bytes(wheel, generated, tmp_path, cli, version):
    scripts = installed(wheel, tmp_path, python_of(version))
    assert "Accepted" in output(scripts / "judge", "submit", EXAMPLES / "cctv.py", cwd=tmp_path)
    output(scripts / "judge", "show", "cctv", "--html", "page.html", cwd=tmp_path)
    generate = ("gen", "tornado", "--seed", 7)
    assert output(scripts / "judge", *generate, cwd=tmp_path) == cli(*generate).out
    assert output(scripts / "python", "-c", GENERATE, cwd=tmp_path) == generated


def serves(scripts, folder):
    command = [scripts / "judge", "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as server:
        try:
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
            address = browser.open(server.stdout.readline().strip()).url
            paths = ("problem/cctv", "static/editor.js", "editor/index.js", "pages.css")
            return all(browser.open(address + path).read() for path in paths)
        finally:
            server.terminate()


def test_a_wheel_has_the_workspace(wheel, tmp_path):
    assert serves(installed(f"practice-judge[web] @ {wheel.as_uri()}", tmp_path), tmp_path)


def test_a_git_url_installs(tmp_path):
    need("git")
    if not (ROOT / ".git").exists():
        missing("this is not a git checkout")
    scripts = installed(f"practice-judge[web] @ git+{ROOT.as_uri()}", tmp_path)
    assert serves(scripts, tmp_path)
    assert "Accepted" in output(scripts / "judge", "submit", EXAMPLES / "cctv.py", cwd=tmp_path)
