import pytest


@pytest.fixture(autouse=True)
def patient(home):
    """So that how far a failure is shrunk does not depend on how busy the machine is."""
    (home / "config.toml").write_text("shrink_seconds = 200")
