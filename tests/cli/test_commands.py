import importlib
import re

import pytest

from judge import __version__
from judge.cli import catalogue
from judge.cli.main import run
from judge.curriculum.levels import LEVELS
from tests.support import RIGHT, TOTAL, WRONG, add_problem


def test_version(cli):
    assert cli("--version", code=0).out == f"judge {__version__}\n"


@pytest.mark.parametrize("command", catalogue.COMMANDS)
def test_every_command_has_help(command, capsys):
    assert callable(importlib.import_module(catalogue.module_of(command)).command)
    assert run([*command.split(), "--help"]) == 0
    assert f"Usage: judge {command}" in capsys.readouterr().out


def test_help_and_errors_are_in_korean_too(cli):
    for arguments in (
        ["--help"],
        ["submit", "--help"],
        ["gen"],
        ["gen", "cctv", "--size", "7"],
        ["gne"],
    ):
        done = cli(*arguments, JUDGE_LANG="", LC_ALL="ko_KR.UTF-8")
        assert re.search("[가-힣]", done.out + done.err)
        assert not re.search(r"[A-Z][a-z]+ [a-z]+ |Usage|Options|required", done.out + done.err)


def test_shell_completion_knows_commands_and_problems(cli):
    def complete(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        return cli(_JUDGE_COMPLETE="complete_bash", **words).out.split()

    assert complete("judge sub") == ["submit"]
    assert complete("judge show dice") == ["dice-rolling", "dice-rolling-2"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["show", "1568"], "No problem '1568'. Did you mean cctv (15683)"),
        (["show", "tornedo"], "Did you mean tornado (20057)"),
        (["submit", "cctv"], "Which file?"),
        (["submit", "cctv", "gone.py"], "No such file: gone.py"),
        (["submit", "cctv", "."], "is a folder"),
        (["submit", "cctv", "empty.py"], "is empty"),
        (["submit", "cctv", "binary.cpp"], "binary file"),
        (["submit", "cctv", "huge.py"], "limit of 1 MB"),
        (["submit", "cctv", "notes.txt"], "unknown extension '.txt'"),
        (["submit", "a.py"], "Cannot tell which problem"),
        (["submit", "cctv", "a.py", "--lang", "pyton"], "Did you mean python?"),
        (["submit", "cctv", "a.py", "--jobs", "0"], "--jobs"),
        (["run", "a.py", "--tests", "gone"], "No such folder"),
        (["gen", "cctv", "--count", "3"], "add --out"),
        (["gen", "cctv", "--size", "nan"], "--size"),
        (["gen", "cctv", "--out", "a.py"], "Cannot write"),
        (["show", "cctv", "--html", "a.py"], "not an HTML page"),
        (["trace", "cctv", "--html", "a.py"], "not an HTML page"),
        (["submit", "cctv", "x" * 300 + ".py"], "xxx"),
        (["run", "a.py", "--tests", "x" * 300], "xxx"),
        (["run", "cctv", "a.py", "--time-limit", "nan"], "--time-limit"),
        (["stress", "cctv", "a.py", "--seconds", "nan"], "--seconds"),
        (["list", "--tag", "simulaton"], "The tags are"),
        (["list", "--level", "wood"], "No level"),
        (["trace", "cctv", "--submission", "4"], "No submission 4"),
        (["trace", "cctv", "--from", "99"], "only 4 steps"),
    ],
)
def test_a_wrong_request_names_its_cause(cli, arguments, words):
    files = {"a.py": RIGHT, "notes.txt": RIGHT, "empty.py": "", "binary.cpp": b"\x7fELF\0\0"}
    for name, content in {**files, "huge.py": b"#" * (2 << 20)}.items():
        cli.write(name, content)
    done = cli(*arguments, code=2)
    assert words in done.err and done.out == ""


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ("jobs = ", "not valid TOML"),
        ("job = 2", "job is not a key"),
        ("[exam]\nminutes = 'x'", "exam.minutes must be"),
    ],
)
def test_a_wrong_setting_names_its_cause(cli, home, config, words):
    (home / "config.toml").write_text(config)
    assert words in cli("list", code=2).err


def test_a_missing_compiler_says_how_to_install_it(cli, home):
    done = cli(
        "submit",
        "cctv",
        cli.write("a.rs", "fn main() {}"),
        code=2,
        PATH=str(cli.folder),
        HOME=str(cli.folder),
    )
    assert "rustc" in done.err and "install" in done.err.lower()
    assert not (home / "history.db").exists()


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp949"])
def test_a_narrow_console_is_still_readable(cli, total, encoding):
    settings = {"PYTHONIOENCODING": encoding, "JUDGE_LANG": "ko", "COLUMNS": "60"}
    shown = cli("submit", "total", cli.write("a.py", WRONG), code=1, **settings).raw.decode(
        encoding
    )
    assert shown.startswith("x 틀렸습니다" if encoding == "cp949" else "x Wrong answer")
    statement = cli("show", "cctv", code=0, **settings).raw.decode(encoding)
    assert "?" not in shown + statement.replace("15683 - ??", "the Korean alias")
    assert "감시" in cli("list", "--json", **settings).out


@pytest.mark.slow
def test_list_filters_and_orders(cli, total):
    def ids(*options):
        return [row["id"] for row in cli("list", "--json", *options, code=0).json]

    levels = [row["level"] for row in cli("list", "--json").json if row["level"]]
    assert levels == sorted(levels, key=LEVELS.index) and len(levels) == 109
    assert ids("--year", 2018, "--level", "g3", "--tag", "backtracking") == ["cctv", "ladder"]
    assert ids("--level", "bronze") == ["exam-proctors"]
    cli("submit", "total", cli.write("a.py", WRONG), "--no-shrink")
    assert (ids("--status", "tried"), ids("--status", "solved")) == (["total"], [])
    cli("submit", "total", cli.write("a.py", RIGHT))
    assert ids("--status", "solved") == ["total"] and "total" not in ids("--status", "unsolved")
    assert re.search(r"✓ total +91234 +Total", cli("list").out)


def test_show_has_the_statement_figures_bounds_and_samples(cli):
    shown = cli("show", "감시", code=0).out
    assert all(
        part in shown for part in ("blind spot", "← 5 →", "1 ≤ n ≤ 8", "0 2 0 1 0", "512 MB")
    )
    assert "사각지대" in cli("show", "cctv", JUDGE_LANG="ko").out


def test_new_never_overwrites(cli):
    cli("new", "15683", "--lang", "java", code=0)
    file = cli.folder / "submissions" / "cctv.java"
    assert "class Main" in file.read_text(encoding="utf-8")
    file.write_text("mine")
    assert "already exists" in cli("new", "cctv", "--lang", "java", code=2).err
    assert file.read_text() == "mine"


def test_gen_writes_tests_that_solve_agrees_with(cli):
    for _ in range(2):
        cli("gen", "cctv", "--count", 3, "--seed", 1, "--out", "t", code=0)
    files = sorted((cli.folder / "t").glob("*.in"))
    assert [file.name for file in files] == ["001.in", "002.in", "003.in"]
    answers = [row["answer"] for row in cli("solve", "cctv", *files, "--json", code=0).json]
    assert answers == [file.with_suffix(".ans").read_text() for file in files]
    assert "already exists" in cli("gen", "cctv", "--seed", 2, "--out", "t", code=2).err
    assert cli("gen", "cctv", "--size", 1).out.startswith("8 8\n")


def test_solve_reports_each_input_in_order(cli):
    bad = cli.write("bad", "3 3\n1 1 1\n1 1 1\n1 1 1\n")
    rows = cli("solve", "cctv", bad, cli.write("good", "1 2\n0 0\n"), "gone", "--json", code=2).json
    assert "line 4, column 5: there may be at most 8 cameras" in rows[0]["error"]
    assert (rows[1]["answer"], rows[2]["file"]) == ("2\n", "gone")


def test_the_die_may_meet_a_ten_but_the_tests_hold_none(cli):
    assert cli("solve", "dice-rolling", stdin="1 2 0 0 1\n0 10\n1\n", code=0).out == "0\n"
    grid = cli("gen", "dice-rolling", "--size", 1).out.splitlines()[1:-1]
    assert max(int(cell) for row in grid for cell in row.split()) <= 9


@pytest.mark.slow
def test_doctor_tries_each_toolchain(cli):
    report = cli("doctor", "--json", code=0).json
    languages = {row["language"]: row for row in report["languages"]}
    assert languages["python"]["ok"] and len(languages) == 7
    assert all(row["ok"] == row["found"] for row in languages.values())
    assert report["protections"] and report["faults"] == []


def test_a_long_list_folds_away_untouched_imports(cli, home):
    one = "type('P', (Total,), dict(id=f'p{n}', aliases=(), tags=('imported',)))()"
    many = f"[{one} for n in range(300)]"
    add_problem(home, TOTAL.replace("[Total()]", many))
    shown = cli("list", code=0).out
    assert (
        "300 imported problems are not shown" in shown and "cctv" in shown and "p299" not in shown
    )
    assert "p299" in cli("list", "--tag", "imported").out
    assert len(cli("list", "--json").json) == 409


def test_new_prints_commands_for_the_chosen_language(cli):
    assert "judge submit submissions/cctv.py --lang pypy" in cli("new", "cctv", "-l", "pypy").out
