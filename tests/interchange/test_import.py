import os
import shutil
import tomllib

import pytest

from judge.interchange.importing.problems import ImportOptions, import_problems
from judge.interchange.reading.tree import Tree
from judge.plugins.registry import Registry
from judge.settings import Settings
from tests.programs import fixtures
from tests.programs.fixtures import WRONG, WRONG_ON, clone_problem, kattis_package, write_tree
from tests.support import RIGHT
from tests.toolchains import need

TESTS = {"1.in": "3\n1 2 3\n", "1.ans": "6\n", "more/2.in": "1\n99\n", "more/2.out": "99\n"}
needs_links = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")


def imported(path, **options):
    return import_problems(
        path, Registry(Settings()), Settings(), ImportOptions(**options), lambda *_: None
    )


def store(home):
    return sorted(path.name for path in home.glob("problems/_imported/*"))


def manifest(home, name):
    return tomllib.loads((home / "problems/_imported" / name / "problem.toml").read_text("utf-8"))


def test_a_folder_of_tests(cli):
    source = write_tree(cli.folder / "My Sums", TESTS | {"3.in": "1\n1\n"})
    out = cli("problem", "import", source, code=0).out
    assert "Imported: my-sums" in out and "Left out 1 input" in out
    shutil.rmtree(source)
    assert cli("submit", cli.write("my-sums.py", RIGHT), "--json", code=0).json["tests_total"] == 2
    wrong = cli("submit", "my-sums", cli.write("a.py", WRONG), "--json", code=1).json
    assert wrong["failure"]["input"] == TESTS["1.in"]
    assert "no generator" in cli("gen", "my-sums", code=2).err


@pytest.mark.slow
def test_a_legacy_kattis_package(cli):
    config = "validator_flags: float_tolerance 1e-3\nlimits:\n  memory: 100\n"
    kattis_package(cli.folder / "adding", config, **{".timelimit": "1.5\n"})
    archive = shutil.make_archive(str(cli.folder / "adding"), "zip", cli.folder, "adding")
    [row] = cli("problem", "import", archive, "--json", code=0).json
    assert (row["problem"], row["status"], row["reason"]) == ("adding", "imported", None)
    shown = cli("show", "adding", code=0).out
    assert "Adding up" in shown and "1.5 s, 100 MB" in shown and "section" not in shown
    near = cli.write("near.py", RIGHT.replace("print(", "print(0.0001 + "))
    assert cli("submit", "adding", near, "--json", code=0).json["tests_passed"] == 2
    wrong = cli("submit", "adding", cli.write("a.py", WRONG), "--json", code=1).json
    assert wrong["failure"]["input"] == WRONG_ON


OUTPUT_VALIDATOR = """
import sys
from signs import SIGN
assert sys.argv[4:] == ["either", "7"]
if input().lstrip(SIGN) == open(sys.argv[2]).read().strip():
    sys.exit(42)
open(sys.argv[3] + "teammessage.txt", "w").write("not the sum")
sys.exit(43)
"""


def test_a_current_kattis_package_with_an_output_validator(cli, home):
    config = "problem_format_version: 2025-09\nlimits: {time_limit: 2}\nconstants: {s: '-', k: 7}"
    files = {
        "statement/problem.ko.md": "합은 {{k}} 이상입니다.",
        "output_validator/__main__.py": OUTPUT_VALIDATOR,
        "output_validator/signs.py": "SIGN = '{{s}}'",
        "data/sample/test_group.yaml": "output_validator_args: [either, '{{k}}']",
        "data/secret/test_group.yaml": "output_validator_args: [either, '7']",
    }
    imported(kattis_package(cli.folder / "adding", config, **files))
    assert manifest(home, "adding")["limits"] == {"seconds": 2, "memory_mb": 2048}
    assert Registry(Settings()).find("adding").problem.statement("ko") == "합은 7 이상입니다."
    cli("submit", "adding", cli.write("a.py", RIGHT.replace("print(", "print(-")), code=0)
    assert "not the sum" in cli("run", "adding", cli.write("b.py", "print(0)"), code=1).out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("config", "files", "named"),
    [
        ("validation: custom interactive", {}, "interactive"),
        ("type: [pass-fail, interactive]", {}, "interactive"),
        ("type: multi-pass", {}, "two-step"),
        ("type: submit-answer", {}, "submit-answer"),
        ("type: scoring", {}, "scoring"),
        ("", {"include/cpp/grader.cpp": "int x;"}, "include/"),
        ("validation: custom", {}, "0 output validators"),
        ("validation: custom", {"output_validators/v/run": "#!/bin/sh"}, "run script"),
        ("validation: custom", {"output_validators/v.py": 'print "ok"'}, "is in Python 2"),
        ("validation: custom", {"output_validators/v.hs": "main"}, "no plugin adds"),
        ("", {"output_validator/a.c": "", "output_validator/b.c": ""}, "several C or C++"),
        ("", {"output_validator/a.py": "", "output_validator/b.py": ""}, "no one file"),
        ("validator_flags: fuzzy", {}, "'fuzzy'"),
        ("validator_flags: float_tolerance -1", {}, "tolerance must be"),
        ("", {"data/secret/testdata.yaml": "output_validator_flags: case_sensitive"}, "differ"),
        ("", {"data/secret/group/large.yaml": "args: [x]"}, "arguments"),
        ("", {"data/secret/group/large.ans": None}, "large.in has no .ans"),
        ("", {"data/secret/group/large.in": None}, "no tests in data/secret"),
        ("", {"data/secret/group/large.in": b"\0"}, "binary"),
        ("limits: [", {}, "not valid YAML"),
        ("limits: " + "[" * 100_000, {}, "not valid YAML"),
        ("limits: {memory: lots}", {}, "limits.memory"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_judged_is_refused_by_name(home, tmp_path, config, files, named):
    [result] = imported(kattis_package(tmp_path / "adding", config, **files))
    assert result.status == "skipped" and named in result.reason
    assert store(home) == []


def test_a_refusal_is_exit_code_2(cli):
    kattis_package(cli.folder / "guess", "validation: custom interactive")
    assert "an interactive problem" in cli("problem", "import", "guess", code=2).err
    assert "폴더나 파일이 없습니다" in cli("problem", "import", "no", code=2, JUDGE_LANG="ko").err


def test_validators_are_used_all_or_none(home, tmp_path):
    [result] = imported(kattis_package(tmp_path / "adding", **{"input_validators/v.ctd": "EOF"}))
    assert "validators" not in manifest(home, "adding")
    assert any("v.ctd cannot be run" in note for note in result.notes)


@pytest.mark.parametrize(
    "files",
    [
        {"submissions/submissions.yaml": "accepted/a.py: {permitted: [AC, WA]}"},
        {"submissions/submissions.yaml": "'*/{a,b}*': {secret: {permitted: [WA]}}"},
        {"submissions/accepted/a.py": f"# @EXPECTED_RESULTS@: WRONG-ANSWER\n{WRONG}"},
        {"submissions/accepted/a.py": "print 6"},
    ],
)
def test_an_accepted_submission_that_may_be_wrong_is_not_the_reference(home, tmp_path, files):
    imported(kattis_package(tmp_path / "adding", **{"submissions/accepted/a.py": WRONG} | files))
    assert manifest(home, "adding")["reference"]["source"] == "solutions/right.py"


def test_a_rule_for_the_whole_accepted_folder_leaves_no_reference(home, tmp_path):
    rules = {"submissions/submissions.yaml": "accepted: {permitted: [WA]}"}
    imported(kattis_package(tmp_path / "adding", **rules))
    assert "reference" not in manifest(home, "adding")


def test_a_latex_statement_becomes_markdown(tmp_path):
    tex = r"""\problemname{}
Say ``sum'' for \$\constant{most.word}. % a remark
\begin{Input}
    \(n\) numbers, $1 \le a_i * b_i \leq \constant{most}\,000$.
\end{Input}
\begin{verbatim}
  5 % 2
\end{verbatim}
"""
    config = "constants: {most: {value: 10, word: ten}}"
    imported(kattis_package(tmp_path / "adding", config, **{"statement/problem.en.tex": tex}))
    text = Registry(Settings()).find("adding").problem.statement("en")
    assert list(filter(None, text.split("\n"))) == [
        "Say “sum” for \\$ten.",
        "## Input",
        r"$n$ numbers, $1 \le a_i * b_i \leq 10\,000$.",
        *("```", "  5 % 2", "```"),
    ]


@pytest.mark.slow
def test_a_testcase_ac_problem_with_testlib_programs(cli, home):
    need("g++")
    files = {
        "generator_random.py": None,
        "generator_random.cpp": fixtures.CPP_GENERATOR,
        "validator.cpp": fixtures.CPP_VALIDATOR,
        "checker.cpp": fixtures.CPP_CHECKER,
        "singlegen_large.py": "print(50); print(*[99] * 50)",
    }
    folder = clone_problem(cli.folder / "clone", "boj/91000", "isSpecialJudge: true", **files)
    assert "tc-91000 (91000)" in cli("problem", "import", folder, code=0).out
    shutil.rmtree(cli.folder / "clone")
    negated = cli.write("91000/main.py", RIGHT.replace("print(", "print(-"))
    right = cli("submit", negated, "--json", code=0).json
    assert right["problem"] == "tc-91000" and right["tests_total"] > 15
    failure = cli("submit", "91000", cli.write("a.py", WRONG), "--json", code=1).json["failure"]
    assert failure["input"] == WRONG_ON and "either sign will do" in failure["message"]
    unreadable = cli("run", "91000", cli.write("b.py", "print('six')"), "--json", code=1).json
    assert unreadable["verdict"] == "WA"


def test_a_whole_clone(cli, home):
    clone, validator = cli.folder / "clone", {"validator.cpp": fixtures.CPP_VALIDATOR}
    for place in ("boj/91000", "boj/15683", "koi/2020/1/2"):
        clone_problem(clone, place, **validator)
    clone_problem(clone, "boj/91001", **{"correct_plain.py": None})
    clone_problem(clone, "boj/91002", "isSpecialJudge: true")
    clone_problem(clone, "boj/91003", **{"interactor.cpp": "int main() {}"})
    clone_problem(clone, "boj/91004", **{"correct_plain.py": None, "correct.odd": "?"})
    clone_problem(clone, "../tests/fixture")
    (home / "config.toml").write_text('[toolchains]\n"g++" = "/nothing/is/built/yet"')
    out = cli("problem", "import", clone, code=0).out
    assert "Imported: 3 · Skipped: 4" in out and "by its id.\n    tc-15683" in out
    assert all(why in out for why in ("no correct solution", "no checker", "interactive", ".odd"))
    assert store(home) == ["tc-15683", "tc-91000", "tc-koi-2020-1-2"]
    assert len(list(home.glob("problems/**/testlib.h"))) == 1
    assert manifest(home, "tc-91000")["limits"] == {"seconds": 1.5, "memory_mb": 64}
    listed = cli("list", "--tag", "imported", "--json", code=0)
    assert len(listed.json) == 3 and listed.err == ""
    assert Registry(Settings()).lookup("15683").id == "cctv"
    assert {r.status for r in imported(clone) if r.problem} == {"unchanged"}


def test_a_need_for_boost_is_noted(tmp_path):
    files = {"checker.cpp": "#include <boost/multiprecision/cpp_int.hpp>"}
    assert "Boost" in imported(clone_problem(tmp_path, "boj/91000", **files))[0].notes[0]


def test_a_problem_with_no_input(cli, tmp_path):
    files = dict.fromkeys(
        ("generator_random.py", "sample_1.in", "sample_1.out", "testcase_big.txt")
    )
    files["correct_plain.py"] = "print('hello')"
    imported(clone_problem(tmp_path, "boj/91000", "outputOnly: true", **files))
    cli("submit", "91000", cli.write("a.py", "print('hello')"), code=0)
    cli("submit", "91000", cli.write("b.py", "print('bye')"), code=1)


def test_a_folder_taken_out_of_its_clone_needs_testlib(tmp_path):
    folder = clone_problem(tmp_path / "a", "boj/91000", **{"validator.cpp": fixtures.CPP_VALIDATOR})
    folder = folder.rename(tmp_path / "91000")
    assert "need testlib.h" in imported(folder)[0].reason
    (folder / "testlib.h").write_text(fixtures.TINY_TESTLIB)
    assert imported(folder)[0].aliases == ("91000",)


def test_recognising_a_path_does_not_list_the_imported_problems(tmp_path, monkeypatch):
    imported(clone_problem(tmp_path, "boj/91000"))
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(str(path)) or scandir(path))
    registry = Registry(Settings())
    assert registry.lookup("main") is None and registry.lookup("091000").id == "tc-91000"
    assert listed and not any("_imported" in path for path in listed)


def test_nothing_is_added_twice_or_overwritten_unasked(home, tmp_path):
    source = write_tree(tmp_path / "sums", TESTS)
    assert [imported(source)[0].status for _ in range(2)] == ["imported", "unchanged"]
    assert imported(shutil.copytree(source, tmp_path / "renamed"))[0].problem == "sums"
    (source / "1.ans").write_text("7\n")
    answer = home / "problems/_imported/sums/samples/1.ans"
    assert "--replace" in imported(source)[0].reason and answer.read_text() == "6\n"
    assert imported(source, replace=True)[0].status == "replaced" and answer.read_text() == "7\n"
    assert imported(source, id="other")[0].status == "imported"
    assert store(home) == ["other", "sums"]


def test_a_taken_name_is_left_to_its_owner(home, total, tmp_path):
    write_tree(home / "problems" / "broken", {"problem.py": "def ("})
    for number, name in enumerate(("total", "cctv", "broken")):
        source = write_tree(tmp_path / name, TESTS | {"1.ans": f"{number}"})
        assert imported(source, replace=True)[0].problem == f"{name}-imported"
        assert "already names" in imported(source, id=name, replace=True)[0].reason
    assert (total / "problem.py").is_file() and Registry(Settings()).clashes() == []


def test_a_folders_name_becomes_a_usable_id(tmp_path):
    assert imported(write_tree(tmp_path / "sums/tests", TESTS))[0].problem == "sums-tests"
    [korean] = imported(write_tree(tmp_path / "수 더하기", TESTS | {"1.ans": "0"}))
    assert Registry(Settings()).find("수더하기").problem.id == korean.problem
    for number, place in enumerate(("spring/adding", "autumn/adding")):
        kattis_package(tmp_path / "contests" / place, f"limits: {{time_limit: {number + 1}}}")
    for status in ("imported", "unchanged"):
        found = [(result.problem, result.status) for result in imported(tmp_path / "contests")]
        assert found == [("adding", status), ("adding-imported", status)]


def test_an_interrupted_import_keeps_what_was_there(home, tmp_path, monkeypatch):
    source = write_tree(tmp_path / "sums", TESTS)
    imported(source)
    (source / "1.ans").write_text("7\n")
    read = Tree.read

    def interrupted(self, path, *limit):
        if path.name == "1.in" and list(home.glob("problems/_imported/.importing-*")):
            raise KeyboardInterrupt
        return read(self, path, *limit)

    monkeypatch.setattr(Tree, "read", interrupted)
    with pytest.raises(KeyboardInterrupt):
        imported(source, replace=True)
    assert store(home) == ["sums"]
    assert (home / "problems/_imported/sums/samples/1.ans").read_text() == "6\n"


@needs_links
@pytest.mark.parametrize(
    ("link", "target", "reason"),
    [
        ("9.in", "../private/9.in", "link to outside"),
        ("elsewhere", "../private", "link to outside"),
        ("9.in", "missing", "not an ordinary file"),
        ("9.in", "9.in", "not an ordinary file"),
        ("9.in", "1.in", None),
        ("more/loop", "..", None),
    ],
)
def test_links_are_followed_only_inside_the_folder(home, tmp_path, link, target, reason):
    write_tree(tmp_path / "private", {"9.in": "secret", "9.ans": "secret"})
    source = write_tree(tmp_path / "sums", TESTS | {"9.ans": "6\n"})
    (source / link).symlink_to(target)
    [result] = imported(source)
    assert reason in result.reason if reason else result.status == "imported"
    assert not any(path.is_symlink() for path in home.glob("problems/**/*"))
