"""Somebody's own tests give one result, whether they are tried or imported."""

import shutil
import zipfile

import pytest

from judge.api import Judge, RequestError
from tests.support import RIGHT, TOTAL, WRONG, add_problem

THIRD = "a, b = map(int, input().split())\nprint(a / b)"


@pytest.fixture(params=["run", "import"])
def judged(request, cli):
    """Judges a source on the tests in t/, by one route or the other."""

    def judged(source, *flags, tests="t", tolerance=()):
        file = cli.write("a.py", source)
        if request.param == "run":
            return cli("run", file, "--tests", tests, *flags, *tolerance)
        cli("problem", "import", tests, "--id", "mine", "--replace", *tolerance, code=0)
        return cli("submit", "mine", file, *flags)

    return judged


def add_test(cli, text, answer):
    cli.write("t/1.in", text.encode() if isinstance(text, str) else text)
    cli.write("t/1.out", answer)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "source", "answer", "verdict"),
    [
        ("#  \n   \n", "print((input() + input()).count(' '))", "5", "AC"),
        ("one two \n", "print(input().count(' ') + 1)", "2", "WA"),
        ("a\tb\r\n".encode("utf-16"), "print(len(input().split('\\t')))", "2", "AC"),
        ("가\u3000나\n".encode("cp949"), "print(ord(input()[1]))", "12288", "AC"),
        ("\na\n\n", "print(len(open(0).readlines()))", "3", "AC"),
    ],
)
def test_spacing_is_data(cli, judged, text, source, answer, verdict):
    add_test(cli, text, answer)
    result = judged(source, "--json").json
    assert (result["verdict"], result["warnings"]) == (verdict, [])


@pytest.mark.slow
def test_stray_blank_lines_are_forgiven_with_a_warning(cli, judged):
    add_test(cli, "\n2\n\n1 2\u200b\n", "3\n")
    result = judged(RIGHT, "--json").json
    assert result["verdict"] == "AC" and "without blank lines" in result["warnings"][0]
    assert judged(RIGHT, "--json", "--strict").json["verdict"] == "WA"
    wrong = judged("print(4)", "--json").json
    assert (wrong["failure"]["input"], wrong["warnings"]) == ("\n2\n\n1 2\u200b\n", [])


def test_a_packages_tests_are_never_tidied(cli):
    cli.write("pkg/problem.yaml", "name: Sum")
    cli.write("pkg/data/secret/1.in", "2\n\n1 2\n")
    cli.write("pkg/data/secret/1.ans", "3\n")
    cli("problem", "import", "pkg", code=0)
    cli("submit", "pkg", cli.write("a.py", RIGHT), code=1)


def test_the_input_shown_can_be_pasted(cli, judged):
    add_test(cli, text := "  a  b\n1 22 \n333\t4\n", "0")
    assert f"\n{text}\n" in judged("print(len(input()))").out


def test_a_sample_can_be_pasted(cli):
    add_test(cli, text := "\n a\tb \n" + "long " * 40 + "\n", "0")
    cli("problem", "import", "t", "--id", "mine", code=0)
    assert f"Sample input 1\n{text}Sample output 1" in cli("show", "mine").out


def test_columns_are_lined_up_where_a_format_allows(cli, home):
    grid = 'Grid(Int("values", 0, 99), "n", "n")'
    source = TOTAL.replace('Row(Int("values", 0, 99), "n")', grid)
    add_problem(home, source.replace("sum(case.values)", "0"))
    cli.write(home / "problems/total/samples/1.in", "1\n1\n")
    cli.write(home / "problems/total/samples/1.ans", "0\n")
    given = cli.write("1.in", "2\n1 22\n33 4\n")
    assert "\n   1 22" in cli("run", "total", cli.write("a.py", WRONG), "-i", given, code=1).out


@pytest.mark.slow
def test_a_tolerance_is_suggested_and_applied(cli, judged):
    add_test(cli, "1 3\n", "0.333333333\n")
    result = judged(THIRD, "--json").json
    assert "nearly agree" in result["failure"]["message"]
    assert "--tolerance 1e-6" in result["warnings"][0]
    assert judged(THIRD, tolerance=("--tolerance", "1e-6")).code == 0
    assert judged(THIRD, tolerance=("--tolerance", "1e-12")).code == 1
    assert judged("print(0.5)", "--json").json["warnings"] == []


def test_a_tolerance_in_the_api(cli, home):
    add_problem(home, TOTAL.replace("    tags", "    checker = ExactLines()\n    tags"))
    add_test(cli, "1 3\n", "0.333\n")
    file, tests = cli.write("a.py", THIRD), cli.folder / "t"
    with Judge() as judge:
        assert judge.run(None, file, tests=tests, tolerance=1e-3).verdict == "AC"
        with pytest.raises(RequestError, match="has its own checker"):
            judge.run("total", file, tolerance=1e-3)
        for tolerance in (-1, float("nan"), float("inf")):
            with pytest.raises(RequestError, match="from 0 to 1"):
                judge.import_problems(tests, tolerance=tolerance)


def test_a_zip_with_the_names_that_windows_writes(cli, judged):
    path = cli.folder / "테스트.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for name in ("p/IIII.txt", "p/OOOO.txt", "__MACOSX/p/1.in"):
            archive.writestr(name, "7\r\n")
    data = path.read_bytes().replace(b"IIII", "입력".encode("cp949"))
    path.write_bytes(data.replace(b"OOOO", "출력".encode("cp949")))
    result = judged("print(input())", "--json", tests=path).json
    assert (result["verdict"], result["tests_total"]) == ("AC", 1)


def test_a_bad_file_in_a_zip_is_named_by_the_zip(cli):
    add_test(cli, b"\0", "1")
    shutil.make_archive(cli.folder / "z", "zip", cli.folder / "t")
    said = cli("run", cli.write("a.py", RIGHT), "--tests", "z.zip", code=2).err
    assert "z.zip/1.in is a binary file" in said.replace("\\", "/")
