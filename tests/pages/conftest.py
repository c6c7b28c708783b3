import pytest

from tests.study.conftest import noon_in_seoul  # noqa: F401 (a fixture)


@pytest.fixture(autouse=True)
def fixed_clock(request):
    request.getfixturevalue("noon_in_seoul")
