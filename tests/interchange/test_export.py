"""What an export holds, and its programs run on a Python that has no judge."""

import os
import re
import subprocess
import sys

import pytest
import yaml

from judge.interchange.kattis.exporting.latex import latex
from tests.support import RIGHT, TOTAL, add_problem
from tests.toolchains import need

posix = pytest.mark.skipif(os.name != "posix", reason="Kattis validators are shell scripts")

STORED = {
    "problem.toml": "[limits]\nseconds = 0.5\nmemory_mb = 64\n",
    "samples/1.in": "1 2\n",
    "samples/1.ans": "3\n",
    "cases/큰 것.in": "5 5\n",
    "cases/큰 것.ans": "10\n",
}
CHECKERS = {
    "testlib": """
        import sys
        given, wanted = (open(name).read().strip() for name in sys.argv[2:])
        sys.exit(0 if abs(int(given)) == int(wanted) else "not near")
    """,
    "kattis": """
        import sys
        right = abs(int(input())) == int(open(sys.argv[2]).read())
        print("not near", file=open(sys.argv[3] + "judgemessage.txt", "w"))
        sys.exit(42 if right else 43)
    """,
}


def kattis(cli, problem):
    run = cli("problem", "export", problem, "--out", "pkg", "--format", "kattis", code=0)
    return cli.folder / "pkg", run.err


def folder_of(cli, files):
    for name, text in files.items():
        cli.write(f"adding/{name}", text)
    return "./adding"


def bare(program, *args, stdin=""):
    command = [sys.executable, "-I", "-S", program, *args]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def exit_codes(validator, texts, *args):
    subprocess.run([validator / "build"], check=True)
    runs = (subprocess.run([validator / "run", *args], input=text.encode()) for text in texts)
    return [run.returncode for run in runs]


def sample_arguments(package):
    sample = next(package.glob("data/sample/*.in"))
    return sample, sample.with_suffix(".ans"), package


@pytest.mark.slow
def test_an_export_never_overwrites_and_a_failed_one_leaves_nothing(cli, total):
    notes = cli.write("full/notes.txt", "keep")
    for out in ("full", "full/notes.txt"):
        assert "already exists" in cli("problem", "export", "total", "--out", out, code=2).err
    cli.write(total / "wrong" / "bare.py", RIGHT)
    run = cli("problem", "export", "total", "--out", "pkg", "--format", "kattis", code=3)
    assert "must begin with a comment" in run.err
    (total / "wrong" / "bare.py").unlink()
    cli.write(total / "samples" / "1.ans", "7\n")
    run = cli("problem", "export", "total", "--out", "pkg", "--format", "kattis", code=3)
    assert "disagrees with the answer to 01-sample-1" in run.err
    assert list(cli.folder.rglob("*")) == [notes.parent, notes] and notes.read_text() == "keep"


def test_an_exams_problem_is_refused(cli, total):
    cli("exam", "start", "-p", "total", code=0)
    for name in ("91234", total):
        assert "while the exam runs" in cli("problem", "export", name, "--out", "o", code=2).err
    assert not (cli.folder / "o").exists()


def test_programs_are_filed_by_verdict_under_limits_that_admit_the_accepted(cli, home):
    folder = add_problem(home, TOTAL.replace(", extra_time=False", ""))
    for verdict in ("WA", "TLE", "RE", "MLE", "OLE"):
        cli.write(folder / "wrong" / f"{verdict.lower()}.py", f"# {verdict}: why\n")
    cli.write(folder / "solutions" / "reference.java", "public class Sum {}")
    package, _ = kattis(cli, "total")
    submissions = package / "submissions"
    assert {p.relative_to(submissions).as_posix() for p in submissions.glob("*/**/*.*")} == {
        "accepted/reference/__main__.py",
        "accepted/reference/program.pyz",
        "accepted/reference_/Sum.java",
        "wrong_answer/wa.py",
        "time_limit_exceeded/tle.py",
        "run_time_error/re.py",
        "run_time_error/mle.py",
        "rejected/ole.py",
    }
    limits = yaml.safe_load((package / "problem.yaml").read_text(encoding="utf-8"))["limits"]
    assert (limits["time_limit"], limits["memory"]) == (5, 160)
    rules = yaml.safe_load((submissions / "submissions.yaml").read_text(encoding="utf-8"))
    # Without `permitted`, the folder's default would forbid a second kind of failure.
    assert rules["wrong_answer"] == {"permitted": ["AC", "WA", "TLE", "RTE"], "required": ["WA"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "file", "entry"),
    [
        ("public class Main { void main() {} }", "Main.java", None),
        ("class Pair {}\npublic class Sum { void main() {} }", "Sum.java", "Sum"),
        (
            "package a.b;\nclass Solution { void main() {} }\nclass Z {}",
            "Solution.java",
            "a.b.Solution",
        ),
    ],
)
def test_a_package_has_the_places_and_entry_points_of_the_specification(
    cli, total, source, file, entry
):
    cli.write(total / "solutions" / "sum.java", source)
    package, _ = kattis(cli, "total")
    groups = {
        path.parent.relative_to(package).as_posix() for path in package.rglob("test_group.yaml")
    }
    assert groups == {"data/sample", "data/secret"}
    assert (package / "submissions/accepted/sum" / file).read_text() == source + "\n"
    rules = package / "submissions/submissions.yaml"
    named = yaml.safe_load(rules.read_text()) if rules.exists() else None
    assert named == (entry and {"accepted/sum": {"entrypoint": entry}})
    assert all(re.fullmatch(r"\w[\w.-]*", path.name, re.ASCII) for path in package.rglob("*"))


@pytest.mark.slow
def test_a_problem_takes_its_neighbours_data_and_checker_along(cli, home):
    source = TOTAL.replace("sum(case.values)", "sum(case.values) + bonus(self.folder)")
    source = source.replace("random_tests = 5", "random_tests = 5; checker = Floats(0.01)")
    folder = add_problem(home, f"from .extra import bonus\n{source}")
    cli.write(folder / "extra.py", "def bonus(f): print('hi'); return int((f / 'n').read_text())")
    cli.write(folder / "n", "0")
    package, said = kattis(cli, "total")
    assert "Warning" not in said
    program = package / "output_validator" / "program.pyz"
    assert bare(program, "solve", stdin="2\n4 5\n").stdout == "9\n"
    arguments = sample_arguments(package)
    codes = [bare(program, "output", *arguments, stdin=out).returncode for out in ("6.01", "6.1")]
    assert codes == [42, 43] and "'6.1'" in (package / "judgemessage.txt").read_text()
    inputs = ("1\n7\n", "1\n100\n", "1\n07\n")
    assert [bare(program, "input", stdin=text).returncode for text in inputs] == [42, 43, 43]


def test_a_library_that_the_host_may_lack_is_named(cli, home):
    add_problem(home, f"import yaml\n{TOTAL}")
    assert "No module named 'yaml'" in kattis(cli, "total")[1]


@posix
def test_stored_tests_alone_are_exported(cli):
    tolerant = STORED["problem.toml"] + "[compare]\nabsolute_tolerance = 0.5\n"
    package, said = kattis(cli, folder_of(cli, STORED | {"problem.toml": tolerant}))
    assert "has no solution" in said
    assert (package / "data" / "secret" / "02-case.ans").read_text() == "10\n"
    assert exit_codes(package / "input_validators" / "input1", ["5 5\n", "5 6\n"]) == [42, 43]
    outputs = ["3.5", "3.6"]
    assert exit_codes(package / "output_validator", outputs, *sample_arguments(package)) == [42, 43]


@pytest.mark.slow
@posix
@pytest.mark.parametrize("convention", CHECKERS)
def test_a_problem_made_of_programs_is_exported(cli, convention):
    need("gcc")
    parts = f"""
        [reference]
        source = "add.py"
        [[validators]]
        source = "valid.c"
        files = ["most.h"]
        [checker]
        source = "check.py"
        convention = "{convention}"
    """
    programs = {
        "problem.toml": STORED["problem.toml"] + parts,
        "add.py": "print(sum(map(int, input().split())))",
        "most.h": "#define MOST 9",
        "valid.c": '#include <stdio.h>\n#include "most.h"\n'
        'int main() { int a, b; return scanf("%d %d", &a, &b) != 2 || a > MOST; }',
        "check.py": CHECKERS[convention],
    }
    package, said = kattis(cli, folder_of(cli, STORED | programs))
    assert "Warning" not in said
    assert bare(package / "submissions" / "accepted" / "add.py", stdin="4 5").stdout == "9\n"
    assert exit_codes(package / "input_validators" / "input1", ["9 1\n", "10 1\n"]) == [42, 43]
    arguments = sample_arguments(package)
    # A checker that crashes gives neither verdict.
    assert exit_codes(package / "output_validator", ["-3", "4", "x"], *arguments) == [42, 43, 1]
    assert "not near" in (package / "judgemessage.txt").read_text()

    cli("problem", "export", "./adding", "--out", "oj", code=0)
    checker, outputs = cli.folder / "oj/problem/checker.pyz", {"-3": 0, "4": 1}
    for text, code in outputs.items():
        assert bare(checker, arguments[0], cli.write("out", text), arguments[1]).returncode == code


def test_a_checker_that_takes_no_final_newline_gets_none(cli):
    files = {
        "problem.toml": STORED["problem.toml"]
        + '[checker]\nsource = "check.py"\nfinal_newline = false',
        "check.py": "import sys\nsys.exit([open(n).read() for n in sys.argv[2:]] != ['3', '3'])",
    }
    cli("problem", "export", folder_of(cli, STORED | files), "--out", "oj", code=0)
    case, answer = (cli.folder / f"oj/01-sample-1.{end}" for end in ("in", "out"))
    checker = cli.folder / "oj/problem/checker.pyz"
    for text, code in {"3\n": 0, "4\n": 1}.items():
        assert bare(checker, case, cli.write("out", text), answer).returncode == code


def test_a_statement_becomes_latex():
    markdown = (
        "Pay `a_i` ≤ 5% & **go**.\n\n- one\n\n```figure\n#:dark _ 1\n```\n\n|x|y|\n|-|-|\n|1|2|\n"
    )
    text = latex("Q#1", markdown)
    assert text.startswith("\\problemname{Q\\#1}")
    assert "Pay \\texttt{a\\_i} $\\le$ 5\\% \\& \\textbf{go}." in text
    assert "\\item one" in text and "\\hline 1 & 2 \\\\" in text
    assert re.findall(r"\\texttt\{(.*?)\}\}\}", text) == ["\\#", "", "1"]


def test_a_figure_is_a_grid_that_fits_the_page():
    narrow, wide = (latex("", f"```figure\n{'100 1 ' * pairs}\n```") for pairs in (2, 10))
    assert re.findall(r"makebox\[(.*?)\]", narrow) == ["1.8em"] * 4
    assert "resizebox" in wide and "resizebox" not in narrow


def test_steps_keep_their_numbers_across_a_figure():
    text = latex("", "1. a\n1. b\n\n```figure\n1\n```\n\n3. c\n")
    assert re.findall(r"\\item\[(.*?)\]", text) == ["1.", "2.", "3."]


def test_a_korean_statement_chooses_a_font_before_its_title():
    assert "\\setmainfont" in latex("합", "더하세요.").partition("\\problemname")[0]
    assert "font" not in latex("Sum", "Add.")
