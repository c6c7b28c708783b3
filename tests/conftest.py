import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache for the whole run, so that a program or a test set is built once."""
    base = tmp_path_factory.getbasetemp()
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shared-home"
    (home / "cache").mkdir(parents=True, exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_HOME", str(home))
        patch.setenv("JUDGE_LANG", "en")
        for variable in ("FORCE_COLOR", "NO_COLOR", "COLUMNS"):
            patch.delenv(variable, raising=False)
        yield home / "cache"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, shared_cache):
    """A JUDGE_HOME of the test's own, with no history and no settings."""
    home = tmp_path_factory.mktemp("home")
    if os.name == "posix":
        (home / "cache").symlink_to(shared_cache)
    monkeypatch.setenv("JUDGE_HOME", str(home))
    return home
