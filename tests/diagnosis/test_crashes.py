from dataclasses import replace

import pytest

from judge.diagnosis.crashes import explain_crash
from judge.diagnosis.sanitizers import sanitize
from judge.errors import JudgeError
from judge.grading.grader import Allowance, Grader
from judge.grading.judging import compare_tokens
from judge.grading.suite import known_test
from judge.text import wordings
from tests.bench import SETTINGS, SUMS

JAVA = "package a;\nclass 풀이 { static int f(int n) {\n%s }\n"
JAVA += "public static void main(String[] a) { f(0); } }"

CRASHES = [
    ("python", "def f(a):\n  return a[3]\nf([])", "IndexError: list index out of range", 2),
    ("pypy", "import heapq\nx = 1\nheapq.heappop([])", "IndexError", 3),
    ("python", "try:\n  1 / 0\nexcept Exception:\n  assert 0, '이런'", "AssertionError: 이런", 4),
    ("python", "def f():\n  f()\nf()", "setrecursionlimit", 2),
    ("python", "input()\ninput()", "more lines than the input has", 2),
    ("python", "import sys\nsys.stdin = open(\n0)\nint(input())", "ValueError", 4),
    ("python", "print(42)\nexit(7)", "exit code 7", None),
    ("java", JAVA % "return new java.util.ArrayList<Integer>().get(n);", "IndexOutOfBounds", 3),
    ("java", JAVA % "return f(n + 1) + 1;", "stack overflowed", 3),
    (
        "java",
        "class Main {\nstatic int[] a = new int[-1];\npublic static void main(String[] b) {} }",
        "NegativeArraySize",
        2,
    ),
    ("javascript", "const a = [];\nconsole.log(a[0][0]);", "TypeError: Cannot read", 2),
    ("javascript", "import fs from 'fs';\nfs.readSync(-1);", "Error", 2),
    ("javascript", "\nconst f = () => f() + 1;\nf();", "stack overflowed", 2),
    ("rust", 'fn main() {\nlet v = vec![1];\nprint!("{}", v[v[0]]);\n}', "index out of bounds", 3),
    (
        "rust",
        "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 }\nfn main() { f(0); }",
        "stack overflowed",
        None,
    ),
    ("c", "#include <assert.h>\nint main(int n, char **v) {\nassert(n == 2);\n}", "n == 2", 3),
    ("c", "int main() { return *(volatile int *)0; }", "SIGSEGV", None),
    (
        "cpp",
        "#include <vector>\nint main() { return std::vector<int>().at(1); }",
        "std::out_of_range",
        None,
    ),
    (
        "c",
        "int f(int n) { volatile int k = n; return f(k) + k; }\nint main() { f(1); }",
        "stack overflow",
        None,
    ),
]

FAULTS = [
    ("c", "int a[4][4];\nint main(int n, char **v) {\nreturn a[0][n + 4];\n}", "out of bounds", 3),
    ("c", "#include <stdlib.h>\nint main() { int *p = malloc(8);\np[2] = 1; }", "out of bounds", 3),
    ("c", "int main(int n, char **v) {\nreturn 7 / (n - 1); }", "Division by zero", 2),
    ("c", "int main(int n, char **v) {\nn += 2147483647;\nreturn 0; }", "Integer overflow", 2),
    (
        "c",
        "int a[1];\nint main(int n, char **v) { n += 2147483647;\na[n] = 1; }",
        "out of bounds",
        3,
    ),
    ("c", "int f(int n) {\nreturn f(n) + 1; }\nint main() { f(1); }", "stack overflowed", 2),
    (
        "cpp",
        "#include <vector>\nint main() { std::vector<int> v(3); v.reserve(9);\nv[3] = 1; }",
        "out of bounds",
        3,
    ),
    (
        "cpp",
        "#include <array>\nint main() { std::array<int, 2> v[2];\nv[0][2] = 1; }",
        "out of bounds",
        3,
    ),
    ("cpp", "#include <queue>\nint main() { std::queue<int> q;\nq.pop(); }", "empty container", 3),
    ("cpp", "#include <vector>\nint main() {\nstd::vector<int>().at(1); }", "out_of_range", 3),
    ("cpp", "\nint f() {}\nint main() { f(); }", "without returning", 2),
]


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text", "mention", "line"), CRASHES)
def test_a_crash_is_explained(bench, language, text, mention, line):
    program = bench.program(language, text.encode())
    outcome = bench.run(program, memory_mb=64)
    assert (outcome.exceeded, program.ran_out_of_memory(outcome)) == (None, False)
    cause = explain_crash(program, outcome)
    assert mention in cause.message
    assert cause.line == line


@pytest.mark.parametrize(
    ("text", "english", "korean"),
    [
        ("print(1)", "expected '42'", "정답은 '42'"),
        ("input(); input()", "more lines than", "많은 줄을"),
        ("import os; os.abort()", "the program aborted", "강제 종료"),
        ("exit(7)", "exit code 7", "종료 코드가 7"),
        ("raise MemoryError", "Needed more than", "메모리 제한"),
        ("import threading as t; t.Thread(target=lambda: 1 / 0).start()", "also", "예외도"),
    ],
)
def test_a_failure_keeps_both_wordings(bench, text, english, korean):
    grader = Grader(bench.program("python", text), bench.runner, compare_tokens, Allowance(9, 99))
    both = wordings(grader.failure(grader.attempt(known_test("a", "19 23", "42"))).message)
    assert [english in each for each in both] == [True, False]
    assert [korean in each for each in both] == [False, True]


def test_windows_statuses_are_named(bench):
    program = bench.program("c", SUMS["c"])
    outcome = replace(bench.run(program), exit_code=0xC00000FD)
    assert explain_crash(program, outcome).message.startswith("Stack overflow (0xC00000FD)")


@pytest.mark.parametrize(
    "stderr",
    [
        b"Assertion failed: n == 2, file main.c, line 3\r\n",
        b"Assertion failed: n == 2, function main, file main.c, line 3.\n",
        b"Assertion failed!\r\n\r\nFile: main.c, Line 3\r\n\r\nExpression: n == 2\r\n",
    ],
)
def test_other_platforms_assertions_are_read(bench, stderr):
    program = bench.program("c", SUMS["c"])
    outcome = replace(bench.run(program), exit_code=3, stderr=stderr)
    assert explain_crash(program, outcome) == ("Assertion failed: n == 2", 3)


@pytest.mark.slow
def test_a_runtime_that_cannot_start_is_not_the_users_fault(bench):
    program = bench.program("java", SUMS["java"])
    outcome = bench.run(program, memory_mb=1 << 40)
    with pytest.raises(JudgeError, match="could not start"):
        explain_crash(program, outcome)


def test_stderr_can_be_shown_under_the_users_file_name(bench):
    program = bench.program("python", "1 / 0", name="내 풀이.py")
    assert 'File "내 풀이.py", line 1' in program.own_names(bench.run(program).stderr.decode())


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text", "mention", "line"), FAULTS)
def test_sanitizers_name_the_fault_and_its_line(bench, language, text, mention, line):
    cause = sanitize(bench.program(language, text.encode()), b"", bench.runner, SETTINGS, 2, 16)
    assert mention in cause.message
    assert wordings(cause.message).ko != cause.message
    assert cause.line == line


@pytest.mark.parametrize(
    ("language", "text"),
    [("python", "1 / 0"), ("c", "#include <stdlib.h>\nint main() { return !malloc(9) + 3; }")],
)
def test_no_finding_is_none(bench, language, text):
    assert sanitize(bench.program(language, text), b"", bench.runner, SETTINGS, 2, 64) is None


def test_a_failed_sanitizer_build_is_none(bench):
    program = bench.program("c", "#ifndef __OPTIMIZE__\n#error\n#endif\nint main() { return 1; }")
    assert sanitize(program, b"", bench.runner, SETTINGS, 2, 64) is None
