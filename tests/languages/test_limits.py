"""Stacks, memory, allowances and the strict rules, on real programs."""

import pytest

from judge.sandbox.api import Exceeded
from tests.bench import LANGUAGES, SUMS

DEEP = {
    "cpp": "#include <cstdio>\nint f(int n) { volatile int k = 1; return n ? f(n - 1) + k : 0; }\n"
    'int main() { printf("%d", f(1000000)); }',
    "java": "class Main { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }\n"
    "public static void main(String[] a) { System.out.println(f(1000000)); } }",
    "javascript": "const f = n => n ? f(n - 1) + 1 : 0; console.log(f(200000) * 5);",
    "rust": "fn f(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(f(n - 1)) + 1 } }\n"
    'fn main() { println!("{}", f(1000000)); }',
}

GREEDY = [
    (
        "c",
        "char a[400 << 20]; int main() {"
        " for (int i = 0; i < 400 << 20; i += 999) ((volatile char *)a)[i] = 1; }",
    ),
    ("cpp", "#include <vector>\nint main(int n, char **) { return std::vector<int>(1e8, n)[n]; }"),
    ("cpp", "char *volatile p; int main() { p = new char[1ULL << 60]; }"),
    (
        "java",
        "class Main { public static void main(String[] a) { long[] x = new long[50000000]; } }",
    ),
    ("python", "x = [1] * 50_000_000"),
    ("python", "x = bytearray(1 << 60)"),
    ("pypy", "x = [i for i in range(50_000_000)]"),
    ("javascript", "const x = []; for (let i = 0; i < 500; i++) x.push(new Array(1e5).fill(i));"),
    ("javascript", "new Uint8Array(4e8).fill(1);"),
    ("rust", "fn main() { std::hint::black_box(vec![1u8; 400 << 20]); }"),
    ("rust", "fn main() { std::hint::black_box(vec![1u8; 1 << 60]); }"),
]


@pytest.mark.slow
@pytest.mark.parametrize("language", DEEP)
def test_deep_recursion_fits(bench, language):
    assert bench.answer(bench.program(language, DEEP[language])) == "1000000"


@pytest.mark.slow
@pytest.mark.parametrize("language", DEEP)
def test_deep_recursion_overflows_an_exam_stack(bench, language):
    assert bench.sums(language, SUMS[language], stack_mb=1) == ()
    outcome = bench.run(bench.program(language, DEEP[language], stack_mb=1))
    assert (outcome.exit_code != 0, outcome.exceeded) == (True, None)


@pytest.mark.parametrize("language", ["python", "pypy"])
def test_python_starts_with_an_exam_stack(bench, language):
    assert bench.sums(language, SUMS[language], stack_mb=1) == ()


def test_a_large_local_array_and_a_huge_untouched_one(bench):
    text = """
        #include <cstdio>
        int huge[200000000];
        int main() {
            volatile char local[20 << 20];
            for (int i = 0; i < 20 << 20; i++) local[i] = 42;
            scanf("%d", huge);
            printf("%d", local[huge[0]]);
        }"""
    assert bench.sums("cpp", text) == ()


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text"), GREEDY)
def test_too_much_memory_is_recognised(bench, language, text):
    program = bench.program(language, text)
    outcome = bench.run(program, memory_mb=128)
    assert outcome.exceeded is Exceeded.MEMORY or program.ran_out_of_memory(outcome), outcome


@pytest.mark.slow
def test_java_may_hold_one_array_of_most_of_its_limit(bench):
    text = "class Main { public static void main(String[] a) { System.out.print(%s.length); } }"
    assert bench.answer(bench.program("java", text % "new byte[200000000]")) == "200000000"


@pytest.mark.slow
def test_java_may_fill_its_heap_and_make_much_garbage(bench):
    text = """
        class Main { static int[] last; public static void main(String[] a) {
            int[][] kept = new int[100][250000];
            for (int i = 0; i < 400000; i++) last = new int[500];
            System.out.println(kept.length);
        } }"""
    assert bench.answer(bench.program("java", text), memory_mb=128) == "100"


@pytest.mark.parametrize(
    "text", ["import sys; print('MemoryError', file=sys.stderr)", "raise ValueError('MemoryError')"]
)
def test_talk_of_memory_is_not_running_out_of_it(bench, text):
    program = bench.program("python", text)
    assert not program.ran_out_of_memory(bench.run(program))


def test_allowances():
    assert {
        name: (language.allow_seconds(2), language.allow_memory_mb(512))
        for name, language in LANGUAGES.items()
    } == {
        "c": (2, 512),
        "cpp": (2, 512),
        "java": (5, 1040),
        "python": (8, 1056),
        "pypy": (8, 1152),
        "javascript": (8, 1024),
        "rust": (2, 512),
    }


@pytest.mark.parametrize(
    ("language", "statement", "banned"),
    [
        ("python", "import sys", "sys"),
        ("python", "import os, sys as s", "sys"),
        ("python", "x = 1; from itertools import (\nproduct)", "itertools"),
        ("python", "if 1: import os.path", "os"),
        ("python", "from collections import Counter, deque", "collections.deque"),
        ("pypy", "input = __import__('sys').stdin.readline", "sys"),
        ("java", "import java.util.Scanner;", "java.util"),
        ("java", "import java.util.*; class A { TreeMap t; }", "java.util.TreeMap"),
        ("java", "class A { java.math.BigInteger n; }", "java.math"),
        ("cpp", "# include <algorithm>", "algorithm"),
        ("c", '#include "string.h"', "string.h"),
        ("javascript", "const os = require('node:os');", "os"),
        ("javascript", "import { join } from 'path';", "path"),
        ("rust", "use std::{io, collections::HashMap};", "std::collections"),
    ],
)
def test_a_banned_import_fails_with_its_line(bench, language, statement, banned):
    failure = bench.failure(language, f"\n{statement}\n".encode(), banned_imports=(banned,))
    assert (failure.line, banned in failure.message) == (2, True)


@pytest.mark.parametrize(
    ("language", "statement"),
    [("python", "import sysconfig # import sys\n'import sys'"), ("c", "#include <sys/types.h>")],
)
def test_a_similar_name_is_not_banned(bench, language, statement):
    assert bench.sums(language, f"{statement}\n{SUMS[language]}", banned_imports=("sys",)) == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("cpp", '#include <cstdio>\nvoid main() { puts("42"); }', "void main"),
        ("cpp", SUMS["cpp"].replace("scanf", "scanf_s"), "scanf_s"),
        ("java", "package week3;\n" + SUMS["java"], "package"),
        ("java", "import week3.Other;\n" + SUMS["java"], "week3"),
    ],
)
def test_strict_rules_refuse_what_no_online_judge_builds(bench, language, text, word):
    assert bench.sums(language, text)  # Its forgiving build is now in the cache.
    assert word in bench.failure(language, text, strict=True).message
