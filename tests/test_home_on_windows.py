"""The usual folders on Windows, where the Microsoft Store's Python redirects AppData."""

import pytest

from judge.home import _on_windows

STORE = "/Program Files/WindowsApps/PythonSoftwareFoundation.Python.3.12_3.12.0_x64__qbz5n2kfra8p0"
USUAL = "AppData/Local/practice-judge"
REDIRECTED = (
    "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0"
    "/LocalCache/Local/practice-judge"
)
OUTSIDE = ".practice-judge"


@pytest.mark.parametrize(
    ("python", "history", "data", "cache"),
    [
        ("/Python312", None, USUAL, USUAL),
        (STORE, None, OUTSIDE, OUTSIDE),
        (STORE, USUAL, USUAL, OUTSIDE),
        (STORE, REDIRECTED, REDIRECTED, OUTSIDE),
        ("/Python312", REDIRECTED, REDIRECTED, USUAL),
        ("/Python312", OUTSIDE, OUTSIDE, USUAL),
    ],
)
def test_compilers_see_the_cache_and_history_stays_found(
    tmp_path, monkeypatch, python, history, data, cache
):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr("sys.base_prefix", python)
    if history:
        (tmp_path / history).mkdir(parents=True)
        (tmp_path / history / "history.db").touch()
    found = [_on_windows(kind, tmp_path / USUAL) for kind in ("data", "config", "cache")]
    assert found == [tmp_path / data, tmp_path / data, tmp_path / cache]
