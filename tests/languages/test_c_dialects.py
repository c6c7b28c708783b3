"""What GCC 12 on x86-64 accepts gets the same verdict from other compilers and processors."""

import os
import subprocess
from dataclasses import replace

import pytest

from judge.languages.c.dialects import NO_FILESYSTEM
from tests.bench import SETTINGS, prepared
from tests.toolchains import need

# JUDGE_TEST_COMPILERS adds others to try, as in "/opt/gcc/bin/gcc /opt/llvm/bin/clang".
COMPILERS = ["gcc", pytest.param("clang", marks=pytest.mark.slow)]
COMPILERS += os.environ.get("JUDGE_TEST_COMPILERS", "").split()

OLD_C = """
nothing(x) { return; }
void something() { return 1; }
int compare(int *a, int *b) { return *a - *b; }
main() {
    int a[2]; char *bytes = a; int *zero = 1 - 1, address = bytes; char minus = -1;
    scanf("%d %d", a, a + 1); qsort(a, 2, sizeof *a, compare);
    if (0 <= address < 3 && minus < 0) printf("%d", a[0] + a[1]);
}
"""
LOOSE_CPP = """
#include <cinttypes>
#include <cstdio>
#include <string>
struct Point { int x; };
void dirty() { volatile char junk[4096]; for (auto &each : junk) each = 1; }
long long zeros(int n) {
    int row[n + 1] = {0,}, grid[n][n] = {{0}}, last = grid[n - 1][n - 1];
    bool seen[n]{false}; std::string names[n] = {}; names[1] += "";
    return row[n] + last + seen[1] + names[1].size();
}
main() {
    long long a, b; scanf("%lld %lld", &a, &b);
    Point point{a}; register int i = 0; dirty();
    if (0 <= i < 3) printf("%"PRId64, (int64_t) (point.x + b + zeros(a)));
}
"""


@pytest.fixture(params=COMPILERS)
def settings(request):
    c = request.param
    need(c)
    cpp = c + "++" if c.endswith("clang") else c.removesuffix("cc") + "++"
    return replace(SETTINGS, toolchains={"gcc": c, "g++": cpp})


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text"), [("c", OLD_C), ("cpp", LOOSE_CPP)], ids=["c", "cpp"])
def test_what_gcc_12_only_warns_of_is_built(bench, settings, language, text):
    assert bench.sums(language, text, settings=settings) == ()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["c", "cpp"])
def test_what_gcc_12_refuses_is_still_refused(bench, settings, language):
    text = "struct S {};\nint main() { S *p = &S(); }"
    assert bench.failure(language, text, settings=settings).line == 2


@pytest.mark.parametrize("old", ["void f() throw(int) {}", "void f(bool seen) { seen++; }"])
def test_what_only_cpp14_allows_is_built_with_a_warning(bench, settings, old):
    text = f'#include <cstdio>\n{old} void g() throw() {{}} int main() {{ puts("42"); }}'
    (warning,) = bench.sums("cpp", text, settings=settings)
    assert "C++14" in warning


@pytest.mark.slow
def test_assert_comes_with_the_header_of_everything(bench, settings):
    text = '#include <bits/stdc++.h>\nint main() { assert(1); puts("42"); }'
    assert bench.answer(bench.program("cpp", text, settings=settings)) == "42"


@pytest.mark.parametrize(
    ("platform", "release", "flag", "given"),
    [
        ("linux", "15", "-Wno-template-body", True),
        ("linux", "12", "-Wno-template-body", False),
        ("linux", "15", "-fpermissive", False),
        ("windows", "8.1.0", NO_FILESYSTEM, True),
        ("windows", "13.2.0", NO_FILESYSTEM, False),
    ],
)
def test_each_release_gets_only_its_own_flags(platform, release, flag, given):
    assert (flag in prepared("", platform=platform, facts={"release": release}).build) == given


@pytest.mark.slow
def test_division_by_zero_traps_and_char_is_signed_on_arm():
    need("clang++")
    build = prepared("", platform="linux", facts={"machine": "aarch64-linux-gnu"}).build
    flags = build[1 : build.index("{source}")]
    assembly = subprocess.check_output(
        ["clang++", "--target=aarch64-linux-gnu", *flags, "-S", "-o-", "-xc++", "-"],
        input="static_assert(char(-1) < 0); int f(int a, int b) { return a / b; }",
        text=True,
    )
    assert "brk" in assembly
