import signal
import sys

import pytest

from tests.support import RIGHT, WRONG, WRONG_ON
from tests.toolchains import need

ECHO = "import sys; print(sys.stdin.read().encode().hex())"


@pytest.mark.slow
def test_run_tries_the_samples_and_records_nothing(cli, home, total):
    result = cli("run", "total", cli.write("a.py", WRONG), "--json", code=0).json
    assert (result["tests_passed"], result["output"], "id" in result) == (1, "6\n", False)
    assert not (home / "history.db").exists()


def test_run_checks_a_given_input_against_the_reference(cli, total):
    run = cli(
        "run", "total", cli.write("a.py", WRONG), "--input", cli.write("in", "1\n80\n"), code=1
    )
    assert "expected '80', found '76'" in run.out
    run = cli("run", "total", "a.py", "--input", "-", stdin="2\n1 100\n", code=2)
    assert "line 2, column 3: values[1] must be in 0..99, found '100'" in run.err


@pytest.mark.slow
@pytest.mark.parametrize(
    "raw",
    [
        b"\xef\xbb\xbf2\r\n1 2\r\n",
        "2\n1 2\n".encode("utf-16"),
        b"\n2 \n1\t2  \n\n\n",
        "2\n1\u00a02".encode(),
    ],
)
def test_the_solution_receives_the_clean_form(cli, total, raw):
    clean, file = b"2\n1 2\n".hex(), cli.write("a.py", ECHO)
    cli.write("t/1.ans", f"{clean}\r\n".encode("utf-16"))
    result = cli("run", "total", file, "--input", cli.write("t/1.in", raw), "--json").json
    assert result["output"] == clean + "\n"
    cli("run", "total", file, "--tests", "t", code=0)


def test_an_input_with_no_answer_is_never_counted_as_passed(cli):
    file = cli.write("a.py", RIGHT)
    cli.write("t/10.in", "1\n5\n")
    assert "has an answer file" in cli("run", file, "--tests", "t", code=2).err
    cli.write("t/2.in", "1\n4\n")
    cli.write("t/2.out", "4\n")
    result = cli("run", file, "--tests", "t", "--json", code=0).json
    assert [(test["test"], test["verdict"]) for test in result["tests"]] == [
        ("2", "AC"),
        ("10", None),
    ]
    assert (result["problem"], result["tests_passed"]) == (None, 1)
    assert "no answer for 10" in result["warnings"][0]


@pytest.mark.slow
def test_five_megabytes_may_be_echoed_or_ignored(cli):
    cli.write("t/1.in", "some words on a line\n" * 250_000)
    cli.write("t/1.ans", "some words on a line\n" * 250_000)
    echo = cli.write("echo.py", "import sys\nfor line in sys.stdin: sys.stdout.write(line)")
    cli("run", echo, "--tests", "t", code=0)
    assert (
        "Wrong answer" in cli("run", cli.write("deaf.py", "print(1)"), "--tests", "t", code=1).out
    )


def test_stress_tries_edge_cases_first(cli, total):
    result = cli("stress", "total", cli.write("a.py", WRONG), "--json", code=1).json
    assert (result["verdict"], result["cases_tried"]) == ("WA", 1)
    assert (result["failure"]["test"], result["failure"]["input"]) == ("edge-largest", WRONG_ON)
    assert cli("case", "list", "total", "--json").json[0]["origin"] == "stress"


@pytest.mark.slow
def test_a_seed_gives_one_result_with_any_number_of_jobs(cli, total):
    file = cli.write(
        "a.py",
        "n = input()\nv = [*map(int, input().split())]\nprint(sum(v) + (v[-1] % 9 == 4 and n > "
        "'1'))",
    )
    results = [
        cli("stress", "total", file, "--seed", 5, "--seconds", 99, "-j", j, "--json", code=1).json
        for j in (1, 3)
    ]
    assert results[0]["cases_tried"] == results[1]["cases_tried"] > 1
    assert results[0]["failure"] == results[1]["failure"]


def test_stress_on_a_right_solution_finds_nothing(cli, total):
    result = cli("stress", "total", cli.write("a.py", RIGHT), "--count", 12, "--json", code=0).json
    assert (result["verdict"], result["cases_tried"], result["failure"]) == ("AC", 12, None)
    assert "No counterexample" in cli("stress", "total", "a.py", "--seconds", 0.2, code=0).out


@pytest.mark.slow
def test_stress_shrinks_a_given_input(cli, total):
    file = cli.write("a.py", WRONG)
    result = cli(
        "stress", "total", file, "--input", "-", "--json", stdin="4\n1 2 90 3\n", code=1
    ).json
    assert (result["failure"]["input"], result["failure"]["shrunk_from"]) == (WRONG_ON, 5)
    assert "passes" in cli("stress", "total", file, "--input", "-", stdin="1\n2\n", code=0).out


def test_own_cases_are_validated_and_kept_once(cli, total):
    assert "line 1, column 1" in cli("case", "add", "total", stdin="0\n", code=2).err
    for text in ("2\n40 41\n", "2\r\n40  41"):
        assert "case 1" in cli("case", "add", "total", stdin=text, code=0).out
    assert "40 41" in cli("case", "list", code=0).out
    assert "No case 9" in cli("case", "remove", 1, 9, code=2).err
    assert len(cli("case", "list", "--json").json) == 1


def test_stress_warns_of_layout(cli, total):
    file = cli.write("a.py", "print()\n" + RIGHT)
    assert "PE" in cli("stress", "total", file, "--count", 2, "--json", code=0).json["warnings"][0]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_an_interrupted_stress_does_not_claim_a_pass(cli, total):
    process = cli.start("stress", "total", cli.write("a.py", RIGHT), "--seconds", 600)
    next(line for line in process.stderr if b"Cases tried" in line)
    process.send_signal(signal.SIGINT)
    assert (b"Interrupted" in process.stdout.read(), process.wait()) == (True, 130)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text", "exception"),
    [
        (
            "a.py",
            "import threading\ndef main():\n    [][1]\nthreading.Thread(target=main).start()\n",
            "IndexError",
        ),
        (
            "Main.java",
            "class Main { public static void main(String[] a) {\n"
            'new Thread(null, () -> {\na[1] = "";\n}, "deep", 1 << 26).start(); } }',
            "ArrayIndexOutOfBoundsException",
        ),
    ],
)
def test_an_exception_in_a_thread_is_named_with_its_line(cli, home, total, file, text, exception):
    need(*(["javac"] if file.endswith(".java") else []))
    (home / "config.toml").write_text("time_scale = 20\ncache_mb = 100\n")
    report = cli("run", "total", cli.write(file, text), "--json", code=1).json
    assert (report["verdict"], report["failure"]["line"]) == ("WA", 3)
    assert exception in report["failure"]["message"]


def test_a_toolchain_key_that_no_language_reads_is_refused(cli, home, total):
    (home / "config.toml").write_text('[toolchains]\npython = "/nowhere"\n')
    said = cli("run", "total", cli.write("a.py", RIGHT), code=2).err
    assert "toolchains.python is not a key" in said and "python3" in said
