import os
import shutil
import signal
import sys
from contextlib import closing, suppress

import pytest
from hypothesis import HealthCheck, settings

from tests.preloaded import Preloaded
from tests.problems import rotation
from tests.support import Cli, add_problem
from tests.toolchains import missing

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tier too")
    parser.addoption("--rotate", action="store_true", help="see tests/problems/rotation.py")


def pytest_collection_modifyitems(config, items):
    """Leave out the slow tier, except in a file that was asked for by name."""
    left = set()
    if not config.getoption("--slow"):
        named = {(config.invocation_params.dir / each.split("::")[0]) for each in config.args}
        left = {
            each for each in items if each.get_closest_marker("slow") and each.path not in named
        }
    if config.getoption("--rotate"):
        due = rotation.due_at_this_commit()
        contracts = (each for each in items if each.originalname == rotation.TEST)
        left |= {each for each in contracts if each.callspec.params["name"] not in due}
    config.hook.pytest_deselected(items=list(left))
    items[:] = [each for each in items if each not in left]


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache for the whole run, so that a program or a test set is built once."""
    base = tmp_path_factory.getbasetemp()
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shared-home"
    (home / "cache").mkdir(parents=True, exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_HOME", str(home))
        patch.setenv("JUDGE_LANG", "en")
        # Without bytecode, each of the many commands would compile the judge again.
        for variable in ("FORCE_COLOR", "NO_COLOR", "COLUMNS", "PYTHONDONTWRITEBYTECODE"):
            patch.delenv(variable, raising=False)
        if os.name == "posix":
            patch.setenv("PATH", str(python_for_solutions(home / "bin")), prepend=os.pathsep)
        yield home / "cache"


def python_for_solutions(folder):
    """A folder whose ``python3`` has the version under test.

    The system's is preferred: packages that hook into start-up can treble the cost of every run.
    """
    system = shutil.which("python{}.{}".format(*sys.version_info), path=os.defpath)
    folder.mkdir(exist_ok=True)
    with suppress(FileExistsError):
        (folder / "python3").symlink_to(system or sys._base_executable)
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, shared_cache):
    """A JUDGE_HOME of the test's own, with no history and no settings."""
    home = tmp_path_factory.mktemp("home")
    if os.name == "posix":
        (home / "cache").symlink_to(shared_cache)
    monkeypatch.setenv("JUDGE_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def preloaded(shared_cache):
    try:
        os.close(os.pidfd_open(os.getpid()))
    except (AttributeError, OSError):
        yield None
    else:
        with closing(Preloaded()) as server:
            yield server


@pytest.fixture
def cli(tmp_path_factory, request, preloaded):
    whole = request.node.get_closest_marker("new_interpreter")
    return Cli(tmp_path_factory.mktemp("work"), None if whole else preloaded)


@pytest.fixture
def total(home):
    """The folder of a small local problem with the id ``total``."""
    # Shrinking is to finish, however busy the machine is.
    (home / "config.toml").write_text("shrink_seconds = 120\n")
    return add_problem(home)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        missing("Chromium is not installed")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def open_page(browser):
    """Opens a file in Chromium, and fails the test if it loads anything else or a script fails."""
    faults, pages = [], []

    def open_page(path, **options):
        page, address = browser.new_page(**options), path.as_uri()
        pages.append(page)
        page.on("request", lambda r: r.url == address or faults.append(f"requested {r.url}"))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type != "error" or faults.append(line.text))
        page.on("dialog", lambda dialog: (faults.append("a dialog opened"), dialog.dismiss()))
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
