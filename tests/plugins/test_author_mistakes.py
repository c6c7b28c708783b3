"""A slip of a problem's author is named as the plugin's, and is never a verdict."""

import pytest

from tests.support import RIGHT, TOTAL, WRONG, add_problem


def with_member(member, before=""):
    source = TOTAL.replace("    random_tests = 5\n", f"    random_tests = 5\n    {member}\n")
    return source.replace("class Total", f"{before}\nclass Total")


def assert_plugins_fault(cli, words, *commands):
    for command in commands:
        said = cli(*command.split(), code=3).err
        assert "Plugin 'total' failed" in said and words in said, said
    assert cli("history", "--json").json == cli("case", "list", "--json").json == []


@pytest.mark.slow
@pytest.mark.parametrize(("file", "text"), [("cases/new.in", "1\n7\n"), ("samples/1.ans", "7\n")])
def test_a_test_changed_after_locking_is_noticed_with_a_warm_cache(cli, total, file, text):
    cli("problem", "lock", "total", code=0)
    cli("submit", "total", cli.write("a.py", RIGHT), code=0)
    (total / file).parent.mkdir(exist_ok=True)
    (total / file).write_text(text)
    assert "out of date" in cli("submit", "total", "a.py", code=3).err


def test_a_mistyped_answer_file(cli, total):
    (total / "samples" / "1.ans").write_text("7\n")
    cli.write("a.py", RIGHT)
    commands = ("submit total a.py", "run total a.py", "problem lock total")
    assert_plugins_fault(cli, "1.ans", *commands)
    assert not (total / "tests.lock").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("result", "words"),
    [
        ('Mismatch("never")', "rejects the problem's own answer"),
        ('None if actual == expected else Mismatch("no", line="1")', "line must be a number"),
        ("None if actual == expected else Mismatch(None)", "message must be text"),
    ],
)
def test_a_faulty_checker(cli, home, result, words):
    add_problem(home, with_member(f"def check(self, case, expected, actual): return {result}"))
    cli.write("a.py", "print(-1)")
    assert_plugins_fault(cli, words, "submit total a.py", "run total a.py", "stress total a.py")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("member", "words"),
    [
        ("def validate(self, case): return len(case.values) > 9", "require()"),
        ('limits = Limits(1, 64, language_seconds={"cpp": "3"})', "a time limit"),
        ("limits = Limits(0, 64)", "a time limit"),
        ('limits = Limits(1, "64")', "memory_mb"),
        ('random_tests = "5"', "random_tests"),
    ],
)
def test_a_faulty_declaration(cli, home, member, words):
    add_problem(home, with_member(member))
    cli.write("a.py", RIGHT)
    assert_plugins_fault(cli, words, "submit total a.py")


def test_a_plain_function_is_a_checker(cli, home):
    function = "def lenient(want, got): return None if want == got.lstrip('+') else Mismatch('no')"
    add_problem(home, with_member("checker = lenient", before=function))
    signed = cli.write("a.py", "print(end='+')\n" + RIGHT)
    cli("submit", "total", signed, code=0)
    cli("submit", "total", cli.write("b.py", WRONG), "--no-shrink", code=1)


def test_a_languages_alias_sets_its_limit_and_an_out_file_is_an_answer(cli, home):
    folder = add_problem(home, with_member('limits = Limits(1, 64, language_seconds={"py": 9})'))
    assert cli("run", "total", cli.write("a.py", RIGHT), "--json").json["time_limit_ms"] == 9000
    (folder / "samples" / "1.ans").unlink()
    (folder / "samples" / "1.out").write_text("7\n")
    assert "1.out" in cli("run", "total", "a.py", code=3).err


def test_a_title_that_is_no_alias_names_its_problem(cli, home):
    add_problem(home, TOTAL.replace('("91234", "합 구하기")', "()"))
    assert cli("solve", "합 구하기", stdin="2\n1 2\n", code=0).out == "3\n"


def test_a_folder_that_is_no_problem_is_a_wrong_request(cli):
    cli("problem", "new", "my-run", "--package", code=0)
    [inner] = cli.folder.rglob("problem.py")
    pack = inner.relative_to(cli.folder).parts[0]
    assert f"Did you mean {inner.parent.relative_to(cli.folder)}?" in (
        cli("problem", "verify", pack, code=2).err
    )


def test_a_reference_that_gets_its_own_sample_wrong(cli, home):
    add_problem(home, TOTAL.replace("sum(case.values)", "sum(case.values) + 1"))
    cli.write("a.py", RIGHT), cli.write("one", "1\n1\n")
    commands = ("submit total a.py", "stress total a.py --size 0", "run total a.py --input one")
    assert_plugins_fault(cli, "1.ans", *commands)
