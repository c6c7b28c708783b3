import os
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from judge.building.toolchain import MissingToolchain, find_toolchain
from judge.diagnosis.self_test import self_test
from tests.bench import LANGUAGES, SETTINGS, need_language
from tests.building.stand_ins import naming, script

posix = pytest.mark.skipif(os.name != "posix", reason="uses shell scripts as tools")
REAL_PYTHON = Path(sys._base_executable).resolve()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_each_language_passes_its_self_test(bench, language):
    need_language(language)
    status = self_test(language, bench.runner, SETTINGS)
    assert (status.found, status.ok, status.detail) == (True, True, "")
    assert any(map(str.isdigit, status.version))
    assert Path(status.path).is_file()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_starter_builds_and_runs(bench, language):
    program = bench.program(language, LANGUAGES[language].starter)
    assert (bench.answer(program), program.warnings) == ("", ())


def test_a_missing_tool_says_how_to_install_it(bench, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingToolchain, match=r"(?s)rustc.*rustup\.rs.*config\.toml"):
        find_toolchain(LANGUAGES["rust"], SETTINGS)
    status = self_test(LANGUAGES["rust"], bench.runner, SETTINGS)
    assert (status.found, status.ok, "rustup" in status.detail) == (False, False, True)


def test_a_wrong_setting_is_named():
    with pytest.raises(MissingToolchain, match=r"config\.toml names '/no/gcc'"):
        find_toolchain(LANGUAGES["c"], naming(gcc="/no/gcc"))


@posix
def test_stubs_count_as_missing_and_python_falls_back_to_our_own(tmp_path, monkeypatch):
    script(tmp_path / "javac", "echo Unable to locate a Java Runtime.; exit 1")
    script(tmp_path / "python3", "echo Python was not found; exit 49")
    script(tmp_path / "python", "echo Python 2.7.18")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingToolchain, match="Unable to locate"):
        find_toolchain(LANGUAGES["java"], SETTINGS)
    assert find_toolchain(LANGUAGES["python"], SETTINGS).path == REAL_PYTHON


@posix
def test_a_shim_and_a_virtual_environment_are_seen_through(tmp_path, monkeypatch):
    script(tmp_path / "shims" / "python3", f'exec "{sys.executable}" "$@"')
    monkeypatch.setenv("PATH", str(tmp_path / "shims"))
    tools = find_toolchain(LANGUAGES["python"], SETTINGS)
    assert tools.path == REAL_PYTHON
    assert not any(path.is_relative_to(tmp_path) for path in tools.readable)


@posix
def test_a_version_manager_is_asked_for_the_real_program(tmp_path, monkeypatch):
    real = script(tmp_path / ".asdf/installs/13/bin/gcc", "echo gcc 13")
    script(tmp_path / ".asdf/shims/gcc", "echo gcc 13")
    script(tmp_path / ".asdf/bin/asdf", f'echo "{real}"')
    monkeypatch.setenv("PATH", str(tmp_path / ".asdf/shims"))
    tools = find_toolchain(LANGUAGES["c"], SETTINGS)
    assert (tools.path, real.parent.parent in tools.readable) == (real, True)


@posix
@pytest.mark.parametrize("prefix", [".", ".local"])
def test_a_tool_in_the_home_folder_does_not_expose_it(tmp_path, monkeypatch, prefix):
    monkeypatch.setenv("HOME", str(tmp_path))
    gcc = script(tmp_path / prefix / "bin/gcc", "echo gcc 13")
    (tmp_path / prefix / "lib").mkdir()
    readable = find_toolchain(LANGUAGES["c"], naming(gcc=gcc)).readable
    assert set(readable) == {gcc, tmp_path / prefix / "lib"}


@posix
def test_probes_are_remembered_until_the_tool_or_the_path_changes(tmp_path, monkeypatch):
    calls = tmp_path / "calls"
    gcc = script(tmp_path / "second/gcc", f'echo >> "{calls}"; echo gcc 1')
    (tmp_path / "first").mkdir()
    monkeypatch.setenv("PATH", f"{tmp_path / 'first'}:{gcc.parent}")
    first = find_toolchain(LANGUAGES["c"], SETTINGS)
    calls.unlink()
    assert find_toolchain(LANGUAGES["c"], SETTINGS) == first
    assert not calls.exists()
    script(gcc, "echo gcc 2")
    upgraded = find_toolchain(LANGUAGES["c"], SETTINGS)
    assert (upgraded.version, upgraded.identity != first.identity) == ("gcc 2", True)
    script(tmp_path / "first/gcc", "echo gcc 3")
    assert find_toolchain(LANGUAGES["c"], SETTINGS).version == "gcc 3"


@posix
def test_a_probe_outlasts_a_suspension(tmp_path, monkeypatch):
    """The clock leaps an hour while the tool is being asked."""
    readings = count()
    monkeypatch.setattr("subprocess._time", lambda: time.monotonic() + 3600 * (next(readings) > 0))
    gcc = script(tmp_path / "gcc", "echo gcc 13")
    assert find_toolchain(LANGUAGES["c"], naming(gcc=gcc)).version == "gcc 13"
