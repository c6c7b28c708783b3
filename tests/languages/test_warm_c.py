"""A C or C++ solution does under its resident what it does in a measured run."""

import sys

import pytest

from tests.languages.warm import INPUTS, assert_agree, fresh_and_warm

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="it has none")]

BODIES = {
    "static state": 'static int total; printf("%d", total += a);',
    "exit": 'printf("%d", a); exit(a == 3);',
    "crash": 'printf("%d", b / (a - 3));',
    "device": 'FILE *in = fopen("/dev/stdin", "r"); fscanf(in, "%d", &b); printf("%d", b);',
    "scratch": 'printf("%d", !fopen("note", "r")); fopen("note", "w");',
    "a large stack": 'volatile char room[40 << 20]; room[0] = a; printf("%d", room[0]);',
}


def built(bench, body, language="c"):
    head = "#include <stdio.h>\n#include <stdlib.h>\n"
    return bench.program(
        language, f'{head}int main() {{ int a, b; scanf("%d %d", &a, &b); {body} }}'
    )


@pytest.mark.parametrize("language", ["c", "cpp"])
@pytest.mark.parametrize("name", BODIES)
def test_it_runs_alike(bench, language, name):
    assert assert_agree(bench, built(bench, BODIES[name], language)) == len(INPUTS)


@pytest.mark.parametrize(
    "excess",
    [
        "for (volatile int i = 0;; i++);",
        "{ volatile char *p = malloc(260 << 20); for (b = 0; b < 260 << 20; b += 999) p[b] = 1; }",
    ],
    ids=["time", "memory"],
)
def test_no_input_passes_over_a_limit(bench, excess):
    pairs = fresh_and_warm(bench, built(bench, f"if (a == 3) {excess}"), 1.5)
    for data, (fresh, warm) in zip(INPUTS, pairs, strict=True):
        assert (not warm or warm.exit_code != 0) == bool(fresh.exceeded) == data.startswith(b"3")
