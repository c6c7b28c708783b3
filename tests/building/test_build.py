"""The build cache, the background speed-ups, and languages from third parties."""

import re
import time
from dataclasses import replace

import pytest

from judge.building.build import build
from judge.building.source import source_from_bytes
from judge.building.speedup import ready_speedup
from judge.diagnosis.self_test import self_test
from judge.errors import JudgeError
from judge.kit.language import Allowance, Language, Probe, Tool
from judge.text import wordings
from tests.bench import LANGUAGES, SETTINGS, SUMS, Bench, Recording, prepared
from tests.toolchains import need

GO = Language(
    id="go",
    name="Go",
    extensions=(".go",),
    tools=(Tool("go", version=Probe(("version",)), install={"linux": "sudo apt install golang"}),),
    build="{go} build -o {program} {source}",
    time=Allowance(plus=2),
    memory=Allowance(plus=512),
    self_test='package main\nimport "fmt"\n'
    "func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }",
)


def test_a_cached_build_starts_no_process(bench, monkeypatch):
    first = bench.program("c", SUMS["c"])
    monkeypatch.setattr("subprocess.Popen", None)
    assert Bench(None).program("c", SUMS["c"], name="other.c").folder == first.folder


@pytest.mark.parametrize("reader", ["en", "ko"])
def test_warnings_and_failures_keep_both_languages(bench, monkeypatch, reader):
    monkeypatch.setenv("JUDGE_LANG", reader)
    repaired = "void main() { int a = INT_MAX; }"
    messages = [*bench.program("c", repaired).warnings]
    messages += Bench(None).program("c", repaired).warnings  # From the cache.
    messages += bench.failure("c", "void main() { nothing; }").warnings
    for text in ("int\u00a0main(", "#include <conio.h>"):
        messages.append(bench.failure("c", text).message)
    messages.append(bench.failure("c", repaired, strict=True).message)
    assert len(messages) == 8
    for message in messages:
        assert message == getattr(wordings(message), reader)
        assert [bool(re.search("[가-힣]", each)) for each in wordings(message)] == [False, True]


def test_extra_files_lie_beside_the_source_and_are_in_the_key(bench):
    text = '#include <stdio.h>\n#include "n.h"\nint main() { printf("%d", N); }'
    for n in ("1", "2"):
        program = bench.program("c", text, extra_files={"n.h": f"#define N {n}".encode()})
        assert bench.answer(program) == n


def test_arguments_reach_the_program(bench):
    program = bench.program("python", "import sys; print(sys.argv[1:])")
    outcome = bench.runner.run(program.command(5, 64, ["{source}", "a b"]))
    assert outcome.stdout.strip() == b"['{source}', 'a b']"


def test_a_damaged_build_is_made_again(bench):
    text = SUMS["c"] + "// damaged"
    folder = bench.program("c", text).folder
    next(path for path in folder.glob("main*") if path.suffix != ".c").write_bytes(b"")
    assert bench.sums("c", text) == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "text", "toolchains"),
    [
        ("cpp", "#include <bits/stdc++.h>\n" + SUMS["cpp"], {}),
        ("cpp", "#include <bits/stdc++.h>\n" + SUMS["cpp"], {"g++": "clang++"}),
        ("java", SUMS["java"], {}),
    ],
    ids=["gcc", "clang", "javac"],
)
def test_a_speedup_is_made_in_the_background_and_may_be_damaged(
    bench, tmp_path, monkeypatch, language, text, toolchains
):
    need(*toolchains.values())
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path))
    # Low priority is right for users, but starves beside the other tests.
    monkeypatch.setattr("judge.building.speedup._NICENESS", 0)
    settings = replace(SETTINGS, cache_mb=1024, toolchains=toolchains)
    first = bench.program(language, text, settings=settings)
    deadline = time.monotonic() + 240
    while not (ready := ready_speedup(first.recipe.speedup, first.tools)):
        assert time.monotonic() < deadline
        time.sleep(0.1)

    recording = Recording(bench.runner)
    assert Bench(recording).sums(language, text + "// edited", settings=settings) == ()
    compile_command, _ = recording.commands
    assert any(str(ready) in word for word in compile_command.argv)
    if language == "cpp":
        assert bench.sums(language, "#include <bits/stdc++.h>\n" + text, settings=settings) == ()

    largest = max(ready.rglob("*"), key=lambda path: path.stat().st_size)
    largest.chmod(0o644)
    with largest.open("r+b") as file:
        file.truncate(largest.stat().st_size // 2)
    assert bench.sums(language, text + "// again", settings=replace(settings, cache_mb=1)) == ()
    assert not ready.exists()


@pytest.mark.parametrize(
    ("before", "used"),
    [
        ("", True),
        ("// 감시\n\n", True),
        ("// 감시\n#define _CRT_SECURE_NO_WARNINGS\n", True),
        ("#define _GLIBCXX_DEBUG\n", False),
        ("#define NDEBUG\n", False),
        ('#pragma GCC optimize("O3")\n', False),
    ],
)
def test_the_precompiled_header_is_used_only_where_it_changes_nothing(before, used):
    recipe = prepared(before + "#include <bits/stdc++.h>\n", platform="linux")
    assert (recipe.speedup is not None) == used


@pytest.mark.slow
def test_a_language_can_be_added_as_plain_data(bench):
    need("go")
    status = self_test(GO, bench.runner, SETTINGS)
    assert (status.ok, status.detail) == (True, "")
    source = source_from_bytes("내 풀이.go", b"package main\nfunc main() {\nnothing()\n}")
    failure = build(source, GO, bench.runner, SETTINGS)
    assert (failure.line, failure.message) == (3, "undefined: nothing")
    assert "내 풀이.go:3" in failure.output


def test_a_languages_own_fault_is_the_judges(bench):
    broken = replace(LANGUAGES["python"], prepare=lambda recipe: 1 / 0)
    with pytest.raises(JudgeError, match="ZeroDivisionError"):
        build(source_from_bytes("a.py", b"pass"), broken, bench.runner, SETTINGS)


@pytest.mark.parametrize(
    "mistake", [{"extensions": ".go"}, {"extensions": ("go",)}, {"tools": ("go",)}, {"id": "G o"}]
)
def test_a_mistaken_declaration_is_refused(mistake):
    with pytest.raises(ValueError, match=next(iter(mistake))):
        replace(GO, **mistake)
