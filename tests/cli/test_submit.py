import json
import signal
import subprocess
import sys

import pytest

from tests.support import EXAMPLES, RIGHT, ROOT, TOTAL_TESTS, WRONG, WRONG_ON, shared
from tests.toolchains import need

pytestmark = pytest.mark.new_interpreter

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")


def submit(cli, source, *options, name="a.py", code=None):
    return cli("submit", "total", cli.write(name, source), "--json", *options, code=code).json


@pytest.mark.slow
def test_the_blog_solutions_are_accepted_and_recorded(cli):
    need("g++")
    files = sorted(shared("blog-solutions").glob("*.cpp"))
    assert len(files) == 4
    for file in files:
        assert "Accepted" in cli("submit", file, code=0).out
    rows = cli("history", "--json").json
    assert [(row["problem"], row["verdict"]) for row in rows[::-1]] == [
        (f.stem, "AC") for f in files
    ]


@pytest.mark.slow
def test_the_bundled_example_is_accepted_and_its_problem_is_named(cli):
    run = cli("submit", EXAMPLES / "cctv.py", code=0)
    assert "cctv (Camera coverage)" in run.err
    assert len(run.out.splitlines()) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("verdict", "source", "words"),
    [
        ("WA", WRONG, "expected '77', found '76'"),
        ("TLE", "while True: pass", "1 s of CPU"),
        ("TLE", "import time; time.sleep(30)", "sleeping or waiting"),
        ("MLE", "kept = b'x' * (400 << 20); print(len(kept))", "160 MB"),
        ("OLE", "while True: print('x' * 9999)", "16 MB"),
        ("RE", "assert 1 > 2, 'one is small'", "one is small"),
        ("RE", RIGHT + "raise SystemExit(7)", "exit code 7"),
        ("CE", "print(1", "SyntaxError"),
    ],
)
def test_each_verdict(cli, total, verdict, source, words):
    result = submit(cli, source, code=1)
    assert (result["verdict"], result["id"], result["tests_total"]) == (verdict, 1, TOTAL_TESTS)
    assert words in result["failure"]["message"]
    assert set(result["failure"]) >= {
        "test",
        "input",
        "expected",
        "actual",
        "stderr",
        "message",
        "line",
    }
    assert verdict == "CE" or result["memory_kb"] > 0
    assert cli("inspect", 1, "--json").json["failure"] == result["failure"]


C = r"""#include <stdio.h>
int main() { int v, s = 0; for (scanf("%d", &v); scanf("%d", &v) == 1;) s += v; printf("%d", s); }
"""
CPP = """#include <iostream>
int main() { int v, s = 0; for (std::cin >> v; std::cin >> v;) s += v; std::cout << s; }
"""
JAVA = """package week3;
class Total {
    public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        int sum = 0;
        for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
        System.out.println(sum);
    }
}"""
JAVASCRIPT = r"""const words = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
console.log(words.slice(1).reduce((sum, word) => sum + Number(word), 0));
"""
RUST = """fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values = text.split_whitespace().skip(1).map(|word| word.parse::<i32>().unwrap());
    println!("{}", values.sum::<i32>());
}"""
SOLUTIONS = {
    "c": ("gcc", "a.c", C),
    "cpp": ("g++", "a.cpp", CPP),
    "java": ("javac", "A.java", JAVA),
    "python": (sys.executable, "a.py", RIGHT),
    "pypy": ("pypy3", "a.py", RIGHT),
    "javascript": ("node", "a.js", JAVASCRIPT),
    "rust": ("rustc", "a.rs", RUST),
}


@pytest.mark.slow
@pytest.mark.parametrize("language", SOLUTIONS)
def test_each_language_is_accepted(cli, total, language):
    tool, name, source = SOLUTIONS[language]
    need(tool)
    result = submit(
        cli, source, *(["--lang", "pypy"] if language == "pypy" else []), name=name, code=0
    )
    assert (result["language"], result["tests_passed"], result["failure"]) == (
        language,
        TOTAL_TESTS,
        None,
    )


def test_a_counterexample_is_shrunk_kept_and_tried_first(cli, total):
    failure = submit(cli, WRONG, code=1)["failure"]
    assert (failure["input"], failure["expected"], failure["actual"]) == (WRONG_ON, "77\n", "76\n")
    assert [case["input"] for case in cli("case", "list", "--json").json] == [WRONG_ON]
    assert submit(cli, WRONG, code=1)["failure"]["test"] == "saved-1"
    assert submit(cli, RIGHT, code=0)["tests"][0]["test"] == "saved-1"
    cli("case", "remove", 1, code=0)
    assert submit(cli, RIGHT, code=0)["tests_total"] == TOTAL_TESTS


@pytest.mark.slow
def test_parallel_and_serial_runs_agree(cli, total):
    serial, parallel = (submit(cli, WRONG, "--no-shrink", "--jobs", jobs) for jobs in (1, 4))
    assert serial["failure"] == parallel["failure"] and serial["failure"]["input"] != WRONG_ON
    assert serial["tests_passed"] == parallel["tests_passed"] == len(serial["tests"]) - 1
    assert len(submit(cli, WRONG, "--no-shrink", "--all")["tests"]) == TOTAL_TESTS


@pytest.mark.slow
def test_a_failure_fits_one_screen(cli):
    file = cli.write(
        "tornado.py", "n = int(input())\nprint('long line ' * 99, *range(999), sep='\\n')"
    )
    lines = cli("submit", file, "--no-shrink", code=1, COLUMNS="60").out.splitlines()
    assert len(lines) <= 26
    assert max(len(line) for line in lines if "  judge " not in line) <= 60


@pytest.mark.slow
def test_an_exception_is_traced_to_the_users_line(cli):
    run = cli("submit", "cctv", ROOT / "problems/cctv/wrong/no_camera_crashes.py", code=1)
    assert "IndexError" in run.out and "no_camera_crashes.py:11\n    r, c = cameras[i]" in run.out


@pytest.mark.slow
def test_an_overrun_that_only_gives_a_wrong_number_is_named(cli, total):
    need("g++")
    source = """\
        #include <cstdio>
        int n, kept[3], sum;
        int main() {
            scanf("%d", &n);
            for (int i = 0, v; i < n; i++) {
                scanf("%d", &v);
                if (i < 3) kept[i] = v;
            }
            for (int i = 0; i < n; i++) sum += kept[i];
            printf("%d", sum);
        }"""
    result = submit(cli, source, name="a.cpp", code=1)
    assert (result["verdict"], result["failure"]["line"]) == ("WA", 9)


@pytest.mark.slow
def test_an_unstable_solution_is_said_to_be(cli, total):
    failure = submit(cli, "import os; print(int.from_bytes(os.urandom(8), 'big'))", code=1)[
        "failure"
    ]
    assert failure["unstable"] and "unstable" in failure["message"]


@pytest.mark.slow
def test_layout_warns_unless_strict(cli, total):
    source = "print()\n" + RIGHT
    assert "PE" in submit(cli, source, code=0)["warnings"][0]
    assert submit(cli, source, "--strict", code=1)["verdict"] == "PE"


@pytest.mark.slow
def test_debug_text_is_accepted_and_shown(cli, total):
    file = cli.write("total.py", "import sys; print('so far so good', file=sys.stderr)\n" + RIGHT)
    assert "so far so good" in cli("submit", file, code=0).out


@pytest.mark.slow
def test_hostile_output_is_inert(cli, total):
    file = cli.write(
        "a.py",
        r"import os; os.write(1, b'\x1b[2J [red]m[/] \xff \xc2\x9b'); os.write(2, b'\x1b]0;t\x07')",
    )
    for run in (cli("submit", "total", file, "--no-shrink", code=1), cli("inspect", 1)):
        assert r"\x1b[2J [red]m[/] \xff \x9b" in run.out
        assert not {"\x1b", "\x07", "\x9b"} & set(run.out + run.err)


@pytest.mark.slow
def test_pypy_is_suggested_where_it_would_pass(cli, total):
    need("pypy3")
    source = "import platform\nwhile platform.python_implementation() == 'CPython': pass\n" + RIGHT
    assert "--lang pypy" in submit(cli, source, code=1)["failure"]["message"]


@pytest.mark.slow
def test_time_limits_can_be_scaled(cli, home, total):
    (home / "config.toml").write_text("time_scale = 2.5")
    assert submit(cli, RIGHT, code=0)["time_limit_ms"] == 2500


@pytest.mark.slow
def test_history_keeps_the_original_bytes_of_an_odd_file_in_an_odd_place(cli, total):
    raw = ("# 합 구하기\n" + RIGHT).replace("\n", "\r\n").encode("cp949")
    file = cli.write("it's #1\u2005폴더/-합 구하기.py", raw)
    cli("submit", file, code=0)
    assert cli("inspect", 1, "--source").raw == raw
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.slow
def test_a_damaged_test_cache_is_rebuilt(cli, home, total):
    (home / "cache").unlink(missing_ok=True)
    submit(cli, RIGHT, code=0)
    for file in (home / "cache" / "tests").glob("total-*/" + "?" * 32):
        file.write_text("1\n1\n")
    assert submit(cli, RIGHT, code=0)["tests_passed"] == TOTAL_TESTS


@pytest.mark.slow
@posix_only
def test_the_verdict_comes_first_and_ctrl_c_keeps_the_best_so_far(cli, home, total):
    (home / "config.toml").write_text("shrink_seconds = 600")
    process = cli.start(
        "submit", "total", cli.write("a.py", "import time; time.sleep(0.4)\n" + WRONG)
    )
    assert b"Wrong answer" in process.stdout.readline()
    assert b"Shrinking" in next(line for line in process.stderr if b"Judging" not in line)
    process.send_signal(signal.SIGINT)
    assert b"Smallest failing input" in process.stdout.read()
    assert process.wait() == 130
    assert cli("inspect", 1, "--json").json["failure"]["shrunk_from"]


@pytest.mark.slow
@posix_only
def test_watch_judges_each_save(cli, total):
    file = cli.write("a.py", WRONG)
    process = cli.start("submit", "total", file, "--watch", "--json", "--no-shrink")
    try:
        first = json.loads(process.stdout.readline())
        cli.write("saved.tmp", RIGHT).replace(file)
        second = json.loads(process.stdout.readline())
    finally:
        process.send_signal(signal.SIGINT)
    assert (first["verdict"], second["verdict"], process.wait()) == ("WA", "AC", 130)


@pytest.mark.slow
def test_a_closed_pipe_loses_neither_the_verdict_nor_the_record(cli, total):
    process = cli.start("submit", "total", cli.write("a.py", RIGHT), stderr=subprocess.PIPE)
    process.stdout.close()
    assert (b"Traceback" in process.stderr.read(), process.wait()) == (False, 0)
    assert len(cli("history", "--json").json) == 1
