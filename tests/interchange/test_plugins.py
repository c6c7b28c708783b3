"""Formats that other plugins add."""

import re
from pathlib import Path

import pytest

from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.guard import PluginError
from judge.interchange.exporting import export_problem
from judge.plugins.registry import Registry
from judge.settings import Settings
from tests.interchange.test_import import TESTS, imported, manifest, store
from tests.programs.fixtures import kattis_package, write_tree
from tests.support import RIGHT

MANUAL = (Path(__file__).parents[2] / "docs/author-api.md").read_text(encoding="utf-8")
QUIZ = re.search(r"(?s)### Importers and exporters.*?```python\n(.*?)```", MANUAL)[1]
ONE = {"question.txt": "1\n5\n", "answer.txt": "5\n"}


def add_plugin(home, source=QUIZ, name="quizzes"):
    write_tree(home / "problems" / name, {"problem.py": source})


def test_the_manuals_format_is_exported_and_imported_again(cli, home, total):
    add_plugin(home)
    out = cli("problem", "export", "total", "--out", "again", "--format", "quiz", code=0).out
    assert "only the first test" in out and "Try it" not in out
    assert "Imported: again" in cli("problem", "import", "again", code=0).out
    assert manifest(home, "again")["limits"] == {"seconds": 2, "memory_mb": 1024}
    assert manifest(home, "again")["tags"] == ["imported"]
    cli("submit", "again", cli.write("a.py", RIGHT), code=0)
    unknown = cli("problem", "export", "total", "--out", "o", "--format", "quizz", code=2)
    assert "oj, kattis, quiz" in unknown.err and not (cli.folder / "o").exists()


def test_an_importer_may_refuse_and_may_take_what_the_judge_refuses(home, tmp_path):
    add_plugin(home)
    write_tree(tmp_path / "all/half", {"question.txt": "1"})
    write_tree(tmp_path / "all/polygon", ONE | {"problem.xml": ""})
    results = [(each.problem, each.reason) for each in imported(tmp_path / "all")]
    assert results == [(None, "answer.txt is missing."), ("polygon", None)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("return [Importer", "return 1 / 0, [Importer"),
        ("return [Importer", "return ['quiz', Importer"),
        ("lambda folder:", "lambda folder: exit() or"),
        ("return ImportResult", "ImportResult"),
        ('"samples/1.in"', '"../1.in"'),
        ('"samples/1.in"', '"problem.py"'),
        (": answer}", ": job.root.parent}"),
        (": answer}", ": 'text'}"),
        ("files)", "files, libraries={'..': {'a': b''}})"),
    ],
)
def test_a_broken_importer_is_named_and_harms_no_other(home, tmp_path, old, new):
    assert old in QUIZ
    add_plugin(home, QUIZ.replace(old, new))
    with pytest.raises(PluginError, match="quizzes"):
        imported(write_tree(tmp_path / "all/quiz", ONE))
    kattis_package(tmp_path / "all/adding")
    assert "Plugin 'quizzes' failed" in str(imported(tmp_path / "all"))
    assert imported(write_tree(tmp_path / "sums", TESTS))[0].problem == "sums"
    assert store(home) == ["adding", "sums"]


@pytest.mark.parametrize(
    ("new", "error"),
    [
        ("return None and ExportResult", PluginError),
        ("return ExportResult(warnings=5) or ExportResult", PluginError),
        ("require(False, 'too long'); ExportResult", RequestError),
    ],
)
def test_a_failed_exporter_leaves_nothing(home, total, tmp_path, new, error):
    add_plugin(home, QUIZ.replace("return ExportResult", new))
    with pytest.raises(error, match=r"quizzes|too long"):
        exported("total", "quiz", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_broken_exporters_hook_harms_no_other(home, total, tmp_path):
    add_plugin(home, QUIZ.replace("return [Exporter", "return 1 / 0, [Exporter"), "broken")
    add_plugin(home)
    assert exported("total", "quiz", tmp_path / "out").problem == "total"


def exported(problem, format, out):
    registry = Registry(Settings())
    guarded = GuardedProblem(registry.find(problem), Settings())
    return export_problem(guarded, registry, format, out, lambda *_: None)
