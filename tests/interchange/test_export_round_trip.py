"""A group exports a Kattis package, and a member imports it."""

import json
import shutil
import tomllib

import pytest

from tests.interchange.test_export import CHECKERS, STORED, folder_of, kattis
from tests.programs.fixtures import WRONG, WRONG_ON
from tests.support import RIGHT, TOTAL, add_problem

EITHER_SIGN = """\
    def check(self, case, expected, actual):
        from judge.kit import Mismatch
        return None if actual.lstrip("-") == expected else Mismatch("not the sum")

    def solve("""


@pytest.fixture(autouse=True)
def patient(home):
    (home / "config.toml").write_text("shrink_seconds = 200")


def imported(cli, home, package):
    [row] = cli("problem", "import", package, "--id", "shared", "--json", code=0).json
    folder = home / "problems/_imported/shared"
    return tomllib.loads((folder / "problem.toml").read_text("utf-8")), row["notes"]


@pytest.mark.slow
def test_a_python_problem_comes_back_with_its_limits_validator_and_reference(cli, home):
    folder = add_problem(home, TOTAL.replace(", extra_time=False", ""))
    cli.write(folder / "statement.en.md", "Add `a_i` ≤ 5% up.\n\n```figure\n1:red 2\n```\n")
    tests = cli("submit", "total", cli.write("a.py", RIGHT), "--json", code=0).json["tests_total"]
    package, _ = kattis(cli, "total")
    shutil.rmtree(folder)
    table, notes = imported(cli, home, shutil.make_archive(str(package), "zip", package))
    assert notes == [] and "checker" not in table
    assert table["limits"] == {"seconds": 1, "memory_mb": 64, "extra_time": True}
    statement = (home / "problems/_imported/shared/statement.en.md").read_text("utf-8")
    assert statement.startswith("Add `a_i` ≤ 5% up.\n\n```figure\n1:red 2\n```\n")
    assert cli("submit", "shared", "a.py", "--json", code=0).json["tests_passed"] == tests
    wrong = cli("submit", "shared", cli.write("b.py", WRONG), "--json", code=1).json
    assert wrong["failure"]["input"] == WRONG_ON


@pytest.mark.slow
def test_a_python_checker_comes_back_as_a_program_and_not_as_a_plugin(cli, home):
    folder = add_problem(home, TOTAL.replace("    def solve(", EITHER_SIGN))
    package, _ = kattis(cli, "total")
    shutil.rmtree(folder)
    cli.write(package / "originals/statement/problem.py", "raise SystemExit")
    imported(cli, home, package)
    assert not list(home.glob("problems/_imported/shared/*.py"))
    cli("submit", "shared", cli.write("a.py", RIGHT.replace("print(", "print(-")), code=0)
    assert "not the sum" in cli("run", "shared", cli.write("b.py", "print(0)"), code=1).out


@pytest.mark.slow
@pytest.mark.parametrize("convention", CHECKERS)
def test_a_problem_made_of_programs_comes_back_with_its_libraries(cli, home, convention):
    parts = f"""
        language_seconds = {{ python = 9 }}
        [checker]
        source = "in/check.py"
        libraries = ["ours"]
        convention = "{convention}"
    """
    checker = CHECKERS[convention].replace("import sys", "import sys, shared")
    files = {"problem.toml": STORED["problem.toml"] + parts, "in/check.py": checker}
    library = cli.write(home / "problems/_libraries/ours/shared.py", "pass")
    package, _ = kattis(cli, folder_of(cli, STORED | files))
    shutil.rmtree(library.parent)
    table, notes = imported(cli, home, package)
    assert notes == [] and "validators" not in table
    assert table["limits"]["language_seconds"] == {"python": 9}
    cli("submit", "shared", cli.write("a.py", "print(-sum(map(int, input().split())))"), code=0)
    assert "not near" in cli("submit", "shared", cli.write("b.py", "print(0)"), code=1).out


@pytest.fixture
def tolerant(cli):
    files = {name: text for name, text in STORED.items() if name.startswith("samples/")}
    files["problem.toml"] = STORED["problem.toml"] + "[compare]\nabsolute_tolerance = 0.5\n"
    return kattis(cli, folder_of(cli, files))[0]


def test_an_edit_to_the_package_wins_over_the_original(cli, home, tolerant):
    config = tolerant / "problem.yaml"
    config.write_text(config.read_text().replace("time_limit: 0.5", "time_limit: 3") + "license: x")
    cli.write(tolerant / "statement/problem.en.tex", "Edited.")
    table, _ = imported(cli, home, tolerant)
    assert table["limits"]["seconds"] == 3 and table["compare"]["absolute_tolerance"] == 0.5
    assert "Edited." in cli("show", "shared", code=0).out

    cli.write(tolerant / "output_validator/run", "#!/bin/sh\nexit 42")
    assert "has a build or run script" in cli("problem", "import", tolerant, code=2).err


@pytest.mark.slow
def test_an_index_that_cannot_be_used_is_named(cli, tolerant):
    path = tolerant / "originals/index.json"
    index = json.loads(path.read_text("utf-8"))
    outside = index["manifest"] | {"reference": {"source": "../a.py"}}
    for text, named in {
        "{": "not valid JSON",
        json.dumps(index | {"judge_export": 2}): "later version",
        json.dumps(index | {"seals": 1}): "wrong kind of value",
        json.dumps(index | {"manifest": outside}): "reference.source",
    }.items():
        path.write_text(text)
        assert named in cli("problem", "import", tolerant, code=2).err


@pytest.mark.slow
def test_a_damaged_original_is_not_used(cli, home, total):
    package, _ = kattis(cli, "total")
    (package / "originals/validators/program.pyz").write_bytes(b"\0")
    shutil.rmtree(package / "originals/reference")
    table, notes = imported(cli, home, package)
    assert "validators" not in table and any("validator" in note for note in notes)
    assert cli("solve", "shared", stdin="2\n1 2\n", code=0).out == "3\n"
