import tomllib

import pytest

from judge.authoring.scaffolding import write_problem
from judge.engine.engine import Engine
from judge.kit.figures import split_statement
from judge.testing import check_problem


@pytest.mark.slow
def test_a_new_problem_loads_and_verifies_with_only_its_placeholders_noted(cli, home):
    said = cli("problem", "new", "my-first", code=0).out
    assert "judge problem verify my-first" in said
    [report] = cli("problem", "verify", "my-first", "--deep", "--json", code=0).json
    display, *rest = report["findings"]
    assert display["status"] == "note" and "placeholder" in display["detail"]
    assert {finding["status"] for finding in rest} == {"ok"}
    assert len({finding["check"] for finding in rest}) == 11
    for locale in ("en", "ko"):
        text = (home / "problems" / "my-first" / f"statement.{locale}.md").read_text("utf-8")
        assert any(not isinstance(piece, str) for piece in split_statement(text))


@pytest.mark.slow
def test_a_new_problems_help_works_as_it_stands(cli):
    cli("problem", "new", "my-first", code=0)
    assert cli("hint", "my-first", "--json", code=0).json["total"] == 3
    model = cli.write("a.py", cli("explain", "my-first", "--json", code=0).json["solution"])
    cli("submit", "my-first", model, "--strict", code=0)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["2x2", "class", "case"])
def test_an_id_need_not_be_a_python_name(tmp_path, name):
    with Engine() as bench:
        folder = write_problem(bench, name, tmp_path, package=True).folder
    assert check_problem(folder, strict=True)
    project = tomllib.loads((tmp_path / name / "pyproject.toml").read_text())["project"]
    module = project["entry-points"]["judge"][name]
    assert tmp_path.joinpath(name, *module.split(".")) == folder / "problem"
    assert project["dependencies"] == [] and "optional-dependencies" not in project


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../up", "cannot be an id"),
        ("Lamps-", "cannot be an id"),
        ("15683", "taken by cctv"),
        ("broken", "taken by broken"),
        ("mine", "already exists"),
    ],
)
def test_a_bad_or_taken_id_is_refused_and_nothing_is_touched(cli, home, name, cause):
    (home / "problems" / "broken").mkdir(parents=True)
    notes = cli.write("mine/notes.txt", "keep")
    assert cause in cli("problem", "new", name, "--dir", ".", code=2).err
    assert list(cli.folder.rglob("*")) == [notes.parent, notes] and notes.read_text() == "keep"


def test_a_pack_is_kept_out_of_the_problems_folder(cli, home):
    run = cli("problem", "new", "pack", "--package", "--dir", home / "problems", code=2)
    assert "another --dir" in run.err and not (home / "problems").exists()
