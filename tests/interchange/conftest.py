from tests.programs.conftest import patient  # noqa: F401 (a fixture)
