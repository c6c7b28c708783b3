from tests.study.conftest import noon_in_seoul  # noqa: F401 (a fixture)
