"""C and C++ that another compiler accepted, and the flags for other platforms."""

import platform
import subprocess
import sys
from dataclasses import replace

import pytest

from judge.building.build import CompileFailure
from judge.building.templates import fill_all
from judge.languages.c.source import HEADERS
from tests.bench import SETTINGS, SUMS, Bench, Recording, prepared
from tests.toolchains import need

CLANG = replace(SETTINGS, toolchains={"g++": "clang++", "gcc": "clang"})
STD = "#include <cstdio>\n%s\nusing namespace std;\n%s"

FORGIVEN = {
    "<algorithm>": STD
    % (
        "#include <utility>",
        "int main() { vector<int> v{2, 4}; next_permutation(v.begin(), v.end());"
        ' printf("%d%d", v[0], v[1]); }',
    ),
    "<cstring>": '#include <cstdio>\nint main() { printf("4%d", (int)strlen("ab")); }',
    "name visit": STD
    % ("#include <variant>", 'int visit[1]; int main() { printf("%d", 42 + visit[0]); }'),
    "name size": STD
    % (
        "#include <array>",
        "int size = 40, data; struct Shark { int size; } s{1}; array<int, 1> v;"
        ' int main() { printf("%d", size + data + s.size + (int)v.size()); }',
    ),
    "name y1": "#include <math.h>\n#include <cstdio>\n"
    'int y1 = 42; int main() { printf("%d", y1); }',
    "name time": "#include <ctime>\n#include <cstdio>\n"
    'int time = 42; int main() { printf("%d", time); }',
    "C++20": '#include <bit>\n#include <cstdio>\nint main() { printf("4%d", std::popcount(3u)); }',
    "C++14": '#include <cstdio>\nvoid f() throw(int) {} int main() { puts("42"); }',
    "scanf_s": SUMS["cpp"].replace("scanf", "scanf_s"),
    "void main": '#include <cstdio>\nvoid main() { puts("42"); return; }',
}


@pytest.fixture(params=["gcc", "clang"])
def settings(request):
    if request.param == "gcc":
        return SETTINGS
    need("clang", "clang++")
    return CLANG


@pytest.mark.slow
@pytest.mark.parametrize("mention", FORGIVEN)
def test_what_another_compiler_accepted_is_judged_with_a_warning(bench, settings, mention):
    warnings = bench.sums("cpp", FORGIVEN[mention], settings=settings)
    assert any(mention in warning for warning in warnings)
    assert bench.program("cpp", FORGIVEN[mention], settings=settings).warnings == warnings


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "mention"),
    [
        ('#include <stdio.h>\nvoid main(void) { printf("42"); }', "void main"),
        (SUMS["c"].replace("scanf", "scanf_s"), "scanf_s"),
        ('#include <stdio.h>\nint main() { bool b = true; printf("%d", 41 + b); }', "stdbool.h"),
        (
            "#include <stdio.h>\nvoid f(int &x) { x = 42; }\n"
            'int main() { int x; f(x); printf("%d", x); }',
            "as C++",
        ),
    ],
)
def test_c_habits(bench, settings, text, mention):
    (warning,) = bench.sums("c", text, settings=settings)
    assert mention in warning


def test_cpp_saved_as_c_is_cpp(bench):
    program = bench.program(None, SUMS["cpp"], name="a.c")
    assert (program.language.id, bench.answer(program)) == ("cpp", "42")


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        '#include <cstdio>\nint main() { char c; int n; scanf_s("%c %d", &c, 1, &n); }',
        '\n#include "stdafx.h"\nint main() {}',
    ],
)
def test_what_only_visual_studio_builds_is_explained(bench, settings, text):
    failure = bench.failure("cpp", text, settings=settings)
    assert (failure.line, "Visual Studio" in failure.message) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("body", ["int x = 1", "count++;", "int size; size = nothing;"])
def test_an_ordinary_error_costs_one_compile(bench, body):
    bench.failure("cpp", "first")  # A toolchain's first error makes it prove itself.
    recording = Recording(bench.runner)
    failure = Bench(recording).build("cpp", f"#include <cstdio>\nint main() {{ {body} }}")
    assert isinstance(failure, CompileFailure)
    assert (failure.line, len(recording.commands)) == (2, 1)


@pytest.mark.slow
def test_an_error_inside_a_template_points_at_the_users_line(bench, settings):
    text = "#include <set>\nstruct P {};\nint main() {\nstd::set<P> s;\ns.insert(P());\n}"
    assert bench.failure("cpp", text, settings=settings).line == 5


def test_a_missing_main_is_a_compile_error(bench):
    assert "main" in bench.failure("c", "int mian() { return 0; }").message


def test_a_compiler_that_eats_memory_is_stopped(bench, monkeypatch):
    monkeypatch.setattr("judge.building.compiling.COMPILE_MEMORY_MB", 200)
    assert "200 MB" in bench.failure("c", '#include "/dev/zero"\nint main() {}').message


def test_online_judge_macros_are_defined(bench):
    text = "#if defined(ONLINE_JUDGE) && defined(BOJ)\n" + SUMS["c"] + "#endif"
    assert bench.sums("c", text) == ()


def test_our_own_everything_header_compiles():
    need("clang++")
    header = HEADERS / "bits" / "stdc++.h"
    done = subprocess.run(["clang++", "-std=gnu++17", "-E", "-xc++", header], capture_output=True)
    assert done.returncode == 0
    assert b"class priority_queue" in done.stdout


def test_macos_links_dynamically_with_a_large_stack():
    build = prepared(SUMS["cpp"], platform="macos").build
    assert "-static" not in build
    assert "-Wl,-stack_size,0x20000000" in build


def test_linux_without_static_libraries_links_dynamically():
    facts = {"libstdc++.a": "libstdc++.a"}
    assert "-static" not in prepared(SUMS["cpp"], platform="linux", facts=facts).build
    assert "-static" in prepared(SUMS["cpp"], platform="linux").build


def test_mingw_links_the_stack_into_the_program(tmp_path):
    need("x86_64-w64-mingw32-g++")
    recipe = prepared(SUMS["cpp"], platform="windows", stack_mb=3)
    (tmp_path / "main.cpp").write_text(recipe.text, encoding="utf-8")
    values = {"g++": "x86_64-w64-mingw32-g++", "source": "main.cpp", "program": "main.exe"}
    subprocess.run(fill_all(recipe.build, values), cwd=tmp_path, check=True)
    image = (tmp_path / "main.exe").read_bytes()
    reserve = int.from_bytes(image[0x3C:0x40], "little") + 96
    assert int.from_bytes(image[reserve : reserve + 8], "little") == 3 << 20


@pytest.mark.slow
@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="others can link more"
)
def test_global_arrays_too_large_to_link_are_named(bench):
    text = """
        #include <cstdio>
        int a[500][500][500][5], b[500][500][500][5];
        int main() { scanf("%d %d", ***a, ***b); }
    """
    assert "global arrays are too large" in bench.failure("cpp", text).message
