"""The one contract that every bundled problem keeps."""

import ast
import csv
import re
import sys

import pytest

from judge.authoring.verification import contract_for
from judge.engine.engine import Engine
from judge.grading import lock
from judge.grading.known_programs import known_programs
from judge.grading.sweep import sweep_tests
from judge.kit import Trace
from judge.kit.figures import split_statement
from judge.plugins.discovery import bundled_folders
from judge.solving.teaching import hints_in
from judge.study.path import path_order
from judge.text import wordings
from tests.support import ROOT, shared
from tests.toolchains import missing

PROBLEMS = [origin.name for origin in bundled_folders()]
VECTORS = ROOT / "tests" / "problems" / "vectors"
FAIRER = {"tree-farm": {"java": 1.6}}
"""Limits that we set above the catalogue's. Each problem says why."""
every_problem = pytest.mark.parametrize("name", PROBLEMS)


@pytest.fixture(scope="module")
def bench():
    with Engine() as bench:
        yield bench


@every_problem
def test_it_answers_small_inputs_as_pinned(bench, name):
    """The light contract: a little of each part of the full one, and no program is run."""
    guarded = bench.problem(name)
    pins = lock.parse_lock(lock.read_text(guarded.problem.folder / lock.LOCK_FILE), guarded)
    assert 30 <= len(pins) <= 60
    samples = lock.answered_samples(guarded)
    assert samples and [lock.pin(sample) for sample in samples] == pins[: len(samples)]
    vectors = sorted(contract_for(bench, guarded, [VECTORS]).vectors, key=lambda v: len(v.input))
    for test in (*samples, *vectors[:3]):
        text = guarded.clean(test.input)
        assert not guarded.check(text.encode(), test.answer, guarded.answer(text)), test.name
    trace = Trace(frames=20)
    assert guarded.answer(samples[0].input, trace) == guarded.answer(samples[0].input)
    assert trace.frames
    for size in (0, 0.1):
        text = guarded.generate(size, "light", checked=False)
        assert text == guarded.generate(size, "light") == guarded.own_input(text, "generate")


@pytest.mark.slow
@every_problem
def test_verify_finds_nothing_to_remark_on(bench, name):
    contract = contract_for(bench, bench.problem(name), [VECTORS])
    findings = list(contract.findings())
    assert [finding for finding in findings if finding.status in ("failed", "note")] == []
    assert [finding.status for finding in findings if finding.check == "teaching"] == ["ok"]
    assert 30 <= len(contract.tests) <= 60
    assert (
        sum(1 for _ in sweep_tests(contract.guarded)) == contract.guarded.problem.sweep_tests >= 100
    )
    assert contract.vectors or "original" in contract.guarded.problem.tags
    for finding in findings:
        if finding.status == "skipped":
            missing(finding.detail)


@every_problem
def test_the_reference_matches_the_published_samples(bench, name):
    guarded = bench.problem(name)
    samples = contract_for(bench, guarded, [shared("published-samples")]).vectors
    unpublished = {"original", "recent", "mock"} & {*guarded.problem.tags}
    assert samples or unpublished or name == "last-survivor"
    for sample in samples:
        assert guarded.answer(guarded.clean(sample.input)).split() == sample.answer.split()


@every_problem
def test_it_is_complete(bench, name):
    guarded = bench.problem(name)
    problem = guarded.problem
    assert problem.id == name
    assert problem.level and problem.tags and problem.title.ko in problem.aliases
    assert sum(program.verdict != "AC" for program in known_programs(guarded)) >= 4
    assert next(guarded.edge_cases(), None) and next(guarded.tiny_cases(), None)
    for locale, headings in {"en": ("Input", "Output"), "ko": ("입력", "출력")}.items():
        text = (problem.folder / f"statement.{locale}.md").read_text(encoding="utf-8")
        assert all(f"\n## {heading}\n" in text for heading in headings)
        assert "](figures/" in text or any(not isinstance(p, str) for p in split_statement(text))


@every_problem
def test_it_teaches(bench, name):
    guarded = bench.problem(name)
    folder, samples = guarded.problem.folder, lock.answered_samples(guarded)
    assert guarded.problem.techniques and guarded.names.tests and len(samples) >= 3
    for locale in ("en", "ko"):
        assert len(hints_in(folder, locale)) == 3
        assert (folder / f"explanation.{locale}.md").read_text("utf-8").count("## ") == 3
        assert list((folder / "samples").glob(f"*.{locale}.md"))
    first_ten = [each.id for _, each in path_order(bench.registry.listings())[:10]]
    in_three = name in first_ten or "commands" in guarded.problem.tags
    models = {path.suffix for path in (folder / "solutions").glob("model.*")}
    assert models >= ({".py", ".cpp", ".java"} if in_three else {".py"})


@every_problem
def test_its_steps_and_mistakes_are_explained_in_both_languages(bench, name):
    guarded = bench.problem(name)
    trace = Trace(frames=40, raw=True)
    guarded.answer(lock.answered_samples(guarded)[0].input, trace)
    assert len(trace.moments) == len(trace.frames)
    mistakes = [each.mistake for each in known_programs(guarded) if each.verdict != "AC"]
    for text in (*(moment.step.rule for moment in trace.moments), *trace.rules, *mistakes):
        said = wordings(getattr(text, "text", text))
        assert re.search("[가-힣]", said.ko) and not re.search("[가-힣]", said.en), said


@every_problem
def test_it_imports_only_the_kit(name):
    tree = ast.parse((ROOT / "problems" / name / "problem.py").read_text(encoding="utf-8"))
    modules = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    modules |= {
        a.name for node in ast.walk(tree) if isinstance(node, ast.Import) for a in node.names
    }
    outside = {module for module in modules if module.split(".")[0] not in sys.stdlib_module_names}
    assert outside <= {"judge.kit", "judge.kit.grid", "judge.kit.rules"}
    assert "random" not in modules


def test_the_catalogue_is_all_there(bench):
    assert bench.registry.faults() == []
    with shared("catalogue.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 46
    for row in rows:
        problem = bench.problem(row["number"] or row["title_ko"]).problem
        limits, extra = problem.limits, row["language_time"]
        assert (problem.id, problem.title.ko, problem.exam) == (
            row["id"],
            row["title_ko"],
            row["exam"],
        )
        assert problem.tags == tuple(row["tags"].split(","))
        assert problem.level == row["level"] or not row["level"]
        assert (limits.seconds, limits.memory_mb) == (float(row["seconds"]), int(row["memory_mb"]))
        assert limits.extra_time == extra.startswith("usual")
        listed = extra.split(";")[0].split(", ") if ";" in extra and "base" in extra else []
        stated = {pair.split()[0]: float(pair.split()[1]) for pair in listed}
        assert limits.language_seconds == stated | FAIRER.get(problem.id, {})


def test_the_recent_and_mock_problems_are_all_there_under_titles_of_our_own(bench):
    with shared("recent/catalogue.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 57
    for row in rows:
        problem = bench.problem(row["aliases"]).problem
        assert problem.id == row["id"] == bench.problem(row["original_title_ko"]).id
        assert problem.title.ko != row["original_title_ko"]
        assert problem.exam[:7] == row["exam"][:7] or row["exam"] == "SWEA mock"
        assert (problem.style == "cases") == (row["exam"] == "SWEA mock")
        known = {"seconds": problem.limits.seconds, "memory_mb": problem.limits.memory_mb}
        assert all(float(row[name] or value) == value for name, value in known.items())
        if not all(row[name] for name in known):
            assert "We chose" in problem.statement("en")


def test_our_copy_of_the_vectors_is_whole():
    for original in (*shared("vectors").iterdir(), *shared("recent/vectors").iterdir()):
        copy = VECTORS / original.name
        assert copy.read_bytes() == original.read_bytes()
