"""A toolchain's failure is worked round or named, and is never the user's compile error."""

import os
import shutil
from dataclasses import replace

import pytest

from judge.building import speedup as speedups
from judge.building.build import build
from judge.building.cache import cached_folder
from judge.building.source import source_from_bytes
from judge.building.toolchain import find_toolchain
from judge.diagnosis.sanitizers import sanitize
from judge.diagnosis.self_test import self_test
from judge.errors import JudgeError
from judge.kit.language import Speedup
from judge.text import wordings
from tests.bench import LANGUAGES, SETTINGS, SUMS, Recording
from tests.building.stand_ins import naming, script
from tests.toolchains import need

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses shell scripts as tools")


def faulty_gcc(tmp_path, body):
    need("gcc")
    real = f'exec "{shutil.which("gcc")}" "$@"'
    gcc = script(
        tmp_path / "tools/gcc",
        f'case "$1" in --version|-print*|-dump*) {real};; esac\n{body}\n{real}',
    )
    return naming(gcc=gcc)


@pytest.mark.parametrize(
    "body",
    [
        "echo 'gcc: fatal error: cannot execute cc1' >&2; exit 1",
        "echo 'main.c:2:10: fatal error: stdio.h: No such file or directory' >&2; exit 1",
        "echo 'main.c:6:1: fatal error: writing: No space left on device' >&2; exit 1",
        "kill -SEGV $$",
        "echo 'main.c:4:3: error: scanf is unknown' >&2; exit 1",
        "grep -q 합 main.c && echo 'main.c:1:4: error: stray byte' >&2 && exit 1",
        "grep -q 'main()' main.c && kill -KILL $$",
        "grep -q 'main()' main.c && exit 139",
        "grep -q 'main()' main.c && echo 'main.c:3:1: internal compiler error' >&2 && exit 4",
    ],
)
def test_a_broken_compiler_or_a_full_disk_is_never_a_compile_error(bench, tmp_path, body):
    with pytest.raises(JudgeError):
        bench.build("c", SUMS["c"], settings=faulty_gcc(tmp_path, body))


def test_a_high_exit_code_is_not_always_a_crash(bench, tmp_path):
    body = "grep -q typo main.c && echo 'main.c:1: syntax error' >&2 && exit 255"
    assert bench.failure("c", "typo", settings=faulty_gcc(tmp_path, body)).line == 1


def test_a_linker_that_cannot_link_statically_links_dynamically(bench, tmp_path):
    body = 'case "$*" in *-static*) echo "ld: cannot find -lc" >&2; exit 1;; esac'
    assert bench.sums("c", SUMS["c"], settings=faulty_gcc(tmp_path, body)) == ()


@pytest.mark.slow
def test_a_compiler_that_hangs_is_stopped(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("judge.building.compiling.COMPILE_SECONDS", 1)
    settings = faulty_gcc(tmp_path, "grep -q endless main.c && sleep 20")
    failure = bench.failure("c", "// endless", settings=settings)
    assert "1 seconds" in failure.message


def test_a_program_too_large_to_write_is_the_users(bench, tmp_path):
    said = "gcc: internal compiler error: File size limit exceeded signal terminated program as"
    settings = faulty_gcc(tmp_path, f"grep -q huge main.c && echo '{said}' && exit 4")
    assert "1024 MB of output" in bench.failure("c", "// huge", settings=settings).message


def test_a_compiler_that_hangs_on_everything_is_at_fault(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("judge.building.compiling.COMPILE_SECONDS", 0.1)
    with pytest.raises(JudgeError, match="even a correct C program"):
        bench.build("c", SUMS["c"], settings=faulty_gcc(tmp_path, "sleep 20"))


def test_the_self_test_does_not_trust_an_earlier_build(bench, tmp_path):
    settings = faulty_gcc(tmp_path, f'[ -e "{tmp_path}/broken" ] && exit 1')
    assert self_test(LANGUAGES["c"], bench.runner, settings).ok
    (tmp_path / "broken").touch()
    status = self_test(LANGUAGES["c"], bench.runner, settings)
    assert (status.found, status.ok, "Reinstall" in status.detail) == (True, False, True)


def test_the_self_tests_hold_what_learners_write():
    assert all("합" in language.self_test for language in LANGUAGES.values())
    assert "<bits/stdc++.h>" in LANGUAGES["cpp"].self_test


@pytest.mark.parametrize("account", ["홍길동", "Gil Dong"])
def test_mingw_under_an_awkward_profile_is_told_where_to_go(bench, tmp_path, monkeypatch, account):
    monkeypatch.setattr("judge.building.remedies.PLATFORM", "windows")
    body = "echo 'ld.exe: final link failed: No space left on device' >&2; exit 1"
    with pytest.raises(JudgeError) as raised:
        bench.build("c", SUMS["c"], settings=faulty_gcc(tmp_path / account, body))
    assert all(r"C:\mingw64" in each for each in wordings(raised.value.args[0]))


def test_a_filesystem_header_that_does_not_compile_is_left_out(bench, tmp_path):
    need("g++")
    headers = tmp_path / "include"
    (headers / "bits").mkdir(parents=True)
    (headers / "bits/fs_path.h").write_text("bool differ(path a, path b);\n")
    (headers / "bits/stdc++.h").write_text("#include <filesystem>\n")
    (headers / "filesystem").write_text(
        "#ifndef _GLIBCXX_FILESYSTEM\n#include <bits/fs_path.h>\n#endif\n"
    )
    compiler = script(tmp_path / "bin/g++", f'exec "{shutil.which("g++")}" -I "{headers}" "$@"')
    text = "#include <bits/stdc++.h>\n" + SUMS["cpp"]
    assert bench.sums("cpp", text, settings=naming(**{"g++": compiler})) == ()


@pytest.mark.parametrize(
    "failure", ["exit 1", "echo 'internal error in mingw32_gt_pch_use_address' >&2; exit 1"]
)
def test_a_precompiled_header_that_does_not_load_is_given_up(bench, tmp_path, failure):
    settings = faulty_gcc(tmp_path, f'case "$1" in -DREADY) {failure};; esac')
    speedup = Speedup(build=("none",), flags=("-DREADY",), complaint="precompiled")
    c = replace(LANGUAGES["c"], prepare=lambda recipe: replace(recipe, speedup=speedup))
    key = speedups._key(speedup, find_toolchain(c, settings))
    cached_folder("speedups", key, lambda f: (f / ".sizes").write_text(speedups._seal(f)))
    for edit, compiles in (("", 2), ("// edited", 1)):
        recording = Recording(bench.runner)
        source = source_from_bytes("a.c", (SUMS["c"] + edit).encode())
        assert bench.answer(build(source, c, recording, settings)) == "42"
        assert len(recording.commands) == compiles


def test_sanitizers_that_hang_at_the_start_are_given_up_for_good(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("judge.diagnosis.sanitizers._FIRST_SECONDS", 0.1)
    spinning = "printf '#!/bin/sh\\nwhile :; do :; done' >main; chmod +x main; exit"
    settings = faulty_gcc(tmp_path, f'case "$*" in *-fsanitize=address*) {spinning};; esac')
    program = bench.program("c", SUMS["c"], settings=settings)
    recording = Recording(bench.runner)
    assert sanitize(program, b"", recording, settings, 10, 64) is None
    assert [run.budget.cpu_seconds for run in recording.commands if not run.folder] == [0.1, 0.1]
    assert sanitize(program, b"", None, settings, 10, 64) is None


@pytest.mark.slow
def test_a_slow_run_under_sanitizers_is_not_taken_for_a_hang(bench, monkeypatch):
    monkeypatch.setattr("judge.diagnosis.sanitizers._FIRST_SECONDS", 0.3)
    text = (
        "#include <time.h>\nint a[2], i = 2;\nint main() { while (clock() < 500000); return a[i]; }"
    )
    assert sanitize(bench.program("c", text), b"", bench.runner, SETTINGS, 2, 64).line == 3
