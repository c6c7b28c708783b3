"""Small problems in each layout. Their task is to add up n numbers."""

import json
from textwrap import dedent

from tests.support import RIGHT

WRONG = "input()\nprint(sum(min(int(word), 1) for word in input().split()))\n"
WRONG_ON = "1\n2\n"
"""The smallest input on which WRONG is wrong."""

GENERATOR = """
import random, sys
random.seed(sys.argv[1])
values = [random.randint(0, 9) for _ in range(random.randint(1, 6))]
print(len(values))
print(*values)
"""
VALIDATOR = r"""
import re, sys
found = re.fullmatch(r"([1-9]\d*)\n(\d\d?(?: \d\d?)*)\n", sys.stdin.read())
if not found or int(found[1]) != len(found[2].split()):
    sys.exit("not n and then n numbers")
"""
KATTIS_VALIDATOR = VALIDATOR + "sys.exit(42)\n"
LIMITS = "[limits]\nseconds = 1\nmemory_mb = 64\n"
SAMPLE = {"samples/1.in": "3\n1 2 3\n", "samples/1.ans": "6\n"}

# Not testlib: only as much of its way of being called, and of ending, as these tests need.
TINY_TESTLIB = r"""
#include <stdio.h>
#include <stdlib.h>
enum { _ok = 0, _wa = 1, _pe = 2, _fail = 3 };
static void quit(int code, const char *why) { fputs(why, stderr); exit(code); }
static int number(FILE *from, int blame) {
    int value;
    if (fscanf(from, "%d", &value) != 1) quit(blame, "a number was expected");
    return value;
}
"""
CPP_GENERATOR = r"""
#include "testlib.h"
int main(int, char **argv) {
    srand(atoi(argv[1]));
    int n = rand() % 6 + 1;
    printf("%d\n", n);
    while (n--) printf("%d%c", rand() % 10, n ? ' ' : '\n');
}
"""
CPP_VALIDATOR = r"""
#include "testlib.h"
int main() {
    int n = number(stdin, _fail), extra;
    if (n < 1) quit(_fail, "FAIL n is too small");
    while (n--) number(stdin, _fail);
    if (scanf("%d", &extra) != EOF) quit(_fail, "FAIL the end was expected");
}
"""
CPP_CHECKER = r"""
#include "testlib.h"
int main(int, char **argv) {
    FILE *output = fopen(argv[2], "r");
    int given = number(output, _pe), wanted = number(fopen(argv[3], "r"), _fail);
    if (fgetc(output) != EOF) quit(_pe, "the end was expected");
    quit(abs(given) == wanted ? _ok : _wa, "either sign will do");
}
"""


def write_tree(folder, files):
    for name, content in files.items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def add_programs(home, extra="", **programs):
    """The problem ``adding``. Each keyword is a table, with its source or (source, settings)."""
    files, tables = dict(SAMPLE), []
    for key, program in programs.items():
        source, settings = program if isinstance(program, tuple) else (program, {})
        settings = {"source": f"{key}.py", **settings}
        files[settings["source"]] = dedent(source)
        tables.append(f"[[{key}]]" if key.endswith("s") else f"[{key}]")
        tables += [f"{name} = {json.dumps(value)}" for name, value in settings.items()]
    files["problem.toml"] = "\n".join(["random_tests = 2", LIMITS, *tables, extra])
    return write_tree(home / "problems" / "adding", files)


def kattis_package(folder, config="", **changes):
    files = {
        "problem.yaml": "name: Adding up\n" + config,
        "problem_statement/problem.en.tex": "\\problemname{Adding up}\n\\section*{Input}\nNumbers.",
        "data/sample/1.in": "3\n1 2 3\n",
        "data/sample/1.ans": "6\n",
        "data/secret/group/large.in": "4\n5 99 80 7\n",
        "data/secret/group/large.ans": "191\n",
        "input_validators/validate.py": KATTIS_VALIDATOR,
        "submissions/accepted/right.py": RIGHT,
    }
    return write_tree(folder, files | changes)


def clone_problem(clone, place, metadata="", **changes):
    files = {
        "metadata.yaml": 'title: "더하기"\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n' + metadata,
        "correct_plain.py": RIGHT,
        "generator_random.py": GENERATOR,
        "sample_1.in": "3\n1 2 3\n",
        "sample_1.out": "6\n",
        "testcase_big.txt": "2\n99 99\n",
    }
    write_tree(clone, {"third_party/testlib/testlib.h": TINY_TESTLIB})
    return write_tree(clone / "testcase" / place, files | changes)
