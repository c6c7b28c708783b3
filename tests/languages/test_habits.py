"""A habit that fails a right algorithm is named, and only where it is the cause."""

import pytest

from judge.text import wordings
from tests.bench import by_language

STREAMS = "#include <cstdio>\n#include <iostream>\nint main() { std::ios::sync_with_stdio(0);\n%s }"
JAVA = (
    "import java.io.*; import java.util.*;\n"
    "class Main { public static void main(String[] args) throws IOException {\n%s }}"
)
READ = "Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine())"
WRITER = "BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));"
PROVEN, POSSIBLE = "With that mended, this input passes", "That may be one cause"

HABITS = [
    (
        "cpp",
        STREAMS % 'int a = 0, b = 0; std::cin >> a; scanf("%d", &b); std::cout << a + b;',
        ("scanf and cin", PROVEN),
        4,
    ),
    ("cpp", STREAMS % 'printf("4"); std::cout << 2 << std::flush;', ("printf and cout", PROVEN), 4),
    (
        "c",
        '#include <stdio.h>\nint main() { printf("%I64d", 1LL << 40); }',
        ("%lld", POSSIBLE),
        2,
    ),
    (
        "java",
        JAVA % f"int sum = 0; for (int i = 0; i < 2; i++) sum += {READ}; System.out.print(sum);",
        ("More than one reader", PROVEN),
        3,
    ),
    ("java", JAVA % f'{WRITER} out.write("42");', ("flush()", PROVEN), 3),
    ("python", "import sys\na = int(input())\nprint(a + int(open(0).read()))", ("two ways",), 3),
    ("python", "import os\nprint(42)\nos._exit(0)", ("flush()", PROVEN), 3),
    ("python", "\ndef solution(a, b):\n\n    return a + b\n", ("Nothing calls solution()",), 2),
    ("python", "def a(): print(1)\ndef solve(): a()\ninput()", ("Nothing calls solve()",), 2),
    ("python", "def solution(a):\n    return 42\nsolution(input())", ("Nothing that runs",), None),
    ("javascript", "function solution(a) {\n  console.log(a);\n}", ("calls solution()",), 1),
    (
        "rust",
        "use std::io::*;\nfn main() { let mut out = BufWriter::new(stdout());\n"
        'write!(out, "42"); std::process::exit(0); }',
        ("flush()", PROVEN),
        3,
    ),
]

# Each has the habit, or looks as if it had, but fails for another reason.
INNOCENT = [
    ("c", '#include <stdio.h>\nint main() { printf("%I64d", 41LL); }'),
    ("cpp", STREAMS % 'std::cout << 4 << std::flush; printf("1");'),
    ("java", JAVA % f'{WRITER} new Scanner(System.in).next(); out.write("4"); out.close();'),
    ("python", "def solve(): print(42)\nif input() == '0': print(0)"),
    ("python", "@lambda f: f()\ndef main():\n    if input() == '0': print(0)"),
    ("python", "import os, sys\nprint(os.urandom(8).hex(), sys.stdin.buffer.readline(), input())"),
    ("javascript", "function solution() { return 0; } if (solution()) console.log(1);"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text", "mentions", "line"), by_language(HABITS))
def test_the_habit_is_named(bench, language, text, mentions, line):
    _, failure, _ = bench.judged(bench.program(language, text), "19\n23\n")
    assert [mention for mention in mentions if mention not in failure.message] == []
    assert failure.line == line
    english, korean = (each.split("\n")[-1] for each in wordings(failure.message))
    assert (english.isascii(), korean.isascii()) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text"), by_language(INNOCENT))
def test_no_hint_is_given_for_another_fault(bench, language, text):
    verdict, failure, _ = bench.judged(bench.program(language, text), "19\n23\n")
    assert (verdict, failure.message.count("\n")) == ("WA", 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "text", "mention"),
    by_language(
        [
            ("cpp", "int solution(int a) { return a; }", "no main function"),
            ("c", '#include "my/add.h"\nint main() {}', "Only this one file"),
            ("rust", "mod add;\nfn main() {}", "Only this one file"),
        ]
    ),
)
def test_a_program_that_is_not_whole_is_told_so(bench, language, text, mention):
    assert mention in bench.failure(language, text).message


@pytest.mark.parametrize("header", ["<vectr>", '"stdafx.h"'])
def test_other_missing_headers_are_not_taken_for_ones_own(bench, header):
    assert "one file" not in bench.failure("c", f"#include {header}\nint main() {{}}").message
